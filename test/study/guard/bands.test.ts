import { expect, test } from "vitest";
import { check, replay } from "../../../src/index.js";
import { halfWidth } from "../../../src/stats/intervals.js";
import { duel, gamble, on, refusalOf, seeds } from "../builders.js";

async function judged(scenario, options = {}) {
  const { passed, scenarios } = await check(scenario, on(options));
  return { passed, ...scenarios[0].findings[0].bands[0] };
}

// The duel is won 71.5 % of the time, in 4.76 rounds on average; a win is one kill and a defeat one death.
test.each([
  ["win_rate", "60%..75%", "75%.."],
  ["win_rate", "0.6..", "..0.65"],
  ["deaths", "..0.4", "0.4..1.2"],
  ["rounds", "4..", "..4.5"],
  ["kills.p10", "0..0", "1.."],
  ["kills.median", "1..1", "..0"],
  ["rounds.p95", "6..15", "..5"],
  ["party.Ana.death_rate", "25%..32%", "..20%"],
  ["party.Ana.kills", "0.6..0.8", "1.."],
  ["chain.Alley.rounds", "4..5", "5.."],
  ["chain.Alley.deaths.p90", "1..1", "..0"],
  ["chain.Alley.wipe_rate", "25%..32%", "..20%"],
  ["chain.Alley.reached_rate", "99%..", "..99%"],
  ["chain.Alley.won", "0.6..0.8", "..0.5"],
])("%s is inside %s and outside %s, at the first look", async (figure, inside, outside) => {
  const held = (band) => judged(duel({ expect: { [figure]: band } }));
  expect(await held(inside)).toMatchObject({ passed: true, status: "pass", runs: 20_000 });
  expect(await held(outside)).toMatchObject({ passed: false, status: "fail", runs: 20_000 });
});

test("a step's figures are over all runs, also those that never reach it", async () => {
  expect((await judged(gamble(70, { expect: { "chain.Bust.visits": "0.25..0.35" } }))).status).toBe("pass");
});

test("a variant is held to its own bands, wherever they are written, and not to the base's", async () => {
  const variants = { low: { x: 20 }, high: { x: 90, "expect.win_rate": "..50%" }, free: { x: 0 } };
  const bands = { win_rate: "45%..55%", "variants.low.win_rate": "15%..25%" };
  const { passed, scenarios } = await check(gamble("$x", { params: { x: 50 }, variants, expect: bands }), on());
  expect(passed).toBe(false);
  expect(scenarios[0].findings.map((each) => [each.variant, each.passed])).toEqual([
    [undefined, true],
    ["low", true],
    ["high", false],
  ]);
});

test("it keeps playing until the interval is wholly inside or outside", async () => {
  for (const [band, status] of [
    ["49%..", "pass"],
    ["51%..", "fail"],
  ]) {
    const result = await judged(gamble(50, { expect: { win_rate: band } }), { falseAlarms: 1e-8 });
    expect(result.status).toBe(status);
    expect(result.runs).toBeGreaterThan(20_000);
    expect(halfWidth(result)).toBeLessThan(0.02);
  }
});

test("a band that is undecided at the cap passes as borderline", async () => {
  const result = await judged(gamble(50, { expect: { win_rate: "50%.." } }), { runs: 50_000 });
  expect(result).toMatchObject({ passed: true, status: "borderline", runs: 50_000 });
});

test.each([
  ["twelve", "12..12", 20_000],
  ["twelve", "12..", 20_000],
  ["loss_rate", "..0%", 50_000],
  ["deaths", "0..0", 50_000],
  ["survivors", "1..1", 50_000],
])("%s holds at %s, where every run has it, after %i runs", async (figure, band, runs) => {
  const scenario = gamble(100, { measures: { twelve: "12 * standing" }, expect: { [figure]: band } });
  expect(await judged(scenario, { runs: 50_000 })).toMatchObject({ status: "pass", runs });
});

test("a band that no run has left is still borderline if more runs could decide it", async () => {
  const result = await judged(gamble(100, { expect: { loss_rate: "..0.001%" } }), { runs: 30_000 });
  expect(result).toMatchObject({ status: "borderline", runs: 30_000 });
});

test.each([
  ["win_rate", "100%.."],
  ["loss_rate", "..0%"],
  ["survivors", "1..1"],
  ["deaths", "..0"],
])("a band includes its ends: %s at %s does not fail", async (figure, band) => {
  expect((await judged(gamble(100, { expect: { [figure]: band } }), { runs: 5_000 })).passed).toBe(true);
});

test.each([
  ["loss_rate", "..0%"],
  ["win_rate", "100%.."],
  ["chain.Bust.visits", "..0"],
])("%s at %s fails on one occurrence", async (figure, band) => {
  const scenario = gamble("98 + 1d100", { expect: { [figure]: band } });
  const { run } = await replay(scenario, on({ where: "loss" }));
  expect((await judged(scenario, { runs: run - 1 })).passed).toBe(true);
  expect(await judged(scenario, { runs: run })).toMatchObject({ passed: false, status: "fail" });
});

test("one budget covers all the bands of all the scenarios", async () => {
  const scenario = gamble(50, { expect: { win_rate: "10%.." } });
  const width = async (input, falseAlarms) => halfWidth(await judged(input, { falseAlarms, runs: 1_000 }));
  expect(await width(Array(4).fill(scenario), "4%")).toBe(await width(scenario, "1%"));
  expect(await width(scenario, "4%")).toBeLessThan(await width(scenario, "1%"));
});

test("the budget covers repeated looks too", async () => {
  const scenario = gamble(50, { expect: { win_rate: "10%.." } });
  const twoLooks = await judged(scenario, { falseAlarms: "2%", runs: 30_000 });
  expect(twoLooks).toEqual(await judged(scenario, { falseAlarms: "1%", runs: 20_000 }));
});

test("bands that end at the very truth fail no more often than the budget", { tags: "long" }, async () => {
  const scenario = gamble(30, { expect: { win_rate: "30%..30%", luck_left: "50.5..50.5", "luck_left.p50": "50..50" } });
  let failures = 0;
  for (const seed of seeds(100))
    failures += Number(!(await check(scenario, on({ seed, runs: 1_000, falseAlarms: "10%" }))).passed);
  expect(failures).toBeLessThanOrEqual(10);
});

test.each([
  [{ expect: { win_rate: "60..75" } }, {}, /ambiguous/],
  [{ expect: { "party.Bo.kills": "1.." } }, {}, /unknown member "Bo"/],
  [{ expect: {} }, {}, /nothing to check/],
  [{ expect: { deaths: "..1" } }, { falseAlarms: 0 }, /false-alarm budget/],
  [{ expect: { deaths: "..1" } }, { tolerance: "-1" }, /`tolerance`/],
])("%j with %j is refused", async (keys, options, message) => {
  expect(await refusalOf(check, duel(keys), options)).toMatch(message);
});
