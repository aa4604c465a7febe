/** How often each whole number was seen, in rising order of value. Plain data: it crosses threads and machines. */
export type Histogram = readonly (readonly [value: number, count: number])[];

export interface Moments {
  runs: number;
  mean: number;
  /** The sample standard deviation. */
  sd: number;
}

/** Sorts pairs, adds up the counts of equal values and drops empty ones. */
export function histogramOf(pairs: Iterable<readonly [number, number]>): Histogram {
  const counts = new Map<number, number>();
  for (const [value, count] of pairs) if (count > 0) counts.set(value, (counts.get(value) ?? 0) + count);
  return [...counts].sort((a, b) => a[0] - b[0]);
}

export function mergeHistograms(a: Histogram = [], b: Histogram = []): Histogram {
  if (a.length === 0 || b.length === 0) return a.length === 0 ? b : a;
  const merged: Histogram[number][] = [];
  let next = 0;
  for (const pair of a) {
    while (next < b.length && b[next][0] < pair[0]) merged.push(b[next++]);
    merged.push(next < b.length && b[next][0] === pair[0] ? [pair[0], pair[1] + b[next++][1]] : pair);
  }
  return merged.concat(b.slice(next));
}

export function countOf(histogram: Histogram, test: (value: number) => boolean = () => true): number {
  return histogram.reduce((sum, [value, count]) => (test(value) ? sum + count : sum), 0);
}

export function sumOf(histogram: Histogram): number {
  return histogram.reduce((sum, [value, count]) => sum + value * count, 0);
}

/** Counts the runs that are missing from a histogram as zeros. */
export function padded(histogram: Histogram, runs: number): Histogram {
  return histogramOf([[0, runs - countOf(histogram)], ...histogram]);
}

export function momentsOf(histogram: Histogram): Moments {
  const runs = countOf(histogram);
  const mean = sumOf(histogram) / runs;
  const squares = histogram.reduce((sum, [value, count]) => sum + count * (value - mean) ** 2, 0);
  return { runs, mean, sd: runs > 1 ? Math.sqrt(squares / (runs - 1)) : 0 };
}

/** The least value that `percent` percent of the runs do not exceed: always a value that some run had. */
export function percentileOf(histogram: Histogram, percent: number): number {
  const needed = countOf(histogram) * percent;
  let seen = 0;
  for (const [value, count] of histogram) {
    seen += count;
    if (seen * 100 >= needed) return value;
  }
  throw new RangeError("An empty histogram has no percentiles");
}
