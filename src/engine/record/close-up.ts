/** Following every round and every attack takes half as long again as playing them, so only some runs are followed. */

import { Arms } from "./arms.js";
import type { RunView } from "./run-view.js";
import { Tension } from "./tension.js";

const FIRST_RUNS = 10_000;
const THEN_EVERY = 50;

/** It goes by the run's number, so threads cannot change which runs they are. */
export function isFollowed(run: number): boolean {
  return run <= FIRST_RUNS || run % THEN_EVERY === 0;
}

export function followedAmong(runs: number): number {
  return runs <= FIRST_RUNS ? runs : FIRST_RUNS + Math.floor((runs - FIRST_RUNS) / THEN_EVERY);
}

/** What is kept of the runs that are followed. It rolls no dice, and changes nothing in a run. */
export class CloseUp {
  readonly tension: Tension;
  readonly arms: Arms;

  constructor(run: RunView) {
    this.tension = new Tension(run);
    this.arms = new Arms(run);
  }

  endRun(): void {
    this.tension.endRun();
    this.arms.endRun();
  }

  clear(): void {
    this.tension.sums.clear();
    this.arms.sums.clear();
  }
}
