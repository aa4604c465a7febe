/** An effect in words, in the order in which it is carried out. Each key stands over all that it governs. */

import type { Runtime } from "../../engine/play/runtime.js";
import { inARow, present } from "../../engine/script/facts.js";
import type { Holder } from "../../schema/effects.js";
import type { ResolvedEffect, ResolvedVerb, StoreChange } from "../resolve/form.js";
import { cardsOf, choosesInRange, withInner } from "../resolve/queries.js";
import { showsTags } from "../resolve/text.js";
import { type ChoiceContext, sayChoice, sayTactics } from "./choice.js";
import { sayGiving, sayRemoval } from "./giving.js";
import { type Clause, governed, headed } from "./outline.js";
import { sayRanges } from "./ranges.js";
import {
  HOLDER,
  inPlaceOf,
  isPlain,
  ownerOf,
  READING_NOUNS,
  type Someone,
  sayCount,
  sayGiven,
  sayTerm,
  sayValue,
  THE_TARGET,
  traitNoun,
} from "./terms.js";

export interface EffectContext extends ChoiceContext {
  /** What `act` comes to, where it is not an action like any other. */
  usualTurn?: string;
  /** Whether a turn may be other than one action. */
  hasBudget?: boolean;
  /** On `dying`: the one that healing, or becoming another foe, would save. */
  dying?: Someone;
  /** The range that the line has given already. */
  rangeSaid?: string;
  /** How many more effects may be said. `use` can multiply them. */
  room: { effects: number };
  /** A shorter way to say an effect, where it has one. */
  abridge?(effect: ResolvedEffect, telling: EffectContext): Clause[] | undefined;
}

const MOST_EFFECTS = 40;
const CHANGES = {
  spend: (value: string) => `goes down by ${value}, but not below 0`,
  gain: (value: string) => `goes up by ${value}`,
  set: (value: string) => `becomes ${value}`,
};
const BECOMES = { dead: "dies", infected: "is infected", cured: "is cured", gone: "leaves the field" };

/** A fresh one is needed for each thing that is said. */
export function effectContextOf({ aim, zones }: Runtime, ...holders: Holder[]): EffectContext {
  return { aim, hasMap: zones.isInPlay, holders, target: THE_TARGET, room: { effects: MOST_EFFECTS } };
}

export function sayEffects(effects: readonly ResolvedEffect[], telling: EffectContext): Clause[] {
  const clauses: Clause[] = [];
  for (const effect of effects) {
    if (telling.room.effects-- <= 0) return [...clauses, "… and more, too many to list"];
    // A stat block names the parts of an ability, and does not repeat the tags that their own texts show.
    const written = telling.abridge && effect.source?.written;
    const name = written?.spec.name && effect.name;
    const tags = effect.tags.length > 0 && !showsTags(written?.text) ? `counting as ${inARow(effect.tags)}` : undefined;
    const tactics = sayTactics(effect, telling.target);
    const done = telling.abridge?.(effect, { ...telling, range: effect.range }) ?? sayEffect(effect, telling);
    const said = headed(name, governed(tags, done));
    clauses.push(...(tactics === undefined ? said : [...said, `tactics for that: ${tactics}`]));
  }
  return clauses;
}

/** `miss` is what a false `if` comes to, where that is more than nothing. */
export function sayEffect(effect: ResolvedEffect, around: EffectContext, miss?: string): Clause[] {
  const { to, verbs, range } = effect;
  const telling = { ...around, range };
  const [verb] = verbs;
  const onlyDamages =
    verbs.length === 1 && verb.type === "damage" && effect.if === undefined && effect.lets.length === 0;
  if (to?.type === "group" && onlyDamages) {
    const { whom, target } = sayChoice(to, telling);
    const damage = sayTerm(verb.amount, target);
    if (isPlain(damage)) return whenAndHowOften(effect, telling, [`${damage} damage to ${whom}`]);
  }
  return sayGoverned(effect, telling, (aimed) => forTarget(effect, aimed, miss));
}

type Governors = Pick<ResolvedEffect, "when" | "times" | "to">;

/** Says when, how often and for whom something is done. `sayDone` says what that is, to each target. */
export function sayGoverned(
  governors: Governors,
  telling: EffectContext,
  sayDone: (aimed: EffectContext) => Clause[],
): Clause[] {
  const { to } = governors;
  const choice = to?.type === "group" ? sayChoice(to, telling) : undefined;
  const target = choice?.target ?? (to === undefined ? telling.target : inPlaceOf(telling.target, HOLDER));
  // The subject and the giver need no introduction.
  const lead = choice === undefined || choice.whom === target.object ? undefined : `for ${choice.whom}`;
  return whenAndHowOften(governors, telling, governed(lead, sayDone({ ...telling, target })));
}

function whenAndHowOften({ when, times, to }: Governors, { target }: EffectContext, done: Clause[]): Clause[] {
  const anew = choosesInRange({ to }) ? ", choosing anew each time" : "";
  const repeats = times && `${timesOver(sayCount(times, target))}${anew}`;
  return governed(when && `only if ${sayTerm(when, target)}`, governed(repeats, done));
}

export function timesOver(count: string): string {
  return { 1: "once", 2: "twice" }[count] ?? `${count} times`;
}

