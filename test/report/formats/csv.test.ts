import { describe, expect, test } from "vitest";
import { csvText } from "../../../src/report/formats/csv.js";
import { reportOf, rowsOf } from "../reports.js";
import { SKIRMISH } from "../scenarios.js";

const sum = (rows, column) => rows.reduce((total, row) => total + row[column], 0);

test("text that a spreadsheet would run is escaped, and numbers stay numbers", () => {
  const rows = [["=1+1", "+x", "-x", "@x", -1.5, false, undefined, 'a,"b"']];
  expect(csvText({ columns: ["=a"], rows })).toBe(`\ufeff'=a\n'=1+1,'+x,'-x,'@x,-1.5,false,,"a,""b"""\n`);
});

test("a number that is held as text is written as a number, and nothing else is", () => {
  const rows = [["-1", "-2.5", "-007", "-1+1", "-Infinity", "-1 ", "", "Zoë"]];
  expect(csvText({ columns: ["a"], rows })).toBe("\ufeffa\n-1,-2.5,'-007,'-1+1,'-Infinity,'-1 ,,Zoë\n");
});

test("a nudge's values and a sweep's are numbers, whatever their sign or spelling", async () => {
  const chain = [{ fight: "Yard", foes: { average: "$horde" }, modifier: "$edge" }];
  const input = { ...SKIRMISH, params: { ...SKIRMISH.params, edge: "+0" }, chain };
  const { files } = await reportOf("sensitivity", input);
  const nudges = rowsOf(files["sensitivity.csv"]).filter(({ path }) => path === "edge");
  expect(nudges.map(({ from, to }) => [from, to])).toEqual([
    [0, -1],
    [0, 1],
  ]);
  expect(rowsOf(files["skipped.csv"]).find(({ path }) => path === "chain.Yard.days").to).toBe(-1);
  const swept = await reportOf("sweep", input, { vary: { edge: ["-2"] } });
  expect(rowsOf(swept.files["sweep.csv"])[0].edge).toBe(-2);
});

describe("a run's tables", async () => {
  const chain = [
    { rest: "Camp", times: 3 },
    { fight: "Yard", foes: { average: "$horde" } },
    { rest: "Home", times: 2 },
    { rest: "Never", when: "standing > 9" },
  ];
  const { files } = await reportOf("run", { ...SKIRMISH, chain }, { runs: 500 });
  const rows = (name) => rowsOf(files[`${name}.csv`]);
  const mean = (name) => rows("summary").find(({ metric }) => metric === name).mean;

  test("summary.csv begins with the promised columns", () => {
    expect(files["summary.csv"]).toMatch(/^\ufeffmetric,mean,low,high,sd,min,.*median.*,max,runs\n/);
  });

  test("each distribution covers every run, and has the summary's mean", () => {
    for (const { metric } of rows("summary")) {
      const own = rows("distributions").filter((row) => row.metric === metric);
      expect(sum(own, "runs")).toBe(500);
      expect(own.reduce((total, { value, share }) => total + value * share, 0)).toBeCloseTo(mean(metric), 9);
    }
  });

  test("members, steps and causes each add up to the deaths", () => {
    const causes = rows("causes").filter(({ event }) => event === "death");
    for (const total of [
      sum(rows("members"), "death_rate"),
      sum(rows("steps"), "deaths_per_run"),
      sum(causes, "per_run"),
    ])
      expect(total).toBeCloseTo(mean("deaths"), 9);
  });

  test("steps.csv keeps runs and visits apart, and has no figure per visit without a visit", () => {
    const [camp, yard, home, never] = rows("steps");
    const wins = Math.round(mean("win_rate") * 500);
    expect(camp).toMatchObject({ runs: 500, runs_reached: 500, visits: 1500, visits_per_run: 3 });
    expect(yard.runs_ended_wipe).toBe(500 - wins);
    expect(home).toMatchObject({ runs_reached: wins, reached_rate: wins / 500, visits: 2 * wins });
    expect(never).toMatchObject({ visits: 0, deaths_per_run: 0, deaths_per_visit: "" });
  });

  test("summary-won.csv counts won runs alone", () => {
    expect(rows("summary-won")[0]).toMatchObject({
      metric: "win_rate",
      mean: 1,
      runs: Math.round(mean("win_rate") * 500),
    });
  });
});

test("sweep.csv has a row for each point and metric", async () => {
  const { files, result } = await reportOf("sweep", SKIRMISH, { vary: { horde: "2,3", players: "1..3" } });
  const rows = rowsOf(files["sweep.csv"]);
  expect(rows).toHaveLength(6 * Object.keys(result.points[0].metrics).length);
  expect(rows[0]).toEqual({ horde: 2, players: 1, metric: "win_rate", ...result.points[0].metrics.win_rate });
});
