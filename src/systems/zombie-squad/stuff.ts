import type { Equipment } from "../../engine/layout.js";
import type { Setup } from "../../engine/setup.js";
import type { ItemSpec } from "./fields.js";
import { Die } from "./ladder.js";
import type { Rules } from "./rules.js";

const KINDS = ["weapon", "armour", "medicine"] as const;
export type Kind = (typeof KINDS)[number];

export const enum Uses {
  Unlimited = -1,
}

export interface Item extends Equipment {
  name: string;
  /** Null for something that only gives an `infectionBonus`. */
  kind: Kind | null;
  die: number;
  uses: number;
  aoe: number;
  infectionBonus: number;
}

/** `owner` says whose it is, or where it is found. */
export function itemOf(spec: ItemSpec, owner: string, rules: Rules, { checks, layout }: Omit<Setup, "dice">): Item {
  const [kind = null, second] = KINDS.filter((candidate) => spec[candidate] !== undefined);
  if (second !== undefined)
    checks.refuse(spec, second, `an item cannot be both ${kind} and ${second}. Make it two items.`);
  if (kind === null && spec.infectionBonus === undefined) {
    checks.refuse(spec, undefined, "an item needs a weapon, armour or medicine die, as in weapon: d6.");
  }
  if (spec.aoe !== undefined && kind !== "weapon") checks.refuse(spec, "aoe", "only a weapon has an aoe. Remove it.");
  if (spec.uses !== undefined && kind !== "weapon" && kind !== "medicine") {
    checks.refuse(spec, "uses", "only weapons and medicine have uses. Remove it.");
  }
  const die = (kind === null ? undefined : spec[kind]) ?? Die.None;
  const name = spec.name ?? (kind === null ? "item" : `d${die} ${kind}`);
  const uses = spec.uses ?? (kind === "medicine" ? rules.medicineUses : Uses.Unlimited);
  const { aoe = 1, infectionBonus = 0 } = spec;
  return layout.equip({ name, kind, die, uses, aoe, infectionBonus, label: `${name} (${owner})`, used: 0 });
}

/** Something that nobody carries: the ordinary weapon, or with `Die.None` the lack of an item. */
export function standIn(name: string, die: number): Item {
  return { name, kind: null, die, uses: Uses.Unlimited, aoe: 1, infectionBonus: 0, label: "", used: 0 };
}

/** The Stuff that one member carries, with the best of each kind at hand. */
export class Stuff {
  weapon: Item;
  armour: Item;
  medicine: Item;
  /** The item with the best `infectionBonus`. */
  protection: Item;
  size = 0;
  /** The uses left of its limited weapons, and of its medicine. */
  ammunition = 0;
  doses = 0;
  readonly starting: readonly Item[];
  private readonly items: Item[];
  private readonly usesLeft: number[] = [];
  private readonly ordinary: Item;
  private readonly nothing: Item;
  private changed = true;

  constructor(starting: readonly Item[], ordinary: Item, nothing: Item) {
    this.starting = starting;
    this.items = [nothing];
    this.ordinary = ordinary;
    this.nothing = nothing;
    this.weapon = ordinary;
    this.armour = nothing;
    this.medicine = nothing;
    this.protection = nothing;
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
    this.store(item);
    this.findBest();
    this.changed = true;
  }

  /** Spends one use of a limited item, and drops it if that was its last. */
  spend(item: Item): void {
    const { items, usesLeft } = this;
    const index = items.indexOf(item);
    this.changed = true;
    this.count(item, -1);
    if (--usesLeft[index] > 0) return;
    this.size--;
    for (let i = index; i < this.size; i++) {
      items[i] = items[i + 1];
      usesLeft[i] = usesLeft[i + 1];
    }
    this.findBest();
  }

  /** The largest die of a kind that is carried. */
  bestDie(kind: Kind | null): number {
    let best = Die.None;
    for (let i = 0; i < this.size; i++) if (this.items[i].kind === kind) best = Math.max(best, this.items[i].die);
    return best;
  }

  private store(item: Item): void {
    if (item.uses === 0) return;
    this.items[this.size] = item;
    this.usesLeft[this.size++] = item.uses;
    if (item.uses !== Uses.Unlimited) this.count(item, item.uses);
  }

  private count({ kind }: Item, uses: number): void {
    if (kind === "weapon") this.ammunition += uses;
    else this.doses += uses;
  }

  private findBest(): void {
    this.weapon = this.nothing;
    this.armour = this.nothing;
    this.medicine = this.nothing;
    this.protection = this.nothing;
    for (let i = 0; i < this.size; i++) {
      const item = this.items[i];
      if (item.kind === "weapon" && item.die > this.weapon.die) this.weapon = item;
      if (item.kind === "armour" && item.die > this.armour.die) this.armour = item;
      if (item.kind === "medicine" && item.die > this.medicine.die) this.medicine = item;
      if (item.infectionBonus > this.protection.infectionBonus) this.protection = item;
    }
    if (this.weapon === this.nothing) this.weapon = this.ordinary;
  }
}
