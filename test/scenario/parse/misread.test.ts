/** Input that could be read as something that nobody meant. */
import { expect, test } from "vitest";
import { odds } from "../../../src/study/odds/odds.js";
import { metricsOf } from "../../support/here.js";
import { BARE, CHAIN, errorsOf, fileOf, inputsOf, lines, load, PARTY, SYSTEM } from "../builders.js";

const withStep = (step) => `${SYSTEM}${PARTY}params: { a: 4 }\nsupplies: { fuel: 1 }\nchain:\n  - ${step}\n`;
const withFoes = (amount) => withStep(`{ fight: Yard, foes: { weak: "${amount}" } }`);
const FOES = "chain.Yard.foes.weak";

test.each([
  "8-12",
  "8 - 12",
  "8–12",
  "8—12",
  "８－１２",
  "8..12",
  "8 to 12",
  "8~12",
  "(8-12)*2",
  "8-12 * $a",
  "$a + 8-12",
])("%s is refused as a range, in a file, in set and in a param", (range) => {
  const refusal = [expect.stringMatching(/is written as a range\. For a roll from 8 to 12, write 1d5\+7\.$/)];
  expect(errorsOf(withFoes(range))).toEqual(refusal);
  expect(errorsOf(withFoes(1), { set: { [FOES]: range } })).toEqual(refusal);
  if (range.includes("$")) return;
  expect(errorsOf(withFoes("$a"), { set: { a: range } })).toEqual(refusal);
  expect(errorsOf(withFoes("$a + 1"), { set: { a: range } })).toEqual(refusal);
});

test.each([
  ["{ task: T, ability: survival, difficulty: easy, harm: 3-18 }", "write 1d16+2, or 3d6 "],
  ["{ rest: R, times: 1-3 }", "write 1d3."],
  ["{ rest: R, gain: { fuel: 0-3 } }", "write 1d4-1."],
  ["{ rest: R, spend: { fuel: 2-2 } }", "Write 2."],
  ["{ fight: F, foes: { weak: 1 }, modifier: 1-3 }", "One whole number belongs here."],
  ["{ fight: F, foes: { weak: 1 }, winWhen: round == 2-4 }", "round >= 2 and round <= 4"],
  ["{ rest: R, gain: { fuel: -3 } }", '"-3" is negative'],
  ["{ rest: R, gain: { fuel: −1d6 } }", "is negative"],
  ["{ rest: R, times: 2 - 2 * 3 }", "is negative"],
])("%s is refused", (step, message) => {
  expect(errorsOf(withStep(step))).toEqual([expect.stringContaining(message)]);
});

test("the dice on offer roll just the range", () => {
  for (let low = 0; low < 7; low++) {
    for (let high = low + 1; high < 25; high++) {
      const [error] = errorsOf(withFoes(`${low}-${high}`));
      for (const dice of error.split("write ")[1].match(/\d+d[\d+-]+/g)) {
        const values = odds(dice).distribution.map(({ value }) => value);
        expect([values[0], values.at(-1), values.length]).toEqual([low, high, high - low + 1]);
      }
    }
  }
});

test.each([
  ["12-8", "4"],
  ["10 - 2", "8"],
  ["4 - 4", "0"],
  ["1d4-3", "1d4 - 3"],
  ["1d4 - 1 - 2", "1d4 - 1 - 2"],
  ["1d6+2-4", "1d6 + 2 - 4"],
  ["$a*2-3", "5"],
  ["2-3*$a", "-10"],
  ["$a - 12", "-8"],
  ["-1d4 + 6", "0 - 1d4 + 6"],
])("%s is arithmetic", (amount, value) => {
  expect(inputsOf(withFoes(amount))[FOES]).toBe(value);
});

test.each(["$a", "$a + 1", "1d4 - 9"])("%s below 0 counts as 0", (amount) => {
  const file = fileOf(withStep(`{ group: G, gain: { fuel: ${amount} } }\nloseWhen: fuel != 1`));
  expect(metricsOf(file, 20, { set: { a: -3 } }).win_rate.mean).toBe(1);
});

test.each([
  [{ a: 1, $a: 2 }],
  [{ A: 1, "params.a": 2 }],
  [{ "rules.hitOn": 3, "Rules.hit_on": 4 }],
  [{ "party.Ana.hp": 3, "party.1.hp": 4 }],
  [{ "party.Ana.name": "Bo", "party.Bo.name": "Cy" }],
  [{ [FOES]: 3, 'chain."Yard".foes.Weak': 4 }],
  [{ "expect.win_rate": "1%..", "expect.Win Rate": "2%.." }],
])("%j sets one value twice", (set) => {
  const [first, second] = Object.entries(set).map(([path, value]) => `\`set\` ${path}=${value}`);
  expect(errorsOf(withFoes("$a"), { set })).toEqual([
    `${second}: this value is set twice: ${first} sets it too. Keep one.`,
  ]);
});

test("a map may be set before a value inside it, but not after", () => {
  const [map, value] = [{ rules: { maxRounds: 9 } }, { "rules.hitOn": 3 }];
  expect(inputsOf(BARE, { set: { ...map, ...value } })).toMatchObject({ "rules.maxRounds": "9", "rules.hitOn": "3" });
  expect(errorsOf(BARE, { set: { ...value, ...map } })).toEqual([
    expect.stringContaining("replaces what `set` rules.hitOn=3"),
  ]);
});

test("set may change what the variant sets", () => {
  const text = `${BARE}variants: { v: { rules.hitOn: 3 } }`;
  expect(inputsOf(text, { variant: "v", set: { "rules.hitOn": 5 } })["rules.hitOn"]).toBe("5");
});

test.each([
  ["Guard #2", '"Guard #2"'],
  ["Guard #B # the second", '"Guard #B"'],
  ["Guard # 2", '"Guard # 2"'],
  ["Guard #2 (north)", '"Guard #2 (north)"'],
  ['"Guard #2"', undefined],
  ["Guard#2", undefined],
  ["Guard # 2 of them", undefined],
  ["Guard #the tall one", undefined],
  ["Guard\n    hp: 5 #2", undefined],
])("name: %j is warned of only if a comment cuts it short", (name, whole) => {
  const { warnings } = load(`${SYSTEM}${CHAIN}party:\n  - name: ${name}\n`);
  expect(warnings).toMatchObject(whole ? [{ place: { line: 4 }, message: expect.stringContaining(whole) }] : []);
});

test.each([
  [`${SYSTEM}party: [{ name: Guard #2, hp: 3 }]\n${CHAIN}`, "2:23"],
  [`${SYSTEM}${CHAIN}party:\n  - { name: Guard #2 }\n`, "4:19"],
  [`${BARE}foes:\n  brute: { base: weak }\n  brute #2: { base: weak }\n`, "6:9"],
])("a # that breaks the syntax is named as the cause (case %#)", (text, where) => {
  expect(errorsOf(text)).toEqual([expect.stringContaining(`a.yaml:${where}: a # after a space begins a comment`)]);
});

test("the built-in foes do not count towards the limit of 1,000", () => {
  const foes = (from, count) => `foes:\n${lines(count, (i) => `  f${from + i}: { base: weak }`)}`;
  expect(inputsOf(BARE + foes(1, 1_000), { set: { "foes.weak.hp": 3 } })["foes.f1000.hp"]).toBeDefined();
  expect(errorsOf({ "a.yaml": `${BARE}include: b.yaml\n${foes(1, 1_000)}`, "b.yaml": foes(0, 1) })).toEqual([
    expect.stringContaining("limit of 1,000 keys"),
  ]);
});
