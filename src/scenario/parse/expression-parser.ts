import {
  bindingOf,
  type DieTest,
  type Expression,
  inRange,
  isCondition,
  type Operator,
  operate,
  plainDice,
  type Roll,
  type Term,
  truthOf,
} from "../../schema/expression.js";
import {
  foldName,
  grouped,
  type InputError,
  LIMITS,
  type Place,
  quota,
  quoted,
  refusal,
} from "../../schema/messages.js";
import { tokensOf } from "./expression-tokens.js";
import { wholeNumber } from "./numbers.js";
import { digitDiceWarning, rerollsForever } from "./roll-checks.js";
import { countingAdvice, roll20Warnings } from "./roll20-readings.js";
import { unreadable } from "./scanner.js";
import { END, isSign, type Token, type WrittenRoll } from "./token.js";
import { refuseDecimalFactor, refuseFraction, refuseSlashedPair } from "./written-fractions.js";
import { refuseDashedRange, refuseSpeltOutRange, type Wanted } from "./written-ranges.js";

/** The text that a param stands for. Throws an `InputError` if there is no such param. */
export type ParamLookup = (name: string, place: Place) => string;

/** For an expression in a flag, where no scenario stands behind it. */
export const NO_PARAMS: ParamLookup = (name, place) => {
  throw refusal(`$${name} is a param, and there are none here.`, place);
};

/** How an expression is to be read, which depends on the scenario and the key that it is written in. */
export interface Dialect {
  /** Whether the scenario has declared this word as a supply, a stat, or with `let` or `with`. Such a word is a name, whatever else it looks like. */
  declares?(word: string): boolean;
  /** Whether a reading may stand as a condition or as a number: whoever resolves it checks which it is. */
  loose?: boolean;
  /** Is called for something that is allowed, but is probably a mistake, such as d66. */
  warn?(message: string): void;
}

/** Reads back what `printTerm` wrote. There every roll begins with its count, and no bare name with a digit. */
export const AS_PRINTED: Dialect = { declares: (word) => !/^\d/.test(word), loose: true };

const OPERATORS: readonly string[] = ["or", "and", "<", "<=", "==", "!=", ">=", ">", "+", "-", "*", "/"];
const COMPARISON = bindingOf("<");

/** `yes`, `No`, `true` and the like. */
export function parseTruth(text: string): boolean | undefined {
  if (/^(true|yes|on)$/i.test(text)) return true;
  return /^(false|no|off)$/i.test(text) ? false : undefined;
}

export function parseExpression(
  text: string,
  wanted: Wanted,
  place: Place,
  params: ParamLookup,
  dialect: Dialect = {},
): Expression {
  return { term: new Parser(wanted, place, params, dialect).expression(text), place };
}

class Parser {
  /** What is being read now: the text is a param's while one is written out, and the tokens a bracket's inside one. */
  private text = "";
  private tokens: readonly Token[] = [];
  private at = 0;
  private loose: boolean;
  private readonly countCharacters = quota(
    LIMITS.expressionLength,
    (most) => `with its params written out, this is longer than ${most} characters.`,
  );
  private dice = 0;
  /** Whether an `and` or `or` has gone before, which may keep a division from being reached. */
  private guarded = false;
  /** The texts that divide by zero. An `if` may yet follow, and guard them. */
  private readonly divisionsByZero: string[] = [];
  /** Advice to add to a refusal, if a comparison such as `5d10>7` may have been meant to count dice. */
  private countingAdvice: string | undefined;
  /** The params that are being written out, outermost first. */
  private readonly within: string[] = [];

  constructor(
    private readonly wanted: Wanted,
    private readonly place: Place,
    private readonly params: ParamLookup,
    private readonly dialect: Dialect,
  ) {
    this.loose = dialect.loose ?? false;
  }

