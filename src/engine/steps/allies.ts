import { count, type Fields, key, list, record, required } from "../../schema/shape.js";
import { type StepKind, stepKind } from "../compile/compiler.js";
import * as story from "../play/story.js";
import type { MemberSpec } from "../scenario-fields.js";
import { counted, fact } from "../script/facts.js";

/** Whether a step of allies stands anywhere in some checked value, such as a chain. */
export function bringsAllies(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  if ("kind" in value && "values" in value && value.kind === "allies") return true;
  return (value instanceof Map ? [...value.values()] : Object.values(value)).some(bringsAllies);
}

export function alliesStep(memberFields: Fields): StepKind {
  return stepKind({
    meaning: "fresh allies replace any present, and join the next fights",
    fields: {
      members: required(list(record(memberFields)), "the allies"),
      fights: key(count, 1, "how many fights they join"),
    },
    words: ({ members, fights }, { blocksOf }) => ({
      kind: "Allies",
      facts: [
        fact(
          "They join",
          `They fight beside the party in the next ${fights === 1 ? "fight" : counted(fights, "fight")}, in place of any other allies. They keep their hurts, and outside a fight they do nothing and get nothing.`,
        ),
      ],
      blocks: blocksOf(members as readonly MemberSpec[]),
    }),
    compile({ members, fights }, { runtime, cast }) {
      const allies = cast.muster(members as readonly MemberSpec[], false);
      runtime.side.allies.push(...allies);
      const side = [...runtime.side.party, ...allies];
      return () => {
        runtime.rules.forgetAllies();
        runtime.enlist(allies, side, fights);
        if (runtime.trace !== null) story.alliesJoin(runtime.trace, allies, fights);
      };
    },
  });
}
