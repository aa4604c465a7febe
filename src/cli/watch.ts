import { unwatchFile, watchFile } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { describeProblem, InputError, refusal } from "../engine/problems.js";
import { movedBlocks, type Played } from "../report/moved.js";
import { blocksText } from "../report/terminal.js";
import { Layers } from "../scenario/includes.js";
import { lineWidth, print, printError } from "./console.js";
import type { Flags } from "./flags.js";

/** Files are polled, which also follows an editor that saves by replacing the file, and an include that is not there yet. */
const POLL_MILLISECONDS = 200;
const SETTLE_MILLISECONDS = 100;

/** Plays now and after every save, until the process is interrupted. A scenario with errors is reported and waited on. */
export async function watch(file: string, flags: Flags, play: () => Promise<Played>): Promise<never> {
  if (flags.json) throw refusal("--json prints one document, and --watch never ends. Give one or the other.");
  let last: Played | undefined;
  for (;;) {
    const layers = new Layers();
    layers.addFile(file);
    // Watched from before the runs, so that a save during them is not missed.
    const saved = new Promise<void>((resolve) => {
      for (const each of layers.files) {
        watchFile(each, { interval: POLL_MILLISECONDS }, (now, before) => {
          if (now.mtimeMs !== before.mtimeMs || now.size !== before.size || now.ino !== before.ino) resolve();
        });
      }
    });
    try {
      const played = await play();
      if (last !== undefined) print(`\n${blocksText(movedBlocks(last, played), lineWidth())}`);
      last = played;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      for (const problem of error.problems) printError(describeProblem(problem));
    }
    print("\nWatching for changes. Ctrl-C stops.\n");
    await saved;
    for (const each of layers.files) unwatchFile(each);
    await sleep(SETTLE_MILLISECONDS);
  }
}
