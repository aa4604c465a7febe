import { bindingOf, type Expression, inRange, type Operator, operate, type Term } from "../../schema/expression.js";
import { foldName, grouped, type InputError, LIMITS, type Place, quoted, refusal } from "../../schema/messages.js";
import { type Token, tokensOf } from "./expression-tokens.js";
import { wholeNumber } from "./numbers.js";
import { refuseDashedRange, refuseSpeltOutRange, type Wanted } from "./written-ranges.js";

/** The text that a param stands for. Throws an `InputError` if there is no such param. */
export type ParamLookup = (name: string, place: Place) => string;

const OPERATORS: readonly string[] = ["or", "and", "<", "<=", "==", "!=", ">=", ">", "+", "-", "*", "/"];
const COMPARISON = bindingOf("<");
const TRUTHS: Readonly<Record<string, boolean>> = {
  true: true,
  yes: true,
  on: true,
  false: false,
  no: false,
  off: false,
};

/** `yes`, `No`, `true` and the like. */
export function parseTruth(text: string): boolean | undefined {
  const word = text.toLowerCase();
  return Object.hasOwn(TRUTHS, word) ? TRUTHS[word] : undefined;
}

function isCondition(term: Term): boolean {
  return (
    term.type === "truth" ||
    term.type === "not" ||
    (term.type === "operation" && bindingOf(term.operator) <= COMPARISON)
  );
}

export function parseExpression(text: string, wanted: Wanted, place: Place, params: ParamLookup): Expression {
  const term = new Parser(text, place, params, { wanted, characters: 0, dice: 0, guarded: false, within: [] }).whole(
    wanted === "condition",
  );
  if (wanted === "condition" && !isCondition(term)) {
    throw refusal(`${quoted(text)} is a number, and a condition belongs here. Compare it, as in fuel > 0.`, place);
  }
  if (wanted !== "condition" && isCondition(term))
    throw refusal(`${quoted(text)} is a condition, and a number belongs here.`, place);
  return { term, place };
}

/** What an expression has come to so far, the params inside it included. */
interface SoFar {
  readonly wanted: Wanted;
  characters: number;
  dice: number;
  /** Whether an `and` or `or` has gone before, which may keep a division from being reached. */
  guarded: boolean;
  /** The params that are being written out, outermost first. */
  within: string[];
}

class Parser {
  private readonly tokens: Token[];
  private at = 0;

  constructor(
    private readonly text: string,
    private readonly place: Place,
    private readonly params: ParamLookup,
    private readonly soFar: SoFar,
  ) {
    soFar.characters += text.length;
    if (soFar.characters > LIMITS.expressionLength) {
      throw refusal(
        `with its params written out, this is longer than the limit of ${grouped(LIMITS.expressionLength)} characters.`,
        place,
      );
    }
    refuseSpeltOutRange(text, soFar.wanted, place);
    this.tokens = tokensOf(text, place);
    refuseDashedRange(this.tokens, soFar.wanted, place);
  }

  whole(mayBeTruth: boolean): Term {
    const truth = mayBeTruth ? parseTruth(this.text) : undefined;
    if (truth !== undefined) return { type: "truth", value: truth };
    const term = this.operations(1);
    const next = this.tokens[this.at];
    if (next.type !== "end")
      throw this.fault(
        next.text === ")"
          ? "a bracket is closed that was never opened"
          : `an operator is missing before ${quoted(next.text)}`,
      );
    return term;
  }

  /** Reads operands joined by operators that bind at least as tightly as `least`. */
  private operations(least: number): Term {
    let left = this.operand();
    for (;;) {
      const { type, text } = this.tokens[this.at];
      const operator = text as Operator;
      if (type !== "sign" || !OPERATORS.includes(text) || bindingOf(operator) < least) return left;
      this.at++;
      if (bindingOf(operator) < COMPARISON) this.soFar.guarded = true;
      left = this.join(operator, left, this.operations(bindingOf(operator) + 1));
    }
  }

  private join(operator: Operator, left: Term, right: Term): Term {
    const joinsConditions = bindingOf(operator) < COMPARISON;
    if (isCondition(left) !== joinsConditions || isCondition(right) !== joinsConditions) {
      throw this.fault(
        joinsConditions
          ? `${operator} needs a comparison on each side`
          : `${operator} needs a number on each side. Join comparisons with and`,
      );
    }
    if (operator === "/" && right.type === "number" && right.value === 0) {
      if (!this.soFar.guarded) throw refusal(`${quoted(this.text)} is a division by zero.`, this.place);
    } else if (left.type === "number" && right.type === "number" && bindingOf(operator) > COMPARISON) {
      return { type: "number", value: operate(operator, left.value, right.value, this.place) };
    }
    return { type: "operation", operator, left, right };
  }

  private operand(): Term {
    const { type, text, argument } = this.tokens[this.at++];
    switch (type) {
      case "number":
        return { type, value: inRange(wholeNumber(text, this.place), this.place) };
      case "dice":
        return this.dice(text);
      case "param":
        return this.param(text);
      case "word":
      case "name":
        if (type === "word" && /^(true|false)$/i.test(text)) return { type: "truth", value: text.length === 4 };
        return argument === undefined ? { type: "reading", name: text } : { type: "reading", name: text, argument };
      case "sign":
        return this.prefixed(text);
      case "end":
        throw this.fault("it ends where a value should follow");
    }
  }

  private param(name: string): Term {
    const { within } = this.soFar;
    if (within.includes(foldName(name)))
      throw refusal(`the param ${quoted(name)} stands for itself. Give it a value.`, this.place);
    within.push(foldName(name));
    const term = new Parser(this.params(name, this.place), this.place, this.params, this.soFar).whole(true);
    within.pop();
    return term;
  }

  private prefixed(sign: string): Term {
    if (sign === "+" || sign === "-") {
      const operand = this.operand();
      return sign === "+" && !isCondition(operand) ? operand : this.join(sign, { type: "number", value: 0 }, operand);
    }
    if (sign === "not") {
      const operand = this.operations(COMPARISON);
      if (!isCondition(operand)) throw this.fault("not needs a comparison after it");
      return { type: "not", operand };
    }
    if (sign !== "(") throw this.fault(`a value is missing before ${quoted(sign)}`);
    const inner = this.operations(1);
    const { type, text } = this.tokens[this.at++];
    if (type !== "sign" || text !== ")") throw this.fault("a bracket is not closed");
    return inner;
  }

  private dice(text: string): Term {
    const [count, sides] = text.split(/d/i).map((digits) => Number(digits || 1));
    if (sides < 1 || sides > LIMITS.dieSides)
      throw this.fault(`a die has from 1 side up to the limit of ${grouped(LIMITS.dieSides)}`);
    this.soFar.dice += count;
    if (this.soFar.dice > LIMITS.diceInAmount)
      throw this.fault(`it rolls more than the limit of ${grouped(LIMITS.diceInAmount)} dice`);
    return count === 0 ? { type: "number", value: 0 } : { type: "dice", count, sides };
  }

  private fault(reason: string): InputError {
    return refusal(`${quoted(this.text)} cannot be read: ${reason}.`, this.place);
  }
}

/** For an expression in a flag, where no scenario stands behind it. */
export const NO_PARAMS: ParamLookup = (name, place) => {
  throw refusal(`$${name} is a param, and there are none here.`, place);
};
