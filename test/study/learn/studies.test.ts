/** Best play in each study, on a duel that is hopeless as written. */
import { expect, test } from "vitest";
import {
  check,
  compare,
  handout,
  handoutText,
  loadScenario,
  rank,
  replay,
  sensitivity,
  simulate,
  sweep,
  tune,
  worth,
} from "../../../dist/index.js";
import { playSentences } from "../../../dist/report/model/play.js";
import { typicalReplays } from "../../../dist/study/simulate/simulate.js";
import { playTrial } from "../../../dist/study/simulate/trial.js";
import { problemsOf } from "../../support/here.js";
import { on } from "../builders.js";

const attack = (name, damage) => ({ name, on: "action", to: "enemy", if: "d20 >= 6", damage });

/** As written Ana only pokes. `sharp` says which of her two other attacks is the good one. */
const duel = (keys = {}) => ({
  system: "custom",
  learningRuns: 1_000,
  runs: 500,
  params: { orcHp: 16, sharp: 1 },
  tactics: { play: "best" },
  party: [
    {
      name: "Ana",
      hp: 12,
      abilities: [
        attack("Poke", "1"),
        attack("Slash", "d10 if $sharp == 1 else 0"),
        attack("Stab", "d8 if $sharp == 1 else d10"),
      ],
    },
  ],
  foes: { orc: { hp: "$orcHp", abilities: [attack("Axe", "d6")] } },
  chain: [{ fight: "Ring", foes: { orc: 1 } }],
  ...keys,
});

const LEVELS = {
  tactics: {},
  variants: { newcomers: { "tactics.play": "random" }, experts: { "tactics.play": "best" } },
};

const winsOf = ({ metrics }) => metrics.win_rate.mean;
const said = ({ play }) => playSentences(play, (metric) => metric).join(" ");

test("a run learns once, says so, and its replays are of the runs that it played", async () => {
  const progress = [];
  const result = await simulate(duel(), on({ onProgress: (each) => progress.push(each) }));
  expect(winsOf(result)).toBeGreaterThan(0.5);
  expect(result.play).toMatchObject({ party: ["best"], foes: ["written"], learned: [{ metric: "win_rate" }] });
  expect(said(result)).toMatch(/^The party chooses by the best play that was found to raise win_rate\./);
  expect(progress[0].learning).toBe(true);
  expect(progress.at(-1)).toEqual({ done: 500 + result.play.learned[0].runs, total: progress.at(-1).done });

  const [win] = typicalReplays(result, loadScenario(duel()));
  expect(win.outcome).toBe("win");
  expect((await replay(duel(), on({ run: win.run }))).lines).toEqual(win.lines);
  expect(JSON.stringify(result)).not.toContain("policy");
});

test("a result of play as written says nothing of play, and one of random play learns nothing", async () => {
  expect((await simulate(duel({ tactics: {} }), on())).play).toBeUndefined();
  expect(said(await simulate(duel({ tactics: { play: "random" } }), on()))).toBe("The party chooses at random.");
});

test("where nothing better is found, the words do not claim best play", async () => {
  const party = [{ name: "Ana", hp: 12, abilities: [attack("Slash", "d10"), attack("Poke", "0")] }];
  expect(said(await simulate(duel({ party }), on()))).toBe(
    "Nothing better than play as written was found for the party, so play as written stood in for best play.",
  );
});

test("best play on both sides is called no equilibrium", { tags: "long" }, async () => {
  expect(said(await simulate(duel(), on({ set: { "foes.orc.tactics.play": "best" } })))).toContain("no equilibrium");
});

test("each point of a short sweep equals a run with its values", async () => {
  const { points, play } = await sweep(duel(), on({ vary: { sharp: "1,2", "tactics.play": "written,best" } }));
  expect(play.learned).toHaveLength(2);
  expect(points.map((point) => winsOf(point) > 0.5)).toEqual([false, true, false, true]);
  expect((await simulate(duel(), on({ set: points[3].values }))).metrics).toMatchObject(points[3].metrics);
});

test("a long sweep learns at twelve points, and plays all at best", { tags: ["long"] }, async () => {
  const { points, play } = await sweep(duel(), on({ vary: { orcHp: "5..18" } }));
  expect(play.learned).toHaveLength(12);
  expect(Math.min(...points.map(winsOf))).toBeGreaterThan(0.4);
});

