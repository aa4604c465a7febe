import type { Dice } from "../../dice/dice.js";
import { type Breed, type Creature, State } from "./creature.js";
import { cells, FightCell, type FightState, NOBODY, Offset, type Row } from "./fight-state.js";
import { laneOfFoe } from "./moments.js";
import type { Pack } from "./pack.js";
import { isWeaker } from "./row-heap.js";
import { Piece } from "./saved-state.js";
import { type Targeting, TargetRule } from "./targeting.js";
import { Cost, type WorkMeter } from "./work.js";

/** The foes on the field, as a rule sees them. */
export interface FieldView<F> {
  readonly size: number;
  /** The first whose place in the order of entering is `index` or later. */
  from(index: number): F | null;
  /** The next in the order of entering. */
  after(foe: F): F | null;
  /** In no particular order, for a random pick: `slot` is below `size`. */
  at(slot: number): F;
}

/** The foes of the fight in hand. Their rows lie in the order in which they entered. */
export class Battlefield extends Piece implements FieldView<Creature> {
  /** One for each of the scenario's foes, by `Creature.kind`. */
  readonly packs: Pack[] = [];
  /** Those that an ability may bring into any fight. */
  readonly summoned = new Set<Pack>();
  /** Whether any ability can add to a fight's foes. */
  hasSpawning = false;
  /** In a scenario with a map: what keeps the foes by zone too. */
  byZone: { add(foe: Row): void; remove(foe: Row): void; reorder(foe: Row, isHealed: boolean): void } | null = null;
  /** The packs that this fight lists, and those that may be summoned. */
  listed: readonly Pack[] = [];

  constructor(
    private readonly state: FightState<Creature>,
    private readonly newFoe: (breed: Breed) => Creature,
    private readonly work: WorkMeter,
  ) {
    super();
  }

  get size(): number {
    return cells[FightCell.FieldSize];
  }

  /** Those that some fight or ability could bring on. */
  get packsMet(): Pack[] {
    return this.packs.filter(({ mayAppear }) => mayAppear);
  }

  /** Leaves no foe on the field, and none counted. */
  clear(): void {
    const { listed } = this;
    for (let i = 0; i < listed.length; i++) listed[i].clear(NOBODY);
    cells[FightCell.FoesEnd] = this.state.firstFoe;
    cells[FightCell.FieldSize] = 0;
  }

  beginFight(listed: readonly Pack[], waves: number): void {
    this.work.spend(listed.length + waves);
    for (let i = 0; i < this.listed.length; i++) {
      const { killedAt, killedEarlierAt } = this.listed[i];
      if (killedEarlierAt >= 0) cells[killedEarlierAt] += cells[killedAt];
      cells[killedAt] = 0;
    }
    this.listed = listed;
    for (let i = 0; i < listed.length; i++) {
      listed[i].clear(this.state.firstFoe);
      listed[i].listedAt = i;
      cells[listed[i].enteredAt] = 0;
      cells[listed[i].killedAt] = 0;
    }
    cells[FightCell.Outstanding] = waves;
  }

  /** Brings on a foe, and gives it its lane of `dice`. */
  enter(kind: number, dice: Dice): Row {
    const { stride, firstFoe, creatures } = this.state;
    const pack = this.packs[kind];
    const foe = cells[FightCell.FoesEnd];
    const id = foe === firstFoe ? this.state.firstFoeId : cells[foe - stride + Offset.Id] + 1;
    if (id === creatures.length) this.makeFoe(pack.breed, foe);
    this.work.spend(Cost.Entry + pack.weapons);
    cells[FightCell.FoesEnd] = foe + stride;
    cells[FightCell.FieldSize]++;
    cells[FightCell.Weakest] = NOBODY;
    cells[foe + Offset.Id] = id;
    cells[foe + Offset.State] = State.Standing;
    cells[foe + Offset.DaysInfected] = -1;
    cells[foe + Offset.Exposure] = 0;
    cells[foe + Offset.TargetsPicked] = 0;
    cells[foe + Offset.Next] = -1;
    cells[foe + Offset.Skip] = foe + stride;
    pack.add(foe);
    const lane = laneOfFoe(pack.listedAt, cells[pack.enteredAt]);
    cells[foe + Offset.LaneKey] = dice.laneKey(lane);
    cells[foe + Offset.LaneCounter] = dice.laneCounter(lane);
    return foe;
  }

  private makeFoe(breed: Breed, row: Row): void {
    const { creatures } = this.state;
    const foe = this.newFoe(breed);
    foe.place(row, creatures.length - this.state.firstFoeId);
    creatures.push(foe);
  }

  /** For a replay: its breed's name, and which of that breed it is. */
  name(foe: Row): void {
    const { breed, enteredAt } = this.packOf(foe);
    Object.assign(this.state.at(foe), { name: `${breed.name} ${cells[enteredAt]}` });
  }

  packOf(foe: Row): Pack {
    return this.packs[cells[foe + Offset.Kind]];
  }

  remove(foe: Row, state: State.Dead | State.Gone): void {
    const pack = this.packOf(foe);
    cells[foe + Offset.State] = state;
    pack.remove(foe);
    this.byZone?.remove(foe);
    if (state === State.Dead) cells[pack.killedAt]++;
    cells[FightCell.FieldSize]--;
    cells[FightCell.Outstanding]--;
    cells[FightCell.Weakest] = NOBODY;
  }

