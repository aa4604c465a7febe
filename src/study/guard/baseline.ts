import { guardedFigures } from "../../scenario/expect/guarded.js";
import { variantsOf } from "../../scenario/load.js";
import { optionPlace } from "../../scenario/option-mentions.js";
import type { Scenario } from "../../scenario/scenario.js";
import { refusal } from "../../schema/messages.js";
import { zFor } from "../../stats/intervals.js";
import { Candidate } from "../shared/candidate.js";
import { atLooks, type Evaluator } from "../shared/evaluator.js";
import { seedOf } from "../shared/session.js";
import { type Baseline, FORMAT_VERSION } from "./baseline-file.js";
import { budgetOf, type GuardOptions, isGuarded, looksOf, type Tolerances, tolerancesOf } from "./power.js";
import { changedInputs, momentsIn, snapshotOf } from "./snapshot.js";
import { remedyFor, runsToRecord, UNSEEN } from "./too-few-runs.js";

/** A baseline cannot know how many comparisons will share a later check's budget, so it plans for very many. */
const COMPARISONS_PLANNED_FOR = 10_000;

function plannedZ(options: GuardOptions): number {
  return zFor(budgetOf(options) / COMPARISONS_PLANNED_FOR);
}

/**
 * Plays a scenario and each of its variants until every figure is guarded. Those for which the cap on runs is too low to
 * catch twice the tolerance are `unguarded`. `evaluator` must tally details.
 */
export async function measureBaseline(
  scenario: Scenario,
  evaluator: Evaluator,
  options: GuardOptions,
  version: string,
) {
  const seed = seedOf(scenario, options);
  const z = plannedZ(options);
  const candidates = [scenario, ...variantsOf(scenario).values()].map(
    (each) => new Candidate(each, { seed, learningSeed: seed }),
  );
  const tolerances = new Map(candidates.map(({ base }) => [base, tolerancesOf(base, options)]));
  const unguardedIn = ({ base, tallies }: Candidate): string[] => {
    const snapshot = snapshotOf(base, tallies);
    const toleranceOf = tolerances.get(base) as Tolerances;
    return guardedFigures(base.layout)
      .filter((figure) => {
        const moments = momentsIn(snapshot, figure);
        return moments !== undefined && !isGuarded(figure, moments, moments, toleranceOf(figure, moments), z);
      })
      .map(({ name }) => (base === scenario ? name : `${name} (${base.source.variant})`));
  };

  const isDone = (each: Candidate): boolean => unguardedIn(each).length === 0;
  await evaluator.play(candidates, atLooks(looksOf(options), isDone));
  const [base, ...variants] = candidates.map((each) => snapshotOf(each.base, each.tallies));
  const baseline: Baseline = {
    formatVersion: FORMAT_VERSION,
    simulator: `deadreckon ${version}`,
    seed,
    ...base,
    variants: variants.map((variant, i) => ({
      name: candidates[i + 1].base.source.variant ?? "",
      ...variant,
      inputs: Object.fromEntries(changedInputs(base.inputs, variant.inputs).map((change) => [change.path, change.new])),
    })),
  };
  return { baseline, unguarded: candidates.flatMap(unguardedIn) };
}

export function refuseThin(options: GuardOptions): void {
  const needed = runsToRecord(plannedZ(options));
  if (Math.max(...looksOf(options)) >= needed) return;
  const remedy = remedyFor({ needed, inCheck: true, inBaseline: false });
  throw refusal(`the runs are too few for a baseline: ${UNSEEN}. ${remedy}`, optionPlace("runs"));
}
