import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { check, loadScenario, sensitivity, sweep, tune } from "../../../src/index.js";
import { SYSTEMS } from "../../../src/systems/registry.js";
import { abilityScenariosOf, search } from "../../support/arbitraries.js";
import { here, metricsOf } from "../../support/here.js";
import { testMany } from "../../support/sizes.js";
import { errorsOf, fileOf, inputsOf, load } from "../builders.js";

/** No dice are rolled, and each ability counts into a supply of its own. The fight lasts two rounds. */
const GAME = `system: custom
supplies: { jabs: 0, cheers: 0, sulks: 0, cards: 0, steps: 0, lucks: 0, guards: 0, marks: 0 }
stats: { luck: 1, guard: { start: 2, per: fight }, rage: { per: fight }, aura: { is: luck + 1 }, marked: 0 }
abilities:
  jab: { on: action, with: { power: 1 }, to: enemy, gain: { jabs: power, target.marked: 1 } }
  cheer: { gain: { cheers: 1 } }
  mood:
    for: scene
    on: round
    if: round == 1
    do: [cheer, { gain: { cheers: 10 } }]
    else: [{ name: Sulk, gain: { sulks: 1 } }]
  census: { for: scene, on: round, set: { marks: sum(foes.marked) } }
decks:
  pack: [{ name: Ace, gain: { cards: 1 } }, { name: Deuce, copies: 2, gain: { cards: 2 } }]
party:
  - { name: Ana, stats: { luck: 3 }, abilities: [jab] }
  - name: Bo
    abilities:
      - { use: jab, with: { power: 10 } }
      - { name: Brace, on: enter, gain: { guard: 100, rage: 1000 } }
foes:
  rat: { abilities: [{ on: turn, gain: { steps: 1 } }] }
chain:
  - { fight: Cellar, foes: { rat: 1 }, winWhen: round >= 2 }
  - rest: Camp
    do:
      - { name: Deal, times: 3, draw: pack }
      - { set: { lucks: sum(members.aura), guards: sum(members.guard) + sum(members.rage) } }
`;
const USUAL = { jabs: 22, cheers: 11, sulks: 1, cards: 5, steps: 2, lucks: 6, guards: 4, marks: 4 };

function suppliesOf(files, set) {
  const metrics = metricsOf(fileOf(files), 3, { set });
  return Object.fromEntries(Object.keys(USUAL).map((name) => [name, metrics[`${name}_left`].mean]));
}

test("the game counts as it is written", () => {
  expect(suppliesOf(GAME)).toEqual(USUAL);
});

test.each([
  ["abilities.jab.with.power", "2", { jabs: 24 }],
  ["abilities.jab.gain.jabs", "power + 1", { jabs: 26 }],
  ["abilities.jab.gain.target.marked", "2", { marks: 8 }],
  ['abilities.jab.gain."target.marked"', "2", { marks: 8 }],
  ["abilities.jab.spend.target.marked", "1", { marks: 0 }],
  ["abilities.jab.uses", "1", { jabs: 11, marks: 2 }],
  ["abilities.jab.when", "round == 2", { jabs: 11, marks: 2 }],
  ["abilities.jab.times", "2", { jabs: 44, marks: 8 }],
  ["abilities.jab.if", "luck > 1", { jabs: 2, marks: 2 }],
  ["abilities.jab.where", "target.marked < 3", { jabs: 12, marks: 3 }],
  ["abilities.mood.do.2.gain.cheers", "20", { cheers: 21 }],
  ["abilities.mood.do.cheer.times", "3", { cheers: 13 }],
  ["Abilities.Mood.ELSE.sulk.gain.Sulks", "7", { sulks: 7 }],
  ["party.Ana.abilities.jab.with.power", "2", { jabs: 24 }],
  ["party.Ana.abilities.1.uses", "1", { jabs: 21, marks: 3 }],
  ["party.Ana.abilities", "[]", { jabs: 20, marks: 2 }],
  ["party.Bo.abilities.jab.with.power", "20", { jabs: 42 }],
  ["foes.rat.abilities.1.gain.steps", "4", { steps: 8 }],
  ["decks.pack.Ace.gain.cards", "3", { cards: 7 }],
  ["decks.pack.Deuce.copies", "0", { cards: 3 }],
  ["chain.Camp.do.Deal.times", "6", { cards: 10 }],
  ["stats.luck", "-5", { lucks: 0 }],
  ["stats.luck.start", "5", { lucks: 10 }],
  ["stats.aura.is", "luck * 2", { lucks: 8 }],
  ["stats.aura", "1", { lucks: 2 }],
  ["stats.guard", "5", { guards: 10 }],
  ["stats.guard.per", "run", { guards: 104 }],
  ["stats.rage", "5", { guards: 14 }],
  ["party.Ana.stats.luck", "4", { lucks: 7 }],
  ["party.Bo.stats.guard", "9", { guards: 11 }],
  ["foes.rat.stats.marked", "5", { marks: 9 }],
])("%s=%s is played", (path, value, changes) => {
  expect(suppliesOf(GAME, { [path]: value })).toEqual({ ...USUAL, ...changes });
});

