/** What the report of a search for goals says, on a scenario whose true results are known. */

import { expect, test } from "vitest";
import { intervalAgainst } from "../../dist/report/model/phrases.js";
import { labelText } from "../../dist/report/model/report.js";
import { TOLL, wager } from "../study/tune/builders.js";
import { reportOf, rowsOf, textOf, unrenderedReportOf } from "./reports.js";

const reported = (scenario, vary, target, options = {}) =>
  reportOf("tune", scenario, { vary, target, runs: 40_000, ...options });
const worded = (scenario, vary, target, options = {}) =>
  unrenderedReportOf("tune", scenario, { vary, target, runs: 40_000, ...options });
const X = { x: "0..9" };

test("an answer names its changes, and every file agrees with it", async () => {
  const targets = ["win_rate=38%..42%", "chain.Toll.visits.p90=..1"];
  const { report, files, result } = await reported(wager("10 * $x + 5 * $y - 5"), { ...X, y: "0..9" }, targets);
  expect(report.answer).toMatch(
    /^To meet both goals, set x to 4 \(from 1\)\. That is the least change found, and \d other/,
  );
  const [goals, ways] = report.brief;
  expect(goals.rows[1].map(labelText)).toEqual([
    "90th percentile of visits to Toll (chain.Toll.visits.p90)",
    "at most 1",
    "1",
    "1",
    "1 to 1",
    "met",
  ]);
  expect(ways.rows.slice(0, 2).map((row) => row.slice(0, 4).map(labelText))).toEqual([
    ["x", "1", "4", "–"],
    ["y", "1", "–", "7"],
  ]);
  expect(rowsOf(files["goals.csv"])[0]).toMatchObject({
    x: 4,
    y: 1,
    role: "answer",
    at_least: 0.38,
    value: result.goals[0].value,
  });
  expect(rowsOf(files["tune.csv"])[0]).toMatchObject({ x: 4, role: "answer", mean: result.metrics.win_rate.mean });
  expect(rowsOf(files["search.csv"])).toHaveLength(2 * result.screened.length);
  expect(textOf(files["tune.svg"])).toMatch(/Chance of winning \(win_rate\) 38 % to 42 %/);
  expect(textOf(files["search.svg"])).toContain("alternative");
});

test.each([
  [
    "10 * $x",
    "win_rate=5%..15%",
    /^As it stands, the scenario meets the goal for the chance of winning \(5 % to 15 %\): change nothing\.$/,
  ],
  [
    "10 * $x",
    ["win_rate=65%..", `${TOLL}=..35%`],
    /^No value in this range was found to meet both goals\. The chance of winning and the chance of reaching Toll pull against each other: each can be met, but not both\. No wider range.* The nearest miss is x = \d, which leaves .* too/,
  ],
  [
    "5 * $x",
    "win_rate=58%..62%",
    /The chance of winning stays too low throughout\. Widen x upwards to 12\. The nearest miss is x = 9, which leaves the chance of winning too low \(4\d\.\d %\)\.$/,
  ],
  [
    "10 * $x",
    "win_rate=70%..75%",
    /^No values were shown to meet.* x = 7, may do, but 40,000 runs could not tell.* allow more with --runs\.$/,
  ],
])("with %s, %j has its headline", async (win, target, headline) => {
  const { report, files, result } = await reported(wager(win, "10 * $x", { x: 1 }), X, target);
  expect(report.answer).toMatch(headline);
  expect(rowsOf(files["tune.csv"])[0].role).toBe(result.reachable ? "answer" : "miss");
});

test("a scenario that meets its goals is not said to need a change, though its own value is not listed", async () => {
  const { report } = await worded(wager("10 * $x", "50", { x: 5 }), { x: "6..9" }, "win_rate=45%..65%");
  expect(report.answer).toMatch(/^As it stands, .* already meets .*\. It also does if you set x to 6 \(from 5\)\.$/);
});

test("only the end of an interval that is near the band's edge gets more digits", () => {
  expect(intervalAgainst({ low: 0.787717, high: 0.799993 }, { low: 0.7, high: 0.8 }, "rate")).toBe("78.8 to 79.9993 %");
});

test("an encounter table marks a miss, and never offers it", { tags: "long" }, async () => {
  const { report } = await worded(wager("10 * $x - 10 * $y"), X, "win_rate=45%..55%", { for: { y: "0,2,8" } });
  expect(report.answer).toMatch(/set x to 5 for y = 0 and 7 for y = 2\. No values were found for y = 8\.$/);
  const [table, notes] = report.brief;
  expect(table.rows.map((row) => row.slice(0, 3).join())).toEqual(["0,5,met", "2,7,met", "8,9,miss"]);
  expect(notes.items).toEqual([expect.stringMatching(/^For y = 8: .*Widen x upwards to 13\./)]);
});

test("of many cases, the chart keeps the misses wherever they stand", { tags: "long" }, async () => {
  const options = { for: { y: "1..42" }, runs: 400 };
  const { files } = await reported(wager("90 - 80 * ($y / 41)"), { x: "1" }, "win_rate=50%..", options);
  const rows = JSON.parse(files["tune.vl.json"]).data.values.filter(({ label }) => label);
  expect(rows).toHaveLength(40);
  expect(rows.filter(({ status }) => status === "missed").map(({ label }) => label)).toEqual(["y = 41", "y = 42"]);
});

test("a single run of each shows nothing, and still makes a whole report", async () => {
  const { report, files } = await reported(wager("10 * $x"), X, ["win_rate=45%..55%", "rounds.p95=..3"], { runs: 1 });
  expect(report.answer).toMatch(/^No values were shown.* Allow more with --runs\.$/);
  expect([files["report.md"], files["tune.svg"], files["search.svg"]].join()).not.toMatch(/NaN|undefined|Infinity/);
});

test("what was passed over is counted once for all cases, with a reason", async () => {
  const vary = { x: "3..5", "party.Ana.hp": "0..1" };
  const options = { for: { y: "0,1" }, where: "x != 3" };
  const { report } = await worded(wager("10 * $x"), vary, "win_rate=45%..55%", options);
  expect(report.brief[1].items).toEqual([
    expect.stringMatching(/^Passed over 4 combinations that made the scenario invalid\. The first was at .*at least 1/),
    "Passed over 4 combinations that failed --where.",
  ]);
});

test.each([
  ["steps that are too coarse", { x: "0..8:4" }, "win_rate=55%..65%", {}, /try the values between those of x, /],
  ["a condition", X, "win_rate=75%..", { where: "x <= 5" }, /that --where allows was found .* so loosen --where, /],
  ["a goal that is met already", { x: "5..9" }, "win_rate=5%..15%", {}, /^As it stands, the scenario already meets /],
  ["a band whose edge is a value", { x: "0..3" }, "win_rate=50%..65%", {}, /Widen x upwards to 6\./],
])("a miss takes account of %s", async (_, vary, target, options, advice) => {
  const { report, result } = await worded(wager("10 * $x", "10 * $x", { x: 1 }), vary, target, options);
  expect(result.reachable).toBe(false);
  expect(report.answer).toMatch(advice);
});
