/** The three who can be in a fight: one of the side, a foe, and a vehicle of the party's. */
import { LIMITS, Piece } from "../../../engine/index.js";
import { Hold, Nature, Part, type Skill } from "../keys/terms.js";
import { Fighter } from "./fighter.js";
import type { Character, Chassis, EnemyBreed, Profile } from "./profile.js";
import { Wounds } from "./wounds.js";

/** A member or an ally. */
export class Member extends Fighter {
  readonly nature = Nature.Side;
  /** How many zombies on the field have it as their target. */
  hunters = 0;
  hold = Hold.Free;
  holder: Enemy | null = null;
  /** What it is inside, in the fight or the event in hand; and whether some vehicle's `riders` name it. */
  ride: Vehicle | null = null;
  isNamedRider = false;
  /** Its tactics in the fight in hand. A `healAt` of 0 is never. */
  aoeAt = 0;
  escapeAt = Hold.Free;
  healAt = 0;
  readonly wounds = new Wounds();
  readonly character: Character;
  /** Its skills once it has gained any in this run. */
  private readonly raised: number[];

  constructor(name: string, inParty: boolean, profile: Profile, character: Character) {
    super(profile, name, inParty);
    this.character = character;
    this.raised = [...profile.skills];
  }

  reset(): void {
    this.refresh();
    this.hold = Hold.Free;
    this.holder = null;
    this.wounds.reset();
    if (this.skills === this.profile.skills) return;
    this.skills = this.profile.skills;
    this.derive();
  }

  raiseSkill(skill: Skill, gain: number): void {
    for (let i = 0; i < this.raised.length; i++) this.raised[i] = this.skills[i];
    this.raised[skill] += gain;
    this.skills = this.raised;
    this.derive();
  }
}

/** What has befallen a vehicle of either side. */
export class Hull extends Piece {
  damage = 0;
  stalled = false;
  /** Over the whole run, whatever has been repaired. */
  damageTaken = 0;
  stalls = 0;

  constructor(public chassis: Chassis) {
    super();
  }

  reset(): void {
    this.damage = 0;
    this.stalled = false;
    this.damageTaken = 0;
    this.stalls = 0;
  }
}

export class Enemy extends Fighter {
  nature: EnemyBreed["nature"];
  breed: EnemyBreed;
  target: Member | Vehicle | null = null;
  perks = 0;
  /** Whether a human already counts towards demoralising its fellows. */
  broken = false;
  /** Kept only where an ability could heal them. */
  readonly wounds = new Wounds();
  /** Means something only while it is a vehicle. */
  readonly hull: Hull;

  constructor(breed: EnemyBreed) {
    super(breed.profile);
    this.nature = breed.nature;
    this.breed = breed;
    this.hull = new Hull(breed.chassis);
  }

  reset(breed: EnemyBreed): void {
    if (breed !== this.breed) this.assume(breed);
    this.target = null;
    this.perks = breed.perks;
    this.broken = false;
    this.makeWhole();
  }

  makeWhole(): void {
    this.refresh();
    this.wounds.reset();
    if (this.nature === Nature.Vehicle) this.hull.reset();
  }

  /** Takes all from another breed but its wounds. */
  turnInto(breed: EnemyBreed): void {
    const wasVehicle = this.nature === Nature.Vehicle;
    this.assume(breed);
    this.perks = breed.perks;
    this.mana = breed.profile.manaPool;
    if (wasVehicle === (breed.nature === Nature.Vehicle)) return;
    this.hull.reset();
    this.hull.damage = this.woundPoints;
    this.wounds.reset();
    this.arms = 0;
    this.legs = 0;
    this.hamper(this.held, this.woundPoints + this.dizziness);
    if (wasVehicle && this.woundPoints > 0) this.wounds.add(this.woundPoints, Part.Body, false);
  }

  private assume(breed: EnemyBreed): void {
    const { profile } = breed;
    this.breed = breed;
    this.nature = breed.nature;
    this.profile = profile;
    this.skills = profile.skills;
    this.hull.chassis = breed.chassis;
    this.arsenal.stock(profile.weapons, profile.fists);
    this.derive();
  }
}

/** More seats than any side has members. */
export const UNLIMITED_SEATS = LIMITS.stat + 1;

/** Dead is wrecked. */
export class Vehicle extends Fighter {
  readonly nature = Nature.Vehicle;
  hunters = 0;
  readonly hull: Hull;
  readonly seats: number;
  /** Those whom its `riders` name; null if it has no such key. */
  riders: ReadonlySet<Member> | null = null;
  /** In the fight or the event in hand: how many are in it, and whether its driver has avoided the threat. */
  aboard = 0;
  isClear = false;

  constructor(name: string, profile: Profile, chassis: Chassis, seats: number) {
    super(profile, name);
    this.seats = seats;
    this.hull = new Hull(chassis);
  }

  get takesEveryone(): boolean {
    return this.riders === null && this.seats === UNLIMITED_SEATS;
  }

  reset(): void {
    this.refresh();
    this.hull.reset();
  }
}

/** One who can attack, and one who can be attacked. */
export type Attacker = Member | Enemy;
export type Target = Member | Enemy | Vehicle;
/** A vehicle of either side. */
export type Machine = Enemy | Vehicle;
