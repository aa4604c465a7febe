/** The author's `text`, with its blanks filled in for those who hold it. */

import { numeral } from "../../engine/script/facts.js";
import { mapParts, operate, partsOf, plainDice, type Term } from "../../schema/expression.js";
import { folded } from "../../schema/folding.js";
import { gather } from "../../schema/messages.js";
import type { ScenarioRules } from "../analyse/reach.js";
import type { ResolvedStatus, ResolvedTerm, ResolvedText } from "../resolve/form.js";
import { behindAliases, statIn } from "../resolve/queries.js";
import type { SheetSpec } from "../resolve/stat-table.js";
import { readsAsCondition } from "../resolve/terms.js";
import { passagesOf, valueToldIn } from "./passages.js";
import { isOverridden } from "./statuses.js";
import { sayTerm } from "./terms.js";

/** Fills in blanks for the creatures of some sheets. A stat is a number only if it is that for all of them. */
export class TextFiller {
  /** The indexes of the status's values that it has had to say by name. */
  readonly valuesNamed = new Set<number>();
  private readonly starts = new Map<number, number | undefined>();

  constructor(
    private readonly brought: ScenarioRules,
    private readonly sheets: readonly SheetSpec[],
    private readonly status?: ResolvedStatus,
  ) {}

  /** `ownStat` is the stat whose text it is. A stat block gives that one as it starts, though it may change. */
  say(text: ResolvedText, ownStat?: number): string {
    const parts = passagesOf(text).flatMap((passage, i) => (i % 2 === 0 ? passage : this.ifItApplies(passage)));
    let said = "";
    for (const part of parts)
      said = typeof part === "string" ? said + part : afterSign(said, this.blank(part, ownStat));
    return said.replace(/ {2,}/g, " ");
  }

  /** A passage in double square brackets is left out if a blank in it is 0 or false. A condition is said only if it may be either. */
  private ifItApplies(passage: ResolvedText): ResolvedText {
    // One that only some `give` calls for is said there.
    const told = valueToldIn(passage);
    const usual = told === undefined ? undefined : this.status?.usualValues[told].term;
    if (usual?.type === "number" && usual.value === 0) return [];
    const parts = passage.map((part) => {
      if (typeof part === "string") return part;
      const term = this.filled(part);
      if ((term.type === "number" || term.type === "truth") && !term.value) return undefined;
      if (term.type === "truth") return "";
      return readsAsCondition(part) ? ` if ${sayTerm(this.brought.rules.termOf({ term, place: part.place }))}` : part;
    });
    return parts.includes(undefined) ? [] : (parts as ResolvedText);
  }

  /** What a stat starts at or always equals, if that is one number. */
  startOf(stat: number): number | undefined {
    if (this.starts.has(stat)) return this.starts.get(stat);
    const values = this.sheets.map(({ stats }) => {
      const expression = stats[stat]?.is ?? stats[stat]?.start;
      if (expression === undefined) return 0;
      const term = this.filled(this.brought.rules.termOf(expression));
      return term.type === "number" ? term.value : undefined;
    });
    const start = new Set(values).size === 1 ? values[0] : undefined;
    this.starts.set(stat, start);
    return start;
  }

  private blank(blank: ResolvedTerm, ownStat?: number): string {
    const stat = statIn(behindAliases(blank), "holder");
    const start = stat === undefined ? undefined : this.startOf(stat);
    if (start !== undefined && stat === ownStat) return numeral(start);
    const term = this.filled(blank);
    const said = sayTerm(this.brought.rules.termOf({ term, place: blank.place }));
    if (start !== undefined && term.type !== "number") return `${said} (${numeral(start)} at first)`;
    return needsBrackets(term) ? `(${said})` : said;
  }

  /** With the names from `with` spelt out, the stats that never change put in, and the arithmetic done. */
  private filled(term: ResolvedTerm): Term {
    if (term.type === "refused") return term.term;
    if (term.type === "alias") return this.filled(term.meaning);
    if (term.type === "status value" && this.status !== undefined) {
      const usual = this.filled(this.status.usualValues[term.index]);
      if (usual.type === "number" && !isOverridden(this.status, term.index, this.brought.reach)) return usual;
      this.valuesNamed.add(term.index);
    }
    const stat = statIn(term, "holder");
    const value = stat === undefined || this.brought.facts.writtenStats.has(stat) ? undefined : this.startOf(stat);
    if (value !== undefined) return { type: "number", value };
    const operands = term.operands.map((operand) => this.filled(operand));
    return folded(workedOut(mapParts(term.term, () => operands.shift() as Term)));
  }
}

/** The arithmetic that `folded` leaves alone, since a parser has always done it already. */
function workedOut(term: Term): Term {
  const numbers = partsOf(term).flatMap((part) => (part.type === "number" ? part.value : []));
  if (numbers.length < partsOf(term).length) return term;
  if (term.type === "extreme") return { type: "number", value: Math[term.pick](...numbers) };
  if (term.type !== "operation" || term.operator !== "*") return term;
  const value = gather([], () => operate("*", numbers[0], numbers[1], { file: "" }));
  return value === undefined ? term : { type: "number", value };
}

/** Whether its words could run into the author's. A sum of numbers and dice does not, and nor does one reading. */
function needsBrackets(term: Term): boolean {
  if (term.type === "dice") return plainDice(term) === undefined;
  const isArithmetic = (part: Term): boolean =>
    part.type === "operation"
      ? "+-*".includes(part.operator) && partsOf(part).every(isArithmetic)
      : part.type === "number" || part.type === "dice";
  return partsOf(term).length > 0 && !isArithmetic(term);
}

/** A sign before a blank gives way to a negative number: "+{toHit}" is "−1", and "1d6 + {plus}" is "1d6 − 1". */
function afterSign(before: string, value: string): string {
  const sign = /([+−]|(?<!\p{L})-)( ?)$/u.exec(before);
  if (sign === null || !/^−\d+$/.test(value)) return before + value;
  return `${before.slice(0, sign.index)}${sign[1] === "+" ? "−" : "+"}${sign[2]}${value.slice(1)}`;
}
