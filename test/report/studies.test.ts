/** What the reports of tune, compare, sweep and sensitivity say, on scenarios whose true results are known. */

import { describe, expect, test } from "vitest";
import { compare, loadScenario } from "../../dist/index.js";
import { compareReport } from "../../dist/report/compare-report.js";
import { labelText } from "../../dist/report/model/report.js";
import { Words } from "../../dist/report/words/words.js";
import { COLOURS } from "../../src/report/charts/theme.js";
import { gamble, on } from "../study/builders.js";
import { reportOf, rowsOf, textOf, unrenderedReportOf } from "./reports.js";
import { SKIRMISH } from "./scenarios.js";

describe("tune", () => {
  const tuned = (percent, options, make = unrenderedReportOf) =>
    make("tune", gamble(percent), { target: "win_rate=70%", runs: 20_000, precision: "1%", ...options });

  test("a miss is marked in the headline, the table, the chart and the CSV, and is never a value to set", async () => {
    const { report, files } = await tuned("100 * $y - 10 * $x", { vary: { x: "1..8" }, for: { y: "1,2" } }, reportOf);
    expect(report.answer).toBe(
      "To get a 70 % chance of winning, set x to 3 for y = 1. The target cannot be reached in this range for y = 2: widen x upwards.",
    );
    expect(report.brief[0].rows.map((row) => row.slice(0, 3))).toEqual([
      ["1", "3", "answer"],
      ["2", "8", "miss"],
    ]);
    expect(report.brief[1].items).toEqual([
      "For y = 2: x = 8 leaves the chance of winning too high. Widen x upwards to 14.",
    ]);
    const { values } = JSON.parse(files["tune.vl.json"]).data;
    expect(["marked", "missed"].map((mark) => values.filter((each) => each[mark]).map(({ x }) => x))).toEqual([
      [3],
      [8],
    ]);
    expect(textOf(files["tune.svg"])).toContain("A cross marks the closest miss");
    const rows = rowsOf(files["tune.csv"]).filter(({ metric, role }) => metric === "win_rate" && role !== "neighbour");
    expect(rows.map(({ x, role, advice }) => [x, role, advice])).toEqual([
      [3, "answer", ""],
      [8, "miss", "Widen x upwards to 14."],
    ]);
  });

  test.each([
    [
      "10 * $x",
      "1..4",
      /^The target of a 70 % chance of winning cannot .* too low\. Widen x upwards to 8\. The closest miss is x = 4,/,
    ],
    ["20", "1..2", /No wider range was seen to help, so vary something else\./],
    ["10 * $x", "1,10", /^No value tried comes near .* at x = 10 to .* at x = 1, so try the values between\./],
    ["100 * $x", "0..1", /^No value tried comes near .* so vary something else as well\./],
    ["10 * $x + 5", "6..7", /^Nearest to a 70 % chance of winning is x = \d, .*, in a tie with x = \d\.$/],
  ])("a chance of %s over %s", async (percent, x, answer) => {
    expect((await tuned(percent, { vary: { x } })).report.answer).toMatch(answer);
  });
});

describe("compare", () => {
  const variants = { a: { x: 6 }, b: { x: 4 }, c: { x: 5 }, d: { x: 8 }, e: { x: 9 }, f: { x: 1 } };
  const many = gamble("10 * $x", { params: { x: 5 }, variants });

  test.each([
    ["win_rate", "winning", "higher with e, d and a. It is lower with f and b"],
    ["loss_rate", "a loss", "lower with e, d and a. It is higher with f and b"],
  ])("of many variants, the best in %s come first", async (metric, what, standings) => {
    const { report } = await unrenderedReportOf("compare", many, { metric, runs: 1_000 });
    expect(report.answer.replace(/ \(.*?\)/g, "")).toBe(
      `Against base, the chance of ${what} is ${standings}. Identical to base: c.`,
    );
  });

  test("a bar is coloured as better or worse only where the metric has a plain direction", async () => {
    const { files } = await reportOf("compare", { ...SKIRMISH, variants: { swarm: { horde: 9 } } }, { runs: 2_000 });
    const colourOf = (metric) => {
      const { data, layer } = JSON.parse(files[`compare-${metric}.vl.json`]);
      const { field, scale } = layer[1].encoding.color;
      return scale.range[scale.domain.indexOf(data.values[0][field])];
    };
    expect(["win_rate", "deaths", "rounds"].map(colourOf)).toEqual([
      COLOURS.vermilion,
      COLOURS.vermilion,
      COLOURS.sand,
    ]);
  });
});

