/** Abilities, and games of one's own, in reports and studies. */
import { describe, expect, test } from "vitest";
import { check, loadScenario, loadScenarioText, simulate, sweep, tune } from "../../dist/index.js";
import { terminalText } from "../../dist/report/formats/terminal.js";
import { changedPart, opening } from "../../dist/report/model/excerpts.js";
import { runContents } from "../../dist/report/simulate/run-report.js";
import { on } from "../study/builders.js";
import { named, reportOf, rowsOf, unrenderedReportOf } from "./reports.js";
import { OWN_GAME, SKIRMISH } from "./scenarios.js";

const BURST = "foes.ogre.abilities.Burst.damage";

describe("a run", async () => {
  const { result, report, files } = await reportOf("run", OWN_GAME, { set: { [BURST]: 5 } });

  test("has what each ability did, in its CSV and in a table", () => {
    const rows = [
      ["Swing", 3, 6, 0, 1],
      ["Breathe", 1, 0, 3, 0],
      ["Last stand", 0, 0, 0, 0],
      ["Club", 2, 6, 0, 0],
      ["Burst", 1, 5, 0, 1],
    ];
    const csv = rowsOf(files["abilities.csv"]);
    expect(csv.map(({ ability, uses, damage, healing, kills }) => [ability, uses, damage, healing, kills])).toEqual(
      rows,
    );
    const [table] = report.sections.find(({ title }) => title === "Abilities").blocks;
    expect(table.rows.map(([name, ...figures]) => [name, ...figures.map(Number)])).toEqual(rows);
    expect(terminalText(report)).toMatch(/^ {2}ability +uses +damage +healing +kills$/m);
    expect(files["report.md"]).toContain("| ability | uses | damage | healing | kills |");
  });

  test("names the ability that was never used, and the one that killed", () => {
    expect(result.neverUsed.abilities).toEqual(["Last stand"]);
    expect(terminalText(report)).toContain("- Abilities never used: Last stand.");
    expect(result.causes.deaths.map(({ cause }) => cause)).toEqual(["ogre (Burst)"]);
  });

  test("writes only files that it has announced", () => {
    const { csvs, charts } = runContents(loadScenario(OWN_GAME));
    const stems = (ending) => named(files, ending).map(([name]) => name.slice(0, -ending.length));
    expect(stems(".csv").sort()).toEqual(csvs.toSorted());
    expect(charts).toEqual(expect.arrayContaining(stems(".svg")));
    expect(charts).not.toContain("abilities");
  });
});

test("what an included file hands out is named if it is never used, but not as a slip", async () => {
  const idle = { on: "rest", to: "self", heal: 1 };
  const house = JSON.stringify({ abilities: { nap: { ...idle, for: "members" }, doze: idle } });
  const text = JSON.stringify({ ...OWN_GAME, include: ["house.json"], abilities: { doze: { for: "members" } } });
  const { report } = await unrenderedReportOf("run", loadScenarioText(text, { read: () => house }));
  expect(report.brief.slice(-3).map(({ title, items }) => [title, items])).toEqual([
    ["Never used, which is often a slip in the scenario:", ["Abilities never used: doze and Last stand."]],
    ["Rules that may not do what was meant:", [expect.stringMatching(/^In Last stand, ".*" was never true/)]],
    [undefined, ["Abilities that an included file hands out, never used here: nap."]],
  ]);
});

test("a scenario without abilities has no table or file of them", async () => {
  const { files } = await reportOf("run", SKIRMISH);
  expect(files).not.toHaveProperty(["abilities.csv"]);
  expect(files["report.md"]).not.toMatch(/abilit/i);
});

test("a member's own ability is a cause of death under its name", async () => {
  const set = { "party.Ana.abilities": "[{ name: Fumble, on: turn, to: self, damage: 9 }]" };
  const { causes } = await simulate(OWN_GAME, on({ runs: 10, set }));
  expect(causes.deaths.map(({ cause }) => cause)).toEqual(["Fumble (ability)"]);
});

