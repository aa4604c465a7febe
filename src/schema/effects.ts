/** The keys of effects, abilities, cards and stats. `docs/abilities.md` says what they mean. */

import type { Expression } from "./expression.js";
import { areaShape, rangeKey } from "./maps.js";
import {
  called,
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
  nameOrNames,
  onMap,
  record,
  references,
  required,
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
  "fallen turn",
  "action",
  "turn end",
  "attack",
  "hit",
  "defend",
  "hurt",
  "fall",
  "dying",
  "death",
  "kill",
  "leave",
  "arrive",
  "round",
  "rest",
  "day",
] as const;
export type EventName = (typeof EVENTS)[number];

/** In the order of `EVENTS`. */
export const enum Event {
  Enter,
  Turn,
  FallenTurn,
  Action,
  TurnEnd,
  Attack,
  Hit,
  Defend,
  Hurt,
  Fall,
  Dying,
  Death,
  Kill,
  Leave,
  Arrive,
  Round,
  Rest,
  Day,
}

/** An event, or the name of one of the scenario's own as that is declared. */
export type Trigger = EventName | (string & {});

export function isBuiltIn(event: Trigger): event is EventName {
  return EVENTS.includes(event as EventName);
}

/** Whose events an ability hears in place of its holder's. */
export const SUBJECT_WORDS = ["friends", "enemies", "anyone", "members", "foes"] as const;

/** Who may hold an ability. */
export type Holder = "scene" | "side" | "foe";

export const PERIODS = ["run", "round", "fight", "rest", "day", "any turn", "turn"] as const;
export type PeriodName = (typeof PERIODS)[number];

/** In the order of `PERIODS`. A creature's own turns are counted in its row, and so are not among these. */
export const enum Period {
  Run,
  Round,
  Fight,
  Rest,
  Day,
  AnyTurn,
}

/** The moments by which a status can be timed. */
export const UNTILS = [
  "round",
  "turn",
  "turn end",
  "giver turn",
  "giver turn end",
  "fight",
  "rest",
  "day",
  "never",
] as const;
export type Until = (typeof UNTILS)[number];

/** The keys that govern an effect's verbs, in the order in which they are carried out. */
export const GOVERNORS = ["when", "times", "to", "let", "if"] as const;

const tags = sparse(list(text), "words that by(…) finds it by, and its kind of damage, such as fire");

const picking = {
  lowest: sparse(creatureNumber, "chooses those for whom this is lowest"),
  highest: sparse(creatureNumber, "chooses those for whom this is highest"),
  pick: sparse(choice(["first", "random"]), "chooses the first candidates, or random ones"),
};

/** The keys of a status that `give` may override. */
const timing = {
  lasts: sparse(creatureAmount, "it ends when until has come this many times; 1 unless given"),
  until: sparse(choice(UNTILS), "the moment by which it is timed; round if it has lasts, and else fight"),
  while: sparse(creatureCondition, "a condition on the bearer: it ends as soon as that is false"),
  with: sparse(references(creatureValue), "names for values, each worked out once as it is given"),
};

const givingFields = { status: required(text, "the status that is given"), ...timing };
export type GivingSpec = Values<typeof givingFields>;
const giving: Shape<GivingSpec> = { type: "record", name: "giving", fields: givingFields, shorthand: "status" };

const governing = {
  name: sparse(text, "what it is called in paths, replays and reports"),
  tags,
  use: sparse(text, "one of the top-level abilities, whose keys are laid under these"),
  with: sparse(references(creatureValue), "names for expressions, each worked out anew whenever it is read"),
  when: sparse(creatureCondition, "a condition, tested once: if it is false nothing happens"),
  times: sparse(creatureAmount, "how many times all that follows is done"),
  to: sparse(text, "whom it goes for: self, subject, giver, enemy, enemies, friend(s), member(s), foe(s), or a name"),
  where: sparse(creatureCondition, "a condition on each candidate as target: those that fail are left out"),
  count: sparse(creatureAmount, "how many of the candidates are chosen; all unless given"),
  ...picking,
  range: rangeKey("on a map, how many zones away it reaches; that of the effect around it, or 0, unless given", true),
  area: onMap(sparse(areaShape, "all such in the target's zone are targets in turn, that one first")),
  at: called("zone", sparse(text, "the zone in which the foes of its spawn step on")),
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
  skip: sparse(flag, "in a turn ability: the holder loses this turn's actions"),
  give: sparse(giving, "the status that is put on the target"),
  remove: sparse(nameOrNames, "the status, or the tag of those, that the target loses"),
  move: onMap(sparse(text, "puts the target one link toward or away from the holder, or into a zone by name")),
  signal: sparse(text, "one of the scenario's own events, which is run at once for the target"),
};

