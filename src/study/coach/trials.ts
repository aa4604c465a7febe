/** Measures what is lost when the best policy that was found is changed in one way. */
import { keyOf, NOTHING, type Policy, type Scoring } from "../../engine/policy/policy.js";
import type { Metric } from "../../engine/record/metric.js";
import { slotOf } from "../../run/batch.js";
import type { Scenario } from "../../scenario/scenario.js";
import { groupsOf } from "../../schema/collections.js";
import { type Estimate, estimateOf, zFor } from "../../stats/intervals.js";
import { withBonus } from "../learn/choice-model.js";
import { INSISTING } from "../learn/training.js";
import { Candidate } from "../shared/candidate.js";
import { possibleDifference } from "../shared/differences.js";
import type { Evaluator } from "../shared/evaluator.js";
import { type Habit, scoringAsWritten } from "./habits.js";
import type { Tip } from "./tips.js";

/** All changes are screened on this share of the runs, and those that lose by this many standard errors go on. */
const SCREENING = { share: 0.2, z: 1.5 };
/** More than any score of a learned policy. */
const OVERRIDING = 16 * INSISTING;

export interface Trials {
  evaluator: Evaluator;
  /** With its policy. */
  best: Scenario;
  metric: Metric;
  /** 1 if the party wants more of the metric, and -1 if less. */
  sign: number;
  seed: string;
  runs: number;
}

/**
 * For each policy, the metric at best less that under the policy, if the policy is shown to do worse. Those that pass a
 * screening are measured on fresh dice, at a level that allows for how many they are.
 */
export async function lossesOf(policies: readonly Policy[], trials: Trials): Promise<(Estimate | undefined)[]> {
  const { evaluator, best, metric, sign, seed, runs } = trials;
  const measure = async (some: readonly Policy[], stage: string, count: number, z: number) => {
    const reference = new Candidate(best, { seed: `${seed} (${stage})` });
    // One that must use an ability at every chance may never end its turn.
    const changed = some.map((policy) => new Candidate(best.playing(policy), { reference, skippable: true }));
    if (some.length > 0) await evaluator.play([reference, ...changed], () => count);
    const losses = new Map<Policy, Estimate>();
    for (const [i, other] of changed.entries()) {
      if (!other.isValid) continue;
      const differences = other.tallies.differences[slotOf(metric.name, other.metrics)];
      const sure = estimateOf(differences, "difference", z);
      const { mean, low, high, ...rest } = estimateOf(differences, "difference");
      const loss = { ...rest, mean: -mean, low: -high, high: -low };
      if (sign > 0 ? sure.high < 0 : sure.low > 0)
        losses.set(some[i], possibleDifference(loss, metric, other, reference));
    }
    return losses;
  };
  const promising = [...(await measure(policies, "screening", Math.ceil(SCREENING.share * runs), SCREENING.z)).keys()];
  const losses = await measure(promising, "advice", runs, zFor(0.05 / Math.max(1, promising.length)));
  return policies.map((policy) => losses.get(policy));
}

/** Wherever the tip applies, the choice is made as written. */
export function withoutTip(policy: Policy, { habits, about }: Tip): Policy {
  return withChanges(policy, habits, (scoring, names) => ({
    ...scoring,
    defers: { taken: about.includes("taken") ? names : [], written: about.includes("written") ? names : [] },
  }));
}

/** The option is taken at every chance. */
export function alwaysTaking(policy: Policy, habits: readonly Habit[]): Policy {
  return withChanges(policy, habits, (scoring, names) => withBonus(scoring, names, OVERRIDING));
}

/** The option is passed over for any other. Ending the turn is as unwelcome, so that it does not take the option's place. */
export function avoiding(policy: Policy, habits: readonly Habit[]): Policy {
  return withChanges(policy, habits, (scoring, names) => {
    const isOfTurn = scoring.id[1] === "action" || scoring.id[1] === "usual";
    return withBonus(scoring, isOfTurn ? [...names, NOTHING] : names, -OVERRIDING);
  });
}

function withChanges(
  policy: Policy,
  habits: readonly Habit[],
  change: (scoring: Scoring, names: string[]) => Scoring,
): Policy {
  const scorings = new Map(policy.map((scoring) => [keyOf(scoring.id), scoring]));
  for (const group of groupsOf(habits, ({ id }) => keyOf(id))) {
    const [{ id }] = group;
    const names = group.map(({ name }) => name);
    scorings.set(keyOf(id), change(scorings.get(keyOf(id)) ?? scoringAsWritten(id), names));
  }
  return [...scorings.values()];
}
