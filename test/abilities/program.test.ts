import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { afterEach, expect, test, vi } from "vitest";
import { seedKey } from "../../src/dice/seed.js";
import { Builder } from "../../src/emit/builder.js";
import { loadScenario } from "../../src/index.js";
import { playBatch } from "../../src/run/play-batch.js";
import { planOf } from "../../src/scenario/compile.js";
import { changesOf } from "../../src/study/worth/things.js";
import { spyOnCompiling } from "../support/compiling.js";
import { ana, game, on } from "./builders.js";

const planWith = ({ dice, uses, gain }) =>
  planOf(
    loadScenario(
      game({
        party: [
          ana(on("action", { uses, when: `d20 > ${uses}`, to: "enemy", damage: dice, gain: { modifier: gain } })),
        ],
      }),
    ).wire,
  );
const PLAIN = { dice: "1d6", uses: 1, gain: 1 };

afterEach(() => vi.restoreAllMocks());

test("rules are emitted once, on a plan's first run", () => {
  const link = vi.spyOn(Builder.prototype, "link");
  const plan = planWith(PLAIN);
  expect(link).toHaveBeenCalledTimes(0);
  for (const run of [1, 2]) plan.play(seedKey("test"), run);
  expect(link).toHaveBeenCalledTimes(1);
});

test("scenarios that differ only in numbers give one program, and can be played by turns", () => {
  const link = vi.spyOn(Builder.prototype, "link");
  const plans = [PLAIN, { dice: "3d8", uses: 2, gain: 5 }, { dice: "2d4", uses: 0, gain: 0 }].map(planWith);
  const playAll = (order) =>
    order.map((plan) => {
      plan.play(seedKey("test"), 1);
      return [...plan.runTotals.record];
    });
  const records = playAll(plans);
  expect(new Set(link.mock.results.map(({ value }) => value.text)).size).toBe(1);
  expect(new Set(records.map(String)).size).toBe(3);
  expect(playAll(plans.toReversed())).toEqual(records.toReversed());
});

test("a step's roll gives one program, whatever is added to it or taken off", () => {
  const plans = ["d1", "d1 + 3", "2d1 - 1"].map((food) => {
    const chain = [{ group: "Forage", gain: { food } }];
    return planOf(loadScenario(game({ party: [ana()], supplies: { food: 0 }, chain })).wire);
  });
  const foodLeft = plans.map((plan) => {
    plan.play(seedKey("test"), 1);
    return plan.runTotals.record[plan.layout.metrics.findIndex(({ name }) => name === "food_left")];
  });
  expect(foodLeft).toEqual([1, 4, 1]);
  expect(new Set(plans.map(({ program }) => program.text)).size).toBe(1);
});

test("without details, a program counts no probe and follows no run, and plays the same runs", () => {
  const { wire } = loadScenario("bench/day/day.yaml");
  const [full, bare] = [true, false].map((details) => planOf(wire, { details }));
  for (const word of [".observer", ".answers"]) {
    expect(full.program.text).toContain(word);
    expect(bare.program.text).not.toContain(word);
  }
  const [followed, plain] = [true, false].map(
    (details) => playBatch({ scenarios: [wire], details, seed: "test", first: 1, count: 30 }).tallies[0].slots,
  );
  expect(plain).toEqual(followed.slice(0, full.layout.metrics.length));
});

test("an ability that is switched off plays as if it were taken away, in the scenario's own program", () => {
  const scenario = loadScenario("scenarios/custom/crypt.yaml");
  const play = (wire, without = "") =>
    playBatch({ scenarios: [wire], without, seed: "test", first: 1, count: 30 }).tallies;
  const abilities = [...changesOf(scenario.draft).values()].filter(({ thing }) => thing.kind === "ability");
  const whole = play(scenario.wire);
  const compile = spyOnCompiling();
  const switchedOff = abilities.map(({ thing }) => play(scenario.wire, thing.path));
  expect(compile).toHaveBeenCalledTimes(0);
  expect(play(scenario.wire)).toEqual(whole);
  expect(abilities).toHaveLength(13);
  expect(switchedOff).toEqual(abilities.map(({ override }) => play(scenario.with([override]).wire)));
  expect(compile).toHaveBeenCalled();
});

test("a program does not keep its last plan alive", async () => {
  const playOnce = () => {
    // No other plan has a program like this one.
    const plan = planWith({ ...PLAIN, dice: "d4 * d6 - d8 * d10 + d12 * d20" });
    plan.play(seedKey("test"), 1);
    return new WeakRef(plan.runTotals);
  };
  const totals = playOnce();
  setFlagsFromString("--expose-gc");
  const isCollected = () => {
    runInNewContext("gc")();
    return totals.deref() === undefined;
  };
  // V8 may hold the plan for a while, as when it is optimising a function that has called into it.
  await expect.poll(isCollected).toBe(true);
});
