/** How the metric runs across a slider's range, with all else as it is. */

import type { Metric } from "../../engine/record/metric.js";
import { level, levelWithInterval } from "../../report/model/phrases.js";
import type { Scenario } from "../../scenario/scenario.js";
import { Candidate } from "../../study/shared/candidate.js";
import type { Evaluator } from "../../study/shared/evaluator.js";

const MOST_POINTS = 13;
const RUNS = 1_500;

/** `least` and `most` are the ends of its scale. */
export type SliderCurve = Awaited<ReturnType<typeof curveOf>>;

function evenlySpaced(stops: readonly string[]): string[] {
  const count = Math.min(MOST_POINTS, stops.length);
  return Array.from({ length: count }, (_, i) => stops[Math.round((i * (stops.length - 1)) / Math.max(1, count - 1))]);
}

/** One point at a time, so that a moved slider never waits behind a dozen scenarios being built. An invalid one is left out. */
export async function curveOf(
  scenario: Scenario,
  { name, kind }: Metric,
  path: string,
  stops: readonly string[],
  evaluator: Evaluator,
) {
  const points = [];
  for (const value of evenlySpaced(stops)) {
    const candidate = new Candidate(scenario, { values: { [path]: value }, skippable: true });
    await evaluator.play([candidate], () => Math.min(RUNS, scenario.runs));
    if (!candidate.isValid) continue;
    const estimate = candidate.estimate(name);
    const { mean, low, high } = estimate;
    points.push({ value, mean, low, high, text: levelWithInterval(estimate, kind), brief: level(estimate, kind) });
  }
  const least = Math.min(0, ...points.map(({ low }) => low));
  return { least, most: kind === "rate" ? 1 : Math.max(0, ...points.map(({ high }) => high)), points };
}
