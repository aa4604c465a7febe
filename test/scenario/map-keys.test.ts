/** The keys of maps, in paths, spreadsheets, studies and editors, and the slips that people make with them. */
import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { loadScenario, loadScenarioText, rank } from "../../src/index.js";
import { csvText } from "../../src/report/formats/csv.js";
import { pathTerm } from "../../src/report/words/path-names.js";
import { filesFrom } from "../../src/scenario/compose/files.js";
import { editScenario } from "../../src/scenario/edit/edit.js";
import { jsonSchemaText } from "../../src/scenario/json-schema.js";
import { overrideOf } from "../../src/scenario/load.js";
import { tablesOf } from "../../src/scenario/tables/from-tree.js";
import { changedInputs } from "../../src/study/guard/snapshot.js";
import { nudgesOf } from "../../src/study/sensitivity/nudges.js";
import { changesOf } from "../../src/study/worth/things.js";
import { formsOf } from "../../src/workbench/backend/forms.js";
import { suggestionsAt } from "../../src/workbench/backend/suggestions.js";
import { on } from "../study/builders.js";
import { metricsOf } from "../support/here.js";
import { testMany } from "../support/sizes.js";
import { errorsOf, load } from "./builders.js";

const HOUSE = readFileSync("test/scenario/house.yaml", "utf8");
const FARM = `system: zombie-squad
party:
  - { name: Ana, tactics: { move: hold }, stuff: [{ name: Rifle, weapon: d10, range: 2 }] }
  - { name: Bo, stuff: [{ name: Axe, weapon: d10 }] }
chain:
  - fight: Farm
    map: [Porch, Yard, Field, Road]
    foes: { average: 3 }
    waves: [{ round: 3, at: Yard, foes: { weak: 2 } }]
`;
const FLAT = FARM.replace(/ +map:.*\n/, "").replace("at: Yard, ", "");

describe("a path", () => {
  test.each(
    [
      [FARM, "chain.Farm.map.Yard.room", 2, "room for foes of the zone Yard at Farm"],
      [FARM, "chain.Farm.start.party", "Yard", "starting zone of the party at Farm"],
      [FARM, "chain.Farm.waves.1.at", "Field", "zone of wave 1 at Farm"],
      [FARM, "party.Bo.stuff.Axe.range", 1, "range of Bo's Axe"],
      [FARM, "foes.weak.range", "any", "range of weak foes"],
      [FARM, "tactics.move", "away", "way of moving"],
      [FARM, "chain.Farm.tactics.Bo.move", "Yard", "way of moving of Bo at Farm"],
      [FARM, "rules.across", 2, "the steps that it takes to cross a link between two zones"],
      [HOUSE, "chain.House.map.Doorway.room", 1, "room for foes of the zone Doorway at House"],
      [HOUSE, "chain.House.start.Bo", "Hall", "starting zone of Bo at House"],
      [HOUSE, "party.Bo.stats.speed", 3, "Bo's speed"],
      [HOUSE, "foes.ghoul.tactics.move", "hold", "way of moving of ghoul foes"],
    ].map(([text, ...rest]) => [...rest, text]),
  )("%s can be set and written, and has a plain name", (path, value, name, text) => {
    const set = loadScenarioText(text, { set: { [path]: value } });
    expect(set.inputs().get(path)).toBe(String(value));
    expect(pathTerm(set, path).name).toBe(name);
    const files = filesFrom(() => {});
    const written = editScenario(text, [overrideOf(path, value, "set")], { file: "a.yaml", files });
    expect(loadScenarioText(written).inputs()).toEqual(set.inputs());
  });

  test("a param may stand for a zone or its room, in a row too", () => {
    const text = `params: { door: 2, from: Yard }\n${FARM}    start: { party: $from }\n`;
    const inputs = loadScenarioText(text.replace("Yard, Field", "{ name: Yard, room: $door }, Field"), {
      set: { door: 1, from: "Field" },
    }).inputs();
    expect([inputs.get("chain.Farm.map.Yard.room"), inputs.get("chain.Farm.start.party")]).toEqual(["1", "Field"]);
  });

  test("check sees a changed map, and no change in a row that is written out", () => {
    const inputsOf = (text) => Object.fromEntries(loadScenarioText(text).inputs());
    const changes = (map) => changedInputs(inputsOf(FARM), inputsOf(FARM.replace(/map:.*/, `map: ${map}`)));
    expect(changes("{ Porch: { next: Yard }, Yard: { next: [Field] }, Field: { next: Road }, Road: }")).toEqual([]);
    expect(changes("Porch, Yard, Field, Road")).toEqual([]);
    expect(changes("[Porch, Yard, Road]")).toContainEqual({
      path: "chain.Farm.map.Yard.next",
      old: "[Field]",
      new: "[Road]",
    });
  });

  test("the rules of maps are settings only where there is one", () => {
    const paths = (text) => loadScenarioText(text).settings.map(({ path }) => path);
    const ofMaps = ["rules.move", "rules.across", "tactics.move", "party.Bo.stuff.Axe.range"];
    expect(paths(FARM)).toEqual(expect.arrayContaining(ofMaps));
    expect(paths(FLAT).filter((path) => ofMaps.includes(path))).toEqual([]);
  });
});