test.each([
  ["abilities: { jab: { when: round == 2 } }", { jabs: 11, marks: 2 }],
  ["abilities: { jab: { times: 2, if: luck > 1 } }", { jabs: 4, marks: 4 }],
  ["abilities: { jab: { with: { power: 2 } } }", { jabs: 24 }],
  ["stats: { guard: 5 }", { guards: 10 }],
  ["stats: { rage: 5 }", { guards: 14 }],
  ["stats: { luck: { per: fight } }", {}],
  ["stats: { luck: { is: guard } }\nparty: [{ name: Cy }]", { jabs: 0, marks: 0, lucks: 3, guards: 2 }],
])("a file that includes the game may say %j", (text, changes) => {
  expect(suppliesOf({ "a.yaml": `include: [game.yaml]\n${text}`, "game.yaml": GAME })).toEqual({
    ...USUAL,
    ...changes,
  });
});

test.each([
  ["abilities.jav.uses", 'Did you mean "jab"?'],
  ["abilities.jab.damge", 'Did you mean "damage"?'],
  ["abilities.jab.gain.target.markd", 'Did you mean "marked"?'],
  ["party.Bo.abilities.Brce.uses", 'Did you mean "Brace"?'],
  ["party.Ana.abilities.jab.damage", "give it a name under with"],
  ["party.Bo.stats.lick", 'Did you mean "luck"?'],
  ["stats.lick", 'Did you mean "luck"?'],
  ["decks.pack.Acee.copies", 'Did you mean "Ace"?'],
])("the path %s is refused", (path, message) => {
  expect(errorsOf(GAME, { set: { [path]: "1" } })).toEqual([expect.stringContaining(message)]);
});

test("a with that is added by a misspelt path is warned of", () => {
  const { warnings } = load(GAME, { set: { "party.Bo.abilities.jab.with.powr": 2 } });
  expect(warnings.map(({ message }) => message)).toEqual([expect.stringContaining("powr")]);
});

test("a stat's start is one value by either of its paths", () => {
  expect(errorsOf(GAME, { set: { "stats.guard.start": 1, "stats.guard": 3 } })).toEqual([
    expect.stringContaining("set twice"),
  ]);
  expect(inputsOf(GAME, { set: { "stats.guard.per": "run", "stats.guard": 3 } })).toMatchObject({
    "stats.guard.start": "3",
    "stats.guard.per": "run",
  });
});

test.each(SYSTEMS.map(({ id }) => id))(
  "in %s, any listed value can be set to itself with the same result",
  { tags: "sampled" },
  (id) => {
    // A list of maps is printed as its entries' names, and each entry has paths of its own.
    const isWhole = ({ shape }) => shape.type !== "steps" && shape.of?.type !== "record";
    const property = fc.property(abilityScenariosOf(id), (input) => {
      const scenario = loadScenario(input);
      const given = scenario.settings.filter((each) => each.given && isWhole(each) && !each.path.endsWith(".name"));
      const set = Object.fromEntries(given.map(({ path, value }) => [path, value]));
      expect(loadScenario(input, { set }).inputs()).toEqual(scenario.inputs());
      expect(metricsOf(input, 5, { set })).toEqual(metricsOf(input, 5));
    });
    fc.assert(property, search(10));
  },
);

describe("studies reach a number in an ability", () => {
  const options = { runs: 20, executor: here };

  testMany(2, [
    ["party.Ana.abilities.jab.with.power", "jabs", [22, 24, 26]],
    ["abilities.jab.gain.target.marked", "marks", [4, 8, 12]],
    ["stats.guard", "guards", [2, 4, 6]],
    ["stats.luck.start", "lucks", [6, 7, 8]],
    ["party.Bo.stats.luck", "lucks", [6, 7, 8]],
  ])("sweep and tune vary %s", async (path, supply, means) => {
    const metric = `${supply}_left`;
    const { points } = await sweep(fileOf(GAME), { ...options, vary: { [path]: "1..3" } });
    expect(points.map(({ metrics }) => metrics[metric].mean)).toEqual(means);
    const { values } = await tune(fileOf(GAME), {
      ...options,
      vary: { [path]: "0..9" },
      target: `${metric}=${means[2]}`,
    });
    expect(Object.values(values).map(Number)).toEqual([3]);
  });

  test("sensitivity nudges one", async () => {
    const result = await sensitivity(fileOf(GAME), { ...options, metric: "jabs_left" });
    expect(result.findings.map(({ path }) => path)).toEqual(
      expect.arrayContaining(["abilities.jab.with.power", "party.Bo.abilities.jab.with.power"]),
    );
  });

  test.each([
    ["41..43", true],
    ["21..23", false],
  ])("check holds a variant that sets one to the band %s", async (band, passed) => {
    const variant = `variants: { strong: { party.Bo.abilities.jab.with.power: 20 } }\nexpect: { variants: { strong: { jabs_left: ${band} } } }`;
    expect((await check(fileOf(GAME + variant), { executor: here })).passed).toBe(passed);
  });
});
