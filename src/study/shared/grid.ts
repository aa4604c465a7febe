import type { Metric } from "../../engine/record/metric.js";
import { RunRefused, type Watching } from "../../run/scheduler.js";
import { overrideOf } from "../../scenario/load.js";
import type { Scenario } from "../../scenario/scenario.js";
import { InputError, LIMITS, type Problem } from "../../schema/messages.js";
import { type Axis, tooManyPoints, type Value } from "./axes.js";
import { IdleAxes } from "./idle-axes.js";
import type { Hosted } from "./session.js";

/** By path, as the user wrote it. */
export type Combination = Record<string, Value>;

/** One combination of values, ready to play. It keeps no plan, since a grid may have thousands. */
export interface GridPoint {
  values: Combination;
  /** For each axis, the index of its value. */
  position: number[];
  wire: string;
  metrics: readonly Metric[];
}

export function describeValues(values: Combination): string {
  return Object.entries(values)
    .map(([path, value]) => `${path}=${value}`)
    .join(", ");
}

export function withValues(scenario: Scenario, values: Combination): Scenario {
  return scenario.with(Object.entries(values).map(([path, value]) => overrideOf(path, value, "vary")));
}

function atPoint(values: Combination, problems: readonly Problem[]): InputError {
  return new InputError(
    problems.map(({ place, message }) => ({ place, message: `at the point ${describeValues(values)}: ${message}` })),
  );
}

const POINTS_BETWEEN_BREATHS = 50;

/** Every combination, the last axis changing fastest. Refuses the first that makes the scenario invalid. */
export async function gridOf(
  scenario: Scenario,
  axes: readonly Axis[],
  { host, signal }: Hosted<Watching>,
): Promise<GridPoint[]> {
  const size = axes.reduce((product, { values }) => product * values.length, 1);
  if (size > LIMITS.gridPoints) throw tooManyPoints(size);
  const positions = axes.reduce<number[][]>(
    (heads, { values }) => heads.flatMap((head) => values.map((_, i) => [...head, i])),
    [[]],
  );
  const points: GridPoint[] = [];
  const idle = new IdleAxes(scenario, axes);
  for (const position of positions) {
    if (points.length % POINTS_BETWEEN_BREATHS === 0) await host.pause();
    signal?.throwIfAborted();
    const values = Object.fromEntries(axes.map(({ path, values }, axis) => [path, values[position[axis]]]));
    try {
      const played = withValues(scenario, values);
      points.push({ values, position, wire: played.wire, metrics: played.layout.metrics });
      idle.see(position, played);
    } catch (error) {
      throw error instanceof InputError ? atPoint(values, error.problems) : error;
    }
  }
  idle.refuse();
  return points;
}

/** A point that sets a whole map, such as `supplies`, can lose the metric that the study is about. */
export function requireMetric(points: readonly GridPoint[], { name }: Metric): void {
  const lacking = points.find(({ metrics }) => metrics.every((metric) => metric.name !== name));
  if (lacking !== undefined) throw atPoint(lacking.values, [{ message: `there is no metric ${name}.` }]);
}

/** Names the point in an error that only its dice revealed. */
export function blamePoint(points: readonly GridPoint[], error: unknown): never {
  const point = error instanceof RunRefused ? points.find(({ wire }) => wire === error.wire) : undefined;
  throw point === undefined ? error : atPoint(point.values, (error as RunRefused).problems);
}
