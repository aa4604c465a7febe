import type { Breed, Creature } from "./creature.js";
import type { Gear, HarmSource } from "./gear.js";
import type { SideView } from "./side.js";

/**
 * Where the engine asks a system for its rules. `G` is its game, `M` one of the side, `F` a foe and `B` a breed. A system
 * may leave any out. An optional one is then not called, and `defineSystem` has a default for each of the others.
 */
export interface Hooks<G = unknown, M extends Creature = Creature, F = Creature, B = Breed> {
  beginRun(game: G): void;
  /** Makes a member or an ally fresh. */
  enlist(game: G, member: M): void;

  beginFight(game: G): void;
  /** Makes a foe a fresh one of its breed. It may have been of another in the last fight. */
  arrive?(game: G, foe: F, breed: B): void;
  surprise?(game: G): void;
  memberInitiative?(game: G, member: M): number;
  /** `first` is the first of the foes that roll now, and all after it on the field roll too. */
  foeInitiative?(game: G, foe: F, first: F): number;
  memberTurn?(game: G, member: M): void;
  foeTurn?(game: G, foe: F): void;
  /** On a map: the longest range of what its usual turn could attack with, or `NO_ATTACK`. */
  memberRange?(game: G, member: M): number;
  foeRange?(game: G, foe: F): number;
  /** Whether the system's rules keep it from moving by itself; and what follows once it, or its machine, is in another zone. */
  isRooted?(game: G, creature: M | F): boolean;
  moved?(game: G, creature: M | F): void;
  /** Returns whether any flee on foot. Those are pursued, or left behind if fallen. */
  takeFlight(game: G): boolean;
  /** One foe's parting attack. */
  pursue?(game: G, foe: F): void;
  endFight(game: G): void;

  /** What a harm above 0 does, in a system without hit points. `part` is the system's own word for where it lands. */
  hurtMember?(game: G, member: M, amount: number, by: Creature | null, source: HarmSource, part: number): void;
  hurtFoe?(game: G, foe: F, amount: number, by: Creature | null, source: HarmSource, part: number): void;
  /** One of the side has been felled or killed. */
  laidLow?(game: G, member: M): void;
  /** A foe is off the field, dead or alive. */
  departed?(game: G, foe: F): void;
  slain?(game: G, foe: F, by: Creature | null, source: HarmSource): void;

  /** For abilities, in a system without hit points. Returns how much of `amount` was recovered. */
  heal?(game: G, target: M | F, amount: number): number;
  /** Makes a foe one of another breed, which keeps its damage. */
  transform(game: G, foe: F, breed: B): void;
  /** For a foe that is saved from dying, just before it becomes another: takes away all its wounds. */
  makeWhole(game: G, foe: F): void;
  /** What it carries, from 0; null past the last. */
  carried(carrier: M | F, index: number): Gear | null;
  /** Whether what it carries there has no use left, for want of ammunition or the like. */
  isSpent(carrier: M, index: number): boolean;
  /** For a report: the percentage of a standing member's strength that is left. */
  healthOf(member: M): number;
  /** For a replay's picture, in a system without hit points: its wound total, and what else is the matter with it. */
  injuriesOf(creature: M | F): { wounds: number; marks: string[] } | null;
  /** Whether it feels nothing: a harm to it sets off no ability. */
  isMachine(creature: M | F): boolean;
  /** The machine that foes must attack in place of one of the side, if any. `Game.regroup` follows a change. */
  shelterOf(member: M): Creature | null;
  wreck?(game: G, machine: M): void;
  /** For a foe's tactics: the lower the one, the weaker a target is, and the higher the other, the stronger. */
  vigourOf(target: M): number;
  strengthOf(target: M, side: SideView<M>): number;

  /** A rest's treatment, after its cures. */
  treat(game: G): void;
  /** For each living member: the start of a day of rest, and the end of any day. */
  recover(game: G, member: M): void;
  endDay(game: G, member: M): void;
}

/** A number that a system lets expressions read of one of the side, or of a foe. What is left out reads 0. */
export interface SystemReading<M = Creature, F = Creature> {
  /** What people call it, where that is not its name. */
  noun?: string;
  /** For one of the numbers that the engine keeps, in place of `member` and `foe`. */
  hitPoints?: "left" | "full";
  /** Whether it changes in a fight, and so is shown to a policy. */
  changes?: boolean;
  member?(member: M): number;
  foe?(foe: F): number;
}
