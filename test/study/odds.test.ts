import { mean, standardDeviation } from "simple-statistics";
import { expect, test } from "vitest";
import { odds } from "../../src/study/odds/odds.js";
import { SYSTEMS } from "../../src/systems/registry.js";

const [squad, zsf] = ["zombie-squad", "zsf"].map((name) => SYSTEMS.find(({ id }) => id === name));

/** The amount for every way in which the dice can fall. */
function bruteForce(dice, amount) {
  const throws = dice.reduce(
    (heads, sides) => heads.flatMap((head) => Array.from({ length: sides }, (_, face) => [...head, face + 1])),
    [[]],
  );
  return throws.map((faces) => amount(...faces));
}

test.each([
  ["7", undefined, [], () => 7],
  ["d6", squad, [6], (a) => a],
  ["3d6+2", undefined, [6, 6, 6], (a, b, c) => a + b + c + 2],
  ["d6 - d8", undefined, [6, 8], (a, b) => a - b],
  ["1d4-1d4", undefined, [4, 4], (a, b) => a - b],
  ["-2d6", squad, [6, 6], (a, b) => -a - b],
  ["d4 * d4 + d2", undefined, [4, 4, 2], (a, b, c) => a * b + c],
  ["(d6 - 4) / d3 + 2", undefined, [6, 3], (a, b) => Math.floor((a - 4) / b) + 2],
  ["d100 + 30", zsf, [100], (a) => a + 30],
  ["d14", undefined, [14], (a) => a],
  ["d14", zsf, [14], (a) => a],
  ["d14", squad, [12], (a) => (a % 2 === 0 ? a + 2 : a)],
  ["1d18", squad, [12], (a) => (a % 2 === 0 ? a + 6 : a)],
  ["2d14", squad, [14, 14], (a, b) => a + b],
])("%s agrees with brute force (case %#)", (written, system, dice, amount) => {
  const all = bruteForce(dice, amount);
  const share = (holds) => all.filter(holds).length / all.length;
  const result = odds(written, system);
  expect(result.distribution).toEqual(
    [...new Set(all)]
      .sort((a, b) => a - b)
      .map((value) => ({ value, chance: share((each) => each === value), atLeast: share((each) => each >= value) })),
  );
  expect(result.mean).toBeCloseTo(mean(all), 10);
  expect(result.sd).toBeCloseTo(standardDeviation(all), 10);
  expect(result.passes).toHaveLength(system === squad ? 5 : 0);
  for (const { needs, chance } of result.passes) expect(chance).toBe(share((each) => each >= needs));
});

test("more throws than a double can count still give the right moments and tails", () => {
  const result = odds("100d6");
  expect(result.mean).toBeCloseTo(350, 8);
  expect(result.sd).toBeCloseTo(Math.sqrt((100 * 35) / 12), 8);
  expect(result.distribution.at(-1).chance * 6 ** 100).toBeCloseTo(1, 8);
});

test.each([
  ["fuel + 1", /dice, numbers and arithmetic/],
  ["d6 / (d2 - 1)", /zero/],
  ["3-18", /range.*1d16\+2, or 3d6/],
  ["2d100000", /limit/],
])("%s is refused", (written, message) => {
  expect(() => odds(written)).toThrow(message);
});

test("a roll with too many values is refused", { tags: "long" }, () => {
  expect(() => odds("d30000*d300")).toThrow(/limit of 1,000,000 different values/);
});
