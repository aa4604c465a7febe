/** Resolves the effects of an ability, a step or a card, and the names that they make up with `let` and `with`. */

import type { Checks } from "../../schema/checks.js";
import type { GivingSpec, Verb } from "../../schema/effects.js";
import { type Expression, partsOf, printTerm, type Term } from "../../schema/expression.js";
import { findKeyword, foldName, type Place, type Problem, quoted } from "../../schema/messages.js";
import { type ChangeKey, resolveChange } from "./changes.js";
import { type ExpandedEffect, placeOf, STATES } from "./expanded.js";
import {
  behindAliases,
  type EffectBlock,
  type Holding,
  type Local,
  type ResolvedEffect,
  type ResolvedRange,
  type ResolvedTerm,
  type ResolvedVerb,
  refused,
  type StoreChange,
} from "./form.js";
import { isEverHeld } from "./holdings.js";
import { collision, type NameTable } from "./names.js";
import { resolveSaying } from "./saying.js";
import { BlockSize, bareScope, type NameScope, variableNamed } from "./scope.js";
import { resolveGiving, statusesCalled } from "./statuses.js";
import { resolveArea, resolveRange, resolveTo } from "./targets.js";
import { givesOf, resolveTerm } from "./terms.js";
import { problemsIn, resolveText, scopeForWords } from "./text.js";

/** The analysis holds rules to the limits on their size. Here they need only be kept from growing without end. */
const SLACK = 1.5;

const DIRECTIONS = ["toward", "away"] as const;

const NOTHING = {
  tags: [],
  words: [],
  kinds: [],
  costs: [],
  aliases: [],
  statsNamed: new Set<number>(),
  problems: [],
  lets: [],
  verbs: [],
};

interface EffectScope extends NameScope {
  readonly checks: Checks;
  readonly size: BlockSize;
  /** The names and tags of the effects around. */
  readonly words: readonly string[];
  readonly kinds: readonly string[];
  readonly range?: ResolvedRange;
  /** What runs at a bare `then`; and after that, what runs at a bare `then` among those. */
  readonly riders: ExpandedEffect["riders"];
  /** Whether a run could meet the ability. */
  isMet(): boolean;
}

/** An ability keeps its `takes` and `costs`, and an option its `costs`. What is used anywhere else loses both. */
type Rank = "ability" | "option" | "effect";

/** `all` counts the parts of the whole scenario. */
export function resolveBlock(
  given: { names: NameTable; checks: Checks; all: { parts: number } },
  roots: readonly ExpandedEffect[],
  owner: Holding | "step" | "card",
): EffectBlock {
  const { names, checks, all } = given;
  const holding = typeof owner === "string" ? undefined : owner;
  const carried = (holding?.effect.on ?? []).flatMap((event) => names.events.find(event)?.carries ?? []);
  const { locals, problems } = declareLocals(names, checks, roots);
  const size = new BlockSize(all, SLACK);
  const scope: EffectScope = {
    ...bareScope(names, "effect"),
    checks,
    isCard: owner === "card",
    locals,
    carried: { names: carried, reached: new Set() },
    status: holding?.status,
    size,
    words: [],
    kinds: [],
    riders: [],
    isMet: () => holding === undefined || isEverHeld(holding),
  };
  return { locals: [...locals.values()], problems, effects: resolveEffects(scope, roots, holding && "ability") };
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
    const local = term.type === "matches" || term.type === "highest" ? locals.get(foldName(term.roll)) : undefined;
    if (local !== undefined) local.holdsDice = true;
  }
  return { locals, problems };
}

/** Some effects, and all that are inside them. */
export function effectsWithin(roots: readonly ExpandedEffect[]): ExpandedEffect[] {
  const effects = new Set(roots);
  for (const effect of effects)
    for (const list of [effect.do, effect.else, effect.choose, ...effect.riders])
      for (const inner of list ?? []) effects.add(inner);
  return [...effects];
}

export function termsWrittenIn(effect: ExpandedEffect): Term[] {
  const values = [effect, effect.tactics, effect.give]
    .flatMap((keys) => Object.values(keys ?? {}))
    .flatMap((value) => (value instanceof Map ? [...value.values()] : [value]));
  const terms: Term[] = [...values, ...(effect.say?.parts ?? [])].flatMap((value) => value?.term ?? []);
  for (const term of terms) terms.push(...partsOf(term));
  return terms;
}

/** One that could not be read has been refused already, and is left empty. */
function resolveEffects(
  scope: EffectScope,
  effects: readonly ExpandedEffect[],
  rank: Rank = "effect",
): ResolvedEffect[] {
  const resolved: ResolvedEffect[] = [];
  for (const effect of effects) {
    const place = placeOf(scope.checks, effect);
    const empty = { ...NOTHING, place, name: effect.name };
    const refuse = (message: string): ResolvedEffect => ({ ...empty, problems: [{ place, message }] });
    const isLast = scope.size.isOverfull;
    resolved.push(effect.isSound ? scope.size.part(() => resolveEffect(scope, effect, rank), refuse) : empty);
    if (isLast) break;
  }
  return resolved;
}

