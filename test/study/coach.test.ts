import { describe, expect, test } from "vitest";
import { coach, loadScenario, simulate } from "../../src/index.js";
import { NODE } from "../../src/node/host.js";
import { coachReport } from "../../src/report/coach/coach-report.js";
import { Words } from "../../src/report/words/words.js";
import { coach as coachOn } from "../../src/study/coach/coach.js";
import { withFoesPlaying, withPartyPlaying } from "../../src/study/coach/plays.js";
import { duel, on, otherExecutors } from "./builders.js";

const QUICK = { runs: 2000 };
const strike = (name, damage, rest = {}) => ({ name, on: "action", to: "enemy", if: "d20 >= 8", damage, ...rest });

/** Ana, with some abilities, against an ogre. */
const bout = (abilities, rest = {}) => ({
  system: "custom",
  learningRuns: 4000,
  party: [{ name: "Ana", hp: 14, abilities }],
  foes: { ogre: { hp: 22, abilities: [strike("Club", "1d6")] } },
  chain: [{ fight: "Cave", foes: { ogre: 1 } }],
  ...rest,
});

const PLANTED = bout([strike("Twig", "1d2"), strike("Maul", "2d8")]);
const verdictsOf = ({ uses }) =>
  Object.fromEntries(uses.flatMap(({ name, verdict }) => (verdict ? [[name, verdict]] : [])));
const textsOf = ({ advice }) => advice.map(({ text }) => text);
const reportOf = (input, result) => coachReport(result, new Words(loadScenario(input)));

describe("a planted dominant strategy and a planted trap are found and named", () => {
  test("in a game of one's own", async () => {
    const result = await coach(PLANTED, on(QUICK));
    expect(textsOf(result)).toEqual(["Use Maul rather than Twig whenever you can"]);
    expect(verdictsOf(result)).toEqual({ Maul: "always right", Twig: "trap" });
    // Without its one piece of advice, the best play is the written one.
    expect(result.advice[0].worth.mean).toBeCloseTo(result.gain.mean, 1);
    expect(result.advice[0].followed).toEqual({ written: 0, best: 1 });
    expect(result.parting.written.lines[0].text).toContain("Twig");
    expect(result.parting.best.lines[0].text).toContain("Maul");
    expect([result.parting.written.outcome, result.parting.best.outcome]).toEqual(["wipe", "win"]);
  });

  test("where it wins so surely that the last blows decide nothing", { tags: ["long"] }, async () => {
    const nova = { name: "Nova", on: "action", to: "enemies", damage: "2d6" };
    const input = bout([], {
      party: [{ name: "Ana", hp: 45, abilities: [strike("Sword", "1d8"), nova] }],
      foes: { orc: { hp: 12, abilities: [strike("Club", "1d6")] } },
      chain: [{ fight: "Cave", foes: { orc: 3 } }],
      learningRuns: undefined,
    });
    const result = await coach(input, on(QUICK));
    expect(textsOf(result)).toEqual(["Use Nova rather than Sword whenever you can"]);
    expect(verdictsOf(result)).toEqual({ Nova: "always right", Sword: "trap" });
  });

  const taunt = { name: "Taunt", on: "action", to: "self", gain: { noise: 1 } };

  test("in Zombie Squad", { tags: "long" }, async () => {
    const base = duel({ params: { horde: 2, toughness: 8, blade: "d6" }, supplies: { noise: 0 }, learningRuns: 4000 });
    const abilities = [taunt, { name: "Smite", on: "action", to: "enemies", damage: 50 }];
    const result = await coach({ ...base, party: [{ ...base.party[0], abilities }] }, on({ runs: 500 }));
    expect(textsOf(result)[0]).toBe("Use Smite rather than Taunt whenever you can");
    expect(verdictsOf(result)).toMatchObject({ Smite: "always right", Taunt: "trap" });
  });

  test("in ZSF, for a supply", { tags: "long" }, async () => {
    const input = {
      system: "zsf",
      learningRuns: 4000,
      rules: { maxRounds: 3 },
      supplies: { noise: 0, food: 0 },
      party: [{ name: "Ana", abilities: [taunt, { name: "Forage", on: "action", to: "self", gain: { food: 1 } }] }],
      chain: [{ fight: "Alley", foes: { normal: 1 } }],
    };
    const result = await coach(input, on({ runs: 500, metric: "food_left" }));
    expect(textsOf(result)[0]).toBe("Use Forage rather than Taunt whenever you can");
    expect(verdictsOf(result)).toMatchObject({ Forage: "always right", Taunt: "trap" });
  });
});

test("it tells whom to attack first", async () => {
  const foes = {
    wall: { hp: 30, abilities: [strike("Lean", 1, { if: "d20 >= 18" })] },
    archer: { hp: 6, abilities: [strike("Bow", "1d6")] },
  };
  const chain = [{ fight: "Gate", foes: { wall: 1, archer: 1 } }];
  const result = await coach(bout([strike("Axe", "1d8")], { foes, chain, tactics: { target: "first" } }), on(QUICK));
  expect(textsOf(result)).toEqual(["Attack the archer first"]);
  // There is nothing else to use, so to use the axe is no verdict.
  expect(verdictsOf(result)).toEqual({});
});

