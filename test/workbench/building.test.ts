/** Building an encounter by controls: what the cards say, and what adding, moving, renaming and unsetting write. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { projectOf } from "../../src/node/projects.js";
import { SYSTEMS } from "../../src/systems/registry.js";
import { withChanges } from "../../src/workbench/backend/changes.js";
import { formsOf } from "../../src/workbench/backend/forms.js";
import { scenarioOf } from "../../src/workbench/backend/loading.js";
import { offersFor } from "../../src/workbench/backend/offers.js";
import { renamingOf } from "../../src/workbench/backend/structure.js";
import { testMany } from "../support/sizes.js";

const projectWith = (text, more = {}) => ({
  main: "a.yaml",
  files: Object.entries({ "a.yaml": text, ...more }).map(([name, own]) => ({ name, text: own })),
});
const load = (text) => scenarioOf({ project: projectWith(text) });
const starter = (kit) => readFileSync(`kits/starters/${kit}.yaml`, "utf8");

/** The text after the changes, which must leave a valid scenario. */
function changed(text, changes, variant) {
  const project = withChanges(projectWith(text), changes, (each) => scenarioOf({ project: each, variant }));
  scenarioOf({ project });
  return project.files[0].text;
}

const ZOMBIES = "system: zombie-squad\n";
const ANA = "party: [{ name: Ana }]\n";
const YARD = "chain: [{ fight: Yard, foes: { weak: 2 } }]\n";
const HEROES = "include: [kit:d20-heroes, kit:srd-monsters]\n";
const FIGHTER = "party: [{ name: Ana, base: fighter, level: 3 }]\n";
const GOBLIN = "chain: [{ fight: Cave, foes: { goblin: 2 } }]\n";

