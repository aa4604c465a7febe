/** Fighters as the scenario has them: what does not change in a run. */
import type { Breed } from "../../../engine/index.js";
import { MANA_POOL } from "../keys/fields.js";
import type { Rules } from "../keys/rules.js";
import { bySkill, type Nature, type Skill } from "../keys/terms.js";
import { Weapon } from "./weapons.js";

/** What any fighter has. */
export class Profile {
  /** By `Skill`. */
  skills: readonly number[] = bySkill(() => 0);
  lr = 0;
  manaPool = MANA_POOL;
  diesAt = 1;
  weapons: readonly Weapon[] = [];
  readonly fists: Weapon;
  readonly rules: Rules;

  constructor(rules: Rules) {
    this.fists = new Weapon("fists", rules.fistLethality, rules.wound.blunt);
    this.rules = rules;
  }
}

/** What a hold takes off each kind of roll: here, nothing. */
export const FREE = { name: "free", dodge: 0, attack: 0, escape: 0, other: 0 };
export type Hindrance = typeof FREE;

/** What one of the side has besides. */
export interface Character {
  fallsAt: number;
  train: Skill;
  /** By `Skill`: the number of its rank. */
  ranks: readonly number[];
  /** By `Hold`. */
  holds: readonly Hindrance[];
}

export interface Chassis {
  defence: number;
  endurance: number;
  blastProof: boolean;
}

export interface EnemyBreed extends Breed {
  profile: Profile;
  nature: Exclude<Nature, Nature.Side>;
  /** Of a zombie. */
  perks: number;
  level: number;
  extraPerks: number;
  grapple: Weapon;
  bite: Weapon;
  /** Of a human: whether it is a boss or steadfast. */
  fearless: boolean;
  /** Of a vehicle. */
  chassis: Chassis;
  moving: boolean;
}
