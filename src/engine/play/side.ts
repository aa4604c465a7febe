import type { Subset } from "../../dice/dice.js";
import { type Creature, State } from "./creature.js";
import { Directory } from "./directory.js";
import { cells, FightCell, Offset } from "./fight-state.js";
import { Piece } from "./saved-state.js";
import { type Targeting, TargetRule } from "./targeting.js";
import type { WorkMeter } from "./work.js";

/** Some creatures, in order. The array is reused: only the first `size` entries count. */
export class Roster<C> extends Piece {
  readonly at: C[] = [];
  size = 0;
}

/** Those of the side who are no worse off than some state. */
class SideSubset<M extends Creature> extends Roster<M> implements Subset<M> {
  all: readonly M[] = [];

  constructor(private readonly worst: State) {
    super();
  }

  has({ state }: M): boolean {
    return state <= this.worst;
  }
}

type ShelterOf = (creature: Creature) => Creature | null;

/** The same, without those who are inside a machine. */
class Unsheltered extends SideSubset<Creature> {
  constructor(
    worst: State,
    private readonly shelterOf: ShelterOf,
  ) {
    super(worst);
  }

  override has(creature: Creature): boolean {
    return super.has(creature) && this.shelterOf(creature) === null;
  }

  recount(): void {
    const { all, at } = this;
    this.size = 0;
    for (let i = 0; i < all.length; i++) if (this.has(all[i])) at[this.size++] = all[i];
  }
}

/** The party, followed by any allies, as a rule sees them. */
export interface SideView<M extends Creature> {
  readonly party: readonly M[];
  readonly members: readonly M[];
  readonly living: Readonly<SideSubset<M>>;
  /** The first `partyStanding` of them are of the party. */
  readonly standing: Readonly<SideSubset<M>>;
  readonly partyStanding: number;
  /** Those whom foes may pick. While any are sheltered, their machines come first in their place. */
  readonly targets: Readonly<SideSubset<M>>;
  /** Those whom foes may chase: the standing who are on foot. */
  readonly runners: Readonly<SideSubset<M>>;
  /** Whether anyone is inside a machine, in the fight in hand. */
  readonly hasShelter: boolean;
  /** The standing party member with the highest score; the first on a tie. */
  best(score: (member: M) => number): M;
  /** The sum over the living of the party. */
  total(read: (member: M) => number): number;
}

export class Side extends Piece implements SideView<Creature> {
  readonly party: Creature[] = [];
  /** All allies that any step may bring, and the party's machines. */
  readonly allies: Creature[] = [];
  readonly machines: Creature[] = [];
  /** All of those, in the order of their rows. */
  readonly everyone: Creature[] = [];
  readonly directory = new Directory();
  /** Whether anyone has `tactics.slips`, and whether everyone always goes for the weakest foe. */
  maySlip = false;
  allTakeWeakest = true;
  members: readonly Creature[] = this.party;
  readonly living = new SideSubset<Creature>(State.Fallen);
  readonly standing = new SideSubset<Creature>(State.Standing);
  /** Those whom foes could pick if all were on foot. */
  readonly valid: SideSubset<Creature>;
  targets: SideSubset<Creature>;
  runners = this.standing;
  hasShelter = false;
  /** On a map: by zone, how many of the `targets` are in it. Only the first `zones` count. */
  readonly targetsIn: number[] = [];
  zones = 0;
  private allyFights = 0;
  private readonly lineup: Creature[] = [];
  private readonly openTargets: Unsheltered;
  private readonly openRunners: Unsheltered;

  constructor(
    foeTargets: "living" | "standing",
    private readonly shelterOf: ShelterOf,
    private readonly work: WorkMeter,
  ) {
    super();
    this.valid = this[foeTargets];
    this.targets = this.valid;
    this.openTargets = new Unsheltered(foeTargets === "living" ? State.Fallen : State.Standing, shelterOf);
    this.openRunners = new Unsheltered(State.Standing, shelterOf);
    this.openTargets.all = this.lineup;
  }

