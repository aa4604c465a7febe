import { grouped, LIMITS } from "./limits.js";
import { gather, type Place, refusal } from "./problems.js";

export type ComparisonOperator = "<" | "<=" | "==" | ">=" | ">";
export type Operator = "+" | "-" | "*" | "/" | ComparisonOperator | "!=" | "and" | "or";

/** The test that each die's face is put to. `value` is worked out once for the whole roll. */
export interface DieTest<Amount = Term> {
  operator: ComparisonOperator;
  value: Amount;
}

/** Its amounts are terms, or in the parser the tokens that become terms. */
export interface Roll<Amount = Term> {
  type: "dice";
  count: Amount;
  /** How many sides, or the faces themselves. `dF` is [-1, 0, 1] and `d%` is 100. */
  sides: Amount | readonly number[];
  reroll?: { once: boolean; test: DieTest<Amount> };
  /** `more` is `!`, which rolls more dice. `added` is `!!`, which adds the new rolls to the same die. */
  explode?: "more" | "added";
  keep?: { verb: "keep" | "drop"; end: "highest" | "lowest"; count: Amount };
  successes?: DieTest<Amount>;
}

/** A reading of the run: `fuel`, `target.hp`, or `dead(Doctor)`, `killed(weak)`, `by(fire)` with its argument. */
export interface Reading {
  type: "reading";
  name: string;
  argument?: string;
  of?: Other;
}

/** The creatures besides the holder that can be read, by a word before a dot. */
export const OTHERS = ["target", "subject", "giver"] as const;
export type Other = (typeof OTHERS)[number];

/** `count(foes where …)`, `count(r >= 5)`, `highest(r, 2)` and `sum(members.hp)`. */
export type Census =
  | { type: "headcount"; group: string; where?: Term }
  | { type: "matches"; roll: string; test: DieTest }
  | { type: "highest"; roll: string; rank: Term }
  | { type: "aggregate"; fold: "sum" | "min" | "max"; group: string; name: string };

export type Term =
  | { type: "number"; value: number }
  | { type: "truth"; value: boolean }
  | Roll
  | Reading
  | { type: "not"; operand: Term }
  | { type: "operation"; operator: Operator; left: Term; right: Term }
  | { type: "extreme"; pick: "min" | "max"; operands: readonly Term[] }
  | { type: "choice"; condition: Term; ifTrue: Term; ifFalse: Term }
  | Census;

export const FUDGE_FACES: readonly number[] = [-1, 0, 1];

export function listsFaces(sides: Roll["sides"]): sides is readonly number[] {
  return Array.isArray(sides);
}

export function isFudge(faces: readonly number[]): boolean {
  return faces.join() === FUDGE_FACES.join();
}

/** Whether a term is this plain number. */
export function isNumber(term: Term, value: number): boolean {
  return term.type === "number" && term.value === value;
}

/** The count and sides of a roll such as `2d6`: plain numbers, and no modifier. */
export function plainDice(roll: Roll): { count: number; sides: number } | undefined {
  const { count, sides, reroll, explode, keep, successes } = roll;
  if (reroll || explode || keep || successes || listsFaces(sides)) return undefined;
  if (count.type !== "number" || sides.type !== "number" || count.value < 1 || sides.value < 1) return undefined;
  return { count: count.value, sides: sides.value };
}

/** The terms directly inside a term, dice counts, sides and tests included, in the order they are worked out. */
export function partsOf(term: Term): Term[] {
  const parts: Term[] = [];
  mapParts(term, (part) => {
    parts.push(part);
    return part;
  });
  return parts;
}

/** Whether a term itself, its parts aside, takes its value from the state of a run. */
export function readsRun({ type }: Term): boolean {
  return ["reading", "headcount", "matches", "highest", "aggregate"].includes(type);
}

/** A term, and every term inside it at any depth. */
export function termsIn(term: Term): Term[] {
  return [term, ...partsOf(term).flatMap(termsIn)];
}

