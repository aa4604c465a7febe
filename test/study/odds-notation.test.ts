import fc from "fast-check";
import { expect, test } from "vitest";
import { odds } from "../../src/study/odds/odds.js";
import { SYSTEMS } from "../../src/systems/registry.js";
import { inProcess, sandbox } from "../support/cli.js";

const TESTS = {
  "=": (a, b) => a === b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">=": (a, b) => a >= b,
  ">": (a, b) => a > b,
};
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const upTo = (sides) => Array.from({ length: sides }, (_, i) => i + 1);

/** Every way in which one die can fall, as the dice that it leaves on the table. Leaves out those under `least`. */
function waysOfDie(faces, { reroll, explode }, least) {
  const meets = (face) => reroll !== undefined && TESTS[reroll.sign](face, reroll.value);
  const again = reroll?.kind === "rr" ? faces.filter((face) => !meets(face)) : faces;
  const firsts = faces.flatMap((face) =>
    meets(face) ? again.map((next) => [next, 1 / faces.length / again.length]) : [[face, 1 / faces.length]],
  );
  const goOn = (row, chance) => {
    if (chance < least) return [];
    if (!explode || row.at(-1) !== Math.max(...faces) || row.length > 100)
      return [[explode === "!!" ? [sum(row)] : row, chance]];
    return [...new Set(faces)].flatMap((face) =>
      goOn([...row, face], (chance * faces.filter((each) => each === face).length) / faces.length),
    );
  };
  return [...new Set(faces)].flatMap((face) => {
    const chance = sum(firsts.filter(([first]) => first === face).map(([, each]) => each));
    return chance === 0 ? [] : goOn([face], chance);
  });
}

function scoreOf(dice, { keep, successes }) {
  const sorted = dice.toSorted((a, b) => (keep?.kind[1] === "h" ? b - a : a - b));
  const cut = Math.max(0, keep?.value ?? 0);
  const kept = keep?.kind[0] === "k" ? sorted.slice(0, cut) : sorted.slice(cut);
  return successes ? kept.filter((face) => TESTS[successes.sign](face, successes.value)).length : sum(kept);
}

function bruteForce(roll, least = 0, chances = new Map(), weight = 1) {
  const ways = waysOfDie(roll.faces, roll, least);
  const throwFrom = (left, dice, chance) => {
    if (left <= 0) {
      const value = scoreOf(dice, roll);
      chances.set(value, (chances.get(value) ?? 0) + chance);
    } else
      for (const [more, each] of ways)
        if (chance * each >= least) throwFrom(left - 1, [...dice, ...more], chance * each);
  };
  throwFrom(roll.count, [], weight);
  return chances;
}

function written({ count, faces, reroll, explode, keep, successes }) {
  const modifier = (part) => (part ? `${part.kind}${part.sign ?? ""}(${part.value})` : "");
  return `(${count})d{${faces}}${modifier(reroll)}${explode ?? ""}${modifier(keep)}${modifier(successes)}`;
}

/** The same values, each with the same chance to nine digits however small it is. */
function expectSame(text, expected) {
  const { distribution } = odds(text);
  expect(distribution.map(({ value }) => value)).toEqual([...expected.keys()].sort((a, b) => a - b));
  for (const { value, chance } of distribution)
    expect(chance / expected.get(value), `${text}: ${value}`).toBeCloseTo(1, 9);
}

function rolls(count, faces, explode) {
  const maybe = (part) => fc.option(part, { nil: undefined, freq: 3 });
  const [sign, value] = [fc.constantFrom(...Object.keys(TESTS)), fc.integer({ min: -1, max: 5 })];
  const kind = fc.constantFrom;
  return fc
    .record({
      count,
      faces,
      explode,
      reroll: maybe(fc.record({ kind: kind("ro", "rr"), sign, value })),
      keep: maybe(fc.record({ kind: kind("kh", "kl", "dh", "dl"), value })),
      successes: maybe(fc.record({ kind: kind("cs"), sign, value })),
    })
    .filter(
      ({ faces, reroll }) => reroll?.kind !== "rr" || !faces.every((face) => TESTS[reroll.sign](face, reroll.value)),
    );
}

const FACES = fc.oneof(
  fc.integer({ min: 1, max: 5 }).map(upTo),
  fc.array(fc.integer({ min: -2, max: 4 }), { minLength: 1, maxLength: 4 }),
);
const EXPLODE = fc.constantFrom("!", "!!");

test("any small pool agrees with brute force", () => {
  const pools = rolls(fc.integer({ min: -1, max: 5 }), FACES, fc.constant(undefined));
  fc.assert(
    fc.property(pools, (roll) => expectSame(written(roll), bruteForce(roll))),
    { seed: 1, numRuns: 400 },
  );
});

test("exploding dice agree with brute force out to the cap", { tags: "long" }, () => {
  const faces = fc.constantFrom([1], [1, 2], [-1, 0], [1, 3, 3]);
  const pools = rolls(fc.constantFrom(1, 2), faces, EXPLODE);
  fc.assert(
    fc.property(pools, (roll) => expectSame(written(roll), bruteForce(roll))),
    { seed: 1, numRuns: 50 },
  );
});

test("larger exploding pools agree with brute force, to within the throws that it leaves out", { tags: "long" }, () => {
  const pools = rolls(fc.constantFrom(3, 4), fc.constantFrom(upTo(4), [-1, 0, 0, 2]), EXPLODE);
  const agrees = (roll) => {
    const expected = bruteForce(roll, 1e-7);
    const leftOut = 1 - sum([...expected.values()]);
    expect(leftOut).toBeLessThan(0.002);
    const found = new Map(odds(written(roll)).distribution.map(({ value, chance }) => [value, chance]));
    for (const [value, chance] of expected) expect(found.get(value)).toBeGreaterThan(chance - 1e-10);
  };
  fc.assert(fc.property(pools, agrees), { seed: 1, numRuns: 40 });
});

