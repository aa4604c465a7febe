import { describe, expect, test } from "vitest";
import { loadScenario, simulate } from "../../../dist/index.js";
import { tune } from "../../../src/index.js";
import { duel, on, otherExecutors, refusalOf } from "../builders.js";
import { TOLL, tuned, wager } from "./builders.js";

const XY = { x: "0..9", y: "0..9" };
const bandsOf = ({ goals }) => goals.map(({ figure, band }) => [figure, band.low, band.high]);

describe("an answer", () => {
  test("meets every goal, with the figures of a plain run on the confirmation's seed", async () => {
    const scenario = wager("5 * $x + 5 * $y", "10 * $y");
    const result = await tuned(scenario, XY, ["win_rate=52%..58%", `${TOLL}=35%..45%`]);
    expect(result).toMatchObject({ values: { x: 7, y: 4 }, reachable: true, conflicts: [], rejected: 0 });
    expect(result.changes).toEqual([
      { path: "x", from: 1, to: 7 },
      { path: "y", from: 1, to: 4 },
    ]);
    expect(result.before.map(({ status }) => status)).toEqual(["too low", "too low"]);
    const { values: set, runs, confirmationSeed: seed } = result;
    expect((await simulate(scenario, on({ set, runs, seed, metric: TOLL }))).metrics).toMatchObject(result.metrics);
    expect(result.goals[1].value).toBe(result.metrics[TOLL].mean);
  });

  test("is the least change, and its alternatives move other knobs", { tags: "long" }, async () => {
    const scenario = wager("10 * $x + 6 * $y + 4 * $z", "50", { x: 0, y: 0, z: 0 });
    const { values, alternatives } = await tuned(scenario, { ...XY, z: "0..9" }, "win_rate=29%..33%");
    expect(values).toEqual({ x: 3, y: 0, z: 0 });
    expect(alternatives.slice(0, 2).map((each) => each.values)).toEqual([
      { x: 0, y: 5, z: 0 },
      { x: 0, y: 0, z: 8 },
    ]);
  });

  test("changes nothing if the scenario meets its goals, however its values are spelt", async () => {
    const result = await tuned(wager("$x / 20", "50", { x: "1k" }), { x: "0..2000:100" }, "win_rate=30%..70%");
    expect(result).toMatchObject({ values: { x: 1000 }, changes: [], change: 0, alternatives: [] });
  });

  test("is found among a million combinations, for a plain target too", { tags: "long" }, async () => {
    const params = { a: 0, b: 0, c: 0, d: 0, e: 0 };
    const vary = Object.fromEntries(Object.keys(params).map((path) => [path, "0..15"]));
    const result = await tuned(wager("5 * $a + $b + $c - $d - $e", "50", params), vary, "win_rate=40%", {
      precision: "2%",
    });
    expect([result.values, bandsOf(result)]).toEqual([{ ...params, a: 8 }, [["win_rate", 0.38, 0.42]]]);
    expect(result.target).toEqual({ metric: "win_rate", value: 0.4 });
    expect(result.screened.length).toBeLessThan(1_000);
  });

  test("is the same however the runs are cut up, and counts them all", { tags: "long" }, async () => {
    const study = (options) => tuned(wager("5 * $x + 5 * $y"), XY, "win_rate=52%..58%", options);
    let played = 0;
    const first = await study({ onProgress: ({ done }) => (played = done) });
    expect(first.totalRuns).toBe(played);
    for (const executor of otherExecutors()) expect(await study({ executor })).toEqual(first);
  });

  test("is played on to a precision that is asked for", async () => {
    const { metrics, precision } = await tuned(wager("10 * $x"), { x: "0..9" }, "win_rate=45%..55%", {
      precision: "0.4%",
    });
    expect(metrics.win_rate.high - metrics.win_rate.low).toBeLessThan(0.008);
    expect(precision.reached).toBe(true);
  });

  test("may turn on a die, a word and a member's figure", async () => {
    const vary = { blade: "d4..d12", "tactics.headshots": "no,yes" };
    const { changes } = await tuned(duel(), vary, "party.Ana.kills=0.76..");
    expect(changes).toEqual([{ path: "blade", from: "d6", to: "d8" }]);
  });
});

