const RADIX = 256;

/** A stable radix sort of ids by initiative, highest first, in linear time and without allocating. */
export class InitiativeSort {
  /** Ids count from 0 in the order of adding. */
  ids: number[] = [];
  size = 0;
  private initiatives: number[] = [];
  private spareIds: number[] = [];
  private spareInitiatives: number[] = [];
  private readonly starts = new Int32Array(RADIX + 1);

  add(initiative: number): void {
    this.ids[this.size] = this.size;
    this.initiatives[this.size++] = initiative;
  }

  sort(): void {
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
