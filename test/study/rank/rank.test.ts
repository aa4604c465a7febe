import { describe, expect, test } from "vitest";
import { loadScenario, rank, simulate, sweep } from "../../../dist/index.js";
import { draftOf } from "../../../dist/scenario/scenario.js";
import { rank as rankFromSource } from "../../../src/index.js";
import { testMany } from "../../support/sizes.js";
import { duel, gamble, on, otherExecutors, refusalOf, seeds } from "../builders.js";

/** Like `gamble`, but each x wins on other faces of the die, so that sharing dice is little help. */
const unpaired = (percent) => ({
  ...gamble(0),
  chain: [
    { group: "Draw", gain: { luck: "1d100 + 37 * $x" } },
    { end: "Bust", when: `luck - luck / 100 * 100 >= ${percent}` },
  ],
});

/** The metrics of a row, played from its values as the command line would be given them. */
async function replayed(scenario, { values, runs }) {
  const set = Object.fromEntries(Object.entries(values).map(([path, value]) => [path, String(value)]));
  return (await simulate(scenario, on({ set, runs }))).metrics;
}

test("over many seeds, the top tier holds a best that leads by a point, and the averages are covered", {
  tags: "long",
}, async () => {
  // 60 % at x=7, 59 % at five others, and far less at the rest.
  const chance = (x) => (x === 7 ? 60 : x <= 5 ? 59 : 5 * x - 10);
  const scenario = loadScenario(unpaired("(60 if $x == 7 else 59 if $x <= 5 else 5 * $x - 10)"));
  const mean = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].reduce((sum, x) => sum + chance(x), 0) / 10;
  let [held, covered] = [0, 0];
  for (const seed of seeds(100)) {
    const { candidates, choices } = await rank(scenario, on({ vary: { x: "1..10" }, runs: 2_000, seed }));
    const top = candidates.filter(({ tier }) => tier === 1).map(({ values }) => values.x);
    held += Number(top.includes(7));
    expect(top.filter((x) => chance(x) < 59)).toEqual([]);
    const truthOf = (x) => (chance(x) - mean) / 100;
    covered += Number(choices.every(({ option, adds }) => adds.low <= truthOf(option) && truthOf(option) <= adds.high));
  }
  expect(held).toBeGreaterThanOrEqual(95);
  expect(covered).toBeGreaterThanOrEqual(93);
});

test("shared dice tell apart what separate intervals cannot, and the rest get few runs", async () => {
  const { candidates, totalRuns } = await rank(
    gamble("(70 + $x if $x > 18 else $x)"),
    on({ vary: { x: "1..20" }, runs: 4_000 }),
  );
  const [first, second] = candidates;
  expect([first, second].map(({ values, tier }) => [values.x, tier])).toEqual([
    [20, 1],
    [19, 2],
  ]);
  expect(second.metrics.win_rate.high).toBeGreaterThan(first.metrics.win_rate.low);
  expect(first.runs).toBe(4_000);
  expect(totalRuns).toBeLessThan((20 * 4_000) / 4);
});

test("a point-buy has only the legal rows, best first, and names what dominates and what is a trap", async () => {
  const options = { vary: { x: "0..3", y: "0..3" }, where: "x + y <= 3", runs: 4_000 };
  const { candidates, choices, current } = await rank(gamble("20 + 20 * $x + 5 * $y"), on(options));
  expect(candidates.map(({ values }) => `${values.x}${values.y}`).join(" ")).toBe("30 21 20 12 11 10 03 02 01 00");
  expect(candidates.map(({ tier }) => tier)).toEqual(candidates.map(({ tier }) => tier).toSorted((a, b) => a - b));
  const verdicts = choices.flatMap(({ of, option, verdict }) => (verdict ? `${of}=${option} ${verdict}` : []));
  expect(verdicts).toEqual(expect.arrayContaining(["x=3 dominates", "x=0 trap"]));
  expect(verdicts.join()).not.toMatch(/x=2|y=0 trap/);
  expect(current.difference.low).toBeLessThan(0.35);
  expect(current.difference.high).toBeGreaterThan(0.35);
});