/** In a text, `«old¦new»` marks what is to change. */
test.each([
  [
    "a value is unset",
    `${ZOMBIES}party:\n  - name: Ana # first«\n    hp: 3 # weak¦»\n    mv: 4\n${YARD}`,
    { path: "party.Ana.hp", unset: true },
  ],
  [
    "the first key of an item is unset",
    `${ZOMBIES}party:\n  - «hp: 3\n    ¦»# her name\n    name: Ana\n${YARD}`,
    { path: "party.Ana.hp", unset: true },
  ],
  [
    "a section goes with its last value",
    `«rules: { baseHp: 9 }\n¦»${ZOMBIES}${ANA}${YARD}`,
    { path: "rules.baseHp", unset: true },
  ],
  [
    "a foe of one's own stays without its last value",
    `${ZOMBIES}${ANA}foes: { slow: «{ hp: 3 }¦{}» }\nchain: [{ fight: Yard, foes: { slow: 2 } }]\n`,
    { path: "foes.slow.hp", unset: true },
  ],
  [
    "a foe leaves a fight",
    `${ZOMBIES}${ANA}chain: [{ fight: Yard, foes: { «weak: 2, ¦»strong: 1 } }]\n`,
    { path: "chain.Yard.foes.weak", unset: true },
  ],
  [
    "a step moves with its comments",
    `${ZOMBIES}${ANA}chain:\n«  # first\n  - fight: Yard # hard\n    foes: { weak: 2 }\n\n  - rest: Shed¦  - rest: Shed\n\n  # first\n  - fight: Yard # hard\n    foes: { weak: 2 }»\n# end\n`,
    { path: "chain.Shed", move: -1 },
  ],
  [
    "a step is renamed in its variants and bands",
    `${ZOMBIES}${ANA}chain:\n  - fight: «Yard¦Old mill» # here\n    foes: { weak: 2 }\nvariants:\n  Yard: { chain.«yard¦Old mill».frontage: 1 }\nexpect:\n  chain.«Yard¦Old mill».deaths: ..1\n  variants:\n    Yard: { chain: { «Yard¦Old mill»: { deaths: ..2 } } }\n`,
    { path: "chain.Yard", rename: "Old mill" },
  ],
  [
    "a member is renamed in starts, priorities and bands",
    `${ZOMBIES}party: [{ name: «Ana¦Eve» }, { name: Anabel }]\nfoes: { weak: { tactics: { priority: [«Ana¦Eve», Anabel] } } }\nchain: [{ fight: Ana, map: [A, B], start: { «Ana¦Eve»: B }, foes: { weak: 2 } }]\nexpect: { party.«Ana¦Eve».death_rate: ..50% }\n`,
    { path: "party.Ana", rename: "Eve" },
  ],
  [
    "a foe is renamed in fights, variants and expressions",
    `${ZOMBIES}${ANA}foes: { «slow¦old one»: { hp: 3 } }\nchain:\n  - fight: Yard\n    foes: { «slow¦old one»: 2 }\n    winWhen: «killed(slow) > 1¦"killed(\\"old one\\") > 1"»\nvariants: { more: { chain.Yard.foes.«slow¦old one»: 3 } }\n`,
    { path: "foes.slow", rename: "old one" },
  ],
  [
    "a zone is renamed in its own fight only",
    `${ZOMBIES}${ANA}chain:\n  - { fight: One, map: { A: { next: [«B¦Door»] }, «B¦Door»: {} }, start: { party: «B¦Door» }, foes: { weak: 1 } }\n  - { fight: Two, map: [A, B], foes: { weak: 1 } }\n`,
    { path: "chain.One.map.B", rename: "Door" },
  ],
  [
    "a zone leaves a row, and its starts go",
    `${ZOMBIES}${ANA}chain: [{ fight: One, map: [A«, B¦», C]«, start: { party: B }¦», foes: { weak: 1 } }]\n`,
    { path: "chain.One.map", remove: "chain.One.map.B" },
  ],
  [
    "a zone leaves a map, which stays joined",
    `${ZOMBIES}${ANA}chain: [{ fight: One, map: { A: { next: [«B¦C»] }«, B: { next: [C] }¦», C: {} }, foes: { weak: 1 } }]\n`,
    { path: "chain.One.map", remove: "chain.One.map.B" },
  ],
  [
    "two zones of a row are linked",
    `${ZOMBIES}${ANA}chain: [{ fight: One, map: «[A, B, C]¦{ A: { next: [B, C] }, B: { next: [C] }, C: {} }», foes: { weak: 1 } }]\n`,
    { path: "chain.One.map.A", link: "C", isLinked: true },
  ],
  [
    "a house rule brings its kit",
    `${ZOMBIES}«¦include: ["kit:zombie-squad-house-rules"]\n»${ANA}${YARD}«¦abilities:\n  critical: { for: members }\n»`,
    { path: "abilities", add: "critical, for all members" },
  ],
  [
    "a fight's rule says who has it",
    `${ZOMBIES}include: [kit:zombie-squad-house-rules]\n${ANA}chain: [{ fight: Yard, foes: { weak: 2 }«¦, abilities: [{ use: burst, for: foes }]» }]\n`,
    { path: "chain.Yard.abilities", add: "burst, for all foes" },
  ],
  [
    "a foe that is removed leaves its fights and waves",
    `${ZOMBIES}${ANA}«foes: { slow: { hp: 3 } }\n¦»chain: [{ fight: Yard, foes: { weak: 2«, slow: 1¦» }, waves: [{ round: 2, foes: { «slow: 1d4, ¦»weak: 1 } }] }]\n`,
    { path: "foes", remove: "foes.slow" },
  ],
  [
    "a hero's weapon is changed over its template, and still follows its level",
    `${HEROES}party: [{ name: Ana, base: fighter, level: 3«¦, abilities: [{ name: Longsword, with: { dice: 2d6 } }]» }]\n${GOBLIN}`,
    { path: "party.Ana.abilities.Longsword.with.dice", value: "2d6" },
  ],
  [
    "a hero gains an ability beside its template's",
    `${HEROES}party: [{ name: Ana, base: fighter, level: 3«¦, abilities: [parry]» }]\n${GOBLIN}`,
    { path: "party.Ana.abilities", add: "parry" },
  ],
  [
    "a hero loses an ability of its template",
    `${HEROES}party: [{ name: Ana, base: fighter, level: 3«¦, without: [Second Wind]» }]\n${GOBLIN}`,
    { path: "party.Ana.abilities", remove: "party.Ana.abilities.Second Wind" },
  ],
  [
    "a hero loses a status of its template",
    `${HEROES}party: [{ name: Ana, base: rogue, level: 7, without: [uncanny dodge«¦, evasion»] }]\n${GOBLIN}`,
    { path: "party.Ana.statuses", remove: "party.Ana.statuses.evasion" },
  ],
  [
    "a hero loses an ability that it had changed",
    `${HEROES}party: [{ name: Ana, base: fighter, abilities: [«{ name: Longsword, times: 2 }] ¦], without: [Longsword] »}]\n${GOBLIN}`,
    { path: "party.Ana.abilities", remove: "party.Ana.abilities.Longsword" },
  ],
  [
    "a member loses an item of its template",
    `${ZOMBIES}templates: { cop: { stuff: [{ name: Gun, weapon: d8 }] } }\nparty: [{ name: Ana, base: cop«¦, without: [Gun]» }]\n${YARD}`,
    { path: "party.Ana.stuff", remove: "party.Ana.stuff.Gun" },
  ],
  [
    "a member loses a resistance of its template",
    `${HEROES}templates: { dwarf: { resists: [poison, fire] } }\nparty: [{ name: Ana, base: dwarf«¦, resists: [fire], without: [poison]» }]\n${GOBLIN}`,
    { path: "party.Ana.resists", items: ["fire"] },
  ],
  [
    "a kit's foe loses a status",
    `${HEROES}${FIGHTER}chain: [{ fight: Wood, foes: { wolf: 2 } }]\n«¦foes:\n  wolf: { statuses: [] }\n»`,
    { path: "foes.wolf.statuses", remove: "foes.wolf.statuses.pack tactics" },
  ],
  [
    "a foe loses a status of its base",
    `${HEROES}${FIGHTER}foes: { stray: { base: wolf«¦, without: [pack tactics]» } }\nchain: [{ fight: Wood, foes: { stray: 2 } }]\n`,
    { path: "foes.stray.statuses", remove: "foes.wolf.statuses.pack tactics" },
  ],
  [
    "a hero loses an ability of its own",
    `${HEROES}party: [{ name: Ana, base: fighter, abilities: [«parry¦»] }]\n${GOBLIN}`,
    { path: "party.Ana.abilities", remove: "party.Ana.abilities.parry" },
  ],
  [
    "a built-in foe hands its place to one that is based on it",
    `${ZOMBIES}${ANA}foes: { weak: { hp: 3 }, kid: { base: weak }«¦, crawler: { base: weak }» }\nchain: [{ fight: Yard, foes: { «weak¦crawler»: 2 } }]\nvariants: { v: { foes.weak.hp: 4, chain.Yard.foes.«weak¦crawler»: 3 } }\n`,
    { path: "foes.weak", rename: "crawler" },
  ],
  [
    "a kit's foe gets its own value back",
    `${HEROES}${FIGHTER}${GOBLIN}«foes:\n  goblin: { stats: { ac: 9 } }\n¦»`,
    { path: "foes.goblin.stats.ac", unset: true },
  ],
])("%s, and all else stays", (_, marked, change) => {
  const sides = ["$1", "$2"].map((side) => marked.replace(/«([^»]*?)¦([^»]*)»/g, side));
  for (const lineEnd of ["\n", "\r\n"]) {
    const [before, after] = sides.map((text) => text.replaceAll("\n", lineEnd));
    expect(changed(before, [change])).toBe(after);
  }
});

