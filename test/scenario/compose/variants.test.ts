import { expect, test } from "vitest";
import { variantsOf } from "../../../src/scenario/load.js";
import { BARE, errorsOf, inputsOf, load, PARTY, SYSTEM } from "../builders.js";

const FILE = `${SYSTEM}${PARTY}params: { players: 4 }
chain: [{ fight: Yard, foes: { weak: 12 / $players } }]
variants:
  small table: { players: 2, rules.hitOn: $players }
  new crew: { party: [{ name: Bo }] }
`;

test("each variant is the base with its own paths set, and the base is untouched", () => {
  const scenario = load(FILE);
  const variants = variantsOf(scenario);
  const weak = (each) => each.inputs().get("chain.Yard.foes.weak");
  expect([...variants.keys()]).toEqual(["small table", "new crew"]);
  expect([scenario, ...variants.values()].map(weak)).toEqual(["3", "6", "3"]);
  expect(variants.get("small table").inputs().get("rules.hitOn")).toBe("2");
});

test("a variant is chosen in any letter case, and set lies over it", () => {
  expect(inputsOf(FILE, { variant: "Small Table" })["chain.Yard.foes.weak"]).toBe("6");
  expect(inputsOf(FILE, { variant: "small table", set: { players: 1 } })["chain.Yard.foes.weak"]).toBe("12");
});

test("a set path need only lead somewhere in what is played", () => {
  expect(inputsOf(FILE, { set: { "party.Ana.hp": 3 } })["party.Ana.hp"]).toBe("3");
  expect(inputsOf(FILE, { variant: "new crew", set: { "party.Bo.hp": 3 } })["party.Bo.hp"]).toBe("3");
  expect(errorsOf(FILE, { variant: "new crew", set: { "party.Ana.hp": 3 } })).toEqual([
    expect.stringContaining('there is no entry "Ana"'),
  ]);
});

test("an unknown variant gets a suggestion", () => {
  expect(errorsOf(FILE, { variant: "small tabel" })).toEqual([
    '`variant`: unknown variant "small tabel". Did you mean "small table"?',
  ]);
});

test("a problem that a variant causes elsewhere names the variant", () => {
  expect(errorsOf(`${FILE}  nobody: { players: 0 }`)).toEqual([
    'a.yaml:4:38: in the variant "nobody", "12 / $players" is a division by zero.',
  ]);
});

test("a problem of the base is not repeated for each variant", () => {
  expect(errorsOf(`${FILE}runs: 0`)).toEqual(["a.yaml:8:7: runs must be at least 1, and is 0."]);
});

test.each([
  ["[hard]", /:4:11: variants is a map/],
  ["{ hard: 3 }", /:4:19: a variant is a map of paths/],
  ["{ hard: { rules.hitOnn: 3 } }", /:4:21: .*Did you mean "hitOn"/],
  ["{ hard: { rules.hitOn: lots } }", /:4:34: hitOn is a whole number/],
  ["{ hard: { runs: 1, Runs: 2 } }", /"Runs" is a duplicate/],
  ["{ hard: {}, Hard: {} }", /"Hard" is a duplicate/],
  ["{ hard: { tolerance: lots } }", /:4:32: "lots" is not a number/],
])("the variants %s are refused though none is played", (text, message) => {
  expect(errorsOf(`${BARE}variants: ${text}`)).toEqual([expect.stringMatching(message)]);
});
