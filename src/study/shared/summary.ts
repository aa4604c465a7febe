import type { Layout, StepLayout } from "../../engine/record/layout.js";
import { ceilingOf, floorOf, intervalScaleOf, type Metric } from "../../engine/record/metric.js";
import { splitEventKey, type Tallies } from "../../run/batch.js";
import { countsAs, type Ending, type Figure } from "../../scenario/expect/figures.js";
import { countOf, type Histogram, mostOf, padded, percentileOf } from "../../stats/histogram.js";
import { type Estimate, estimateOf } from "../../stats/intervals.js";
import { within } from "../../stats/possible.js";

export const PERCENTILES = { p5: 5, p10: 10, p25: 25, median: 50, p75: 75, p90: 90, p95: 95, p99: 99 } as const;

export type Summary = Estimate & Record<"min" | keyof typeof PERCENTILES | "max", number>;

/** A metric whose value the scenario makes certain gets an interval of no width. */
export function estimateMetric(histogram: Histogram, metric: Metric): Estimate {
  const { certain } = metric;
  const estimate = within(estimateOf(histogram, intervalScaleOf(metric)), floorOf(metric), ceilingOf(metric));
  return estimate.mean === certain ? { ...estimate, low: certain, high: certain } : estimate;
}

export function summarise(histogram: Histogram, metric: Metric): Summary {
  const percentiles = Object.entries(PERCENTILES).map(([name, percent]) => [name, percentileOf(histogram, percent)]);
  return {
    ...estimateMetric(histogram, metric),
    min: histogram[0][0],
    ...Object.fromEntries(percentiles),
    max: mostOf(histogram[histogram.length - 1]),
  };
}

/** Describes each metric's histogram, under the metric's name. */
export function byMetric<T>(
  metrics: readonly Metric[],
  histograms: readonly Histogram[],
  describe: (histogram: Histogram, metric: Metric) => T,
): Record<string, T> {
  return Object.fromEntries(metrics.map((metric, slot) => [metric.name, describe(histograms[slot], metric)]));
}

export function runsReaching({ slot }: StepLayout, { slots }: Tallies): number {
  return countOf(slots[slot]);
}

export function runsEnding(wanted: Ending, { steps }: Layout, { endings }: Tallies): number {
  return endings.reduce((sum, { key, count }) => {
    const ending = splitEventKey(steps.length, key);
    return countsAs(wanted, ending.step, ending.outcome) ? sum + count : sum;
  }, 0);
}

/** A figure's value in every run. Unless the figure is a metric, `tallies` must have details. */
export function histogramOfFigure({ from }: Figure, layout: Layout, tallies: Tallies): Histogram {
  if ("slot" in from) return padded(tallies.slots[from.slot], tallies.runs);
  const runs = "reached" in from ? runsReaching(from.reached, tallies) : runsEnding(from, layout, tallies);
  return padded([[1, runs]], tallies.runs);
}