export type Verb = keyof typeof plainVerbs | "do" | "choose";
export const VERBS = [...Object.keys(plainVerbs), "do", "choose"] as readonly Verb[];

/** How an ability or a stat is shown. These change nothing in play. */
const wordFields = {
  text: sparse(template, "the author's wording, for handouts and cards. A name in braces is filled in, as in {dice}"),
  hidden: sparse(flag, "bookkeeping: left out of handouts, tables, short replays, sensitivity and worth"),
};

const tacticsFields = {
  when: sparse(creatureCondition, "a condition: as written, it is used only while that holds"),
  where: sparse(creatureCondition, "a condition on each candidate as target: as written, those that fail are left out"),
  ...picking,
};

/** The keys that an ability shares with an option of `choose`. */
const choosing = {
  costs: sparse(references(creatureAmount), "the stats or supplies that are spent as it is used"),
  tactics: sparse(record(tacticsFields), "when and on whom it tends to be used, apart from what the rules allow"),
};

const events: Shape<Trigger> = { type: "choice", options: EVENTS, open: true };
const budget: Shape<ReadonlyMap<string, Expression>> = { type: "map", of: creatureAmount, open: true, none: "nothing" };

const abilityOnly = {
  on: sparse(list(events), "the event that sets it off, or a list of them"),
  of: sparse(choice(SUBJECT_WORDS), "whose events it hears, in place of its holder's"),
  takes: sparse(budget, "what it takes of rules.turn: a name, names with amounts, or nothing"),
  ...choosing,
  optional: sparse(flag, "whether it may be declined; as written, it is used whenever it can be"),
  compulsory: sparse(
    flag,
    "of an action: while it can be used, no way of playing may take a later one instead, or none",
  ),
  uses: sparse(whole({ words: ["unlimited"] }), "how often each holder may use it"),
  per: sparse(choice(PERIODS), "when its uses come back; only with a new run unless given"),
  for: sparse(choice(["scene", "members", "foes", "everyone"]), "at the top or on a fight: who holds it"),
  ...wordFields,
};

/** Its keys are in the order written, and those left out are missing. */
export interface EffectSpec extends Partial<Values<typeof governing & typeof plainVerbs>> {
  readonly do?: readonly EffectSpec[];
  readonly else?: readonly EffectSpec[];
  readonly then?: readonly EffectSpec[];
  readonly choose?: readonly AbilitySpec[];
}
export interface AbilitySpec extends EffectSpec, Partial<Values<typeof abilityOnly>> {}
export interface CardSpec extends EffectSpec {
  readonly copies: number;
}

const effectFields: Record<string, Field> = { ...governing, ...plainVerbs };

function effectShape<T>(name: string, fields: Fields): Shape<T> {
  const misplaced = [
    {
      keys: Object.keys(abilityOnly),
      advice: "is a key of a whole ability, not of an effect or a card. Move it out to the ability.",
    },
    {
      keys: ["cost"],
      advice: "is not a key of an ability. For what it spends, write costs, as in costs: { slots: 1 }.",
    },
    {
      keys: ["kind", "type", "element"],
      advice: "is not a key of an effect. Its kind of damage goes under tags, as in tags: [fire].",
    },
    {
      keys: ["lasts", "until", "while"],
      advice: "times a status. Write it on the status, or inside give, as in give: { status: stunned, lasts: 2 }.",
    },
  ];
  return { type: "record", name, fields, shorthand: "use", leading: GOVERNORS, misplaced };
}