test.each([
  ["win_rate", undefined, 3],
  ["loss_rate", undefined, 3],
  ["loss_rate", "Highest", 1],
])("by %s, with best %s, x=%i is first", async (metric, best, x) => {
  const { candidates } = await rank(gamble("25 * $x"), on({ vary: { x: "1..3" }, metric, best, runs: 500 }));
  expect(candidates[0].values).toEqual({ x });
});

describe("builds", () => {
  const ranked = (scenario, builds = "Ana") => rank(scenario, on({ builds, runs: 100 }));
  const [fight] = duel().chain;
  const pair = { party: [{ name: "Ana" }, { name: "Bo" }] };

  test.each([
    // Alone, medicine is never used, and nor is the lesser of two weapons or two armours: 12 spreads of 7 kits.
    [84, "a lone fight", {}],
    [108, "a friend to treat", pair],
    [108, "a rest", { chain: [fight, { rest: "Camp" }] }],
    [108, "treating oneself", { tactics: { healBelow: 5 } }],
    [216, "a task of Intellect", { ...pair, chain: [{ task: "Lock", ability: "intellect" }, fight] }],
    [216, "a parley", { ...pair, foes: { average: { living: true } }, chain: [{ ...fight, parley: 5 }] }],
    [216, "a rule that reads Persona", { ...pair, loseWhen: "max(members.Personality) < 7" }],
  ])("there are %i rows with %s", (rows, _, rest) => {
    const { spec, system } = draftOf(loadScenario(duel(rest)).source);
    const builds = system.builds(spec.party[0], spec);
    expect([new Set(builds.map(({ likeness }) => likeness)).size, builds.length]).toEqual([rows, 216]);
  });

  test("all the builds of one row do play alike", { tags: "long" }, async () => {
    const { candidates, combinations } = await ranked(duel());
    expect([candidates.length, combinations]).toEqual([84, 216]);
    for (const row of candidates.filter((_, i) => i % 4 === 0)) {
      for (const { survival, health, ...kit } of row.alike) {
        const [intellect, persona] = ["d4", "d6", "d8", "d10"].filter((die) => die !== survival && die !== health);
        const stuff = [{ [kit["d10 item"]]: "d10" }, { [kit["d6 item"]]: "d6" }];
        const party = [{ name: "Ana", survival, health, intellect, persona, stuff }];
        expect((await simulate(duel({ party }), on({ runs: row.runs }))).metrics).toMatchObject(row.metrics);
      }
    }
  });

  test("the top tier has the best of playing every build, which is a new character in a veteran's seat", {
    tags: "long",
  }, async () => {
    const veteran = { name: "Ana", survival: "d4", hp: 90, mv: 9, xp: 500, advance: ["survival", "survival", "hp"] };
    const scenario = duel({ party: [veteran], params: { horde: 3, toughness: 8 } });
    const { candidates } = await rank(scenario, on({ builds: "ana", runs: 3_000 }));
    const others = [];
    for (const { values } of candidates)
      others.push((await simulate(scenario, on({ set: values, runs: 3_000, seed: "other" }))).metrics.win_rate.mean);
    expect(candidates[others.indexOf(Math.max(...others))].tier).toBe(1);
    expect(await replayed(scenario, candidates[0])).toMatchObject(candidates[0].metrics);
    for (const { values } of [candidates[0], candidates.at(-1)]) {
      const [{ columns, rows }] = loadScenario(scenario, { set: values }).plan.sheets();
      expect(rows[0][columns.indexOf("new character")]).toBe("yes");
    }
  });

  testMany(1, [
    ["Mr. Kit", 3],
    ["Mr. Kit 2", 1],
  ])("in the seat %s, %i of a counted member change, and the values give the row", async (seat, changed) => {
    const scenario = duel({
      party: [{ name: "Mr. Kit", count: "$horde + 2", stuff: [{ name: "Axe, old", weapon: "$blade" }] }],
    });
    const { candidates } = await ranked(scenario, seat);
    for (const row of [candidates[0], candidates.at(-1)])
      expect(await replayed(scenario, row)).toMatchObject(row.metrics);
    const [{ rows }] = loadScenario(scenario, { set: candidates[0].values }).plan.sheets();
    expect(rows.map(([name]) => name)).toEqual(["Mr. Kit 1", "Mr. Kit 2", "Mr. Kit 3"]);
    expect(rows.filter((row) => row.includes("yes"))).toHaveLength(changed);
  });
});