/** A copy with `change` applied to each of the term's direct parts, in the order they are worked out. */
export function mapParts(term: Term, change: (part: Term) => Term): Term {
  const changed = (test: DieTest): DieTest => ({ ...test, value: change(test.value) });
  switch (term.type) {
    case "dice": {
      const { count, sides, reroll, keep, successes } = term;
      return {
        ...term,
        count: change(count),
        sides: listsFaces(sides) ? sides : change(sides),
        ...(reroll && { reroll: { ...reroll, test: changed(reroll.test) } }),
        ...(keep && { keep: { ...keep, count: change(keep.count) } }),
        ...(successes && { successes: changed(successes) }),
      };
    }
    case "not":
      return { ...term, operand: change(term.operand) };
    case "operation":
      return { ...term, left: change(term.left), right: change(term.right) };
    case "extreme":
      return { ...term, operands: term.operands.map((operand) => change(operand)) };
    case "choice":
      return { ...term, condition: change(term.condition), ifTrue: change(term.ifTrue), ifFalse: change(term.ifFalse) };
    case "headcount":
      return term.where === undefined ? term : { ...term, where: change(term.where) };
    case "matches":
      return { ...term, test: changed(term.test) };
    case "highest":
      return { ...term, rank: change(term.rank) };
    default:
      return term;
  }
}

/** True for a condition, false for a number. Undefined for a reading or a choice of readings, which may be either. */
export function isCondition(term: Term): boolean | undefined {
  switch (term.type) {
    case "truth":
    case "not":
      return true;
    case "operation":
      return bindingOf(term.operator) <= bindingOf("<");
    case "choice":
      return isCondition(term.ifTrue) ?? isCondition(term.ifFalse);
    case "reading":
      return undefined;
    default:
      return false;
  }
}

/** A parsed amount or condition, with its params filled in. */
export interface Expression {
  term: Term;
  place: Place;
}

/** Works a value out anew. A condition gives 1 or 0. */
export type Formula = () => number;

/** Gives the value of what an expression reads or rolls. Throws an `InputError` for what it does not offer. */
export type Scope = (term: Reading | Roll | Census) => Formula;

export function operate(operator: Operator, left: number, right: number, place: Place): number {
  switch (operator) {
    case "+":
      return inRange(left + right, place);
    case "-":
      return inRange(left - right, place);
    case "*":
      return inRange(left * right, place);
    case "/":
      if (right === 0) throw refusal("division by zero. Guard it with a condition, or add 1 to the divisor.", place);
      return Math.floor(left / right) | 0;
    case "<":
      return Number(left < right);
    case "<=":
      return Number(left <= right);
    case "==":
      return Number(left === right);
    case "!=":
      return Number(left !== right);
    case ">=":
      return Number(left >= right);
    case ">":
      return Number(left > right);
    case "and":
      return left & right;
    case "or":
      return left | right;
  }
}

export function inRange(value: number, place: Place): number {
  if (Math.abs(value) <= LIMITS.amount) return value | 0;
  throw outOfRange(value, place);
}

function outOfRange(value: number, place: Place): Error {
  return refusal(`this comes to ${grouped(value)}, past the limit of ${grouped(LIMITS.amount)} for a number.`, place);
}

export function compileExpression({ term, place }: Expression, scope: Scope): Formula {
  const compile = (inner: Term): Formula => compileExpression({ term: inner, place }, scope);
  switch (term.type) {
    case "number":
    case "truth": {
      const value = Number(term.value);
      return () => value;
    }
    case "not": {
      const operand = compile(term.operand);
      return () => 1 - operand();
    }
    case "operation": {
      const { operator } = term;
      const left = compile(term.left);
      const right = compile(term.right);
      if (operator === "and") return () => (left() === 0 ? 0 : right());
      if (operator === "or") return () => (left() === 0 ? right() : 1);
      return () => operate(operator, left(), right(), place);
    }
    case "extreme": {
      const pick = Math[term.pick];
      return term.operands.map(compile).reduce((left, right) => () => pick(left(), right()));
    }
    case "choice": {
      const [condition, ifTrue, ifFalse] = partsOf(term).map(compile);
      return () => (condition() === 0 ? ifFalse() : ifTrue());
    }
    default:
      return scope(term);
  }
}

/** The value of an amount that is a plain number. The parser has already done any arithmetic on numbers. */
export function constantOf({ term }: Expression): number | undefined {
  return term.type === "number" ? Math.max(0, term.value) : undefined;
}

/** The value of a condition that reads and rolls nothing. */
export function truthOf(expression: Expression): boolean | undefined {
  let varies = false;
  const formula = compileExpression(expression, () => {
    varies = true;
    return () => 0;
  });
  return varies ? undefined : gather([], () => formula() !== 0);
}

/** Whether a condition is given, and is not false from the start. */
export function mayHold(condition: Expression | undefined): boolean {
  return condition !== undefined && truthOf(condition) !== false;
}

const NOT_BINDING = 3;

