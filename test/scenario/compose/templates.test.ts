import { describe, expect, test } from "vitest";
import { loadScenarioText, simulate } from "../../../src/index.js";
import { editScenario } from "../../../src/scenario/edit/edit.js";
import { overrideOf } from "../../../src/scenario/load.js";
import { refusalsOf, reports } from "../../abilities/builders.js";
import { on } from "../../study/builders.js";

const gameWith = (party, more = "") => `system: custom
stats: { luck: 0 }
templates:
  scout:
    hp: 2 + 3 * $level
    stats: { luck: 1 }
    resists: [cold]
    abilities:
      - { name: Knife, on: action, uses: 1, to: enemy, tags: [cold, fire], damage: $level }
      - { name: Kick, on: action, to: enemy, damage: 1 }
    levels:
      3: { abilities: [{ name: Bow, on: action, uses: 1, to: enemy, damage: 5 }, Kick] }
      2: { stats: { luck: 2 } }
party: ${party}
foes: { rat: { hp: 5 } }
chain: [{ fight: Yard, foes: { rat: 1 } }]
${more}`;

const load = (party, more) => loadScenarioText(gameWith(party, more));
const valuesOf = (scenario, ...paths) => paths.map((path) => scenario.inputs().get(path));
const abilitiesOf = ({ draft }) => draft.spec.party[0].abilities.map(({ name }) => name);
const [HP, LUCK] = ["party.Ana.hp", "party.Ana.stats.luck"];

describe("a member with a base", () => {
  test("has level 1 unless given, whatever a param of that name is", () => {
    const scenario = load("[{ name: Ana, base: Scout }]", "params: { level: 3 }");
    expect([valuesOf(scenario, HP, LUCK), abilitiesOf(scenario)]).toEqual([
      ["5", "1"],
      ["Knife", "Kick"],
    ]);
  });

  test("has all levels up to its own, and a new ability goes before the next that is there already", () => {
    const scenario = load("[{ name: Ana, base: scout, level: $level }]", "params: { level: 3 }");
    expect([valuesOf(scenario, HP, LUCK), abilitiesOf(scenario)]).toEqual([
      ["11", "2"],
      ["Knife", "Bow", "Kick"],
    ]);
    expect(valuesOf(scenario.with([overrideOf("level", 2, "test")]), HP)).toEqual(["8"]);
  });

  test("its own keys win, its new abilities go first, and its lists are joined", () => {
    const abilities = "[{ name: kick, damage: 9 }, { name: Trip, on: action, uses: 1, to: enemy, damage: 2 }]";
    const scenario = load(`[{ name: Ana, base: scout, hp: 30, resists: fire, abilities: ${abilities} }]`);
    expect(abilitiesOf(scenario)).toEqual(["Trip", "Knife", "kick"]);
    expect(scenario.draft.spec.party[0].resists).toEqual(["fire", "cold"]);
    expect(valuesOf(scenario, HP, "party.Ana.abilities.kick.damage")).toEqual(["30", "9"]);
  });

  test("a path reaches its level, and what that level brings, in either order", () => {
    const set = [overrideOf("party.Ana.abilities.Bow.damage", 7, "test"), overrideOf("party.Ana.level", 3, "test")];
    const scenario = load("[{ name: Ana, base: scout }]").with(set);
    expect(valuesOf(scenario, HP, "party.Ana.abilities.Bow.damage")).toEqual(["11", "7"]);
  });

  test("goes without what it names, at whatever level that comes", () => {
    const scenario = load("[{ name: Ana, base: scout, without: [kick, Bow, cold] }]");
    const raised = scenario.with([overrideOf("party.Ana.level", 3, "test")]);
    expect([scenario, raised].map(abilitiesOf)).toEqual([["Knife"], ["Knife"]]);
    expect(raised.draft.spec.party[0].resists).toEqual([]);
    expect(abilitiesOf(raised.with([overrideOf("party.Ana.without", ["Knife"], "test")]))).toEqual(["Bow", "Kick"]);
  });

  test("may be an ally", () => {
    const text = gameWith("[{ name: Ana }]").replace(
      "chain: [",
      "chain: [{ allies: Help, members: [{ name: Bo, base: scout, level: 2 }] }, ",
    );
    expect(valuesOf(loadScenarioText(text), "chain.Help.members.Bo.hp")).toEqual(["8"]);
  });

  test.each([
    ["party.Ana.level", 3, "level: 3"],
    [LUCK, 4, "stats: { luck: 4 }"],
  ])("%s is written on the member", (path, value, written) => {
    const edited = editScenario(gameWith("[{ name: Ana, base: scout }]"), [overrideOf(path, value, "test")], {
      file: "a.yaml",
    });
    expect(edited).toContain(`party: [{ name: Ana, base: scout, ${written} }]`);
  });
});

const packWith = (stray) => `system: custom
statuses: { mad: { abilities: [{ on: turn, to: enemy, damage: 1 }] } }
party: [{ name: Ana, hp: 20, abilities: [{ on: action, to: enemy, tags: [fire], damage: 1d6 }] }]
foes:
  wolf: { hp: 9, resists: [fire], statuses: [mad], abilities: [{ name: Bite, on: turn, to: enemy, damage: 2 }] }
  stray: ${stray}
  pup: { base: stray }
chain: [{ fight: Wood, foes: { pup: 1 } }]
`;

test.each([
  ["Bite", "resists: [fire], statuses: [mad]"],
  ["mad", "resists: [fire], abilities: [{ on: turn, to: enemy, damage: 2 }]"],
  ["fire", "statuses: [mad], abilities: [{ on: turn, to: enemy, damage: 2 }]"],
])("a foe without its base's %s plays as one that never had it, and so do those based on it", async (name, rest) => {
  const harmBy = async (stray) => {
    const { breakdowns } = await simulate(loadScenarioText(packWith(stray)), on({ runs: 200 }));
    return breakdowns.party[0].figures.damage_taken.mean;
  };
  const harm = await harmBy(`{ base: wolf, without: [${name}] }`);
  expect(harm).toBe(await harmBy(`{ hp: 9, ${rest} }`));
  expect(harm).toBeLessThan(await harmBy("{ base: wolf }"));
});

test.each([
  ["going without what a template lacks", gameWith("[{ name: Ana, base: scout, without: [§Axe] }]"), 'has no "Axe"'],
  ["going without a base", gameWith("[{ name: Ana, §without: [Knife] }]"), "has no base"],
  ["going without what a foe's base lacks", packWith("{ base: wolf, without: [§Claw] }"), 'called "Claw"'],
  ["an unknown template", gameWith("[{ name: Ana, base: §scuot }]"), 'Did you mean "scout"'],
  ["a level past the last", gameWith("[{ name: Ana, base: scout, level: §4 }]"), "go up to 3, not 4"],
  ["a level without a base", gameWith("[{ name: Ana, §level: 2 }]"), "has no base"],
  ["a row that is no level", gameWith("[{ name: Ana, base: scout }]").replace("2: {", "§two: {"), "is not a level"],
])("%s is refused", reports(refusalsOf));
