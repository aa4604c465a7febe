import { type Histogram, type Moments, meanOf, momentsOf, padded } from "./histogram.js";
import { hypot, normalTail } from "./portable.js";

export interface Interval {
  low: number;
  high: number;
}

/** A mean with its interval, 95 % unless said otherwise. */
export interface Estimate extends Interval, Moments {}

/** A `rate` is the mean of a 0 or 1, and a `mean` that of any other count. A `difference` may be negative. */
export type Scale = "rate" | "mean" | "difference";

/** How many standard errors a normal variable passes, in either direction, with chance `alpha`. */
export function zFor(alpha: number): number {
  return normalTail(alpha / 2);
}

export const Z95 = zFor(0.05);

export function wilson(rate: number, runs: number, z = Z95): Interval {
  const pull = (z * z) / runs;
  const centre = (rate + pull / 2) / (1 + pull);
  const half = (z * Math.sqrt((rate * (1 - rate) + pull / 4) / runs)) / (1 + pull);
  return { low: rate === 0 ? 0 : centre - half, high: rate === 1 ? 1 : centre + half };
}

/**
 * The half-width of the normal interval, widened for what the runs may have missed: an event of size `jump` that has
 * not happened yet can still have a chance of z² / runs. That term keeps the width above 0 and soon vanishes.
 */
export function marginOf({ sd, runs }: Moments, z = Z95, jump = 1): number {
  return z * hypot(sd / Math.sqrt(runs), (z * jump) / runs);
}

export function intervalOf(moments: Moments, scale: Scale, z = Z95, jump = 1): Interval {
  const { mean, runs } = moments;
  if (scale === "rate") return wilson(mean, runs, z);
  const margin = marginOf(moments, z, jump);
  return { low: scale === "mean" ? Math.max(0, mean - margin) : mean - margin, high: mean + margin };
}

/**
 * The size of the departures from the mean that make up most of the variance. Where rare events do, such as a wipe's
 * six deaths, it is their size, and the normal interval alone would miss far too often.
 */
export function jumpOf(histogram: Histogram, mean: number): number {
  let squares = 0;
  let cubes = 0;
  for (const bar of histogram) {
    const distance = Math.abs(meanOf(bar) - mean);
    squares += bar[1] * distance * distance;
    cubes += bar[1] * distance * distance * distance;
  }
  return squares === 0 ? 1 : Math.max(1, cubes / squares);
}

export function estimateOf(histogram: Histogram, scale: Scale, z = Z95): Estimate {
  const moments = momentsOf(histogram);
  const { mean, sd, runs } = moments;
  return { mean, ...intervalOf(moments, scale, z, jumpOf(histogram, mean)), sd, runs };
}

export function rateOf(count: number, runs: number): Estimate {
  return estimateOf(padded([[1, count]], runs), "rate");
}

export function halfWidth({ low, high }: Interval): number {
  return (high - low) / 2;
}