  /** Its vigour is then its new breed's. */
  move(foe: Row, pack: Pack): void {
    this.packOf(foe).remove(foe);
    this.byZone?.remove(foe);
    pack.add(foe);
    this.byZone?.add(foe);
    pack.firstRow = Math.min(pack.firstRow, foe);
    cells[FightCell.Weakest] = NOBODY;
  }

  strengthOf(foe: Row): number {
    const { strength, strengthOf } = this.packOf(foe).breed;
    return strengthOf === undefined ? strength : strengthOf(this.state.at(foe) as never);
  }

  /** The weakest stays the weakest while it alone is hurt, so it is looked for only after some other change. */
  setVigour(foe: Row, vigour: number): void {
    const isHealed = vigour > cells[foe + Offset.Vigour];
    if (foe !== cells[FightCell.Weakest] || isHealed) cells[FightCell.Weakest] = NOBODY;
    this.packOf(foe).setVigour(foe, vigour);
    this.byZone?.reorder(foe, isHealed);
  }

  /** The first on the field at this row or a later one, or `NOBODY`. */
  firstFrom(from: Row): Row {
    const end = cells[FightCell.FoesEnd];
    let foe = from;
    while (foe < end && cells[foe + Offset.State] !== State.Standing) foe = cells[foe + Offset.Skip];
    if (foe > from) cells[from + Offset.Skip] = foe;
    return foe < end ? foe : NOBODY;
  }

  first(): Row {
    return this.firstFrom(this.state.firstFoe);
  }

  next(foe: Row): Row {
    return this.firstFrom(foe + this.state.stride);
  }

  /** In no particular order, for a random pick: `slot` is below `size`. */
  inSlot(slot: number): Row {
    let rest = slot;
    let pack = 0;
    while (rest >= this.listed[pack].size) rest -= this.listed[pack++].size;
    this.work.spend(pack);
    return this.listed[pack].standing[rest];
  }

  from(index: number): Creature | null {
    const { firstFoe, stride } = this.state;
    const foe = this.firstFrom(firstFoe + index * stride);
    return foe === NOBODY ? null : this.state.at(foe);
  }

  after(foe: Creature): Creature | null {
    return this.from(foe.index + 1);
  }

  at(slot: number): Creature {
    return this.state.at(this.inSlot(slot));
  }

  /** There must be a foe on the field. */
  choose(targeting: Targeting, dice: Dice): Row {
    const { target, priority } = targeting;
    return target === TargetRule.Weakest && priority.length === 0 ? this.weakest() : this.consider(targeting, dice);
  }

  /** There must be a foe on the field. */
  weakest(): Row {
    const known = cells[FightCell.Weakest];
    return known === NOBODY ? this.findWeakest() : known;
  }

  private consider({ target, priority }: Targeting, dice: Dice): Row {
    this.work.spend(priority.length);
    for (let i = 0; i < priority.length; i++) {
      const pack = this.packs[priority[i]];
      if (pack.size === 0) continue;
      if (target === TargetRule.Random) return pack.standing[dice.pick(pack.size)];
      if (target === TargetRule.Strongest) return this.strongestOf(pack);
      return target === TargetRule.Weakest ? this.weakestOf(pack) : this.firstOf(pack);
    }
    if (target === TargetRule.Weakest) return this.weakest();
    if (target === TargetRule.Random) return this.inSlot(dice.pick(this.size));
    return target === TargetRule.First ? this.first() : this.strongest();
  }

  /** The pack must have a foe on the field. */
  firstOf(pack: Pack): Row {
    let foe = pack.firstRow;
    while (cells[foe + Offset.State] !== State.Standing || cells[foe + Offset.Kind] !== pack.kind)
      foe += this.state.stride;
    pack.firstRow = foe;
    return foe;
  }

  private weakestOf(pack: Pack): Row {
    const hurt = pack.weakest();
    return hurt === NOBODY ? this.firstOf(pack) : hurt;
  }

  private findWeakest(): Row {
    const { listed } = this;
    let weakest = NOBODY;
    this.work.spend(listed.length);
    for (let i = 0; i < listed.length; i++) {
      if (listed[i].size === 0) continue;
      const candidate = this.weakestOf(listed[i]);
      if (weakest === NOBODY || isWeaker(candidate, weakest)) weakest = candidate;
    }
    cells[FightCell.Weakest] = weakest;
    return weakest;
  }

  private strongest(): Row {
    let best = this.first();
    this.work.spend(this.listed.length);
    for (let i = 0; i < this.listed.length; i++)
      if (this.listed[i].size > 0) best = this.stronger(best, this.strongestOf(this.listed[i]));
    return best;
  }

  private strongestOf(pack: Pack): Row {
    let best = this.firstOf(pack);
    if (pack.breed.strengthOf === undefined) return best;
    this.work.spend(pack.size);
    for (let i = 0; i < pack.size; i++) best = this.stronger(best, pack.standing[i]);
    return best;
  }

  stronger(a: Row, b: Row): Row {
    const lead = this.strengthOf(b) - this.strengthOf(a);
    return lead > 0 || (lead === 0 && b < a) ? b : a;
  }
}
