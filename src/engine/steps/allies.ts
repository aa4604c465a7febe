import type { Compiler } from "../compiler.js";
import { type StepKind, stepKind } from "../compiler.js";
import type { Member } from "../creature.js";
import type { Run } from "../run.js";
import { count, type Fields, key, list, record, required, type Values } from "../shape.js";
import * as story from "../story.js";

export function alliesStep<M extends Member, R extends Run<M>, F extends Fields>(
  memberFields: F,
  build: (specs: Values<F>[], compiler: Compiler<R>) => M[],
): StepKind<R> {
  return stepKind({
    meaning: "fresh allies replace any present, and join the next fights",
    fields: {
      members: required(list(record(memberFields)), "the allies"),
      fights: key(count, 1, "how many fights they join"),
    },
    compile({ members, fights }, compiler: Compiler<R>) {
      const { run } = compiler;
      const allies = build(members, compiler);
      const side = [...run.side.party, ...allies];
      return () => {
        for (let i = 0; i < allies.length; i++) run.enlist(allies[i]);
        run.side.muster(side, fights);
        if (run.trace !== null) story.alliesJoin(run.trace, allies, fights);
      };
    },
  });
}
