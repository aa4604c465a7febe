/** The keys of effects, abilities, cards and stats. `docs/abilities.md` says what they mean. */
import {
  choice,
  count,
  creatureAmount,
  creatureCondition,
  creatureNumber,
  creatureValue,
  declarations,
  type Field,
  type Fields,
  flag,
  key,
  list,
  type RecordShape,
  references,
  type Shape,
  sparse,
  template,
  text,
  type Values,
  whole,
} from "./shape.js";

export const EVENTS = [
  "enter",
  "turn",
  "action",
  "attack",
  "hit",
  "defend",
  "hurt",
  "fall",
  "death",
  "kill",
  "round",
  "rest",
  "day",
] as const;
export type EventName = (typeof EVENTS)[number];

/** In the order of `EVENTS`. */
export const enum Event {
  Enter,
  Turn,
  Action,
  Attack,
  Hit,
  Defend,
  Hurt,
  Fall,
  Death,
  Kill,
  Round,
  Rest,
  Day,
}

/** Who may hold an ability. */
export type Holder = "scene" | "side" | "foe";

export const PERIODS = ["run", "round", "fight", "rest"] as const;

/** In the order of `PERIODS`. */
export const enum Period {
  Run,
  Round,
  Fight,
  Rest,
}

/** The keys that govern an effect's verbs, in the order in which they are carried out. */
export const GOVERNORS = ["when", "times", "to", "let", "if"] as const;

const tags = sparse(list(text), "words that by(…) finds it by, such as fire");

const governing = {
  name: sparse(text, "what it is called in paths, replays and reports"),
  tags,
  use: sparse(text, "one of the top-level abilities, whose keys are laid under these"),
  with: sparse(references(creatureValue), "names for expressions, each worked out anew whenever it is read"),
  when: sparse(creatureCondition, "a condition, tested once: if it is false nothing happens"),
  times: sparse(creatureAmount, "how many times all that follows is done"),
  to: sparse(text, "whom it goes for: self, enemy, enemies, friend(s), member(s), foe(s), or a name"),
  where: sparse(creatureCondition, "a condition on each candidate as target: those that fail are left out"),
  count: sparse(creatureAmount, "how many of the candidates are chosen; all unless given"),
  lowest: sparse(creatureNumber, "chooses those for whom this is lowest"),
  highest: sparse(creatureNumber, "chooses those for whom this is highest"),
  pick: sparse(choice(["first", "random"]), "chooses the first candidates, or random ones"),
  let: sparse(references(creatureValue), "names for values, each worked out once for each target"),
  if: sparse(creatureCondition, "a condition, tested for each target: if it is false, else runs in place of the verbs"),
  say: sparse(template, "its line in a replay; braces hold self, target, or a reading or a name, as in {target.hp}"),
};

const plainVerbs = {
  spend: sparse(references(creatureAmount), "lowers supplies, stats or target.stats, down to 0"),
  gain: sparse(references(creatureAmount), "raises supplies, stats or target.stats"),
  set: sparse(references(creatureValue), "gives supplies, stats or target.stats a value; in defend, harm too"),
  damage: sparse(creatureAmount, "what the target takes, with no armour, dodge or infection"),
  heal: sparse(creatureAmount, "what the target recovers"),
  becomes: sparse(text, "the target becomes dead, infected, cured, gone, or another foe"),
  spawn: sparse(references(creatureAmount), "how many of each foe join the fight"),
  act: sparse(creatureAmount, "how many actions the holder takes now"),
  draw: sparse(text, "the deck from which a card is drawn and carried out"),
  shuffle: sparse(text, "the deck that is made whole"),
  skip: sparse(flag, "in a turn ability: the holder loses this turn's action"),
};

export type Verb = keyof typeof plainVerbs | "do";
export const VERBS = [...Object.keys(plainVerbs), "do"] as readonly Verb[];

/** How an ability or a stat is shown. These change nothing in play. */
const wordFields = {
  text: sparse(template, "the author's wording, for handouts and cards. A name in braces is filled in, as in {dice}"),
  hidden: sparse(flag, "bookkeeping: left out of handouts, tables, short replays, sensitivity and worth"),
};

const abilityOnly = {
  on: sparse(list(choice(EVENTS)), "the event that sets it off, or a list of them"),
  uses: sparse(whole({ words: ["unlimited"] }), "how often each holder may use it"),
  per: sparse(choice(PERIODS), "when its uses come back; only with a new run unless given"),
  for: sparse(choice(["scene", "members", "foes", "everyone"]), "at the top or on a fight: who holds it"),
  ...wordFields,
};

/** Its keys are in the order written, and those left out are missing. */
export interface EffectSpec extends Partial<Values<typeof governing & typeof plainVerbs>> {
  readonly do?: readonly EffectSpec[];
  readonly else?: readonly EffectSpec[];
}
export interface AbilitySpec extends EffectSpec, Partial<Values<typeof abilityOnly>> {}
export interface CardSpec extends EffectSpec {
  readonly copies: number;
}

const effectFields: Record<string, Field> = { ...governing, ...plainVerbs };

function effectShape<T>(name: string, fields: Fields): Shape<T> {
  const misplaced = {
    keys: Object.keys(abilityOnly),
    advice: "is a key of a whole ability, not of an effect or a card. Move it out to the ability.",
  };
  return { type: "record", name, fields, shorthand: "use", leading: GOVERNORS, misplaced };
}

const effect = effectShape<EffectSpec>("effect", effectFields);
const effects = list(effect);
effectFields.else = sparse(effects, "effects that run in place of the verbs if the if is false");
effectFields.do = sparse(effects, "effects that run in order, each with its own to, if and the like");

const ability = effectShape<AbilitySpec>("ability", { ...effectFields, ...abilityOnly });
const card = effectShape<CardSpec>("card", {
  ...effectFields,
  copies: key(count, 1, "how many of this card the deck has"),
});

const statFields = {
  start: sparse(creatureNumber, "what it starts at"),
  per: sparse(choice(["run", "fight"]), "with fight, it goes back to its start as each fight ends"),
  is: sparse(creatureNumber, "an expression that it always equals"),
  ...wordFields,
};
export type StatSpec = Values<typeof statFields>;
const stat: Shape<StatSpec> = {
  type: "record",
  name: "stat",
  fields: statFields,
  shorthand: "start",
  qualifiers: ["per", ...Object.keys(wordFields)],
};

export const NAMED_SHAPES = [effect, ability, card, stat] as readonly RecordShape[];

export const abilities = sparse(list(ability), "its abilities, in the order in which they are tried");

export const topLevelFields = {
  stats: sparse(declarations(stat), "numbers that every creature has, and what each starts at"),
  abilities: sparse(declarations(ability), "abilities by name, to use elsewhere or to hand out with for"),
  decks: sparse(declarations(list(card)), "decks of cards, each card an effect"),
};

export const creatureFields = { stats: sparse(references(stat), "its own values of the stats"), abilities };

export const gearFields = {
  when: sparse(creatureCondition, "a condition: while it is false, the weapon is not chosen"),
  tags,
  abilities,
};

export const stepEffects = sparse(effects, "effects that the scene carries out before the step, after gain");