/** "takes 1 bonus" and "costs 2 of its slots". */
export function sayPrices({ takes = [], costs }: ResolvedEffect, target: Someone): string[] {
  const taken = takes.map(({ name, value }) => `${sayCount(value, target)} ${name}`);
  const paid = costs.map(({ name, value, store }) => {
    const label = store.type === "trait" && store.trait.type === "stat" && store.trait.label;
    return `${sayCount(value, target)} ${store.type === "supply" ? "" : "of its "}${label || name}`;
  });
  return present([taken.length > 0 && `takes ${inARow(taken)}`, paid.length > 0 && `costs ${inARow(paid)}`]);
}

/** Some words, with any prices after them. */
export function withPrices(words: string, prices: readonly string[]): string {
  return prices.length === 0 ? words : `${words} (${prices.join(", ")})`;
}

function forTarget(effect: ResolvedEffect, telling: EffectContext, miss?: string): Clause[] {
  const lets = effect.lets.map(({ written, value }) => `let ${written} be ${sayGiven(value, telling.target, sayTerm)}`);
  const verbs = effect.verbs.flatMap((verb) => sayVerb(verb, telling));
  if (effect.if === undefined) return [...lets, ...verbs];
  const otherwise = effect.else === undefined ? (miss === undefined ? [] : [miss]) : sayEffects(effect.else, telling);
  const ifFalse = otherwise.length === 0 ? [] : governed("otherwise", otherwise);
  return [...lets, ...governed(`if ${sayTerm(effect.if, telling.target)}`, verbs), ...ifFalse];
}

function sayVerb(verb: ResolvedVerb, telling: EffectContext): Clause[] {
  const { target } = telling;
  const { subject, object } = target;
  const isSaved = telling.dying?.subject === subject;
  switch (verb.type) {
    case "spend":
    case "gain":
    case "set":
      return verb.changes.map(
        (each) => `${sayStore(each, target)} ${CHANGES[verb.type](sayGiven(each.value, target))}`,
      );
    case "damage": {
      const amount = sayValue(verb.amount, target);
      return [isPlain(amount) ? `${amount} damage to ${object}` : `damage to ${object}, equal to ${amount}`];
    }
    case "heal":
      return [`${subject} is healed by ${sayValue(verb.amount, target)}${isSaved ? ", counting from 0" : ""}`];
    case "becomes":
      if (isSaved && verb.state === undefined)
        return [`${subject} turns into ${verb.written}, with all of that one's hit points and stats`];
      return [`${subject} ${verb.state === undefined ? `turns into ${verb.written}` : BECOMES[verb.state]}`];
    case "spawn":
      return verb.foes.map((foe) => {
        const count = sayCount(foe.count, target);
        return `${count} ${foe.written} ${count === "1" ? "joins" : "join"} the fight from the next round${saySpawning(verb, telling)}`;
      });
    case "act": {
      const count = sayCount(verb.amount, target);
      if (telling.usualTurn !== undefined) return governed(timesOver(count), [telling.usualTurn]);
      return [`it takes ${count} ${count === "1" ? "action" : "actions"} now`];
    }
    case "draw": {
      const range = withInner(cardsOf(verb.deck)).some(choosesInRange) && sayRanges([telling.range], telling);
      return [`a card is drawn from the deck ${verb.written}${range ? `, at ${range}` : ""}`];
    }
    case "shuffle":
      return [`all cards go back into the deck ${verb.written}`];
    case "skip":
      return verb.skips ? [`it loses this turn's ${telling.hasBudget ? "actions" : "action"}`] : [];
    case "move": {
      const { way } = verb;
      if (!telling.hasMap) return [];
      if (typeof way !== "string") return way.type === "zone" ? [`${subject} is put into ${way.name}`] : [];
      return [`${subject} is moved one zone ${way === "toward" ? "toward" : "away from"} it`];
    }
    case "give":
      return verb.giving.type === "refused" ? [] : [sayGiving(verb.giving, target)];
    case "remove":
      return verb.words.flatMap((word) => (word.type === "refused" ? [] : sayRemoval(word, target)));
    case "signal": {
      const carried = verb.event.type === "refused" ? [] : verb.event.carries.map(({ name }) => name);
      return [`“${verb.written}” is announced for ${object}${carried.length > 0 ? `, with ${inARow(carried)}` : ""}`];
    }
    case "choose": {
      const sayOption = (option: ResolvedEffect): Clause[] =>
        governed(
          withPrices(option.name ?? "", sayPrices(option, target)),
          sayEffects([{ ...option, name: undefined }], telling),
        );
      return governed("it chooses one of these (as played, the first that it can)", verb.effects.flatMap(sayOption));
    }
    case "do":
      return sayEffects(verb.effects, telling);
  }
}

/** Where the foes of a `spawn` step on. */
function saySpawning({ at }: ResolvedVerb & { type: "spawn" }, { hasMap, holders }: EffectContext): string {
  if (!hasMap) return "";
  if (at?.type === "zone") return `, in ${at.name}`;
  if (!holders.includes("scene")) return ", in its zone";
  return holders.length === 1 ? ", where such foes start" : ", in its zone (for the scene, where such foes start)";
}

function sayStore({ store, name }: StoreChange, target: Someone): string {
  if (store.type === "trait") return `${ownerOf(store, target).possessive} ${traitNoun(store.trait, name)}`;
  if (store.type === "carried") return `the announced ${name}`;
  return store.type === "harm" ? READING_NOUNS.harm : name;
}
