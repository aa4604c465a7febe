/** An ability in its author's words, followed by all that those words were not written for. */

import { capitalised, inARow, present } from "../../engine/script/facts.js";
import { printTerm } from "../../schema/expression.js";
import { foldName } from "../../schema/messages.js";
import type { Template } from "../../schema/template.js";
import { withFullStop } from "../../schema/wording.js";
import type { ScenarioRules } from "../analyse/reach.js";
import { type ExpandedEffect, PICKS } from "../resolve/expanded.js";
import type { Alias, EffectSource, ResolvedEffect, ResolvedStatus, ResolvedTerm } from "../resolve/form.js";
import { showsTags } from "../resolve/text.js";
import { sayChoice, sayCondition } from "./choice.js";
import { type EffectContext, sayEffect, sayEffects, timesOver } from "./effects.js";
import { type Clause, headed } from "./outline.js";
import { rangesIn, sayRanges } from "./ranges.js";
import { ridersBeyond } from "./riders.js";
import { sayCount, sayTerm } from "./terms.js";
import type { TextFiller } from "./text.js";

/** The keys that say whom an effect goes for. */
export const AIMING_KEYS = ["to", "where", "count", ...PICKS];
/** A stat block says these itself, as an ability's limits. */
const LIMITING = ["uses", "per", "takes", "costs", "optional", "compulsory", "range"];
/** Those, the keys that are told apart from the text, and the ones that make no difference to what is done. */
const SAID_ANYWAY = [...LIMITING, "with", "then", "tactics", "name", "for", "hidden", "say"];
/** Each of these can be said in a clause, as those that aim can. A change of any other key takes the whole rule to say. */
const SAID_IN_A_CLAUSE = ["on", "of", "tags", "when", "times"];

/** What was set after a text was written: by an ability that uses it, or by an override. */
interface BeyondText {
  keys: Set<string>;
  /** The names from `with` that have another value, and that the text does not show. */
  aliases: Alias[];
}

/** Each method takes an effect that has a `text`. */
export class Authored {
  constructor(private readonly brought: ScenarioRules) {}

  /** `events` says when it is used, unless it is only an effect within an ability. */
  say(effect: ResolvedEffect, telling: EffectContext, filler: TextFiller, events?: string): Clause {
    const { times, to, tags } = effect;
    const source = effect.source as EffectSource;
    const { target } = telling;
    const text = filler.say(source.text ?? []);
    const { keys, aliases } = this.beyondText(effect);
    const root = rootOf(effect);
    // Beside an area, the keys that aim are shared between its centre and those who are caught in it.
    const brief = source.written.area === undefined ? [...SAID_IN_A_CLAUSE, ...AIMING_KEYS] : SAID_IN_A_CLAUSE;
    if ([...keys].some((key) => !brief.includes(key)) || (aliases.length > 0 && root === undefined))
      return {
        lead: `${withFullStop(text)} As changed here`,
        under: sayEffect(effect, { ...telling, abridge: undefined }),
      };

    const values = aliases.map(({ name }) => withValue(name, source));
    const condition = source.written.base?.when === undefined ? "it is used only if" : "its only condition is that";
    const whom = to?.type === "group" ? sayChoice(to, telling).whom : "itself";
    // A whole ability has its range among its limits.
    const range = sayRanges(rangesIn(effect), telling);
    const isRangeSaid = events !== undefined || range === telling.rangeSaid;
    const required = keys.has("when") && sayCondition(effect, "when", target);
    const clauses = present([
      (keys.has("on") || keys.has("of")) && events !== undefined && `it is used ${events}`,
      required && `${condition} ${required}`,
      AIMING_KEYS.some((key) => keys.has(key)) && `it goes for ${whom}`,
      keys.has("tags") && `it counts as ${tags.length === 0 ? "nothing special" : inARow(tags)}`,
      values.length > 0 && `it has ${inARow(values)} (see ${root?.name}, under Rules)`,
    ]);
    const said = present([
      !isRangeSaid && range && capitalised(range),
      text,
      keys.has("times") && times && `It does this ${timesOver(sayCount(times, target))}`,
      clauses.length > 0 && `Here ${clauses.join("; ")}`,
    ]).reduce((before, next) => `${withFullStop(before)} ${next}`);
    const riders = ridersBeyond(authoredOf(source.written), effect, target);
    if (riders === undefined) return said;
    // A rider that the whole is named after need not be named again.
    const effects = riders.effects.map((rider) =>
      rider.name !== undefined && effect.name?.startsWith(rider.name) ? { ...rider, name: undefined } : rider,
    );
    const lead = `${withFullStop(said)} ${capitalised(riders.lead)}`;
    return headed(lead, sayEffects(effects, { ...telling, target: riders.target, rangeSaid: range }))[0];
  }

