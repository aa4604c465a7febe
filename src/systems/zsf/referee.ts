import { State } from "../../engine/creature.js";
import { mean } from "../../engine/metric.js";
import type { Sheet } from "../../engine/run.js";
import type { Tally } from "../../stats/tally.js";
import type { Creature } from "./creature.js";
import { Game } from "./game.js";
import { recover, treatAtRest, weakenPoison } from "./healing.js";
import { release } from "./holds.js";
import { clearHead } from "./magic.js";
import { countPerks, drawExtraPerks } from "./perks.js";
import { forgetGains } from "./rewards.js";
import { roll } from "./rolls.js";
import { sheetsOf } from "./sheets.js";
import { Nature, Skill } from "./terms.js";
import { flee, foeTurn, memberTurn } from "./turns.js";

export const METRICS = [
  mean("wounds_taken", "wound points dealt to members, poison and harm included"),
  mean("vehicles_wrecked", "of the party's vehicles"),
  mean("mana_used", "mana taken from members' pools"),
  mean("skill_gain", "skill points gained by members"),
];

export const GAUGES = ["wound points", "ammunition", "medkits"];

const NO_FAVOURS: readonly string[] = [];

/** Answers the engine's calls with ZSF's rules. */
export class Referee extends Game {
  begin(): void {
    this.medkits = this.spec.medkits;
    this.woundsTaken = 0;
    this.manaUsed = 0;
    this.skillGain = 0;
    this.bursts = 0;
    this.favours = NO_FAVOURS;
    for (let i = 0; i < this.vehicles.length; i++) this.enlist(this.vehicles[i]);
  }

  refresh(member: Creature): void {
    member.reset();
    member.wounds.reset();

    member.holder = member;
    // The count is still that of the last run: members are refreshed before `begin`.
    if (this.skillGain > 0) forgetGains(this, member);
  }

  finish(slot: number): void {
    const { record, vehicles } = this;
    let wrecked = 0;
    for (let i = 0, figure = this.firstVehicleSlot; i < vehicles.length; i++) {
      const isWreck = Number(vehicles[i].state === State.Dead);
      wrecked += isWreck;
      record[figure++] = vehicles[i].damageTaken;
      record[figure++] = vehicles[i].stalls;
      record[figure++] = isWreck;
    }
    record[slot] = this.woundsTaken;
    record[slot + 1] = wrecked;
    record[slot + 2] = this.manaUsed;
    record[slot + 3] = this.skillGain;
  }

  gauge(tally: Tally, column: number): void {
    const { party } = this.side;
    let wounds = 0;
    let ammunition = 0;
    for (let i = 0; i < party.length; i++) {
      const { state, penalty, arms, legs, arsenal } = party[i];
      if (state === State.Dead) continue;
      wounds += penalty + arms + legs;
      for (let w = 0; w < arsenal.size; w++) ammunition += Math.max(0, arsenal.at(w).ammo);
    }
    tally.add(column, wounds);
    tally.add(column + 1, ammunition);
    tally.add(column + 2, this.medkits);
  }

  sheets(): Sheet[] {
    return sheetsOf(this);
  }

  beginFight(): void {
    this.leaders = 0;
    this.zombossies = 0;
    this.firstGuard = 0;
    this.humans = 0;
    this.brokenHumans = 0;
    const { members } = this.side;
    for (let i = 0; i < members.length; i++) members[i].hunters = 0;
    if (this.vehicle !== null) this.vehicle.hunters = 0;
  }

  arrive(foe: Creature): void {
    foe.reset();
    if (foe.nature === Nature.Human) this.humans++;
    if (foe.profile.extraPerks > 0) drawExtraPerks(this, foe);
    countPerks(this, foe, 1);
  }

  surprise(): void {}

  memberInitiative(member: Creature): number {
    return roll(this, member, Skill.Agility, "rolls initiative");
  }

  foeInitiative(foe: Creature): number {
    return this.memberInitiative(foe);
  }

  memberTurn(member: Creature): void {
    memberTurn(this, member);
  }

  foeTurn(foe: Creature): void {
    foeTurn(this, foe);
  }

  flee(): boolean {
    return flee(this);
  }

  endFight(): void {
    const { members } = this.side;
    for (let i = 0; i < members.length; i++) {
      release(this, members[i]);
      clearHead(this, members[i]);
    }
    this.favours = NO_FAVOURS;
  }

  treat(): void {
    treatAtRest(this);
  }

  recover(): void {
    const { party } = this.side;
    for (let i = 0; i < party.length; i++) if (party[i].state !== State.Dead) recover(this, party[i]);
  }

  endDay(): void {
    const { party } = this.side;
    for (let i = 0; i < party.length; i++) if (party[i].state !== State.Dead) weakenPoison(this, party[i]);
  }
}
