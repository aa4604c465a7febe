import type { Dice, Subset } from "../../dice/dice.js";
import { type Body, type Creature, State } from "./creature.js";

/** Some creatures, in order. The array is reused: only the first `size` entries count. */
export class Roster<C> {
  readonly at: C[] = [];
  size = 0;
}

/** Those of the side who are no worse off than some state. */
export class Muster<M extends Creature> extends Roster<M> implements Subset<M> {
  all: readonly M[] = [];
  private readonly worst: State;

  constructor(worst: State) {
    super();
    this.worst = worst;
  }

  has({ state }: M): boolean {
    return state <= this.worst;
  }

  random(dice: Dice): M {
    return dice.pickOf(this);
  }
}

/** The party, followed by any allies, as a rule sees them. */
export interface SideView<M extends Creature> {
  readonly party: readonly M[];
  readonly members: readonly M[];
  readonly living: Readonly<Muster<M>>;
  /** The first `partyStanding` of them are of the party. */
  readonly standing: Readonly<Muster<M>>;
  readonly partyStanding: number;
  /** Those whom foes may pick. */
  readonly targets: Readonly<Muster<M>>;
  /** The standing party member with the highest score; the first on a tie. */
  best(score: (member: M) => number): M;
  /** The sum over the living of the party. */
  total(read: (member: M) => number): number;
}

export class Side implements SideView<Body> {
  readonly party: Body[] = [];
  members: readonly Body[] = this.party;
  readonly living = new Muster<Body>(State.Fallen);
  readonly standing = new Muster<Body>(State.Standing);
  readonly targets: Muster<Body>;
  partyStanding = 0;
  private allyFights = 0;

  constructor(foeTargets: "living" | "standing") {
    this.targets = this[foeTargets];
  }

  /** Makes `members`, the party and then its allies, the side for so many fights. */
  muster(members: readonly Body[], fights: number): void {
    this.members = fights > 0 ? members : this.party;
    this.living.all = this.members;
    this.standing.all = this.members;
    this.allyFights = fights;
    this.recount();
  }

  fightEnded(): void {
    if (this.allyFights > 0) this.muster(this.members, this.allyFights - 1);
  }

  setState(member: Body, state: State): void {
    member.state = state;
    this.recount();
  }

  best(score: (member: Body) => number): Body {
    const { at } = this.standing;
    let best = at[0];
    let highest = score(best);
    for (let i = 1; i < this.partyStanding; i++) {
      const own = score(at[i]);
      if (own <= highest) continue;
      best = at[i];
      highest = own;
    }
    return best;
  }

  total(read: (member: Body) => number): number {
    const { party } = this;
    let sum = 0;
    for (let i = 0; i < party.length; i++) if (party[i].state !== State.Dead) sum += read(party[i]);
    return sum;
  }

  totalWithDead(read: (member: Body) => number): number {
    const { party } = this;
    let sum = 0;
    for (let i = 0; i < party.length; i++) sum += read(party[i]);
    return sum;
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
