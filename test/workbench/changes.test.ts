/** What the workbench's controls do to a scenario's text. */
import { expect, test } from "vitest";
import { NODE } from "../../src/node/host.js";
import { projectOf } from "../../src/node/projects.js";
import { ask } from "../../src/workbench/backend/asking.js";
import { inOldText, withChanges } from "../../src/workbench/backend/changes.js";
import { KnobRanges } from "../../src/workbench/backend/controls.js";
import { formsOf } from "../../src/workbench/backend/forms.js";
import { scenarioOf } from "../../src/workbench/backend/loading.js";
import { givenFiles, hiddenIn } from "../../src/workbench/backend/opening.js";
import { withPlainOptions } from "../../src/workbench/backend/reports.js";
import { WHOLE_EXAMPLES } from "../scenario/builders.js";
import { here } from "../support/here.js";
import { testMany } from "../support/sizes.js";

const HEAD = "system: zombie-squad\n";
const CHAIN = "chain: [{ fight: Yard, foes: { weak: 2 } }]\n";

const projectWith = (text, more = {}) => ({
  main: "a.yaml",
  files: Object.entries({ "a.yaml": text, ...more }).map(([name, own]) => ({ name, text: own })),
});
const apply = (project, changes, variant) =>
  withChanges(project, changes, (each) => scenarioOf({ project: each, variant }));

/** In a text, `«old¦new»` marks what is to change. */
function sides(marked) {
  return ["$1", "$2"].map((side) => marked.replace(/«([^»]*?)¦([^»]*)»/g, side));
}

test.each([
  [
    "a block gains an item",
    "party:\n  - name: Ana # first\n    count: 2«¦\n  - { name: Newcomer }»\n# end\n",
    { add: "a copy of Ana" },
  ],
  ["a flow gains one", "party: [{ name: Newcomer }«¦, { name: Newcomer 2 }»]\n", { add: "a copy of Newcomer" }],
  [
    "a block loses its first",
    "party:«\n  - name: Ana # first\n    hp: 3¦»\n  # of Bo\n  - name: Bo\n",
    { remove: "party.Ana" },
  ],
  ["a block loses its last", "party:\n- name: Ana # first«\n- name: Bo-Peep¦»\n", { remove: "party.Bo-Peep" }],
  ["a flow loses its first", "party: [«{ name: Ana }, ¦»{ name: Bo }]\n", { remove: "party.Ana" }],
  ["a flow loses its last", "party: [{ name: Ana }«, { name: Bo }¦»] # two\n", { remove: "party.Bo" }],
  [
    "a member gains a list",
    "party:\n  - { name: Ana, stuff: [$axe] }\n  - { name: Bo«¦, stuff: [$axe]» }\nparams: { axe: { weapon: d8 } }\n",
    { path: "party.Bo.stuff", add: "axe" },
  ],
  [
    "a list loses its only item",
    "party:\n  - name: Ana\n    stuff:«\n      - { weapon: d8 }¦ []»\n",
    { path: "party.Ana.stuff", remove: "party.Ana.stuff.1" },
  ],
])("%s, and all else stays", (_, marked, change) => {
  for (const lineEnd of ["\n", "\r\n"]) {
    const [before, after] = sides(HEAD + marked + CHAIN).map((text) => text.replaceAll("\n", lineEnd));
    expect(apply(projectWith(before), [{ path: "party", ...change }])).toEqual(projectWith(after));
  }
});

test.each([
  "«¦include: [foes.csv]\n»",
  "include: «b.yaml¦[b.yaml, foes.csv]»\n",
  "include:\n  - b.yaml # shared«¦\n  - foes.csv»\n",
  "include: [«¦foes.csv»]\n",
])("a file is added to %j", (marked) => {
  const [before, after] = sides(HEAD + marked + CHAIN);
  expect(apply(projectWith(before), [{ include: "foes.csv" }])).toEqual(projectWith(after));
});

test("with a variant chosen, only a path that it sets is changed in it", () => {
  const [before, after] = sides(
    `${HEAD}party: [{ name: Ana, hp: «9¦7» }]\n${CHAIN}variants: { hard: { chain.Yard.foes.weak: «5¦6» } }\n`,
  );
  const changes = [
    { path: "party.Ana.hp", value: "7" },
    { path: "chain.Yard.foes.weak", value: "6" },
  ];
  expect(apply(projectWith(before), changes, "hard")).toEqual(projectWith(after));
});

