import { expect, test } from "vitest";
import { handout, handoutText } from "../../../dist/index.js";
import { here } from "../../support/here.js";
import { reportOf, unrenderedReportOf } from "../reports.js";

/** Three shots, each of which kills on a coin: at least 1, 2 and 3 fall with chances of 7/8, 1/2 and 1/8. */
const volley = (rest = {}) => ({
  system: "custom",
  party: [
    { name: "Trooper", count: 3, abilities: [{ name: "Rifle", on: "action", to: "enemy", if: "d2 == 1", damage: 1 }] },
  ],
  foes: { target: { hp: 1 } },
  chain: [{ fight: "Volley", foes: { target: 5 }, winWhen: "round >= 1" }],
  metric: "kills",
  ...rest,
});

const blocksOf = ({ sections }) => sections.flatMap(({ blocks }) => blocks);
const csvOf = ({ csvs }, wanted) => csvs.find(({ name }) => name === wanted);

test("a volley is a report about kills, with the chance of at least each number and nothing on winning", async () => {
  const { report, files } = await reportOf("run", volley(), { runs: 4000 });
  const { rows } = report.brief[1];
  expect(rows.map(([label]) => label)).toEqual(["at least 1", "at least 2", "at least 3"]);
  for (const [i, chance] of [87.5, 50, 12.5].entries()) {
    expect(Math.abs(Number.parseFloat(rows[i][1]) - chance)).toBeLessThan(2);
    expect(100 * csvOf(report, "at-least").rows[i + 1][3]).toBeCloseTo(Number.parseFloat(rows[i][1]), 0);
  }
  expect(report.answer).toMatch(/^Kills: 1\.[45]\d+ \(.*\) on average\. /);
  expect(report.answer).toContain(
    `at least 1 in ${rows[0][1]} of runs, at least 2 in ${rows[1][1]} and at least 3 in ${rows[2][1]}.`,
  );
  expect(
    Object.keys(files)
      .filter((name) => name.endsWith(".svg"))
      .sort(),
  ).toEqual(["at-least.svg", "metric.svg"]);
  expect(files["report.md"].split("## Blow by blow")[0]).not.toMatch(/\bwin|never false/i);
});

test("a volley that ends as its rounds run out is one too", async () => {
  const input = volley({ rules: { maxRounds: 1 }, chain: [{ fight: "Volley", foes: { target: 3 } }] });
  const { report } = await unrenderedReportOf("run", input);
  expect(report.answer).not.toMatch(/win|defeat/);
  expect(JSON.stringify(report.brief)).toContain("of runs end in a stalemate");
});

test("winning is told where a run can be lost, and wherever it is asked about", async () => {
  const { report } = await unrenderedReportOf("run", volley({ loseWhen: "d2 == 1" }));
  expect(report.answer).toMatch(/^Kills: .* The party wins /);
  expect((await unrenderedReportOf("run", volley(), { metric: "win_rate" })).report.answer).toMatch(/^The party wins /);
});

test("a wide count is told at round numbers, each with its exact share of the runs", async () => {
  const input = volley({ measures: { score: "d100000 - 50000" }, metric: "score" });
  const { report } = await unrenderedReportOf("run", input, { runs: 4000 });
  const { rows } = report.brief[1];
  expect(rows.length).toBeGreaterThan(10);
  expect(rows.length).toBeLessThanOrEqual(25);
  for (const [label, share] of rows) {
    const least = Number(label.replace(/[^-\d]/g, ""));
    expect(Math.abs(Number.parseFloat(share) - (50_000 - least) / 1000)).toBeLessThan(3);
  }
});

test("measures are drawn along the chain, a condition as its chance", async () => {
  const input = volley({
    supplies: { gold: 3 },
    chain: [
      { rest: "Inn", spend: { gold: 2 } },
      { rest: "Toll", spend: { gold: 1 } },
    ],
    measures: { owed: "-gold", poor: "gold < 2", slain: "killed(target)" },
    metric: "owed",
  });
  const { report } = await unrenderedReportOf("run", input);
  const { blocks } = report.sections.find(({ title }) => title === "Measures");
  expect(blocks.at(-1).rows).toEqual([
    ["Inn", "-3", "0 %"],
    ["Toll", "-1", "100 %"],
    ["At the end, in all runs", "0", "100 %"],
  ]);
  expect(blocks.at(-2).spec.data.values.map(({ dot }) => dot)).toEqual([-3, 0, -1, 100, 0, 100]);
  expect(csvOf(report, "attrition").rows).toContainEqual(["Toll", "chain.Toll", "owed", -1, -1, -1, 200, -1]);
});

test("a sweep and a handout of a volley are about kills alone", async () => {
  const { report } = await unrenderedReportOf("sweep", volley(), { vary: { "party.Trooper.count": "2..3" } });
  expect(blocksOf(report).flatMap(({ type, name }) => (type === "chart" ? name : []))).toEqual(["sweep-kills"]);
  const { markdown } = handoutText(await handout(volley(), { runs: 4000, executor: here }));
  expect(markdown).toMatch(/Kills\W+1\.5/);
  expect(markdown).not.toMatch(/The party wins\W+over|Game lost here|Someone dies/);
});
