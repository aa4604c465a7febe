import { describe, expect, test } from "vitest";
import { loadScenario, simulate } from "../../../src/index.js";
import { play } from "../../support/scripted.js";

/** Ana deals 4 a round to the weakest, and nobody else acts. Nothing is rolled. */
const yard = (measures, more = {}) => ({
  system: "custom",
  rules: { initiative: "hp" },
  supplies: { gold: 5 },
  stats: { slots: 3 },
  party: [
    { name: "Ana", hp: 20, abilities: [{ on: "action", to: "enemy", spend: { slots: 1 }, damage: 4 }] },
    { name: "Bo", hp: 19 },
  ],
  foes: { orc: { hp: 4 }, ogre: { hp: 10 } },
  chain: [{ fight: "Yard", foes: { orc: 1, ogre: 1 }, winWhen: "round >= 2" }],
  ...(measures && { measures }),
  ...more,
});

const READINGS = {
  "foe hp": "sum(foes.hp)",
  "foes left": "count(foes)",
  ogres: "count(ogre)",
  "orcs killed": "killed(orc)",
  "slots left": "sum(members.slots)",
};
const readingsOf = (run) => Object.keys(READINGS).map((name) => run[name]);

describe("what a measure reads", () => {
  test("after winWhen, the foes that are left", () => {
    expect(readingsOf(play(yard(READINGS)))).toEqual([6, 1, 1, 1, 4]);
  });

  test("the last field alone, but the kills of every fight", () => {
    const chain = [
      { fight: "One", foes: { orc: 1, ogre: 2 }, winWhen: "round >= 1" },
      { fight: "Two", foes: { ogre: 1 }, winWhen: "round >= 1" },
      { fight: "Three", foes: { orc: 3 }, winWhen: "round >= 2" },
    ];
    expect(readingsOf(play(yard(READINGS, { chain })))).toEqual([4, 1, 0, 3, 3]);
  });

  test("a fight's own killed(…) still counts that fight alone", () => {
    const chain = [{ fight: "Yard", times: 2, foes: { orc: 5 }, winWhen: "killed(orc) >= 2" }];
    expect(play(yard(READINGS, { chain }))).toMatchObject({ rounds: 4, "orcs killed": 4, "foes left": 3 });
  });

  test("after a flight, those who were fled from", () => {
    const run = play(yard(READINGS, { chain: [{ fight: "Yard", foes: { orc: 1, ogre: 1 }, fleeWhen: "round >= 2" }] }));
    expect([run.outcome, ...readingsOf(run)]).toEqual(["retreat", 10, 1, 1, 1, 5]);
  });

  test("after a wipe, no member", () => {
    const foes = { orc: { hp: 4 }, ogre: { hp: 10, abilities: [{ on: "action", to: "enemies", damage: 50 }] } };
    const run = play(yard(READINGS, { foes }));
    expect([run.outcome, ...readingsOf(run)]).toEqual(["wipe", 10, 1, 1, 1, 0]);
  });

  test("a run with no fight has no foes, whatever the run before it left", async () => {
    const chain = [{ fight: "Yard", when: "d2 == 1", foes: { orc: 1, ogre: 1 }, winWhen: "round >= 2" }];
    const { metrics } = await simulate(yard(READINGS, { chain }), { runs: 200, threads: 1 });
    expect(metrics.fights.min).toBe(0);
    expect(metrics["orcs killed"].mean).toBe(metrics.fights.mean);
    expect(metrics.ogres.mean).toBe(metrics.fights.mean);
  });

  test.each([
    ["zombie-squad", { name: "Ana" }],
    ["zsf", { name: "Ana", abilities: [{ on: "turn", to: "enemy", if: "d2 == 1", becomes: "dead" }] }],
  ])("in %s, each foe is killed or left", async (system, member) => {
    const [{ name }] = loadScenario({ system, party: [member], chain: [{ rest: "Camp" }] }).foes();
    const measures = { all: `killed("${name}") + count(foes)`, slain: `killed("${name}")` };
    const chain = [{ fight: "Yard", foes: { [name]: 3 }, winWhen: "round >= 4" }];
    const { metrics } = await simulate({ system, party: [member], chain, measures }, { runs: 300, threads: 1 });
    expect([metrics.all.min, metrics.all.max]).toEqual([3, 3]);
    expect(metrics.slain.mean).toBe(metrics.kills.mean);
    expect(metrics.slain.mean).toBeGreaterThan(0);
  });
});

