import type { Breed, Creature } from "./creature.js";
import type { Source } from "./gear.js";

/** Where the engine asks a system for its rules. `G` is its game, `M` one of the side, `F` a foe and `B` a breed. */
export interface Hooks<G = unknown, M = Creature, F = Creature, B = Breed> {
  beginRun(game: G): void;
  /** Makes a member or an ally fresh. */
  enlist(game: G, member: M): void;

  beginFight(game: G): void;
  /** Makes a foe a fresh one of its breed. It may have been of another in the last fight. */
  arrive(game: G, foe: F, breed: B): void;
  surprise(game: G): void;
  memberInitiative(game: G, member: M): number;
  /** `first` is the first of the foes that roll now, and all after it on the field roll too. */
  foeInitiative(game: G, foe: F, first: F): number;
  memberTurn(game: G, member: M): void;
  foeTurn(game: G, foe: F): void;
  /** Returns whether the side flees on foot, and so is pursued and leaves its fallen behind. */
  takeFlight(game: G): boolean;
  /** One foe's parting attack. */
  pursue(game: G, foe: F): void;
  endFight(game: G): void;

  /** What a harm above 0 does. `part` is the system's own word for where it lands. */
  hurtMember(game: G, member: M, amount: number, by: Creature | null, source: Source, part: number): void;
  hurtFoe(game: G, foe: F, amount: number, by: Creature | null, source: Source, part: number): void;
  /** One of the side has been felled or killed. */
  laidLow(game: G, member: M): void;
  /** A foe is off the field, dead or alive. */
  departed(game: G, foe: F): void;
  slain(game: G, foe: F, by: Creature | null, source: Source): void;

  /** A rest's treatment, after its cures. */
  treat(game: G): void;
  /** For each living member: the start of a day of rest, and the end of any day. */
  recover(game: G, member: M): void;
  endDay(game: G, member: M): void;
}
