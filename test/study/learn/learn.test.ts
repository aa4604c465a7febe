import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BIN_FLOORS, binOf } from "../../../dist/engine/policy/policy.js";
import { loadScenario } from "../../../dist/index.js";
import { Scheduler } from "../../../dist/run/scheduler.js";
import { learn } from "../../../dist/study/learn/learn.js";
import { bestOf } from "../../../dist/study/shared/direction.js";
import { meansOf } from "../../engine/policy/builders.js";
import { here } from "../../support/here.js";

async function learned(input, { metric = "win_rate", executor = here, seed = "test", set } = {}) {
  const scenario = loadScenario(input, { set });
  const asked = scenario.layout.metrics.find(({ name }) => name === metric);
  const result = await learn(scenario, new Scheduler(executor), { metric: asked, best: bestOf(asked), seed });
  return { ...result, scenario: scenario.playing(result.policy) };
}

const attack = (name, damage, hits = "d20 >= 6") => ({ name, on: "action", to: "enemy", if: hits, damage });

function duel(abilities, { ofOrc = [attack("Axe", "d6")], ...keys } = {}) {
  return {
    system: "custom",
    learningRuns: 3_000,
    tactics: { play: "best" },
    party: [{ name: "Ana", hp: 12, abilities }],
    foes: { orc: { hp: 16, abilities: ofOrc } },
    chain: [{ fight: "Ring", foes: { orc: 1 } }],
    ...keys,
  };
}

const [poke, slash] = [attack("Poke", "d2"), attack("Slash", "d10")];
const rateOf = (input) => meansOf(loadScenario(input), 4_000).win_rate;

test("a far better action is found, and is then played on the dice that it would be as written", async () => {
  const { scenario, sides } = await learned(duel([poke, slash]));
  expect(sides).toEqual([{ side: "side", hasChoices: true, improved: true }]);
  expect(meansOf(scenario, 4_000).win_rate).toBeCloseTo(rateOf(duel([slash])), 1.7);
});

test("where nothing beats play as written, that is played", async () => {
  const { scenario, sides } = await learned(duel([slash, poke]));
  expect(sides).toEqual([{ side: "side", hasChoices: true, improved: false }]);
  expect(meansOf(scenario, 500)).toEqual(meansOf(loadScenario(duel([slash, poke])), 500));
});

test("one action against one foe is no choice, and takes few runs to tell", async () => {
  const { sides, runs } = await learned(duel([slash], { learningRuns: undefined }));
  expect(sides).toEqual([{ side: "side", hasChoices: false, improved: false }]);
  expect(runs).toBeLessThan(25_000);
});

test("but holding back is found where that is what wins", async () => {
  const thorns = { name: "Thorns", on: "hurt", damage: "d8" };
  const chain = [{ fight: "Ring", foes: { orc: 1 }, winWhen: "round >= 3" }];
  const input = duel([poke], { ofOrc: [thorns], chain, learningRuns: 20_000 });
  expect(rateOf(input)).toBeLessThan(0.75);
  expect(meansOf((await learned(input)).scenario, 500).win_rate).toBeGreaterThan(0.97);
});

test("a useless action that costs nothing is not repeated for ever", async () => {
  const taunt = { name: "Taunt", on: "action", to: "self", heal: 1 };
  const input = duel([taunt, attack("Smite", 99)], { ofOrc: [] });
  expect(rateOf(input)).toBe(0);
  expect(meansOf((await learned(input)).scenario, 500).win_rate).toBeGreaterThan(0.97);
});

test("it learns for the metric in hand, towards its better end", async () => {
  const heal = { name: "Heal", on: "action", uses: 3, to: "self", heal: 9 };
  const input = duel([slash, heal], { party: [{ name: "Ana", hp: 60, abilities: [slash, heal] }] });
  const means = async (metric) => meansOf((await learned(input, { metric })).scenario, 1_000);
  const written = meansOf(loadScenario(input), 1_000);
  expect((await means("hp_left")).hp_left).toBeGreaterThan(written.hp_left + 1);
  expect((await means("damage_taken")).damage_taken).toBeLessThanOrEqual(written.damage_taken);
});

test("foes learn the opposite, and with both at their best each side improves", { tags: "long" }, async () => {
  const input = duel([slash], { ofOrc: [attack("Tap", 1), attack("Axe", "d8")], tactics: {} });
  const set = { "foes.orc.tactics.play": "best" };
  const worst = rateOf(duel([slash], { ofOrc: [attack("Axe", "d8")] }));
  expect(meansOf((await learned(input, { set })).scenario, 4_000).win_rate).toBeCloseTo(worst, 1.7);

  const both = await learned({ ...duel([poke, slash]), foes: input.foes }, { set });
  expect(both.sides.map(({ improved }) => improved)).toEqual([true, true]);
  expect(meansOf(both.scenario, 4_000).win_rate).toBeCloseTo(worst, 1.5);
});