const effect = effectShape<EffectSpec>("effect", effectFields);
const effects = list(effect);
effectFields.else = sparse(effects, "effects that run in place of the verbs if the if is false");
effectFields.do = sparse(effects, "effects that run in order, each with its own to, if and the like");
const optionFields: Record<string, Field> = {};
const option = effectShape<AbilitySpec>("option", optionFields);
effectFields.choose = sparse(
  list(option),
  "named effects, of which one is carried out: as written, the first that can be",
);
// biome-ignore lint/suspicious/noThenProperty: it is no function, so nothing takes these fields for a promise.
effectFields.then = sparse(effects, "beside use: effects that run where the used ability has the bare word then");
Object.assign(optionFields, effectFields, choosing);

const ability = effectShape<AbilitySpec>("ability", { ...effectFields, ...abilityOnly });
const card = effectShape<CardSpec>("card", {
  ...effectFields,
  copies: key(count, 1, "how many of this card the deck has"),
});

const statFields = {
  start: sparse(creatureNumber, "what it starts at"),
  per: sparse(
    choice(PERIODS),
    "it goes back to its start whenever uses of that period come back; with fight, as each ends",
  ),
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

export const abilities = sparse(list(ability), "its abilities, in the order in which they are tried");

const defenceFields = {
  resists: sparse(list(text), "kinds of damage that are halved, rounding down"),
  vulnerable: sparse(list(text), "kinds of damage that are doubled"),
  immune: sparse(list(text), "kinds of damage that do nothing, and statuses that are not given"),
};
export type DefenceSpec = Values<typeof defenceFields>;
export const DEFENCES = Object.keys(defenceFields) as (keyof DefenceSpec)[];

const statusFields = {
  adds: sparse(references(creatureNumber), "what is added to the bearer's stats, at each reading"),
  sets: sparse(references(creatureNumber), "what the bearer's stats become as it is given; they are 0 once it ends"),
  abilities: { ...abilities, meaning: "abilities that the bearer holds before its own" },
  helpless: sparse(flag, "the bearer takes no action, and uses no ability that takes anything or has of"),
  ...defenceFields,
  ...timing,
  tags: sparse(list(text), "words that remove finds it by"),
  text: wordFields.text,
};
export type StatusSpec = Values<typeof statusFields>;

export const turnRule = {
  ...sparse(references(creatureAmount), "what a creature has to spend in each turn; it must name action"),
  fallback: { action: 1 },
  mark: "ruling",
} as const;

export const topLevelFields = {
  stats: sparse(declarations(stat), "numbers that every creature has, and what each starts at"),
  abilities: sparse(declarations(ability), "abilities by name, to use elsewhere or to hand out with for"),
  decks: sparse(declarations(list(card)), "decks of cards, each card an effect"),
  statuses: sparse(declarations(record(statusFields)), "statuses by name, for give to put on a creature"),
  events: sparse(declarations(list(text)), "events of your own, for signal, each with the names that it carries"),
};

export const creatureFields = {
  stats: {
    ...sparse(references(stat), "its own values of the stats"),
    mistakenAs: [
      { keys: ["speed"], advice: "is a stat. Write it under stats, as in stats: { speed: 2 }." },
      {
        keys: ["move"],
        advice:
          "is not a key here. For where it goes, write tactics: { move: hold }; and for how fast, stats: { speed: 2 }.",
      },
    ],
  },
  abilities,
  statuses: sparse(list(text), "statuses that it always has"),
  ...defenceFields,
  without: sparse(list(text), "what it lacks of its base: abilities, statuses, defences, a member's items"),
  unmodelled: sparse(list(text), "what it has in the game and lacks here, which every result that uses it repeats"),
};

export const gearFields = {
  when: sparse(creatureCondition, "a condition: while it is false, the weapon is not chosen"),
  range: rangeKey("on a map, how many zones away it reaches"),
  tags,
  abilities,
};

export const stepEffects = sparse(effects, "effects that the scene carries out before the step, after gain");
