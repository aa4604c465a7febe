import {
  Carried,
  type Creature,
  type Game,
  Gear,
  Piece,
  type Setup,
  Uses,
  type WorkMeter,
} from "../../../engine/index.js";
import type { ItemSpec } from "../keys/fields.js";
import { Die } from "../keys/ladder.js";
import type { Rules } from "../keys/rules.js";
import { type Damage, damageOf } from "./damage.js";

export const KINDS = ["weapon", "armour", "medicine"] as const;
export type Kind = (typeof KINDS)[number];

export class Item extends Gear {
  /** Null for something that only gives an `infectionBonus`, and for what nobody carries. */
  kind: Kind | null = null;
  readonly die: number;
  uses: number = Uses.Unlimited;
  damage: Damage | null = null;
  aoe = 1;
  infectionBonus = 0;

  constructor(name: string, die: number) {
    super(name);
    this.die = die;
  }
}

type RangeOf = Pick<Game["ranges"], "of" | "reaches">;

/** Stands for the lack of an item. */
const NOTHING = new Item("nothing", Die.None);

const OF_WEAPONS = { aoe: "an aoe", damage: "a damage", when: "a when" };

/** `owner` says whose it is, or where it is found. */
export function itemOf(spec: ItemSpec, owner: string, rules: Rules, setup: Setup): Item {
  const { checks } = setup;
  const [kind = null, second] = KINDS.filter((candidate) => spec[candidate] !== undefined);
  if (second !== undefined)
    checks.refuse(spec, second, `an item cannot be both ${kind} and ${second}. Make it two items.`);
  if (kind === null && spec.infectionBonus === undefined) {
    checks.refuse(spec, undefined, "an item needs a weapon, armour or medicine die, as in weapon: d6.");
  }
  for (const [key, noun] of kind === "weapon" ? [] : Object.entries(OF_WEAPONS))
    if (checks.isGiven(spec, key)) checks.refuse(spec, key, `only a weapon has ${noun}. Remove it.`);
  if (spec.uses !== undefined && kind !== "weapon" && kind !== "medicine") {
    checks.refuse(spec, "uses", "only weapons and medicine have uses. Remove it.");
  }
  if (spec.range !== undefined && kind !== "weapon" && kind !== "medicine")
    checks.refuse(spec, "range", "only weapons and medicine have a range. Remove it.");
  const die = (kind === null ? undefined : spec[kind]) ?? Die.None;
  const item = new Item(spec.name ?? (kind === null ? "item" : `d${die} ${kind}`), die);
  item.kind = kind;
  item.isWeapon = kind === "weapon";
  item.makesAttacks = item.isWeapon;
  item.isMedicine = kind === "medicine";
  item.uses = spec.uses ?? (item.isMedicine ? rules.medicineUses : Uses.Unlimited);
  item.damage = damageOf(spec.damage, setup);
  item.aoe = spec.aoe ?? 1;
  item.infectionBonus = spec.infectionBonus ?? 0;
  return setup.equip(item, owner, spec);
}

/** The Stuff that one member carries, with the best of each kind at hand. */
export class Stuff extends Piece {
  weapon: Carried<Item>;
  medicine: Carried<Item> | null = null;
  armour = NOTHING;
  /** The item with the best `infectionBonus`. */
  protection = NOTHING;
  size = 0;
  /** The uses left of its limited weapons, and of its medicine. */
  ammunition = 0;
  doses = 0;
  readonly starting: readonly Item[];
  /** Reused: only the first `size` count. */
  readonly slots: Carried<Item>[] = [];
  readonly ordinary: Carried<Item>;
  private readonly work: WorkMeter;
  private changed = true;

  constructor(starting: readonly Item[], ordinary: Item, work: WorkMeter) {
    super();
    this.work = work;
    this.starting = starting;
    this.ordinary = new Carried(ordinary);
    this.weapon = this.ordinary;
  }

  reset(): void {
    if (!this.changed) return;
    this.size = 0;
    this.ammunition = 0;
    this.doses = 0;
    for (let i = 0; i < this.starting.length; i++) this.store(this.starting[i]);
    this.findBest();
    this.changed = false;
  }

  add(item: Item): void {
    this.work.spend(this.size);
    this.store(item);
    this.findBest();
    this.changed = true;
  }

  /** After a use of a limited item: drops it if that was its last. */
  wear(carried: Carried<Item>): void {
    this.changed = true;
    this.count(carried.gear, -1);
    if (carried.usesLeft > 0) return;
    const { slots } = this;
    this.work.spend(this.size);
    this.size--;
    for (let i = slots.indexOf(carried); i < this.size; i++) slots[i] = slots[i + 1];
    slots[this.size] = carried;
    this.findBest();
  }

  /** From 0; null past the last. */
  at(index: number): Item | null {
    return index < this.size ? this.slots[index].gear : null;
  }

  /** The best weapon whose `when` holds and that reaches so far. An ordinary one reaches only its own zone. */
  choose(carrier: Creature, distance: number, ranges: RangeOf): Carried<Item> | null {
    if (distance > 0) return this.bestReaching("weapon", carrier, distance, ranges);
    return this.weapon.gear.when === null
      ? this.weapon
      : (this.bestReaching("weapon", carrier, 0, ranges) ?? this.ordinary);
  }

  bestReaching(kind: Kind, carrier: Creature, distance: number, ranges: RangeOf): Carried<Item> | null {
    this.work.spend(this.size);
    let best: Carried<Item> | null = null;
    for (let i = 0; i < this.size; i++) {
      const { gear } = this.slots[i];
      if (gear.kind !== kind || (best !== null && gear.die <= best.gear.die)) continue;
      if (ranges.reaches(gear, carrier, distance) && gear.isAllowedTo(carrier)) best = this.slots[i];
    }
    return best;
  }

  longestRange(kind: Kind, carrier: Creature, ranges: RangeOf): number {
    this.work.spend(this.size);
    let longest = 0;
    for (let i = 0; i < this.size; i++) {
      const { gear } = this.slots[i];
      const range = gear.kind === kind ? ranges.of(gear, carrier) : 0;
      if (range > longest && gear.isAllowedTo(carrier)) longest = range;
    }
    return longest;
  }

  bestDie(kind: Kind | null): number {
    this.work.spend(this.size);
    let best = Die.None;
    for (let i = 0; i < this.size; i++)
      if (this.slots[i].gear.kind === kind) best = Math.max(best, this.slots[i].gear.die);
    return best;
  }

  private store(item: Item): void {
    if (item.uses === 0) return;
    if (this.size === this.slots.length) this.slots.push(new Carried(item));
    const slot = this.slots[this.size++];
    slot.gear = item;
    slot.usesLeft = item.uses;
    if (item.uses !== Uses.Unlimited) this.count(item, item.uses);
  }

  private count({ isMedicine }: Item, uses: number): void {
    if (isMedicine) this.doses += uses;
    else this.ammunition += uses;
  }

  private findBest(): void {
    this.weapon = this.ordinary;
    this.medicine = null;
    this.armour = NOTHING;
    this.protection = NOTHING;
    for (let i = 0; i < this.size; i++) {
      const slot = this.slots[i];
      const { kind, die, infectionBonus } = slot.gear;
      if (kind === "weapon" && (this.weapon === this.ordinary || die > this.weapon.gear.die)) this.weapon = slot;
      if (kind === "medicine" && (this.medicine === null || die > this.medicine.gear.die)) this.medicine = slot;
      if (kind === "armour" && die > this.armour.die) this.armour = slot.gear;
      if (infectionBonus > this.protection.infectionBonus) this.protection = slot.gear;
    }
  }
}