test("a play that the foes learn to punish is given up again", { tags: "long" }, async () => {
  const lunge = {
    name: "Lunge",
    on: "action",
    do: [
      { to: "enemy", damage: "2d8" },
      { to: "self", give: "exposed" },
    ],
  };
  const ofOrc = [attack("Axe", "d6"), attack("Gore", "20 if target.exposed else 0")];
  const input = duel([slash, lunge], { ofOrc, statuses: { exposed: { until: "turn" } }, learningRuns: 8_000 });
  const { scenario } = await learned(input, { set: { "foes.orc.tactics.play": "best" } });
  const written = rateOf(input);
  expect(meansOf(scenario, 4_000).win_rate).toBeGreaterThan(written - 0.02);
});

test("hit points in the thousands are told apart", () => {
  const bins = [1_000, 2_000, 5_000, 40_000, 600_000].map(binOf);
  expect(new Set(bins).size).toBe(bins.length);
  for (const [bin, floor] of BIN_FLOORS.entries())
    expect([binOf(floor - 1), binOf(floor)]).toEqual([Math.max(0, bin - 1), bin]);
});

test("the policy does not depend on how the runs are shared out", async () => {
  const policyOn = async (executor) => (await learned(duel([poke, slash]), { executor })).scenario.wire;
  expect(await policyOn({ ...here, width: 3, batchMilliseconds: 0.02 })).toBe(await policyOn(here));
});

test.each([
  ["die", { if: "d2 == 1", damage: 99 }, { if: "d2 == 2", damage: 99 }],
  [
    "card",
    { do: [{ draw: "coins" }, { if: "side == 1", damage: 99 }] },
    { do: [{ draw: "coins" }, { if: "side == 2", damage: 99 }] },
  ],
])("it cannot call a %s that is yet to come", async (_, heads, tails) => {
  const call = (name, keys) => ({ name, on: "action", to: "enemy", ...keys });
  const input = duel([call("Heads", heads), call("Tails", tails)], {
    ofOrc: [{ name: "Doom", on: "action", to: "enemy", damage: 99 }],
    supplies: { side: 0 },
    decks: { coins: [1, 2].map((side) => ({ name: `Side ${side}`, do: [{ set: { side } }] })) },
    learningRuns: 10_000,
  });
  expect(meansOf((await learned(input)).scenario, 10_000).win_rate).toBeCloseTo(0.5, 1.5);
});

/** The pot either deals damage to a foe with 30 hit points, or is added to a score that must reach 30. */
const CASHING_IN = {
  "a foe's hit points": [{ to: "enemy", damage: "pot" }, {}],
  "a score": [
    { to: "self", gain: { score: "pot" } },
    { chain: [{ fight: "Vault", foes: { orc: 1 }, winWhen: "sum(members.score) >= 30" }] },
  ],
};

test.each(Object.entries(CASHING_IN))(
  "pushing your luck against %s comes within 1.5 points of its exact optimum, 50.52 percent",
  { tags: "long" },
  async (_, [effect, own]) => {
    const cashIn = { name: "Cash in", on: "action", when: "pot > 0", do: [effect, { to: "self", set: { pot: 0 } }] };
    const gather = {
      name: "Gather",
      on: "action",
      to: "self",
      let: { r: "d6" },
      set: { pot: "0 if r == 1 else pot + r" },
    };
    const keys = { rules: { maxRounds: 12 }, stats: { pot: 0, score: 0 }, foes: { orc: { hp: 30 } }, ...own };
    const { scenario } = await learned(duel([cashIn, gather], { ...keys, learningRuns: undefined }));
    const { win_rate } = meansOf(scenario, 100_000);
    // A policy that cannot compare the pot with what is still needed wins about 45 %.
    expect(win_rate).toBeGreaterThan(0.4902);
    expect(win_rate).toBeLessThan(0.511);
  },
);

const OPTIMA = JSON.parse(readFileSync("test/cases/best-play/optima.json", "utf8"));

test.each(Object.entries(OPTIMA))(
  "%s comes within a point of its exact optimum, %f",
  { tags: "long" },
  async (name, optimum) => {
    const { scenario } = await learned(`test/cases/best-play/${name}.yaml`, { set: { "tactics.play": "best" } });
    const { win_rate } = meansOf(scenario, 200_000);
    expect(win_rate).toBeGreaterThan(optimum - 0.01);
    expect(win_rate).toBeLessThan(optimum + 0.004);
  },
);
