import { once } from "node:events";
import { unwatchFile, watchFile } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { DISK } from "../node/files.js";
import { onInterrupt } from "../node/interrupts.js";
import { blocksText } from "../report/formats/terminal.js";
import { movedBlocks, type Played } from "../report/simulate/moved.js";
import { Layers } from "../scenario/compose/includes.js";
import { InputError, refusal } from "../schema/messages.js";
import { Interrupted, lineWidth, print, printProblems } from "./console.js";
import type { Flags } from "./flags.js";

/** Files are polled, which also follows an editor that saves by replacing the file, and an include that is not there yet. */
const POLL_MILLISECONDS = 200;
const SETTLE_MILLISECONDS = 100;

/**
 * Plays now and after every save, until the process is interrupted. A save stops the play that it has outdated. A
 * scenario with errors is reported and waited on.
 */
export async function watch(
  file: string,
  flags: Flags,
  play: (signal: AbortSignal) => Promise<Played>,
): Promise<never> {
  if (flags.json) throw refusal("--json prints one document, and --watch never ends. Give one or the other.");
  const interruption = new AbortController();
  // Held throughout, since a play that is already stopping, or writing its report, would swallow a Ctrl-C.
  onInterrupt(() => interruption.abort(new Interrupted("Interrupted.")));
  let last: Played | undefined;
  for (;;) {
    const save = new AbortController();
    const signal = AbortSignal.any([interruption.signal, save.signal]);
    const unwatch = onSave(file, () => save.abort());
    try {
      try {
        const played = await play(signal);
        if (last !== undefined) print(`\n${blocksText(movedBlocks(last, played), lineWidth())}`);
        last = played;
      } catch (error) {
        if (error instanceof InputError) printProblems(error.problems);
        else if (save.signal.aborted && error === save.signal.reason) print("Saved during the runs. Starting again.\n");
        else throw error;
      }
      if (!signal.aborted) {
        print("\nWatching for changes. Ctrl-C stops.\n");
        await once(signal, "abort");
      }
    } finally {
      unwatch();
    }
    await sleep(SETTLE_MILLISECONDS);
    interruption.signal.throwIfAborted();
  }
}

/** Until the returned function is called, a save of the scenario or an include calls `handler`, and the process stays alive. */
function onSave(file: string, handler: () => void): () => void {
  const layers = Layers.ofFile(DISK, file);
  for (const each of layers.files) {
    watchFile(each, { interval: POLL_MILLISECONDS }, (now, before) => {
      if (now.mtimeMs !== before.mtimeMs || now.size !== before.size || now.ino !== before.ino) handler();
    });
  }
  return () => {
    for (const each of layers.files) unwatchFile(each);
  };
}
