/** Who plays on in a ranking, and the tiers that the rows end in. */

import { max } from "simple-statistics";
import type { Metric } from "../../engine/record/metric.js";
import { type Estimate, Z95, zFor } from "../../stats/intervals.js";
import { excessOf, possibleDifference } from "../shared/differences.js";
import { looksFrom, zAmong } from "../shared/race.js";
import { type Finish, runsToChoose } from "../shared/stopping.js";
import type { RankRow } from "./rows.js";

/** Each row's first look is this share of the runs that a leader is likely to need. In a crowd it is the fewest. */
const FIRST_SHARE = 1 / 32;
const FEWEST_FIRST = 250;
const CROWD = 1_000;
const ALPHA = 0.05;

export class Standings {
  readonly looks: number[];
  /** Intervals this wide keep the true best among the contenders at every look, at least 95 times in 100. */
  readonly z: number;

  /** With a `sign` of -1, less is better. */
  constructor(
    private readonly rows: readonly RankRow[],
    private readonly metric: Metric,
    private readonly sign: number,
    private readonly finish: Finish,
  ) {
    const { cap, goal, least = 0 } = finish;
    const likely = goal === undefined ? cap : Math.min(cap, (Z95 * Z95) / (4 * goal * goal));
    const share = rows.length > CROWD ? 0 : Math.floor((likely * FIRST_SHARE) / FEWEST_FIRST);
    this.looks = looksFrom(FEWEST_FIRST * Math.max(1, share), least > 0 ? [least, cap] : [cap]);
    this.z = zAmong(rows.length - 1, this.looks.length).out;
  }

  /** The rows to play on: the contenders for best, and with `bothEnds` for worst too. A row that was out may come back. */
  going(bothEnds: boolean): RankRow[] {
    const contenders = [...new Set([...this.contenders(1), ...(bothEnds ? this.contenders(-1) : [])])];
    const most = max(contenders.map(({ runs }) => runs));
    const behind = contenders.filter(({ runs }) => runs < most);
    if (behind.length > 0) return behind;
    return most >= (this.finish.least ?? 0) && contenders.every((row) => this.isPrecise(row)) ? [] : contenders;
  }

  /** Best first. A tier ends where all that follow are surely worse than its first. */
  tiers(): RankRow[][] {
    const tiers: RankRow[][] = [];
    for (let rest = this.ordered(1); rest.length > 0; rest = rest.slice(tiers[tiers.length - 1].length))
      tiers.push(this.levelWith(rest[0], rest, 1));
    return tiers;
  }

  /** How far apart the true best and the true worst are, whichever of the contenders they may be. */
  gap(): Estimate {
    const [best, worst] = [this.contenders(1), this.contenders(-1)];
    const apart = (a: RankRow, b: RankRow, z?: number): Estimate => {
      const [lower, higher] = this.sign > 0 ? [b, a] : [a, b];
      return possibleDifference(excessOf(higher, lower, z), this.metric, lower, higher);
    };
    // These two were picked for being far apart, so their interval must hold for any pair.
    const seen = apart(best[0], worst[0], zFor(ALPHA / (best.length * worst.length)));
    const high = best.reduce((most, a) => worst.reduce((own, b) => Math.max(own, apart(a, b).high), most), 0);
    return { ...seen, low: Math.max(0, seen.low), high };
  }

  isPrecise(row: RankRow): boolean {
    const { goal } = this.finish;
    if (goal === undefined) return false;
    const { kind } = this.metric;
    const estimate = row.estimate(this.metric.name);
    return runsToChoose(estimate, kind, kind === "rate" ? goal : goal * Math.abs(estimate.mean || 1)) <= estimate.runs;
  }

  /** The rows from the best down, or with an `end` of -1 from the worst up. */
  private ordered(end: number): RankRow[] {
    const merits = new Map(this.rows.map((row) => [row, end * this.sign * row.estimate(this.metric.name).mean]));
    return [...merits].sort((a, b) => b[1] - a[1]).map(([row]) => row);
  }

  /** The leader is the best of those with the most runs. Any that seems better still has had luck, or is back in the race. */
  private contenders(end: number): RankRow[] {
    const ordered = this.ordered(end);
    const most = max(ordered.map(({ runs }) => runs));
    return this.levelWith(ordered.find(({ runs }) => runs === most) ?? ordered[0], ordered, end);
  }

  /** The rows up to the last one that is not surely behind `head`, each judged on the runs that it has shared with `head`. */
  private levelWith(head: RankRow, ordered: readonly RankRow[], end: number): RankRow[] {
    const isLevel = (row: RankRow): boolean => {
      const { low, high } = excessOf(row, head, this.z);
      return end * this.sign > 0 ? high >= 0 : low <= 0;
    };
    return ordered.slice(0, ordered.findLastIndex(isLevel) + 1);
  }
}
