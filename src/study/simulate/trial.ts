/** The short trial that `validate` plays. No list of slips is complete, but most show as something that never happens. */

import { mergeTallies, NO_TALLIES } from "../../run/batch.js";
import { playBatchWithin } from "../../run/play-batch.js";
import type { Scenario } from "../../scenario/scenario.js";
import { InputError } from "../../schema/messages.js";
import { needsPolicy } from "../learn/account.js";
import { withValues } from "../shared/candidate.js";
import { metricOf } from "../shared/stopping.js";
import { type Simulation, simulationOf } from "./simulate.js";

/** The trial ends at the last of these that it reaches within its work. */
const RUNS = [1, 10, 100, 300, 1_000];
/** For each stage but the first, which is bounded only as any run is. About a quarter of a second. */
const WORK = 25_000_000;

/** Learning takes too long for a trial, and random play also comes to all that best play could. */
function atRandomForBest(scenario: Scenario): Scenario {
  const learners = scenario.settings.filter(
    ({ path, tag, value }) => tag === "tactic" && path.endsWith(".play") && value === "best",
  );
  return withValues(scenario, Object.fromEntries(learners.map(({ path }) => [path, "random"])));
}

/** Plays the scenario's first runs on this thread. Throws an `InputError` if one of them is refused. */
export function playTrial(given: Scenario): Simulation {
  const scenario = needsPolicy(given) ? atRandomForBest(given) : given;
  const { wire, seed } = scenario;
  let tallies = NO_TALLIES;
  for (const runs of RUNS) {
    const batch = { scenarios: [wire], seed, first: tallies.runs + 1, count: runs - tallies.runs, details: true };
    const result = playBatchWithin(batch, tallies.runs === 0 ? Number.POSITIVE_INFINITY : WORK);
    if (result === undefined) break;
    if ("problems" in result) throw new InputError(result.problems);
    tallies = mergeTallies(tallies, result.tallies[0]);
  }
  return simulationOf(scenario, seed, metricOf(scenario, {}).name, tallies);
}
