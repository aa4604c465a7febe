import { describe, expect, test } from "vitest";
import { simulate, sweep, tune } from "../../src/index.js";
import { testMany } from "../support/sizes.js";
import { duel, gamble, on, refusalOf } from "./builders.js";

testMany(1, [
  ["Zombie Squad", duel(), { horde: "1..2", "party.Ana.survival": "d6..d10" }],
  ["ZSF", "test/cases/zsf-road.yaml", { medkits: "0,4", "foes.normal.level": "1..5:2" }],
])("each point of a %s sweep equals a run with those values set", async (_, scenario, vary) => {
  const options = on({ seed: "same", runs: 500 });
  const { points } = await sweep(scenario, { ...options, vary });
  expect(new Set(points.map(({ metrics }) => metrics.rounds.mean)).size).toBe(6);
  for (const { values, metrics } of points) {
    const alone = await simulate(scenario, { ...options, set: values });
    expect(Object.keys(metrics)).toEqual(Object.keys(alone.metrics));
    expect(alone.metrics).toMatchObject(metrics);
  }
});

test("a sweep of more points than the limit is refused before anything runs", async () => {
  const vary = { horde: "1..101", toughness: "1..100" };
  expect(await refusalOf(sweep, duel(), { vary })).toMatch(/10,100 points, past the limit of 10,000/);
});

test("the last path changes fastest", async () => {
  const { points } = await sweep(gamble("$x"), on({ runs: 1, vary: { x: "1..2", y: "5,6" } }));
  expect(points.map(({ values }) => `${values.x}${values.y}`)).toEqual(["15", "16", "25", "26"]);
});

test("a varied value wins over a set one", async () => {
  const { points } = await sweep(gamble("$x"), on({ runs: 50, set: { x: 50 }, vary: { x: "0,100" } }));
  expect(points.map(({ metrics }) => metrics.win_rate.mean)).toEqual([0, 1]);
});

test.each([
  ["toughness", "2..5", [2, 3, 4, 5], true],
  ["toughness", "3..3", [3], true],
  ["horde", "0..12:5", [0, 5, 10], true],
  ["toughness", " 2 .. 6 : 2 ", [2, 4, 6], true],
  ["chain.Alley.modifier", "-1..1", [-1, 0, 1], true],
  ["toughness", "1..3,7,10..20:10", [1, 2, 3, 7, 10, 20], true],
  ["toughness", "8,2,4", [8, 2, 4], false],
  ["party.Ana.xp", "50,100,0", [50, 100, 0], false],
  ["toughness", "10,100,20..21", [10, 100, 20, 21], false],
  ["toughness", "1..2, 500", [1, 2, 500], true],
  ["toughness", "1,000..3,000:1,000", [1000, 2000, 3000], true],
  ["toughness", "1k..2k:500", [1000, 1500, 2000], true],
  ["toughness", [3, 9], [3, 9], true],
  ["blade", "d4..d12", ["d4", "d6", "d8", "d10", "d12"], true],
  ["party.Ana.survival", "D10..d18:2", ["d10", "d14", "d18"], true],
  ["party.Ana.survival", "1d4,D8", ["d4", "d8"], true],
  ["rules.restHealPercent", "0%..50%:25%", [0, 25, 50], true],
  ["tactics.target", "first,weakest,random", ["first", "weakest", "random"], false],
  ["tactics.headshots", "false,true", [false, true], false],
  ["tactics.priority", "[],[weak, average]", ["[]", "[weak, average]"], false],
  ["horde", "1d4,2d4+1", ["1d4", "2d4+1"], false],
  ["chain.Alley.frontage", "1,unlimited", [1, "unlimited"], false],
  ["chain.Alley.foes.weak", "0..1", [0, 1], true],
])("%s=%s is read", async (path, written, values, ordered) => {
  const { axes, points } = await sweep(duel(), on({ runs: 1, vary: { [path]: written } }));
  expect(axes).toEqual([{ path, values, ordered }]);
  expect(points.map((point) => point.values[path])).toEqual(values);
});

describe.each([
  ["sweep", sweep, {}],
  ["tune", tune, { target: "win_rate=50%" }],
])("%s", (_, study, options) => {
  test.each([
    [{}, /needs something to vary/],
    [{ hord: "1..3" }, /`vary` hord=1\.\.3.*names nothing.*"horde"/],
    [{ "party.Bo.hp": "1..3" }, /no entry "Bo"/],
    [{ seed: "1..3" }, /cannot be varied/],
    [{ horde: "1", HORDE: "2" }, /varied twice/],
    [{ horde: "5..2" }, /horde=5\.\.2.*empty/],
    [{ blade: "d12..d4" }, /empty/],
    [{ horde: "" }, /a value is empty/],
    [{ horde: "1,,2" }, /a value is empty/],
    [{ horde: [] }, /no values/],
    [{ horde: "2.." }, /needs both ends/],
    [{ horde: "1..5:0" }, /step is 1 or more/],
    [{ horde: "0.5..2" }, /fraction/],
    [{ horde: "1..3,2" }, /2 is listed twice/],
    [{ "tactics.headshots": "false,false" }, /false is listed twice/],
    [{ toughness: "500,1,000" }, /commas separate values/],
    [{ toughness: "1..2,500" }, /commas separate values/],
    [{ blade: "d4..d7" }, /"d7" is not on the ladder/],
    [{ toughness: "d4..d8" }, /not a die of a ladder/],
    [{ horde: "1..2", toughness: "3,0" }, /at the point horde=1, toughness=0: .*at least 1/],
    [{ "tactics.target": "first,nicest" }, /at the point tactics\.target=nicest/],
    [{ horde: "1..1000000000" }, /1,000,000,000 points, past the limit of 10,000/],
  ])("refuses %j before anything runs", async (vary, message) => {
    expect(await refusalOf(study, duel(), { ...options, vary })).toMatch(message);
  });

  test("refuses a point that lacks the metric", async () => {
    const about = {
      ...(study === sweep ? { metric: "fuel_left" } : { target: "fuel_left=2" }),
      vary: { supplies: "{fuel: 1},{food: 1}" },
    };
    const message = await refusalOf(study, duel({ supplies: { fuel: 3 } }), about);
    expect(message).toMatch(/at the point supplies={food: 1}: there is no metric fuel_left/);
  });

  test("names the point at which only the dice reveal a fault", async () => {
    const played = study(gamble("100 / (1d2 - $x)"), on({ ...options, runs: 100, vary: { x: "0..1" } }));
    await expect(played).rejects.toThrow(/at the point x=1: in run \d+/);
  });
});

test("a sweep over a name from with that nothing reads is refused, and not shown as a flat table", async () => {
  const vary = { "party.Fighter.abilities.Greatsword.with.bonsu": "1..2" };
  await expect(sweep("test/cases/custom-d20.yaml", { vary, runs: 10 })).rejects.toThrow(
    /nothing reads the name "bonsu"/,
  );
});
