import { expect, test } from "vitest";
import { strictRate } from "../../src/stats/strict-intervals.js";

const CASES = [
  [10, 0.05],
  [1_000, 0.001],
  [20_000, 1e-7],
];

// At the ends the Chernoff bound is exact, so it is Clopper and Pearson's: (1 - p) ^ runs = alpha / 2.
test.each(CASES)("after %i runs that all agree, each side has half of %f", (runs, alpha) => {
  const edge = (alpha / 2) ** (1 / runs);
  expect(strictRate(0, runs, alpha).high).toBeCloseTo(1 - edge, 12);
  expect(strictRate(1, runs, alpha).low).toBeCloseTo(edge, 12);
});

// At a half the bound is (4 p (1 - p)) ^ (runs / 2) = alpha / 2, a quadratic in p.
test.each(CASES)("after %i runs split evenly, each side has half of %f", (runs, alpha) => {
  const half = Math.sqrt(1 - (alpha / 2) ** (2 / runs)) / 2;
  expect(strictRate(0.5, runs, alpha)).toEqual({
    low: expect.closeTo(0.5 - half, 10),
    high: expect.closeTo(0.5 + half, 10),
  });
});