test("the run that is shown parts at the choice that matters most, even if another differs before it", {
  tags: "long",
}, async () => {
  const foes = {
    rat: { hp: 9, abilities: [strike("Nip", 1)] },
    wall: { hp: 30, abilities: [strike("Lean", 1, { if: "d20 >= 18" })] },
    archer: { hp: 6, abilities: [strike("Bow", "1d6")] },
  };
  const chain = [
    { fight: "Hall", foes: { rat: 1 } },
    { fight: "Gate", foes: { wall: 1, archer: 1 } },
  ];
  const prayer = { name: "Prayer", on: "action", uses: 1, to: "self", damage: 2 };
  const input = bout([prayer, strike("Axe", "1d8")], { foes, chain, tactics: { target: "first" }, learningRuns: 8000 });
  const { advice, parting } = await coach(input, on(QUICK));
  expect(textsOf({ advice })).toEqual(["Attack the archer first", "Use Axe rather than Prayer whenever you can"]);
  expect(parting).toMatchObject({ without: "Attack the archer first", at: ["Fight: Gate", "Round 1"] });
  expect([parting.written, parting.best].map(({ lines }) => /wall|archer/.exec(lines[0].text)[0])).toEqual([
    "wall",
    "archer",
  ]);
});

test("it tells what to keep for a later fight, and where each play uses it", { tags: "long" }, async () => {
  const abilities = [{ name: "Bomb", on: "action", uses: 1, to: "enemies", damage: 30 }, strike("Knife", "1d4")];
  const foes = { rat: { hp: 1 }, ogre: { hp: 30, abilities: [strike("Club", "1d8")] } };
  const chain = [
    { fight: "Hall", foes: { rat: 1 } },
    { fight: "Den", foes: { ogre: 1 } },
  ];
  const result = await coach(bout(abilities, { foes, chain }), on(QUICK));
  expect(textsOf(result)).toEqual(["Keep Bomb for Den"]);
  const { written, best } = result.uses.find(({ name }) => name === "Bomb");
  expect([written, best].map(({ scenes }) => scenes.map(({ scene }) => scene))).toEqual([["Hall"], ["Den"]]);
});

test("no advice is worth more than the whole of a chance", async () => {
  const abilities = [
    { name: "Bomb", on: "action", uses: 1, to: "enemies", damage: 99 },
    strike("Knife", 1, { if: true }),
  ];
  const foes = { rat: { hp: 1 }, ogre: { hp: 30, abilities: [strike("Club", 99, { if: true })] } };
  const chain = ["rat", "ogre"].map((foe) => ({ fight: foe, foes: { [foe]: 1 } }));
  const { advice } = await coach(bout(abilities, { foes, chain }), on({ runs: 500 }));
  expect(advice[0].worth).toMatchObject({ mean: 1, high: 1 });
});

test("a worth that passes the whole gain is explained", async () => {
  const result = await coach(PLANTED, on({ runs: 500 }));
  const withGain = (gain) => reportOf(PLANTED, { ...result, gain: { ...result.gain, ...gain } }).answer;
  expect(withGain({})).not.toContain("whole gain");
  expect(withGain({ low: 0.01, mean: 0.02, high: 0.03 })).toContain("more than the whole gain");
});

test("policies that were learned before change nothing in a result", async () => {
  const options = { ...on({ runs: 500 }), host: NODE, policyStore: new Map() };
  const first = await coachOn(PLANTED, options);
  expect(options.policyStore.size).toBe(1);
  expect(await coachOn(PLANTED, options)).toEqual(first);
});

test("it tells when to do something, in terms that the policy keeps to", { tags: ["long"] }, async () => {
  const potion = { name: "Potion", on: "action", uses: 1, to: "self", heal: 12 };
  const result = await coach(bout([potion, strike("Axe", "1d8 + 1")], { learningRuns: 30_000 }), on({ runs: 5000 }));
  const [{ text, followed }] = result.advice;
  expect(text).toMatch(/^Use Potion (only )?at [3-9] hit points or fewer/);
  expect(followed.written).toBe(0);
  expect(followed.best).toBeGreaterThan(0.97);
});

test("it tells in which rounds to do something, against a foe that keeps a rhythm", { tags: "long" }, async () => {
  const breath = strike("Breath", 99, { if: "round - round / 3 * 3 == 0" });
  const input = bout([strike("Axe", 3, { if: true }), { name: "Brace", on: "action", to: "self", give: "braced" }], {
    rules: { maxRounds: 11 },
    statuses: { braced: { until: "turn", abilities: [{ on: "defend", set: { harm: 0 } }] } },
    foes: { ogre: { hp: 22, abilities: [breath] } },
    learningRuns: 12_000,
  });
  expect(textsOf(await coach(input, on({ runs: 500 })))).toEqual([
    "Use Brace in rounds 3, 6, 9 and so on, and only then",
  ]);
});

