/** Intervals that miss with a chance of at most `alpha`, also when `alpha` is tiny and events are rare. */
import { countOf, type Histogram, momentsOf, mostOf } from "./histogram.js";
import { type Interval, marginOf, zFor } from "./intervals.js";
import { ln } from "./portable.js";

function divergence(seen: number, rate: number): number {
  const term = (a: number, b: number): number => (a === 0 ? 0 : a * ln(a / b));
  return term(seen, rate) + term(1 - seen, 1 - rate);
}

/** From the Chernoff bound. Wilson's interval is too narrow at the low end after one or two occurrences. */
export function strictRate(seen: number, runs: number, alpha: number): Interval {
  const edge = (far: number): number => {
    let [inside, outside] = [seen, far];
    for (let i = 0; i < 100; i++) {
      const middle = (inside + outside) / 2;
      if (runs * divergence(seen, middle) <= ln(2 / alpha)) inside = middle;
      else outside = middle;
    }
    return outside;
  };
  // One exception rules out a rate of 1, even where the bound is too near 1 for a double to show it.
  return { low: edge(0), high: seen === 1 ? 1 : Math.min(edge(1), 1 - Number.EPSILON) };
}

/** For a whole number from `least` up. */
export function strictMean(histogram: Histogram, alpha: number, least = 0): Interval {
  const moments = momentsOf(histogram);
  const { mean, runs } = moments;
  const spread = mostOf(histogram[histogram.length - 1]) - histogram[0][0];
  const margin = marginOf(moments, zFor(alpha / 2), Math.max(1, spread));
  // A count's mean is at least its chance of being above 0, so one occurrence rules out a mean of 0.
  const floor = least + strictRate(countOf(histogram, (value) => value > least) / runs, runs, alpha / 2).low;
  return { low: Math.max(floor, mean - margin), high: mean + margin };
}

/** The values that could be the percentile. `high` is infinite if the runs are too few to bound it. */
export function strictPercentile(histogram: Histogram, percent: number, alpha: number, least = 0): Interval {
  const runs = countOf(histogram);
  let low = strictRate(0, runs, alpha).high >= percent / 100 ? least : undefined;
  let seen = 0;
  for (const bar of histogram) {
    const [value, count] = bar;
    seen += count;
    const share = strictRate(seen / runs, runs, alpha);
    if (share.high >= percent / 100) low ??= value;
    if (share.low >= percent / 100) return { low: low ?? value, high: mostOf(bar) };
  }
  return { low: low ?? least, high: Number.POSITIVE_INFINITY };
}
