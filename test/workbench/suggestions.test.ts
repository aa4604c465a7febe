import { expect, test } from "vitest";
import { loadScenario } from "../../src/index.js";
import { scenarioOf } from "../../src/workbench/backend/loading.js";
import { suggestionsAt } from "../../src/workbench/backend/suggestions.js";
import { workOf } from "./fakes.js";

const KNOWN = loadScenario("scenarios/zombie-squad/gas-station.yaml");

/** `|` is the cursor. */
function labelsAt(marked, known = KNOWN) {
  const at = marked.indexOf("|");
  return suggestionsAt(marked.replace("|", ""), at, at, known).map(({ label }) => label);
}

test.each([
  ["system: |", "zsf", "party"],
  ["system: zsf\n|", "medkits", "system"],
  ["party:\n  - name: Ana\n    |\n    hp: 3", "survival", "hp"],
  ["party:\n  - { name: Ana, | }", "stuff", "name"],
  ["party:\n  - { name: Ana, survival: | }", "d10", "stuff"],
  ["party:\n  - { name: Ana, count: | }", "$players", "d10"],
  ["chain:\n  - |", "fight", "fleeWhen"],
  ["chain:\n  - fight: Yard\n    |", "fleeWhen", "difficulty"],
  ["chain:\n  - fight: Yard\n    won:\n      - task: Climb\n        |", "difficulty", "fleeWhen"],
  ["chain:\n  - fight: Yard\n    foes: { weak: 1, | }", "strong", "weak"],
  ["tactics: { priority: [|] }", "average", "weakest"],
  ["system: zsf\nfoes:\n  normal:\n    perks:\n      - |", "swarm", "level"],
  ["expect:\n  |", "win_rate", "party"],
])("at %j, %s is offered and %s is not", (marked, offered, withheld) => {
  expect(labelsAt(marked)).toContain(offered);
  expect(labelsAt(marked)).not.toContain(withheld);
});

const LAIR = loadScenario("test/report/handout/lair.yaml");

test.each([
  ["give: |", "blessed", "attacked"],
  ["give: { status: | }", "poison", "trip"],
  ["give: { | }", "lasts", "poison"],
  ["remove: [|]", "trip", "venom"],
  ["on: |", "turn end", "blessed"],
  ["on: [|]", "attacked", "blessed"],
  ["signal: |", "cast", "hit"],
  ["takes: |", "nothing", "slots"],
  ["takes: { bonus: 1, | }", "reaction", "bonus"],
  ["costs: { | }", "potions", "bonus"],
  ["use: |", "weapon", "blessed"],
  ["tactics: { | }", "lowest", "priority"],
])("in an ability, at %j, %s is offered and %s is not", (keys, offered, withheld) => {
  const labels = labelsAt(`system: custom\nabilities:\n  new: { ${keys} }`, LAIR);
  expect(labels).toContain(offered);
  expect(labels).not.toContain(withheld);
});

test("a creature is offered the kinds of damage, and the statuses", () => {
  const offered = (key) => labelsAt(`system: custom\nfoes:\n  imp: { ${key}: [|] }`, LAIR);
  expect(offered("resists").sort()).toEqual(["blade", "fire", "venom"]);
  expect(offered("immune")).toEqual(expect.arrayContaining(["fire", "prone"]));
  expect(offered("statuses")).toContain("scaly");
});

const HEROES = scenarioOf(
  workOf({
    "den.yaml":
      "include: [kit:d20-heroes]\nparty: [{ name: Ana, base: fighter }]\nfoes: { goblin: { hp: 7 } }\nchain: [{ fight: Road, foes: { goblin: 1 } }]",
  }),
);

test.each([
  ["party:\n  - name: Bo\n    base: |", "wizard", "goblin"],
  ["party:\n  - { name: Bo, base: | }", "rogue", "goblin"],
  ["foes:\n  boss:\n    base: |", "goblin", "wizard"],
  ["party:\n  - name: Bo\n    abilities:\n      - name: Roar\n        on: |", "turn end", "enemy"],
  ["foes:\n  imp:\n    abilities:\n      - on: |\n        to: self", "death", "enemy"],
  ["statuses:\n  hexed:\n    abilities: [{ on: | }]", "turn end", "enemy"],
  ["abilities:\n  roar:\n    to: |", "enemies", "death"],
  ["abilities:\n  roar: { do: [{ to: | }] }", "Ana", "death"],
  ["foes:\n  imp: { abilities: [{ to: | }] }", "subject", "wizard"],
])("with kits, at %j, %s is offered and %s is not", (marked, offered, withheld) => {
  const labels = labelsAt(marked, HEROES);
  expect(labels).toContain(offered);
  expect(labels).not.toContain(withheld);
});

test("a comment is offered nothing", () => {
  expect(labelsAt("party: [] # the |")).toEqual([]);
});
