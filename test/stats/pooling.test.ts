import fc from "fast-check";
import { sampleStandardDeviation } from "simple-statistics";
import { expect, test } from "vitest";
import { compare, simulate } from "../../src/index.js";
import { histogramOf, momentsOf, mostOf, percentileOf } from "../../src/stats/histogram.js";
import { mergeHistograms, mirrored } from "../../src/stats/pooling.js";
import { Tally } from "../../src/stats/tally.js";
import { ANA, squad } from "../engine/builders.js";
import { on, otherExecutors } from "../study/builders.js";
import { holds } from "../support/arbitraries.js";
import { sized } from "../support/sizes.js";

const BARS = 70;
const pooled = (values) => mergeHistograms(histogramOf(values.map((value) => [value, 1])), [], BARS);
const value = fc.oneof(fc.integer({ min: -1e9, max: 1e9 }), fc.integer({ min: 5_000, max: 5_300 }), fc.nat(9));
const values = fc.array(value, { minLength: 2, maxLength: 400, size: "max" });

test("parts that were pooled apart merge, in any order, to the pooling of the whole", () => {
  holds(fc.array(values, { minLength: 1, maxLength: 5 }), (parts) => {
    const merged = (list) => list.map(pooled).reduce((a, b) => mergeHistograms(a, b, BARS));
    expect(merged(parts)).toEqual(pooled(parts.flat()));
    expect(merged(parts.toReversed())).toEqual(pooled(parts.flat()));
    expect(merged(parts).length).toBeLessThanOrEqual(BARS);
  });
});

test("pooling keeps the mean, the spread and both ends, and a percentile is a value from its own bar", () => {
  holds(values, (all) => {
    const histogram = pooled(all);
    const sorted = all.toSorted((a, b) => a - b);
    const { mean, sd } = momentsOf(histogram);
    expect(mean).toBe(all.reduce((a, b) => a + b) / all.length);
    expect(Math.abs(sd - sampleStandardDeviation(all))).toBeLessThanOrEqual(1e-12 * sd);
    expect([histogram[0][0], mostOf(histogram.at(-1))]).toEqual([sorted[0], sorted.at(-1)]);
    const median = sorted[Math.ceil(all.length / 2) - 1];
    expect(percentileOf(histogram, 50)).toBe(mostOf(histogram.find((bar) => mostOf(bar) >= median)));
  });
});

test("a tally pools as it fills, and a mirrored histogram is that of the negatives", () => {
  holds(values, (signed) => {
    const all = signed.map((each) => Math.abs(each) + 1);
    const tally = new Tally(1, BARS);
    for (const each of all) tally.add(0, each);
    expect(tally.histograms()).toEqual([pooled(all)]);
    expect(mirrored(pooled(all))).toEqual(pooled(all.map((each) => -each)));
  });
});

const wide = (gain) =>
  squad([ANA], [{ group: "Loot", gain: { cash: gain }, steps: [{ rest: "Camp" }] }], { supplies: { cash: 0 } });

test("a supply with a billion values keeps a bounded histogram, and the same one however the runs are cut", {
  tags: "sampled",
}, async () => {
  const runs = sized(30_000);
  const scenarios = [wide("1d1000 * 1000000 - 1d1000000"), wide("1d1000000 * 1000")];
  const results = (executor) =>
    Promise.all([simulate(scenarios[0], on({ runs, ...executor })), compare(scenarios, on({ runs, ...executor }))]);
  const [run, comparison] = await results();
  expect(run.distributions.cash_left.length).toBeLessThanOrEqual(2_048);
  // The dice are uniform over 0 to 10⁹ − 1.
  expect(run.metrics.cash_left.low).toBeLessThan(5e8);
  expect(run.metrics.cash_left.high).toBeGreaterThan(5e8);
  expect(run.metrics.cash_left.p90 / 9e8).toBeCloseTo(1, 1);
  const [base, other] = [comparison.base, comparison.comparisons[0]].map(({ metrics }) => metrics.cash_left);
  expect(run.metrics.cash_left).toMatchObject(base);
  expect(comparison.differences.cash_left.mean).toBeCloseTo(other.mean - base.mean, 5);
  for (const executor of otherExecutors()) expect(await results({ executor })).toEqual([run, comparison]);
});
