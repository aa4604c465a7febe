// @module-tag long

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Dice } from "../../../dist/dice/dice.js";
import { seedKey } from "../../../dist/dice/seed.js";
import { mergeExperience } from "../../../dist/engine/policy/experience.js";
import { Trace } from "../../../dist/engine/record/trace.js";
import { loadScenario } from "../../../dist/index.js";
import { planOf } from "../../../dist/scenario/compile.js";
import { Learner } from "../../../dist/study/learn/learner.js";
import { scenariosOf, search } from "../../support/arbitraries.js";
import { talliesOf } from "./builders.js";

const REWARD = {
  metric: "rounds",
  worst: 20,
  best: 0,
  forDamage: 0.5,
  usualDamage: 9,
  forVariety: 0.1,
  forWaiting: 0,
  traceDecay: 0.7,
};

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

function recordsOf({ wire }, numbers, options, exercise) {
  const plan = planOf(wire, options);
  plan.follow(exercise);
  return numbers.map((number) => {
    plan.play(seedKey("test"), number);
    return [...plan.runTotals.record];
  });
}

/**
 * Looking ahead rolls a tactic once more, and spares the rolls of what it finds impossible. That shifts later dice, and
 * changes no odds. These dice show one face for a whole moment of a run, so no shift can change them.
 */
class SteadyDice extends Dice {
  fork() {
    return new SteadyDice();
  }

  roll(sides) {
    const bits = this.key >>> 8;
    return sides < 3 ? 1 + (bits % sides) : 2 + (bits % (sides - 2));
  }
}

const onSteadyDice = (scenario, exercise) =>
  recordsOf(scenario, [1, 2, 3, 4, 5, 6], { dice: new SteadyDice() }, exercise);

describe.each(["custom", "zombie-squad", "zsf"])("in %s", (system) => {
  const holds = (check) =>
    fc.assert(fc.property(scenariosOf(system), fc.constantFrom("side", "foe"), check), {
      ...search(30),
      endOnFailure: true,
    });

  test("with every choice open, a policy that has learned nothing plays as written", () => {
    holds((input, side) => {
      expect(onSteadyDice(playing(input, "best"), { side, policy: "[]" })).toEqual(onSteadyDice(loadScenario(input)));
    });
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
    holds((input, side) => {
      const scenario = playing(input, "best");
      const { policy } = lessonsOf(scenario, side);
      expect(onSteadyDice(scenario.playing(JSON.parse(policy)))).toEqual(onSteadyDice(scenario, { side, policy }));
    });
  });
});
