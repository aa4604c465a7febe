/** What the workbench's controls do to a scenario's text. */
import { expect, test } from "vitest";
import { projectOf } from "../../src/node/projects.js";
import { changed } from "../../src/workbench/desk/changes.js";
import { Knobs } from "../../src/workbench/desk/controls.js";
import { formsOf } from "../../src/workbench/desk/forms.js";
import { scenarioOf } from "../../src/workbench/desk/loading.js";
import { WHOLE_EXAMPLES } from "../scenario/builders.js";

const HEAD = "system: zombie-squad\n";
const CHAIN = "chain: [{ fight: Yard, foes: { weak: 2 } }]\n";

const projectWith = (text, more = {}) => ({
  main: "a.yaml",
  files: Object.entries({ "a.yaml": text, ...more }).map(([name, own]) => ({ name, text: own })),
});
const apply = (project, changes, variant) =>
  changed(project, changes, (each) => scenarioOf({ project: each, variant }));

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
  ["a block loses its first", "party:«\n  - name: Ana # first\n    hp: 3¦»\n  # of Bo\n  - name: Bo\n", { remove: 0 }],
  ["a block loses its last", "party:\n- name: Ana # first«\n- name: Bo-Peep¦»\n", { remove: 1 }],
  ["a flow loses its first", "party: [«{ name: Ana }, ¦»{ name: Bo }]\n", { remove: 0 }],
  ["a flow loses its last", "party: [{ name: Ana }«, { name: Bo }¦»] # two\n", { remove: 1 }],
  [
    "a member gains a list",
    "party:\n  - { name: Ana, stuff: [$axe] }\n  - { name: Bo«¦, stuff: [$axe]» }\nparams: { axe: { weapon: d8 } }\n",
    { path: "party.Bo.stuff", add: "axe" },
  ],
  [
    "a list loses its only item",
    "party:\n  - name: Ana\n    stuff:«\n      - { weapon: d8 }¦ []»\n",
    { path: "party.Ana.stuff", remove: 0 },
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

test("a slider keeps its ends while it moves, and gets new ones for a value beyond them", () => {
  const knobs = new Knobs();
  const rangeAt = (horde) => {
    const project = projectWith(
      `${HEAD}params: { horde: ${horde}, spare: 1 }\nparty: [{ name: Ana }]\n${CHAIN.replace("2", "$horde")}`,
    );
    return knobs.of(scenarioOf({ project }), []).map(({ range }) => range);
  };
  expect([10, 19, 1, 50].flatMap(rangeAt)).toEqual(["1..20", "1..20", "1..20", "1..100"]);
});

test.each(WHOLE_EXAMPLES.filter((file) => file.startsWith("scenarios")))(
  "in %s, each knob and each fight's foes can be turned",
  (file) => {
    const { project, scenario } = projectOf(file);
    const { fights, party } = formsOf(scenario);
    const counts = fights[0]?.controls.filter(({ name }) => name.startsWith("how many")) ?? [];
    const controls = [...new Knobs().of(scenario, []), ...counts].filter(({ bounds }) => bounds);
    for (const { code, value } of controls) {
      const next = String(Number(value) + 1);
      const after = scenarioOf({ project: apply(project, [{ path: code, value: next }]) });
      expect(after.settings.find(({ path }) => path === code).value, code).toBe(next);
    }
    expect(party.cards.length).toBeGreaterThan(0);
  },
);
