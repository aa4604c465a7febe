import { Carried, Piece } from "../../../engine/index.js";
import type { Weapon } from "./weapons.js";

export type Wielded = Carried<Weapon>;

/** So many slots are kept for reuse, whatever the next foe carries. */
const SPARE = 16;

/** One fighter's weapons. They are stored last first, so that a find becomes the first by being added. */
export class Arsenal extends Piece {
  size = 0;
  /** The most preferred, or its fists if it has none. */
  first: Wielded;
  readonly fists: Wielded;
  private readonly slots: Wielded[] = [];
  private starting = 0;

  constructor(weapons: readonly Weapon[], fists: Weapon) {
    super();
    this.fists = new Carried(fists);
    this.first = this.fists;
    this.stock(weapons, fists);
  }

  /** Makes these the weapons that it starts with. */
  stock(weapons: readonly Weapon[], fists: Weapon): void {
    if (this.slots.length > SPARE) this.slots.length = 0;
    this.fists.gear = fists;
    this.first = this.fists;
    this.size = 0;
    this.starting = weapons.length;
    for (let i = weapons.length - 1; i >= 0; i--) this.add(weapons[i]);
  }

  reset(): void {
    if (this.size !== this.starting) {
      this.size = this.starting;
      this.first = this.at(0);
    }
    for (let i = 0; i < this.size; i++) this.slots[i].usesLeft = this.slots[i].gear.ammo;
  }

  /** In order of preference, from 0. After the last come its fists. */
  at(index: number): Wielded {
    return index < this.size ? this.slots[this.size - 1 - index] : this.fists;
  }

  add(weapon: Weapon): void {
    if (this.size === this.slots.length) this.slots.push(new Carried(weapon));
    const slot = this.slots[this.size++];
    slot.gear = weapon;
    slot.usesLeft = weapon.ammo;
    this.first = slot;
  }
}
