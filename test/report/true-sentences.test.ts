/** Sentences and labels that must agree with the table beside them. */
import { expect, test } from "vitest";
import { coach, loadScenario } from "../../dist/index.js";
import { bandCells } from "../../dist/report/check/check-wording.js";
import { coachReport } from "../../dist/report/coach/coach-report.js";
import { coachAnswer } from "../../dist/report/coach/coach-wording.js";
import { markdownText } from "../../dist/report/formats/markdown.js";
import { chartsOf, labelText } from "../../dist/report/model/report.js";
import { runDigest, runReport } from "../../dist/report/simulate/run-report.js";
import { targetPhrase } from "../../dist/report/tune/target-wording.js";
import { Words } from "../../dist/report/words/words.js";
import { here } from "../support/here.js";
import { unrenderedReportOf } from "./reports.js";

const JAB = { name: "Jab", on: "action", to: "enemy", damage: 1 };

function cellar({ ana = {}, rat = {}, fight = {}, ...rest } = {}) {
  return {
    name: "Cellar",
    system: "custom",
    party: [{ name: "Ana", hp: 9, abilities: [JAB], ...ana }],
    foes: { rat: { abilities: [JAB], ...rat } },
    chain: [{ fight: "Stairs", foes: { rat: 2 }, ...fight }, { rest: "Landing" }],
    ...rest,
  };
}

const run = (input, options) => unrenderedReportOf("run", input, { runs: 20, ...options });
const blocksOf = ({ sections }, title) => sections.find((section) => section.title === title).blocks;

test("every chart of a variant says which it is of", async () => {
  const ana = { abilities: [{ on: "enter", to: "self", give: "calm" }, JAB] };
  const input = cellar({ ana, statuses: { calm: {} }, variants: { frail: { "party.Ana.hp": 1 } } });
  const { report } = await run(loadScenario(input, { variant: "frail" }));
  expect(chartsOf(report).map(({ name }) => name)).toEqual(expect.arrayContaining(["tension", "statuses", "causes"]));
  for (const { subtitle } of chartsOf(report)) expect(subtitle).toMatch(/^Cellar \(frail\), 20 runs/);
});

test("a win with foes left does not speak of the last foe", async () => {
  const { report } = await run(cellar({ fight: { winWhen: "round >= 1" } }));
  expect(blocksOf(report, "Blow by blow")[0].items[0]).toMatch(/kills rat 1, the last kill of the run\.$/);
});

test("a loss that came after the followed runs is in both columns that count it, and in the number alive", async () => {
  const input = cellar();
  const { result } = await run(input);
  const [stairs] = result.steps;
  Object.assign(result, { runs: 1_000 });
  Object.assign(stairs, { reached: 1_000, visits: 1_000, deaths: 1 });
  stairs.own.ended.wipe = 1;
  const report = runReport(result, new Words(loadScenario(input)), []);
  expect(blocksOf(report, "Tension").at(-1).rows[0].slice(-2)).toEqual(["0.10 %", "under 1 %"]);
  const survival = chartsOf(report).find(({ name }) => name === "survival");
  expect(survival.spec.data.values[0].text).toBe("over 0.99 alive");
});

test("a map says which runs its figures are from", async () => {
  const { report } = await run(cellar({ fight: { map: ["Top"] } }));
  expect(blocksOf(report, "Where it happens")[0].subtitle).toMatch(/^Members never fall .* From 20 runs\.$/);
});

test("a status that is given but never borne as a turn ends is explained", async () => {
  const feint = { on: "turn", to: "self", do: [{ give: "poised" }, { remove: "poised" }] };
  const { report } = await run(cellar({ ana: { abilities: [feint, JAB] }, statuses: { poised: {} } }));
  const [{ rows, note }] = blocksOf(report, "Statuses");
  expect(rows).toEqual([["Ana", "poised", "0 %", "0 %", "2"]]);
  expect(note).toContain("A status that is gone before any turn ends counts for none.");
});

test("the table of abilities has the author's unused ones, and not a kit's", async () => {
  const party = [{ name: "Ana", hp: 9, abilities: [JAB, { ...JAB, name: "Spare" }] }];
  const foes = { rat: { abilities: [{ ...JAB, name: "Nip" }] } };
  const { report } = await run({ include: ["kit:d20"], party, foes, chain: [{ fight: "Stairs", foes: { rat: 1 } }] });
  const [{ rows, note }] = blocksOf(report, "Abilities");
  expect(rows.filter(([, uses]) => uses === "0").map(([name]) => labelText(name))).toEqual(["Spare"]);
  expect(note).toContain("A kit's unused abilities are only in abilities.csv.");
  expect(report.csvs.find(({ name }) => name === "abilities").rows.map(([name]) => name)).toContain("long rest");
});

test("an answer about deaths gives them once", async () => {
  const input = cellar({ rat: { abilities: [{ ...JAB, damage: "d20" }] } });
  const { result } = await run(input, { metric: "deaths" });
  expect(runDigest(result, new Words(loadScenario(input))).answer.match(/deaths/gi)).toHaveLength(1);
});

test("a target of one is not a singular before a plural", () => {
  const words = new Words(loadScenario(cellar()));
  expect(targetPhrase({ target: { metric: "deaths", value: 1 } }, words)).toBe("1.0 deaths per run");
});

test("rounding does not put a failure below zero on its limit", () => {
  const margin = { kind: "mean", band: { low: -1_200 }, value: -1_200.4, low: -1_204, high: -1_200.2 };
  expect(bandCells(margin)).toEqual(["at least -1,200", "-1,200.4", "-1,204 to -1,200.2"]);
});

test("in Markdown, notes do not run on in the list of meanings before them", async () => {
  const { report } = await run(cellar());
  expect(markdownText(report, false)).toMatch(/\n\* wipe: no party member stands\n\n- These figures are for play/);
});

test("foes that have no better play do not get rows of their own in a coach's table", { tags: "long" }, async () => {
  const scenario = loadScenario(cellar({ learningRuns: 1_000 }));
  const result = await coach(scenario, { runs: 20, foes: true, executor: here });
  const report = coachReport(result, new Words(scenario));
  expect(JSON.stringify(report)).not.toMatch(/foes at best|best play found for the foes/);
  expect(JSON.stringify(report.brief)).toContain("The foes have no choices to make, so they play as written.");
});

test.each([
  [[0.01, 0.02], true],
  [[0.03, 0.03], false],
])("advice worth %j of a gain of 0.1 is said to leave most of it out: %s", (worths, isSaid) => {
  const near = (mean) => ({ mean, low: mean - 0.005, high: mean + 0.005 });
  const play = (mean) => ({ metrics: { win_rate: near(mean) } });
  const result = {
    ...{ metric: "win_rate", wanted: "highest", hasChoices: true, improved: true, gain: near(0.1) },
    ...{ random: play(0.7), written: play(0.8), best: play(0.9) },
    advice: worths.map((worth) => ({ text: "Duck", worth: near(worth) })),
  };
  expect(coachAnswer(result, new Words(loadScenario(cellar()))).includes("less than half of the gain")).toBe(isSaid);
});
