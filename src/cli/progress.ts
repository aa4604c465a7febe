import type { SingleBar } from "cli-progress";
import { onInterrupt } from "../node/interrupts.js";
import type { Progress } from "../run/scheduler.js";
import { grouped } from "../schema/messages.js";
import { Interrupted, printError } from "./console.js";
import type { Flags } from "./flags.js";
import { type FlagOptions, studyOptions } from "./options.js";

const LEADERS_SHOWN = 5;
const WAITING = "Waiting: the workers are busy with other jobs.";

function duration(seconds: number): string {
  return seconds < 100 ? `${seconds.toFixed(seconds < 10 ? 1 : 0)} s` : `${Math.round(seconds / 60)} min`;
}

/** A bar, and under it any lines of text. Each is cut to the terminal's width. */
async function openDisplay() {
  // Bundled, a CommonJS package has only its default export.
  const { MultiBar } = (await import("cli-progress")).default;
  const display = new MultiBar({
    format: "{bar} {percentage} %  {text}",
    barsize: 24,
    barCompleteChar: "█",
    barIncompleteChar: "░",
    stream: process.stderr,
    clearOnComplete: true,
    linewrap: true,
  });
  const rows: SingleBar[] = [];
  return {
    show({ done, total }: Progress, texts: readonly string[]): void {
      const known = rows.length;
      while (rows.length < texts.length)
        rows.push(display.create(0, 0, {}, rows.length > 0 ? { format: "{text}" } : {}));
      rows[0].setTotal(total);
      for (const [i, row] of rows.entries()) row.update(done, { text: texts[i] ?? "" });
      if (rows.length > known) display.update();
    },
    stop(): void {
      if (display.isActive) display.stop();
    },
  };
}

function paceOf({ done, total, waiting, learning, leaders }: Progress, seconds: number): string {
  if (waiting) return WAITING;
  if (learning) return "learning to play";
  // A race begins by building every plan, which says little of its pace.
  if (done === 0 || leaders?.length === 0) return "";
  const left = `${duration(((total - done) * seconds) / done)} left`;
  // A race counts runs that it has settled without playing them.
  return leaders === undefined ? `${grouped(Math.round(done / seconds))} runs/s, ${left}` : left;
}

function leaderLines({ leaders = [] }: Progress): string[] {
  const lines = leaders.slice(0, LEADERS_SHOWN).map((path, i) => `  ${i + 1}. ${path}`);
  return lines.length === 0 ? [] : ["Leading so far:", ...lines];
}

/**
 * Runs a study as the flags say, and lets Ctrl-C or the `outer` signal stop it cleanly. If stderr is a terminal, it
 * shows a progress bar and then the time taken.
 */
export async function watched<T>(
  flags: Flags,
  study: (options: FlagOptions) => Promise<T>,
  outer?: AbortSignal,
): Promise<T> {
  const controller = new AbortController();
  const signal = outer === undefined ? controller.signal : AbortSignal.any([controller.signal, outer]);
  const display = process.stderr.isTTY ? await openDisplay() : undefined;
  let started: { at: number; restore: () => void } | undefined;
  let latest: Progress = { done: 0, total: 0 };
  const seconds = (): number => (performance.now() - (started?.at ?? 0)) / 1000;
  const onProgress = (progress: Progress): void => {
    if (signal.aborted) return;
    if (started === undefined) {
      // Ctrl-C is caught only from the first runs. Until then nothing needs cleaning up, and a handler would delay the exit.
      started = {
        at: performance.now(),
        restore: onInterrupt(() => controller.abort(new Interrupted("Interrupted. Nothing was written."))),
      };
    }
    latest = progress;
    display?.show(progress, [paceOf(progress, seconds()), ...leaderLines(progress)]);
    if (progress.waiting && display === undefined) printError(WAITING);
  };
  try {
    const result = await study({ ...studyOptions(flags), onProgress, signal });
    display?.stop();
    const did = latest.leaders === undefined ? `Played ${grouped(latest.done)} runs in` : "Took";
    if (latest.done > 0 && display !== undefined) printError(`${did} ${duration(seconds())}.`);
    signal.throwIfAborted();
    return result;
  } finally {
    display?.stop();
    started?.restore();
  }
}
