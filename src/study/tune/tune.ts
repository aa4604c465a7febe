/** A tuning: for each value of `for`, its objective chooses values, and a miss is followed by a look at wider ranges. */

import { metricNamed } from "../../scenario/expect/figures.js";
import { loadScenario, type ScenarioInput } from "../../scenario/load.js";
import { optionPlace } from "../../scenario/option-mentions.js";
import type { Scenario } from "../../scenario/scenario.js";
import { gather, LIMITS } from "../../schema/messages.js";
import { type Combination, describeValues, withValues } from "../shared/candidate.js";
import { type Evaluator, withEvaluator } from "../shared/evaluator.js";
import { combinationsOf, sizeOf } from "../shared/grid.js";
import { countOption, type Hosted, seedOf } from "../shared/session.js";
import { PRECISION_CAP, parsePrecision } from "../shared/stopping.js";
import { whereOf } from "../shared/where.js";
import { leastChange } from "./least-change.js";
import { nearestValue } from "./nearest-value.js";
import { type Objective, TuningCase, type TuningSetup } from "./objective.js";
import { goalsOf, type TuneTask, taskOf } from "./targets.js";
import type { Answer, TuneOptions, Tuning } from "./tuning.js";

/** A larger space is searched, whatever `where` leaves of it. */
const MOST_COUNTED = 1_000_000;
/** The most runs of one combination in a search for goals, unless `runs` is given. */
const GOALS_CAP = 1_000_000;
/** How often best play is learned anew for another search. */
const MOST_RELEARNINGS = 4;
/** How near a plain value its figure must come. Few combinations would hit several values as nearly as they can one. */
const PRECISION = { alone: "0.5%", amongOthers: "2%" };

/** Finds the values that bring a metric nearest a target, or the least change that meets several goals. */
export async function tune(input: ScenarioInput, options: Hosted<TuneOptions>): Promise<Tuning> {
  const loaded = loadScenario(input, options, options.host.files);
  const task = taskOf(loaded, options);
  const { targets, cases, axes } = task;
  const metric = isToOneValue(loaded, task, options)
    ? metricNamed(targets[0].figure.path, loaded.layout, optionPlace("target"))
    : undefined;
  const scenario = metric ? loaded.measuring(metric) : loaded;
  const seed = seedOf(scenario, options);
  const confirmationSeed = `${seed}/confirm`;
  const precision = parsePrecision(
    options.precision ?? (targets.length === 1 ? PRECISION.alone : PRECISION.amongOthers),
  );
  const runs = countOption(options.runs, "runs");
  const cap = runs ?? (metric ? PRECISION_CAP : GOALS_CAP);
  const goals = goalsOf(targets, scenario, precision);
  const passes = whereOf(scenario, options.where, [...cases, ...axes]);
  const setup = { scenario, cases, axes, goals, passes, seed, confirmationSeed, precision, cap, runs };
  const { low = goals[0].band.high ?? 0, high = low } = goals[0].band;
  const value = targets[0].value ?? (low + high) / 2;
  const objective = metric ? await nearestValue(metric, value, setup, options) : leastChange(setup, options);

  return withEvaluator(options, { metric: metric?.name }, async (evaluator) => {
    const answers: Answer[] = [];
    for (const fixed of combinationsOf(cases)) answers.push(await answerFor(fixed, objective, setup, evaluator));
    return {
      name: scenario.name,
      unmodelled: evaluator.unmodelled,
      seed,
      confirmationSeed,
      target: { metric: goals[0].figure, value },
      precision: { goal: precision, cap, reached: answers.every(objective.isPrecise) },
      play: evaluator.policies.account,
      totalRuns: evaluator.played,
      axes,
      ...(cases.length === 0 ? answers[0] : {}),
      reachable: answers.every(({ reachable }) => reachable),
      answers,
    };
  });
}

/**
 * The first search goes by the policy of the scenario as it stands, which may be far from the answer. So where anyone
 * plays its best, each later one goes by the policy of the last answer, and its finalists learn their own.
 */
async function answerFor(
  fixed: Combination,
  objective: Objective,
  setup: TuningSetup,
  evaluator: Evaluator,
): Promise<Answer> {
  const at = (values: Combination) => gather([], () => withValues(setup.scenario, { ...fixed, ...values }));
  const first = Object.keys(fixed).length === 0 ? undefined : at({});
  let answer = await objective.answer(new TuningCase(setup, fixed, evaluator, first));
  if (!evaluator.policies.account?.learned.length) return answer;
  const tried = new Set<string>();
  do {
    tried.add(describeValues(answer.values));
    answer = await objective.answer(new TuningCase(setup, fixed, evaluator, at(answer.values), true));
  } while (!objective.isSettled(answer) && !tried.has(describeValues(answer.values)) && tried.size < MOST_RELEARNINGS);
  return answer;
}

/** Whether the task is one plain value of a rate or a mean, over few enough combinations to play them all. */
function isToOneValue(scenario: Scenario, { targets, cases, axes }: TuneTask, { where }: TuneOptions): boolean {
  const [{ figure, value, variant }] = targets;
  if (targets.length > 1 || value === undefined || variant !== undefined || figure.percentile !== undefined)
    return false;
  const all = [...cases, ...axes];
  if (sizeOf(all) <= LIMITS.gridPoints) return true;
  if (where === undefined || sizeOf(all) > MOST_COUNTED) return false;
  const passes = whereOf(scenario, where, all);
  let passed = 0;
  for (const values of combinationsOf(all)) if (passes(values) && ++passed > LIMITS.gridPoints) return false;
  return true;
}
