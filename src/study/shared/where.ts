/** A condition over the params, which says which combinations of values are allowed. */

import { splitPath } from "../../scenario/compose/path.js";
import { overrideOf } from "../../scenario/load.js";
import { optionPlace } from "../../scenario/option-mentions.js";
import { parseExpression, parseTruth } from "../../scenario/parse/expression-parser.js";
import { printable } from "../../scenario/parse/tree.js";
import type { Scenario } from "../../scenario/scenario.js";
import { getOrMake } from "../../schema/collections.js";
import {
  compileExpression,
  type Formula,
  mapParts,
  plainDice,
  printTerm,
  quoteName,
  type Reading,
  type Term,
} from "../../schema/expression.js";
import { foldName, gather, hint, isSameName, type Place, quoted, refusal } from "../../schema/messages.js";
import type { Axis, Value } from "./axes.js";
import type { Combination } from "./candidate.js";

interface Param {
  name: string;
  /** What the scenario gives it. */
  own: string;
  /** What it is in the combination in hand. */
  now: Value;
  /** The compiled form of each text that it has held. */
  formulas: Map<string, Formula>;
  isBeingRead: boolean;
}

/**
 * Whether a combination meets `condition`. It builds no scenario. A param that is worked out from varied ones follows
 * them. Given the `axes`, it also refuses a word that its param never is, as in `weapon == axxe`.
 */
export function whereOf(
  scenario: Scenario,
  condition: string | undefined,
  axes?: readonly Axis[],
): (values: Combination) => boolean {
  if (condition === undefined) return () => true;
  if (typeof condition !== "string") throw refusal('`where` is a condition, as in "str + dex <= 10".');
  const compiled = new ParamCondition(scenario, printable(condition), axes);
  return (values) => compiled.passes(values);
}

/** Keeps `$name` as a reading, where the parser would write the param's value in. */
const AS_READING = (name: string): string => quoteName(`$${name}`);

class ParamCondition {
  private readonly place: Place;
  private readonly params: Param[];
  private readonly byPath = new Map<string, Param | undefined>();
  private readonly test: Formula;

  constructor(
    private readonly scenario: Scenario,
    condition: string,
    private readonly axes: readonly Axis[] | undefined,
  ) {
    this.place = optionPlace("where", condition);
    this.params = scenario.settings.flatMap(({ isParam, path, value }) => {
      if (!isParam) return [];
      const own = String(value);
      return { name: splitPath(path, this.place)[0].text, own, now: own, formulas: new Map(), isBeingRead: false };
    });
    const dialect = { loose: true, declares: (word: string) => this.named(word) !== undefined };
    // The parser compares only numbers and names.
    const text = condition.replace(/(?<== *)\b(true|false)\b/gi, '"$1"');
    const { term } = parseExpression(text, "condition", this.place, AS_READING, dialect);
    this.test = this.compiled(term, (reading) => this.conditionReading(reading));
  }

  passes(values: Combination): boolean {
    for (const param of this.params) param.now = param.own;
    for (const path in values) {
      const param = this.at(path);
      if (param !== undefined) param.now = values[path];
    }
    return this.test() !== 0;
  }

  private named(name: string): Param | undefined {
    return this.params.find((param) => isSameName(param.name, name.replace(/^\$/, "")));
  }

  private at(path: string): Param | undefined {
    if (!this.byPath.has(path)) {
      const setting = this.scenario.settingAt(overrideOf(path, 0, "vary"));
      this.byPath.set(path, setting?.isParam ? this.named(splitPath(setting.path, this.place)[0].text) : undefined);
    }
    return this.byPath.get(path);
  }

  private compiled(term: Term, reading: (reading: Reading) => Formula): Formula {
    const { place } = this;
    return compileExpression({ term: this.marked(term), place }, (part) => {
      if (part.type === "reading") return reading(part);
      const written = quoted(printTerm(part));
      if (part.type !== "dice")
        throw refusal(`${written} belongs to a run, and this condition reads only params.`, place);
      const dice = plainDice(part);
      if (dice?.count === 1) return () => dice.sides;
      throw refusal(`${written} is a roll, and nothing is rolled here. One die reads as its size.`, place);
    });
  }

  /** Turns `weapon == axe` into the reading `weapon(axe)`, and `not shield` into `shield == 0`. */
  private marked(term: Term): Term {
    const isZero = (left: Term): Term => ({
      type: "operation",
      operator: "==",
      left,
      right: { type: "number", value: 0 },
    });
    if (term.type === "not") return isZero(this.marked(term.operand));
    if (term.type === "operation" && (term.operator === "==" || term.operator === "!=")) {
      const sides = [term.left, term.right].filter((side) => side.type === "reading");
      const param = sides.find(({ name }) => this.named(name) !== undefined);
      const word = sides.find(({ name }) => this.named(name) === undefined && !name.startsWith("$"));
      if (param !== undefined && word !== undefined) {
        const is: Term = { type: "reading", name: param.name, argument: word.name };
        return term.operator === "==" ? is : isZero(is);
      }
    }
    return mapParts(term, (part) => this.marked(part));
  }

  private conditionReading(reading: Reading): Formula {
    const param = reading.of ? undefined : this.named(reading.name);
    if (param === undefined) throw this.unknown(reading.of ? printTerm(reading) : reading.name);
    return reading.argument === undefined ? () => this.numberIn(param) : this.isWord(param, reading.argument);
  }

  private unknown(name: string): Error {
    const names = this.params.map((param) => param.name);
    const advice = names.length === 0 ? "This scenario has none: declare it under params." : hint(name, names);
    return refusal(`unknown param ${quoted(name)}: this condition reads only params. ${advice}`, this.place);
  }

  private isWord(param: Param, word: string): Formula {
    const folded = (value: Value): string => String(parseTruth(String(value)) ?? foldName(String(value)));
    const wanted = folded(word);
    const varied = this.axes?.find(({ path }) => this.at(path) === param)?.values.map(String);
    if (varied?.every((value) => folded(value) !== wanted))
      throw refusal(`${param.name} is never ${quoted(word)}. ${hint(word, varied)}`, this.place);
    return () => {
      if (typeof param.now === "number") throw this.unknown(word);
      return Number(folded(this.standsFor(param).now) === wanted);
    };
  }

  /** The param at the end of a chain such as `weapon: $favourite`. */
  private standsFor(param: Param): Param {
    let last = param;
    for (const _ of this.params) last = (String(last.now).startsWith("$") && this.named(String(last.now))) || last;
    return last;
  }

  private numberIn(param: Param): number {
    const { now, formulas } = param;
    if (typeof now !== "string") return Number(now);
    if (param.isBeingRead) throw refusal(`the param ${quoted(param.name)} stands for itself.`, this.place);
    const formula = getOrMake(formulas, now, () => this.formulaOf(param.name, now));
    param.isBeingRead = true;
    try {
      return formula();
    } finally {
      param.isBeingRead = false;
    }
  }

  private formulaOf(name: string, text: string): Formula {
    const noNumber = refusal(`${name} is ${quoted(text)}, which is neither a number nor one die.`, this.place);
    const formula = gather([], () => {
      const { term } = parseExpression(text.replace(/ ?%$/, ""), "either", this.place, AS_READING, { loose: true });
      return this.compiled(term, (reading) => {
        if (!reading.name.startsWith("$")) throw noNumber;
        return this.conditionReading(reading);
      });
    });
    if (formula === undefined) throw noNumber;
    return formula;
  }
}
