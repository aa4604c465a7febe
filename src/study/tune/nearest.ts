/** Finding which of many candidates lies nearest a target, with few runs and no assumption about the curve's shape. */
import type { Metric } from "../../engine/record/metric.js";
import { type Estimate, halfWidth, type Interval, intervalOf, zFor } from "../../stats/intervals.js";
import { contendersAmong, looksUpTo } from "../shared/race.js";

const FIRST_LOOK = 250;
const GROWTH = 1.6;
/** The chance of wrongly dropping the best candidate at any one look. */
const RISK = 0.01;
/** The chance that any contender seems nearer than the best although it is more than the slack farther. */
const FINAL_RISK = 0.025;

/** The value to come near. */
export interface Mark {
  kind: Metric["kind"];
  target: number;
  /** The answer may be this much farther from the target than the best, in the metric's own units. */
  slack: number;
  cap: number;
}

export function looksFor({ cap }: Pick<Mark, "cap">): number[] {
  return looksUpTo(cap, FIRST_LOOK, GROWTH);
}

/** Whether a row of figures is shown both to rise and to fall. */
export function turns(row: readonly Interval[]): boolean {
  let lowestHigh = Number.POSITIVE_INFINITY;
  let highestLow = Number.NEGATIVE_INFINITY;
  let rises = false;
  let falls = false;
  for (const { low, high } of row) {
    rises ||= low > lowestHigh;
    falls ||= high < highestLow;
    lowestHigh = Math.min(lowestHigh, high);
    highestLow = Math.max(highestLow, low);
  }
  return rises && falls;
}

/** Judges a race for the candidate nearest a target. */
export class Nearest {
  /** The candidates that have not been shown to be farther than another. */
  contenders: number[];
  /** What is known of each candidate. */
  moments: readonly Estimate[] = [];
  private readonly z: number;

  constructor(
    size: number,
    private readonly goal: Mark,
  ) {
    this.contenders = Array.from({ length: size }, (_, index) => index);
    this.z = zFor(RISK / size);
  }

  /** Takes in the runs so far, and returns the candidates that need more. */
  advance(moments: readonly Estimate[]): number[] {
    const { kind, slack } = this.goal;
    this.moments = moments;
    this.contenders = contendersAmong(this.contenders, (index) => this.nearness(index));
    const rivals = this.contenders.length - 1;
    if (rivals === 0) return [];
    const z = zFor((2 * FINAL_RISK) / rivals);
    // Two contenders on either side of the target can each err towards it, so each may use only half the slack.
    return this.contenders.filter((index) => halfWidth(intervalOf(moments[index], kind, z)) > slack / 2);
  }

  /** Nearest first, with the contenders before the rest. */
  ranking(): number[] {
    const contending = new Set(this.contenders);
    return [...this.moments.keys()].sort(
      (a, b) => Number(contending.has(b)) - Number(contending.has(a)) || this.distance(a) - this.distance(b),
    );
  }

  /** Whether a contender is within the slack of the best. */
  isLevel(index: number, best: number): boolean {
    return this.distance(index) - this.distance(best) <= this.goal.slack;
  }

  /** Whether a contender is level with the best, or the cap came before that could be known. */
  mayTie(index: number, best: number): boolean {
    return this.isLevel(index, best) || [index, best].some((each) => this.moments[each].runs >= this.goal.cap);
  }

  /** An interval wide enough to hold for all the candidates at once. */
  range(index: number): Interval {
    return intervalOf(this.moments[index], this.goal.kind, this.z);
  }

  private distance(index: number): number {
    return Math.abs(this.moments[index].mean - this.goal.target);
  }

  /** The distance from the target, as a negative number. */
  private nearness(index: number): Interval {
    const { low, high } = this.range(index);
    const { target } = this.goal;
    return { low: Math.min(target - high, low - target), high: Math.min(0, target - low, high - target) };
  }
}