test("each rolled part of a roll is worked out once for all its dice", () => {
  const expected = new Map();
  for (const count of [0, 1, 2, 3])
    for (const sides of [0, 2, 4])
      for (const low of [1, 2])
        for (const kept of [1, 2])
          for (const high of [1, 2, 3]) {
            const modifiers = {
              reroll: { kind: "ro", sign: "<=", value: low },
              keep: { kind: "kl", value: kept },
              successes: { sign: ">=", value: high },
            };
            bruteForce({ count: sides && count, faces: upTo(sides), ...modifiers }, 0, expected, 1 / 144);
          }
  expectSame("(d4 - 1)d(2 * d3 - 2)ro<=(d2)kl(d2)cs>=(d3)", expected);
});

test.each([
  ["4d6kh3", 15869 / 1296],
  ["4D6DL", 15869 / 1296],
  ["2d20kh", 13.825],
  ["2d20kl", 7.175],
  ["2d6ro<=2", 25 / 3],
  ["d6rr1", 4],
  ["10d6!", 42],
  ["30d6!cs>=5", 12],
  ["d1!", 101],
  ["(1d4)d6", 8.75],
  ["d%", 50.5],
  ["4dF + 1", 1],
  ["max(1, d6 - 2)", 2],
  ["min(d6, d6, 9)", 91 / 36],
  ["2d6 if d4 == 1 else -d4", -0.125],
  ["6 / 0 if d6 > 6 else 1", 1],
  ["200d2kh200cs2", 100],
  ["1000d1000kh", 1000 - sum(upTo(999).map((face) => (face / 1000) ** 1000))],
])("%s has the mean %d", (text, mean) => {
  expect(odds(text).mean).toBeCloseTo(mean, 9);
});

test("40d10kh5 is 50 as often as five or more dice show 10", () => {
  const fewer = sum([1, 40, 780, 9880, 91390].map((ways, tens) => ways * 0.1 ** tens * 0.9 ** (40 - tens)));
  expect(odds("40d10kh5").distribution.at(-1).chance).toBeCloseTo(1 - fewer, 12);
});

test.each([
  ["d20+3 >= 12", 0.6],
  ["d6!=3", 5 / 6],
  ["d6 > 4 and d6 > 3", 1 / 6],
  ["not (d6 > 4 or d6 > 3)", 1 / 3],
  ["d6 > 6 and 1 / 0 > 1", 0],
  ["d6 > 3 if d2 == 1 else true", 0.75],
  ["3d6kh > 2d6kh", 3667 / 7776],
])("%s has the chance %d", (text, chance) => {
  expect(odds(text).chance).toBeCloseTo(chance, 12);
});

test.each([
  ["count(foes)", '"count(foes)" has no value outside a run'],
  ["1 if true else target.hp", '"target.hp" has no value outside a run'],
  ["floor(d6 / 2)", 'unknown function "floor"'],
  ["d(d2)rr1", "would never end"],
  ["(d2 * 600)d6", "limit of 1,000 dice"],
  ["d(d2 * 600000)", "limit of 1,000,000 sides"],
  ["2d{1,1000000000}", "past the limit"],
  ["100d6!", "limit of 100,000,000 steps"],
])("%s is refused", (text, message) => {
  expect(() => odds(text)).toThrow(message);
});

test.each([
  ["4d6kh3", "the total of 4 dice of 6 sides, keeping the highest 3"],
  ["2d20kl + 1", "(2 dice of 20 sides, keeping the lowest) plus 1"],
  ["3d6ro<2dh", "the total of 3 dice of 6 sides, rerolling less than 2 once, dropping the highest"],
  ["6dFcs>=0", "6 dice with the faces -1, 0 and +1, counting the dice that show 0 or more"],
  ["1 + d6 * 2", "1 plus (a die of 6 sides times 2)"],
  ["(1 + d6) / 2", "(1 plus a die of 6 sides) divided by 2, rounded down"],
  ["max(1, -d4)", "the higher of 1 and (minus a die of 4 sides)"],
])("%s is read as %s", (text, words) => {
  expect(odds(text).reading).toBe(words);
});

test("what may have been meant another way gets a note", () => {
  const squad = SYSTEMS.find(({ id }) => id === "zombie-squad");
  expect(odds("5d10>7").notes).toEqual([expect.stringContaining("write 5d10cs>=7")]);
  expect(odds("d66").notes).toEqual([expect.stringContaining("10 * d6 + d6")]);
  expect(odds("d14 >= 8", squad).notes).toEqual([expect.stringContaining("are fair")]);
  for (const text of ["5d10 > 7", "2d6>=7", "2d20kh>=12", "d14", "d6 + 1"]) expect(odds(text, squad).notes).toEqual([]);
});

test.each([
  ["d20+3 >= 12", /^1d20 \+ 3 >= 12: true 60.00 % of the time\nRead as: a die of 20 sides plus 3 is at least 12.\n$/],
  ["6d6 < 36", /true over 99.99 % of the time \(false about 1 in 46,656\)/],
  ["5d6! > 3000", /true under 0.01 % of the time\n/],
  ["d6 > 6", /never true/],
  ["-max(d6, 2)", /^-max\(1d6, 2\): mean -3.6667/],
  ["d6!", / 34 .*\n +35 to 606 +under 0.01 % +under 0.01 %\n$/],
  ["500d6", / 1,750 +1.04 % /],
])("the command answers %s", async (text, answer) => {
  expect((await inProcess(sandbox(), "odds", text)).stdout).toMatch(answer);
});