/** How tightly an operator binds. */
export function bindingOf(operator: Operator): number {
  if (operator === "or") return 1;
  if (operator === "and") return 2;
  if (operator === "+" || operator === "-") return 5;
  return operator === "*" || operator === "/" ? 6 : 4;
}

export function compares(term: Term): boolean {
  return term.type === "operation" && Object.hasOwn(OPPOSITES, term.operator);
}

type Counterparts = Readonly<Partial<Record<Operator, Operator>>>;
/** For each comparison: the one that holds where it does not, and the one that holds with its sides exchanged. */
export const OPPOSITES: Counterparts = { "<": ">=", "<=": ">", "==": "!=", "!=": "==", ">=": "<", ">": "<=" };
export const MIRRORED: Counterparts = { "<": ">", "<=": ">=", "==": "==", "!=": "!=", ">=": "<=", ">": "<" };

/** Like `printTerm`, but writes `-x` for `0 - x`. `printTerm` cannot change, since baselines hold its text. */
export function printSigned(term: Term): string {
  return printTerm(term, 0, true);
}

/** The parser reads `-x` as `0 - x`. */
export function isNegation(term: Term): boolean {
  return term.type === "operation" && term.operator === "-" && isNumber(term.left, 0);
}

/** Writes a term in one standard way, which parses back to the same term. */
export function printTerm(term: Term, binding = 0, signed = false): string {
  const inner = (part: Term, least = 0): string => printTerm(part, least, signed);
  const bracketed = (text: string, own: number): string => (own < binding ? `(${text})` : text);
  switch (term.type) {
    case "number":
    case "truth":
      return String(term.value);
    case "dice":
      return printRoll(term, inner);
    case "reading": {
      const name = term.argument === undefined ? printName(term.name) : `${term.name}(${printName(term.argument)})`;
      return term.of === undefined ? name : `${term.of}.${name}`;
    }
    case "not":
      return bracketed(`not ${inner(term.operand, NOT_BINDING)}`, NOT_BINDING);
    case "operation": {
      if (signed && isNegation(term)) return `-${inner(term.right, bindingOf("*") + 1)}`;
      const own = bindingOf(term.operator);
      return bracketed(`${inner(term.left, own)} ${term.operator} ${inner(term.right, own + 1)}`, own);
    }
    case "extreme":
      return `${term.pick}(${term.operands.map((operand) => inner(operand)).join(", ")})`;
    case "choice":
      return bracketed(`${inner(term.ifTrue, 1)} if ${inner(term.condition, 1)} else ${inner(term.ifFalse)}`, 0);
    case "headcount":
      return `count(${printName(term.group)}${term.where === undefined ? "" : ` where ${inner(term.where)}`})`;
    case "matches":
      return `count(${printName(term.roll)} ${term.test.operator} ${inner(term.test.value, bindingOf("+"))})`;
    case "highest":
      return `highest(${printName(term.roll)}, ${inner(term.rank)})`;
    case "aggregate": {
      const group = /^target$/i.test(term.group) ? quoteName(term.group) : printName(term.group);
      return `${term.fold}(${group}.${printName(term.name)})`;
    }
  }
}

function printRoll({ count, sides, reroll, explode, keep, successes }: Roll, inner: (part: Term) => string): string {
  const part = (term: Term, least: number): string =>
    term.type === "number" && term.value >= least ? String(term.value) : `(${inner(term)})`;
  const test = ({ operator, value }: DieTest): string => operator.replace("==", "=") + part(value, -LIMITS.amount);
  const faces = (listed: readonly number[]): string => (isFudge(listed) ? "F" : `{${listed.join(",")}}`);
  return [
    `${part(count, 1)}d${listsFaces(sides) ? faces(sides) : part(sides, 1)}`,
    reroll && `${reroll.once ? "ro" : "rr"}${test(reroll.test).replace(/^=(?=\d)/, "")}`,
    explode && (explode === "more" ? "!" : "!!"),
    keep && `${keep.verb[0]}${keep.end[0]}${part(keep.count, 0)}`,
    successes && `cs${test(successes)}`,
  ].join("");
}

function printName(name: string): string {
  const isWord = /^[\p{L}_][\p{L}\p{N}_]*$/u.test(name) && !/^(and|or|not|true|false|d\d+)$/i.test(name);
  return isWord ? name : quoteName(name);
}

/** Quotes a name for a path or an expression. A quote inside it is doubled. */
export function quoteName(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}
