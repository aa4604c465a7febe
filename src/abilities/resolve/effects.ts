/** Resolves the effects of an ability, a step or a card, and the names that they make up with `let` and `with`. */

import type { GivingSpec, Verb } from "../../schema/effects.js";
import type { Expression } from "../../schema/expression.js";
import { findKeyword, foldName, type Place, type Problem, type Quota, quoted } from "../../schema/messages.js";
import { resolveChanges } from "./changes.js";
import { type ExpandedEffect, effectsWithin, STATES } from "./expanded.js";
import {
  type EffectBlock,
  givesOf,
  type Local,
  type ResolvedAbility,
  type ResolvedEffect,
  type ResolvedRange,
  type ResolvedVerb,
  refused,
} from "./form.js";
import { isEverHeld } from "./holdings.js";
import { collision, type NameTable } from "./names.js";
import { behindAliases } from "./queries.js";
import { BlockSize, bareScope, type NameScope, variableNamed } from "./scope.js";
import { resolveGiving, statusesCalled } from "./statuses.js";
import { resolveArea, resolveRange, resolveTo } from "./targets.js";
import { resolveTerm } from "./terms.js";
import { problemsIn, resolveSaying, resolveText, scopeForWords } from "./text.js";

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
  readonly size: BlockSize;
  /** The names and tags of the effects around. */
  readonly words: readonly string[];
  readonly kinds: readonly string[];
  readonly range: ResolvedRange | undefined;
  /** What runs at a bare `then`; and after that, what runs at a bare `then` among those. */
  readonly riders: ExpandedEffect["riders"];
  /** Whether a run could meet the ability. */
  isMet(): boolean;
}

/** An ability keeps its `takes` and `costs`, and an option its `costs`. What is used anywhere else loses both. */
type Rank = "ability" | "option";

/** `allParts` is for the parts of the whole scenario. */
export function resolveBlock(
  names: NameTable,
  roots: readonly ExpandedEffect[],
  owner: ResolvedAbility | "step" | "card",
  allParts?: Quota,
): EffectBlock {
  const ability = typeof owner === "string" ? undefined : owner;
  const carried = (ability?.on ?? []).flatMap((event) => names.events.find(event)?.carries ?? []);
  const problems: Problem[] = [];
  const locals = declareLocals(names, roots, problems);
  const scope: EffectScope = {
    ...bareScope(names, "effect"),
    isCard: owner === "card",
    locals,
    carried: { names: carried, reached: new Set() },
    status: ability?.status,
    size: new BlockSize(allParts),
    words: [],
    kinds: [],
    range: undefined,
    riders: [],
    isMet: () => ability === undefined || isEverHeld(ability),
  };
  return { locals: [...locals.values()], problems, effects: resolveEffects(scope, roots, ability && "ability") };
}

function declareLocals(names: NameTable, roots: readonly ExpandedEffect[], problems: Problem[]): Map<string, Local> {
  const locals = new Map<string, Local>();
  for (const { let: lets } of effectsWithin(roots)) {
    for (const [name, { term }] of lets ?? []) {
      const clash = names.clashOf(name);
      if (clash !== undefined)
        problems.push({ place: names.checks.placeOf(lets as object, name), message: collision("name", name, clash) });
      const known = locals.get(foldName(name));
      if (known === undefined)
        locals.set(foldName(name), { type: "local", name, gives: givesOf(term), holdsDice: false });
      else if (known.gives !== givesOf(term)) known.gives = "either";
    }
  }
  return locals;
}

/** One that could not be read has been refused already, and is left empty. */
function resolveEffects(scope: EffectScope, effects: readonly ExpandedEffect[] = [], rank?: Rank): ResolvedEffect[] {
  return effects.map((effect) => {
    const place = effect.placeOf();
    if (!effect.isSound) return { ...NOTHING, place, name: effect.name };
    return scope.size.part(place, () => resolveEffect(scope, effect, rank));
  });
}

