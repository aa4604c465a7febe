import { describe, expect, test } from "vitest";
import { histogramOf } from "../../src/stats/histogram.js";
import { estimateOf, halfWidth, rateOf, wilson, zFor } from "../../src/stats/intervals.js";
import { strictMean, strictPercentile, strictRate } from "../../src/stats/strict-intervals.js";
import { describeMany } from "../support/sizes.js";
import { chanceThat, misses } from "./binomial.js";

/** `count` of the runs have the value `rare`, and the rest `usual`. */
const twoValued = (runs, count, rare, usual = 0) =>
  histogramOf([
    [usual, runs - count],
    [rare, count],
  ]);

describe("95 % intervals", () => {
  // The worked examples of Newcombe (1998), "Two-sided confidence intervals for the single proportion".
  test.each([
    [81, 263, 0.2553, 0.3662],
    [15, 148, 0.0624, 0.1605],
    [0, 20, 0, 0.1611],
    [1, 29, 0.0061, 0.1718],
  ])("Wilson's for %i of %i is the published one", (count, runs, low, high) => {
    expect(rateOf(count, runs)).toMatchObject({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });
  });

  test("Wilson's ends at exactly 0 or 1 if every run was alike", () => {
    expect([wilson(0, 777).low, wilson(1, 777).high]).toEqual([0, 1]);
  });

  test.each([
    [0.05, 1.96],
    [0.001, 3.2905],
    [1e-6, 4.8916],
    [1e-9, 6.1094],
  ])("z for a two-sided chance of %d is %d", (alpha, z) => {
    expect(zFor(alpha)).toBeCloseTo(z, 2);
  });

  test("with many runs a mean's is the textbook one", () => {
    const estimate = estimateOf(twoValued(100_000, 30_000, 8, 3), "mean");
    expect(halfWidth(estimate) / ((1.96 * estimate.sd) / Math.sqrt(100_000))).toBeCloseTo(1, 2);
  });

  test.each(["rate", "mean", "difference"])("a %s that has not varied still has a width", (scale) => {
    expect(estimateOf([[0, 1_000_000]], scale).high).toBeGreaterThan(0);
  });

  test("only a difference's reaches below 0", () => {
    expect(estimateOf([[0, 10]], "mean").low).toBe(0);
    expect(estimateOf([[0, 10]], "difference").low).toBeLessThan(0);
  });

  test.each([4, 6, 10, 20, 50])("a mean that rests on about %i wipes of six members is covered", (wipes) => {
    const rate = wipes / 2_000;
    const missed = chanceThat(2_000, rate, (count) => misses(estimateOf(twoValued(2_000, count, 6), "mean"), 6 * rate));
    expect(missed).toBeLessThan(0.05);
  });
});

describeMany(1, [0.05, 1e-3, 1e-7])(
  "strict intervals miss with a chance of at most %d, by the exact binomial",
  (alpha) => {
    const cases = [20, 300, 20_000].flatMap((runs) =>
      [1e-6, 1e-4, 0.003, 0.05, 0.3, 0.5, 0.97].map((rate) => [runs, rate]),
    );
    const worst = (list, missed) =>
      Math.max(...list.map(([runs, rate]) => chanceThat(runs, rate, (count) => missed(runs, rate, count))));

    test("for a rate", () => {
      const missed = (runs, rate, count) => misses(strictRate(count / runs, runs, alpha), rate);
      expect(worst(cases, missed)).toBeLessThanOrEqual(alpha);
    });

    test("for a mean, unless no run is likely to show its rare value", () => {
      const missed = (runs, rate, count) => misses(strictMean(twoValued(runs, count, 6), alpha), 6 * rate);
      const shown = cases.filter(([runs, rate]) => Math.max(rate, 1 - rate) ** runs < alpha / 10);
      expect(worst(shown, missed)).toBeLessThanOrEqual(alpha);
    });

    test.each([5, 50, 95])("for percentile %i", (percent) => {
      const missed = (runs, rate, count) =>
        misses(strictPercentile(twoValued(runs, count, 9, 2), percent, alpha), 100 - 100 * rate >= percent ? 2 : 9);
      expect(worst(cases, missed)).toBeLessThanOrEqual(alpha);
    });
  },
);

describe("strict intervals", () => {
  test("a rate's is at most a third wider than Wilson's", () => {
    expect(halfWidth(strictRate(0.3, 20_000, 1e-5)) / halfWidth(wilson(0.3, 20_000, zFor(1e-5)))).toBeLessThan(4 / 3);
  });

  test("one exception rules out never and always, however strict the interval", () => {
    expect(strictRate(1e-9, 1e9, 1e-15).low).toBeGreaterThan(0);
    expect(strictRate(1 - 1e-9, 1e9, 1e-15).high).toBeLessThan(1);
    expect(strictMean(twoValued(1e9, 1, 3), 1e-15).low).toBeGreaterThan(0);
    expect([strictRate(0, 1e9, 1e-15).low, strictRate(1, 1e9, 1e-15).high]).toEqual([0, 1]);
  });

  test("a percentile is pinned by many runs, and unbounded by few", () => {
    expect(strictPercentile(twoValued(10_000, 2_000, 9, 2), 95, 1e-6)).toEqual({ low: 9, high: 9 });
    expect(strictPercentile(twoValued(10, 2, 9, 2), 95, 1e-6).high).toBe(Number.POSITIVE_INFINITY);
  });
});