  expression(text: string): Term {
    const { wanted, place } = this;
    const term = this.written(text, wanted === "condition" || (wanted === "either" && !this.dialect.declares?.(text)));
    const [division] = this.divisionsByZero;
    if (division !== undefined) throw refusal(`${quoted(division)} is a division by zero.`, place);
    if (wanted === "either" || this.mayBe(wanted === "condition" ? "condition" : "number", term)) return term;
    if (wanted === "condition")
      throw refusal(`${quoted(text)} is a number, and a condition belongs here. Compare it, as in fuel > 0.`, place);
    const isPool = term.type === "operation" && term.left.type === "dice";
    const advice =
      this.countingAdvice ?? (isPool ? "To count the dice that meet a test, write cs, as in 6d6cs>=5." : "");
    throw refusal(`${quoted(text)} is a condition, and a number belongs here. ${advice}`.trimEnd(), place);
  }

  private mayBe(kind: "condition" | "number", term: Term): boolean {
    const known = isCondition(term);
    return known === undefined ? this.loose || kind === "number" : known === (kind === "condition");
  }

  /** Parses a text: the expression's own, or that of a param in it. */
  private written(text: string, mayBeTruth: boolean): Term {
    this.countCharacters(text.length, this.place);
    const truth = mayBeTruth ? parseTruth(text) : undefined;
    if (truth !== undefined) return { type: "truth", value: truth };
    refuseSpeltOutRange(text, this.wanted, this.place);
    const outer = this.text;
    this.text = text;
    const tokens = tokensOf(text, this.place, (word) => this.dialect.declares?.(word) ?? false);
    refuseSlashedPair(tokens, this.place);
    const term = this.whole(tokens);
    this.text = outer;
    return term;
  }

  private whole(tokens: readonly Token[]): Term {
    return this.through(tokens, () => this.choice());
  }

  /** Runs `read` over `tokens`, and refuses any that it leaves. */
  private through<T>(tokens: readonly Token[], read: () => T): T {
    const outer = [this.tokens, this.at] as const;
    [this.tokens, this.at] = [[...tokens, END], 0];
    refuseDashedRange(this.tokens, this.wanted, this.place);
    refuseFraction(this.tokens, this.place);
    refuseDecimalFactor(this.tokens, this.place);
    const result = read();
    if (this.tokens[this.at] !== END) throw this.fault(whyLeftOver(this.tokens[this.at - 1], this.tokens[this.at]));
    [this.tokens, this.at] = outer;
    return result;
  }

  private takes(sign: string): boolean {
    if (!isSign(this.tokens[this.at], sign)) return false;
    this.at++;
    return true;
  }

  private choice(): Term {
    const { divisionsByZero } = this;
    const before = divisionsByZero.length;
    const ifTrue = this.operations(1);
    if (!this.takes("if")) return ifTrue;
    divisionsByZero.length = before;
    const condition = this.operations(1);
    if (!this.mayBe("condition", condition))
      throw this.fault("if needs a comparison after it, as in 2 if fuel > 0 else 1");
    if (!this.takes("else")) throw this.fault("if needs an else, as in 2 if fuel > 0 else 0");
    const unguarded = divisionsByZero.length;
    const ifFalse = this.choice();
    divisionsByZero.length = unguarded;
    if (!(["number", "condition"] as const).some((kind) => this.mayBe(kind, ifTrue) && this.mayBe(kind, ifFalse)))
      throw this.fault("if and else choose between two numbers or two conditions, not one of each");
    const settled = this.wanted === "number" ? truthOf({ term: condition, place: this.place }) : undefined;
    if (settled !== undefined) return settled ? ifTrue : ifFalse;
    return { type: "choice", condition, ifTrue, ifFalse };
  }

  /** Reads operands joined by operators that bind at least as tightly as `least`. */
  private operations(least: number): Term {
    let left = this.operand();
    for (;;) {
      const token = this.tokens[this.at];
      const operator = token.text as Operator;
      if (!isSign(token, ...OPERATORS) || bindingOf(operator) < least) return left;
      this.at++;
      if (bindingOf(operator) < COMPARISON) this.guarded = true;
      left = this.join(operator, left, this.operations(bindingOf(operator) + 1));
    }
  }