test("an answer goes into the variant that was tuned, and never in place of a formula, though a control may", () => {
  const [before, after] = sides(
    `${HEAD}params: { n: 2 }\nparty: [{ name: Ana, hp: 3 * $n }]\n${CHAIN}variants: { hard: { n: 1«¦, party.Ana.hp: 7» } }\n`,
  );
  const typed = { path: "party.Ana.hp", value: "7" };
  const answer = [{ ...typed, isAnswer: true }];
  expect(apply(projectWith(before), answer, "hard")).toEqual(projectWith(after));
  expect(() => apply(projectWith(before), answer)).toThrow('party.Ana.hp is the formula "3 * $n"');
  expect(apply(projectWith(before), [typed])).toEqual(projectWith(before.replace("3 * $n", "7")));
});

test("an answer is refused if a variant with a goal sets the param that its path holds", async () => {
  const project = projectWith(
    `${HEAD}params: { n: 2 }\nparty: [{ name: Ana, hp: $n }]\n${CHAIN}variants: { hard: { n: 1 } }\n`,
  );
  const answerTo = async (target) => {
    const question = { study: "tune", options: { vary: { "party.Ana.hp": "7" }, target } };
    const { proposals } = await ask(scenarioOf({ project }), question, { host: NODE, executor: here });
    return proposals[0].changes;
  };
  const [own, variants] = [await answerTo("rounds=..50"), await answerTo("variants.hard.rounds=..50")];
  expect(apply(project, own).files[0].text).toContain("{ n: 7 }");
  expect(() => apply(project, variants)).toThrow('the variant "hard" sets a param that a varied path takes');
});

test("the button beside the goals tunes beyond a slider's end, and a question keeps to its range", async () => {
  const project = projectWith(
    `${HEAD}runs: 500\nparty: [{ name: Ana, hp: 60 }]\n${CHAIN}expect: { win_rate: ..40% }\n`,
  );
  const question = { study: "tune", options: { vary: { "chain.Yard.foes.weak": "1..3" } } };
  const proposed = async (mayWiden) =>
    (await ask(scenarioOf({ project }), { ...question, mayWiden }, { host: NODE, executor: here })).proposals;
  expect(await proposed(false)).toEqual([]);
  expect(Number((await proposed(true))[0].changes[0].value)).toBeGreaterThan(3);
});

test("a member who is removed twice does not take the next one along", () => {
  const twice = Array(2).fill({ path: "party", remove: "party.Ana" });
  const project = projectWith(`${HEAD}party: [{ name: Ana }, { name: Bo }, { name: Cy }]\n${CHAIN}`);
  expect(() => apply(project, twice)).toThrow("removed already");
});

test.each(['"Doc" Holliday', "[Boss]", "Bo #2", "'Arry"])("a control takes %s as it is, and shows it so", (value) => {
  const project = apply(projectWith(`${HEAD}party: [{ name: Ana }]\n${CHAIN}`), [{ path: "party.Ana", rename: value }]);
  const [card] = formsOf(scenarioOf({ project })).party.cards;
  expect([card.name, card.ownName]).toEqual([value, value]);
});

test("an include that was dropped without its folder is changed by a control", () => {
  const withHp = (hp) =>
    projectWith(`${HEAD}include: [parts/p.yaml]\n${CHAIN}`, { "p.yaml": `party: [{ name: Ana${hp} }]\n` });
  expect(apply(withHp(""), [{ path: "party.Ana.hp", value: "4" }])).toEqual(withHp(", hp: 4"));
});

test("one dropped file never stands for two includes", () => {
  const project = projectWith(`${HEAD}include: [a/f.csv, b/f.csv]\nparty: [{ name: Ana }]\n${CHAIN}`, {
    "f.csv": "foe,hp\nweak,3\n",
  });
  expect(() => scenarioOf({ project })).toThrow("cannot tell b/f.csv from a/f.csv");
  const file = { name: "f.yaml", bytes: new Uint8Array() };
  expect(() => givenFiles([file, file])).toThrow("two of these files are called f.yaml");
});

test("a control says that a member is in a spreadsheet, and a sheet that the scenario overrides is found out", () => {
  const withSheet = (own) => projectWith(`${HEAD}include: [p.csv]\n${own}${CHAIN}`, { "p.csv": "member,hp\nZed,30\n" });
  for (const change of [
    { path: "party.Zed.hp", value: "4" },
    { path: "party", add: "a copy of Zed" },
  ])
    expect(() => apply(withSheet(""), [change])).toThrow("p.csv: this comes from a spreadsheet");
  expect(["", "party: [{ name: Ana }]\n"].map((own) => hiddenIn(withSheet(own), "p.csv"))).toEqual([[], ["party"]]);
});

test("a line that stands in the way of a change is named by where it is now", () => {
  const before = projectWith("party:\n  - name: Ana\n  - name: Bo\nexpect: { members.Ana.deaths: ..1 }\n");
  const after = projectWith("party:\n  - name: Bob\nexpect: { members.Ana.deaths: ..1 }\n");
  const problems = [2, 3].map((line) => ({ place: { file: "a.yaml", line }, message: "no." }));
  expect(inOldText(problems, before, after)).toEqual([
    { message: "no." },
    { place: { file: "a.yaml", line: 4 }, message: "change this line first, since it would no longer fit: no." },
  ]);
});

