import { Creature } from "../../../engine/index.js";
import { Part, Skill } from "../keys/terms.js";
import { Arsenal } from "./arsenal.js";
import { FREE, type Hindrance, type Profile } from "./profile.js";

/** Not in mana lock: before any round, a rest's round 0 included. */
export const UNLOCKED = -1;

/** Whatever rolls a d100 and can be wounded. */
export class Fighter extends Creature {
  profile: Profile;
  /** By `Skill`. */
  skills: readonly number[];
  /** What is taken off every roll: body wounds, poison, dizziness, and a vehicle's wounds. */
  penalty = 0;
  /** Wound points that hinder attack rolls only, and dodges only. */
  arms = 0;
  legs = 0;
  /** Wound points, poison aside. */
  woundPoints = 0;
  mortalWounds = 0;
  /** What the hold that it is in takes off its rolls. */
  held = FREE;
  /** Its Attack and Agility less all that hinders them. Keeping these sums saves 3 % of a fight. */
  attackBonus = 0;
  dodgeBonus = 0;
  /** Its lethality resistance, and what its Strength takes off a lethality. They follow its skills. */
  resistance = 0;
  might = 0;
  readonly arsenal: Arsenal;
  mana = 0;
  /** The last round in which it can cast no spell. */
  lockedUntil = UNLOCKED;
  /** The part of `penalty` that is dizziness. */
  dizziness = 0;
  /** The last plague burst that caught it. */
  caughtIn = 0;

  constructor(profile: Profile, name?: string, inParty?: boolean) {
    super(name, inParty);
    this.profile = profile;
    this.skills = profile.skills;
    this.arsenal = new Arsenal(profile.weapons, profile.fists);
    this.derive();
  }

  /** All its wound points, poison too. */
  get woundTotal(): number {
    return this.penalty - this.dizziness + this.arms + this.legs;
  }

  /** Sets what is taken off its rolls: by its hold, and by all but arm and leg wounds. */
  hamper(held: Hindrance, penalty: number): void {
    this.held = held;
    this.penalty = penalty;
    this.attackBonus = this.skills[Skill.Attack] - penalty - this.arms - held.attack;
    this.dodgeBonus = this.skills[Skill.Agility] - penalty - this.legs - held.dodge;
  }

  /** Adds wound points to a part; fewer than none takes them away. */
  hinder(part: Part, points: number): void {
    if (part === Part.Arms) this.arms += points;
    else if (part === Part.Legs) this.legs += points;
    this.hamper(this.held, part === Part.Arms || part === Part.Legs ? this.penalty : this.penalty + points);
    if (part !== Part.Poison) this.woundPoints += points;
  }

  protected refresh(): void {
    this.arms = 0;
    this.legs = 0;
    this.hamper(FREE, 0);
    this.woundPoints = 0;
    this.mortalWounds = 0;
    this.mana = this.profile.manaPool;
    this.lockedUntil = UNLOCKED;
    this.dizziness = 0;
    this.caughtIn = 0;
    this.arsenal.reset();
  }

  /** Works out what follows from its skills. */
  protected derive(): void {
    const { lr, rules } = this.profile;
    this.resistance = lr + (Math.floor(this.skills[Skill.Endurance] / rules.enduranceDivisor) | 0);
    this.might = Math.floor(this.skills[Skill.Strength] / rules.strengthDivisor) | 0;
    this.hamper(this.held, this.penalty);
  }
}
