import { allUnmodelled } from "../engine/compile/unmodelled.js";
import type { ScenarioInput } from "../scenario/load.js";
import { printable } from "../scenario/parse/tree.js";
import { refusal } from "../schema/messages.js";
import type { Estimate } from "../stats/intervals.js";
import { withTeachers } from "./learn/teachers.js";
import { type Axis, axesOf, type Vary } from "./shared/axes.js";
import type { Combination } from "./shared/candidate.js";
import { withEvaluator } from "./shared/evaluator.js";
import { type GridOptions, gridOf } from "./shared/grid.js";
import { type Hosted, type StudyOptions, seedOf } from "./shared/session.js";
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
  const scenario = studied(input, options);
  const seed = seedOf(scenario, options);
  const stopping = new Stopping(scenario, options, SWEEP_RUNS);
  const [axes] = axesOf(scenario, { vary: options.vary });
  if (axes.length === 0) throw refusal("a sweep needs something to vary, as in `vary` horde=2..12.");
  const grid = withTeachers(await gridOf(scenario, axes, options), axes);
  const metric = stopping.metric.name;
  const play = await withEvaluator(options, { metric }, async (evaluator) => {
    await evaluator.play(grid, stopping.schedule);
    return evaluator.policies.account;
  });

  return {
    name: scenario.name,
    unmodelled: allUnmodelled(grid.map(({ unmodelled }) => unmodelled)),
    seed,
    metric,
    precision: stopping.precision(grid.map((point) => stopping.evidenceOf(point))),
    play,
    axes,
    where: options.where && printable(options.where),
    points: grid.map((point) => ({ values: point.values, runs: point.runs, metrics: point.estimates() })),
  };
}
