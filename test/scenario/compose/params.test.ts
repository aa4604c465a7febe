import { expect, test } from "vitest";
import { loadScenario } from "../../../src/index.js";
import { BARE, CHAIN, errorsOf, fileOf, inputsOf, load, PARTY, SYSTEM } from "../builders.js";

test("a param stands for a number, a die, a name, a list, a map or a step", () => {
  const inputs = inputsOf(`${SYSTEM}
params: { n: 3, die: d10, who: Ana, kit: [{ name: Axe, weapon: $die }], horde: { weak: $n }, camp: { rest: Camp } }
party: [{ name: $who, count: $N, survival: $die, stuff: $kit }]
chain: [{ fight: Yard, foes: $horde }, $camp]`);
  expect(inputs).toMatchObject({
    "party.Ana.count": "3",
    "party.Ana.survival": "d10",
    "party.Ana.stuff.Axe.weapon": "d10",
    "chain.Yard.foes.weak": "3",
    chain: "[Yard, Camp]",
  });
});

test("inside an expression a param is as if in brackets", () => {
  const inputs = inputsOf(`${SYSTEM}${PARTY}params: { a: 1 + 2, b: 1d4 + $a, long night: yes }
chain:
  - rest: Camp
    days: 2 * $a
    times: 2 * $b
    when: not $"long night"`);
  expect(inputs).toMatchObject({
    "chain.Camp.days": "6",
    "chain.Camp.times": "2 * (1d4 + 3)",
    "chain.Camp.when": "not true",
  });
});

test("params may stand in a list written with commas", () => {
  const inputs = inputsOf(`${BARE}params: { first: strong }\ntactics:\n  priority: $first, weak`);
  expect(inputs["tactics.priority"]).toBe("[strong, weak]");
});

test("a param that nothing uses, not even a variant, is a warning", () => {
  const { warnings } = load(`${BARE}params: { spare: 1, n: 5, m: 1 }\nruns: 2 * $n\nvariants: { v: { runs: $m } }`);
  expect(warnings.map(({ message }) => message)).toEqual(["nothing uses the param $spare."]);
});

test("a scenario given as an object is warned of its own unused params, and not of an included file's", () => {
  const { warnings } = loadScenario({ include: [fileOf(`${BARE}params: { offered: 1 }`)], params: { spare: 1 } });
  expect(warnings.map(({ message }) => message)).toEqual(["nothing uses the param $spare."]);
});

test.each([
  ["{ players: 4 }", "$player", /:4:29: unknown param "\$player". Did you mean "players"/],
  ["{ players: 4 }", "players", /:4:29: count is a whole number, not "players".*\$players/],
  ["{ n: many }", "$n", /:3:14: count \(\$n\) is a whole number, not "many"/],
  ["{ n: 1d4 }", "$n", /no dice or readings/],
  ["{ n: [1] }", "$n + 1", /\$n is a list, and a number belongs here/],
  ["{ n: $m, m: $n }", "$n", /the param "n" stands for itself/],
  ["{ n: $n + 1 }", "$n", /the param "n" stands for itself/],
  ["{ n: }", "$n", /:3:11: n has an empty value/],
  ["{ n: }", "$n + 1", /:3:11: n has an empty value/],
  ["{ n: 1, N: 2 }", "$n", /"N" is a duplicate of "n"/],
  ["[n]", "$n", /:3:9: params is a map/],
])("params %s with a count of %s is one error", (params, count, message) => {
  const text = `${SYSTEM}${CHAIN}params: ${params}\nparty: [{ name: Ana, count: ${count} }]`;
  expect(errorsOf(text)).toEqual([expect.stringMatching(message)]);
});

test.each(["party: $crew\nchain: [{ rest: Camp }]", `${PARTY}chain: [$crew]`])(
  "an unknown param in place of a list or a step is reported as that",
  (text) => {
    expect(errorsOf(SYSTEM + text)).toEqual([expect.stringContaining('unknown param "$crew". Declare it')]);
  },
);
