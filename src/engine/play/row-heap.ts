import { cells, NOBODY, Offset, type Row } from "./fight-state.js";
import { Piece } from "./saved-state.js";

export function isWeaker(a: Row, b: Row): boolean {
  const lead = cells[a + Offset.Vigour] - cells[b + Offset.Vigour];
  return lead < 0 || (lead === 0 && a < b);
}

/** A binary heap of foes. Each keeps its place in it in a cell of its row, so that any can be moved or taken out. */
export class RowHeap extends Piece {
  /** Only the first `size` count. The first is the weakest, or else the one that entered first. */
  readonly rows: Row[] = [];
  size = 0;

  constructor(
    private readonly slotCell: Offset,
    private readonly isByVigour: boolean,
  ) {
    super();
  }

  add(foe: Row): void {
    this.rise(foe, this.size++);
  }

  /** If it is in the heap. One that is not has -1 in that cell. */
  remove(foe: Row): void {
    const slot = cells[foe + this.slotCell];
    if (slot < 0) return;
    const moved = this.rows[--this.size];
    if (moved !== foe) this.rise(moved, this.sink(moved, slot));
  }

  /** For a foe whose vigour has been set. It is added if it is not in the heap yet. */
  reorder(foe: Row, isHealed: boolean): void {
    const slot = cells[foe + this.slotCell];
    if (slot < 0) this.add(foe);
    else if (isHealed) this.place(foe, this.sink(foe, slot));
    else if (slot > 0) this.rise(foe, slot);
  }

  /** Of so many foes, of whom those not in the heap have the `usual` vigour. It is `NOBODY` if none is weaker than the first. */
  weakestOf(foes: number, usual: number): Row {
    const { rows, size } = this;
    return size > 0 && (cells[rows[0] + Offset.Vigour] < usual || size === foes) ? rows[0] : NOBODY;
  }

  private isBefore(a: Row, b: Row): boolean {
    return this.isByVigour ? isWeaker(a, b) : a < b;
  }

  private rise(foe: Row, from: number): void {
    let slot = from;
    while (slot > 0 && this.isBefore(foe, this.rows[(slot - 1) >> 1])) {
      this.place(this.rows[(slot - 1) >> 1], slot);
      slot = (slot - 1) >> 1;
    }
    this.place(foe, slot);
  }

  /** Moves a gap down the heap until `foe` would fit in it, and returns where it is. */
  private sink(foe: Row, from: number): number {
    const { rows, size } = this;
    let slot = from;
    for (let child = slot * 2 + 1; child < size; child = slot * 2 + 1) {
      if (child + 1 < size && this.isBefore(rows[child + 1], rows[child])) child++;
      if (!this.isBefore(rows[child], foe)) break;
      this.place(rows[child], slot);
      slot = child;
    }
    return slot;
  }

  private place(foe: Row, slot: number): void {
    this.rows[slot] = foe;
    cells[foe + this.slotCell] = slot;
  }
}