describe("a measure as a metric", () => {
  test("a condition is a rate, and a number may be below 0", async () => {
    const scenario = yard({ rich: "gold + d4 > 8", debt: { is: "d4 - gold", better: "lower" } });
    expect(loadScenario(scenario).layout.metrics.slice(-2)).toMatchObject([
      { name: "rich", kind: "rate", better: undefined },
      { name: "debt", kind: "mean", better: "lower" },
    ]);
    const { metrics, distributions } = await simulate(scenario, { runs: 4000, threads: 1 });
    expect(metrics.rich.mean).toBeCloseTo(0.25, 1);
    expect(metrics.debt.low).toBeLessThan(-2.5);
    expect(metrics.debt.high).toBeGreaterThan(-2.5);
    expect(metrics.debt.high).toBeLessThan(-2.4);
    expect(distributions.debt.map(([value]) => value)).toEqual([-4, -3, -2, -1]);
  });

  test("one of supplies and the party is taken on arriving, wherever it has a value", async () => {
    const chain = [
      { fight: "One", foes: { orc: 1 }, spend: { gold: 2 } },
      { fight: "Two", foes: { orc: 1 } },
    ];
    const measures = { ...READINGS, owed: "-sum(Ana.slots)", share: "6 / (5 - gold)" };
    const { steps } = await simulate(yard(measures, { chain }), { runs: 10, threads: 1 });
    const own = steps.map(({ arriving }) =>
      arriving.flatMap(({ gauge, p50 }) => (gauge in measures ? [gauge, p50] : [])),
    );
    expect(own).toEqual([
      ["slots left", 6, "owed", -3],
      ["slots left", 5, "owed", -2, "share", 3],
    ]);
  });

  test("what it rolls, itself or through a stat, shifts no other dice", async () => {
    const stats = { slots: 3, luck: { is: "d6" } };
    const step = { rest: "Camp", times: 2, when: "sum(members.luck) > 3", do: [{ gain: { gold: "d20" } }] };
    const played = (measures) => simulate(yard(measures, { stats, chain: [step] }), { runs: 300, threads: 1 });
    const [plain, one, two] = await Promise.all(
      [undefined, { a: "d6" }, { b: "sum(members.luck) + d6", a: "d6" }].map(played),
    );
    const { a, b, ...others } = two.metrics;
    expect(others).toEqual(plain.metrics);
    expect(a).toEqual(one.metrics.a);
    expect(b.sd).toBeGreaterThan(2);
  });

  test("metric names the one that a study goes by, unless it is asked about another", async () => {
    const scenario = yard(READINGS, { metric: "Slots Left" });
    expect((await simulate(scenario, { runs: 10, threads: 1 })).metric).toBe("slots left");
    expect((await simulate(scenario, { runs: 10, threads: 1, metric: "kills" })).metric).toBe("kills");
  });

  test.each([
    [{ measures: { kills: "gold" } }, 'the measure "kills" collides with the metric kills'],
    [{ measures: { "Gold left": "gold" } }, "collides with the metric gold_left"],
    [{ measures: { gold: "gold" } }, 'collides with "gold", which reports already follow'],
    [{ measures: { "a b": 1, a_b: 2 } }, 'collides with the measure "a b"'],
    [{ measures: { wipe: 1 } }, "collides with a keyword"],
    [{ measures: { "no. left": 1 } }, "could not be typed in a path"],
    [{ measures: { x: "slots" } }, "Write sum(members.slots)"],
    [{ measures: { x: "kills >= 3" } }, "A measure reads no metric"],
    [{ measures: { x: "round" } }, "The metric rounds counts them"],
    [{ measures: { x: "count(enemies)" } }, "Write members or foes"],
    [{ measures: { x: { better: "higher" } } }, 'measures.x needs "is"'],
    [{ measures: { x: { is: 1, better: "more" } } }, "higher, lower"],
    [{ metric: "kils" }, 'unknown metric "kils". Did you mean "kills"?'],
  ])("%j is refused", (keys, message) => {
    expect(() => loadScenario(yard(undefined, keys))).toThrow(message);
  });
});
