/** `sensitivity` and `worth` look at the design: not at what is hidden, and with `only`, not beyond some paths. */
import { expect, test } from "vitest";
import { loadScenario, sensitivity, worth } from "../../src/index.js";
import { sensitivityReport } from "../../src/report/sensitivity-report.js";
import { Words } from "../../src/report/words/words.js";
import { nudgesOf } from "../../src/study/sensitivity/nudges.js";
import { selectionOf } from "../../src/study/shared/selection.js";
import { questionIn } from "../../src/workbench/ui/views/question.js";
import { inProcess, sandbox } from "../support/cli.js";
import { on, refusalOf } from "./builders.js";

const GAME = {
  system: "custom",
  params: { bulk: 8 },
  stats: { might: 1, swings: { start: 0, hidden: true } },
  abilities: {
    tally: { on: "turn", hidden: true, gain: { swings: 1 } },
    tire: { for: "foes", on: "round", hidden: true, gain: { swings: 2 } },
  },
  party: [
    {
      name: "Ana",
      hp: 6,
      stats: { swings: 1 },
      abilities: [
        { use: "tally", times: 2 },
        {
          name: "Axe",
          on: "action",
          when: "swings > 0",
          to: "enemy",
          set: { "target.swings": 3 },
          damage: "d4 + might",
        },
      ],
    },
  ],
  foes: { ogre: { hp: "$bulk", abilities: [{ name: "Club", on: "action", to: "enemy", damage: "d4" }] } },
  chain: [{ fight: "Den", foes: { ogre: 1 } }],
};

async function nudged(options) {
  const { findings, withinNoise, unused } = await sensitivity(GAME, on({ runs: 100, ...options }));
  return [...[...findings, ...withinNoise].map(({ path }) => path), ...unused].sort();
}

async function priced(options) {
  const { things, skipped } = await worth(GAME, on({ in: "bulk=4..12", runs: 400, ...options }));
  return [...things, ...skipped].map(({ path }) => path).sort();
}

test("sensitivity leaves out hidden abilities, hidden stats and the test of a flag", async () => {
  const paths = await nudged();
  expect(paths).toEqual(expect.arrayContaining(["bulk", "stats.might", "party.Ana.abilities.Axe.damage"]));
  expect(paths.filter((path) => /swings|tally|tire|Axe.when/.test(path))).toEqual([]);
});

test("worth leaves out hidden abilities and stats", async () => {
  expect(await priced()).toEqual([
    "foes.ogre.abilities.Club",
    "party.Ana",
    "party.Ana.abilities.Axe",
    "party.Ana.hp",
    "party.Ana.stats.might",
  ]);
});

const ON_KITS = {
  include: ["kit:d20-heroes", "kit:srd-monsters"],
  statuses: { shielded: { adds: { ac: 4 } } },
  party: [{ name: "Wizard", base: "wizard", level: 1 }],
  foes: { goblin: { statuses: ["resists nonmagical"] } },
  chain: [{ fight: "Cave", foes: { goblin: 1 } }],
};

test.each([
  ["abilities.attack.let.face", false],
  ["abilities.attack.with.toHit", false],
  ["abilities.short rest", false],
  ["statuses.dying.abilities.death save", false],
  ["statuses.resists nonmagical.resists.piercing unless magical", false],
  ["stats.crit.start", false],
  ["rules.turn.spell", false],
  ["party.Wizard.stats.recharge", false],
  ["party.Wizard.stats.legendary", false],
  ["abilities.Magic Missile.with.darts", true],
  ["statuses.shielded.adds.ac", true],
  ["rules.maxRounds", true],
  ["party.Wizard.level", true],
  ["party.Wizard.stats.slots1", true],
  ["party.Wizard.abilities.Shield", true],
  ["foes.goblin.stats.ac", true],
])("on kits, whether %s is of the design", (path, isDesign) => {
  const chosen = (options) => selectionOf(loadScenario(ON_KITS), options, [path], (each) => [each], "").chosen;
  expect(chosen({})).toEqual(isDesign ? [path] : []);
  expect(chosen({ only: path.split(".")[0] })).toEqual([path]);
});

test.each([
  ["held > 0", []],
  ["0 == target.held or count(foes) != 0", []],
  ["held > 0 and hp < 5", ["held > 0 and hp < 4", "held > 0 and hp < 6"]],
  ["1d6 - held > 0", ["1d6 - held > -1", "1d6 - held > 1"]],
])("the nudges of %s", (value, nudges) => {
  const shape = { type: "condition", loose: true };
  expect(nudgesOf({ path: "when", value, shape, tag: "scenario", given: true })).toEqual(nudges);
});

test("only keeps to some paths, however they are spelt, and to the params that those hold", async () => {
  expect(await nudged({ only: ["Foes.OGRE", "party.1.hp"] })).toEqual([
    "bulk",
    "foes.ogre.abilities.Club.damage",
    "party.Ana.hp",
  ]);
  expect(await nudged({ only: "$bulk" })).toEqual(["bulk"]);
  expect(await priced({ only: "party.ana.abilities" })).toEqual(["party.Ana.abilities.Axe"]);
});

test("the answer says what it was kept to", async () => {
  const result = await sensitivity(GAME, on({ runs: 2000, only: "party.1.hp" }));
  expect(result.only).toEqual(["party.Ana.hp"]);
  expect(sensitivityReport(result, new Words(loadScenario(GAME))).answer).toContain("most within party.Ana.hp is");
});

test.each([
  [sensitivity, "foes.orge", 'Did you mean "ogre"?'],
  [sensitivity, "blk", 'Did you mean "bulk"?'],
  [sensitivity, "stats.swings", "is hidden"],
  [sensitivity, "party.Ana.name", "holds no number, die, tactic or ruling"],
  [worth, "party.Ana.abilities.Ax", 'Did you mean "Axe"?'],
  [worth, "abilities.tire", "is hidden"],
  [worth, "foes.ogre.hp", "holds no member, item, ability or stat"],
])("a path that holds nothing is refused (%#)", async (study, only, advice) => {
  expect(await refusalOf(study, GAME, { only, ...(study === worth && { in: "bulk" }) })).toContain(advice);
});

test("on a command line, one flag takes several paths", async () => {
  const folder = sandbox({ "a.yaml": JSON.stringify(GAME) });
  const args = ["--only", "bulk", "party.Ana.hp", "--only", "stats", "--runs", "100", "--threads", "1", "--json"];
  const { stdout } = await inProcess(folder, "sensitivity", "a.yaml", ...args);
  expect(JSON.parse(stdout).only.sort()).toEqual(["bulk", "party.Ana.hp", "stats"]);
});

test("the workbench parts the paths at commas, but not within quotes", () => {
  const form = new FormData();
  form.set("only", 'party.Ana, foes."big, bad.wolf".hp,');
  expect(questionIn(form, { study: "sensitivity" }).options.only).toEqual(["party.Ana", 'foes."big, bad.wolf".hp']);
});
