import type { Dice } from "../../dice/dice.js";
import type { SeedKey } from "../../dice/seed.js";
import type { Period } from "../../schema/effects.js";
import { LIMITS } from "../../schema/limits.js";
import type { Tally } from "../../stats/tally.js";
import { Choices } from "../policy/choices.js";
import { FoeChoice } from "../policy/foe-choice.js";
import { MoveChoice } from "../policy/move-choice.js";
import { UsualChoices } from "../policy/usual-choices.js";
import type { Layout } from "../record/layout.js";
import { RunTotals } from "../record/run-totals.js";
import type { Trace } from "../record/trace.js";
import type { ScenarioSpec } from "../scenario-fields.js";
import { Battlefield } from "./battlefield.js";
import { Casualties } from "./casualties.js";
import type { CompiledRules } from "./compiled-rules.js";
import { type Breed, type Creature, State } from "./creature.js";
import { EventQueue } from "./event-queue.js";
import { cells, FightCell, FightState, NOBODY, Offset, type Row } from "./fight-state.js";
import { FoeTargeting } from "./foe-targeting.js";
import type { CreatureFormula } from "./gear.js";
import { HitPoints } from "./hit-points.js";
import type { Hooks, SystemReading } from "./hooks.js";
import { laneOfMember, Moment, momentOf, SCENE_LANE } from "./moments.js";
import { Movement } from "./movement.js";
import type { Pack } from "./pack.js";
import { Queue } from "./queue.js";
import { SavedState } from "./saved-state.js";
import { Side } from "./side.js";
import * as story from "./story.js";
import { TurnOrder } from "./turn-order.js";
import type { Fight } from "./waves.js";
import { Cost, type Whereabouts, WorkMeter } from "./work.js";
import { Zones } from "./zones.js";

/** The key by which a `Game` finds the runtime in a `Setup`. Systems are not given it. */
export const RUNTIME = Symbol("runtime");

/** Sets the streams of choices apart from those of the system and of abilities. */
const OF_CHOICES = 0x5bd1e995;

/** As much of a system as play needs. */
interface SystemRules {
  readonly hooks: Hooks;
  /** Whether it has a rule for `isMachine`. If not, no call of that is emitted. */
  readonly hasMachines: boolean;
  /** Unless it has rules of its own for harm. */
  readonly hasHitPoints: boolean;
  readonly readings: Readonly<Record<string, SystemReading>>;
  /** The default of `rules.across`. */
  readonly across: number;
  fallsAt(spec: ScenarioSpec): number;
  stopsAtZero(spec: ScenarioSpec): boolean;
  newFoe(breed: Breed): Creature;
}

/** What a scenario's own rules keep outside the fight's state: their dice, their statistics and their guard on loops. */
export interface AbilityRuntime {
  /** Their own, so that they shift no others. */
  readonly dice: Dice;
  beginRun(seed: SeedKey, number: number): void;
  beginStream(stream: number): void;
  switchOff(ability: string): void;
  /** The error for when too many events wait. */
  overflow(): Error;
  /** Whether an ability or a resistance may change a harm to this creature. */
  mayDefend(creature: Creature): boolean;
}

/** Joins up the parts that play one plan. All that changes in a fight is in `state`, and all that is counted in `runTotals`. */
export class Runtime {
  readonly state = new FightState<Creature>(this.spec.supplies.size);
  readonly runTotals = new RunTotals();
  readonly work = new WorkMeter(() => this.whereabouts());
  readonly side = new Side(this.spec.rules.foeTargets, this.system.hooks.shelterOf, this.work);
  readonly field = new Battlefield(this.state, this.system.newFoe, this.work);
  readonly zones = new Zones(this.side, this.field, this.work);
  readonly movement: Movement;
  readonly queue = new Queue();
  readonly order = new TurnOrder(this.work);
  readonly aim = new FoeTargeting(this.side, this.system.hooks, this.work);
  readonly choices = new Choices(this, this.dice.fork());
  readonly foeChoice = new FoeChoice(this.choices, this.field, this.zones);
  readonly usualChoices = new UsualChoices(this.choices, this.foeChoice);
  readonly moveChoice = new MoveChoice(this.choices, this.side, this.zones);
  readonly hitPoints: HitPoints;
  readonly casualties = new Casualties(this);
  readonly events = new EventQueue(() => (this.abilities as AbilityRuntime).overflow());
  readonly rules = {} as CompiledRules;

  /** These are set as the scenario is compiled. `game` is for the hooks. */
  game: unknown = null;
  abilities: AbilityRuntime | null = null;
  hasSwitches = false;
  initiative: { side: CreatureFormula; foe: CreatureFormula } | null = null;
  /** Null unless some are taken on arriving at a step. */
  measures: { arrive(arrivals: Tally, end: number, visit: number): void } | null = null;
  readonly fights: Fight[] = [];

  constructor(
    readonly spec: ScenarioSpec,
    readonly layout: Layout,
    readonly system: SystemRules,
    readonly dice: Dice,
    readonly trace: Trace | null,
  ) {
    this.movement = new Movement(this.zones, this.state, system.hooks, spec.rules.across ?? system.across, trace);
    // The fallen may be hurt without end, and a cell has 32 bits.
    const lowest = system.stopsAtZero(spec) ? 0 : -LIMITS.amount;
    this.hitPoints = new HitPoints(this.state, this.casualties, this.field, system.fallsAt(spec), lowest);
  }

  /** 0 outside a fight. */
  get round(): number {
    return cells[FightCell.Round];
  }

  /** Whether the fight is clear or the party is down: nothing more happens in it. */
  isDecided(): boolean {
    return cells[FightCell.Outstanding] === 0 || cells[FightCell.PartyStanding] === 0;
  }

