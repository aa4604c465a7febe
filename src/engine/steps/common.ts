import { Period } from "../../schema/effects.js";
import { choice, count, type Fields, key, steps, type Values } from "../../schema/shape.js";
import { type StepKind, stepKind } from "../compile/compiler.js";
import { RULE_COMPILER, type Setup } from "../compile/setup.js";
import { days, type stepFields } from "../play/chain.js";
import { State } from "../play/creature.js";
import type { Game } from "../play/game.js";
import { whenever } from "../record/causes.js";
import { OUTCOMES } from "../record/outcome.js";
import { counted, fact } from "../script/facts.js";
import type { Narrator, StepWords } from "../script/narrator.js";
import { alliesStep } from "./allies.js";
import { type OutcomeTable, rollStep } from "./roll.js";

const restStep = stepKind({
  meaning: "cures, treatment, and days of recovery",
  fields: {
    cures: key(count, 0, "how many living infected members are cured"),
    days: key(days, 1, "days of recovery; 0 is a halt to patch up"),
  },
  words: ({ cures, days }) => ({
    kind: "Rest",
    facts: [
      cures > 0 &&
        fact(
          "Cure",
          `The first ${cures === 1 ? "infected member" : counted(cures, "infected member")}, in the order of the characters.`,
        ),
      fact("Halt", `All that the rules give for a rest applies${days === 0 ? ", but no day passes" : ""}.`),
    ],
  }),
  compile({ cures }, { runtime }) {
    return () => {
      const { side, system, game, casualties } = runtime;
      const { party } = side;
      runtime.renew(Period.Rest);
      for (let i = 0, left = cures; i < party.length && left > 0; i++) {
        if (party[i].state === State.Dead || !party[i].isInfected) continue;
        casualties.cure(party[i]);
        left--;
      }
      system.hooks.treat(game);
      runtime.rules.rest();
    };
  },
  restful: true,
});

const groupStep = stepKind({
  meaning: "steps that belong together: a day on the road, a chapter, or just a spend",
  fields: { steps: key(steps, [], "the steps in the group") },
  words: (values) => ({ kind: "Chapter", branches: [{ lead: "In order", steps: values.steps }] }),
  compile: (values, compiler) => compiler.steps(values.steps),
});

const endStep = stepKind({
  meaning: "the run ends",
  fields: { outcome: key(choice(["loss", "win", "retreat"]), "loss", "how it ends") },
  words: ({ outcome }) => ({
    kind: "Ending",
    facts: [
      fact(
        "The game ends",
        { loss: "In defeat.", win: "In victory.", retreat: "In a retreat, which is a defeat." }[outcome],
      ),
    ],
  }),
  compile(values, compiler) {
    const { runtime, setup, checks } = compiler;
    compiler.mayEnd(values.outcome, true);
    if (checks.isGiven(values, "days"))
      checks.warn(values, "days", "no days pass once the run has ended, so days changes nothing.");
    const outcome = OUTCOMES.indexOf(values.outcome);
    const { when } = values as Partial<Values<typeof stepFields>>;
    const words = () =>
      when === undefined
        ? "reaching this scene ends the game"
        : `the game ends here ${whenever(setup[RULE_COMPILER].say(when))}`;
    const cause = runtime.layout.causes.add("an end step", words, checks.pathOf(values));
    return () => {
      if (!runtime.casualties.testDefeat()) runtime.runTotals.end(outcome, cause);
    };
  },
});

/** The kinds of step that need no rules of a system's own. */
export function commonSteps(memberFields: Fields, table?: OutcomeTable): Record<string, StepKind> {
  return { allies: alliesStep(memberFields), roll: rollStep(table), rest: restStep, group: groupStep, end: endStep };
}

/** A kind of step that is all the system's. One visit returns the index of its result, if the kind has `results`. */
export function ownStep<G extends Game, F extends Fields>(kind: {
  meaning: string;
  fields: F;
  results?: readonly string[];
  setbacks?: readonly string[];
  words(values: Values<F>, narrator: Narrator<G>): StepWords;
  compile(values: Values<F>, game: G, setup: Setup): () => unknown;
}): StepKind<G> {
  const { meaning, fields, words, results = [], setbacks } = kind;
  return stepKind<G, F>({
    meaning,
    fields,
    words,
    results: () => results,
    setbacks,
    compile(values, { game, setup, runtime }) {
      const visit = kind.compile(values, game, setup);
      return results.length === 0 ? visit : () => runtime.runTotals.countResult(Number(visit()));
    },
  });
}
