import type { Tallies } from "../run/batch.js";
import type { ScenarioInput } from "../scenario/load.js";
import { printable } from "../scenario/parse/tree.js";
import { refusal } from "../schema/messages.js";
import type { Estimate } from "../stats/intervals.js";
import { type Axis, axesOf, type Vary } from "./shared/axes.js";
import { blamePoint, type Combination, type GridOptions, gridOf, requireMetric } from "./shared/grid.js";
import { type Hosted, type StudyOptions, seedOf, withScheduler } from "./shared/session.js";
import { evidenceOf, type Precision, Stopping, studied } from "./shared/stopping.js";
import { estimateNamed, estimatesOf } from "./shared/summary.js";

const SWEEP_RUNS = 100_000;

export interface SweepOptions extends StudyOptions, GridOptions {
  vary: Vary;
}

export interface Point {
  values: Combination;
  runs: number;
  metrics: Record<string, Estimate>;
}

export interface Sweep {
  name: string;
  seed: string;
  metric: string;
  precision?: Precision;
  axes: Axis[];
  /** The condition that the points meet. Other combinations of the axes' values are left out. */
  where?: string;
  points: Point[];
}

/** Plays every combination of the varied values, all on the same dice. */
export async function sweep(input: ScenarioInput, options: Hosted<SweepOptions>): Promise<Sweep> {
  const scenario = studied(input, options);
  const seed = seedOf(scenario, options);
  const stopping = new Stopping(scenario, options, SWEEP_RUNS);
  const [axes] = axesOf(scenario, { vary: options.vary });
  if (axes.length === 0) throw refusal("a sweep needs something to vary, as in `vary` horde=2..12.");
  const grid = await gridOf(scenario, axes, options);
  requireMetric(grid, stopping.metric);
  const read = (tallies: Tallies, point: number) =>
    evidenceOf(estimateNamed(stopping.metric.name, grid[point].metrics, tallies));

  const results = await withScheduler(options, (scheduler) =>
    scheduler.playUntil(
      grid.map(({ wire }) => ({ scenarios: [wire], seed })),
      (sofar) => sofar.map(([tallies], point) => stopping.wanted(tallies.runs, () => read(tallies, point))),
    ),
  ).catch((error) => blamePoint(grid, error));

  return {
    name: scenario.name,
    seed,
    metric: stopping.metric.name,
    precision: stopping.precision(results.map(([tallies], point) => read(tallies, point))),
    axes,
    where: options.where && printable(options.where),
    points: grid.map(({ values, metrics }, point) => ({
      values,
      runs: results[point][0].runs,
      metrics: estimatesOf(metrics, results[point][0]),
    })),
  };
}