describe("goals", () => {
  test("a plain value among others is the band within 2 points, or 2 % of a count", async () => {
    const scenario = wager("10 * $x", "10 * $y");
    const result = await tuned(scenario, XY, ["win_rate=70%", "chain.Draw.visits=1", `${TOLL}=31%`]);
    expect(result.values).toEqual({ x: 7, y: 3 });
    expect(bandsOf(result).map(([, ...band]) => band)).toEqual([
      [0.68, 0.72],
      [0.98, 1.02],
      [0.29, 0.33],
    ]);
  });

  test("two for one figure make one band", async () => {
    const result = await tuned(wager("10 * $x"), { x: "0..9" }, ["win_rate=65%..", "Win Rate=..75%"]);
    expect([result.values, bandsOf(result)]).toEqual([{ x: 7 }, [["win_rate", 0.65, 0.75]]]);
  });

  // Of 1dN the 90th percentile is the next whole number from 0.9 N.
  test.each([
    ["..7", 7],
    ["16..", 17],
    ["12", 13],
  ])("a quantile of %s is met", async (band, x) => {
    const chain = [{ group: "Tick", times: "1d$x" }];
    const result = await tuned(
      { ...wager("0"), params: { x: 9 }, chain },
      { x: "3..19:2" },
      `chain.Tick.visits.p90=${band}`,
    );
    expect(result).toMatchObject({
      values: { x },
      goals: [{ kind: "quantile", value: Math.ceil(0.9 * x), status: "met" }],
    });
  });

  test.each([
    [`${TOLL}=..0%`, { x: 5, y: 0 }],
    ["win_rate=100%..", { x: 10, y: 3 }],
  ])("%s is met where nothing else is ever seen", { tags: "long" }, async (target, values) => {
    const result = await tuned(wager("10 * $x", "$y", { x: 5, y: 3 }), { x: "0..12", y: "0..5" }, target);
    expect(result).toMatchObject({ values, reachable: true, goals: [{ checkRuns: 2_000_000 }] });
  });

  test.each(["3", "2.5..3.5"])("a supply with a dot in its name can be aimed at %s", async (level) => {
    const scenario = { ...wager("0"), supplies: { "No. 2 oil": "$x" }, chain: [{ rest: "Inn" }] };
    const { name } = loadScenario(scenario).layout.metrics.find((metric) => metric.name.includes("oil"));
    expect((await tuned(scenario, { x: "0..5" }, `${name}=${level}`)).values).toEqual({ x: 3 });
  });

  test.each(["deaths", "deaths.p99", "variants.pair.deaths"])(
    "the interval of %s ends at the party's size",
    async (figure) => {
      const scenario = {
        ...wager("0"),
        party: [{ name: "Ana", hp: 1 }],
        chain: [
          { group: "Draw", gain: { luck: "1d100" } },
          { group: "Pit", when: "luck <= $x", do: [{ damage: 1, to: "members" }] },
        ],
        variants: { pair: { "party.Ana.count": 2 } },
      };
      const { goals } = await tuned(scenario, { x: "99,100" }, `${figure}=0.5..`, { runs: 100 });
      expect(goals[0].high).toBe(figure.includes("pair") ? 2 : 1);
    },
  );

  test("no other figure is held to the party's size, wherever it stands among the goals", async () => {
    const supplies = Object.fromEntries([..."abcdefghijkl"].map((name) => [name, "$x"]));
    const targets = Object.keys(supplies).map((name) => `${name}_left=4..6`);
    const result = await tuned({ ...wager("0"), supplies, chain: [{ rest: "Inn" }] }, { x: "5" }, targets);
    expect(result.goals.filter(({ status, high }) => status !== "met" || high < 5)).toEqual([]);
  });

  test("a rare event can be held under a low bound", async () => {
    const result = await tuned(wager("50", "$y", { y: 5 }), { y: "0..5" }, `${TOLL}=..0.1%`);
    expect(result).toMatchObject({ values: { y: 0 }, reachable: true });
  });

  const expecting = wager(
    "10 * $x - 10 * $y",
    "50",
    { x: 1, y: 0 },
    {
      variants: { hard: { y: 2 }, plain: { y: 1 } },
      expect: { win_rate: "45%..", variants: { hard: { win_rate: "45%..55%" } } },
    },
  );

  test.each([
    ["the scenario's and its variants'", {}, [7], ["win_rate", "variants.hard.win_rate"]],
    ["a variant's own", { variant: "hard" }, [7], ["win_rate"]],
    ["the scenario's, for a variant with none", { variant: "plain" }, [6], ["win_rate"]],
    ["the scenario's, for each case", { for: { y: "0,3" } }, [5, 8], ["win_rate"]],
  ])("without a target they are %s", async (_, options, xs, figures) => {
    const { answers } = await tuned(expecting, { x: "0..9" }, undefined, options);
    expect(answers.map(({ values }) => values.x)).toEqual(xs);
    expect(answers[0].goals.map(({ figure }) => figure)).toEqual(figures);
  });
});

