/** Conditions that may be known already as a program is written. What is known leaves no code. */
import { type Bool, Code, type Int, literal, type Operand } from "./code.js";

export type Condition = Bool | boolean;

export function all(...conditions: Condition[]): Condition {
  if (conditions.includes(false)) return false;
  const [first = true, ...rest] = conditions.filter((each) => each instanceof Code);
  return first instanceof Code ? rest.reduce((left, right) => left.and(right), first) : true;
}

export function any(...conditions: Condition[]): Condition {
  if (conditions.includes(true)) return true;
  const [first = false, ...rest] = conditions.filter((each) => each instanceof Code);
  return first instanceof Code ? rest.reduce((left, right) => left.or(right), first) : false;
}

export function not(condition: Condition): Condition {
  return condition instanceof Code ? condition.not() : !condition;
}

export function equals(left: Operand<number>, right: number): Condition {
  return left instanceof Code ? left.is(right) : left === right;
}

export function asNumber(condition: Condition): Int {
  return condition instanceof Code ? condition.asNumber() : literal(Number(condition));
}
