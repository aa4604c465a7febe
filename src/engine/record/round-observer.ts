/** Following every round and every attack takes as long again as playing them, so only the first runs are followed. */

import type { RunView } from "./run-view.js";
import { StatusTime } from "./status-time.js";
import { Tension } from "./tension.js";
import { WeaponTotals } from "./weapon-totals.js";
import { ZoneTotals } from "./zone-totals.js";

/** Enough to know any share of them to a point. */
export const FOLLOWED_RUNS = 10_000;

/** What is kept of the runs that are followed. It rolls no dice, and changes nothing in a run. */
export class RoundObserver {
  readonly tension = new Tension(this.run);
  readonly arms = new WeaponTotals(this.run);
  readonly statuses = new StatusTime(this.run);
  readonly zones = new ZoneTotals();

  constructor(private readonly run: RunView) {}

  beginFight(): void {
    this.arms.beginFight();
    this.statuses.beginFight();
  }

  endFight(): void {
    this.arms.endFight();
    this.statuses.endFight();
  }

  endRun(): void {
    this.tension.endRun();
    this.arms.endRun();
  }

  clear(): void {
    this.tension.sums.clear();
    this.arms.sums.clear();
    this.statuses.sums.clear();
    this.zones.sums.clear();
  }
}
