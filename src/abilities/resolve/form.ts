/** A scenario's rules with no name left to look up, and with `use` and `with` spelled out. */

import type { GearSpec } from "../../engine/compile/rule-compiler.js";
import type { Creature } from "../../engine/play/creature.js";
import type { CreatureFormula, HarmSource } from "../../engine/play/gear.js";
import type { SystemReading } from "../../engine/play/hooks.js";
import type { CreatureSpec, MemberSpec } from "../../engine/scenario-fields.js";
import type {
  AbilitySpec,
  DefenceSpec,
  EffectSpec,
  Holder,
  PeriodName,
  StatusSpec,
  Trigger,
  Until,
} from "../../schema/effects.js";
import type { ComparisonOperator, Expression, Operator, Other, Roll } from "../../schema/expression.js";
import { isCondition, type Term } from "../../schema/expression.js";
import type { AREAS } from "../../schema/maps.js";
import type { Place, Problem } from "../../schema/messages.js";
import type { AbilityUsage } from "../play/usage.js";
import type { ExpandedEffect, GROUP_WORDS, STATES } from "./expanded.js";
import type { SheetSpec, StatTable } from "./stat-table.js";

export type ValueType = "number" | "condition" | "either";

export function givesOf(term: Term): ValueType {
  const known = isCondition(term);
  if (known === undefined) return "either";
  return known ? "condition" : "number";
}

/** Stands for what could not be resolved. It is an error once a rule comes to it, which a card that is never drawn does not. */
export interface Refused {
  type: "refused";
  place: Place;
  why(): string;
}

export function refused(place: Place, why: () => string): Refused {
  return { type: "refused", place, why };
}

/** A name from `let`. It reads 0 until it is reached. */
export interface Local {
  type: "local";
  name: string;
  gives: ValueType;
  /** Whether `count(NAME >= n)` or `highest` reads its dice, as the analysis finds; and a value of it that has none to read. */
  holdsDice: boolean;
  notARoll?: Expression;
}

/** A name from `with`. */
export interface Alias {
  name: string;
  expression: Expression;
}

/** A name that one of the scenario's own events carries from the signaller to the listeners. */
export type CarriedName = { type: "carried"; name: string };

export interface OwnEvent {
  type: "event";
  name: string;
  carries: readonly CarriedName[];
}

/** A name from a status's `with`. Each bearer has its own value. */
export type StatusValue = { type: "status value"; name: string; index: number; gives: ValueType };

/** Whose trait is read or changed. */
export type Role = "holder" | Other;

/** How a status ends, apart from how often `until` must come. */
export interface Duration {
  until: Until;
  while?: ResolvedTerm;
}

/** Each word under `resists`, `vulnerable` and `immune`. Damage that also has a kind under `unless` gets past it. */
export type Defences = readonly { key: keyof DefenceSpec; word: string; unless: readonly string[]; place: Place }[];

/** One entry under a status's `adds` or `sets`. */
export type StatEntry = { stat: number; value: ResolvedTerm };

/** Its expressions have the bearer as their holder. Its abilities are in `Repertoires.ofStatuses`. */
export interface ResolvedStatus {
  type: "status";
  name: string;
  place: Place;
  spec: StatusSpec;
  text?: ResolvedText;
  values: readonly StatusValue[];
  /** For each of `values`, what it is unless `give` says otherwise. */
  usualValues: ResolvedTerm[];
  lasts?: ResolvedTerm;
  /** Each way in which some effect times it. */
  durations: Duration[];
  adds: StatEntry[];
  sets: StatEntry[];
  defences: Defences;
  statsNamed: Set<number>;
  /** The sides that can come to bear it, as the analysis finds them. They are the holders of its abilities. */
  bearers: Holder[];
  /** For each rule or creature that gives it, whether a run could meet that. */
  meetings: (() => boolean)[];
}

/** One `give`. Its `lasts` and `values` are overrides, and have the giver as their holder. */
export interface Giving {
  type: "giving";
  status: ResolvedStatus;
  duration: Duration;
  lasts?: ResolvedTerm;
  values: readonly (ResolvedTerm | undefined)[];
}

/** A name or a tag under `remove`, with the statuses that have it. */
export type StatusWord = { type: "status word"; written: string; statuses: readonly ResolvedStatus[] };

/** What a member or a foe always has. */
export interface Innate {
  statuses: ResolvedStatus[];
  defences: Defences;
}

/** What the creatures of one entry of the party or of allies, or those of one kind of foe, have in common. */
export interface Owner extends Innate {
  name: string;
  sheet: SheetSpec;
  /** A member alone, or a foe after its bases, to whose lists it adds. */
  line: readonly CreatureSpec[];
  abilities: readonly ResolvedAbility[];
  /** Whether a run could meet one. */
  isMet(): boolean;
}

