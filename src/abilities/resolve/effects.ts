/** Resolves the effects of an ability, a step or a card, and the names that they make up with `let` and `with`. */
import type { Checks } from "../../schema/checks.js";
import type { Verb } from "../../schema/effects.js";
import { type Expression, partsOf, printTerm, type Term } from "../../schema/expression.js";
import { findKeyword, foldName, type Problem, quoted } from "../../schema/messages.js";
import { resolveChange } from "./changes.js";
import { type ExpandedEffect, isSingular, placeOf, STATES, wordOf } from "./expanded.js";
import {
  behindAliases,
  type EffectBlock,
  type Local,
  type ResolvedEffect,
  type ResolvedTerm,
  type ResolvedVerb,
  refused,
} from "./form.js";
import { collision, type NameTable } from "./names.js";
import { resolveSaying } from "./saying.js";
import { BlockSize, bareScope, type NameScope } from "./scope.js";
import { givesOf, resolveTerm } from "./terms.js";
import { problemsIn, resolveText, scopeForWords } from "./text.js";

/** The analysis holds rules to the limits on their size. Here they need only be kept from growing without end. */
const SLACK = 1.5;

const NOTHING = { tags: [], words: [], aliases: [], statsNamed: new Set<number>(), problems: [], lets: [], verbs: [] };

interface EffectScope extends NameScope {
  readonly checks: Checks;
  readonly size: BlockSize;
  /** The names and tags of the effects around. */
  readonly words: readonly string[];
}

/** `all` counts the parts of the whole scenario. */
export function resolveBlock(
  given: { names: NameTable; checks: Checks; all: { parts: number } },
  roots: readonly ExpandedEffect[],
  isCard = false,
): EffectBlock {
  const { names, checks, all } = given;
  const { locals, problems } = declareLocals(names, checks, roots);
  const size = new BlockSize(all, SLACK);
  const scope: EffectScope = { ...bareScope(names, "effect"), checks, isCard, locals, size, words: [] };
  return { locals: [...locals.values()], problems, effects: resolveEffects(scope, roots) };
}

function declareLocals(
  names: NameTable,
  checks: Checks,
  roots: readonly ExpandedEffect[],
): { locals: Map<string, Local>; problems: Problem[] } {
  const effects = effectsWithin(roots);
  const locals = new Map<string, Local>();
  const problems: Problem[] = [];
  for (const { let: lets } of effects) {
    for (const [name, { term }] of lets ?? []) {
      const clash = names.clashOf(name);
      if (clash !== undefined)
        problems.push({ place: checks.placeOf(lets as object, name), message: collision("name", name, clash) });
      const known = locals.get(foldName(name));
      if (known === undefined)
        locals.set(foldName(name), { type: "local", name, gives: givesOf(term), holdsDice: false });
      else if (known.gives !== givesOf(term)) known.gives = "either";
    }
  }
  for (const term of locals.size === 0 ? [] : effects.flatMap(termsWrittenIn)) {
    const local = term.type === "matches" ? locals.get(foldName(term.roll)) : undefined;
    if (local !== undefined) local.holdsDice = true;
  }
  return { locals, problems };
}

/** Some effects, and all that are inside them. */
export function effectsWithin(roots: readonly ExpandedEffect[]): ExpandedEffect[] {
  const effects = new Set(roots);
  for (const effect of effects) for (const inner of [...(effect.do ?? []), ...(effect.else ?? [])]) effects.add(inner);
  return [...effects];
}

export function termsWrittenIn(effect: ExpandedEffect): Term[] {
  const values = Object.values(effect).flatMap((value) => (value instanceof Map ? [...value.values()] : [value]));
  const terms: Term[] = [...values, ...(effect.say?.parts ?? [])].flatMap((value) => value?.term ?? []);
  for (const term of terms) terms.push(...partsOf(term));
  return terms;
}

/** One that could not be read has been refused already, and is left empty. */
function resolveEffects(scope: EffectScope, effects: readonly ExpandedEffect[]): ResolvedEffect[] {
  const resolved: ResolvedEffect[] = [];
  for (const effect of effects) {
    const place = placeOf(scope.checks, effect);
    const empty = { ...NOTHING, place, name: effect.name };
    const refuse = (message: string): ResolvedEffect => ({ ...empty, problems: [{ place, message }] });
    const isLast = scope.size.isOverfull;
    resolved.push(effect.isSound ? scope.size.part(() => resolveEffect(scope, effect), refuse) : empty);
    if (isLast) break;
  }
  return resolved;
}

