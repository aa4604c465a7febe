import type { Progress } from "../run/scheduler.js";
import { grouped } from "../schema/messages.js";
import { Interrupted, printError } from "./console.js";
import type { Flags } from "./flags.js";
import { type FlagOptions, studyOptions } from "./options.js";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;
const WAITING = "Waiting: the workers are busy with other jobs.";

/** Until the returned function is called, Ctrl-C calls `handler` in place of ending the process. */
export function onInterrupt(handler: () => void): () => void {
  for (const signal of SIGNALS) process.once(signal, handler);
  return () => {
    for (const signal of SIGNALS) process.off(signal, handler);
  };
}

function duration(seconds: number): string {
  return seconds < 100 ? `${seconds.toFixed(seconds < 10 ? 1 : 0)} s` : `${Math.round(seconds / 60)} min`;
}

async function openBar() {
  // Bundled, a CommonJS package has only its default export.
  const { SingleBar } = (await import("cli-progress")).default;
  return new SingleBar({
    format: "{bar} {percentage} %  {status}",
    barsize: 24,
    barCompleteChar: "█",
    barIncompleteChar: "░",
    stream: process.stderr,
    clearOnComplete: true,
    linewrap: true,
  });
}

/**
 * Runs a study as the flags say, with a progress bar, on a terminal, and lets Ctrl-C stop it cleanly.
 * The time taken goes to stderr. `outer` stops it too, with its own reason.
 */
export async function watched<T>(
  flags: Flags,
  study: (options: FlagOptions) => Promise<T>,
  outer?: AbortSignal,
): Promise<T> {
  const controller = new AbortController();
  const signal = outer === undefined ? controller.signal : AbortSignal.any([controller.signal, outer]);
  const bar = process.stderr.isTTY ? await openBar() : undefined;
  let started: { at: number; restore: () => void } | undefined;
  let played = 0;
  const seconds = (): number => (performance.now() - (started?.at ?? 0)) / 1000;
  const onProgress = ({ done, total, waiting }: Progress): void => {
    if (signal.aborted) return;
    if (started === undefined) {
      // Not before: until runs are played there is nothing to clean up, and a handler would wait for the event loop.
      started = {
        at: performance.now(),
        restore: onInterrupt(() => controller.abort(new Interrupted("Interrupted. Nothing was written."))),
      };
      bar?.start(total, 0, { status: "" });
    }
    played = done;
    const rate = done / seconds();
    bar?.setTotal(total);
    const pace = done === 0 ? "" : `${grouped(Math.round(rate))} runs/s, ${duration((total - done) / rate)} left`;
    bar?.update(done, { status: waiting ? WAITING : pace });
    if (waiting && bar === undefined) printError(WAITING);
  };
  try {
    const result = await study({ ...studyOptions(flags), onProgress, signal });
    bar?.stop();
    if (played > 0 && bar !== undefined) printError(`Played ${grouped(played)} runs in ${duration(seconds())}.`);
    signal.throwIfAborted();
    return result;
  } finally {
    bar?.stop();
    started?.restore();
  }
}
