import type { Equipment } from "../../engine/layout.js";
import { findKeyword, foldName } from "../../engine/names.js";
import type { Setup } from "../../engine/setup.js";
import { SPELL_COST, type WeaponSpec } from "./fields.js";
import type { Rules } from "./rules.js";
import { AIMS, Ammo, Part, Skill } from "./terms.js";

/** A weapon, a spell, or what a creature does without one. */
export class Weapon implements Equipment {
  readonly name: string;
  /** `Skill.Mana` for a spell. */
  skill = Skill.Attack;
  lethality: number;
  /** 1 if Strength lowers its lethality, else 0. */
  muscle = 1;
  wound: number;
  speed = 1;
  bonus = 0;
  ammo: number = Ammo.Unlimited;
  aoe = 1;
  aim = Part.Body;
  /** Folded; empty for none. */
  element = "";
  cost = 0;
  focus = 0;
  heals = false;
  /** What its element adds to healing. */
  healingBonus = 0;
  antiArmor = false;
  explosive = false;
  label = "";
  used = 0;
  /** In a foe's hands, its index among the causes of death. */
  cause = 0;

  constructor(name: string, lethality: number, wound: number) {
    this.name = name;
    this.lethality = lethality;
    this.wound = wound;
  }
}

/** `owner` says whose it is, or where it is found. */
export function weaponOf(
  spec: WeaponSpec,
  owner: string,
  rules: Rules,
  { checks, layout }: Omit<Setup, "dice">,
): Weapon {
  const { kind, heals } = spec;
  if (kind === "spell") {
    spec.cost ??= SPELL_COST;
    spec.focus ??= 0;
  } else {
    for (const key of ["cost", "focus", "heals"] as const) {
      if (spec[key] !== undefined && spec[key] !== false)
        checks.refuse(spec, key, `only a spell has ${key}. Remove it, or set kind: spell.`);
    }
  }
  if (spec.lethality === undefined && !heals)
    checks.refuse(spec, undefined, "a weapon needs a lethality, such as 50; lower is deadlier.");
  for (const key of heals ? ["lethality", "speed", "bonus", "aoe", "traits", "wound", "aim"] : []) {
    if (checks.isGiven(spec, key)) checks.warn(spec, key, `a healing spell never attacks, so ${key} changes nothing.`);
  }

  const traits = new Set(spec.traits);
  const wound = [...traits].reduce(
    (sum, trait) => sum + (trait === "anti-armor" ? 0 : rules.traitWound[trait]),
    rules.wound[kind],
  );
  const weapon = new Weapon(spec.name ?? kind, spec.lethality ?? 0, spec.wound ?? wound);
  const bonuses: Readonly<Record<string, number>> = rules.elementBonus;
  weapon.skill = kind === "spell" ? Skill.Mana : Skill.Attack;
  weapon.muscle = Number(kind === "blunt" || kind === "blade");
  weapon.speed = spec.speed;
  weapon.bonus = spec.bonus;
  weapon.ammo = spec.ammo === "unlimited" ? Ammo.Unlimited : spec.ammo;
  weapon.aoe = spec.aoe;
  weapon.aim = AIMS.indexOf(spec.aim);
  weapon.element = foldName(spec.element ?? "");
  weapon.cost = spec.cost ?? 0;
  weapon.focus = spec.focus ?? 0;
  weapon.heals = heals;
  weapon.healingBonus = bonuses[findKeyword(weapon.element, bonuses) ?? ""] ?? 0;
  weapon.antiArmor = traits.has("anti-armor");
  weapon.explosive = traits.has("explosive");
  weapon.label = `${weapon.name} (${owner})`;
  return layout.equip(weapon);
}

export function fistsOf(rules: Rules): Weapon {
  return new Weapon("fists", rules.fistLethality, rules.wound.blunt);
}

/** A weapon in someone's hands. */
export class Wielded {
  weapon: Weapon;
  ammo: number;

  constructor(weapon: Weapon) {
    this.weapon = weapon;
    this.ammo = weapon.ammo;
  }
}

/** One creature's weapons. They are stored last first, so that a find becomes the first by being added. */
export class Arsenal {
  size = 0;
  /** The most preferred, or its fists if it has none. */
  first: Wielded;
  readonly fists: Wielded;
  private readonly slots: Wielded[];
  private readonly starting: readonly Weapon[];

  constructor(starting: readonly Weapon[], fists: Weapon) {
    this.starting = starting;
    this.fists = new Wielded(fists);
    this.first = this.fists;
    this.slots = [new Wielded(fists)];
    for (const weapon of starting.toReversed()) this.add(weapon);
  }

  reset(): void {
    if (this.size !== this.starting.length) {
      this.size = this.starting.length;
      this.first = this.size === 0 ? this.fists : this.at(0);
    }
    for (let i = 0; i < this.size; i++) this.slots[i].ammo = this.slots[i].weapon.ammo;
  }

  /** In order of preference, from 0. */
  at(index: number): Wielded {
    return this.slots[this.size - 1 - index];
  }

  add(weapon: Weapon): void {
    if (this.size === this.slots.length) this.slots.push(new Wielded(weapon));
    const slot = this.slots[this.size++];
    slot.weapon = weapon;
    slot.ammo = weapon.ammo;
    this.first = slot;
  }
}
