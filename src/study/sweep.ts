import type { ScenarioInput } from "../scenario/load.js";
import { printable } from "../scenario/parse/tree.js";
import { refusal } from "../schema/messages.js";
import type { Estimate } from "../stats/intervals.js";
import { withTeachers } from "./learn/teachers.js";
import { type Axis, axesOf, type Vary } from "./shared/axes.js";
import type { Combination } from "./shared/candidate.js";
import { withEvaluator } from "./shared/evaluator.js";
import { type GridOptions, gridOf } from "./shared/grid.js";
import type { Hosted, StudyOptions } from "./shared/session.js";
import { Stopping, type StudyResult, studied } from "./shared/stopping.js";

const SWEEP_RUNS = 100_000;

export interface SweepOptions extends StudyOptions, GridOptions {
  vary: Vary;
}

export interface Point {
  values: Combination;
  runs: number;
  metrics: Record<string, Estimate>;
}

export interface Sweep extends StudyResult {
  axes: Axis[];
  /** The condition that the points meet. Other combinations of the axes' values are left out. */
  where?: string;
  points: Point[];
}

/** Plays every combination of the varied values, all on the same dice. */
export async function sweep(input: ScenarioInput, options: Hosted<SweepOptions>): Promise<Sweep> {
  const { scenario, metric, seed } = studied(input, options);
  const stopping = new Stopping(scenario, options, SWEEP_RUNS);
  const [axes] = axesOf(scenario, { vary: options.vary });
  if (axes.length === 0) throw refusal("a sweep needs something to vary, as in `vary` horde=2..12.");
  const grid = withTeachers(await gridOf(scenario, axes, options), axes);
  return withEvaluator(options, { metric: metric.name }, async (evaluator) => {
    await evaluator.play(grid, stopping.schedule);
    return {
      name: scenario.name,
      unmodelled: evaluator.unmodelled,
      seed,
      metric: metric.name,
      precision: stopping.precision(grid.map((point) => stopping.evidenceOf(point))),
      play: evaluator.policies.account,
      axes,
      where: options.where && printable(options.where),
      points: grid.map((point) => ({ values: point.values, runs: point.runs, metrics: point.estimates() })),
    };
  });
}
