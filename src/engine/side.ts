import type { Dice } from "../dice/dice.js";
import { type Member, State } from "./creature.js";

/** Some of the side, in listed order. The array is reused: only the first `size` entries count. */
export class Roster<M> {
  readonly at: M[];
  size = 0;

  constructor(party: readonly M[]) {
    this.at = [...party];
  }

  random(dice: Dice): M {
    return this.at[dice.pick(this.size)];
  }
}

/** The party, followed by any allies. */
export class Side<M extends Member> {
  readonly party: readonly M[];
  members: readonly M[];
  readonly living: Roster<M>;
  readonly standing: Roster<M>;
  /** Those whom foes may pick. */
  readonly targets: Roster<M>;
  partyStanding = 0;
  private allyFights = 0;

  constructor(party: readonly M[], foeTargets: "living" | "standing") {
    this.party = party;
    this.members = party;
    this.living = new Roster(party);
    this.standing = new Roster(party);
    this.targets = this[foeTargets];
  }

  /** Makes `members`, the party and then its allies, the side for so many fights. */
  muster(members: readonly M[], fights: number): void {
    this.members = fights > 0 ? members : this.party;
    this.allyFights = fights;
    this.recount();
  }

  fightEnded(): void {
    if (this.allyFights > 0) this.muster(this.members, this.allyFights - 1);
  }

  setState(member: M, state: State): void {
    member.state = state;
    this.recount();
  }

  /** The standing party member with the highest score; the first on a tie. */
  best(score: (member: M) => number): M {
    const { at } = this.standing;
    let best = at[0];
    for (let i = 1; i < this.partyStanding; i++) if (score(at[i]) > score(best)) best = at[i];
    return best;
  }

  private recount(): void {
    const { members, living, standing } = this;
    let livingCount = 0;
    let standingCount = 0;
    let partyStanding = 0;
    for (let i = 0; i < members.length; i++) {
      const member = members[i];
      if (member.state === State.Dead) continue;
      living.at[livingCount++] = member;
      if (member.state === State.Fallen) continue;
      standing.at[standingCount++] = member;
      if (i < this.party.length) partyStanding++;
    }
    living.size = livingCount;
    standing.size = standingCount;
    this.partyStanding = partyStanding;
  }
}
