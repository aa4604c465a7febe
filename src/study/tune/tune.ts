import { loadScenario, type ScenarioInput } from "../../scenario/load.js";
import type { Scenario } from "../../scenario/scenario.js";
import { LIMITS, refusal } from "../../schema/messages.js";
import { type Axis, axesOf } from "../shared/axes.js";
import type { Hosted } from "../shared/session.js";
import { whereOf } from "../shared/where.js";
import { expectedTargets, parseTargets, type Target } from "./goals/goals.js";
import { positionAt, sizeOf, valuesAt } from "./goals/space.js";
import { tuneToGoals } from "./goals/to-goals.js";
import { tuneToTarget } from "./to-target.js";
import type { TuneOptions, Tuning } from "./tuning.js";

export type { TuneOptions, Tuning };

/** A larger space is searched, whatever `where` leaves of it. */
const MOST_COUNTED = 1_000_000;

/** Finds the values that bring a metric nearest a target, or the least change that meets several goals. */
export async function tune(input: ScenarioInput, options: Hosted<TuneOptions>): Promise<Tuning> {
  const scenario = loadScenario(input, options, options.host.files);
  const { targets, cases, axes } = taskOf(scenario, options);
  const [{ figure, value, variant }] = targets;
  const isPlain = targets.length === 1 && variant === undefined && figure.percentile === undefined;
  return isPlain && value !== undefined && fitsGrid(scenario, [...cases, ...axes], options)
    ? tuneToTarget(scenario, { figure, value }, [cases, axes], options)
    : tuneToGoals(scenario, targets, [cases, axes], options);
}

export interface Task {
  targets: Target[];
  /** The axes of `for`, and those of `vary`. */
  cases: Axis[];
  axes: Axis[];
}

export function taskOf(scenario: Scenario, options: TuneOptions): Task {
  const written = [options.target ?? []].flat();
  const given = parseTargets(written, scenario);
  const [cases, axes] = axesOf(scenario, { for: options.for, vary: options.vary });
  if (axes.length === 0) throw refusal("tuning needs something to vary, as in `vary` horde=2..12.");
  return { targets: written.length > 0 ? given : expectedTargets(scenario, cases.length > 0), cases, axes };
}

function fitsGrid(scenario: Scenario, axes: readonly Axis[], { where }: TuneOptions): boolean {
  const size = sizeOf(axes);
  if (size <= LIMITS.gridPoints) return true;
  if (where === undefined || size > MOST_COUNTED) return false;
  const passes = whereOf(scenario, where, axes);
  let passed = 0;
  for (let i = 0; i < size && passed <= LIMITS.gridPoints; i++)
    if (passes(valuesAt(axes, positionAt(axes, i)))) passed++;
  return passed <= LIMITS.gridPoints;
}
