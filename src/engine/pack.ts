import { type Foe, State } from "./creature.js";

export function isWeaker(a: Foe, b: Foe): boolean {
  return a.vigour < b.vigour || (a.vigour === b.vigour && a.index < b.index);
}

/** The foes of one name in a fight. Finds its first, weakest or a random one without a scan. */
export class Pack<F extends Foe> {
  readonly name: string;
  /** What `target: strongest` compares. */
  readonly strength: number;
  /** How many are on the field. */
  size = 0;
  killed = 0;
  /** Whether any fight lists it. */
  inPlay = false;
  /** Whether any fight lists an amount of it other than 0. */
  mayCome = false;
  /** How many weapons each of them carries. */
  readonly weapons: number;
  /** One of them, for showing what they are like. */
  readonly sample: F;
  private readonly create: (number: number) => F;
  /** Reused from fight to fight, in order of entering. */
  private readonly pool: F[];
  private entered = 0;
  private firstStanding = 0;
  private readonly standing: F[];
  /** A binary heap of the hurt, weakest on top. The unhurt are all alike, so the first of them speaks for the rest. */
  private readonly hurt: F[];
  private hurtCount = 0;

  /** `create` makes the foe that is the `number`th of this name, from 1. */
  constructor(name: string, strength: number, create: (number: number) => F, weapons = 0) {
    this.weapons = weapons;
    this.name = name;
    this.strength = strength;
    this.create = create;
    this.sample = create(1);
    this.pool = [this.sample];
    this.standing = [...this.pool];
    this.hurt = [...this.pool];
  }

  reset(): void {
    this.size = 0;
    this.killed = 0;
    this.entered = 0;
    this.firstStanding = 0;
    this.hurtCount = 0;
  }

  /** How many foes and weapons are kept for reuse. */
  get kept(): number {
    return this.pool.length * (1 + this.weapons);
  }

  /** Lets go of all that is kept. None may be on the field. */
  shed(): void {
    for (const list of [this.pool, this.standing, this.hurt]) list.splice(0, list.length, this.sample);
  }

  add(): F {
    if (this.entered === this.pool.length) this.pool.push(this.create(this.entered + 1));
    const foe = this.pool[this.entered++];
    foe.state = State.Standing;
    foe.heapSlot = -1;
    foe.slot = this.size;
    this.standing[this.size++] = foe;
    return foe;
  }

  remove(foe: F): void {
    const last = this.standing[--this.size];
    this.standing[foe.slot] = last;
    last.slot = foe.slot;
    if (foe.heapSlot < 0) return;
    const moved = this.hurt[--this.hurtCount];
    if (moved !== foe) this.rise(moved, this.sink(moved, foe.heapSlot));
  }

  weakened(foe: F): void {
    if (foe.heapSlot !== 0) this.rise(foe, foe.heapSlot < 0 ? this.hurtCount++ : foe.heapSlot);
  }

  first(): F {
    while (this.pool[this.firstStanding].state !== State.Standing) this.firstStanding++;
    return this.pool[this.firstStanding];
  }

  weakest(): F {
    return this.hurtCount > 0 ? this.hurt[0] : this.first();
  }

  /** The standing in no particular order, for a random pick. */
  at(slot: number): F {
    return this.standing[slot];
  }

  private rise(foe: F, from: number): void {
    let slot = from;
    while (slot > 0 && isWeaker(foe, this.hurt[(slot - 1) >> 1])) {
      this.place(this.hurt[(slot - 1) >> 1], slot);
      slot = (slot - 1) >> 1;
    }
    this.place(foe, slot);
  }

  /** Moves a gap down the heap until `foe` would fit in it, and returns where it is. */
  private sink(foe: F, from: number): number {
    let slot = from;
    for (let child = slot * 2 + 1; child < this.hurtCount; child = slot * 2 + 1) {
      if (child + 1 < this.hurtCount && isWeaker(this.hurt[child + 1], this.hurt[child])) child++;
      if (!isWeaker(this.hurt[child], foe)) break;
      this.place(this.hurt[child], slot);
      slot = child;
    }
    return slot;
  }

  private place(foe: F, slot: number): void {
    this.hurt[slot] = foe;
    foe.heapSlot = slot;
  }
}