function resolveEffect(outer: EffectScope, effect: ExpandedEffect): ResolvedEffect {
  const { name, tags = [] } = effect;
  const words = [...new Set([...outer.words, ...(name === undefined ? [] : [name]), ...tags])];
  const aliases = [...effect.with].map(([name, expression]) => ({ name, expression }));
  const own = new Map(aliases.map((alias) => [foldName(alias.name), alias]));
  const statsNamed = new Set<number>();
  const scope = {
    ...outer,
    words,
    statsNamed,
    aliases: own.size === 0 ? outer.aliases : { own, outer: outer.aliases },
  };
  const text = effect.text && resolveText(scope, effect.text);
  const collisions = aliases.flatMap(({ name, expression: { place } }) => {
    const clash = scope.locals.has(foldName(name)) ? "a name from let" : scope.names.clashOf(name);
    return clash === undefined ? [] : { place, message: collision("name", name, clash) };
  });
  const place = placeOf(scope.checks, effect);
  return {
    place,
    name,
    tags,
    words,
    aliases,
    statsNamed,
    problems: [...collisions, ...problemsIn(text)],
    source: {
      written: effect,
      text,
      meaningOf: (name) => resolveTerm(scopeForWords(scope), { term: { type: "reading", name }, place }, "either"),
    },
    when: effect.when && resolveTerm(scope, effect.when, "condition"),
    times: effect.times && resolveTerm(scope, effect.times, "number"),
    to: resolveTo(scope, effect),
    lets: [...(effect.let ?? [])].map(([written, expression]) => {
      const local = scope.locals.get(foldName(written)) as Local;
      return { written, local, value: resolveLet(scope, local, expression) };
    }),
    if: effect.if && resolveTerm(scope, effect.if, "condition"),
    say: effect.say && resolveSaying(scope, effect.say),
    verbs: effect.verbs.map((verb) => resolveVerb(scope, effect, verb)),
    else: effect.else && resolveEffects(scope, effect.else),
  };
}

function resolveTo(scope: EffectScope, effect: ExpandedEffect): ResolvedEffect["to"] {
  const { to, where, count, lowest, highest, pick } = effect;
  if (to === undefined) return undefined;
  const place = placeOf(scope.checks, effect, "to");
  if (wordOf(to) === "self") return { type: "self", place };
  const key = lowest ?? highest;
  return {
    type: "group",
    place,
    written: to,
    group: scope.names.group(to, place, true),
    isOne: isSingular(to),
    where: where && resolveTerm(scope, where, "condition"),
    count: count && resolveTerm(scope, count, "number"),
    key: key && { end: lowest ? "lowest" : "highest", value: resolveTerm(scope, key, "number") },
    pick,
  };
}

function resolveLet(scope: EffectScope, local: Local, expression: Expression): ResolvedTerm {
  const meant = resolveTerm(scope, expression, "either");
  const { term, place } = behindAliases(meant);
  if (!local.holdsDice || term.type === "dice") return meant;
  const why = (): string =>
    `count(${local.name} …) counts the dice of one roll, such as 6d6, and ${quoted(printTerm(term))} is not one. Give the roll a name of its own, and add to it where it is read.`;
  return { term: expression.term, ...refused(place, why), meant };
}

function resolveVerb(scope: EffectScope, effect: ExpandedEffect, type: Verb): ResolvedVerb {
  const { names, checks } = scope;
  const place = placeOf(checks, effect, type);
  switch (type) {
    case "spend":
    case "gain":
    case "set": {
      const entries = effect[type] ?? new Map<string, Expression>();
      const changes = [...entries].map(([key, value]) =>
        resolveChange(scope, type, key, value, checks.placeOf(entries, key)),
      );
      return { type, place, changes };
    }
    case "damage":
    case "heal":
    case "act":
      return { type, place, amount: resolveTerm(scope, effect[type] as Expression, "number") };
    case "becomes": {
      const written = effect.becomes ?? "";
      const state = findKeyword(written, STATES) as (typeof STATES)[number] | undefined;
      return { type, place, written, state, kind: names.kind(written, place, STATES) };
    }
    case "spawn": {
      const entries = effect.spawn ?? new Map<string, Expression>();
      const foes = [...entries].map(([written, count]) => ({
        written,
        kind: names.kind(written, checks.placeOf(entries, written)),
        count: resolveTerm(scope, count, "number"),
      }));
      return { type, place, foes };
    }
    case "draw":
    case "shuffle":
      return { type, place, written: effect[type] ?? "", deck: names.deck(effect[type] ?? "", place) };
    case "skip":
      return { type, place, skips: effect.skip ?? false };
    case "do":
      return { type, place, effects: resolveEffects(scope, effect.do ?? []) };
  }
}