test("a sweep names every point at an extreme, and those too near a band's edge", async () => {
  const input = gamble("50 * $x", { expect: { win_rate: "50%.." } });
  const { report } = await unrenderedReportOf("sweep", input, { vary: { x: "0..3" } });
  expect(report.answer).toMatch(
    /^The chance of winning runs from over 98 % with x = 2 and 3 down to under 2 % with x = 0\./,
  );
  expect(report.answer).toMatch(/It is too near an edge to be sure with x = 1\.$/);
});

test("sensitivity does not call a path unused when none of its nudges could be played", async () => {
  const { result } = await unrenderedReportOf(
    "sensitivity",
    gamble("50 + 1 / (luck * 0 + $x * ($x - 2))", { system: "custom" }),
  );
  expect(result.skipped.filter(({ path }) => path === "x")).toHaveLength(2);
  expect(result.unused).not.toContain("x");
  expect(result.unused).toContain("y");
});

describe("the rulings in force", () => {
  const rowsFor = ({ sections }, key) =>
    sections
      .at(-1)
      .blocks[0].rows.filter(([{ code }]) => code === key)
      .map((row) => row.slice(1, 3).map(labelText));
  const byParam = { ...SKIRMISH, params: { ...SKIRMISH.params, bar: 4 }, rules: { hitOn: "$bar" } };
  const target = "win_rate=50%";

  test.each([
    ["sweep", SKIRMISH, { vary: { "rules.hitOn": "2,3,5,6" } }, ["2, 3, 5 and 6", "varied"]],
    ["sweep", SKIRMISH, { vary: { "rules.hitOn": "5" } }, ["5", "house rule"]],
    ["sweep", SKIRMISH, { vary: { rules: "{hitOn: 2},{hitOn: 3}" } }, ["2 and 3", "varied"]],
    ["sweep", SKIRMISH, { vary: { horde: "2,3" } }, ["4", "our ruling"]],
    ["sweep", byParam, { vary: { horde: "2,3", bar: "2,3" } }, ["2 and 3", "varied"]],
    ["tune", SKIRMISH, { vary: { "rules.hitOn": "2,3" }, target }, ["2 and 3", "varied"]],
    ["tune", SKIRMISH, { vary: { horde: "2,3" }, for: { "rules.hitOn": "3,5" }, target }, ["3 and 5", "varied"]],
    [
      "compare",
      { ...SKIRMISH, variants: { few: { horde: 2 }, soft: { "rules.hitOn": 5 } } },
      {},
      ["4 (base and few); 5 (soft)", "our ruling; house rule"],
    ],
  ])("in %s %#, hitOn is what was played", async (command, input, options, cells) => {
    const { report } = await unrenderedReportOf(command, input, { runs: 20, ...options });
    expect(rowsFor(report, "rules.hitOn")).toEqual([cells]);
  });

  test("a rule that only one of two files has says whose it is", async () => {
    const other = {
      system: "zsf",
      name: "Road",
      party: [{ name: "Ana" }],
      chain: [{ fight: "Lane", foes: { normal: 1 } }],
    };
    const scenarios = [SKIRMISH, other].map((input) => loadScenario(input));
    const report = compareReport(
      await compare(scenarios, on({ runs: 20 })),
      new Words(scenarios[0]),
      scenarios.slice(1),
    );
    expect(rowsFor(report, "rules.hitOn")).toEqual([["4 (Skirmish)", "our ruling"]]);
    expect(rowsFor(report, "rules.biteAt")[0][0]).toMatch(/\(Road\)$/);
  });
});