  /** Takes note of a way of picking that someone has, in some fight. */
  heed({ target, priority, slips }: Targeting): void {
    this.maySlip ||= slips > 0;
    this.allTakeWeakest &&= target === TargetRule.Weakest && priority.length === 0 && slips === 0;
  }

  get partyStanding(): number {
    return cells[FightCell.PartyStanding];
  }

  /** How many of `living` take part in what happens now: outside a fight only the party, who come first. */
  countPresent(): number {
    const { living } = this;
    let { size } = living;
    if (cells[FightCell.Round] > 0) return size;
    while (size > 0 && !living.at[size - 1].inParty) size--;
    this.work.spend(living.size - size);
    return size;
  }

  /** Makes `members`, the party and then its allies, the side for so many fights. */
  muster(members: readonly Creature[], fights: number): void {
    this.members = fights > 0 ? members : this.party;
    this.living.all = this.members;
    this.standing.all = this.members;
    this.allyFights = fights;
    if (this.hasShelter) this.leaveShelter();
    this.recount();
  }

  /** Takes note of who is inside a machine now. Foes may attack those of `machines` that are whole. */
  regroup(machines: Readonly<Roster<Creature>>): void {
    const { members, lineup } = this;
    let sheltered = 0;
    for (let i = 0; i < members.length; i++) if (this.shelterOf(members[i]) !== null) sheltered++;
    if (sheltered === 0) {
      this.leaveShelter();
      return;
    }
    for (let i = 0; i < machines.size; i++) lineup[i] = machines.at[i];
    for (let i = 0; i < members.length; i++) lineup[machines.size + i] = members[i];
    lineup.length = machines.size + members.length;
    this.openRunners.all = members;
    this.targets = this.openTargets;
    this.runners = this.openRunners;
    this.hasShelter = true;
    this.recount();
  }

  isSheltered(member: Creature): boolean {
    return this.hasShelter && this.shelterOf(member) !== null;
  }

  private leaveShelter(): void {
    this.targets = this.valid;
    this.runners = this.standing;
    this.hasShelter = false;
    this.countByZone();
  }

  /** For when the `targets` have changed, or one has moved. */
  countByZone(): void {
    const { targetsIn, targets, zones } = this;
    if (zones === 0) return;
    for (let zone = 0; zone < zones; zone++) targetsIn[zone] = 0;
    for (let i = 0; i < targets.size; i++) targetsIn[cells[targets.at[i].row + Offset.Zone]]++;
    this.work.spend((zones + targets.size) >> 2);
  }

  fightEnded(): void {
    if (this.hasShelter) this.leaveShelter();
    if (this.allyFights > 0) this.muster(this.members, this.allyFights - 1);
  }

  setState(member: Creature, state: State): void {
    cells[member.row + Offset.State] = state;
    this.recount();
  }

  best(score: (member: Creature) => number): Creature {
    const { at } = this.standing;
    this.work.spend(this.partyStanding);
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

  total(read: (member: Creature) => number): number {
    const { party } = this;
    let sum = 0;
    for (let i = 0; i < party.length; i++) if (party[i].state !== State.Dead) sum += read(party[i]);
    return sum;
  }

  totalWithDead(read: (member: Creature) => number): number {
    const { party } = this;
    let sum = 0;
    for (let i = 0; i < party.length; i++) sum += read(party[i]);
    return sum;
  }

  /** Lists them anew, from their states. */
  recount(): void {
    const { members, living, standing } = this;
    this.work.spend(members.length);
    let livingCount = 0;
    let standingCount = 0;
    let partyStanding = 0;
    for (let i = 0; i < members.length; i++) {
      const member = members[i];
      const state = cells[member.row + Offset.State];
      if (state === State.Dead) continue;
      living.at[livingCount++] = member;
      if (state === State.Fallen) continue;
      standing.at[standingCount++] = member;
      if (i < this.party.length) partyStanding++;
    }
    living.size = livingCount;
    standing.size = standingCount;
    cells[FightCell.PartyStanding] = partyStanding;
    if (this.hasShelter) {
      this.openTargets.recount();
      this.openRunners.recount();
    }
    this.countByZone();
  }
}
