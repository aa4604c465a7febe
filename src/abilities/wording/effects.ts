/** An effect in words, in the order in which it is carried out. Each key stands over all that it governs. */
import { inARow } from "../../engine/script/facts.js";
import type { ResolvedEffect, ResolvedVerb, StoreChange } from "../resolve/form.js";
import { type ChoiceContext, sayChoice } from "./choice.js";
import { type Clause, governed } from "./outline.js";
import { HOLDER, isPlain, ownerOf, READING_NOUNS, type Someone, sayCount, sayTerm, sayValue } from "./terms.js";

export interface EffectContext extends ChoiceContext {
  /** What `act` comes to, where it is not an action like any other. */
  usualTurn?: string;
  /** How many more effects may be said. `use` can multiply them. */
  room: { effects: number };
  /** A shorter way to say an effect, where it has one. */
  abridge?(effect: ResolvedEffect, telling: EffectContext): Clause[] | undefined;
}

export const MOST_EFFECTS = 40;
const CHANGES = {
  spend: (value: string) => `goes down by ${value}, but not below 0`,
  gain: (value: string) => `goes up by ${value}`,
  set: (value: string) => `becomes ${value}`,
};
const BECOMES = { dead: "dies", infected: "is infected", cured: "is cured", gone: "leaves the field" };

export function sayEffects(effects: readonly ResolvedEffect[], telling: EffectContext): Clause[] {
  const clauses: Clause[] = [];
  for (const effect of effects) {
    if (telling.room.effects-- <= 0) return [...clauses, "… and more, too many to list"];
    const tags = effect.tags.length ? `counting as ${inARow(effect.tags)}` : undefined;
    clauses.push(...governed(tags, telling.abridge?.(effect, telling) ?? sayEffect(effect, telling)));
  }
  return clauses;
}

/** `miss` is what a false `if` comes to, where that is more than nothing. */
export function sayEffect(effect: ResolvedEffect, telling: EffectContext, miss?: string): Clause[] {
  const { to, verbs } = effect;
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
  const target = choice?.target ?? (to === undefined ? telling.target : HOLDER);
  return whenAndHowOften(governors, telling, governed(choice && `for ${choice.whom}`, sayDone({ ...telling, target })));
}

function whenAndHowOften({ when, times, to }: Governors, { target }: EffectContext, done: Clause[]): Clause[] {
  const anew = to?.type === "group" ? ", choosing anew each time" : "";
  const repeats = times && `${timesOver(sayCount(times, target))}${anew}`;
  return governed(when && `only if ${sayTerm(when, target)}`, governed(repeats, done));
}

export function timesOver(count: string): string {
  return { 1: "once", 2: "twice" }[count] ?? `${count} times`;
}

function forTarget(effect: ResolvedEffect, telling: EffectContext, miss?: string): Clause[] {
  const lets = effect.lets.map(({ written, value }) => `let ${written} be ${sayTerm(value, telling.target)}`);
  const verbs = effect.verbs.flatMap((verb) => sayVerb(verb, telling));
  if (effect.if === undefined) return [...lets, ...verbs];
  const otherwise = effect.else === undefined ? (miss === undefined ? [] : [miss]) : sayEffects(effect.else, telling);
  return [
    ...lets,
    ...governed(`if ${sayTerm(effect.if, telling.target)}`, verbs),
    ...(otherwise.length === 0 ? [] : governed("otherwise", otherwise)),
  ];
}

function sayVerb(verb: ResolvedVerb, telling: EffectContext): Clause[] {
  const { target } = telling;
  const { subject, object } = target;
  switch (verb.type) {
    case "spend":
    case "gain":
    case "set":
      return verb.changes.map(
        (change) => `${sayStore(change, target)} ${CHANGES[verb.type](sayValue(change.value, target))}`,
      );
    case "damage": {
      const amount = sayValue(verb.amount, target);
      return [isPlain(amount) ? `${amount} damage to ${object}` : `damage to ${object}, equal to ${amount}`];
    }
    case "heal":
      return [`${subject} is healed by ${sayValue(verb.amount, target)}`];
    case "becomes":
      return [`${subject} ${verb.state === undefined ? `turns into ${verb.written}` : BECOMES[verb.state]}`];
    case "spawn":
      return verb.foes.map((foe) => {
        const count = sayCount(foe.count, target);
        return `${count} ${foe.written} ${count === "1" ? "joins" : "join"} the fight from the next round`;
      });
    case "act": {
      const count = sayCount(verb.amount, target);
      if (telling.usualTurn !== undefined) return governed(timesOver(count), [telling.usualTurn]);
      return [`it takes ${count} ${count === "1" ? "action" : "actions"} now`];
    }
    case "draw":
      return [`a card is drawn from the deck ${verb.written}`];
    case "shuffle":
      return [`all cards go back into the deck ${verb.written}`];
    case "skip":
      return verb.skips ? ["it loses this turn's action"] : [];
    case "give":
      return verb.giving.type === "refused" ? [] : [`${subject} gets the status ${verb.giving.status.name}`];
    case "remove":
      return verb.words.flatMap((word) => (word.type === "refused" ? [] : `${subject} loses ${word.written}`));
    case "signal":
      return [`the event ${verb.written} comes`];
    case "choose":
      return governed(
        "the first that can be done of",
        verb.effects.flatMap((option) => governed(option.name, sayEffects([option], telling))),
      );
    case "do":
      return sayEffects(verb.effects, telling);
  }
}

function sayStore({ store, name }: StoreChange, target: Someone): string {
  if (store.type === "trait") return `${ownerOf(store, target).possessive} ${name}`;
  return store.type === "harm" ? READING_NOUNS.harm : name;
}
