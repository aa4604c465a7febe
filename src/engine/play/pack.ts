import type { Breed } from "./creature.js";
import { cells, type FightState, NOBODY, Offset, type Row } from "./fight-state.js";
import { isWeaker } from "./row-heap.js";
import { Piece } from "./saved-state.js";

/** The foes of one breed in a fight. Finds its weakest or a random one without a scan. */
export class Pack extends Piece {
  readonly breed: Breed;
  readonly kind: number;
  /** How many weapons each of them carries. */
  readonly weapons: number;
  /** The cells that count how many have entered, and how many were killed. */
  readonly enteredAt: number;
  readonly killedAt: number;
  /** The cell that counts those killed in the run's earlier fights, or -1 if no measure asks. */
  killedEarlierAt = -1;
  /** Whether some fight or ability could bring one onto the field. */
  mayAppear = false;
  /** Its place among the packs of the fight in hand. */
  listedAt = 0;
  /** How many are on the field. */
  size = 0;
  /** None of them is on the field before this row. */
  firstRow: Row = NOBODY;
  /** Those on the field in no particular order, for a random pick. */
  readonly standing: Row[] = [];
  /** A copy of the breed's. Breeds differ in shape from system to system, so V8 would read theirs more slowly. */
  readonly vigour: number;
  /** A binary heap of those whose vigour has been set, weakest on top. The rest are all alike. */
  private readonly hurt: Row[] = [];
  private hurtCount = 0;

  constructor(state: FightState, breed: Breed, kind: number, weapons = 0) {
    super();
    this.breed = breed;
    this.kind = kind;
    this.weapons = weapons;
    this.vigour = breed.vigour;
    this.enteredAt = state.reserve(1);
    this.killedAt = state.reserve(1);
  }

  /** Empties its lists. */
  clear(firstFoe: Row): void {
    this.size = 0;
    this.firstRow = firstFoe;
    this.hurtCount = 0;
  }

  add(foe: Row): void {
    cells[foe + Offset.Kind] = this.kind;
    cells[foe + Offset.Vigour] = this.vigour;
    cells[foe + Offset.MaxHp] = this.vigour;
    cells[foe + Offset.HeapSlot] = -1;
    cells[foe + Offset.PackSlot] = this.size;
    cells[this.enteredAt]++;
    this.standing[this.size++] = foe;
  }

  remove(foe: Row): void {
    const slot = cells[foe + Offset.PackSlot];
    const heapSlot = cells[foe + Offset.HeapSlot];
    const last = this.standing[--this.size];
    this.standing[slot] = last;
    cells[last + Offset.PackSlot] = slot;
    if (heapSlot < 0) return;
    const moved = this.hurt[--this.hurtCount];
    if (moved !== foe) this.rise(moved, this.sink(moved, heapSlot));
  }

  /** A vigour above the breed's is only for a breed in which every foe has had its own set. */
  setVigour(foe: Row, vigour: number): void {
    const heapSlot = cells[foe + Offset.HeapSlot];
    const isHealed = vigour > cells[foe + Offset.Vigour];
    cells[foe + Offset.Vigour] = vigour;
    if (heapSlot < 0) this.rise(foe, this.hurtCount++);
    else if (isHealed) this.place(foe, this.sink(foe, heapSlot));
    else if (heapSlot > 0) this.rise(foe, heapSlot);
  }

  /** `NOBODY` if none is weaker than the first. */
  weakest(): Row {
    if (this.hurtCount === 0) return NOBODY;
    const top = this.hurt[0];
    return cells[top + Offset.Vigour] < this.vigour || this.hurtCount === this.size ? top : NOBODY;
  }

  private rise(foe: Row, from: number): void {
    let slot = from;
    while (slot > 0 && isWeaker(foe, this.hurt[(slot - 1) >> 1])) {
      this.place(this.hurt[(slot - 1) >> 1], slot);
      slot = (slot - 1) >> 1;
    }
    this.place(foe, slot);
  }

  /** Moves a gap down the heap until `foe` would fit in it, and returns where it is. */
  private sink(foe: Row, from: number): number {
    const { hurt } = this;
    let slot = from;
    for (let child = slot * 2 + 1; child < this.hurtCount; child = slot * 2 + 1) {
      if (child + 1 < this.hurtCount && isWeaker(hurt[child + 1], hurt[child])) child++;
      if (!isWeaker(hurt[child], foe)) break;
      this.place(hurt[child], slot);
      slot = child;
    }
    return slot;
  }

  private place(foe: Row, slot: number): void {
    this.hurt[slot] = foe;
    cells[foe + Offset.HeapSlot] = slot;
  }
}
