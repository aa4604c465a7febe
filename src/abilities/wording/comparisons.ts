/** The comparisons that people have a way of their own to say: "at most one member stands". */
import type { Operator, Reading, Term } from "../../schema/expression.js";
import { foldName, grouped } from "../../schema/messages.js";

export interface Names {
  isSupply(name: string): boolean;
  /** Whether an entry of the party is a single member. */
  isOneMember(name: string): boolean;
}

type Table = Partial<Record<Operator, Operator>>;
export const OPPOSITES: Table = { "<": ">=", "<=": ">", "==": "!=", "!=": "==", ">=": "<", ">": "<=" };
const MIRRORED: Table = { "<": ">", "<=": ">=", "==": "==", ">=": "<=", ">": "<" };

interface Bound {
  how: "at most" | "exactly" | "at least";
  count: number;
}

/** Undefined unless the term holds a reading of the run against a number. */
export function sayComparison(term: Term, names: Names): string | undefined {
  if (term.type !== "operation") return undefined;
  const { left, right } = term;
  const [reading, operator, limit] =
    left.type === "number" ? [right, MIRRORED[term.operator], left] : [left, term.operator, right];
  if (reading.type !== "reading" || reading.ofTarget || limit.type !== "number") return undefined;
  const bound = boundOf(operator, limit.value);
  return bound && sayBound(reading, bound, names);
}

/** All that is counted is a whole number from 0. */
function boundOf(operator: Operator | undefined, limit: number): Bound | undefined {
  const count = limit + Number(operator === ">") - Number(operator === "<");
  if (operator === ">" || operator === ">=") return count > 0 ? { how: "at least", count } : undefined;
  if (count < 0 || (operator !== "<" && operator !== "<=" && operator !== "==")) return undefined;
  return { how: operator === "==" ? "exactly" : "at most", count };
}

function sayBound({ name, argument }: Reading, { how, count }: Bound, names: Names): string | undefined {
  const some = count === 0 ? "no" : `${how} ${count === 1 ? "one" : grouped(count)}`;
  const word = foldName(name);
  if (argument === undefined) {
    if (word === "standing") return `${some} ${count > 1 ? "members stand" : "member stands"}`;
    if (word === "round" && count > 0)
      return `it is round ${grouped(count)}${{ "at most": " or earlier", exactly: "", "at least": " or later" }[how]}`;
    return count === 0 && names.isSupply(name) ? `the party is out of ${name}` : undefined;
  }
  if (word === "killed") return `${some} ${argument} ${count > 1 ? "have" : "has"} been killed in this fight`;
  if (word !== "dead") return undefined;
  if (names.isOneMember(argument) && (count === 0 || (count === 1 && how !== "at most")))
    return `${argument} is ${count === 0 ? "alive" : "dead"}`;
  return `${some} ${argument} ${count > 1 ? "are" : "is"} dead`;
}
