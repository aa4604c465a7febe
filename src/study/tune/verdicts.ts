/** Whether a candidate meets its goals, by dice that had no part in the search. */
import { floorOf } from "../../engine/record/metric.js";
import { halfWidth } from "../../stats/intervals.js";
import { judgeHistogram, sitsOnEdge } from "../guard/bands.js";
import { GUARD_CAP } from "../guard/power.js";
import type { Candidate } from "../shared/candidate.js";
import { atLooks } from "../shared/evaluator.js";
import { looksUpTo } from "../shared/race.js";
import type { Point } from "../sweep.js";
import type { TuningCase } from "./objective.js";
import type { GoalCandidate } from "./search/goal-candidate.js";
import { slackAround } from "./targets.js";
import type { Goal, GoalResult } from "./tuning.js";

export const FIRST_VERDICT = 10_000;
/**
 * `judgeHistogram`'s bounds are cautious, and only one side of them can flatter: a figure that is just outside its band passes
 * a look about once in 400 times at worst. All goals must pass, so more goals add no risk.
 */
const ALPHA = 0.02;

export interface GoalVerdict extends Point {
  goals: GoalResult[];
}

export function isMet(goals: readonly GoalResult[]): boolean {
  return goals.every(({ status }) => status === "met");
}

export function isMissed({ status }: GoalResult): boolean {
  return status === "too high" || status === "too low";
}

/** Whether a goal asks for something never to happen, or always to, so that one run can miss it. */
export function isAbsolute({ kind, band, isSigned }: Goal): boolean {
  return (kind !== "quantile" && !isSigned && band.high === 0) || (kind === "rate" && band.low === 1);
}

/** Whether a goal is absolute, and the runs have had no exception to it. */
export function isUnbroken(goal: GoalResult): boolean {
  return isAbsolute(goal) && goal.value === (goal.band.high === 0 ? 0 : 1);
}

/** Whether the 95 % interval of each rate and mean is within `precision`. */
export function isPrecise({ goals, metrics }: Pick<GoalVerdict, "goals" | "metrics">, precision: number): boolean {
  return goals.every(
    ({ figure, kind, value }) =>
      kind === "quantile" || halfWidth(metrics[figure]) <= slackAround(value, kind, precision),
  );
}

/**
 * Plays until every goal is met, one is missed, or `most` runs have been played. With a `precision`, goals that are met are
 * played on until their figures are that precise.
 */
export async function verdictOn(
  candidate: GoalCandidate,
  tuningCase: TuningCase,
  most: number,
  precision?: number,
): Promise<GoalVerdict> {
  const fresh = tuningCase.fresh(candidate);
  const isHopeful = (goal: GoalResult): boolean => goal.status === "met" || isUnbroken(goal);
  const isDecided = (): boolean => {
    const goals = resultsOf(candidate, fresh);
    const isSharp = precision === undefined || isPrecise({ goals, metrics: meansOf(candidate, fresh) }, precision);
    return goals.some(isMissed) || (goals.every(isHopeful) && isSharp);
  };
  const [point] = await tuningCase.confirm([candidate], atLooks(looksUpTo(most, FIRST_VERDICT, 2), isDecided));
  const results = resultsOf(candidate, fresh);
  const goals = isMet(results) || !results.every(isHopeful) ? results : await asChecked(candidate, tuningCase, results);
  const means = Object.entries(meansOf(candidate, fresh)).filter(([name]) => !Object.hasOwn(point.metrics, name));
  return { ...point, metrics: { ...point.metrics, ...Object.fromEntries(means) }, goals };
}

/**
 * Decides the goals that ask for something never to happen. One occurrence fails `check`, so no number of other runs could
 * vouch for them. The candidate therefore plays the very runs of `check`, which are on the search's seed, if it may play so many.
 */
async function asChecked(candidate: GoalCandidate, tuningCase: TuningCase, goals: GoalResult[]): Promise<GoalResult[]> {
  const { seed, runs = GUARD_CAP } = tuningCase.setup;
  if (runs < GUARD_CAP) return goals;
  const checked = tuningCase.fresh(candidate, seed);
  const results = (): GoalResult[] =>
    resultsOf(candidate, checked).map((result, i) => {
      if (goals[i].status === "met") return goals[i];
      const isMetThroughout = checked.runs === GUARD_CAP && isUnbroken(result);
      return { ...result, checkRuns: checked.runs, status: isMetThroughout ? "met" : result.status };
    });
  const isDecided = (): boolean => isMet(results()) || results().some(isMissed);
  await tuningCase.evaluator.play([checked], atLooks(looksUpTo(GUARD_CAP, FIRST_VERDICT, 2), isDecided));
  return results();
}

/** By figure, for the goals that are rates or means. `played` is the candidate on some seed. */
function meansOf(candidate: GoalCandidate, played: Candidate): Point["metrics"] {
  return Object.fromEntries(
    candidate.goals.flatMap(({ figure, kind }, i) =>
      kind === "quantile" ? [] : [[figure, candidate.meanOf(i, played)]],
    ),
  );
}

function resultsOf({ goals, ceilings }: GoalCandidate, { runs, figures }: Candidate): GoalResult[] {
  return goals.map(({ figure, kind, band, isSigned, path, percentile }, i) => {
    const measured = { path, kind: kind === "rate" ? kind : "mean", isSigned, percentile, most: ceilings[i] } as const;
    const { value, low, high, ...judged } = judgeHistogram(figures[i], measured, band, ALPHA);
    // A count that never varies can sit on its band's end. At 0 it may only be rare, as may any rate.
    const isSteady =
      kind !== "rate" && value > floorOf(measured) && runs >= FIRST_VERDICT && sitsOnEdge(band, figures[i]);
    let status: GoalResult["status"] = "undecided";
    if (judged.status === "fail") status = value < (band.low ?? value) ? "too low" : "too high";
    else if (judged.status === "pass" || isSteady) status = "met";
    return { figure, kind, band, isSigned, value, low, high, status };
  });
}
