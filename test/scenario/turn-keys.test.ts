/** The keys of turns and statuses, in paths, spreadsheets and studies. */
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { loadScenario, loadScenarioText } from "../../src/index.js";
import { csvText } from "../../src/report/formats/csv.js";
import { pathTerm } from "../../src/report/words/path-names.js";
import { filesFrom } from "../../src/scenario/compose/files.js";
import { editScenario } from "../../src/scenario/edit/edit.js";
import { hiddenTestOf } from "../../src/scenario/hidden.js";
import { overrideOf } from "../../src/scenario/load.js";
import { tablesOf } from "../../src/scenario/tables/from-tree.js";
import { changesOf } from "../../src/study/worth/things.js";

const TEXT = readFileSync("test/report/handout/lair.yaml", "utf8");
const LAIR = loadScenarioText(TEXT);

describe("a path", () => {
  test.each([
    ["rules.turn.bonus", 2, "bonus that a creature has in each turn"],
    ["statuses.blessed.lasts", 3, "duration of the status blessed"],
    ["statuses.blessed.adds.aim", "1d6", "addition to aim of the status blessed"],
    ["statuses.poison.with.dose", 3, "dose of the status poison"],
    ["abilities.shield.takes.reaction", 0, "reaction taken of shield"],
    ["party.Cleric.abilities.Bless.costs.slots", 2, "cost in slots of Cleric's Bless"],
    ["party.Cleric.abilities.Bless.tactics.when", "round == 2", "tactical condition of Cleric's Bless"],
    ["party.Cleric.resists", "[blade, fire]", "Cleric's resistances"],
    ["party.Fighter.abilities.Kit.choose.Roar.give.lasts", 2, "duration given of Roar of Fighter's Kit"],
    ["foes.wolf.abilities.Bite.then.1.give.lasts", 2, "duration given of rider 1 of Bite of wolf foes"],
    ["foes.wyrm.abilities.Sting.then.1.give.with.dc", 15, "dc given of rider 1 of Sting of wyrm foes"],
    ["foes.wolf.stats.action", 2, "action of wolf foes"],
    ["abilities.weapon.text", '"{dice} damage"', "text of weapon"],
  ])("%s can be set and written, and has a plain name", (path, value, name) => {
    const set = loadScenario(LAIR, { set: { [path]: value } });
    expect(set.inputs().get(path)).toBe(String(value));
    expect(pathTerm(set, path).name).toBe(name);
    const written = editScenario(TEXT, [overrideOf(path, value, "set")], {
      file: "a.yaml",
      files: filesFrom(() => {}),
    });
    expect(loadScenarioText(written).inputs()).toEqual(set.inputs());
  });

  test("to a cost in a hidden stat, or an addition to one, is hidden", () => {
    const isHidden = hiddenTestOf(LAIR.draft);
    const paths = ["statuses.rage.adds.swings", "abilities.shield.costs.swings", "abilities.shield.costs.slots"];
    expect(paths.map(isHidden)).toEqual([true, true, false]);
  });
});

describe("a spreadsheet", () => {
  const rules = TEXT.replace(/^party:.*?^chain:/ms, "chain:");
  const including = (files, text = rules) =>
    loadScenarioText(`include: [${Object.keys(files)}]\n${text}`, { read: (file) => files[file] });

  test("is written and read back with all of them", () => {
    const files = Object.fromEntries(tablesOf(LAIR).map((table) => [`${table.name}.csv`, csvText(table)]));
    expect(including(files).inputs()).toEqual(LAIR.inputs());
  });

  const SMALL = `system: custom
rules: { turn: { action: 1, bonus: 1 } }
statuses: { "on fire": {} }
party: [{ name: Ana }]
chain: [{ fight: Pit, foes: { imp: 1 } }]
`;

  test("has lists, bare names of the budget, and the prices of a weapon", () => {
    const files = {
      "weapons.csv": 'weapon,on,to,takes,costs.ki,damage,tags,text\nJab,action,enemy,bonus,1,2,"fire, cold",{2} damage',
      "foes.csv": 'foe,Bonus,ki,statuses,resists,abilities\nimp,2,1,on fire,"fire; cold",Jab',
    };
    expect(Object.fromEntries(including(files, `${SMALL}stats: { ki: 0 }`).inputs())).toMatchObject({
      "foes.imp.stats.bonus": "2",
      "foes.imp.statuses": "[on fire]",
      "foes.imp.resists": "[fire, cold]",
      "foes.imp.abilities.Jab.takes.bonus": "1",
      "foes.imp.abilities.Jab.costs.ki": "1",
      "foes.imp.abilities.Jab.text": '"{2} damage"',
    });
  });

  test.each([
    ["acid", 0],
    ["fire and cold", 1],
    ["fire/cold", 1],
    ['"piercing, and slashing from nonmagical attacks"', 1],
  ])("warns of kinds that are run together, and not of one that nobody deals: %s", (cell, count) => {
    const { warnings } = including({ "foes.csv": `foe,resists\nimp,${cell}` }, SMALL.replace(/^statuses.*\n/m, ""));
    expect(warnings.filter(({ message }) => message.includes("resists changes nothing"))).toHaveLength(count);
  });

  test("still means the scenario's own stat by a heading such as immune", () => {
    const files = { "foes.csv": "foe,immune,statuses\nimp,1,on fire" };
    expect(including(files, `${SMALL}stats: { immune: 0 }`).inputs().get("foes.imp.stats.immune")).toBe("1");
  });

  test.each(["base", "level", "without", "unmodelled"])("and by a heading %s over members", (stat) => {
    const files = { "party.csv": `member,${stat}\nAna,3` };
    const text = `system: custom\nstats: { ${stat}: 0 }\nfoes: { imp: { hp: 1 } }\nchain: [{ fight: Pit, foes: { imp: 1 } }]`;
    expect(including(files, text).inputs().get(`party.Ana.stats.${stat}`)).toBe("3");
  });
});

test("worth can take away each status and defence that is a creature's, and raise an allowance", () => {
  const changes = changesOf(LAIR.draft);
  const after = (path, key = path) =>
    LAIR.with([changes.get(path).override])
      .inputs()
      .get(key);
  expect(changes.get("party.Cleric.resists.fire").thing).toMatchObject({ name: "resistance to fire", owner: "Cleric" });
  expect(after("party.Cleric.resists.fire", "party.Cleric.resists")).toBe("[]");
  expect(after("foes.wyrm.statuses.scaly", "foes.wyrm.statuses")).toBe("[]");
  expect(after("party.Fighter.stats.bonus")).toBe("2");
  expect(changes.get("statuses.poison.abilities.Sicken").thing.owner).toBe("the status poison");
});