  private join(operator: Operator, left: Term, right: Term): Term {
    const kind = bindingOf(operator) < COMPARISON ? "condition" : "number";
    if (!this.mayBe(kind, left) || !this.mayBe(kind, right)) {
      if (kind === "condition") throw this.fault(`${operator} needs a comparison on each side`);
      const advice = this.countingAdvice?.slice(0, -1) ?? "Join comparisons with and";
      throw this.fault(`${operator} needs a number on each side. ${advice}`);
    }
    if (operator === "/" && right.type === "number" && right.value === 0) {
      if (!this.guarded) this.divisionsByZero.push(this.text);
    } else if (left.type === "number" && right.type === "number" && bindingOf(operator) > COMPARISON) {
      return { type: "number", value: operate(operator, left.value, right.value, this.place) };
    }
    return { type: "operation", operator, left, right };
  }

  private operand(): Term {
    const token = this.tokens[this.at++];
    const { text } = token;
    switch (token.type) {
      case "number":
        return { type: "number", value: inRange(wholeNumber(text, this.place), this.place) };
      case "dice":
        return this.roll(token.roll);
      case "param":
        return this.param(text);
      case "word":
      case "name": {
        const { type, argument, of } = token;
        if (type === "word" && /^(true|false)$/i.test(text)) return { type: "truth", value: text.length === 4 };
        return { type: "reading", name: text, ...(argument !== undefined && { argument }), ...(of && { of }) };
      }
      case "bracket":
        return this.whole(token.inner);
      case "extreme":
        return this.extreme(token.pick, token.inner);
      case "headcount":
        return { type: "headcount", group: token.group, ...(token.where && { where: this.where(token.where) }) };
      case "matches":
        return { type: "matches", roll: token.roll, test: this.test({ operator: token.operator, value: token.inner }) };
      case "highest":
        return { type: "highest", roll: token.roll, rank: this.partOfRoll(token.inner) };
      case "aggregate":
        return token.term;
      case "sign":
        return this.prefixed(text);
      case "end":
        throw this.fault("it ends where a value should follow");
    }
  }

  private param(name: string): Term {
    const { within } = this;
    if (within.includes(foldName(name)))
      throw refusal(`the param ${quoted(name)} stands for itself. Give it a value.`, this.place);
    within.push(foldName(name));
    const term = this.written(this.params(name, this.place), true);
    within.pop();
    return term;
  }

  private prefixed(sign: string): Term {
    if (sign === "+" || sign === "-") {
      const operand = this.operand();
      return sign === "+" && !isCondition(operand) ? operand : this.join(sign, { type: "number", value: 0 }, operand);
    }
    if (sign !== "not") throw this.fault(`a value is missing before ${quoted(sign)}`);
    const operand = this.operations(COMPARISON);
    if (!this.mayBe("condition", operand)) throw this.fault("not needs a comparison after it");
    return { type: "not", operand };
  }

  private extreme(pick: "min" | "max", inner: readonly Token[]): Term {
    const doubtful = inner.find(({ type, text }) => type === "number" && text.includes(","))?.text;
    if (doubtful !== undefined)
      throw this.fault(`${doubtful} could be one number or two. Leave out the comma, or put a space after it`);
    const operands = this.through(inner, () => {
      const terms = [this.choice()];
      while (this.takes(",")) terms.push(this.choice());
      return terms;
    });
    if (operands.length < 2) {
      throw this.fault(
        `${pick} takes two or more values, as in ${pick}(1, d6), or a group's stat, as in ${pick}(foes.hp). For one die of a roll, write ${pick === "max" ? "2d6kh" : "2d6kl"}`,
      );
    }
    if (!operands.every((term) => this.mayBe("number", term)))
      throw this.fault(`${pick} takes numbers, not conditions`);
    const numbers = operands.flatMap((term) => (term.type === "number" ? term.value : []));
    if (numbers.length === operands.length) return { type: "number", value: Math[pick](...numbers) };
    return { type: "extreme", pick, operands };
  }

