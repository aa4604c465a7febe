import { type Foe, History, type Member, State } from "../../engine/creature.js";
import type { HoldPenalties, Profile } from "./profile.js";
import { Hold, Nature, Part, Skill } from "./terms.js";
import { Arsenal } from "./weapons.js";
import { Wounds } from "./wounds.js";

/**
 * A member, an ally, a foe or a vehicle. One class serves them all, since any of them can attack any other by the
 * same rules. A link to another creature points at the creature itself when there is none.
 */
export class Creature implements Member, Foe {
  state = State.Standing;
  readonly nature: Nature;
  /** By `Skill`. */
  readonly skills: number[];
  /** Running totals of all that it adds to an attack roll with `attack`, and to a dodge. `reckon` has the sums. */
  attackTotal = 0;
  dodgeTotal = 0;
  /** What is taken off every roll: body wounds, poison, dizziness, and a vehicle's wounds. */
  penalty = 0;
  /** Wound points that hinder attack rolls only. */
  arms = 0;
  /** Wound points that hinder dodges only. */
  legs = 0;
  mortalWounds = 0;
  /** Its lethality resistance, and what its Strength takes off a lethality. They follow its skills. */
  resistance = 0;
  might = 0;

  /** Of a foe. */
  target: Creature = this;
  perks = 0;
  /** Whether a human already counts towards demoralising its fellows. */
  broken = 0;

  /** Of one of the side. */
  hold = Hold.Free;
  holder: Creature = this;
  /** How many zombies on the field have it as their target. */
  hunters = 0;
  /** Wound points, poison aside. */
  woundPoints = 0;

  mana = 0;
  /** The last round in which it can cast no spell. */
  lockedUntil = 0;
  /** The part of `penalty` that is dizziness. */
  dizziness = 0;
  /** The last plague burst that caught it. */
  caughtIn = 0;

  /** Of a vehicle. */
  damage = 0;
  stalled = false;
  damageTaken = 0;
  stalls = 0;

  vigour = 0;
  index = 0;
  slot = 0;
  heapSlot = -1;
  readonly kind: number;
  readonly name: string;
  readonly profile: Profile;
  readonly history: History;
  readonly arsenal: Arsenal;
  readonly wounds = new Wounds();

  /** `kind` is a foe's, or -1. */
  constructor(name: string, profile: Profile, inParty: boolean, kind = -1) {
    this.name = name;
    this.profile = profile;
    this.nature = profile.nature;
    this.skills = [...profile.skills];
    this.history = new History(inParty);
    this.arsenal = new Arsenal(profile.weapons, profile.fists);
    this.kind = kind;
  }

  /** Leaves the skills alone, since only a member's ever change. */
  reset(): void {
    const { profile } = this;
    this.penalty = 0;
    this.arms = 0;
    this.legs = 0;
    this.mortalWounds = 0;
    this.woundPoints = 0;
    this.vigour = 0;
    this.target = this;
    this.perks = profile.perks;
    this.broken = 0;
    this.mana = profile.manaPool;
    this.lockedUntil = 0;
    this.dizziness = 0;
    this.caughtIn = 0;
    this.hold = Hold.Free;
    this.attackTotal = this.skills[Skill.Attack];
    this.dodgeTotal = this.skills[Skill.Agility];
    this.arsenal.reset();
    if (this.nature === Nature.Vehicle) {
      this.damage = 0;
      this.stalled = false;
      this.damageTaken = 0;
      this.stalls = 0;
    }
  }

  /** Works out what follows from its skills. */
  derive(enduranceDivisor: number, strengthDivisor: number): void {
    this.resistance = this.profile.lr + (Math.floor(this.skills[Skill.Endurance] / enduranceDivisor) | 0);
    this.might = Math.floor(this.skills[Skill.Strength] / strengthDivisor) | 0;
    this.reckon();
  }

  /** Adds wound points to a part; fewer than none takes them away. */
  hinder(part: Part, points: number): void {
    if (part === Part.Arms) this.arms += points;
    else if (part === Part.Legs) this.legs += points;
    else this.penalty += points;
    if (part !== Part.Poison) this.woundPoints += points;
    if (part !== Part.Legs) this.attackTotal -= points;
    if (part !== Part.Arms) this.dodgeTotal -= points;
  }

  setHold(hold: Hold, holder: Creature): void {
    this.hold = hold;
    this.holder = holder;
    this.reckon();
  }

  setPenalty(penalty: number): void {
    this.penalty = penalty;
    this.reckon();
  }

  /** What its hold takes off each kind of roll. */
  get held(): HoldPenalties {
    return this.profile.holds[this.hold];
  }

  private reckon(): void {
    const { skills, penalty, held } = this;
    this.attackTotal = skills[Skill.Attack] - penalty - this.arms - held.attack;
    this.dodgeTotal = skills[Skill.Agility] - penalty - this.legs - held.dodge;
  }
}
