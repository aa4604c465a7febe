/** Tidies a term for people to read. Baselines hold terms as they were written, so the parser does none of this. */
import { sumSimple } from "simple-statistics";
import { type Expression, isCondition, mapParts, operate, type Term, truthOf } from "./expression.js";
import { foldName } from "./names.js";

interface Addend {
  sign: 1 | -1;
  term: Term;
}

/** The same value, with each sum's numbers added up and what params have decided left out: `1d2 - 1 - 1` is `1d2 - 2`. */
export function folded(term: Term): Term {
  if (!isSum(term)) return settled(mapParts(term, folded));
  const addends = addendsOf(term, 1);
  const constant = sumSimple(addends.map(({ sign, term }) => (term.type === "number" ? sign * term.value : 0)));
  const rest = addends.filter(({ term }) => term.type !== "number");
  if (rest.length === 0 || rest[0].sign < 0) return rest.reduce(added, { type: "number", value: constant });
  const sum = rest.slice(1).reduce(added, rest[0].term);
  if (constant === 0) return sum;
  return added(sum, { sign: constant < 0 ? -1 : 1, term: { type: "number", value: Math.abs(constant) } });
}

/** Whether a condition holds, if the `known` values of some readings settle that. They go by their folded names. */
export function truthGiven(
  { term, place }: Expression,
  known: ReadonlyMap<string, number | boolean>,
): boolean | undefined {
  const filledIn = (part: Term): Term => {
    if (part.type === "reading") {
      const value = part.of !== undefined || part.argument !== undefined ? undefined : known.get(foldName(part.name));
      if (value === undefined) return part;
      return typeof value === "number" ? { type: "number", value } : { type: "truth", value };
    }
    const filled = settled(mapParts(part, filledIn));
    const value = isCondition(filled) ? truthOf({ term: filled, place }) : undefined;
    return value === undefined ? filled : { type: "truth", value };
  };
  const result = filledIn(term);
  return result.type === "truth" ? result.value : undefined;
}

function settled(term: Term): Term {
  if (term.type === "choice" && term.condition.type === "truth")
    return term.condition.value ? term.ifTrue : term.ifFalse;
  if (term.type === "not" && term.operand.type === "truth") return { type: "truth", value: !term.operand.value };
  if (term.type !== "operation") return term;
  const { operator, left, right } = term;
  if (operator === "and" || operator === "or") {
    const [known, other] = left.type === "truth" ? [left, right] : [right, left];
    if (known.type !== "truth") return term;
    return known.value === (operator === "or") ? known : other;
  }
  if (left.type !== "number" || right.type !== "number") return term;
  // Left as 7 / 2, it would be refused as a fraction when it is read back.
  if (operator === "/" && right.value !== 0)
    return { type: "number", value: operate(operator, left.value, right.value, { file: "" }) };
  if (!isCondition(term)) return term;
  return { type: "truth", value: operate(operator, left.value, right.value, { file: "" }) === 1 };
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
