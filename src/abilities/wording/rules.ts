/** All the rules that a scenario brings, said back in plain words. */
import type { RuleInWords } from "../../engine/compile/language.js";
import type { Referee } from "../../engine/play/referee.js";
import type { MemberSpec } from "../../engine/scenario-fields.js";
import type { System } from "../../engine/system.js";
import type { Expression } from "../../schema/expression.js";
import { describeTerm } from "../../schema/term-words.js";
import type { Effect } from "../effect.js";
import type { Holdings } from "../holdings.js";
import type { Library } from "../library.js";

/** What is met here and there as a plan is built. */
export interface Written {
  members: MemberSpec[];
  weapons: { name: string; owner: string; when: Expression; isMet(): boolean }[];
  steps: { name: string; effects: readonly Effect[] }[];
}

interface Brought extends Written {
  system: System;
  referee: Referee;
  library: Library;
  holdings: Holdings;
}

export function rulesInWords({ weapons }: Brought): RuleInWords[] {
  return weapons
    .filter(({ isMet }) => isMet())
    .map(({ name, owner, when }) => ({
      kind: "weapon",
      name,
      of: owner,
      text: `Chosen only while ${describeTerm(when.term)}.`,
      parts: [],
    }));
}
