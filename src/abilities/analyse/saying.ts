/** Checks the blanks of an effect's `say` in one situation. */
import { refusal } from "../../schema/messages.js";
import type { ResolvedSaying } from "../resolve/form.js";
import { checkTerm } from "./terms.js";
import { attempt, type EffectVisit, participantAs } from "./visit.js";

export function checkSaying(visit: EffectVisit, saying: ResolvedSaying): void {
  const { probes } = visit.analysis.facts;
  const probesOfRules = probes.length;
  for (const part of saying)
    attempt(visit, () => {
      if (typeof part === "string") return;
      if (part.type !== "creature") checkTerm(visit, part);
      else if (part.of === "subject") participantAs(visit, part.of, part.place);
      else if (part.of === "target" && !visit.mayHaveTarget)
        throw refusal("there is no target here for {target} to name. Add a to, or write {self}.", part.place);
    });
  // Only a replay fills the blanks, so a report must not expect their conditions ever to be tested.
  probes.length = probesOfRules;
}
