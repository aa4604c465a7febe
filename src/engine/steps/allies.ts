import { count, type Fields, key, list, record, required } from "../../schema/shape.js";
import { type StepKind, stepKind } from "../compile/compiler.js";
import * as story from "../play/story.js";
import type { MemberSpec } from "../scenario-fields.js";

export function alliesStep(memberFields: Fields): StepKind {
  return stepKind({
    meaning: "fresh allies replace any present, and join the next fights",
    fields: {
      members: required(list(record(memberFields)), "the allies"),
      fights: key(count, 1, "how many fights they join"),
    },
    compile({ members, fights }, { referee, cast }) {
      const allies = cast.muster(members as readonly MemberSpec[], false);
      const side = [...referee.side.party, ...allies];
      return () => {
        referee.enlist(allies, side, fights);
        if (referee.trace !== null) story.alliesJoin(referee.trace, allies, fights);
      };
    },
  });
}