describe("a study", () => {
  const nudges = (text, path) => nudgesOf(loadScenarioText(text).settings.find((each) => each.path === path));

  test("nudges what a map needs, and only on one", () => {
    expect(nudges(HOUSE, "chain.House.map.Doorway.room")).toEqual(["1", "3"]);
    expect(nudges(HOUSE, "party.Ana.stats.speed")).toEqual(["1", "3"]);
    expect(nudges(HOUSE, "chain.House.tactics.rat.move")).toEqual(["close", "hold"]);
    expect(nudges(FARM, "party.Ana.stuff.Rifle.range")).toEqual(["1", "3"]);
    expect(nudges(FLAT, "party.Ana.stuff.Rifle.range")).toEqual([]);
    expect(nudges(FLAT, "party.Ana.tactics.move")).toEqual([]);
  });

  const DUEL = `system: custom
abilities: { jab: { for: everyone, on: action, to: enemy, damage: d4 } }
party: [{ name: Ana, hp: 6 }]
foes: { orc: { hp: 6 } }
chain: [{ fight: Gate, foes: { orc: 1 } }]
`;
  const MAPPED = DUEL.replace("Gate,", "Gate, map: [In, Out],");

  test("prices a point of speed only on a map", () => {
    const priced = (text) => changesOf(loadScenarioText(text).draft).has("party.Ana.stats.speed");
    expect([priced(MAPPED), priced(DUEL)]).toEqual([true, false]);
  });

  testMany(1, [
    ["", []],
    ["tactics: { move: Out }", ["Out"]],
    ["tactics: { move: { toward: enemies, lowest: target.hp } }", ["{toward: enemies, lowest: target.hp}"]],
  ])("ranks the three ways of moving, and the scenario's own: %s", async (own, more) => {
    const { candidates } = await rank(loadScenarioText(MAPPED + own), on({ tactics: true, runs: 20 }));
    const tried = new Set(candidates.map(({ values }) => values["tactics.move"]));
    expect(tried).toEqual(new Set(["close", "hold", "away", ...more]));
  });
});

describe("a spreadsheet", () => {
  const including = (files, text) =>
    loadScenarioText(`include: [${Object.keys(files)}]\n${text}`, { read: (file) => files[file] }).inputs();
  const CHAIN = FARM.slice(FARM.indexOf("chain:"));

  test("is written and read back", () => {
    const house = loadScenarioText(HOUSE);
    const files = Object.fromEntries(tablesOf(house).map((table) => [`${table.name}.csv`, csvText(table)]));
    const rest = HOUSE.replace(/^party:[\s\S]*^chain:/m, "chain:");
    expect(including(files, rest)).toEqual(house.inputs());
  });

  test("keeps a foe's range apart from a stat called range", () => {
    const rest = `system: zombie-squad\nstats: { range: 5 }\n${CHAIN}`;
    const scenario = loadScenarioText(`${rest}party: [{ name: Ana }]\nfoes: { weak: { range: 1 } }`);
    const files = Object.fromEntries(tablesOf(scenario).map((table) => [`${table.name}.csv`, csvText(table)]));
    expect(including(files, rest)).toEqual(scenario.inputs());
  });

  const FILES = { "foes.csv": "foe,range,move\nweak,2,3\n", "party.csv": "member,move\nAna,4\n" };

  test("has columns for range and for the way of moving", () => {
    const files = {
      "foes.csv": "foe,Range,Move\nweak,2,away\n",
      "items.csv": "item,weapon,range\nRifle,d10,any\n",
      "party.csv": "member,move,stuff\nAna,Yard,Rifle\n",
    };
    expect(Object.fromEntries(including(files, `system: zombie-squad\n${CHAIN}`))).toMatchObject({
      "foes.weak.range": "2",
      "foes.weak.tactics.move": "away",
      "party.Ana.tactics.move": "Yard",
      "party.Ana.stuff.Rifle.range": "any",
    });
  });

  test("has a column for speed, which needs no declaring", () => {
    const inputs = (speed) =>
      including({ "party.csv": `member,Speed\nAna,${speed}` }, `system: zombie-squad\n${CHAIN}`);
    expect(inputs("9").get("party.Ana.stats.speed")).toBe("9");
    expect(() => inputs("30 ft.")).toThrow('row 2, column B: "30 ft." has a unit');
  });

  test("leaves those headings to stats of the same names", () => {
    const inputs = including(FILES, `system: zombie-squad\nstats: { range: 0, move: 0 }\n${CHAIN}`);
    expect(Object.fromEntries(inputs)).toMatchObject({
      "foes.weak.stats.range": "2",
      "foes.weak.stats.move": "3",
      "party.Ana.stats.move": "4",
    });
  });
});