export type PartyEntry = Owner & { type: "entry"; members: readonly Creature[] };
/** `isListed` is whether a fight lists it. */
export type FoeKind = Owner & { type: "kind"; index: number; isListed: boolean };

/** A weapon, an item or another source of harm, with whether a run could meet it. `kind` is that of the foe that bears it, or -1. */
export type WrittenSource = { source: HarmSource; kind: number; spec: GearSpec; owner: string; isMet(): boolean };

export type Supply = { type: "supply"; index: number; name: string };

/** The traits that can be changed. A stat has a `label` or an `adjective` if its `text` gives it one. */
export type OwnTrait =
  | { type: "stat"; index: number; name: string; label?: string; adjective?: string }
  | { type: "exposure"; name: string }
  | { type: "maxHp"; name: string };

/** A zone of whichever map is in hand. As a trait, it is whether a creature is there. */
export type ZoneName = { type: "zone"; id: number; name: string };

export type ResolvedRange = ResolvedTerm | "any";

/** What can be read of a creature. */
export type Trait =
  | OwnTrait
  | ResolvedStatus
  | ZoneName
  /** From the holder. Without a map it is 0. */
  | { type: "distance"; hasMap: boolean }
  | { type: "state"; state: "alive" | "fallen" | "infected" }
  | { type: "system"; reading: SystemReading }
  /** Whether it is the holder, or of the holder's side. */
  | { type: "relation"; relation: "self" | "friend" }
  /** Whether it has this defence against damage of these kinds. Linking clears `isPossible` if nobody can have it. */
  | { type: "defence"; key: keyof DefenceSpec; kinds: readonly string[]; isPossible: boolean }
  /** Whether it is a foe of this kind, or one of these members. */
  | { type: "identity"; name: string; kind?: FoeKind; members: readonly Creature[] };

export type ResolvedGroup =
  | { type: "word"; word: (typeof GROUP_WORDS)[number] }
  /** That creature alone, while it is alive. */
  | { type: "one"; who: "subject" | "giver" }
  /** All such in the target's zone, the target first. */
  | { type: "area"; word: (typeof AREAS)[number] }
  | PartyEntry
  | FoeKind;

export type ResolvedRoll = {
  type: "dice";
  term: Roll;
  place: Place;
  count: ResolvedTerm;
  /** Missing where the faces are listed. */
  sides?: ResolvedTerm;
  reroll?: ResolvedTerm;
  keep?: ResolvedTerm;
  successes?: ResolvedTerm;
};

/** What a name, or a name with its brackets, stands for. */
export type Meaning =
  | { type: "alias"; alias: Alias; meaning: ResolvedTerm }
  | { type: "local"; local: Local }
  | Supply
  | CarriedName
  | StatusValue
  | { type: "run"; reading: "standing" | "round" }
  | { type: "event"; reading: "harm" | "natural" }
  | { type: "trait"; of: Role; name: string; trait: Trait | Refused }
  | { type: "by"; word: string; tag: number }
  | { type: "killed"; kind: FoeKind; inWholeRun: boolean }
  | { type: "dead"; members: readonly Creature[]; areAllies: boolean }
  /** `meant` is what it stands for, where that is known and does not belong here. */
  | (Refused & { meant?: ResolvedTerm });

/** Each keeps its `term` as written, and its `place`. A condition is 1 or 0. */
export type ResolvedTerm = Expression & {
  /** The terms directly inside it, in the order in which they are worked out. */
  operands: readonly ResolvedTerm[];
} & (
    | { type: "constant"; value: number }
    | ResolvedRoll
    | { type: "not"; operand: ResolvedTerm }
    | { type: "operation"; operator: Operator; left: ResolvedTerm; right: ResolvedTerm }
    | { type: "extreme"; pick: "min" | "max" }
    | { type: "choice"; condition: ResolvedTerm; ifTrue: ResolvedTerm; ifFalse: ResolvedTerm }
    | { type: "matches"; roll: Local | Refused; operator: ComparisonOperator; value: ResolvedTerm }
    | { type: "highest"; roll: Local | Refused; rank: ResolvedTerm }
    /** The zone of the one that a creature heads for. */
    | { type: "quarry"; group: ResolvedGroup | Refused; key?: GroupChoice["key"] }
    | { type: "headcount"; group: ResolvedGroup | Refused; where?: ResolvedTerm }
    | { type: "aggregate"; group: ResolvedGroup | Refused; fold: "sum" | "min" | "max"; trait: Trait | Refused }
    | Meaning
  );

