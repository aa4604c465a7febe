/** The game's words. Each enum is in the order of the list beside it. */

export const SKILLS = [
  "attack",
  "agility",
  "strength",
  "endurance",
  "athletics",
  "precision",
  "mana",
  "firstAid",
  "looting",
  "driving",
  "persuasion",
  "infection",
] as const;
export type SkillName = (typeof SKILLS)[number];

export function skillNoun(skill: SkillName): string {
  return skill === "firstAid" ? "first aid" : skill;
}

/** Those that a stat block gives, each with its bonus: the first three, and any other that is not 0. */
export function shownSkills(skills: readonly number[]): [SkillName, number][] {
  return SKILLS.flatMap((name, skill) =>
    skill <= Skill.Strength || skills[skill] !== 0 ? [[name, skills[skill]]] : [],
  );
}

/** A number for each skill. Once optimised, `map` would make another kind of array, and V8 would recompile fights. */
export function bySkill(numberOf: (skill: SkillName) => number): number[] {
  return Array.from(SKILLS, numberOf);
}
export const enum Skill {
  Attack,
  Agility,
  Strength,
  Endurance,
  Athletics,
  Precision,
  Mana,
  FirstAid,
  Looting,
  Driving,
  Persuasion,
  Infection,
}

export const PERKS = ["swarm", "leader", "zombossie", "large", "omnomnom", "dual-wield", "plague-spreader"] as const;
export type PerkName = (typeof PERKS)[number];
/** Bits, so that a zombie's perks are one number. */
export const enum Perk {
  Swarm = 1,
  Leader = 2,
  Zombossie = 4,
  Large = 8,
  Omnomnom = 16,
  DualWield = 32,
  PlagueSpreader = 64,
}

export function perkBits(names: readonly PerkName[]): number {
  return names.reduce((bits, name) => bits | (1 << PERKS.indexOf(name)), 0);
}

export function perkNames(bits: number): PerkName[] {
  return PERKS.filter((_, index) => (bits >> index) & 1);
}

export const HOLDS = ["braced", "grappled", "pinned", "lockdown"] as const;
/** `Free` comes before the list, and `Never` after it. */
export const enum Hold {
  Free,
  Braced,
  Grappled,
  Pinned,
  Lockdown,
  Never,
}

export function holdNamed(name: (typeof HOLDS)[number] | "never"): Hold {
  return name === "never" ? Hold.Never : HOLDS.indexOf(name) + 1;
}

export const NATURES = ["zombie", "human", "animal", "vehicle"] as const;
/** What a fighter is. */
export const enum Nature {
  Zombie,
  Human,
  Animal,
  Vehicle,
  /** A member or an ally. */
  Side,
}

export const AIMS = ["body", "arms", "legs", "engine"] as const;
/** Where a shot is aimed, and so where its wound is. Nothing aims poison. */
export const enum Part {
  Body,
  Arms,
  Legs,
  Engine,
  Poison,
}

export const WEAPON_KINDS = ["blunt", "blade", "gun", "relic", "spell"] as const;
export const TRAITS = ["high-powered", "explosive", "enchanted", "anti-armor"] as const;
export const VEHICLE_CLASSES = ["car", "rugged", "armored", "military"] as const;
export const RANKS = ["-", "=", "+", "++", "*", "+*"] as const;
export const POINTS = ["minor", "moderate", "major", "super", "epic"] as const;

/** The die, and its natural results. */
export const enum D100 {
  Lowest = 1,
  Sides = 100,
}