test("a path that takes speed for a key is told that it is a stat", () => {
  expect(() => loadScenarioText(HOUSE, { set: { "party.Bo.speed": 2 } })).toThrow('"speed" is a stat');
});

describe("an editor", () => {
  const accepts = new Ajv({ strictTypes: false, code: { optimize: false } }).compile(JSON.parse(jsonSchemaText()));

  test("accepts both forms of a map, and no typo in a row", () => {
    const row = (zone) => accepts(parse(FARM.replace("Yard, Field", `${zone}, Field`)));
    expect([accepts(parse(HOUSE)), row("Yard"), row("{ name: Yard, room: 2 }")]).toEqual([true, true, true]);
    expect(row("{ name: Yard, rooom: 2 }")).toBe(false);
  });

  test.each([
    ["chain:\n  - fight: A\n    start: { | }", "party"],
    ["chain:\n  - fight: A\n    start: { Bo: | }", "Attic"],
    ["chain:\n  - fight: A\n    waves: [{ at: | }]", "Attic"],
    ["chain:\n  - fight: A\n    map: [{ name: B, | }]", "room"],
    ["chain:\n  - fight: A\n    map: { B: { status: | } }", "covered"],
    ["party:\n  - { tactics: { move: | } }", "hold"],
    ["party:\n  - { tactics: { move: | } }", "Attic"],
    ["abilities:\n  a: { move: | }", "away"],
  ])("completes %j", (marked, label) => {
    const at = marked.indexOf("|");
    const offered = suggestionsAt(marked.replace("|", ""), at, at, loadScenarioText(HOUSE));
    expect(offered.map((each) => each.label)).toContain(label);
  });

  test("has a fight's starts and rooms on its card", () => {
    const paths = JSON.stringify(formsOf(loadScenarioText(HOUSE))).match(/(?<="code":")[^"]+/g);
    expect(paths).toEqual(expect.arrayContaining(["chain.House.start.Bo", "chain.House.map.Doorway.room"]));
  });
});

const ability = (keys) => ["name: Bo,", `name: Bo, abilities: [{ name: Trick, ${keys} }],`];

test.each([
  ["map:", "zones:", "zones go under map"],
  ["range: 2", "reach: 2", "write range, as in range: 2"],
  ["range: 2", "range: 30 ft", 'number of zones, not "30 ft"'],
  ["range: 2", "range: melee", "write range: 0"],
  ["range: 2", "range: long", "range: any"],
  ["move: hold", "move: towards", "write move: close"],
  ["move: hold", "move: Prch", 'Did you mean "Porch"?'],
  ["name: Bo,", "name: Bo, speed: 2,", "stats: { speed: 2 }"],
  ["name: Bo,", "name: Bo, move: hold,", "tactics: { move: hold }"],
  ["    foes: { av", "    start: Porch\n    foes: { av", "start: { party: Porch }"],
  ["    foes: { av", "    start: { Bo: Prch }\n    foes: { av", 'Did you mean "Porch"?'],
  ["[Porch, Yard, Field, Road]", "Porch - Yard", "map: [Porch, Yard, Road]"],
  ["at: Yard", "at: Yrad", 'Did you mean "Yard"?'],
  [...ability("on: move, damage: 1"), "Write on: leave"],
  [...ability("on: hit, move: towards"), 'Did you mean "toward"?'],
  [...ability("on: hit, area: true, damage: 1"), "Write area: enemies"],
  [...ability("on: hit, area: 2, damage: 1"), "count beside it"],
  [...ability("on: hit, when: at(Prch), damage: 1"), 'Did you mean "Porch"?'],
])("%j written as %j is refused with the fix", (right, wrong, fix) => {
  expect(errorsOf(FARM.replace(right, wrong))[0]).toContain(fix);
});