function resolveEffect(outer: EffectScope, effect: ExpandedEffect, rank?: Rank): ResolvedEffect {
  const { name, tags = [] } = effect;
  const words = [...new Set([...outer.words, ...(name === undefined ? [] : [name]), ...tags])];
  const aliases = [...effect.with].map(([name, expression]) => ({ name, expression }));
  const own = new Map(aliases.map((alias) => [foldName(alias.name), alias]));
  const statsNamed = new Set<number>();
  const kinds = tags.length > 0 ? tags : outer.kinds;
  const riders = [...effect.riders, ...outer.riders];
  const around = own.size === 0 ? outer.aliases : { own, outer: outer.aliases };
  const scope = { ...outer, words, kinds, riders, statsNamed, aliases: around };
  scope.range = resolveRange(scope, effect) ?? outer.range;
  const text = effect.text && resolveText(scope, effect.text, kinds);
  const collisions = aliases.flatMap(({ name, expression: { place } }) => {
    const clash = scope.locals.has(foldName(name)) ? "a name from let" : scope.names.clashOf(name);
    return clash === undefined ? [] : { place, message: collision("name", name, clash) };
  });
  const place = effect.placeOf();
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
    costs: rank === undefined ? [] : resolveChanges(scope, effect, "costs"),
    when: effect.when && resolveTerm(scope, effect.when, "condition"),
    tacticalWhen: effect.tactics?.when && resolveTerm(scope, effect.tactics.when, "condition"),
    times: effect.times && resolveTerm(scope, effect.times, "number"),
    range: scope.range,
    to: resolveTo(scope, effect),
  };
  const area = resolveArea(scope, effect);
  const rest = {
    lets: [...(effect.let ?? [])].map(([written, expression]) => resolveLet(scope, written, expression)),
    if: effect.if && resolveTerm(scope, effect.if, "condition"),
    say: effect.say && resolveSaying(scope, effect.say),
    verbs: effect.verbs.map((verb) => resolveVerb(scope, effect, verb)),
    else: effect.else && resolveEffects(scope, effect.else),
  };
  if (area === undefined || head.to === undefined) return Object.assign(head, rest, { to: head.to ?? area });
  const inArea = { ...NOTHING, place, words, kinds, range: scope.range, to: area, ...rest };
  return { ...head, lets: [], verbs: [{ type: "do", place, effects: [inArea] }] };
}

function resolveLet(scope: EffectScope, written: string, expression: Expression): ResolvedEffect["lets"][number] {
  const local = scope.locals.get(foldName(written)) as Local;
  const value = resolveTerm(scope, expression, "either");
  scope.carried?.reached.add(local);
  const meant = behindAliases(value);
  if (meant.term.type !== "dice") local.notARoll ??= meant;
  return { written, local, value };
}

function resolveVerb(scope: EffectScope, effect: ExpandedEffect, type: Verb): ResolvedVerb {
  const { names } = scope;
  const place = effect.placeOf(type);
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
      const kind = names.kinds.lookUp("state or foe", written, place, STATES);
      return { type, place, written, state: findKeyword(written, STATES), kind };
    }
    case "spawn": {
      const entries = effect.spawn ?? new Map<string, Expression>();
      const foes = [...entries].map(([written, count]) => ({
        written,
        kind: names.kinds.lookUp("foe", written, names.checks.placeOf(entries, written)),
        count: resolveTerm(scope, count, "number"),
      }));
      const at = effect.at === undefined ? undefined : names.zone(effect.at, effect.placeOf("at"));
      return { type, place, at, foes };
    }
    case "draw":
    case "shuffle":
      return { type, place, written: effect[type] ?? "", deck: names.decks.lookUp("deck", effect[type] ?? "", place) };
    case "skip":
      return { type, place, skips: effect.skip ?? false };
    case "move": {
      const way = effect.move ?? "";
      return { type, place, way: findKeyword(way, DIRECTIONS) ?? names.zone(way, place, DIRECTIONS) };
    }
    case "give":
      return { type, place, giving: resolveGiving(scope, effect.give as GivingSpec, scope.isMet) };
    case "remove":
      return { type, place, words: (effect.remove ?? []).map((word) => statusesCalled(names, word, place)) };
    case "signal":
      return resolveSignal(scope, effect.signal ?? "", place);
    case "choose":
      return { type, place, effects: resolveEffects(scope, effect.choose, "option") };
    case "do": {
      const [riders, ...later] = scope.riders;
      if (effect.isRiderSlot) return { type, place, effects: resolveEffects({ ...scope, riders: later }, riders) };
      return { type, place, effects: resolveEffects(scope, effect.do) };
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