describe("what is passed over", () => {
  test("where keeps combinations out of a search, and out of a grid with its cases", async () => {
    const scenario = wager("10 * $x + 5 * $y");
    const found = await tuned(scenario, XY, "win_rate=48%..52%", { where: "y >= x" });
    expect(found.values).toEqual({ x: 3, y: 4 });
    expect(found.screened.filter(({ values }) => values.y < values.x)).toEqual([]);
    expect(found.passedOver.where).toBeGreaterThan(0);

    const options = { where: "x >= y and x != 5", for: { y: "0,4" }, precision: "2%" };
    const { answers } = await tuned(scenario, { x: "0..9" }, "win_rate=62%", options);
    expect(answers.map(({ values, screened }) => [values.x, screened.length])).toEqual([
      [6, 9],
      [4, 5],
    ]);
    expect(answers[0].neighbours.map(({ values }) => values.x)).toEqual([4, 7]);
  });

  test("a combination that is invalid, or lacks a goal's member, is no candidate", async () => {
    const scenario = wager("10 * $x", "50", { x: 1, y: 3 }, { party: [{ name: "Ana", hp: "$x", count: "$y" }] });
    const result = await tuned(scenario, { x: "0..3", y: "2..3" }, ["win_rate=25%..35%", "party.Ana 3.kills=..1"]);
    expect(result).toMatchObject({ values: { x: 3, y: 3 }, passedOver: { invalid: 5 } });
  });
});

