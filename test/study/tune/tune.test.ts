import { expect, test } from "vitest";
import { simulate, tune } from "../../../src/index.js";
import { zFor } from "../../../src/stats/intervals.js";
import { NearestRace } from "../../../src/study/tune/nearest-race.js";
import { testMany } from "../../support/sizes.js";
import { duel, gamble, on, refusalOf, solveDuel } from "../builders.js";

const tuned = (percent, vary, target, options = {}) =>
  tune(gamble(percent), on({ vary, target: `win_rate=${target}`, precision: "1%", ...options }));
const valuesOf = (points) => points.map(({ values }) => values);

test("it finds the nearest value and shows the neighbours on either side", async () => {
  const result = await tuned("10 * $x", { x: "0..10" }, "72%");
  expect(result).toMatchObject({ values: { x: 7 }, reachable: true, monotonic: true, ties: [], runnersUp: [] });
  expect(valuesOf(result.neighbours)).toEqual([{ x: 6 }, { x: 8 }]);
  expect(result.precision).toMatchObject({ goal: 0.01, reached: true });
  expect(result.metrics.win_rate.high - result.metrics.win_rate.low).toBeLessThanOrEqual(0.02);
});

test.each([3, 0])("a count that is %i in every run is not played on to the cap", async (level) => {
  const scenario = gamble(50, { supplies: { luck: 0, oil: "$x" } });
  const result = await tune(scenario, on({ vary: { x: "0..5" }, target: `oil_left=${level}` }));
  expect(result).toMatchObject({ values: { x: level }, runs: 20_000, precision: { reached: true } });
});

test("the answer's figures are those of a plain run on the confirmation's seed", async () => {
  const result = await tuned("10 * $x", { x: "0..10" }, "0.72");
  expect(result.confirmationSeed).not.toBe(result.seed);
  for (const { values, runs, metrics } of [result, ...result.neighbours]) {
    const alone = await simulate(gamble("10 * $x"), on({ set: values, runs, seed: result.confirmationSeed }));
    expect(alone.metrics).toMatchObject(metrics);
  }
});

test("it screens every value, and spends under a fifth of a sweep's runs", async () => {
  const { screened, runs, totalRuns } = await tuned("100 - 5 * $x", { x: "1..60" }, "70%");
  expect(screened.map(({ values }) => values.x)).toEqual(Array.from({ length: 60 }, (_, i) => i + 1));
  expect(screened[5].runs).toBeGreaterThan(screened[59].runs);
  expect(totalRuns).toBeLessThan((60 * runs) / 5);
});

test.each([
  ["on either side of the target", "10 * $x", "65%", [6, 7]],
  ["that play alike", "$x / 3 * 30", "58%", [6, 7, 8]],
])("it names ties %s", async (_, percent, target, tied) => {
  const { values, ties } = await tuned(percent, { x: "0..9" }, target);
  expect([values, ...ties].map(({ x }) => x).sort()).toEqual(tied);
});

test("it finds a peak in the middle, and says that the curve is not monotonic", async () => {
  const result = await tuned("90 - 3 * ($x - 5) * ($x - 5)", { x: "0..10" }, "90%");
  expect(result).toMatchObject({ values: { x: 5 }, monotonic: false });
});

test("values in no order have no neighbours, and no shape", async () => {
  const result = await tuned("10 * $x", { x: "2,9,5" }, "48%");
  expect(result).toMatchObject({ values: { x: 5 }, monotonic: true, neighbours: [] });
  expect(valuesOf(result.runnersUp)).toEqual([{ x: 2 }, { x: 9 }]);
});

test.each([
  ["90%", 6, 5],
  ["5%", 2, 3],
])("%s is out of reach, and the closest value is given", async (target, closest, neighbour) => {
  const result = await tuned("10 * $x", { x: "2..6" }, target);
  expect(result).toMatchObject({ values: { x: closest }, reachable: false });
  expect(valuesOf(result.neighbours)).toEqual([{ x: neighbour }]);
});

test.each([
  ["100%", 2],
  ["0%", 0],
])("%s can be reached at an end of the range", async (target, x) => {
  expect(await tuned("50 * $x", { x: "0..2" }, target)).toMatchObject({ values: { x }, reachable: true });
});

testMany(2, [
  ["a rising curve", "10 * $x", "2..6", "75%", 6, "too low", [{ path: "x", direction: "upwards", to: 8 }]],
  ["a falling curve", "100 - 10 * $x", "5..8", "65%", 5, "too low", [{ path: "x", direction: "downwards", to: 3 }]],
  ["a flat range", "200 - 10 * $x", "1..8", "70%", 8, "too high", [{ path: "x", direction: "upwards", to: 14 }]],
  ["steps of 5", "$x", "0..20:5", "35%", 20, "too low", [{ path: "x", direction: "upwards", to: 40 }]],
  ["a curve that levels off", "50 - 40 / $x", "1..2", "90%", 2, "too low", [{ path: "x", direction: "upwards" }]],
  ["a peak", "50 - 20 * ($x - 2) * ($x - 2)", "1..3", "90%", 2, "too low", []],
])("out of reach on %s, it finds which way to widen", async (_, percent, range, target, x, miss, widen) => {
  const result = await tuned(percent, { x: range }, target);
  expect([result.values, result.miss, result.widen]).toEqual([{ x }, miss, widen]);
});