  /** The cells hold whatever the last run on this thread left in them, of this plan or of another. */
  beginRun(seed: SeedKey, number: number, supplies: readonly number[]): void {
    const { state, side } = this;
    state.clearShared();
    for (let i = 0; i < supplies.length; i++) cells[FightCell.Supplies + i] = supplies[i];
    cells[FightCell.Fight] = -1;
    this.field.clear();
    for (let id = 0; id < side.everyone.length; id++) {
      const creature = side.everyone[id];
      creature.totals.reset();
      cells[creature.row + Offset.Id] = id;
      this.refresh(creature);
    }
    this.zones.beginRun();
    this.dice.beginRun(seed, number);
    if (this.choices.isInPlay) this.choices.beginRun(seed, number);
    this.system.hooks.beginRun(this.game);
    if (this.abilities !== null) {
      this.events.clear();
      this.abilities.beginRun(seed, number);
      // The party is made before any step, and may roll on the system's dice and on the abilities'.
      this.beginStream(0);
      for (let i = 0; i < side.machines.length; i++) this.rules.conceive(side.machines[i].row);
    }
    this.enlist(side.party, side.party, 0);
  }

  private refresh({ row, enlistment }: Creature): void {
    cells[row + Offset.State] = State.Standing;
    cells[row + Offset.Kind] = -1;
    cells[row + Offset.Vigour] = 0;
    cells[row + Offset.DiesAt] = 0;
    cells[row + Offset.Zone] = 0;
    cells[row + Offset.DaysInfected] = -1;
    cells[row + Offset.Exposure] = enlistment.exposure;
    cells[row + Offset.Sheet] = enlistment.sheet;
    cells[row + Offset.Repertoire] = enlistment.repertoire;
  }

  /** Makes `members` fresh: the party, or some allies. `side` is the party and those allies, for the next `fights`. */
  enlist(members: readonly Creature[], side: readonly Creature[], fights: number): void {
    const { rules, abilities } = this;
    this.work.spend(members.length * Cost.Entry);
    for (let i = 0; i < members.length; i++) {
      if (members[i].totals.joins++ > 0) this.refresh(members[i]);
      members[i].totals.idleSince = 0;
    }
    this.side.muster(side, fights);
    for (let i = 0; abilities !== null && i < members.length; i++) rules.conceive(members[i].row);
    for (let i = 0; i < members.length; i++) this.system.hooks.enlist(this.game, members[i]);
    for (let i = 0; abilities !== null && i < members.length; i++) rules.complete(members[i].row);
  }

  /** Makes the state that of a fight whose first round is about to begin. */
  beginFight(fight: Fight): void {
    const { dice, side } = this;
    cells[FightCell.Fight] = fight.number;
    cells[FightCell.Turn] = NOBODY;
    cells[FightCell.NextWave] = 0;
    cells[FightCell.KeptOpen] = 0;
    this.field.clear();
    this.field.beginFight(fight.packs, fight.waves.length);
    this.queue.reset();
    for (let i = 0; i < side.members.length; i++) {
      const { row, enlistment } = side.members[i];
      cells[row + Offset.LaneKey] = dice.laneKey(laneOfMember(enlistment.place));
      cells[row + Offset.LaneCounter] = dice.laneCounter(laneOfMember(enlistment.place));
    }
  }

  /** After a fight that was won or fled. What lasts for one fight goes back to its start. */
  endFight(): void {
    const { members, machines } = this.side;
    this.system.hooks.endFight(this.game);
    cells[FightCell.Fight] = -1;
    if (this.abilities === null) return;
    this.rules.endFight();
    for (let i = 0; i < members.length; i++) cells[members[i].row + Offset.Exposure] = members[i].enlistment.exposure;
    for (let i = 0; i < machines.length; i++)
      cells[machines[i].row + Offset.Exposure] = machines[i].enlistment.exposure;
  }

  /** Only as a turn begins. */
  save(): SavedState {
    return new SavedState([this.game, this.state.creatures]);
  }

  /** Brings back the uses that are counted by this period. */
  renew(period: Period): void {
    cells[FightCell.Epochs + period]++;
  }

  /** A foe becomes one of another breed. It keeps its damage, unless it `isReborn`, which it may be in its own breed too. */
  transform(foe: Row, pack: Pack, isReborn: boolean): void {
    const { field, system, trace } = this;
    const creature = this.state.at(foe);
    if (isReborn) system.hooks.makeWhole(this.game, creature);
    else if (creature.kind === pack.kind) return;
    const { name } = creature;
    const damage = creature.maxHp - creature.hp;
    field.move(foe, pack);
    if (trace !== null) {
      field.name(foe);
      story.transformed(trace, name, creature);
    }
    system.hooks.transform(this.game, creature, pack.breed);
    if (system.hasHitPoints && !isReborn) this.hitPoints.keepDamage(creature, damage);
  }

  beginStream(stream: number): void {
    this.dice.beginStream(stream);
    this.abilities?.beginStream(stream);
    if (this.choices.isInPlay) this.choices.dice.beginStream(stream ^ OF_CHOICES);
  }

  /** Goes to the dice of the scene or of a wave, for a moment of a round. */
  seekLane(lane: number, round: number, moment: Moment): void {
    const { dice } = this;
    const key = dice.laneKey(lane);
    const counter = dice.laneCounter(lane);
    dice.seek(key, counter, momentOf(round, moment));
    this.abilities?.dice.seek(key, counter, momentOf(round, moment + Moment.OfAbilities));
  }

  seekForScene(moment: Moment): void {
    this.seekLane(SCENE_LANE, this.round, moment);
  }

  private whereabouts(): Whereabouts {
    const { stepsPlayed, step } = this.runTotals;
    return { step: stepsPlayed === 0 ? null : step, round: this.round, foes: this.field.size };
  }
}