test("nobody is asked to change a line of a kit", () => {
  const problems = [{ place: { file: "kit:d20", line: 2 }, message: "no." }];
  expect(inOldText(problems, projectWith(""), projectWith(""))).toEqual([
    { message: "a rule of kit:d20 would not fit this scenario: no." },
  ]);
});

test("with no params the knobs are the numbers of foes, and of very many params only the first", () => {
  const codesOf = (text, added = []) =>
    new KnobRanges()
      .of(scenarioOf({ project: projectWith(`${HEAD}party: [{ name: Ana }]\n${text}`) }), added)
      .map(({ code, isAdded }) => `${isAdded ? "+" : ""}${code}`);
  expect(codesOf(CHAIN.replace("2", "2, strong: 1d4"))).toEqual(["chain.Yard.foes.weak"]);
  const names = Array.from({ length: 30 }, (_, i) => `p${i}`);
  const many = `params: { ${names.map((name) => `${name}: 1`).join(", ")} }\n`;
  const chain = CHAIN.replace("2", names.map((name) => `$${name}`).join(" + "));
  expect(codesOf(many + chain, ["p25"])).toEqual([...names.slice(0, 20), "+p25"]);
});

test.each([
  ["a sweep needs something to vary, as in `vary` horde=2..12.", "a sweep needs something to vary."],
  [
    "Move horde with `set`, or choose another `metric`.",
    "Move horde with a knob, or choose another figure under Show.",
  ],
  ['Allow "`a`" more with `runs`.', 'Allow "`a`" more with --runs (on the command line).'],
])("%s is said in the page's words", (sentence, said) => expect(withPlainOptions(sentence)).toBe(said));

test("a slider keeps its ends while it moves, and gets new ones for a value beyond them", () => {
  const knobs = new KnobRanges();
  const rangeAt = (horde) => {
    const project = projectWith(
      `${HEAD}params: { horde: ${horde}, spare: 1 }\nparty: [{ name: Ana }]\n${CHAIN.replace("2", "$horde")}`,
    );
    return knobs.of(scenarioOf({ project }), []).map(({ range }) => range);
  };
  expect([10, 19, 1, 50].flatMap(rangeAt)).toEqual(["1..20", "1..20", "1..20", "1..100"]);
});

testMany(
  3,
  WHOLE_EXAMPLES.filter((file) => file.startsWith("scenarios")),
)("in %s, each knob and each fight's foes can be turned", (file) => {
  const { project, scenario } = projectOf(file);
  const { chain, party } = formsOf(scenario);
  const counts = chain.cards.flatMap(({ cardLists }) => cardLists).find(({ noun }) => noun === "foe")?.controls ?? [];
  const knobs = new KnobRanges().of(scenario, []);
  expect(knobs.filter(({ stops }) => stops).length).toBeGreaterThan(0);
  const controls = [...knobs, ...counts].filter(({ value }) => /^-?\d+$/.test(value));
  for (const { code, value } of controls) {
    const next = String(Number(value) + 1);
    const after = scenarioOf({ project: apply(project, [{ path: code, value: next }]) });
    expect(after.settings.find(({ path }) => path === code).value, code).toBe(next);
  }
  expect(party.cards.length).toBeGreaterThan(0);
});

test("a slider that a slip has stretched gets its fine steps back with its value", () => {
  const knobs = new KnobRanges();
  const stopsAt = (horde) => {
    const text = `${HEAD}params: { horde: ${horde} }\nparty: [{ name: Ana }]\n${CHAIN.replace("2", "$horde")}`;
    return knobs.of(scenarioOf({ project: projectWith(text) }), [])[0].stops;
  };
  const before = stopsAt(4);
  expect(stopsAt(400)).toContain("400");
  expect(stopsAt(4)).toEqual(before);
});

test("items that share a name keep it on their cards", () => {
  const text = `${HEAD}party: [{ name: Ana, stuff: [{ name: Gun, weapon: d8 }, { name: Gun, weapon: d6 }] }]\n${CHAIN}`;
  const [stuff] = formsOf(scenarioOf({ project: projectWith(text) })).party.cards[0].cardLists;
  expect(stuff.cards.map(({ name }) => name)).toEqual(["Gun (1)", "Gun (2)"]);
});

test("a scenario whose chain is misspelt is still opened as one", () => {
  const bytes = Buffer.from(HEAD + CHAIN.replace("chain", "chian"));
  expect(givenFiles([{ name: "a.yaml", bytes }]).main).toBe("a.yaml");
});
