import { expect, test } from "vitest";
import { linesOf } from "../../../src/report/charts/labels.js";
import { blocksText, wrap } from "../../../src/report/formats/terminal.js";
import { change, interval, level, levelBeside, rough, wholePercent } from "../../../src/report/model/phrases.js";
import { table } from "../../../src/report/model/report.js";
import { rateOf } from "../../../src/stats/intervals.js";

// Wilson's bound for a count of 0 is 3.84 / (runs + 3.84).
test.each([
  [0, 1_000_000, "under 0.0004 %", ""],
  [0, 1_000_000_000, "under 0.0000004 %", ""],
  [0, 1, "under 80 %", ""],
  [1_000_000, 1_000_000, "over 99.9996 %", ""],
  [50, 100, "50 %", "40 to 60 %"],
  [500_000, 1_000_000, "50.00 %", "49.90 to 50.10 %"],
  [1, 1_000_000, "0.00010 %", "0.00002 to 0.00057 %"],
  [999_999, 1_000_000, "99.99990 %", "99.99943 to 99.99998 %"],
])("%i in %i is %s", (count, runs, share, range) => {
  expect([level(rateOf(count, runs), "rate"), interval(rateOf(count, runs), "rate")]).toEqual([share, range]);
});

test("a change has a sign, but zero has none", () => {
  expect(change({ mean: 0.032, low: 0.027, high: 0.037 }, "rate")).toEqual(["+3.2 points", "+2.7 to +3.7"]);
  expect(change({ mean: -0.001, low: -0.501, high: 0.499 }, "mean")).toEqual(["0.0", "-0.5 to +0.5"]);
});

test("an interval that leaves out zero does not print as ending there", () => {
  expect(change({ mean: -0.04, low: -0.0796, high: -0.0004 }, "mean")).toEqual(["-0.04", "-0.08 to -0.0004"]);
  expect(change({ mean: 0.005, low: 0.00002, high: 0.00998 }, "rate")).toEqual(["+0.5 points", "+0.002 to +1.0"]);
  expect(change({ mean: -0.04, low: -0.0804, high: 0.0004 }, "mean")).toEqual(["-0.04", "-0.08 to 0.00"]);
});

test("a value beside a change has the change's digits", () => {
  expect(levelBeside(1.6, { low: 0.91, high: 0.946 }, "mean")).toBe("1.600");
});

test("a rough rate is never rounded to all or nothing", () => {
  expect([0.99999, 0.0000012, 0.5].map((rate) => rough(rate, "rate"))).toEqual(["over 99.9 %", "0.00012 %", "50.0 %"]);
});

test("a sentence is not broken before a percent sign", () => {
  expect(wrap("wins 75 % of runs", "", 7)).toBe("wins\n75 % of\nruns");
});

test("columns line up whatever the script, figures flush right", () => {
  const rows = [
    ["僵尸", "under 1 %"],
    ["🧟", "12 %"],
  ];
  expect(blocksText([table(undefined, ["who", "share"], rows)]).split("\n")).toEqual([
    "  who       share",
    "  僵尸  under 1 %",
    "  🧟         12 %",
  ]);
});

test("a chart's label breaks inside a long word, but not inside a character", () => {
  expect(linesOf("僵尸小队🧟‍♀️ go", 4)).toEqual(["僵尸", "小队", "🧟‍♀️", "go"]);
  expect(linesOf("x".repeat(10_000), 10).join("")).toBe(`${"x".repeat(80)}…`);
});

test("one whole point is singular", () => {
  expect(change({ mean: 0.01, low: -0.04, high: 0.06 }, "rate")[0]).toBe("+1 point");
});

test("a label that is too long breaks at a no-break space before it does inside a roll", () => {
  expect(linesOf("average\u00a0×\u00a01d3, weak\u00a0×\u00a02", 12)).toEqual([
    "average ×",
    "1d3,",
    "weak\u00a0×\u00a02",
  ]);
});

test("a whole percent is rounded as the same share is to more digits", () => {
  expect([0.145, 0.004, 0.996, undefined].map(wholePercent)).toEqual(["15 %", "under 1 %", "over 99 %", "–"]);
});