  private where(tokens: readonly Token[]): Term {
    const { loose } = this;
    this.loose = true;
    const term = this.whole(tokens);
    if (!this.mayBe("condition", term)) throw this.fault("where needs a condition after it");
    this.loose = loose;
    return term;
  }

  private partOfRoll(tokens: readonly Token[]): Term {
    const term = this.whole(tokens);
    if (!this.mayBe("number", term)) throw this.fault("dice are counted and tested with numbers, not conditions");
    return term;
  }

  private test({ operator, value }: DieTest<Token[]>): DieTest {
    return { operator, value: this.partOfRoll(value) };
  }

  private roll({ count, sides, reroll, explode, keep, successes, touching }: WrittenRoll): Term {
    const roll: Roll = {
      type: "dice",
      count: this.count(count),
      sides: "faces" in sides ? sides.faces : this.sides(sides),
      ...(reroll && { reroll: { ...reroll, test: this.test(reroll.test) } }),
      ...(explode && { explode }),
      ...(keep && { keep: { ...keep, count: this.partOfRoll(keep.count) } }),
      ...(successes && { successes: this.test(successes) }),
    };
    if (rerollsForever(roll, this.place))
      throw this.fault(
        "every face meets the test of rr, so the rerolls would never end. Change the test, or reroll once with ro",
      );
    for (const warning of roll20Warnings(roll, touching)) this.dialect.warn?.(warning);
    this.countingAdvice ??= touching && countingAdvice(roll, touching);
    const isNone = count[0].type === "number" && Number(count[0].text) === 0;
    return isNone && plainDice({ ...roll, count: { type: "number", value: 1 } }) ? roll.count : roll;
  }

  private count(tokens: readonly Token[]): Term {
    const count = this.partOfRoll(tokens);
    if (count.type === "number") this.dice += Math.max(0, count.value);
    if (this.dice > LIMITS.diceInAmount)
      throw this.fault(`it rolls more than the limit of ${grouped(LIMITS.diceInAmount)} dice`);
    return count;
  }

  private sides(tokens: readonly Token[]): Term {
    const sides = this.partOfRoll(tokens);
    const [{ type, text }] = tokens;
    if (sides.type === "number" && (sides.value > LIMITS.dieSides || (sides.value < 1 && type === "number")))
      throw this.fault(`a die has from 1 side up to the limit of ${grouped(LIMITS.dieSides)}`);
    const warning = type === "number" ? digitDiceWarning(text) : undefined;
    if (warning !== undefined) this.dialect.warn?.(warning);
    return sides;
  }

  private fault(reason: string): InputError {
    return unreadable(this.text, reason, this.place);
  }
}

/** Why `next` cannot follow a whole value that ends in `last`. */
function whyLeftOver(last: Token, next: Token): string {
  if (isSign(next, ","))
    return "a comma belongs only in min(…), max(…) and a die's faces. Numbers here are whole, and a list needs [ ]";
  if ((last.type === "word" && /^if$/i.test(last.text)) || /^(then|else)$/i.test(next.text))
    return "a choice is written A if CONDITION else B";
  const missing = `an operator is missing before ${quoted(next.text)}`;
  if (next.type === "word" && /^x\d*$/i.test(next.text)) return `${missing}. Write * to multiply`;
  if (last.type === "word" && next.type === "bracket") return `${missing}. Only min and max work on values in brackets`;
  if (next.type === "dice" && /^d/i.test(next.text))
    return `${missing}. The number of dice goes right before the d, as in 2d6 or (shots)d6`;
  if (last.type === "dice" && /^(k[hl]?|d[hl]|r[or]|cs|\d)\d*$/i.test(next.text))
    return `${missing}. A roll has no spaces in it, as in 4d6kh3`;
  return missing;
}
