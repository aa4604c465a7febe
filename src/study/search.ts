import type { Metric } from "../engine/metric.js";
import type { Estimate } from "../stats/intervals.js";
import type { Axis } from "./axes.js";
import type { GridPoint, Values } from "./grid.js";
import { type Goal, Race } from "./race.js";
import type { Point } from "./sweep.js";

const COMBINATIONS_LISTED = 5;

/** The point nearest the target. Its metrics, and those of its neighbours and runners-up, are from fresh dice. */
export interface Answer extends Point {
  /** Which value of `for` it answers. */
  for: Values;
  /** False if the whole range lies on one side of the target. */
  reachable: boolean;
  /** False if the metric was shown to both rise and fall along a path. */
  monotonic: boolean;
  /** Values that could not be told from the answer. */
  ties: Values[];
  /** With one path varied: the values on either side. */
  neighbours: Point[];
  /** With several: the next best combinations. */
  runnersUp: Point[];
  /** Every value, as far as the search played it. */
  screened: (Estimate & { values: Values })[];
}

/** The tuning for one value of `for`. */
export class Search {
  readonly race: Race;
  readonly metric: Metric;
  readonly goal: Goal;
  private readonly points: readonly GridPoint[];
  private readonly cases: readonly Axis[];
  private readonly axes: readonly Axis[];

  constructor(points: readonly GridPoint[], cases: readonly Axis[], axes: readonly Axis[], metric: Metric, goal: Goal) {
    this.race = new Race(points.length, goal);
    this.points = points;
    this.cases = cases;
    this.axes = axes;
    this.metric = metric;
    this.goal = goal;
  }

  valuesOf({ values }: GridPoint, axes = this.axes): Values {
    return Object.fromEntries(axes.map(({ path }) => [path, values[path]]));
  }

  /** The best point, and then those that are shown beside it. */
  finalists(): GridPoint[] {
    const ranking = this.race.ranking();
    const [best] = ranking;
    const shown = this.hasNeighbours() ? [best, best - 1, best + 1] : ranking.slice(0, COMBINATIONS_LISTED);
    return shown.flatMap((index) => this.points[index] ?? []);
  }

  /** `confirmed` is in the order of `finalists`. */
  answer([best, ...others]: readonly Point[]): Answer {
    const { race, points, goal } = this;
    const ranking = race.ranking();
    const { mean, low, high } = best.metrics[this.metric.name];
    // The answer's own mean is the fresh one: in the search it may have been on the far side of the target by luck.
    const means = race.moments.map((moments, index) => (index === ranking[0] ? mean : moments.mean));
    const spanned = Math.min(...means) <= goal.target && goal.target <= Math.max(...means);
    return {
      ...best,
      for: this.valuesOf(points[0], this.cases),
      reachable: spanned || (low <= goal.target && goal.target <= high),
      monotonic: !this.rows().some((row) => race.turns(row)),
      ties: ranking
        .slice(1, race.contenders.length)
        .filter((index) => race.mayTie(index, ranking[0]))
        .map((index) => this.valuesOf(points[index])),
      neighbours: this.hasNeighbours() ? others : [],
      runnersUp: this.hasNeighbours() ? [] : others,
      screened: points.map((point, index) => ({ values: this.valuesOf(point), ...race.moments[index] })),
    };
  }

  private hasNeighbours(): boolean {
    return this.axes.length === 1 && this.axes[0].ordered;
  }

  /** Each line of points along an ordered axis. */
  private rows(): number[][] {
    return this.axes.flatMap(({ ordered }, axis) => {
      const rows = new Map<string, number[]>();
      this.points.forEach(({ position }, index) => {
        const key = position.toSpliced(this.cases.length + axis, 1).join();
        rows.set(key, rows.get(key) ?? []);
        rows.get(key)?.push(index);
      });
      return ordered ? [...rows.values()] : [];
    });
  }
}
