import { Piece, type WorkMeter } from "../../../engine/index.js";
import { Part } from "../keys/terms.js";

/** Past so many on one creature, a wound costs far more work than its time, which bounds the memory that wounds take. */
const MANY = 16;
const COST_OF_ONE_MORE = 100;

export class Wound extends Piece {
  size = 0;
  part = Part.Body;
  /** The lower, the older. */
  serial = 0;
  /** Whether it has never been larger than `rules.lightWound`. */
  light = false;
  sterile = false;
  /** Of poison. */
  daysLeft = 0;
}

/** The wounds of one creature. The list is reused and grows as needed: only the first `count` are real. */
export class Wounds extends Piece {
  readonly list: Wound[] = [new Wound()];
  count = 0;
  private nextSerial = 0;

  reset(): void {
    this.count = 0;
    this.nextSerial = 0;
  }

  add(size: number, part: Part, light: boolean, work?: WorkMeter): void {
    if (this.count >= MANY) work?.spend(COST_OF_ONE_MORE);
    if (this.count === this.list.length) this.list.push(new Wound());
    const wound = this.list[this.count++];
    wound.size = size;
    wound.part = part;
    wound.serial = this.nextSerial++;
    wound.light = light;
    wound.sterile = false;
  }

  newest(): Wound {
    return this.list[this.count - 1];
  }

  /** Drops those that are gone, and puts the rest in the order of treatment: largest first, the older of two alike. */
  arrange(work: WorkMeter): void {
    const { list } = this;
    work.spend(this.count);
    let kept = 0;
    for (let i = 0; i < this.count; i++) {
      const wound = list[i];
      if (wound.size === 0) continue;
      list[i] = list[kept];
      let slot = kept++;
      for (; slot > 0 && comesBefore(wound, list[slot - 1]); slot--) list[slot] = list[slot - 1];
      list[slot] = wound;
      work.spend(kept - 1 - slot);
    }
    this.count = kept;
  }
}

function comesBefore(a: Wound, b: Wound): boolean {
  return a.size > b.size || (a.size === b.size && a.serial < b.serial);
}
