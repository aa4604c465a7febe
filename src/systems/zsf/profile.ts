import { Targeting } from "../../engine/targeting.js";
import { MANA_POOL } from "./fields.js";
import type { Rules } from "./rules.js";
import { HOLDS, Hold, type Nature, SKILLS, Skill } from "./terms.js";
import { fistsOf, Weapon } from "./weapons.js";

export type HoldPenalties = Rules["hold"]["braced"];

/** A creature or a vehicle as the scenario has it: what does not change in a run. */
export class Profile {
  readonly name: string;
  readonly nature: Nature;
  /** By `Skill`. */
  skills: readonly number[] = SKILLS.map(() => 0);
  lr = 0;
  manaPool = MANA_POOL;
  fallsAt = 1;
  diesAt = 1;
  weapons: readonly Weapon[] = [];
  readonly fists: Weapon;
  /** The hold table, by `Hold`. */
  readonly holds: readonly HoldPenalties[];

  /** Of a zombie. */
  perks = 0;
  level = 0;
  extraPerks = 0;
  readonly grapple: Weapon;
  readonly bite: Weapon;
  /** Of a human: whether it is a boss or steadfast. */
  fearless = false;

  /** Of a vehicle. */
  defence = 0;
  endurance = 0;
  blastProof = false;
  moving = false;

  /** Of one of the side; but a foe too has an `aoeAt`. */
  targeting = new Targeting("first", []);
  aoeAt: number;
  escapeAt = Hold.Never;
  /** 0 for never. */
  healAt = 0;
  train = Skill.Attack;
  /** By `Skill`: the number of its rank. */
  ranks: readonly number[] = [];

  constructor(name: string, nature: Nature, rules: Rules) {
    this.name = name;
    this.nature = nature;
    this.fists = fistsOf(rules);
    const rows = [{ dodge: 0, attack: 0, escape: 0, other: 0 }, ...HOLDS.map((hold) => rules.hold[hold])];
    this.holds = rows.map((row) => ({ dodge: row.dodge, attack: row.attack, escape: row.escape, other: row.other }));
    this.grapple = new Weapon("grapple", rules.grappleLethality, 0);
    this.bite = new Weapon("bite", rules.biteLethality, rules.wound.bite);
    this.aoeAt = rules.foeAoeAt;
  }
}
