/** Tidies a term for people to read. Baselines hold terms as they were written, so the parser does none of this. */
import { mapParts, type Term } from "./expression.js";

interface Addend {
  sign: 1 | -1;
  term: Term;
}

/** The same value from the same dice, with the numbers of each sum added up: `1d2 - 1 - 1` is `1d2 - 2`. */
export function folded(term: Term): Term {
  if (!isSum(term)) return mapParts(term, folded);
  const addends = addendsOf(term, 1);
  const constant = addends.reduce((sum, { sign, term }) => sum + (term.type === "number" ? sign * term.value : 0), 0);
  const rest = addends.filter(({ term }) => term.type !== "number");
  if (rest.length === 0 || rest[0].sign < 0) return rest.reduce(added, { type: "number", value: constant });
  const sum = rest.slice(1).reduce(added, rest[0].term);
  if (constant === 0) return sum;
  return added(sum, { sign: constant < 0 ? -1 : 1, term: { type: "number", value: Math.abs(constant) } });
}

function isSum(term: Term): term is Term & { type: "operation"; operator: "+" | "-" } {
  return term.type === "operation" && (term.operator === "+" || term.operator === "-");
}

function addendsOf(term: Term, sign: 1 | -1): Addend[] {
  if (!isSum(term)) return [{ sign, term: folded(term) }];
  return [...addendsOf(term.left, sign), ...addendsOf(term.right, term.operator === "+" ? sign : (-sign as 1 | -1))];
}

function added(left: Term, { sign, term }: Addend): Term {
  return { type: "operation", operator: sign > 0 ? "+" : "-", left, right: term };
}