describe("tactics", () => {
  const yard = loadScenario({
    system: "zombie-squad",
    party: [{ name: "Ana", survival: "d8", stuff: [{ weapon: "d8" }] }],
    chain: [{ fight: "Yard", foes: { weak: 2, average: 1 } }],
  });

  const vary = {
    "tactics.target": "first,random,weakest,strongest",
    "tactics.priority": "[],[weak],[average]",
    "tactics.headshots": "false,true",
  };
  const keyOf = ({ values }) => JSON.stringify(Object.entries(values).sort());

  test("every combination is a row, but for a number that changes nothing", async () => {
    const { points } = await sweep(yard, on({ vary, runs: 10 }));
    const { candidates, idle } = await rank(yard, on({ tactics: true, runs: 1_000 }));
    expect(candidates.map(keyOf).sort()).toEqual(points.map(keyOf).sort());
    expect(idle).toEqual(["tactics.healBelow"]);
  });

  test("over many seeds the rows are the same, and the gap covers a whole sweep's", { tags: "long" }, async () => {
    const { points } = await sweep(yard, on({ vary, runs: 50_000, seed: "truth" }));
    const means = points.map(({ metrics }) => metrics.win_rate.mean);
    const best = keyOf(points[means.indexOf(Math.max(...means))]);
    const truth = Math.max(...means) - Math.min(...means);
    let [held, covered] = [0, 0];
    for (const seed of seeds(20)) {
      const { candidates, idle, gap } = await rank(yard, on({ tactics: true, runs: 1_000, seed }));
      expect(candidates.map(keyOf).sort()).toEqual(points.map(keyOf).sort());
      expect(idle).toEqual(["tactics.healBelow"]);
      expect(candidates.at(-1).runs).toBe(1_000);
      held += Number(candidates.find((row) => keyOf(row) === best).tier === 1);
      covered += Number(gap.low > 0 && gap.low <= truth && truth <= gap.high);
    }
    expect(Math.min(held, covered)).toBeGreaterThanOrEqual(19);
  });

  testMany(1, ["zsf-duel", "custom-skirmish"])("in %s, a row's values give the row", async (name) => {
    const file = `test/cases/${name}.yaml`;
    const { candidates } = await rank(file, on({ tactics: true, runs: 100 }));
    expect(await replayed(file, candidates.at(-1))).toMatchObject(candidates.at(-1).metrics);
  });
});

test.each([{}, { precision: "1%" }])(
  "with %j, rows whose count never varies stop short of the cap",
  async (options) => {
    const { candidates } = await rank(gamble("50 + $x"), on({ vary: { x: "1..2" }, metric: "deaths", ...options }));
    for (const { runs } of candidates) expect(runs).toSatisfy(() => runs >= 20_000 && runs < 25_000);
  },
);

test("the result does not depend on how the runs are cut", async () => {
  const bytes = async (executor) => JSON.stringify(await rank(duel(), { tactics: true, precision: "2%", executor }));
  const expected = await bytes(on().executor);
  for (const executor of otherExecutors()) expect(await bytes(executor)).toBe(expected);
});

test.each([
  [duel(), {}, "say what to rank"],
  [duel(), { tactics: true, builds: "Ana" }, "one thing at a time"],
  [duel(), { tactics: true, where: "horde > 1" }, "among the values of `vary`"],
  [duel(), { builds: "Anna" }, 'Did you mean "Ana"?'],
  [duel(), { builds: true }, "the name of a member"],
  [duel(), { tactics: true, best: "most" }, "highest or lowest"],
  ["test/cases/zsf-skirmish.yaml", { builds: "Mara" }, "no rule for what a new character is"],
])("bad options, case %#, are refused", async (scenario, options, message) => {
  expect(await refusalOf(rankFromSource, scenario, options)).toContain(message);
});