test("a number in the list of a kit's foe is changed, and its other abilities stay", () => {
  const path = "foes.goblin.abilities.Scimitar.with.toHit";
  const before = HEROES + FIGHTER + GOBLIN;
  const after = load(changed(before, [{ path, value: "9" }])).inputs();
  expect(after).toEqual(load(before).inputs().set(path, "9"));
});

test("with a variant chosen, a path that it sets is unset there", () => {
  const text = (hard) =>
    `${ZOMBIES}party: [{ name: Ana, hp: 9 }]\n${YARD}variants: { hard: { ${hard}rules.baseHp: 3 } }\n`;
  expect(changed(text("party.Ana.hp: 2, "), [{ path: "party.Ana.hp", unset: true }], "hard")).toBe(text(""));
});

test("a rename reaches every file and the knobs, and is refused if the name is taken", () => {
  const files = (name) =>
    projectWith(`${ZOMBIES}include: [p.yaml]\n${YARD}variants: { v: { party.${name}.hp: 2 } }\n`, {
      "p.yaml": `party: [{ name: ${name} }, { name: Bo }]\n`,
    });
  const rename = (name) =>
    withChanges(files("Ana"), [{ path: "party.Ana", rename: name }], (project) => scenarioOf({ project }));
  expect(rename("Eve")).toEqual(files("Eve"));
  expect(() => rename("bo")).toThrow("already");
  const renaming = renamingOf(scenarioOf({ project: files("Ana") }), "party.Ana", "Dr. Eve");
  expect(["party.Ana.hp", "party.Bo.hp"].map((path) => renaming.inPath(path))).toEqual([
    'party."Dr. Eve".hp',
    "party.Bo.hp",
  ]);
});

test.each([
  ["zombie-squad/gas-station", "chain.Forecourt"],
  ["zsf/convoy", "party.Mara"],
  ["custom/crossroads", "foes.walker"],
])("in the example %s, %s is renamed, and renamed back to the same scenario", (file, path) => {
  const { project, scenario } = projectOf(`scenarios/${file}.yaml`);
  const [holder, name] = path.split(".");
  const changes = [
    { path, rename: "Other" },
    { path: `${holder}.Other`, rename: name },
  ];
  const after = withChanges(project, changes, (each) => scenarioOf({ project: each }));
  expect(scenarioOf({ project: after }).inputs()).toEqual(scenario.inputs());
});

