// @module-tag sampled
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seedKey } from "../../../dist/dice/seed.js";
import { mergeExperience } from "../../../dist/engine/policy/experience.js";
import { Trace } from "../../../dist/engine/record/trace.js";
import { loadScenario } from "../../../dist/index.js";
import { planOf } from "../../../dist/scenario/compile.js";
import { Learner } from "../../../dist/study/learn/learner.js";
import { scenariosOf, search } from "../../support/arbitraries.js";
import { talliesOf } from "./builders.js";

const REWARD = { metric: "rounds", worst: 20, best: 0, forDamage: 0.5, usualDamage: 9, forVariety: 0.1, forWaiting: 0 };

/** Both sides play in one way. */
function playing(input, play) {
  const plain = loadScenario(input);
  const foes = plain.foes().map(({ name }) => [`foes.${name}.tactics.play`, play]);
  return loadScenario(input, { set: { "tactics.play": play, ...Object.fromEntries(foes) } });
}

/** A policy with weights on all that varies, from a few short lessons. */
function lessonsOf(scenario, side) {
  const learner = new Learner();
  const exercise = () => ({ side, policy: JSON.stringify(learner.policy("all")), surveys: true, reward: REWARD });
  for (let lesson = 0; lesson < 5; lesson++) {
    if (lesson === 3) learner.addPairs();
    learner.learn(talliesOf(scenario, { first: 1 + 8 * lesson, count: 8, exercise: exercise() }).experience);
  }
  return exercise();
}

function recordsOf({ wire }, numbers, options) {
  const plan = planOf(wire, options);
  return numbers.map((number) => {
    plan.play(seedKey("test"), number);
    return [...plan.runTotals.record];
  });
}

/** A tactic or a weapon's `when` that rolls is rolled once more when a choice is open, which shifts the dice. */
function rollsToChoose(value, isInside = false) {
  if (typeof value !== "object" || value === null) return isInside && /\bd[\d([]|\dd[\d([]/.test(String(value));
  return Object.entries(value).some(([key, each]) =>
    rollsToChoose(each, isInside || key === "tactics" || (key === "when" && ("weapon" in value || "kind" in value))),
  );
}

describe.each(["custom", "zombie-squad", "zsf"])("in %s", (system) => {
  const holds = (check, scenarios = scenariosOf(system)) =>
    fc.assert(fc.property(scenarios, fc.constantFrom("side", "foe"), check), search(50));

  test("with every choice open, a policy that has learned nothing plays as written", () => {
    holds(
      (input, side) => {
        const open = talliesOf(playing(input, "best"), { count: 12, exercise: { side, policy: "[]" } });
        expect(open.slots).toEqual(talliesOf(loadScenario(input), { count: 12 }).slots);
      },
      scenariosOf(system).filter((input) => !rollsToChoose(input)),
    );
  });

  test("experience is the same however the runs are cut up", () => {
    holds((input, side) => {
      const scenario = playing(input, "best");
      const exercise = lessonsOf(scenario, side);
      const of = (first, count) => talliesOf(scenario, { first, count, exercise }).experience;
      expect(mergeExperience(of(109, 8), of(101, 8))).toEqual(of(101, 16));
    });
  });

  test("a run at random or at best is the same alone, after others, and in a replay", () => {
    holds((input, side) => {
      const best = playing(input, "best");
      for (const scenario of [playing(input, "random"), best.playing(JSON.parse(lessonsOf(best, side).policy))]) {
        const [, , third] = recordsOf(scenario, [1, 2, 3]);
        expect(recordsOf(scenario, [3], { trace: new Trace(100_000) })).toEqual([third]);
      }
    });
  });

  test("a scenario that carries a policy plays as that policy does in an exercise", () => {
    holds(
      (input, side) => {
        const scenario = playing(input, "best");
        const { policy } = lessonsOf(scenario, side);
        const watched = talliesOf(scenario, { count: 8, exercise: { side, policy } });
        expect(talliesOf(scenario.playing(JSON.parse(policy)), { count: 8 }).slots).toEqual(watched.slots);
      },
      scenariosOf(system).filter((input) => !rollsToChoose(input)),
    );
  });
});
