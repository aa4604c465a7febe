/** Expressions in plain words, so that whoever wrote one can see how it was read. */

import {
  bindingOf,
  type DieTest,
  isFudge,
  isNegation,
  isNumber,
  listsFaces,
  type Operator,
  type Reading,
  type Roll,
  type Term,
} from "./expression.js";
import { grouped, LIMITS } from "./limits.js";
import { inARow, numeral } from "./wording.js";

const OPERATORS: Readonly<Record<Operator, string>> = {
  "+": "plus",
  "-": "minus",
  "*": "times",
  "/": "divided by",
  "<": "is less than",
  "<=": "is at most",
  "==": "is",
  "!=": "is not",
  ">=": "is at least",
  ">": "is more than",
  and: "and",
  or: "or",
};

const SIGNS: Partial<typeof OPERATORS> = { "+": "+", "-": "−", "*": "×" };

const FOLDS = { sum: "total", min: "lowest", max: "highest" } as const;

/** Binds tighter than any operator, so that all but a single value gets brackets. */
const ALONE = 7;

/**
 * A phrase for an amount, or a clause for a condition. Brackets stand where the order could be mistaken.
 * With `signs`, sums and products are as a rulebook prints them.
 */
export function describeTerm(term: Term, binding = 0, signs = false): string {
  const say = (part: Term, least = 0): string => describeTerm(part, least, signs);
  const bracketed = (text: string, own = 0): string => (own < binding ? `(${text})` : text);
  switch (term.type) {
    case "number":
      return signs ? numeral(term.value) : grouped(term.value);
    case "truth":
      return term.value ? "always" : "never";
    case "dice": {
      const isSimple = !(term.reroll || term.explode || term.keep || term.successes || listsFaces(term.sides));
      return bracketed(describeRoll(term, signs), isSimple ? ALONE - 1 : 0);
    }
    case "reading":
      return describeReading(term);
    case "not":
      return `not ${say(term.operand, ALONE)}`;
    case "operation": {
      const { operator, left, right } = term;
      if (isNegation(term)) return bracketed(`${signs ? "−" : "minus "}${say(right, ALONE - 1)}`, bindingOf("-"));
      const own = bindingOf(operator);
      // Words have no precedence to rely on: "1 plus 2 times 3" and "a or b and c" get their brackets.
      const side = (part: Term, least: number): string => {
        const isTighter = part.type === "operation" && (part.operator === "and" || /[*/]/.test(part.operator));
        return say(part, isTighter && bindingOf(part.operator) === own + 1 ? ALONE : least);
      };
      const text = `${side(left, own)} ${(signs && SIGNS[operator]) || OPERATORS[operator]} ${side(right, right.type === "dice" ? own : own + 1)}`;
      return operator === "/" ? bracketed(`${text}, rounded down`) : bracketed(text, own);
    }
    case "extreme": {
      const which = term.operands.length === 2 ? { min: "lower", max: "higher" }[term.pick] : FOLDS[term.pick];
      return bracketed(`the ${which} of ${inARow(term.operands.map((part) => say(part, ALONE - 1)))}`);
    }
    case "choice": {
      const [ifTrue, condition] = [term.ifTrue, term.condition].map((part) => say(part, 1));
      return bracketed(`${ifTrue} if ${condition}, and otherwise ${say(term.ifFalse)}`);
    }
    case "headcount":
      return term.where === undefined
        ? `the number of ${term.group}`
        : bracketed(`the number of ${term.group} where ${say(term.where)}`);
    case "matches":
      return bracketed(`how many dice of ${term.roll} show ${describeTest(term.test, signs)}`);
    case "highest":
      return isNumber(term.rank, 1)
        ? `the highest die of ${term.roll}`
        : bracketed(`die number ${say(term.rank, ALONE)} of ${term.roll}, counting down from the highest`);
    case "aggregate":
      return `the ${FOLDS[term.fold]} ${term.name} of ${term.group}`;
  }
}

function describeRoll({ count, sides, reroll, explode, keep, successes }: Roll, signs = false): string {
  const isOne = isNumber(count, 1);
  const dice = isOne ? "a die" : `${describeTerm(count, ALONE, signs)} dice`;
  const kind = listsFaces(sides)
    ? describeFaces(sides)
    : `of ${describeTerm(sides, ALONE, signs)} ${isNumber(sides, 1) ? "side" : "sides"}`;
  const rerolled = reroll && `rerolling ${describeTest(reroll.test, signs)}`;
  const steps = [
    reroll && (reroll.once ? `${rerolled} once` : `${rerolled} as often as it comes up`),
    explode &&
      `${explode === "more" ? "rolling one more die for each highest face" : "rolling again and adding to a die on its highest face"} (at most ${LIMITS.explosions} in a row)`,
    keep &&
      `${keep.verb === "keep" ? "keeping" : "dropping"} the ${keep.end}${isNumber(keep.count, 1) ? "" : ` ${describeTerm(keep.count, ALONE, signs)}`}`,
    successes && `counting the dice that show ${describeTest(successes, signs)}`,
  ].filter((step) => step !== undefined);
  const keepsOne = keep?.verb === "keep" && isNumber(keep.count, 1);
  const isTotal = !successes && !keepsOne && (!isOne || explode === "more");
  const times = describeTerm(count, 0, signs);
  if (signs && !listsFaces(sides) && sides.type === "number")
    return [`${count.type === "number" ? times : `(${times})`}d${sides.value}`, ...steps].join(", ");
  return [`${isTotal ? "the total of " : ""}${dice} ${kind}`, ...steps].join(", ");
}

export function describeFaces(faces: readonly number[]): string {
  return `with the ${faces.length === 1 ? "face" : "faces"} ${inARow(isFudge(faces) ? ["-1", "0", "+1"] : faces.map(String))}`;
}

function describeTest({ operator, value }: DieTest, signs: boolean): string {
  const limit = describeTerm(value, ALONE, signs);
  return {
    "==": limit,
    "<": `less than ${limit}`,
    "<=": `${limit} or less`,
    ">=": `${limit} or more`,
    ">": `more than ${limit}`,
  }[operator];
}

function describeReading({ name, argument, of }: Reading): string {
  if (of !== undefined) return argument === undefined ? `the ${of}'s ${name}` : `the ${of} ${name} ${argument}`;
  if (argument === undefined) return name;
  if (name === "by") return `it came of ${argument}`;
  return name === "dead" || name === "killed" ? `the number of ${argument} ${name}` : `${name}(${argument})`;
}