test.each([
  ["run", {}],
  ["sweep", { vary: { [BURST]: "4..5" } }],
  ["tune", { vary: { "party.Ana.hp": "4..12" }, target: "win_rate=50%" }],
  ["compare", {}],
  ["sensitivity", {}],
])("a %s of a game of one's own speaks of nothing that it lacks", async (command, options) => {
  const { report } = await unrenderedReportOf(
    command,
    { ...OWN_GAME, variants: { hale: { "party.Ana.hp": 9 } } },
    options,
  );
  const shown = JSON.stringify([
    report.basis,
    report.answer,
    report.brief,
    report.sections.filter(({ folded }) => !folded),
  ]);
  expect(shown).not.toMatch(/ammo|medicine|\bxp\b|printed rules|our ruling|house rule|Custom|abilitys/);
  if (command === "run") expect(shown).not.toMatch(/infect/);
  expect(JSON.stringify(report.sections.at(-1))).not.toMatch(/printed|our ruling|house rule/);
});

test("a game of one's own that has infection shows it", async () => {
  const bite = { name: "Bite", on: "action", to: "enemy", becomes: "infected" };
  const { files } = await reportOf("run", { ...OWN_GAME, foes: { ogre: { hp: 5, abilities: [bite] } } });
  expect(files["report.md"]).toContain("infection_rate");
});

test("an ability's figure serves as a metric, a target and a band", async () => {
  const vary = { "foes.ogre.hp": "1..7:2" };
  const { points } = await sweep(OWN_GAME, on({ runs: 20, vary, metric: "abilities.swing.uses" }));
  expect(points.map(({ metrics }) => metrics["abilities.Swing.uses"].mean)).toEqual([1, 2, 3, 4]);
  const { values } = await tune(OWN_GAME, on({ runs: 200, vary, target: "abilities.Club.damage=3" }));
  expect(values).toEqual({ "foes.ogre.hp": 3 });
  const held = async (band) => (await check({ ...OWN_GAME, expect: { "abilities.Burst.damage": band } }, on())).passed;
  expect([await held("5..6"), await held("7..")]).toEqual([true, false]);
});

test("a sweep takes negative and rolled values, with commas inside them", async () => {
  const vary = { "stats.reach": "-2..2:4", [BURST]: "max(4, 1d2),4d{1,1}, 7 if round > 9 else 4" };
  const { points } = await sweep(OWN_GAME, on({ runs: 20, vary, metric: "abilities.Club.uses" }));
  const seen = points.map(({ values, metrics }) => [...Object.values(values), metrics["abilities.Club.uses"].mean]);
  const rolls = ["max(4, 1d2)", "4d{1,1}", "7 if round > 9 else 4"];
  expect(seen).toEqual([...rolls.map((roll) => [-2, roll, 2]), ...rolls.map((roll) => [2, roll, 3])]);
});

test.each([
  ["1d6 >= 4", "1d6 >= 5", "1d6 >= 5"],
  ["max(1, 1d6 + bonus)", "max(1, 1d6 + bonus) - 1", "… - 1"],
  ["3 if round > 1 else 1", "(3 if round > 1 else 1) + 1", "… + 1"],
  ["3 if round > 1 else 1", "4 if round > 1 else 1", "4 …"],
  ["face == 20 or face > 1 and hit", "face == 20 or face > 2 and hit", "… face > 2 …"],
  ["standing <= 1 and round >= 3", "standing <= 1 and round >= 4", "… round >= 4"],
])("%s nudged to %s is shown as %s", (from, to, shown) => {
  expect(changedPart(from, to)).toBe(shown);
});

test("a long value is cut between words", () => {
  expect(opening("face == 20 or face > 1 and face + toHit >= target.ac")).toBe("face == 20 or face > 1 and …");
});
