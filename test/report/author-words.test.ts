/** `text` and `hidden` in a run's report and on the workbench's cards. */
import { expect, test } from "vitest";
import { loadScenario } from "../../src/index.js";
import { formsOf } from "../../src/workbench/backend/forms.js";
import { unrenderedReportOf } from "./reports.js";

const bite = (keys) => ({ name: "Bite", on: "action", with: { dice: 2 }, to: "enemy", damage: "dice", ...keys });
const GAME = {
  system: "custom",
  stats: { nerve: { start: 0, text: "How long it holds its ground" }, tired: { start: 0, hidden: true } },
  party: [{ name: "Ana", stats: { nerve: 2, tired: 1 }, abilities: [bite({ text: "Bites for {dice}" })] }],
  foes: { rat: { hp: 3, abilities: [bite(), { name: "Tire", on: "turn", hidden: true, gain: { tired: 1 } }] } },
  chain: [{ fight: "Yard", foes: { rat: 1 } }],
};

test("the table of abilities has their text and not the hidden ones, which the results keep", async () => {
  const set = { "party.Ana.abilities.Bite.with.dice": 3 };
  const { result, report } = await unrenderedReportOf("run", loadScenario(GAME, { set }));
  const [{ rows }] = report.sections.find(({ title }) => title === "Abilities").blocks;
  expect(rows.map(([name]) => name)).toEqual([{ name: "Bite (Ana)", meaning: "Bites for 3." }, "Bite (rat)"]);
  expect(result.breakdowns.abilities.map(({ name }) => name)).toContain("Tire");
});

test("a member's card explains a stat by its text, and has no hidden one", () => {
  const [{ controls }] = formsOf(loadScenario(GAME)).party.cards;
  const stats = controls.filter(({ code }) => code.includes(".stats."));
  expect(stats).toMatchObject([{ code: "party.Ana.stats.nerve", meaning: "How long it holds its ground" }]);
});
