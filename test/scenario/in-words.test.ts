import { expect, test } from "vitest";
import { loadScenario } from "../../src/index.js";

const scenario = loadScenario({
  system: "zombie-squad",
  supplies: { fuel: 3 },
  party: [{ name: "Ana" }, { name: "Scout", count: 3 }],
  chain: [{ fight: "Yard", foes: { weak: 1 } }],
});

test.each([
  ["1d2 - 1 - 1", "1d2 − 2"],
  ["1d2 - 1 + 1", "1d2"],
  ["3 + 1d6 - (1d4 - 2)", "1d6 − 1d4 + 5"],
  ["10 - 1d6 - 1", "9 − 1d6"],
  ["2 * (1d6 + 1 + 1)", "2 × (1d6 + 2)"],
  ["(standing + 1) / 2", "(the number of members standing + 1) divided by 2, rounded down"],
  ["1d(bite)", "a roll of its bite die"],
  ["2d6ro<=2 + 1", "(2d6, rerolling 2 or less once) + 1"],
  ["4 > 3 and fuel > 1", "fuel is more than 1"],
  ["3 > 4 and fuel > 1", "never"],
  ["count(members where target.hp < 3) > 0", "there are members whose hp is less than 3"],
  ["standing <= 1", "at most one member stands"],
  ["standing < 3", "at most 2 members stand"],
  ["2 < standing", "at least 3 members stand"],
  ["not standing > 0", "no member stands"],
  ["round >= 10 or killed(weak) > 0", "it is round 10 or later or at least one weak has been killed in this fight"],
  ["dead(Ana) >= 1 and dead(Scout) >= 2", "Ana is dead and at least 2 Scout are dead"],
  ["dead(Ana) == 0", "Ana is alive"],
  ["fuel == 0", "the party is out of fuel"],
  ["fuel <= 3", "fuel is at most 3"],
  ["sum(members.maxHp) < 20", "the total full hp of members is less than 20"],
  ["$players + (", "$players + ("],
])("%s", (printed, words) => {
  expect(scenario.inWords(printed)).toBe(words);
});

test("an input is stored as it was written", () => {
  const changed = loadScenario(scenario, { set: { "chain.Yard.foes.weak": "1d2 - 1 - 1" } });
  expect(changed.inputs().get("chain.Yard.foes.weak")).toBe("1d2 - 1 - 1");
});
