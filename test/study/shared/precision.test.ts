import { expect, test } from "vitest";
import { check, compare, replay, sensitivity, simulate, sweep, tune } from "../../../src/index.js";
import { halfWidth } from "../../../src/stats/intervals.js";
import { duel, gamble, on, otherExecutors, refusalOf } from "../builders.js";

test.each([
  ["simulate", simulate, duel(), { precision: "1%" }],
  ["sweep", sweep, duel(), { precision: "1%", vary: { horde: "1..3" } }],
  ["compare", compare, duel({ variants: { more: { horde: 2 } } }), { precision: "1%" }],
  ["tune", tune, duel(), { precision: "2%", vary: { toughness: "6..11" }, target: "win_rate=69%" }],
  ["sensitivity", sensitivity, gamble("50 + $x", { system: "custom" }), { precision: "1%" }],
  ["check", check, duel({ expect: { win_rate: "70%..", "rounds.p95": "..20" } }), {}],
  ["replay", replay, duel(), { where: "rounds > 13" }],
])("%s gives the same result whatever the executor's width or batch size", async (_, study, scenario, options) => {
  const usual = JSON.stringify(await study(scenario, on(options)));
  for (const executor of otherExecutors())
    expect(JSON.stringify(await study(scenario, { ...options, executor }))).toBe(usual);
});

test("for a rate it is in points, and few runs are wasted", async () => {
  const result = await simulate(gamble(20), on({ precision: "0.5%" }));
  expect(result.precision).toEqual({ metric: "win_rate", goal: 0.005, cap: 10_000_000, reached: true });
  expect(halfWidth(result.metrics.win_rate)).toBeLessThanOrEqual(0.005);
  expect(halfWidth(result.metrics.win_rate)).toBeGreaterThan(0.0045);
  expect((await simulate(gamble(20), on({ runs: result.runs }))).metrics).toEqual(result.metrics);
});

test("for a mean it is relative", async () => {
  const { luck_left } = (await simulate(gamble(20), on({ precision: 0.01, metric: "luck_left" }))).metrics;
  expect(halfWidth(luck_left) / luck_left.mean).toBeLessThanOrEqual(0.01);
  expect(halfWidth(luck_left) / luck_left.mean).toBeGreaterThan(0.009);
});

test("each point of a sweep stops where a run of it alone would", async () => {
  const { points } = await sweep(gamble("$x"), on({ precision: "1%", vary: { x: "10,50" } }));
  expect(points[0].runs).toBeLessThan(points[1].runs);
  for (const { values, runs } of points)
    expect((await simulate(gamble("$x"), on({ precision: "1%", set: values }))).runs).toBe(runs);
});

test("in a comparison it is the difference that must be precise", async () => {
  const { base, differences } = await compare([gamble(50), gamble(55)], on({ precision: "0.5%" }));
  expect(halfWidth(differences.win_rate)).toBeLessThanOrEqual(0.005);
  expect(halfWidth(base.metrics.win_rate)).toBeGreaterThan(0.005);
});

test("runs is the cap", async () => {
  const result = await simulate(gamble(50), on({ precision: "0.1%", runs: 3_333 }));
  expect(result).toMatchObject({ runs: 3_333, precision: { cap: 3_333, reached: false } });
});

const UNVARIED = [gamble(100), gamble(101)];

test.each(["deaths", "survivors"])("a mean that has not varied, %s, is played to the cap", async (metric) => {
  const options = on({ precision: "5%", metric, runs: 9_000 });
  const [alone, paired] = [await simulate(UNVARIED[0], options), await compare(UNVARIED, options)];
  for (const result of [alone, paired]) expect(result).toMatchObject({ runs: 9_000, precision: { reached: false } });
  expect(halfWidth(alone.metrics[metric])).toBeGreaterThan(0);
  expect(halfWidth(paired.differences[metric])).toBeGreaterThan(0);
});

test("sensitivity plays to the cap if no nudge has moved its mean yet", async () => {
  const result = await sensitivity(
    gamble("50 + $x", { system: "custom" }),
    on({ precision: "5%", metric: "deaths", runs: 5_000 }),
  );
  expect(result).toMatchObject({ runs: 5_000, precision: { reached: false } });
});

test("a rate that has not varied is played until its bound is twenty times tighter than was asked", async () => {
  const options = on({ precision: "0.2%" });
  const [alone, paired] = [await simulate(UNVARIED[0], options), await compare(UNVARIED, options)];
  for (const estimate of [alone.metrics.win_rate, paired.differences.win_rate]) {
    expect(halfWidth(estimate)).toBeGreaterThan(0);
    expect(halfWidth(estimate)).toBeLessThanOrEqual(0.002 / 20);
  }
});

test.each(["win_rate", "deaths"])("identical plans stop at the first look, for %s", async (metric) => {
  const result = await compare([duel(), duel()], on({ precision: "0.001%", metric }));
  expect(result).toMatchObject({ runs: 2_000, precision: { reached: true } });
});

test.each([
  [{ precision: "0%" }, /above 0%/],
  [{ precision: 1 }, /below 100%/],
  [{ precision: 5 }, /ambiguous/],
  [{ precision: "fine" }, /not a number/],
  [{ metric: "wins" }, /unknown metric/],
  [{ runs: 0 }, /at least 1/],
])("%j is refused", async (options, message) => {
  expect(await refusalOf(simulate, duel(), options)).toMatch(message);
});