describe("a miss", () => {
  test("names the goals that pull against each other, and no others", async () => {
    const targets = ["chain.Draw.visits=0.5..", "win_rate=65%..", `${TOLL}=..35%`];
    const result = await tuned(wager("10 * $x", "10 * $x", { x: 1 }), { x: "0..9" }, targets);
    expect(result).toMatchObject({ reachable: false, widen: [], alternatives: [] });
    expect(result.conflicts).toEqual([{ goals: ["win_rate", TOLL] }]);
    expect(result.miss).toMatch(/^too/);
  });

  test("says which ranges to widen together, and widening them does meet the goals", { tags: "long" }, async () => {
    const scenario = wager("10 * $x - 10 * $y", "10 * $y", { x: 1, y: 1, z: 1 });
    const targets = ["win_rate=45%..", `${TOLL}=25%..`];
    const result = await tuned(scenario, { x: "0..6", y: "0..2" }, targets);
    expect(result.conflicts).toEqual([{ goals: [TOLL], always: "too low" }]);
    expect(result.widen).toEqual([
      { path: "x", direction: "upwards", to: 8 },
      { path: "y", direction: "upwards", to: 3 },
    ]);
    expect((await tuned(scenario, { x: "0..8", y: "0..3" }, targets)).reachable).toBe(true);
  });

  test.each([
    ["a flat range", "10 * $x - 100", "win_rate=45%..55%", "too low", [{ path: "x", direction: "upwards", to: 15 }]],
    ["a curve that levels off", "50 - 40 / $x", "win_rate=90%..", "too low", [{ path: "x", direction: "upwards" }]],
    ["a band between two values", "30 * $x", "win_rate=40%..50%", undefined, []],
  ])("on %s", async (_, win, target, always, widen) => {
    const result = await tuned(wager(win, "50", { x: 1 }), { x: "1..3" }, target);
    expect([result.reachable, result.conflicts, result.widen]).toEqual([
      false,
      [{ goals: ["win_rate"], always }],
      widen,
    ]);
  });

  test("is undecided, and blames nothing, where the figure is on the very edge", async () => {
    const result = await tuned(wager("10 * $x"), { x: "5..7" }, "win_rate=70%..75%", { runs: 50_000 });
    expect(result).toMatchObject({ values: { x: 7 }, reachable: false, miss: undefined, conflicts: [], runs: 50_000 });
    expect(result.goals[0].status).toBe("undecided");
  });

  test("never says that a figure stays too low when the nearest is too high", async () => {
    const result = await tuned(wager("$x"), { x: "50,98" }, "win_rate=93%..97%", { runs: 10_000 });
    expect(result).toMatchObject({ miss: "too high", conflicts: [{ goals: ["win_rate"], always: undefined }] });
  });

  test("gives the interval that left it undecided, where the 95 % one is inside the band", async () => {
    const result = await tuned(wager("$x"), { x: "96,50" }, "win_rate=90%..96.8%", { runs: 10_000 });
    expect(result.metrics.win_rate.high).toBeLessThan(0.968);
    expect(result.goals[0].status).toBe("undecided");
    expect(result.goals[0].high).toBeGreaterThan(0.968);
  });
});

test.each([
  [{ target: undefined }, /needs a target.*expect/],
  [{ target: "win_rate=80%..70%" }, /is empty/],
  [{ target: ["win_rate=..60%", "win_rate=70%.."] }, /no value in common/],
  [{ target: ["win_rat=..60%", "rounds=5%.."] }, /unknown metric[\s\S]*is a count/],
  [{ target: "win_rate.p95=..1" }, /no useful quantile/],
  [{ target: "variants.hard.win_rate=50%.." }, /unknown variant/],
  [{ where: "x > 3" }, /none of 3 combinations/],
  [{ target: "win_rate=70%", for: { y: "1..4" }, where: "x >= y" }, /no combination.* for y=4/],
  [
    { vary: { "party.Ana.hp": "-3..0" } },
    /each of the 4 combinations tried makes the scenario invalid[\s\S]*at least 1/,
  ],
  [{ vary: { x: "1..3", "chain.Bust.when": "luck > 5, luck > 6" } }, /every value of x gives the same scenario/],
  [{ for: { y: "1..101" } }, /101 values of `for`, past the limit of 100/],
  [
    { vary: { x: "1..9999", y: "1..9999", "party.Ana.hp": "1..9999", "supplies.luck": "0..1" } },
    /limit of 1,000,000,000,000/,
  ],
  [{ write: true }, /this scenario has none/],
  [{ write: "no" }, /true or false/],
])("%j is refused", async (options, message) => {
  const all = { vary: { x: "1..3" }, target: "win_rate=60%..70%", ...options };
  expect(await refusalOf(tune, wager("$x", "$y"), all)).toMatch(message);
});