  /** Whether its line names something from `with` that only the rule's own words explain. */
  needsDefinition(effect: ResolvedEffect): boolean {
    return this.beyondText(effect).aliases.length > 0;
  }

  /** Whether an override has changed a status in a way that its text does not follow. Its timing is said anyway. */
  isOutdated({ spec, text = [] }: ResolvedStatus): boolean {
    const shown = text.flatMap((part) =>
      typeof part !== "string" && part.type === "status value" ? foldName(part.name) : [],
    );
    const isFollowed = ([key, name]: string[]): boolean =>
      ["lasts", "until", "while", "tags"].includes(key) || (key === "with" && shown.includes(foldName(name)));
    return !this.changedWithin(spec, spec.text).every(isFollowed);
  }

  private beyondText({ source, aliases }: ResolvedEffect): BeyondText {
    const { written, text = [] } = source as EffectSource;
    const lineage = lineageOf(written);
    const authoredAt = lineage.indexOf(authoredOf(written));
    const ofUsers = lineage
      .slice(0, authoredAt)
      .flatMap(({ spec }) => Object.keys(spec).filter((key) => key !== "use"));
    const overridden = lineage.slice(authoredAt).flatMap((each) => this.overriddenIn(each, written));

    const before = valuesOf(lineage[authoredAt]);
    const setAnew = new Set(overridden.flatMap(([key, name]) => (key === "with" ? foldName(name) : [])));
    const shown = new Set(text.flatMap((part) => (typeof part === "string" ? [] : aliasesIn(part))));
    const differs = ({ name, expression }: Alias): boolean =>
      setAnew.has(foldName(name)) || before.get(foldName(name)) !== printTerm(expression.term);
    const said = showsTags(written.text) ? [...SAID_ANYWAY, "tags"] : SAID_ANYWAY;
    return {
      keys: new Set([...ofUsers, ...overridden.map(([key]) => key)].filter((key) => !said.includes(key))),
      aliases: aliases.filter((alias) => differs(alias) && !shown.has(alias)),
    };
  }

  /** The paths within one map of an effect's lineage that an override has changed, and that its text does not follow. */
  private overriddenIn({ spec }: ExpandedEffect, { text, writtenIn }: ExpandedEffect): string[][] {
    const paths = this.changedWithin(spec, text);
    // The text was written for the riders beside it, so a change within those is a change of its rule.
    return paths
      .filter(([key]) => key === "with" || writtenIn[key] === spec)
      .map((path) => (path[0] === "then" ? ["do"] : path));
  }

  private changedWithin(spec: object, text: Template | undefined): string[][] {
    const isInText = (param: string): boolean => foldName(text?.text ?? "").includes(`$${foldName(param)}`);
    const start = `${this.brought.checks.pathOf(spec)}.`;
    const paths = this.brought.changes
      .filter(({ path, params }) => path.startsWith(start) && !(params.length > 0 && params.every(isInText)))
      .map(({ path }) => path.slice(start.length).split("."));
    // An override that brings a text has written it for all that it changes.
    return paths.some(([key]) => key === "text") ? [] : paths;
  }
}

/** A name from `with`, and what it stands for in an effect: "dice 2d6". */
export function withValue(name: string, source: EffectSource): string {
  const value = sayTerm(source.meaningOf(name));
  return /,| if | and /.test(value) ? `${name} (${value})` : `${name} ${value}`;
}

/** An effect's `with` as it is printed, by folded name. */
export function valuesOf(written: ExpandedEffect): Map<string, string> {
  return new Map([...written.with].map(([name, { term }]) => [foldName(name), printTerm(term)]));
}

/** The top-level ability that has an effect's verbs, if it uses one. */
export function rootOf({ source }: ResolvedEffect): ExpandedEffect | undefined {
  return source?.written.base && lineageOf(source.written).at(-1);
}

/** Of an effect that has a text: the one in its lineage on which that is written. */
export function authoredOf(written: ExpandedEffect): ExpandedEffect {
  return lineageOf(written).find(({ spec }) => spec.text !== undefined) ?? written;
}

/** The effect, then what it uses, and so on. */
function lineageOf(written: ExpandedEffect): ExpandedEffect[] {
  return written.base === undefined ? [written] : [written, ...lineageOf(written.base)];
}

function aliasesIn(term: ResolvedTerm): Alias[] {
  return [...(term.type === "alias" ? [term.alias] : []), ...term.operands.flatMap(aliasesIn)];
}
