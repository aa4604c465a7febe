import type { Action } from "../chain.js";
import type { Compiler, StepKind } from "../compiler.js";
import { type Member, State } from "../creature.js";
import { constantOf } from "../expression.js";
import type { Run } from "../run.js";
import { amount, choice, type Fields, key, steps, type Values } from "../shape.js";
import * as story from "../story.js";

const taskFields = {
  who: key(choice(["best", "all"]), "best", "the standing member best at it rolls, or all must pass"),
  harm: key(amount, 0, "what each who fails takes"),
  pass: key(steps, [], "steps that follow a pass"),
  fail: key(steps, [], "steps that follow a failure"),
};

/** A system's rules for one task. */
export interface Task<M> {
  /** How good a member is at it, without penalties. */
  talent(member: M): number;
  passes(member: M): boolean;
  harm(member: M, amount: number, cause: number): void;
}

export function taskStep<M extends Member, R extends Run<M>, F extends Fields>(
  fields: F,
  compileTask: (values: Values<F>, compiler: Compiler<R>) => Task<M>,
): StepKind<R> {
  return {
    meaning: "a check by the best member, or by all",
    fields: { ...taskFields, ...fields },
    results: () => ["passed", "failed"],
    compile(values: Values<typeof taskFields> & Values<F>, compiler): Action {
      const { run } = compiler;
      const task = compileTask(values, compiler);
      const harm = compiler.amount(values.harm);
      const cause = compiler.layout.cause("harm from a failed task");
      if (constantOf(values.harm) !== 0) compiler.mayEnd("wipe");
      const branches = [compiler.branch(values.pass), compiler.branch(values.fail)];

      const fails = (member: M): number => {
        if (task.passes(member)) return 0;
        const hurt = harm();
        if (hurt > 0) task.harm(member, hurt, cause);
        return 1;
      };
      return (stream) => {
        const { party } = run.side;
        let failed = 0;
        if (values.who === "best") failed = fails(run.side.best(task.talent));
        else for (let i = 0; i < party.length; i++) if (party[i].state === State.Standing) failed |= fails(party[i]);
        run.countResult(failed);
        if (run.trace !== null) story.result(run.trace, failed === 0 ? "The task is passed." : "The task is failed.");
        if (!run.testWipe()) branches[failed](stream);
      };
    },
  };
}