describe("without a map", () => {
  const warningsOf = (files) => load(files).warnings.map(({ message }) => message.replace(/\. Give.*/, ""));
  const TRICKS =
    "abilities: { a: { for: members, on: leave, to: self, damage: 1 }, b: { for: members, on: hit, move: away } }\n";

  test("each key that needs one is warned of, once", () => {
    expect(warningsOf(FLAT.replace("d10 }", "d10, range: 1 }") + TRICKS).sort()).toEqual([
      "no fight has a map, so move changes nothing",
      "no fight has a map, so on: leave never comes",
      "no fight has a map, so range changes nothing",
    ]);
    expect(warningsOf(FARM + TRICKS)).toEqual([]);
  });

  test("but not in a scenario that builds on a kit which is written for both", () => {
    const archer = `include: [kit:d20]
party: [{ name: Ana, abilities: [{ use: ranged attack, range: 5, with: { dice: 1d8 } }] }]
foes: { rat: { hp: 1 } }
chain: [{ fight: Cellar, foes: { rat: 1 } }]`;
    expect(warningsOf(archer)).toEqual([]);
  });

  test("but not in an included file, or where a variant brings a map", () => {
    expect(warningsOf({ "a.yaml": "include: kit.yaml", "kit.yaml": FLAT + TRICKS })).toEqual([]);
    expect(warningsOf(`${FLAT}variants: { wide: { chain.Farm.map: [Porch, Yard] } }`)).toEqual([]);
  });
});

describe("a scenario of 0.2.0 keeps a name that maps now use", () => {
  const PLAIN = { stat: "luck", supply: "fuel", ability: "jab", let: "roll", with: "size", foe: "orc" };
  const named = (n) => `system: custom
stats: { ${n.stat}: 2 }
supplies: { ${n.supply}: 3 }
abilities:
  ${n.ability}:
    with: { ${n.with}: 1 }
    to: enemy
    let: { ${n.let}: d6 }
    if: ${n.let} + ${n.stat} > target.${n.stat} + 2
    damage: ${n.let} + ${n.with}
party:
  - name: Ana
    hp: 12
    stats: { ${n.stat}: 3 }
    abilities:
      - { on: action, use: ${n.ability}, with: { ${n.with}: 2 } }
      - { name: Burn, on: hit, when: ${n.supply} > 0, spend: { ${n.supply}: 1 }, gain: { ${n.stat}: 1 } }
foes: { ${n.foe}: { hp: 6, abilities: [{ on: action, use: ${n.ability} }] } }
chain: [{ fight: Gate, foes: { ${n.foe}: 3 }, fleeWhen: killed(${n.foe}) > 1 }]
`;
  const outcomeOf = (names) => {
    const scenario = loadScenarioText(named(names));
    // How a rule is cut into lines depends on the lengths of its names.
    const flat = ({ text, parts }) => [text, ...parts.map(flat)].join(" ").replace(/[:,.]/g, "");
    const rules = scenario.rulesInWords().map((rule) => [rule.name, rule.of, flat(rule)]);
    const words = JSON.stringify([rules, scenario.plan.sheets(), scenario.warnings]);
    return { figures: Object.values(metricsOf(loadScenario(scenario), 50)), words };
  };

  test.each(["range", "area", "at", "move", "speed", "distance", "leave", "arrive", "map", "start"])("%s", (name) => {
    const { figures, words } = outcomeOf(PLAIN);
    for (const [role, plain] of Object.entries(PLAIN)) {
      const renamed = words.replaceAll(new RegExp(`\\b${plain}\\b`, "g"), name);
      expect(outcomeOf({ ...PLAIN, [role]: name }), role).toEqual({ figures, words: renamed });
    }
  });
});
