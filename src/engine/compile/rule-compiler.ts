/** What the engine asks of the language in which a scenario writes its expressions and abilities. */

import type { AbilitySpec, EffectSpec, gearFields, Trigger } from "../../schema/effects.js";
import type { Expression, Formula } from "../../schema/expression.js";
import type { MovementSpec } from "../../schema/maps.js";
import { foldName, type Place } from "../../schema/messages.js";
import type { Values } from "../../schema/shape.js";
import type { AbilityEmitter, FightEmitter } from "../emit/fight-emitter.js";
import type { Creature } from "../play/creature.js";
import type { CreatureFormula, Gear, HarmSource } from "../play/gear.js";
import type { AbilityRuntime } from "../play/runtime.js";
import type { MemberSpec } from "../scenario-fields.js";
import type { Fact, FactBlock, Saying } from "../script/facts.js";

/** What any expression may read of a run, besides its supplies. */
export const READINGS = ["standing", "round", "dead", "killed"];

const KEYWORDS = [...READINGS, "and", "or", "not", "true", "false"];

/** What an expression would take a name for, if not for a name. */
export function reservedAs(name: string): string | undefined {
  const folded = foldName(name);
  if (KEYWORDS.includes(folded)) return "a keyword";
  if (/^\d*d\d+$/.test(folded)) return "a die";
  return /^[\d_]+(e\d+|[km])?$/.test(folded) ? "a number" : undefined;
}

export type GearSpec = Partial<Values<typeof gearFields>>;

export interface FormulaUse {
  /** What a replay says that its dice are rolled for. */
  purpose: string;
  gives: "number" | "condition";
  ofFoes?: boolean;
  /** Whether it is worked out as the creature is made, when the system's readings are not known yet. */
  atBirth?: boolean;
  /** Whether it stands in for dice of the system's, and so rolls on the same stream. */
  onSystemDice?: boolean;
}

export type { Saying };

/** A rule that the scenario brings, in plain words. */
export interface RuleInWords extends Saying {
  kind: "stat" | "turn" | "status" | "nature" | "event" | "ability" | "card" | "weapon" | "step" | "measure";
  name: string;
  /** Who has it; for a card, its deck. */
  of: string;
  /** What a handout prints in its place, if it has a `text`. */
  authored?: Saying;
  /** What results call an ability, where its name alone does not tell it from another. */
  label?: string;
  /** What a sentence calls a stat that has a label. */
  noun?: string;
  isHidden?: true;
}

/** A value that a variant or an option has changed, and that an author's `text` may therefore not describe. */
export interface ChangedInput {
  path: string;
  /** The params that it reads, if it has changed only through those. */
  params: readonly string[];
}

/** What the scenario's own rules add to a creature's block. */
export interface OwnRules extends Pick<FactBlock, "tracks"> {
  stats: Fact[];
  abilities: Fact[];
  /** The abilities that it has from fights and from the scenario, the order of its actions, and its tactics for them. */
  order: Fact[];
}

/** What a creature starts with, and the abilities of the fights that it may be in. */
export interface Belongings {
  carried: readonly Gear[];
  ofFights: readonly AbilitySpec[];
  /** Whether it makes its own choices, and so goes by no tactics and no order of actions. */
  chooses: boolean;
}

/** What the scenario's own rules can do in some run. `budgets` is whether a turn may be other than one action, `modifies` is of the stat `modifier`, and `picks` is by tactics. */
export type Powers = Record<"budgets" | "damages" | "heals" | "infects" | "acts" | "modifies" | "picks", boolean>;

/** A scenario's expressions, stats and abilities in plain words, by whose they are. */
export interface Phrasebook {
  /** An amount as a rulebook would print it, or a condition as a clause. */
  say(expression: Expression): string;
  /** An amount that a noun may follow. */
  count(expression: Expression): string;
  /** What was made from an entry of the party or of allies, and from an item. */
  madeOf(spec: MemberSpec): readonly Creature[];
  gearOf(spec: GearSpec): Gear;
  ofMember(spec: MemberSpec, belongings: Belongings): OwnRules;
  ofFoe(kind: number, belongings: Belongings): OwnRules;
  /** The kinds of foe that may be in a fight: those that it lists, and those that an ability may bring on there. */
  kindsIn(listed: readonly number[], abilities: readonly AbilitySpec[]): ReadonlySet<number>;
  ofGear(gear: Gear): Saying[];
  ofFight(abilities: readonly AbilitySpec[]): Fact[];
  ofEffects(label: string, effects: readonly EffectSpec[]): Fact;
  /** The figures of a creature whose block gives none of its own. */
  usualStats(): Fact[];
  /** The abilities that are handed out or shared, the stats, and the decks that are drawn from. */
  shared(): FactBlock[];
}

/** The most that a creature could ever do on a map. */
export interface Mobility {
  /** The longest of its abilities, and for a foe of its weapons too. */
  range: number;
  /** Whether it has any attack. */
  attacks: boolean;
  /** What keeps it from ever moving, as a clause. */
  stuckBy: string | undefined;
}

export interface Mobilities {
  ofMember(member: Creature): Mobility;
  ofFoe(kind: number): Mobility;
  /** Whether a rule may put a creature elsewhere, or turn a foe into another. */
  isUnsettled: boolean;
}

/** Nothing that it returns may be called before the first run. */
export interface RuleCompiler {
  formula(expression: Expression, inFight: boolean): Formula;
  creatureFormula(expression: Expression, use: FormulaUse): CreatureFormula;
  /** One of `measures`, which reads the last field and the whole run's kills. */
  measure(name: string, expression: Expression): Formula;
  /** Gives the zone of the one that a creature heads for, or `NO_ZONE`. */
  quarry(spec: MovementSpec, ofFoes: boolean): CreatureFormula;
  /** Returns the number, from 1, by which a `Zone` knows a status. */
  zoneStatus(name: string, place: Place): number;
  /** What the scene does at a step. */
  effects(specs: readonly EffectSpec[], step: string): Formula;
  /** Returns the number by which `FightCell.Fight` knows them. */
  addFight(abilities: readonly AbilitySpec[], step: string): number;
  addMembers(spec: MemberSpec, members: readonly Creature[]): void;
  /** `kind` is that of the foe that bears it, or -1. */
  addSource(source: HarmSource, kind: number, spec?: GearSpec, owner?: string): void;
  /** Checks all of the above, and sets the runtime up for it. */
  link(): AbilityRuntime | null;
  /** Is asked for once, before the first run. */
  emitterFor(fight: FightEmitter): AbilityEmitter;
  say: Phrasebook["say"];
  /** The same, where the target is one of those among whom a choice is made. */
  sayOfCandidate: Phrasebook["say"];
  inWords(changes: readonly ChangedInput[]): RuleInWords[];
  /** It leaves out what waits only for `absent` events. */
  phrasebook(changes: readonly ChangedInput[], absent: readonly Trigger[]): Phrasebook;
  powers(): Powers;
  mobilities(): Mobilities;
}
