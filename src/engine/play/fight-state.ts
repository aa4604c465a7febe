/**
 * The state of a run's fights, as one array of whole numbers. It holds no statistics and no object. The lists that make
 * a pick quick, such as `Side` and `Pack`, follow from it.
 */
import { LIMITS } from "../../schema/limits.js";

/** Where a creature's cells begin. Emitted code knows a creature by this alone. */
export type Row = number;

/** Stands for no creature, and heads the ring of the turn order. */
export const NOBODY: Row = 0;

/** The cells of each creature, from its row. Those that a scenario's own rules need follow. */
export const enum Offset {
  /** Its `State`. */
  State,
  /** The index of a foe's name among the scenario's foes; -1 for anyone else. */
  Kind,
  /** Its index in `FightState.creatures`. */
  Id,
  /** The lower, the weaker. In a system with hit points, it is those. */
  Vigour,
  MaxHp,
  /** The hit points at which one of the side dies. */
  DiesAt,
  /** Whole days since infection, or -1 when free of it. */
  DaysInfected,
  /** Its weight in a foe's random pick. A foe has none. */
  Exposure,
  /** Which stats and which abilities of its own it has. A foe's abilities go by its kind. */
  Sheet,
  Repertoire,
  /** Its lane of dice in the fight in hand, and how many lasting targets it has picked from them. */
  LaneKey,
  LaneCounter,
  TargetsPicked,
  /** Its place in the turn order. `Next` is -1 until it has one. */
  Initiative,
  Next,
  Previous,
  /** For a foe that is off the field, a later row from which to look for one that is on it. */
  Skip,
  /** A foe's places in its pack's list, and in its heap of the hurt or else -1. */
  PackSlot,
  HeapSlot,
  /** In a scenario with a map: its zone, the neighbour that it is heading for, and the steps that it has made that way. */
  Zone,
  Heading,
  Steps,
  /** A foe's places in the list and the two heaps of its breed in its zone, and among those that `FoesByZone.next` is to give. */
  CrowdSlot,
  VigourSlot,
  EntrySlot,
  NextSlot,
  Count,
}

/** The cells that belong to no creature. They follow the row of `NOBODY`. */
export const enum FightCell {
  /** 0 outside a fight. */
  // biome-ignore lint/style/useLiteralEnumMembers: these begin wherever the fields end.
  Round = Offset.Count,
  /** The number of the fight in hand, or -1. */
  Fight,
  /** Whose turn it is; `NOBODY` between rounds. */
  Turn,
  /** The member that is setting its tactics aside in this turn, if any. */
  Careless,
  /** 1 once a rule has cost this turn its action. */
  Skipped,
  /** 1 once the creature that is dying has been saved. */
  Saved,
  /** The die of the attack in hand. */
  Natural,
  /** 1 if a foe was on the field as this round began. */
  Contested,
  NextWave,
  /** 1 while an empty field does not win. */
  KeptOpen,
  PartyStanding,
  FieldSize,
  /** The row after that of the last foe to enter. */
  FoesEnd,
  /** Foes on the field and in the queue, plus waves to come. The fight is clear at 0. */
  Outstanding,
  /** The weakest foe, if that is known. */
  Weakest,
  /** Where the queue's first stretch lies, and where its last ends. */
  QueueFront,
  QueueBack,
  /** All the foes that have joined the queue in this fight, and their weapons. */
  FoesJoined,
  WeaponsJoined,
  /** By `Period`: how many have begun. */
  Epochs,
  /** By supply. Whatever else is reserved follows them. */
  Supplies = Epochs + 6,
}

/**
 * Room for the most creatures and stats that the limits allow, for the queue, and for what a file can
 * reserve. A write past the end would be lost in silence, so `fight-state.test.ts` adds the limits up.
 */
const MOST_CELLS = 14 << 20;

/**
 * A thread plays one run at a time and each run begins afresh, so all its plans share this array. V8 can then treat it
 * as a constant, and reach a cell in one step. Only the part that is used takes up memory.
 */
export const cells = new Int32Array(MOST_CELLS);

/** The cells of one stretch of the queue: foes of one breed, which are to step on in one zone. */
export const enum Stretch {
  Kind,
  Left,
  Zone,
  Width,
}

/** Where the queue of foes begins, after the last row that a foe could have. */
export const QUEUE_START = MOST_CELLS - Stretch.Width * LIMITS.foesInFight;

/** A creature, as far as the layout needs to know it. */
interface Placeable {
  place(row: Row): void;
}

/** How one plan lays the cells out. */
export class FightState<C extends Placeable = Placeable> {
  /** The party, all allies and all machines; and then the foes, which are reused from fight to fight. */
  readonly creatures: C[] = [];
  /** The cells in a row. */
  stride: number = Offset.Count;
  firstFoe: Row = NOBODY;
  /** The `Offset.Id` of the first foe. */
  firstFoeId = 0;
  private reserved: number;

  constructor(supplies: number) {
    this.reserved = FightCell.Supplies + supplies;
  }

  /** Sets aside cells that belong to no creature, and returns where they begin. */
  reserve(count: number): number {
    this.reserved += count;
    return this.reserved - count;
  }

  /** Gives every creature more cells, and returns their offset from its row. */
  addFields(count: number): number {
    this.stride += count;
    return this.stride - count;
  }

  /** Gives a row to each of those who are not foes. After this, no cell or field may be added. */
  open(everyone: readonly C[]): void {
    for (const creature of everyone) creature.place(this.reserved + (this.creatures.push(creature) - 1) * this.stride);
    this.firstFoe = this.reserved + everyone.length * this.stride;
    this.firstFoeId = everyone.length;
  }

  /** Sets every cell that belongs to no creature to 0. */
  clearShared(): void {
    for (let i = Offset.Count; i < this.reserved; i++) cells[i] = 0;
  }

  at(row: Row): C {
    return this.creatures[cells[row + Offset.Id]];
  }
}
