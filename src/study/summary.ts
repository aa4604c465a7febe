import type { Layout, StepLayout } from "../engine/layout.js";
import type { Metric } from "../engine/metric.js";
import { splitEventKey, type Tallies } from "../run/batch.js";
import type { Figure } from "../scenario/figures.js";
import { countOf, type Histogram, padded, percentileOf } from "../stats/histogram.js";
import { type Estimate, estimateOf } from "../stats/intervals.js";

export const PERCENTILES = { p5: 5, p10: 10, p25: 25, median: 50, p75: 75, p90: 90, p95: 95, p99: 99 } as const;

export type Summary = Estimate & Record<"min" | keyof typeof PERCENTILES | "max", number>;

export function summarise(histogram: Histogram, kind: Metric["kind"]): Summary {
  const percentiles = Object.entries(PERCENTILES).map(([name, percent]) => [name, percentileOf(histogram, percent)]);
  return {
    ...estimateOf(histogram, kind),
    min: histogram[0][0],
    ...Object.fromEntries(percentiles),
    max: histogram[histogram.length - 1][0],
  };
}

/** Something of each metric, by name. */
export function byMetric<T>(
  metrics: readonly Metric[],
  histograms: readonly Histogram[],
  describe: (histogram: Histogram, kind: Metric["kind"]) => T,
): Record<string, T> {
  return Object.fromEntries(metrics.map(({ name, kind }, slot) => [name, describe(histograms[slot], kind)]));
}

export function estimatesOf(metrics: readonly Metric[], { slots }: Tallies): Record<string, Estimate> {
  return byMetric(metrics, slots, estimateOf);
}

export function estimateNamed(name: string, metrics: readonly Metric[], { slots }: Tallies): Estimate {
  const slot = metrics.findIndex((metric) => metric.name === name);
  return estimateOf(slots[slot], metrics[slot].kind);
}

export function runsReaching({ slot }: StepLayout, { slots }: Tallies): number {
  return countOf(slots[slot]);
}

export function runsEndingIn(step: StepLayout, outcome: number, { steps }: Layout, { endings }: Tallies): number {
  return endings.reduce((sum, { key, count }) => {
    const ending = splitEventKey(steps.length, key);
    return ending.step === step.index && ending.outcome === outcome ? sum + count : sum;
  }, 0);
}

/** A figure's value in every run. Any but a metric needs tallies with details. */
export function histogramOfFigure({ from }: Figure, layout: Layout, tallies: Tallies): Histogram {
  if ("slot" in from) return padded(tallies.slots[from.slot], tallies.runs);
  const runs =
    "reached" in from ? runsReaching(from.reached, tallies) : runsEndingIn(from.ended, from.outcome, layout, tallies);
  return padded([[1, runs]], tallies.runs);
}
