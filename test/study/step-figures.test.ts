/** A step's figures include the steps inside it, wherever they are used. */
import { expect, test } from "vitest";
import { check, compare, sensitivity, simulate, sweep, tune } from "../../src/index.js";
import { duo, harmAna, harmBo } from "../engine/builders.js";
import { reportOf, rowsOf } from "../report/reports.js";
import { on, refusalOf } from "./builders.js";

/** Ana dies in Cliff. With a chance of `risk` in 100, Bo dies in Flood, and the party is wiped out. */
const scene = (keys = {}) =>
  duo(
    [
      {
        group: "Scene",
        steps: [
          { ...harmAna(50), task: "Cliff" },
          { roll: "River", outcomes: { flood: { percent: "$risk", steps: [{ ...harmBo(50), task: "Flood" }] } } },
        ],
      },
      { rest: "Camp" },
    ],
    { params: { risk: 30 }, ...keys },
  );

test("a band on a group or a roll holds the steps inside it, and own_ leaves them out", async () => {
  const expected = {
    "chain.Scene.wipe_rate": "..1%",
    "chain.River.wipe_rate": "25%..35%",
    "chain.Scene.deaths": "1.25..1.35",
    "chain.Scene.own_wipe_rate": "..1%",
    "chain.Scene.own_deaths": "..0.01",
    "chain.Flood.own_wipe_rate": "25%..35%",
    "chain.Camp.wipe_rate": "..1%",
  };
  const { scenarios } = await check(scene({ expect: expected }), on());
  expect(scenarios[0].findings[0].bands.map(({ status }) => status)).toEqual(["fail", ...Array(6).fill("pass")]);
});

test("steps.csv has both, and the survival chart counts each death once", async () => {
  const { files, result } = await reportOf("run", scene(), { runs: 1_000 });
  const wipes = Math.round(1_000 * result.metrics.wipe_rate.mean);
  const rows = rowsOf(files["steps.csv"]).map((row) => [
    row.step,
    row.runs_ended_wipe,
    row.own_runs_ended_wipe,
    row.own_deaths_per_run,
  ]);
  expect(rows).toEqual([
    ["Scene", wipes, 0, 0],
    ["Cliff", 0, 0, 1],
    ["River", wipes, 0, 0],
    ["Flood", wipes, wipes, wipes / 1_000],
    ["Camp", 0, 0, 0],
  ]);
  const bars = JSON.parse(files["survival.vl.json"]).data.values.filter(({ state }) => state === "died here");
  expect(bars.map(({ label, members }) => [label, members])).toEqual([["Scene", expect.closeTo(1 + wipes / 1_000, 9)]]);
});

test("every study takes a step's or a member's figure as its metric", { tags: "long" }, async () => {
  const metric = "chain.Scene.wipe_rate";
  const options = on({ runs: 2_000, metric: "Chain.scene.wipe rate" });
  const { metrics } = await simulate(scene(), options);
  expect(metrics[metric]).toEqual(metrics.wipe_rate);
  const { points } = await sweep(scene(), { ...options, metric: "party.Bo.death_rate", vary: { risk: [0, 30] } });
  expect(points.map((point) => point.metrics["party.Bo.death_rate"].mean)).toEqual([0, metrics.wipe_rate.mean]);
  const { differences } = await compare(scene({ variants: { safe: { risk: 0 } } }), options);
  expect(differences[metric].mean).toBe(-metrics.wipe_rate.mean);
  expect((await sensitivity(scene(), options)).findings.map(({ path }) => path)).toContain("risk");
  expect((await tune(scene(), on({ vary: { risk: "0..100:20" }, target: `${metric}=60%` }))).values).toEqual({
    risk: 60,
  });
  expect(
    (await simulate(scene(), { ...options, metric: "chain.Flood.reached_rate" })).metrics[
      "chain.Scene.steps.River.outcomes.flood.steps.Flood.reached_rate"
    ],
  ).toEqual(metrics.wipe_rate);
});

test("a quantile is no metric", async () => {
  expect(await refusalOf(simulate, scene(), { metric: "rounds.p95" })).toMatch(/rounds.p95 is a quantile/);
});
