import { constantOf } from "../../schema/expression.js";
import { amount, choice, type Fields, key, steps, type Values } from "../../schema/shape.js";
import type { StepKind } from "../compile/compiler.js";
import type { Setup } from "../compile/setup.js";
import type { Action } from "../play/chain.js";
import { type Creature, State } from "../play/creature.js";
import type { Game } from "../play/game.js";
import { HarmSource } from "../play/gear.js";
import * as story from "../play/story.js";
import { fact } from "../script/facts.js";
import type { OwnWords } from "../script/narrator.js";

const taskFields = {
  who: key(choice(["best", "all"]), "best", "the standing member best at it rolls, or all must pass"),
  harm: key(amount, 0, "what each who fails takes"),
  pass: key(steps, [], "steps that follow a pass"),
  fail: key(steps, [], "steps that follow a failure"),
};

/** A system's rules for one task. */
export interface TaskRules<M> {
  /** How good a member is at it, without penalties. */
  talent(member: M): number;
  passes(member: M): boolean;
}

export function taskStep<M extends Creature, G extends Game<M, Creature>, F extends Fields>(
  fields: F,
  compileTask: (values: Values<F>, game: G, setup: Setup) => TaskRules<M>,
  ownWords: OwnWords<Values<typeof taskFields> & Values<F>, G>,
): StepKind<G> {
  return {
    meaning: "a check by the best member, or by all",
    fields: { ...taskFields, ...fields },
    results: () => ["passed", "failed"],
    setbacks: ["failed"],
    words: (values: Values<typeof taskFields> & Values<F>, narrator) => ({
      kind: "Task",
      facts: [
        fact(
          "Who rolls",
          values.who === "all" ? "Every standing member, and all must pass." : "The standing member who is best at it.",
        ),
        ...ownWords(values, narrator),
        constantOf(values.harm) !== 0 &&
          fact("Harm", `Whoever fails takes ${narrator.count(values.harm)} damage, which no armour lessens.`),
      ],
      branches: [
        { lead: "If passed", steps: values.pass },
        { lead: "If failed", steps: values.fail },
      ],
      results: { passed: "Passed" },
    }),
    compile(values: Values<typeof taskFields> & Values<F>, compiler): Action {
      const { game, runtime, setup } = compiler;
      const { side, trace } = game;
      const task = compileTask(values, game, setup);
      const harm = setup.amount(values.harm);
      const source = new HarmSource("a failed task", setup.cause("harm from a failed task"));
      if (constantOf(values.harm) !== 0) compiler.mayEnd("wipe");
      const branches = [compiler.branch(values.pass), compiler.branch(values.fail)];

      const fails = (member: M): number => {
        if (task.passes(member)) return 0;
        const hurt = harm();
        if (trace !== null && hurt > 0 && runtime.system.hasHitPoints && !game.mayDefend(member))
          story.harmed(trace, member, hurt, runtime.hitPoints.lowest);
        game.harm(null, member, source, hurt);
        return 1;
      };
      return (stream) => {
        const { party } = side;
        let failed = 0;
        if (values.who === "best") failed = fails(side.best(task.talent));
        else for (let i = 0; i < party.length; i++) if (party[i].state === State.Standing) failed |= fails(party[i]);
        runtime.runTotals.countResult(failed);
        if (trace !== null) story.result(trace, failed === 0 ? "The task is passed." : "The task is failed.");
        runtime.rules.resolve();
        if (!runtime.casualties.testWipe()) branches[failed](stream);
      };
    },
  };
}
