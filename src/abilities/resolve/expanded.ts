import type { AbilitySpec, Verb } from "../../schema/effects.js";
import type { Expression } from "../../schema/expression.js";
import { type Term, termsIn } from "../../schema/expression.js";
import { findKeyword, type Place } from "../../schema/messages.js";

/** An effect, an ability or a card, with what it uses laid under it. */
export interface ExpandedEffect extends Omit<AbilitySpec, "do" | "else" | "choose" | "then"> {
  readonly with: ReadonlyMap<string, Expression>;
  readonly do?: readonly ExpandedEffect[];
  readonly else?: readonly ExpandedEffect[];
  readonly choose?: readonly ExpandedEffect[];
  /** Its `then`, after those of the abilities that it uses. Each list runs at the bare `then` of the one before it. */
  readonly riders: readonly (readonly ExpandedEffect[])[];
  /** Whether it is the bare word `then`, and whether it has one at which riders would run. */
  readonly isRiderSlot: boolean;
  readonly takesRiders: boolean;
  /** In the order written. */
  readonly verbs: readonly Verb[];
  /** What it uses. */
  readonly base?: ExpandedEffect;
  /** As it was written; and by key, the map that has that key. */
  readonly spec: AbilitySpec;
  readonly writtenIn: Readonly<Record<string, AbilitySpec | undefined>>;
  /** Whether all of it could be read. What could not has been refused, and is not looked into further. */
  readonly isSound: boolean;
  /** Both go by the map that has the key. */
  placeOf(key?: string): Place;
  refuse(key: string, message: string): void;
}

/** Some effects, and all that are inside them. */
export function effectsWithin(roots: readonly ExpandedEffect[]): ExpandedEffect[] {
  const effects = new Set(roots);
  for (const effect of effects)
    for (const list of [effect.do, effect.else, effect.choose, ...effect.riders])
      for (const inner of list ?? []) effects.add(inner);
  return [...effects];
}

/** Every term in those, at any depth. */
export function termsWithin(roots: readonly ExpandedEffect[]): Term[] {
  return effectsWithin(roots)
    .flatMap((effect) => [effect, effect.tactics, effect.give, effect.say?.parts])
    .flatMap((keys) => Object.values(keys ?? {}))
    .flatMap((value) => (value instanceof Map ? [...value.values()] : [value]))
    .flatMap((value) => (value?.term === undefined ? [] : termsIn(value.term)));
}

/** The singular words of `to`, and their plurals. */
export const PLURALS = { enemy: "enemies", friend: "friends", member: "members", foe: "foes" } as const;
export const GROUP_WORDS = Object.values(PLURALS);
const TO_WORDS = ["self", ...Object.keys(PLURALS), ...GROUP_WORDS];

/** The word that a `to` is, unless it is a name. */
export function wordOf(to: string): string | undefined {
  return findKeyword(to, TO_WORDS);
}

export function isSingular(to: string): boolean {
  return Object.hasOwn(PLURALS, wordOf(to) ?? "");
}

/** The words of `to` for a creature that the event or the status has settled. */
export const ONES = ["subject", "giver"] as const;

export const PICKS = ["lowest", "highest", "pick"] as const;
export const STATES = ["dead", "infected", "cured", "gone"] as const;
