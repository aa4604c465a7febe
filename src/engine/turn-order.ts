import { type Foe, State } from "./creature.js";

/** With more newcomers than this, a radix sort beats inserting them one by one. */
const FEW = 32;
const RADIX = 256;

/**
 * Who acts when: highest initiative first, and on a tie whoever was added first. An id below 0 is the complement
 * (`~index`) of an index into the side; any other is an index into the field's foes.
 */
export class TurnOrder {
  ids: number[] = [];
  size = 0;
  private initiatives: number[] = [];
  private sorted = 0;
  private spareIds: number[] = [];
  private spareInitiatives: number[] = [];
  private readonly starts = new Int32Array(RADIX + 1);

  reset(): void {
    this.size = 0;
    this.sorted = 0;
  }

  add(id: number, initiative: number): void {
    this.ids[this.size] = id;
    this.initiatives[this.size++] = initiative;
  }

  /** Puts those added since the last sort in their places. */
  sort(): void {
    if (this.size - this.sorted > FEW) this.sortByRadix();
    else this.sortByInsertion();
    this.sorted = this.size;
  }

  /** Forgets the foes that are off the field. */
  prune(foes: readonly Foe[]): void {
    const { ids, initiatives } = this;
    let kept = 0;
    for (let i = 0; i < this.size; i++) {
      const id = ids[i];
      if (id >= 0 && foes[id].state !== State.Standing) continue;
      ids[kept] = id;
      initiatives[kept++] = initiatives[i];
    }
    this.size = kept;
    this.sorted = kept;
  }

  private sortByInsertion(): void {
    const { ids, initiatives, size } = this;
    for (let i = this.sorted; i < size; i++) {
      const id = ids[i];
      const initiative = initiatives[i];
      let slot = i;
      for (; slot > 0 && initiatives[slot - 1] < initiative; slot--) {
        ids[slot] = ids[slot - 1];
        initiatives[slot] = initiatives[slot - 1];
      }
      ids[slot] = id;
      initiatives[slot] = initiative;
    }
  }

  private sortByRadix(): void {
    const { size, starts } = this;
    let highest = this.initiatives[0];
    let lowest = highest;
    for (let i = 1; i < size; i++) {
      highest = Math.max(highest, this.initiatives[i]);
      lowest = Math.min(lowest, this.initiatives[i]);
    }
    while (this.spareIds.length < size) this.spareIds.push(0);
    while (this.spareInitiatives.length < size) this.spareInitiatives.push(0);
    for (let unit = 1; unit <= highest - lowest; unit *= RADIX) {
      const { ids, initiatives, spareIds, spareInitiatives } = this;
      starts.fill(0);
      for (let i = 0; i < size; i++) starts[(((highest - initiatives[i]) / unit) & (RADIX - 1)) + 1]++;
      for (let digit = 1; digit < RADIX; digit++) starts[digit] += starts[digit - 1];
      for (let i = 0; i < size; i++) {
        const slot = starts[((highest - initiatives[i]) / unit) & (RADIX - 1)]++;
        spareIds[slot] = ids[i];
        spareInitiatives[slot] = initiatives[i];
      }
      this.ids = spareIds;
      this.initiatives = spareInitiatives;
      this.spareIds = ids;
      this.spareInitiatives = initiatives;
    }
  }
}
