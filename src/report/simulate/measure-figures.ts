/** The numbers behind what a report says of measures, and of a count that it is about. */
import { sumSimple } from "simple-statistics";
import type { Metric } from "../../engine/record/metric.js";
import { type Estimate, rateOf } from "../../stats/intervals.js";
import type { Simulation } from "../../study/simulate/simulate.js";

const MOST_THRESHOLDS = 25;

export interface Threshold {
  value: number;
  atLeast: Estimate;
}

/**
 * The chance that the result's metric is at least each number above its lowest. Where those are many, it is round
 * numbers; one that would split a pooled bar gives way to the start of the next.
 */
export function thresholdsOf({ metric, metrics, distributions, runs }: Simulation): Threshold[] {
  const bars = distributions[metric];
  const { min, p5, p99, max } = metrics[metric];
  // Long thin tails would take up all the rows.
  const first = max - min <= MOST_THRESHOLDS ? min : Math.max(min, p5 - 1);
  const last = Math.min(max, Math.max(p99, first + MOST_THRESHOLDS));
  const step = roundStep((last - first) / MOST_THRESHOLDS);
  const values = new Set<number>();
  for (let value = (Math.floor(first / step) + 1) * step; value <= last; value += step) {
    const split = bars.findIndex(([from, , upTo = from]) => from < value && value <= upTo);
    if (split + 1 < bars.length) values.add(split < 0 ? value : bars[split + 1][0]);
  }
  return [...values].map((value) => ({
    value,
    atLeast: rateOf(sumSimple(bars.map(([from, count]) => (from >= value ? count : 0))), runs),
  }));
}

/** The first of 1, 2, 5, 10, 20, … that is no less than `least`. */
function roundStep(least: number): number {
  for (let power = 1; ; power *= 10) {
    const digit = [1, 2, 5].find((each) => each * power >= least);
    if (digit !== undefined) return digit * power;
  }
}

export interface ChainPoint {
  label: string;
  /** By measure. Missing where it never had a value. */
  levels: ({ mean: number; p10: number; p90: number } | undefined)[];
}

/** The arrival at each scene that some run reaches, and then the end. A group is passed over for its first scene. */
export function chainPointsOf({ steps, metrics }: Simulation, measures: readonly Metric[]): ChainPoint[] {
  const scenes = steps.filter(({ reached, kind }) => reached > 0 && kind !== "group");
  return [
    ...scenes.map(({ label, arriving }) => ({
      label,
      levels: measures.map(({ name }) => {
        const found = arriving.find(({ gauge }) => gauge === name);
        return found && { ...found, mean: found.mean as number };
      }),
    })),
    { label: "At the end, in all runs", levels: measures.map(({ name }) => metrics[name]) },
  ];
}
