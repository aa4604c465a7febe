import fc from "fast-check";
import { expect, test } from "vitest";
import { ln, normalTail } from "../../src/stats/portable.js";

test("ln agrees with the engine's own to the last digit or two", () => {
  const agrees = (x) => Math.abs(ln(x) - Math.log(x)) <= 1e-15 * Math.abs(Math.log(x));
  const sizes = fc.oneof(
    fc.double({ min: 1e-300, max: 1e300, noNaN: true }),
    fc.double({ min: 0.5, max: 2, noNaN: true }),
  );
  fc.assert(fc.property(sizes, agrees), { seed: 1, numRuns: 2_000 });
  expect([ln(0), ln(1), ln(Number.POSITIVE_INFINITY)]).toEqual([Number.NEGATIVE_INFINITY, 0, Number.POSITIVE_INFINITY]);
});

// From Python's statistics.NormalDist().inv_cdf.
test.each([
  [0.5, 0.0],
  [0.3, 0.524400513],
  [0.025, 1.959963985],
  [0.02, 2.053748911],
  [0.005, 2.575829304],
  [1e-6, 4.753424309],
  [1e-15, 7.941345326],
])("a normal variable exceeds with a chance of %d the value %d", (chance, z) => {
  expect(normalTail(chance)).toBeCloseTo(z, 7);
});
