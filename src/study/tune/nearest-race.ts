/** Finding which of many candidates lies nearest a target, with few runs and no assumption about the curve's shape. */
import { intervalScaleOf, type Metric } from "../../engine/record/metric.js";
import { type Estimate, halfWidth, type Interval, intervalOf, zFor } from "../../stats/intervals.js";
import { contendersAmong } from "../shared/race.js";

/** The chance of wrongly dropping the best candidate at any one look. */
const RISK = 0.01;
/** The chance that any contender seems nearer than the best although it is more than the slack farther. */
const FINAL_RISK = 0.025;

/** The value to come near. */
export interface TargetValue extends Pick<Metric, "kind" | "isSigned"> {
  target: number;
  /** The answer may be this much farther from the target than the best, in the metric's own units. */
  slack: number;
  cap: number;
}

/** Judges a race for the candidate nearest a target. */
export class NearestRace<C> {
  /** The candidates that have not been shown to be farther than another. */
  contenders: readonly C[];
  private readonly z: number;

  constructor(
    readonly candidates: readonly C[],
    private readonly estimateOf: (candidate: C) => Estimate,
    private readonly goal: TargetValue,
  ) {
    this.contenders = candidates;
    this.z = zFor(RISK / candidates.length);
  }

  /** Drops those that the runs so far show to be farther, and returns the contenders that need more runs. */
  judge(): C[] {
    const [scale, slack] = [intervalScaleOf(this.goal), this.goal.slack];
    this.contenders = contendersAmong(this.contenders, (each) => this.nearness(each));
    const rivals = this.contenders.length - 1;
    if (rivals === 0) return [];
    const z = zFor((2 * FINAL_RISK) / rivals);
    // Two contenders on either side of the target can each err towards it, so each may use only half the slack.
    return this.contenders.filter((each) => halfWidth(intervalOf(this.estimateOf(each), scale, z)) > slack / 2);
  }

  /** Nearest first, with the contenders before the rest. */
  ranking(): C[] {
    const contending = new Set(this.contenders);
    return this.candidates.toSorted(
      (a, b) => Number(contending.has(b)) - Number(contending.has(a)) || this.distance(a) - this.distance(b),
    );
  }

  /** Whether a contender is within the slack of the best. */
  isLevel(contender: C, best: C): boolean {
    return this.distance(contender) - this.distance(best) <= this.goal.slack;
  }

  /** Whether a contender is level with the best, or the cap came before that could be known. */
  mayTie(contender: C, best: C): boolean {
    const isAtCap = (each: C): boolean => this.estimateOf(each).runs >= this.goal.cap;
    return this.isLevel(contender, best) || isAtCap(contender) || isAtCap(best);
  }

  /** An interval wide enough to hold for all the candidates at once. */
  range(candidate: C): Interval {
    return intervalOf(this.estimateOf(candidate), intervalScaleOf(this.goal), this.z);
  }

  private distance(candidate: C): number {
    return Math.abs(this.estimateOf(candidate).mean - this.goal.target);
  }

  /** The distance from the target, as a negative number. */
  private nearness(candidate: C): Interval {
    const { low, high } = this.range(candidate);
    const { target } = this.goal;
    return { low: Math.min(target - high, low - target), high: Math.min(0, target - low, high - target) };
  }
}
