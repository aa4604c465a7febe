import { grouped, LIMITS } from "./limits.js";
import { gather, type Place, refusal } from "./problems.js";

export type Operator = "+" | "-" | "*" | "/" | "<" | "<=" | "==" | "!=" | ">=" | ">" | "and" | "or";

/** A reading of the run: `fuel`, or `dead(Doctor)` with its argument. */
export interface Reading {
  type: "reading";
  name: string;
  argument?: string;
}

export type Term =
  | { type: "number"; value: number }
  | { type: "truth"; value: boolean }
  | { type: "dice"; count: number; sides: number }
  | Reading
  | { type: "not"; operand: Term }
  | { type: "operation"; operator: Operator; left: Term; right: Term };

/** A parsed amount or condition, with its params filled in. */
export interface Expression {
  term: Term;
  place: Place;
}

/** Works a value out anew. A condition gives 1 or 0. */
export type Formula = () => number;

/** What an expression may read and roll. Either method throws an `InputError` for what it does not offer. */
export interface Scope {
  reading(reading: Reading, place: Place): Formula;
  dice(count: number, sides: number, place: Place): Formula;
}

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
  throw refusal(`this comes to ${grouped(value)}, past the limit of ${grouped(LIMITS.amount)} for a number.`, place);
}

export function compileExpression({ term, place }: Expression, scope: Scope): Formula {
  const compile = (inner: Term): Formula => compileExpression({ term: inner, place }, scope);
  switch (term.type) {
    case "number":
    case "truth": {
      const value = Number(term.value);
      return () => value;
    }
    case "dice":
      return scope.dice(term.count, term.sides, place);
    case "reading":
      return scope.reading(term, place);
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
  }
}

/** The value of an amount that is a plain number. The parser has already done any arithmetic on numbers. */
export function constantOf({ term }: Expression): number | undefined {
  return term.type === "number" ? Math.max(0, term.value) : undefined;
}

/** The value of a condition that reads and rolls nothing. */
export function truthOf({ term, place }: Expression): boolean | undefined {
  let varies = false;
  const unknown = (): Formula => {
    varies = true;
    return () => 0;
  };
  const formula = compileExpression({ term, place }, { reading: unknown, dice: unknown });
  return varies ? undefined : gather([], () => formula() !== 0);
}

const NOT_BINDING = 3;

/** How tightly an operator binds. */
export function bindingOf(operator: Operator): number {
  if (operator === "or") return 1;
  if (operator === "and") return 2;
  if (operator === "+" || operator === "-") return 5;
  return operator === "*" || operator === "/" ? 6 : 4;
}

/** Writes a term in one standard way, which parses back to the same term. */
export function printTerm(term: Term, binding = 0): string {
  const bracketed = (text: string, own: number): string => (own < binding ? `(${text})` : text);
  switch (term.type) {
    case "number":
    case "truth":
      return String(term.value);
    case "dice":
      return `${term.count}d${term.sides}`;
    case "reading":
      return term.argument === undefined ? printName(term.name) : `${term.name}(${printName(term.argument)})`;
    case "not":
      return bracketed(`not ${printTerm(term.operand, NOT_BINDING)}`, NOT_BINDING);
    case "operation": {
      const own = bindingOf(term.operator);
      return bracketed(`${printTerm(term.left, own)} ${term.operator} ${printTerm(term.right, own + 1)}`, own);
    }
  }
}

function printName(name: string): string {
  const isWord = /^[\p{L}_][\p{L}\p{N}_]*$/u.test(name) && !/^(and|or|not|true|false|d\d+)$/i.test(name);
  return isWord ? name : quoteName(name);
}

/** Quotes a name for a path or an expression. A quote inside it is doubled. */
export function quoteName(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}
