import { expect, test } from "vitest";
import { loadScenarioText, rank, simulate, sweep } from "../../src/index.js";
import { filesFrom } from "../../src/scenario/compose/files.js";
import { editScenario } from "../../src/scenario/edit/edit.js";
import { overrideOf } from "../../src/scenario/load.js";
import { here } from "../support/here.js";

const SHELF = `
system: custom
onDemand: true
params: { bite: 2 }
abilities:
  strike: { for: members, on: action, to: enemy, damage: d6 }
  bite: { on: action, to: enemy, damage: $bite }
  howl: { on: enter, draw: pack }
  cure: { on: turn, to: self, remove: ailment }
statuses:
  sick: { tags: [ailment] }
  on fire: { abilities: [bite] }
decks:
  pack: [{ spawn: { wolf: 1 } }]
foes:
  rat: { hp: 1 }
  wolf: { hp: 9, abilities: [bite] }
  dire wolf: { base: wolf, hp: 30, abilities: [{ use: howl, uses: 1 }] }
  will-o'-wisp: { hp: 4 }
  broken: { hp: lots }
`;
const PLAIN = "party: [{ name: Ana, hp: 9 }]\nchain: [{ fight: Wolf den, foes: { rat: 1 } }]\n";
const readerOf = (shelf) => (file) => (file === "shelf.yaml" ? shelf : undefined);
const load = (text, options, shelf = SHELF) =>
  loadScenarioText(`include: [shelf.yaml]\n${text}`, { ...options, read: readerOf(shelf) });
const namesIn = ({ draft: { spec } }) =>
  ["foes", "abilities", "statuses", "decks"].flatMap((key) => [...(spec[key]?.keys() ?? [])]);
const broughtBy = (text, options) => namesIn(load(text, options)).filter((name) => !["rat", "strike"].includes(name));

test("what nothing names is not in the scenario, its settings or its wire", () => {
  const scenario = load(PLAIN);
  expect(namesIn(scenario)).toEqual(["rat", "strike"]);
  expect(scenario.wire + [...scenario.inputs().keys()].join()).not.toMatch(/wolf\b(?! den)|howl|sick|wisp/);
  expect(scenario.usedParams).toEqual([]);
  expect(scenario.foes()).toContainEqual({ name: "dire wolf", isMet: false });
});

test("without onDemand, an included file is checked whole", () => {
  expect(() => load(PLAIN, {}, SHELF.replace("onDemand: true", ""))).toThrow(/^shelf.yaml:\d+:\d+: .*lots/);
});

test.each([
  ["a fight", PLAIN.replace("rat: 1", "Dire  Wolf: 1"), ["wolf", "dire wolf", "bite", "howl", "pack"]],
  ["a base", `${PLAIN}foes: { cub: { base: wolf } }`, ["wolf", "cub", "bite"]],
  ["a change", `${PLAIN}foes: { wolf: { hp: 3 } }`, ["wolf", "bite"]],
  ["a param", `${PLAIN}params: { worst: wolf }\ntactics: { priority: [$worst] }`, ["wolf", "bite"]],
  ["a reading", PLAIN.replace("1 }", `1 }, winWhen: killed("will-o'-wisp") > 0`), ["will-o'-wisp"]],
  ["a status in an expression", `${PLAIN}loseWhen: count(members where target."on fire") > 0`, ["on fire"]],
  ["a tag to remove", `${PLAIN}abilities: { cure: { for: members } }`, ["cure", "sick"]],
  ["a variant that is not played", `${PLAIN}variants: { hard: { chain.1.foes.wolf: 1 } }`, []],
])("%s brings in what it needs, and no more", (_, text, names) => expect(broughtBy(text)).toEqual(names));

test("a status that is only asked about is bare, and one that is given is whole", () => {
  const asking = `${PLAIN}loseWhen: count(members where target."on fire") > 0`;
  expect(load(asking).wire).not.toContain('"text":"bite"');
  expect(broughtBy(asking.replace("hp: 9", "abilities: [{ on: hurt, give: on fire }]"))).toEqual(["bite", "on fire"]);
});

test("set and variants bring a foe in, and change what is on offer", () => {
  const text = `${PLAIN}variants: { hard: { chain.1.foes.wolf: 1 } }`;
  expect(broughtBy(text, { variant: "hard" })).toEqual(["wolf", "bite"]);
  const inputs = load(text, { variant: "hard", set: { "foes.wolf.hp": 20, bite: 5 } }).inputs();
  expect([inputs.get("foes.wolf.hp"), inputs.get("abilities.bite.damage")]).toEqual(["20", "5"]);
});

test("sweep and rank bring a foe in, which plays as if it were the file's own", async () => {
  const options = { runs: 200, executor: here };
  const vary = { "chain.1.foes.wolf": "0,3" };
  const { points } = await sweep(load(PLAIN), { ...options, vary });
  const whole = SHELF.replace("onDemand: true", "").replace("lots", "1");
  const own = await simulate(load(PLAIN, { set: { "chain.1.foes.wolf": 3 } }, whole), options);
  expect(points.map(({ metrics }) => metrics.win_rate.mean)).toEqual([1, own.metrics.win_rate.mean]);
  expect(own.metrics.win_rate.mean).toBeLessThan(0.5);
  expect((await rank(load(PLAIN), { ...options, vary })).candidates.at(-1).values).toEqual({ "chain.1.foes.wolf": 3 });
});

test.each([
  [PLAIN.replace("rat: 1", "dire wulf: 1"), 'unknown foe "dire wulf". Did you mean "dire wolf"?'],
  [PLAIN.replace("hp: 9", "abilities: [bitte]"), 'unknown ability "bitte". Did you mean "bite"?'],
  [PLAIN.replace("hp: 9", "statuses: [sik]"), 'Did you mean "sick"?'],
  [PLAIN.replace("hp: 9", "abilities: [{ on: turn, spawn: { wulf: 1 } }]"), 'Did you mean "wolf"?'],
  [PLAIN.replace("rat: 1", "broken: 1"), /^shelf.yaml:\d+:\d+: .*lots/],
])("a slip in %j is told as if all were there", (text, message) => expect(() => load(text)).toThrow(message));

test("offers use up no limit on keys", () => {
  const many = (stem) => Object.fromEntries(Array.from({ length: 900 }, (_, i) => [`${stem} ${i}`, { hp: 1 }]));
  const files = Object.fromEntries(
    ["a", "b"].map((stem) => [stem, JSON.stringify({ onDemand: true, foes: many(stem) })]),
  );
  const text = `system: custom\ninclude: [a, b]\n${PLAIN.replace("rat", "b 899")}`;
  expect(namesIn(loadScenarioText(text, { read: (file) => files[file] }))).toEqual(["b 899"]);
});

test("a change that leaves a foe unnamed can be written into the file", () => {
  const override = overrideOf("chain.1.foes", "{ wolf: 2 }", "set");
  const options = { file: "a.yaml", files: filesFrom(readerOf(SHELF)) };
  expect(editScenario(`include: [shelf.yaml]\n${PLAIN}`, [override], options)).toContain("foes: { wolf: 2 }");
});

test("a list that is written with commas alone names each of its entries", () => {
  const withStatuses = (list) => load(PLAIN.replace("hp: 9", `hp: 9, statuses: ${list}`)).rulesInWords();
  expect(withStatuses('"sick, on fire"')).toEqual(withStatuses("[sick, on fire]"));
  expect(broughtBy(PLAIN.replace("hp: 9", 'hp: 9, statuses: "sick, on fire"'))).toContain("bite");
});