test("an option that makes no difference is neither a trap nor always right, and nothing better is claimed", async () => {
  const input = bout([strike("Axe", "1d10"), strike("Pick", "1d10")]);
  const result = await coach(input, on(QUICK));
  expect(result).toMatchObject({ hasChoices: true, improved: false, advice: [], parting: undefined });
  expect(result.best).toEqual(result.written);
  expect(verdictsOf(result)).toEqual({});
  expect(reportOf(input, result).answer).toMatch(/as written\. No better play than that was found\.$/);
});

test("a hidden ability is in no advice and no table", async () => {
  const result = await coach(bout([strike("Twig", "1d2", { hidden: true }), strike("Maul", "2d8")]), on(QUICK));
  expect(textsOf(result)).toEqual(["Use Maul whenever you can"]);
  expect(result.uses.map(({ name }) => name)).toEqual(["Maul"]);
});

test("a scenario with no choices says so, and spends little on it", async () => {
  const input = bout([strike("Axe", "1d10")], { learningRuns: undefined });
  const result = await coach(input, on({ runs: 500 }));
  expect(reportOf(input, result).answer).toMatch(/^The party has no choices to make/);
  expect(result.totalRuns).toBeLessThan(40_000);
});

test("each way of playing has the figures that run gives for it", async () => {
  const result = await coach(PLANTED, on(QUICK));
  for (const play of ["random", "written", "best"]) {
    const { metrics } = await simulate(PLANTED, on({ ...QUICK, set: { "tactics.play": play } }));
    expect(result[play].metrics, play).toEqual(metrics);
  }
});

test("it plays for the end of the metric that is wanted", { tags: "long" }, async () => {
  const input = bout([strike("Maul", "2d8"), strike("Twig", "1d2")]);
  const longest = await coach(input, on({ ...QUICK, metric: "rounds", best: "highest" }));
  expect(longest.gain.verdict).toBe("higher");
  const safest = await coach(PLANTED, on({ ...QUICK, metric: "deaths" }));
  expect(safest.advice[0].worth.high).toBeLessThan(0);
  expect(verdictsOf(safest)).toEqual({ Maul: "always right", Twig: "trap" });
});

test("a side's play is set over that of a member and of a fight, and the other side's is left", () => {
  const [ana] = PLANTED.party;
  const scenario = loadScenario({
    ...PLANTED,
    party: [{ ...ana, tactics: { play: "random" } }],
    chain: [{ ...PLANTED.chain[0], tactics: { Ana: { play: "best" }, ogre: { play: "random" } } }],
  });
  const playsIn = ({ settings }) => settings.filter(({ path, given }) => given && path.endsWith(".play"));
  const pathsOf = (changed, play) => playsIn(changed).flatMap(({ path, value }) => (value === play ? path : []));
  expect(pathsOf(withPartyPlaying(scenario, "written"), "written").sort()).toEqual([
    "chain.Cave.tactics.Ana.play",
    "party.Ana.tactics.play",
    "tactics.play",
  ]);
  expect(pathsOf(withFoesPlaying(scenario, "written"), "written").sort()).toEqual([
    "chain.Cave.tactics.ogre.play",
    "foes.ogre.tactics.play",
  ]);
});

test("against foes who play to win, each way does worse, and the report says that it is no equilibrium", {
  tags: "long",
}, async () => {
  const input = { ...PLANTED, foes: { ogre: { hp: 22, abilities: [strike("Slap", 1), strike("Club", "1d8")] } } };
  const result = await coach(input, on({ ...QUICK, foes: true }));
  for (const play of ["random", "written", "best"])
    expect(result.againstBestFoes[play].metrics.win_rate.high, play).toBeLessThan(result[play].metrics.win_rate.low);
  expect(JSON.stringify(reportOf(input, result).brief)).toContain("no equilibrium");
  expect(JSON.stringify(reportOf(input, result).brief)).toContain("hold against the scenario's own foes");
});

test("the result is the same however the runs are cut up", { tags: "long" }, async () => {
  const expected = JSON.stringify(await coach(PLANTED, on({ runs: 500 })));
  for (const executor of otherExecutors())
    expect(JSON.stringify(await coach(PLANTED, { runs: 500, executor }))).toBe(expected);
});

test("the result is the same bytes on one thread and on two", { tags: ["long"] }, async () => {
  const built = await import("../../dist/index.js");
  const input = { ...PLANTED, learningRuns: 30_000 };
  const [one, two] = [await built.coach(input, { threads: 1 }), await built.coach(input, { threads: 2 })];
  expect(JSON.stringify(two)).toBe(JSON.stringify(one));
});

test("it stops when it is told to, while it learns", async () => {
  const controller = new AbortController();
  const onProgress = ({ learning, done }) => learning && done > 0 && controller.abort(new Error("Stopped"));
  await expect(coach(PLANTED, on({ signal: controller.signal, onProgress }))).rejects.toThrow("Stopped");
});