test("compare, handout and check play a variant by the policy that a run of it has", { tags: "long" }, async () => {
  const input = duel({ ...LEVELS, expect: { variants: { experts: { win_rate: "40%.." } } } });
  const alone = await simulate(input, on({ variant: "experts" }));
  expect(alone.metrics).toMatchObject((await compare(input, on())).comparisons[1].metrics);

  const printed = await handout(input, on());
  expect(alone.metrics).toMatchObject(printed.columns[2].metrics);
  const { markdown } = handoutText(printed);
  expect(markdown).toContain("_(newcomers)_ The party chooses at random.");
  expect(markdown).toContain("_(experts)_ The party chooses by the best play that was found");
  expect(markdown).toContain("_(Standard)_ Only the first that it can use of");

  const checked = await check(loadScenario(input), on());
  expect(checked.passed).toBe(true);
  expect(checked.scenarios[0].findings[0].play).toEqual(alone.play);
});

test("a handout at best gives no tactics as what was played", async () => {
  const { markdown } = handoutText(await handout(duel(), on()));
  expect(markdown).not.toMatch(/the first that it can use|a member attacks/);
});

test("tune judges its answer by a policy that is learned there", { tags: ["long"] }, async () => {
  // By the policy of the file's own values, Ana would slash for nothing wherever sharp is 2.
  const vary = { sharp: "2", orcHp: "12..20:4" };
  const { values, metrics, reachable } = await tune(duel(), on({ vary, target: "win_rate=60%", runs: 2_000 }));
  expect(reachable).toBe(true);
  expect(metrics.win_rate.mean).toBeCloseTo(winsOf(await simulate(duel(), on({ set: values, runs: 2_000 }))), 1);
  expect(metrics.win_rate.mean).toBeGreaterThan(0.45);
});

test("tune holds goals for newcomers and for experts", { tags: ["long"] }, async () => {
  const target = ["variants.newcomers.win_rate=50%..", "variants.experts.win_rate=..90%"];
  const { reachable, values, goals } = await tune(duel(LEVELS), on({ vary: { orcHp: "6..16" }, target }));
  expect(reachable).toBe(true);
  const experts = await simulate(duel(LEVELS), on({ set: values, variant: "experts", runs: 10_000 }));
  expect(goals[1].value).toBeCloseTo(winsOf(experts), 1);
  expect(goals[1].value).toBeGreaterThan(goals[0].value + 0.1);
});

test("worth prices a thing against a party that has learned to do without it", { tags: ["long"] }, async () => {
  const party = [
    { name: "Ana", hp: 12, abilities: [attack("Poke", "1"), attack("Slash", "3d6"), attack("Stab", "d10")] },
  ];
  const options = on({ runs: 2_000, set: { learningRuns: 3_000 } });
  const { things, base } = await worth(duel({ party }), { ...options, in: "orcHp", only: "party.Ana.abilities" });
  const adds = Object.fromEntries(things.map(({ name, adds }) => [name, adds.mean]));
  const without = await simulate(
    duel({ party: [{ ...party[0], abilities: party[0].abilities.toSpliced(1, 1) }] }),
    options,
  );
  expect(winsOf(without)).toBeGreaterThan(0.5);
  expect(adds.Slash).toBeCloseTo(base.mean - winsOf(without), 1);
  expect(adds.Poke).toBeCloseTo(0, 2);
});

test("sensitivity nudges under the policy, and leaves tactics and the way of playing alone", {
  tags: "long",
}, async () => {
  const result = await sensitivity(duel({ tactics: { play: "best", slips: 10 } }), on());
  const paths = [...result.findings, ...result.withinNoise].map(({ path }) => path);
  expect(result.play.learned).toHaveLength(1);
  expect(result.base.mean).toBeGreaterThan(0.5);
  expect(paths).toContain("orcHp");
  expect([...paths, ...result.unused].filter((path) => /^tactics|learningRuns/.test(path))).toEqual([]);
});

test("rank plays tactics as written, and compares them with best play", async () => {
  const { candidates, current } = await rank(duel(), on({ tactics: true }));
  expect(
    candidates.every(({ values, choices }) => values["tactics.play"] === "written" && !("tactics.play" in choices)),
  ).toBe(true);
  expect(current.difference.high).toBeLessThan(-0.4);
});

test("at best, an action is not taken for a slip because another comes before it", () => {
  const scenario = loadScenario(duel());
  expect(scenario.warnings).toEqual([]);
  expect(playTrial(scenario).neverUsed.abilities).toEqual([]);
  expect(loadScenario(duel({ tactics: {} })).warnings).toHaveLength(2);
});

test.each([
  ["optimal", "best"],
  ["expert", "best"],
  ["smart", "best"],
  ["careless", "random"],
])("play: %s is told to be play: %s", (play, meant) => {
  expect(problemsOf(duel({ tactics: { play } }))[0]).toContain(`write play: ${meant}.`);
});
