/** From the runs that were followed: how the party stands at each step, and at each round of a fight. */
import { FULL_STRENGTH, MOST_ROUNDS, PointTotal, pointKey } from "../../engine/record/tension.js";
import type { Tallies } from "../../run/batch.js";
import { wilson } from "../../stats/intervals.js";
import type { StepResult } from "./explain.js";

export type TensionPoint = ReturnType<typeof pointOf>;
export type SceneTension = ReturnType<typeof tensionOf>[number];

/** Means over the visits to one point of a run. */
function pointOf(totals: readonly number[]) {
  const { [PointTotal.Runs]: runs, [PointTotal.Visits]: visits } = totals;
  const mean = totals[PointTotal.VisitsInLostRuns] / visits;
  return {
    /** The followed runs that came here, and how often they did. */
    runs,
    visits,
    /** The share of the party's strength that is left. */
    strength: totals[PointTotal.Strength] / visits / FULL_STRENGTH,
    /** The chance that the run is lost, here or later. A run's visits share its ending, so only runs count towards the interval. */
    losing: { mean, ...wilson(mean, runs) },
  };
}

/** For each step that a followed run reached: how the party stands on arriving, and what the step costs it, with the steps inside. */
export function tensionOf(steps: readonly StepResult[], { tension }: Tallies) {
  const points = new Map(tension);
  return steps.flatMap(({ label, path }, index) => {
    const totals = points.get(pointKey(index, 0));
    if (totals === undefined) return [];
    const rounds: TensionPoint[] = [];
    for (let round = 1; round <= MOST_ROUNDS; round++) {
      const own = points.get(pointKey(index, round));
      if (own === undefined) break;
      rounds.push(pointOf(own));
    }
    const perVisit = (total: PointTotal): number => totals[total] / totals[PointTotal.Visits];
    return {
      step: label,
      path,
      ...pointOf(totals),
      strengthAfter: perVisit(PointTotal.StrengthAfter) / FULL_STRENGTH,
      /** The damage that members take in a visit, and the times that one stops standing. */
      damage: perVisit(PointTotal.Damage),
      falls: perVisit(PointTotal.Falls),
      /** The start of each round, from the first, over the fights that last so long. */
      rounds,
    };
  });
}
