/** How candidates differ, run by run. */

import { min } from "simple-statistics";
import { ceilingOf, type Metric } from "../../engine/record/metric.js";
import { slotOf } from "../../run/batch.js";
import { playedBy } from "../../scenario/read/settings.js";
import type { Scenario } from "../../scenario/scenario.js";
import { type Estimate, estimateOf } from "../../stats/intervals.js";
import { possibleChange } from "../../stats/possible.js";
import { contrastOf } from "../../stats/stripes.js";
import type { Candidate } from "./candidate.js";

export type Verdict = "higher" | "lower" | "cannot tell";

/** The mean of run-by-run differences, with its interval. */
export interface Difference extends Estimate {
  verdict: Verdict;
}

/** Whether two scenarios come to the same plan, however they were written. */
export function areIdentical(a: Scenario, b: Scenario): boolean {
  return a.system === b.system && playedBy(a.settings) === playedBy(b.settings);
}

/** Limits a difference in a metric, `to` less `from`, to what the two levels leave room for. */
export function possibleDifference<E extends Estimate>(
  difference: E,
  { name }: Metric,
  from: Candidate,
  to: Candidate,
): E {
  // The two may have parties of different sizes, or work a measure out differently.
  const both = [...from.metrics, ...to.metrics].filter((metric) => metric.name === name);
  if (both.some(({ isSigned }) => isSigned)) return difference;
  return possibleChange(difference, Math.max(...both.map(ceilingOf)), from.estimate(name), to.estimate(name));
}

/**
 * A candidate's metric less its reference's. Only `identical` plans get an interval of no width: any others may yet
 * differ in a run that has not been played.
 */
export function differenceFromReference(
  { tallies, metrics }: Candidate,
  metric: string,
  identical = false,
): Difference {
  const estimate = estimateOf(tallies.differences[slotOf(metric, metrics)], "difference");
  const { low, high } = identical && estimate.sd === 0 && estimate.mean === 0 ? { low: 0, high: 0 } : estimate;
  let verdict: Verdict = "cannot tell";
  if (low > 0) verdict = "higher";
  else if (high < 0) verdict = "lower";
  return { ...estimate, low, high, verdict };
}

/** A weighted sum of candidates in the study's metric, over the runs that all have had. They must share their looks. */
export function contrastAmong(terms: readonly (readonly [weight: number, Candidate])[], z?: number): Estimate {
  const looks = min(terms.map(([, { samples }]) => samples.length));
  return contrastOf(
    terms.map(([weight, { samples }]) => [weight, samples[looks - 1]]),
    z,
  );
}

/** How much higher the study's metric is for `a` than for `b`. */
export function excessOf(a: Candidate, b: Candidate, z?: number): Estimate {
  return contrastAmong(
    [
      [1, a],
      [-1, b],
    ],
    z,
  );
}

/** Whether no metric tells two candidates apart, over the runs that both have had. The study's metric is never ignored. */
export function playedAlike(a: Candidate, b: Candidate, isIgnored: (metric: Metric) => boolean = () => false): boolean {
  const look = Math.min(a.samples.length, b.samples.length) - 1;
  const seen = ({ samples, metrics }: Candidate): string => {
    const { moments, stripes } = samples[look];
    return JSON.stringify([stripes, moments.filter((_, slot) => !isIgnored(metrics[slot]))]);
  };
  return seen(a) === seen(b);
}
