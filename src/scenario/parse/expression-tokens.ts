import { OTHERS, type Other } from "../../schema/expression.js";
import { type Place, quoted, refusal } from "../../schema/messages.js";
import { DIE, type RollScanner, readRoll, takeComparison } from "./dice-notation.js";
import { foldFullWidth, NUMBER, plainSigns } from "./numbers.js";
import { NO_FAILURES } from "./other-rollers.js";
import { LETTER, lexeme, NAME, QUOTED, Scanner, unquote } from "./scanner.js";
import { type Lexeme, numberTokens, type Token } from "./token.js";

const PLAIN_DICE = lexeme(String.raw`\d*d\d+(?!${LETTER})`);
const COUNT = lexeme(String.raw`\d*(?=${DIE})|\d+(?=df)`);
const AFTER_COUNT = lexeme(DIE);
const A_NUMBER = lexeme(String.raw`${NUMBER}(?!${LETTER}|\.\d)`);
const PARAM = lexeme(String.raw`\$(${NAME})`);
const WORD = lexeme(`${LETTER}+`);
/** A word that is a whole value. One that is followed by `(`, `{`, `%` or `$` may be the start of a roll. */
const LONE_WORD = lexeme(`${LETTER}+(?!${LETTER}|[({%$])`);
const A_NAME = lexeme(String.raw`(?:(${OTHERS.join("|")})\.)?(${NAME})`);
const HIGHEST = lexeme(String.raw`highest *\( *(${NAME}) *,`);
const SIGN = /[<>=!]=|[,*/+\-<>−–—×÷≤≥≠]/y;
const JOINING_WORD = lexeme(`(?:and|or|not)(?!${LETTER})`);
const CHOOSING_WORD = lexeme(`(?:if|else)(?!${LETTER})`);
const FUNCTION = /(min|max|sum|count) *\( */iy;
const ARGUMENT = lexeme(String.raw` *\((?: *(${QUOTED}) *|([^()]*))\)`);
const GROUP = `${QUOTED}|[^\\s()"'“‘,*/+<>=!≤≥≠$][^(),*/+<>=!≤≥≠$]*?`;
const GROUP_TO_COUNT = lexeme(String.raw`(${GROUP})(?: *\)| +(where)(?!${LETTER}))`);
const GROUP_AND_NAME = lexeme(String.raw`(${GROUP})(?<!(?<!${LETTER})target)\.(?!\d)(${NAME}) *\)`);

const ADVICE: Readonly<Record<string, string>> = {
  "=": "Write == to compare, or >= and <=.",
  "&": "Write and.",
  "|": "Write or.",
  "!": "Write not. To explode dice, put it right after their sides, as in 2d6!.",
  "%": "A percentage does not belong here.",
  "?": "Write a choice as A if CONDITION else B.",
  ".": "Only target, subject and giver come before a dot, as in target.hp. For a group, write sum(foes.hp), min(…) or max(…).",
  "{": "Braces list a die's faces, as in d{0,1,1,2}. For the higher of two rolls, write max(d8, d6).",
  "[": "Leave out labels and square brackets.",
};

/** `declares` says which words are names, whatever else they look like. */
export function tokensOf(written: string, place: Place, declares: (word: string) => boolean): Token[] {
  return new Tokenizer(foldFullWidth(written), place, declares).sequence(false);
}

class Tokenizer extends Scanner implements RollScanner {
  constructor(
    text: string,
    place: Place,
    private readonly declares: (word: string) => boolean,
  ) {
    super(text, place);
  }

  /** The tokens up to the end of the text, or of the bracket that has been opened. */
  sequence(inBracket: boolean): Token[] {
    const tokens: Token[] = [];
    for (this.take(/ +/y); this.at < this.text.length; this.take(/ +/y)) {
      if (this.take(/\)/y)) {
        if (inBracket) return tokens;
        throw this.fault("a bracket is closed that was never opened");
      }
      const from = this.at;
      const token = this.next(tokens);
      tokens.push({ text: this.text.slice(from, this.at), ...token, spaced: this.text[from - 1] === " " });
    }
    if (inBracket) throw this.fault("a bracket is not closed");
    return tokens;
  }

  amount(): Token[] | undefined {
    const digits = this.take(/\d+/y)?.[0];
    if (digits !== undefined) return numberTokens(digits);
    const param = this.take(PARAM)?.[1];
    if (param !== undefined) return [{ type: "param", text: unquote(param), spaced: false }];
    return this.take(/\(/y) ? [{ type: "bracket", inner: this.sequence(true), text: "(", spaced: false }] : undefined;
  }

  name(): Token[] | undefined {
    if (this.peek(FUNCTION) || this.atRoll())
      throw this.fault(`put ${quoted(this.rest)} in brackets, to test dice against it`);
    const name = this.reading();
    return name && [{ ...name, spaced: false }];
  }

  private next(before: readonly Token[]): Lexeme & { text?: string } {
    const from = this.at;
    // Where a value belongs, if and else are names like any other.
    const followsValue = (before.at(-1)?.type ?? "sign") !== "sign";
    const sign = this.take(SIGN) ?? this.take(JOINING_WORD) ?? (followsValue ? this.take(CHOOSING_WORD) : null);
    if (sign !== null) return { type: "sign", text: plainSigns(sign[0]).toLowerCase() };
    if (this.atRoll()) {
      const count = numberTokens(this.take(COUNT)?.[0] || 1);
      return { type: "dice", roll: readRoll(this, from, count) };
    }
    if (this.take(A_NUMBER)) return { type: "number" };
    const [amount] = this.peek(/[($]/y) ? (this.amount() ?? []) : [];
    if (amount !== undefined) {
      if (this.peek(AFTER_COUNT)) return { type: "dice", roll: readRoll(this, from, [amount]) };
      return amount;
    }
    const call = this.take(FUNCTION)?.[1].toLowerCase();
    if (call !== undefined) return call === "count" ? this.count() : this.fold(call as "sum" | "min" | "max");
    const held = this.take(HIGHEST)?.[1];
    if (held !== undefined) return { type: "highest", roll: unquote(held), inner: this.sequence(true) };
    if (before.at(-2)?.type === "dice" && this.peek(/\d+f(?![a-z])/iy) && !this.atDeclared())
      throw this.fault(NO_FAILURES);
    const reading = this.reading();
    if (reading !== undefined) return reading;
    const advice = ADVICE[this.text[this.at]] ?? "";
    throw refusal(`${quoted(this.text)} cannot be read at ${quoted(this.rest)}. ${advice}`.trim(), this.place);
  }

  private atDeclared(): boolean {
    const word = this.peek(LONE_WORD)?.[0];
    return word !== undefined && this.declares(word);
  }

  private atRoll(): boolean {
    return this.peek(PLAIN_DICE) !== null || (this.peek(COUNT) !== null && !this.atDeclared());
  }

  private reading(): (Lexeme & { text: string }) | undefined {
    const isWord = this.peek(WORD) !== null;
    const [, other, name] = this.take(A_NAME) ?? [];
    if (name === undefined) return undefined;
    const text = unquote(name);
    if (!isWord) return { type: "name", text };
    const [, inQuotes, bare] = this.take(ARGUMENT) ?? [];
    const argument = inQuotes ?? bare?.trim();
    const of = other?.toLowerCase() as Other | undefined;
    return { type: of ? "name" : "word", text, of, argument: argument && unquote(argument) };
  }

  private count(): Lexeme {
    const [, group, where] = this.take(GROUP_TO_COUNT) ?? [];
    if (group !== undefined)
      return { type: "headcount", group: unquote(group), where: where ? this.sequence(true) : undefined };
    if (this.atRoll()) throw this.fault("to count the dice of a roll that meet a test, write cs, as in 6d6cs>=5");
    const [, target, roll] = this.take(A_NAME) ?? [];
    const operator = roll === undefined || target !== undefined ? undefined : takeComparison(this);
    if (operator !== undefined) return { type: "matches", roll: unquote(roll), operator, inner: this.sequence(true) };
    throw this.fault(
      "count takes creatures, as in count(foes) or count(foes where target.hp > 3), or a roll from let and one of =, <, <=, > and >=, as in count(r >= 5)",
    );
  }

  private fold(fold: "sum" | "min" | "max"): Lexeme {
    const [, group, name] = this.take(GROUP_AND_NAME) ?? [];
    if (group !== undefined)
      return {
        type: "aggregate",
        term: { type: "aggregate", fold, group: unquote(group.trim()), name: unquote(name) },
      };
    if (fold === "sum")
      throw this.fault("sum takes a group and one of its stats, as in sum(members.hp). Add anything else with +");
    return { type: "extreme", pick: fold, inner: this.sequence(true) };
  }
}
