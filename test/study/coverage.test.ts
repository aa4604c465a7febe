// @module-tag long
import { expect, test } from "vitest";
import { compare, loadScenario, simulate, tune } from "../../src/index.js";
import { misses } from "../stats/binomial.js";
import { duel, gamble, on, seeds, solveDuel } from "./builders.js";

async function overSeeds(count, study) {
  const results = [];
  for (const seed of seeds(count)) results.push(await study(seed));
  return results;
}

/** Within 3.5 standard errors of 95 %. */
function expectCoverage(intervals, truth) {
  const covered = intervals.filter((interval) => !misses(interval, truth)).length / intervals.length;
  expect(Math.abs(covered - 0.95)).toBeLessThan(3.5 * Math.sqrt((0.95 * 0.05) / intervals.length));
}

test("the intervals of a rate and a mean cover the exact values about 95 % of the time", async () => {
  const scenario = loadScenario(duel());
  const results = await overSeeds(800, (seed) => simulate(scenario, on({ seed, runs: 500 })));
  const { win, rounds } = solveDuel();
  expectCoverage(
    results.map(({ metrics }) => metrics.win_rate),
    win,
  );
  expectCoverage(
    results.map(({ metrics }) => metrics.rounds),
    rounds,
  );
});

test("paired intervals cover the exact differences about 95 % of the time", async () => {
  const pair = [loadScenario(duel()), loadScenario(duel(), { set: { toughness: 10 } })];
  const results = await overSeeds(600, (seed) => compare(pair, on({ seed, runs: 1_000 })));
  const [a, b] = [solveDuel(), solveDuel({ toughness: 10 })];
  expectCoverage(
    results.map(({ differences }) => differences.win_rate),
    b.win - a.win,
  );
  expectCoverage(
    results.map(({ differences }) => differences.rounds),
    b.rounds - a.rounds,
  );
});

test("stopping at a precision keeps the coverage", async () => {
  const scenario = loadScenario(duel());
  const results = await overSeeds(400, (seed) => simulate(scenario, on({ seed, precision: "1.5%" })));
  expectCoverage(
    results.map(({ metrics }) => metrics.win_rate),
    solveDuel().win,
  );
});

test("in 95 % of seeds, tune comes within its precision of the best, where the next best is just beyond it", async () => {
  const scenario = loadScenario(duel());
  const wins = [7, 8, 9, 10].map((toughness) => solveDuel({ toughness }).win);
  const precision = 0.025;
  // Between two values, so that one run of luck moves the first away and the second nearer.
  const target = (wins[1] + wins[2]) / 2 + 0.52 * precision;
  const options = { vary: { toughness: "7..10" }, target: `win_rate=${target}`, precision };
  const results = await overSeeds(100, (seed) => tune(scenario, on({ seed, ...options })));
  const distance = (win) => Math.abs(win - target);
  const allowed = Math.min(...wins.map(distance)) + precision;
  expect(wins.filter((win) => distance(win) <= allowed)).toHaveLength(1);
  // The method promises 97.5 %, of which 92 in 100 is 3.5 standard errors short.
  expect(results.filter(({ values }) => distance(wins[values.toughness - 7]) <= allowed).length).toBeGreaterThan(91);
});

test("tune's fresh figures cover the truth, although the search chose them from many that are alike", async () => {
  // Each value rolls a different number of dice first, so that each has luck of its own.
  const chain = [
    { group: "Draw", times: "$x", spend: { luck: 100 }, gain: { luck: "1d100" } },
    { end: "Bust", when: "luck > 50" },
  ];
  const scenario = loadScenario(gamble(0, { chain }));
  // As formulas the values make no range, so no time goes to the search for a wider one.
  const x = Array.from({ length: 8 }, (_, i) => `1 + ${i}`);
  const options = { vary: { x }, target: "win_rate=60%", precision: "20%", runs: 250 };
  const results = await overSeeds(150, (seed) => tune(scenario, on({ seed, ...options })));
  expectCoverage(
    results.map(({ metrics }) => metrics.win_rate),
    0.5,
  );
});