test("where no one range can be widened enough, it names all that are needed", { tags: "long" }, async () => {
  const { widen } = await tuned("10 * min($x, $y)", { x: "1..3", y: "1..3" }, "45%");
  expect(widen).toEqual(["x", "y"].map((path) => ({ path, direction: "upwards", to: 5 })));
});

test("a die is widened along its ladder", async () => {
  const target = `rounds=${(solveDuel({ blade: "d6" }).rounds + solveDuel({ blade: "d8" }).rounds) / 2}`;
  const { widen } = await tune(duel(), on({ vary: { blade: "d10..d12" }, target, precision: "2%" }));
  expect(widen).toEqual([{ path: "blade", direction: "downwards", to: "d6" }]);
});

test.each([
  ["55%", "too high"],
  ["40%", "too low"],
  ["74%", undefined],
])("across a gap, the nearest to %s is a miss only if it is far off", async (target, miss) => {
  const result = await tuned("10 * $x", { x: "2,8" }, target);
  expect([result.reachable, result.miss, result.widen]).toEqual([true, miss, []]);
});

test("with several paths it lists the best combinations", async () => {
  const result = await tuned("30 * $x + 10 * $y", { x: "0..2", y: "0..2" }, "42%");
  expect(result).toMatchObject({ values: { x: 1, y: 1 }, monotonic: true, neighbours: [] });
  expect(result.runnersUp).toHaveLength(4);
  expect(result.runnersUp[0].values).toEqual({ x: 1, y: 2 });
});

test("with for, it solves once for each value, and one that is out of reach marks the whole", async () => {
  const result = await tuned("20 * $y + 40 - 10 * $x", { x: "0..5" }, "62%", { for: { y: "0,2,3" } });
  expect(result.answers.map((answer) => [answer.for, answer.values, answer.reachable])).toEqual([
    [{ y: 0 }, { x: 0 }, false],
    [{ y: 2 }, { x: 2 }, true],
    [{ y: 3 }, { x: 4 }, true],
  ]);
  expect(result.reachable).toBe(false);
  expect(result.values).toBeUndefined();
});

test("a mean can be the target, with a relative precision", async () => {
  const { rounds } = solveDuel({ toughness: 5 });
  const result = await tune(duel(), on({ vary: { toughness: "1..12" }, target: `rounds=${rounds}`, precision: "1%" }));
  expect(result).toMatchObject({ values: { toughness: 5 }, reachable: true, target: { metric: "rounds" } });
  const share = (result.metrics.rounds.high - result.metrics.rounds.low) / 2 / rounds;
  expect(share).toBeLessThanOrEqual(0.01);
  expect(share).toBeGreaterThan(0.008);
});

test("no value is played past the cap, and the precision is then not reached", async () => {
  const result = await tuned("10 * $x", { x: "6..7" }, "65%", { runs: 300 });
  expect([result, ...result.screened].map(({ runs }) => runs)).toEqual([300, 300, 300]);
  expect(result.precision.reached).toBe(false);
});

test("the more rivals are left, the more precisely each is played", () => {
  const runs = Math.ceil(((zFor(0.05) * 0.5) / 0.005) ** 2);
  const playingOn = (size) =>
    new NearestRace([...Array(size).keys()], () => ({ mean: 0.5, sd: 0.5, runs }), {
      kind: "rate",
      target: 0.5,
      slack: 0.01,
      cap: 1e9,
    }).judge();
  expect(playingOn(2)).toEqual([]);
  expect(playingOn(50)).toHaveLength(50);
});

test.each([
  [{ target: "win_rate" }, /win_rate=70%/],
  [{ target: "win_rat=70%" }, /unknown metric.*"win_rate"/],
  [{ target: "win_rate=70" }, /ambiguous/],
  [{ target: "win_rate=170%" }, /between 0% and 100%/],
  [{ target: "deaths=5%" }, /is a count/],
  [{ target: "win_rate=70%", for: { x: "1..2" } }, /varied twice/],
])("%j is refused", async (options, message) => {
  expect(await refusalOf(tune, gamble("$x"), { vary: { x: "1..3" }, ...options })).toMatch(message);
});

test("a value that is known to be farther by more than the precision is no tie, though its interval overlaps", () => {
  const seen = (mean, runs) => ({ mean, runs, sd: Math.sqrt(mean * (1 - mean)) });
  const estimates = [seen(0.99, 4_000), seen(1, 1_000), seen(0.993, 4_000)];
  const race = new NearestRace([0, 1, 2], (i) => estimates[i], { kind: "rate", target: 0.1, slack: 0.005, cap: 1e7 });
  race.judge();
  expect(race.contenders).toEqual([0, 1, 2]);
  expect([1, 2].map((index) => race.mayTie(index, 0))).toEqual([false, true]);
});
