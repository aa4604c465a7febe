import type { Breed } from "./creature.js";
import { cells, type FightState, NOBODY, Offset, type Row } from "./fight-state.js";
import { RowHeap } from "./row-heap.js";
import { Piece } from "./saved-state.js";

/** The foes of one breed in a fight. Finds its weakest or a random one without a scan. */
export class Pack extends Piece {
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
  readonly vigour = this.breed.vigour;
  /** Those whose vigour has been set. The rest are all alike. */
  private readonly hurt = new RowHeap(Offset.HeapSlot, true);

  /** `weapons` is how many each of them carries. */
  constructor(
    state: FightState,
    readonly breed: Breed,
    readonly kind: number,
    readonly weapons = 0,
  ) {
    super();
    this.enteredAt = state.reserve(1);
    this.killedAt = state.reserve(1);
  }

  /** Empties its lists. */
  clear(firstFoe: Row): void {
    this.size = 0;
    this.firstRow = firstFoe;
    this.hurt.size = 0;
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
    const last = this.standing[--this.size];
    this.standing[slot] = last;
    cells[last + Offset.PackSlot] = slot;
    this.hurt.remove(foe);
  }

  /** A vigour above the breed's is only for a breed in which every foe has had its own set. */
  setVigour(foe: Row, vigour: number): void {
    const isHealed = vigour > cells[foe + Offset.Vigour];
    cells[foe + Offset.Vigour] = vigour;
    this.hurt.reorder(foe, isHealed);
  }

  /** `NOBODY` if none is weaker than the first. */
  weakest(): Row {
    return this.hurt.weakestOf(this.size, this.vigour);
  }
}