export type TermOf<Type extends ResolvedTerm["type"]> = Extract<ResolvedTerm, { type: Type }>;

/** A `to` that is not `self`, with what narrows it. */
export interface GroupChoice {
  type: "group";
  place: Place;
  written: string;
  group: ResolvedGroup | Refused;
  /** Whether it is a singular word. */
  isOne: boolean;
  where?: ResolvedTerm;
  /** The `where` of its `tactics`. */
  tacticalWhere?: ResolvedTerm;
  count?: ResolvedTerm;
  key?: { end: "lowest" | "highest"; value: ResolvedTerm };
  pick?: "first" | "random";
  /** False if `key` or `pick` is a rule, and true if it is only a tactic or there is none. */
  isPickTactical: boolean;
}

/** Somewhere that a number is kept. */
export type Store = Supply | Local | CarriedName | { type: "harm" } | { type: "trait"; of: Role; trait: OwnTrait };

/** One entry of `spend`, `gain`, `set`, `takes` or `costs`. */
export interface StoreChange {
  place: Place;
  /** As written, without `target.`. */
  name: string;
  store: Store | Refused;
  value: ResolvedTerm;
}

export type ResolvedVerb = { place: Place } & (
  | { type: "spend" | "gain" | "set"; changes: readonly StoreChange[] }
  | { type: "damage" | "heal" | "act"; amount: ResolvedTerm }
  /** A foe may have the name of a state. */
  | { type: "becomes"; written: string; state?: (typeof STATES)[number]; kind: FoeKind | Refused }
  | {
      type: "spawn";
      at?: ZoneName | Refused;
      foes: readonly { written: string; kind: FoeKind | Refused; count: ResolvedTerm }[];
    }
  | { type: "draw" | "shuffle"; written: string; deck: ResolvedDeck | Refused }
  | { type: "skip"; skips: boolean }
  | { type: "move"; way: "toward" | "away" | ZoneName | Refused }
  | { type: "give"; giving: Giving | Refused }
  | { type: "remove"; words: readonly (StatusWord | Refused)[] }
  /** `from` has, for each name that the event carries, where the signaller keeps it. */
  | { type: "signal"; written: string; event: OwnEvent | Refused; from: readonly (Local | CarriedName | Refused)[] }
  /** Those of `choose` are its options. */
  | { type: "do" | "choose"; effects: readonly ResolvedEffect[] }
);

/** A `say`: its plain words and its blanks, in their order. */
export type ResolvedSaying = readonly (string | ResolvedTerm | { type: "creature"; place: Place; of: Role })[];

/** A `text`: the author's words and their blanks, in their order. */
export type ResolvedText = readonly (string | ResolvedTerm)[];

/** How an effect was written. Only its wording reads this. */
export interface EffectSource {
  written: ExpandedEffect;
  text?: ResolvedText;
  /** What a name stands for within it. */
  meaningOf(name: string): ResolvedTerm;
}

/** Its keys are in the order in which they are carried out. */
export interface ResolvedEffect {
  place: Place;
  name?: string;
  tags: readonly string[];
  /** The names and tags of this effect and of those around it, by which `by(…)` finds what it does. */
  words: readonly string[];
  /** The tags of the innermost of those that has any: the kinds of its damage. */
  kinds: readonly string[];
  aliases: readonly Alias[];
  /** The stats that its own keys and verbs read or change. */
  statsNamed: ReadonlySet<number>;
  /** What is wrong with the names that it makes up, or with its `text`. */
  problems: readonly Problem[];
  /** Missing if it could not be read. */
  source?: EffectSource;
  /** Only a whole ability has `takes`, and it is missing unless it is written. An option has `costs` too. */
  takes?: readonly StoreChange[];
  costs: readonly StoreChange[];
  when?: ResolvedTerm;
  /** The `when` of its `tactics`. */
  tacticalWhen?: ResolvedTerm;
  times?: ResolvedTerm;
  /** Its own, or that of the effect around it. */
  range?: ResolvedRange;
  /** An `area` is the `to` of an effect of its own, inside the one that chooses its centre. */
  to?: { type: "self"; place: Place } | GroupChoice;
  lets: readonly { written: string; local: Local; value: ResolvedTerm }[];
  if?: ResolvedTerm;
  say?: ResolvedSaying;
  verbs: readonly ResolvedVerb[];
  else?: readonly ResolvedEffect[];
}

/** Effects that share their `let` names: an ability's, a card's, or a step's. */
export interface EffectBlock {
  locals: readonly Local[];
  /** What is wrong with those names. */
  problems: readonly Problem[];
  effects: readonly ResolvedEffect[];
}

