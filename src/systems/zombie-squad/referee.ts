import { State } from "../../engine/creature.js";
import { mean } from "../../engine/metric.js";
import type { Sheet } from "../../engine/run.js";
import type { Tally } from "../../stats/tally.js";
import { advanceAtRest } from "./advancement.js";
import { bite, memberTurn } from "./attacks.js";
import { partingAttacks, rollInitiative, sharedInitiative, surprise } from "./encounter.js";
import type { Enemy } from "./foes.js";
import { recover, treatAtRest } from "./hit-points.js";
import { sheetsOf } from "./sheets.js";
import { Squad } from "./squad.js";
import type { Survivor } from "./survivor.js";

export const METRICS = [
  mean("hp_left", "hit points of the members standing at the end"),
  mean("damage_taken", "damage to members after armour, overkill included"),
  mean("xp", "experience earned by members"),
];

export const GAUGES = ["hit points", "ammunition", "medicine"];

/** Answers the engine's calls with Zombie Squad's rules. */
export class Referee extends Squad {
  begin(): void {
    this.damageTaken = 0;
    this.xpEarned = 0;
  }

  refresh(member: Survivor): void {
    member.reset();
  }

  finish(slot: number): void {
    this.record[slot] = this.hitPoints();
    this.record[slot + 1] = this.damageTaken;
    this.record[slot + 2] = this.xpEarned;
  }

  gauge(tally: Tally, column: number): void {
    const { party } = this.side;
    let ammunition = 0;
    let medicine = 0;
    for (let i = 0; i < party.length; i++) {
      if (party[i].state === State.Dead) continue;
      ammunition += party[i].stuff.ammunition;
      medicine += party[i].stuff.doses;
    }
    tally.add(column, this.hitPoints());
    tally.add(column + 1, ammunition);
    tally.add(column + 2, medicine);
  }

  sheets(): Sheet[] {
    return sheetsOf(this);
  }

  beginFight(): void {}

  arrive(foe: Enemy): void {
    foe.vigour = foe.breed.hp;
  }

  surprise(): void {
    if (this.ambush) surprise(this);
  }

  memberInitiative(member: Survivor): number {
    return rollInitiative(this, member.name, member.survival);
  }

  foeInitiative(foe: Enemy, firstNew: number): number {
    if (this.rules.initiative === "each") return rollInitiative(this, foe.name, foe.breed.bite);
    return sharedInitiative(this, foe, firstNew);
  }

  memberTurn(member: Survivor): void {
    memberTurn(this, member);
  }

  foeTurn(foe: Enemy): void {
    bite(this, foe, this.side.targets.random(this.dice));
  }

  flee(): boolean {
    partingAttacks(this);
    return true;
  }

  endFight(): void {}

  treat(): void {
    treatAtRest(this);
    advanceAtRest(this);
  }

  recover(): void {
    recover(this);
  }

  endDay(): void {}

  private hitPoints(): number {
    const { standing, partyStanding } = this.side;
    let hp = 0;
    for (let i = 0; i < partyStanding; i++) hp += Math.max(0, standing.at[i].hp);
    return hp;
  }
}
