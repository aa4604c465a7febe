import { findKeyword, foldName, Gear, type Setup, Uses } from "../../../engine/index.js";
import { SPELL_COST, type WeaponSpec } from "../keys/fields.js";
import { GUN_RANGE, type Rules } from "../keys/rules.js";
import { AIMS, Part, Skill } from "../keys/terms.js";

/** A weapon, a spell, or what a creature does without one. */
export class Weapon extends Gear {
  /** `Skill.Mana` for a spell. */
  skill = Skill.Attack;
  lethality: number;
  /** 1 if Strength lowers its lethality, else 0. */
  muscle = 1;
  wound: number;
  speed = 1;
  bonus = 0;
  ammo: number = Uses.Unlimited;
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

  constructor(name: string, lethality: number, wound: number) {
    super(name);
    this.lethality = lethality;
    this.wound = wound;
  }

  /** In the hands of one with so much `might`, and with what a spell gains. */
  lethalityWith(might: number, gain = this.focus): number {
    return this.lethality - this.muscle * might - gain;
  }
}

/** `owner` says whose it is, or where it is found. */
export function weaponOf(spec: WeaponSpec, owner: string, rules: Rules, setup: Setup): Weapon {
  const { checks } = setup;
  const { kind, heals, speed, bonus, aoe } = spec;
  if (kind !== "spell") {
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

  const { cost = 0, focus = 0 } = kind === "spell" ? checks.settle(spec, { cost: SPELL_COST, focus: 0 }) : spec;
  const traits = new Set(spec.traits);
  const wound = [...traits].reduce(
    (sum, trait) => sum + (trait === "anti-armor" ? 0 : rules.traitWound[trait]),
    rules.wound[kind],
  );
  const weapon = new Weapon(spec.name ?? kind, spec.lethality ?? 0, spec.wound ?? wound);
  const bonuses: Readonly<Record<string, number>> = rules.elementBonus;
  Object.assign(weapon, { speed, bonus, aoe, cost, focus, heals });
  weapon.skill = kind === "spell" ? Skill.Mana : Skill.Attack;
  weapon.muscle = Number(kind === "blunt" || kind === "blade");
  weapon.range = kind === "gun" || kind === "spell" ? (rules.gunRange ?? GUN_RANGE) : 0;
  weapon.ammo = spec.ammo === "unlimited" ? Uses.Unlimited : spec.ammo;
  weapon.aim = AIMS.indexOf(spec.aim);
  weapon.element = foldName(spec.element ?? "");
  weapon.isWeapon = true;
  weapon.makesAttacks = !heals;
  weapon.healingBonus = bonuses[findKeyword(weapon.element, bonuses) ?? ""] ?? 0;
  weapon.antiArmor = traits.has("anti-armor");
  weapon.explosive = traits.has("explosive");
  return setup.equip(weapon, owner, spec);
}