/** One entry of a list of abilities, or one at the top with a `for`. Its `EffectBlock` is filled in once all names are known. */
export interface ResolvedAbility extends EffectBlock {
  readonly written: ExpandedEffect;
  readonly usage: AbilityUsage;
  /** The member, foe, item, status or fight on which it is written; empty at the top. */
  readonly owner: string;
  readonly holders: readonly Holder[];
  /** The stats of the creature on which it is written. */
  readonly sheet?: SheetSpec;
  /** Whether it is written on an item. */
  readonly isOfGear?: boolean;
  /** The status on which it is written. */
  readonly status?: ResolvedStatus;
  /** For each of those who hold it, whether a run could meet them. */
  readonly meetings: (() => boolean)[];
  /** The kinds of foe that hold it: the one on which it is written, and those that are based on that. */
  readonly heirs: FoeKind[];
  effects: readonly [ResolvedEffect];
  on: readonly Trigger[];
  of: AbilitySpec["of"];
  isOptional: boolean;
  isCompulsory: boolean;
  /** Missing if they are unlimited. */
  uses?: number;
  per: PeriodName;
  /** Whether it is bookkeeping, which handouts, tables, short replays and studies leave out. */
  isHidden: boolean;
}

/** Lists of abilities, each under the number by which play finds it. Those of members and gear count from 1. */
export interface Repertoires {
  readonly ofStatuses: Map<ResolvedStatus, readonly ResolvedAbility[]>;
  readonly ofMembers: (readonly ResolvedAbility[])[];
  readonly ofKinds: (readonly ResolvedAbility[])[];
  readonly ofGear: (readonly ResolvedAbility[])[];
  readonly ofFights: (readonly ResolvedAbility[])[];
  readonly ofScenario: ResolvedAbility[];
}

export interface ResolvedDeck {
  type: "deck";
  index: number;
  name: string;
  cards: (EffectBlock & { name: string; copies: number })[];
}

/** A step's `do`. Play calls it through its `slot`. */
export interface ResolvedStep extends EffectBlock {
  type: "step";
  written: readonly EffectSpec[];
  usage: AbilityUsage;
  slot: CreatureFormula;
}

/** An expression that stands alone: a run's, a creature's, or a stat's. Play calls it through its `slot`. */
export interface ResolvedFormula {
  type: "formula";
  value: ResolvedTerm;
  statsNamed: ReadonlySet<number>;
  holder: "side" | "foe" | null;
  /** What a replay says that its dice are for, and what it tells besides them. */
  purpose: string;
  tells: "test" | "total" | "nothing";
  dice: "system" | "own";
  /** Whether it is worked out as a creature is made, when the system's readings are not known yet. */
  atBirth?: boolean;
  /** Whether it is a stat's `is`. Those may read one another many times over. */
  isDerived?: boolean;
  /** The name of the measure that it is. */
  measure?: string;
  slot: CreatureFormula;
}

export interface ResolvedRules {
  /** In the order in which they were met. */
  abilities: ReadonlyMap<AbilitySpec, ResolvedAbility>;
  repertoires: Repertoires;
  /** What the engine and the system have asked for, in the order of asking. */
  standalone: readonly (ResolvedFormula | ResolvedStep)[];
  decks: readonly ResolvedDeck[];
  /** By what each was made from, the entries of the party and of allies; and those of them that have any members. */
  entries: ReadonlyMap<MemberSpec, PartyEntry>;
  side: readonly PartyEntry[];
  kinds: readonly FoeKind[];
  sources: readonly WrittenSource[];
  stats: StatTable;
  /** Those that something gives, in the order in which they are declared. */
  statuses: readonly ResolvedStatus[];
  /** By the number that a `Zone` knows each by, less 1. */
  zoneStatuses: readonly ResolvedStatus[];
  events: readonly OwnEvent[];
  /** By the same numbers as `repertoires`. */
  innate: Record<"ofMembers" | "ofKinds", readonly Innate[]>;
  /** By sheet and then by stat, where it is more than a plain number. */
  statFormulas: readonly (readonly (ResolvedFormula | undefined)[])[];
  /** By stat, where it has a `text`. */
  statTexts: readonly (ResolvedText | undefined)[];
  /** The numbers of those of some words that a `by(…)` asks for. */
  tagsOf(words: readonly string[]): number[];
  /** Any other expression, so that it can be put into words. */
  termOf(expression: Expression): ResolvedTerm;
  /** Likewise for any other effect. */
  effectOf(written: ExpandedEffect): ResolvedEffect;
}
