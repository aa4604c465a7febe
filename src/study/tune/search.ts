import type { Metric } from "../../engine/record/metric.js";
import { type Axis, magnitudeOf } from "../shared/axes.js";
import type { Combination, GridPoint } from "../shared/grid.js";
import { groupsOf } from "../shared/groups.js";
import type { Point } from "../sweep.js";
import { type Mark, Nearest, turns } from "./nearest.js";
import type { Answer, Widening } from "./tuning.js";

const COMBINATIONS_LISTED = 5;
/** How far off an answer may be: this share of a count's target, or of a run's spread at a rate's. At 50 % it is 10 points. */
const NEAR = 1 / 5;

/** The tuning for one value of `for`. */
export class TargetSearch {
  readonly race: Nearest;
  private widen: Widening[] = [];

  constructor(
    private readonly points: readonly GridPoint[],
    private readonly cases: readonly Axis[],
    private readonly axes: readonly Axis[],
    readonly metric: Metric,
    readonly goal: Mark,
  ) {
    this.race = new Nearest(points.length, goal);
  }

  valuesOf({ values }: GridPoint, axes = this.axes): Combination {
    return Object.fromEntries(axes.map(({ path }) => [path, values[path]]));
  }

  /** Takes in which way the target lies. Returns whether that changes the finalists. */
  lean(widen: Widening[]): boolean {
    const [before] = this.ranking();
    this.widen = widen;
    return this.ranking()[0] !== before;
  }

  /** The best point, and then those that are shown beside it. */
  finalists(): GridPoint[] {
    const ranking = this.ranking();
    const [best] = ranking;
    const shown = this.hasNeighbours() ? [best, best - 1, best + 1] : ranking.slice(0, COMBINATIONS_LISTED);
    return shown.flatMap((index) => this.points[index] ?? []);
  }

  /** `confirmed` is in the order of `finalists`. */
  answer([best, ...others]: readonly Point[]): Answer {
    const { race, points, goal } = this;
    const ranking = this.ranking();
    const { mean, low, high } = best.metrics[this.metric.name];
    // The answer's own mean is the fresh one: in the search it may have been on the far side of the target by luck.
    const means = race.moments.map((moments, index) => (index === ranking[0] ? mean : moments.mean));
    const spanned = Math.min(...means) <= goal.target && goal.target <= Math.max(...means);
    const shortfall = Math.max(low - goal.target, goal.target - high);
    const reachable = spanned || shortfall <= 0;
    const side = mean > goal.target ? "too high" : "too low";
    const distance = ({ metrics }: Point): number => Math.abs(metrics[this.metric.name].mean - goal.target);
    // Where the two sets of dice disagree on which is nearer, neither can be called so.
    const overtaking = this.finalists()
      .slice(1)
      .filter((_, i) => distance(others[i]) < distance(best));
    const level = ranking
      .slice(1, race.contenders.length)
      .filter((index) => race.mayTie(index, ranking[0]))
      .map((index) => points[index]);
    return {
      ...best,
      for: this.valuesOf(points[0], this.cases),
      reachable,
      miss: reachable && shortfall <= this.allowance() ? undefined : side,
      widen: reachable ? [] : this.widen,
      monotonic: !this.rows().some((row) => turns(row.map((index) => race.range(index)))),
      ties: [...new Set([...overtaking, ...level])].map((point) => this.valuesOf(point)),
      neighbours: this.hasNeighbours() ? others : [],
      runnersUp: this.hasNeighbours() ? [] : others,
      screened: points.map((point, index) => ({ values: this.valuesOf(point), ...race.moments[index] })),
    };
  }

  /** The race's order, except that of values that miss alike, the one on the target's side comes first. */
  private ranking(): number[] {
    const ranking = this.race.ranking();
    const progress = (index: number): number =>
      this.widen.reduce(
        (sum, { path, direction }) =>
          sum + magnitudeOf(this.points[index].values[path]) * (direction === "upwards" ? 1 : -1),
        0,
      );
    const [best] = ranking
      .slice(0, this.race.contenders.length)
      .filter((index) => this.race.isLevel(index, ranking[0]))
      .sort((a, b) => progress(b) - progress(a));
    return [best, ...ranking.filter((index) => index !== best)];
  }

  private allowance(): number {
    const { kind, target, slack } = this.goal;
    return Math.max(slack, NEAR * (kind === "rate" ? Math.sqrt(target * (1 - target)) : target || 1));
  }

  private hasNeighbours(): boolean {
    return this.axes.length === 1 && this.axes[0].ordered;
  }

  /** Each line of points along an ordered axis. */
  private rows(): number[][] {
    const along = (axis: number) => (index: number) => this.points[index].position.toSpliced(axis, 1).join();
    return this.axes.flatMap(({ ordered }, i) =>
      ordered ? groupsOf(this.points.keys(), along(this.cases.length + i)) : [],
    );
  }
}