function resolveEffect(outer: EffectScope, effect: ExpandedEffect, rank: Rank): ResolvedEffect {
  const { name, tags = [] } = effect;
  const words = [...new Set([...outer.words, ...(name === undefined ? [] : [name]), ...tags])];
  const aliases = [...effect.with].map(([name, expression]) => ({ name, expression }));
  const own = new Map(aliases.map((alias) => [foldName(alias.name), alias]));
  const statsNamed = new Set<number>();
  const kinds = tags.length > 0 ? tags : outer.kinds;
  const named = {
    ...outer,
    words,
    kinds,
    riders: [...effect.riders, ...outer.riders],
    statsNamed,
    aliases: own.size === 0 ? outer.aliases : { own, outer: outer.aliases },
  };
  const scope = { ...named, range: resolveRange(named, effect, outer.checks) ?? outer.range };
  const text = effect.text && resolveText(scope, effect.text, kinds);
  const collisions = aliases.flatMap(({ name, expression: { place } }) => {
    const clash = scope.locals.has(foldName(name)) ? "a name from let" : scope.names.clashOf(name);
    return clash === undefined ? [] : { place, message: collision("name", name, clash) };
  });
  const place = placeOf(scope.checks, effect);
  const head = {
    place,
    name,
    tags,
    words,
    kinds,
    aliases,
    statsNamed,
    problems: [...collisions, ...problemsIn(text)],
    source: {
      written: effect,
      text,
      meaningOf: (name: string) =>
        resolveTerm(scopeForWords(scope), { term: { type: "reading", name }, place }, "either"),
    },
    takes: rank === "ability" && effect.takes ? resolveChanges(scope, effect, "takes") : undefined,
    costs: rank === "effect" ? [] : resolveChanges(scope, effect, "costs"),
    when: effect.when && resolveTerm(scope, effect.when, "condition"),
    tacticalWhen: effect.tactics?.when && resolveTerm(scope, effect.tactics.when, "condition"),
    times: effect.times && resolveTerm(scope, effect.times, "number"),
    range: scope.range,
    to: resolveTo(scope, effect, scope.checks),
  };
  const area = resolveArea(scope, effect, scope.checks);
  const rest = resolveForTarget(scope, effect);
  if (area === undefined || head.to === undefined) return { ...head, to: head.to ?? area, ...rest };
  const inArea = { ...NOTHING, place, words, kinds, range: scope.range, to: area, ...rest };
  return { ...head, lets: [], verbs: [{ type: "do", place, effects: [inArea] }] };
}

/** All that follows `to` and `area`. */
function resolveForTarget(
  scope: EffectScope,
  effect: ExpandedEffect,
): Pick<ResolvedEffect, "lets" | "if" | "say" | "verbs" | "else"> {
  return {
    lets: [...(effect.let ?? [])].map(([written, expression]) => {
      const local = scope.locals.get(foldName(written)) as Local;
      const value = resolveLet(scope, local, expression);
      scope.carried?.reached.add(local);
      return { written, local, value };
    }),
    if: effect.if && resolveTerm(scope, effect.if, "condition"),
    say: effect.say && resolveSaying(scope, effect.say),
    verbs: effect.verbs.map((verb) => resolveVerb(scope, effect, verb)),
    else: effect.else && resolveEffects(scope, effect.else),
  };
}

function resolveChanges(scope: EffectScope, effect: ExpandedEffect, key: ChangeKey): StoreChange[] {
  const entries = effect[key] ?? new Map<string, Expression>();
  return [...entries].map(([name, value]) =>
    resolveChange(scope, key, name, value, scope.checks.placeOf(entries, name)),
  );
}

function resolveLet(scope: EffectScope, local: Local, expression: Expression): ResolvedTerm {
  const meant = resolveTerm(scope, expression, "either");
  const { term, place } = behindAliases(meant);
  if (!local.holdsDice || term.type === "dice") return meant;
  const why = (): string =>
    `count(${local.name} …) and highest(${local.name}, …) read the dice of one roll, such as 6d6, and ${quoted(printTerm(term))} is not one. Give the roll a name of its own, and add to it where it is read.`;
  return { term: expression.term, ...refused(place, why), meant };
}

function resolveVerb(scope: EffectScope, effect: ExpandedEffect, type: Verb): ResolvedVerb {
  const { names, checks } = scope;
  const place = placeOf(checks, effect, type);
  switch (type) {
    case "spend":
    case "gain":
    case "set":
      return { type, place, changes: resolveChanges(scope, effect, type) };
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
      const at = effect.at === undefined ? undefined : names.zone(effect.at, placeOf(checks, effect, "at"));
      return { type, place, at, foes };
    }
    case "draw":
    case "shuffle":
      return { type, place, written: effect[type] ?? "", deck: names.deck(effect[type] ?? "", place) };
    case "skip":
      return { type, place, skips: effect.skip ?? false };
    case "move": {
      const way = findKeyword(effect.move ?? "", DIRECTIONS) as (typeof DIRECTIONS)[number] | undefined;
      return { type, place, way: way ?? names.zone(effect.move ?? "", place, DIRECTIONS) };
    }
    case "give":
      return { type, place, giving: resolveGiving(scope, effect.give as GivingSpec, checks, scope.isMet) };
    case "remove":
      return { type, place, words: (effect.remove ?? []).map((word) => statusesCalled(names, word, place)) };
    case "signal":
      return resolveSignal(scope, effect.signal ?? "", place);
    case "choose":
      return { type, place, effects: resolveEffects(scope, effect.choose ?? [], "option") };
    case "do": {
      const [riders = [], ...later] = scope.riders;
      const effects = effect.isRiderSlot
        ? resolveEffects({ ...scope, riders: later }, riders)
        : resolveEffects(scope, effect.do ?? []);
      return { type, place, effects };
    }
  }
}

function resolveSignal(scope: EffectScope, written: string, place: Place): ResolvedVerb {
  const event = scope.names.event(written, place);
  const from = (event.type === "refused" ? [] : event.carries).map(({ name }) => {
    const why = (): string =>
      `the event ${quoted(written)} carries ${quoted(name)}, and nothing here has that name from let. Write let: { ${name}: … } before the signal.`;
    return variableNamed(scope, name) ?? refused(place, why);
  });
  return { type: "signal", place, written, event, from };
}
