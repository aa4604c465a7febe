import fc from "fast-check";
import { mean, quantileSorted, sampleStandardDeviation, sum } from "simple-statistics";
import { expect, test } from "vitest";
import { countOf, histogramOf, momentsOf, padded, percentileOf, sumOf } from "../../src/stats/histogram.js";
import { mergeHistograms } from "../../src/stats/pooling.js";
import { mergeSightings, Sightings } from "../../src/stats/sightings.js";
import { Tally } from "../../src/stats/tally.js";
import { holds } from "../support/arbitraries.js";

const counted = (values) => histogramOf(values.map((value) => [value, 1]));
const rising = (values) => values.toSorted((a, b) => a - b);
const samples = (minLength) => fc.array(fc.integer({ min: -20, max: 60 }), { minLength, maxLength: 150, size: "max" });

test("count, sum, mean and standard deviation agree with simple-statistics", () => {
  holds(samples(2), (values) => {
    const histogram = counted(values);
    expect(countOf(histogram, (value) => value > 3)).toBe(values.filter((value) => value > 3).length);
    expect(sumOf(histogram)).toBe(sum(values));
    expect(momentsOf(histogram)).toEqual({
      runs: values.length,
      mean: expect.closeTo(mean(values), 10),
      sd: expect.closeTo(sampleStandardDeviation(values), 10),
    });
  });
});

test("a small spread around a huge mean is not lost", () => {
  expect(momentsOf(counted([1e9 - 1, 1e9, 1e9 + 1]))).toEqual({ runs: 3, mean: 1e9, sd: 1 });
});

test("a single run has no spread", () => {
  expect(momentsOf([[7, 1]])).toEqual({ runs: 1, mean: 7, sd: 0 });
});

test("percentiles agree with simple-statistics wherever they do not fall between two runs", () => {
  // With 101 runs, every whole percentile falls on one run, under any of the usual definitions.
  const runs = fc.array(fc.integer({ min: -20, max: 60 }), { minLength: 101, maxLength: 101 });
  holds(runs, fc.integer({ min: 1, max: 99 }), (values, percent) => {
    expect(percentileOf(counted(values), percent)).toBeCloseTo(quantileSorted(rising(values), percent / 100), 9);
  });
});

test("a percentile that falls between two runs is the lower one", () => {
  const hundred = counted(Array.from({ length: 100 }, (_, i) => i + 1));
  expect([1, 7, 29, 50, 99].map((percent) => percentileOf(hundred, percent))).toEqual([1, 7, 29, 50, 99]);
});

test("an empty histogram has no percentiles", () => {
  expect(() => percentileOf([], 50)).toThrow(RangeError);
});

test("padding counts the missing runs as zeros", () => {
  expect(padded(counted([0, 2]), 4)).toEqual(counted([0, 0, 0, 2]));
  expect(padded(counted([2]), 1)).toEqual([[2, 1]]);
});

const partsInTwoOrders = (item) =>
  fc
    .array(fc.array(item), { maxLength: 8 })
    .chain((parts) => fc.tuple(fc.constant(parts), fc.shuffledSubarray(parts, { minLength: parts.length })));

test("histograms merged in any order equal the histogram of all the runs", () => {
  holds(partsInTwoOrders(fc.integer({ min: -5, max: 5 })), ([parts, shuffled]) => {
    expect(shuffled.map(counted).reduce((a, b) => mergeHistograms(a, b), [])).toEqual(counted(parts.flat()));
  });
});

test("sightings merged in any order keep each count and lowest run", () => {
  const listed = (pairs) => {
    const sightings = new Sightings();
    for (const [key, run] of pairs) sightings.add(key, run);
    return sightings.list();
  };
  holds(partsInTwoOrders(fc.tuple(fc.nat(12), fc.integer({ min: 1 }))), ([parts, shuffled]) => {
    const all = parts.flat();
    const expected = rising([...new Set(all.map(([key]) => key))]).map((key) => {
      const runs = all.filter(([other]) => other === key).map(([, run]) => run);
      return { key, count: runs.length, firstRun: Math.min(...runs) };
    });
    expect(shuffled.map(listed).reduce((a, b) => mergeSightings(a, b), [])).toEqual(expected);
  });
});

test.each([3, 130])("a tally of %i columns equals a naive count, for huge and negative values too", (columns) => {
  const value = fc.oneof(
    fc.nat(70),
    fc.nat(20_000),
    fc.constantFrom(-1, 63, 64, 4095, 4096, 16_383, 16_384, 2 ** 31, 2 ** 32, 2 ** 32 + 1),
    fc.maxSafeInteger(),
  );
  const used = [0, 1, columns - 1];
  holds(fc.array(fc.tuple(fc.constantFrom(...used), value), { maxLength: 40, size: "max" }), (entries) => {
    const tally = new Tally(columns);
    for (const [column, each] of [...entries, ...entries]) tally.add(column, each);
    const histograms = tally.histograms();
    for (const column of used) {
      const values = entries.filter(([own]) => own === column).map(([, each]) => each);
      const naive = rising([...new Set(values)]).map((v) => [v, 2 * values.filter((other) => other === v).length]);
      expect(histograms[column]).toEqual(naive);
    }
  });
});
