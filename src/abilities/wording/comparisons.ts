/** The comparisons that people have a way of their own to say: "at most one member stands". */

import type { Operator, Reading } from "../../schema/expression.js";
import { MIRRORED } from "../../schema/expression.js";
import { grouped } from "../../schema/messages.js";
import type { ResolvedTerm, TermOf } from "../resolve/form.js";

interface Bound {
  how: "at most" | "exactly" | "at least";
  count: number;
}

/** "it is", of the creature whose trait is read. */
type SubjectOf = (trait: TermOf<"trait">) => string;

/** Undefined unless the term holds a flag, or a reading of the run, against a number. */
export function sayComparison({ operator, left, right }: TermOf<"operation">, itIs: SubjectOf): string | undefined {
  const isMirrored = left.term.type === "number";
  const [reading, { term: limit }] = isMirrored ? [right, left] : [left, right];
  const bound = limit.type === "number" ? boundOf(isMirrored ? MIRRORED[operator] : operator, limit.value) : undefined;
  return bound && sayBound(reading, bound, itIs);
}

/** All that is counted is a whole number from 0. */
function boundOf(operator: Operator | undefined, limit: number): Bound | undefined {
  const count = limit + Number(operator === ">") - Number(operator === "<");
  if (operator === ">" || operator === ">=") return count > 0 ? { how: "at least", count } : undefined;
  if (count < 0 || (operator !== "<" && operator !== "<=" && operator !== "==")) return undefined;
  return { how: operator === "==" ? "exactly" : "at most", count };
}

function sayBound(reading: ResolvedTerm, { how, count }: Bound, itIs: SubjectOf): string | undefined {
  const some = count === 0 ? "no" : `${how} ${count === 1 ? "one" : grouped(count)}`;
  const { name, argument } = reading.term as Reading;
  switch (reading.type) {
    case "trait": {
      const adjective = reading.trait.type === "stat" ? reading.trait.adjective : undefined;
      const isFlagTest = count === 0 || (count === 1 && how === "at least");
      return adjective && isFlagTest ? `${itIs(reading)} ${count === 0 ? "not " : ""}${adjective}` : undefined;
    }
    case "run":
      if (reading.reading === "standing") return `${some} ${count > 1 ? "members stand" : "member stands"}`;
      if (count === 0) return undefined;
      return `it is round ${grouped(count)}${{ "at most": " or earlier", exactly: "", "at least": " or later" }[how]}`;
    case "supply":
      return count === 0 ? `the party is out of ${name}` : undefined;
    case "killed":
      return `${some} ${argument} ${count > 1 ? "have" : "has"} been killed in ${reading.inWholeRun ? "the run" : "this fight"}`;
    case "dead":
      if (reading.members.length === 1 && (count === 0 || (count === 1 && how !== "at most")))
        return `${argument} is ${count === 0 ? "alive" : "dead"}`;
      return `${some} ${argument} ${count > 1 ? "are" : "is"} dead`;
    default:
      return undefined;
  }
}