test("a d20 card sums its creature up, and has its weapons and the stats that it leaves alone", () => {
  const [goblin] = formsOf(load(HEROES + FIGHTER + GOBLIN)).foes;
  expect(goblin.figures.slice(0, 2)).toMatchObject([
    { label: "Hit points", text: "7" },
    { label: "AC", text: "15" },
  ]);
  expect(goblin.lines[0]).toMatchObject({ label: "Scimitar", text: "+4 to hit, 1d6 + 2 slashing damage." });
  expect(goblin.controls.find(({ name }) => name === "Con")).toMatchObject({
    value: "0",
    isChief: false,
    canUnset: false,
  });
  const [scimitar] = goblin.cardLists.find(({ noun }) => noun === "ability").cards;
  expect(scimitar.controls.find(({ name }) => name === "to hit").value).toBe("4");
  expect([goblin.canRename, goblin.canRemove]).toEqual([true, false]);
});

test("a hero's template is chosen from a menu", () => {
  const [ana] = formsOf(load(HEROES + FIGHTER + GOBLIN)).party.cards;
  expect(ana.controls.find(({ name }) => name === "base").options).toContain("wizard");
});

testMany(1, ["stray", "rogue", "wizard"])("each ability and status of a %s can leave its card", (name) => {
  const hero = name === "stray" ? "fighter" : name;
  const before = `${HEROES}party: [{ name: ${hero}, base: ${hero}, level: 7 }]\nfoes: { stray: { base: wolf } }\nchain: [{ fight: Wood, foes: { stray: 2 } }]\n`;
  const entriesOf = (text) => {
    const { party, foes } = formsOf(load(text));
    const { cardLists } = [...party.cards, ...foes].find((card) => card.name === name);
    return cardLists.flatMap(({ code: path, cards }) =>
      cards.map(({ code, canRemove }) => ({ path, code, canRemove })),
    );
  };
  const entries = entriesOf(before);
  expect(entries.length).toBeGreaterThan(1);
  for (const { path, code, canRemove } of entries) {
    expect(canRemove, code).toBe(true);
    expect(entriesOf(changed(before, [{ path, remove: code }]))).toEqual(entries.filter((each) => each.code !== code));
  }
});

test("a kit's foe is renamed with all that it has, unless a rule of its kit goes by its name", () => {
  const before = `${HEROES}${FIGHTER}${GOBLIN}foes: { goblin: { hp: 9 } }\n`;
  const after = changed(before, [{ path: "foes.goblin", rename: "snaga" }]);
  const inputsOf = (text) =>
    Object.fromEntries([...load(text).inputs()].map(([path, value]) => [path.replace("goblin", "snaga"), value]));
  expect(inputsOf(after)).toEqual(inputsOf(before));
  expect(formsOf(load(after)).foes).toMatchObject([{ name: "snaga", canRemove: true }]);
  expect(() => changed(starter("horde"), [{ path: "foes.walker", rename: "shambler" }])).toThrow("a rule of its kit");
});

const GAMES = parse(readFileSync("kits/workbench/games.yaml", "utf8"));

testMany(2, GAMES.toReversed())(
  "in $title, each kind of step, a member, a foe and a map can be added",
  ({ system, kit }) => {
    const text = kit ? starter(kit) : SYSTEMS.find(({ id }) => id === system).starter;
    const scenario = load(text);
    const { chain, party } = formsOf(scenario);
    const fight = chain.cards[0].code;
    const gear = party.cards[0].cardLists
      .filter(({ noun }) => ["item", "weapon"].includes(noun))
      .map(({ code }) => code);
    const additions = [
      ...offersFor("chain", scenario).map(({ name }) => ({ path: "chain", add: name })),
      ...["party", ...gear, `${fight}.foes`, `${fight}.map`, `${fight}.waves`].flatMap((path) =>
        [0, -1].map((at) => ({ path, add: offersFor(path, scenario).at(at).name })),
      ),
    ];
    for (const addition of additions) expect(changed(text, [addition]), addition.add).not.toBe(text);
  },
);

test("a rule is offered for the scene only if a scene can have it", () => {
  const names = offersFor("chain.Yard.abilities", load(ZOMBIES + ANA + YARD)).map(({ name }) => name);
  expect(["racket", "burst"].map((rule) => names.includes(`${rule}, for the scene`))).toEqual([true, false]);
});

test("each example says what it is", () => {
  const { examples } = JSON.parse(JSON.parse(readFileSync("dist/browser/workbench.json", "utf8")).examples);
  expect(examples.filter(({ about }) => about === "").map(({ title }) => title)).toEqual([]);
});

test("the kits of another game are not offered", () => {
  const namesIn = (kit, path) => offersFor(path, load(starter(kit))).map(({ name }) => name);
  expect(namesIn("d20", "chain.Clearing.foes")).toContain("owlbear");
  expect(namesIn("d20", "chain.Clearing.foes")).not.toContain("walker");
  expect(namesIn("horde", "chain.Crossing.foes")).not.toContain("owlbear");
});
