import type { Subset } from "../../dice/dice.js";
import { LIMITS } from "../../schema/limits.js";
import type { UsualChoices } from "../policy/usual-choices.js";
import { harmTakenBy } from "../record/tension.js";
import type { FieldView } from "./battlefield.js";
import { targetingOf } from "./careless-turns.js";
import { type Creature, State } from "./creature.js";
import { cells, Offset } from "./fight-state.js";
import { type Carried, type Gear, HarmKind, type HarmSource, Uses } from "./gear.js";
import { Moment, momentOf } from "./moments.js";
import { Ranges } from "./ranges.js";
import { DamageResponse } from "./responses.js";
import { RUNTIME, type Runtime } from "./runtime.js";
import { Piece } from "./saved-state.js";
import { Roster, type SideView } from "./side.js";
import { Cost } from "./work.js";

const oneSlot = (): number => 1;

/**
 * All that a rule may see and do: `M` is one of the side, and `F` a foe. A system with state of its own extends it.
 * In each verb, `by` is the creature that caused it, if any did.
 */
export class Game<M extends Creature = Creature, F extends Creature = Creature> extends Piece {
  private readonly runtime = this.setup[RUNTIME];
  private readonly compiled = this.runtime.rules;
  private readonly fightState = this.runtime.state;
  private readonly battlefield = this.runtime.field;
  private readonly zones = this.runtime.zones;
  private readonly aim = this.runtime.aim;
  private readonly runTotals = this.runtime.runTotals;
  private readonly area = new Roster<Creature>();
  readonly dice = this.runtime.dice;
  /** Null unless the run is being replayed. */
  readonly trace = this.runtime.trace;
  // The engine holds no creature but those that the system made.
  readonly side = this.runtime.side as SideView<Creature> as SideView<M>;
  readonly field = this.runtime.field as FieldView<Creature> as FieldView<F>;
  readonly ranges = new Ranges(this.zones, this.fightState, this.side, this.field);
  readonly choices = this.runtime.usualChoices as UsualChoices<M>;
  /** A turn is paid for already. A rule spends more where it repeats, or scans a list that a scenario can make long. */
  readonly work = this.runtime.work;

  constructor(private readonly setup: { readonly [RUNTIME]: Runtime }) {
    super();
  }

  /** Whether the scenario brings rules of its own. */
  get hasAbilities(): boolean {
    return this.runtime.abilities !== null;
  }

  /** The stat that a system applies to a creature's attacks. */
  modifierOf(creature: Creature): number {
    return this.compiled.modifierOf(creature.row);
  }

  /** Whether an ability may change a harm to it, so that a replay is told of the result only then. */
  mayDefend(creature: Creature): boolean {
    return this.runtime.abilities?.mayDefend(creature) ?? false;
  }

  /** Whether a status keeps a creature from acting. */
  isHelpless(creature: Creature): boolean {
    return this.compiled.isHelpless(creature.row);
  }

  /** For a blow that kills without a harm: whether its kind of damage does nothing to the target. */
  isImmune(target: Creature, source: HarmSource): boolean {
    return source.responses !== null && (this.compiled.responseOf(target.row, source) & DamageResponse.Immune) !== 0;
  }

  /** For a system without hit points, as a blow is about to kill: whether an ability on `dying` saves the target. */
  isSaved(by: Creature | null, target: Creature, source: HarmSource, harm: number): boolean {
    return this.compiled.isSaved(by, target, source, harm);
  }

  /** 0 outside a fight. */
  get round(): number {
    return this.runtime.round;
  }

  /** All the harm that party members have taken in this run. */
  get harmTaken(): number {
    return this.runtime.side.totalWithDead(harmTakenBy);
  }

  /** Whether the fight is clear or the party is down: nothing more happens in it. */
  isDecided(): boolean {
    return this.runtime.isDecided();
  }

  /** By the member's tactics, among those that a weapon reaches, or else the nearest. There must be a foe on the field. */
  chooseFoe(member: M, weapon: HarmSource): F {
    const { zones, ranges, choices } = this;
    const isBesideAll = zones.isBesideAllFoes(member.row);
    const range = isBesideAll ? 0 : Math.max(ranges.of(weapon, member), ranges.gapToEnemy(member));
    const foe = isBesideAll
      ? this.compiled.chooseFoe(member)
      : zones.chooseFoe(member.row, range, targetingOf(member), this.dice);
    return this.fightState.at(choices.matter ? choices.foe(member.row, range, foe) : foe) as F;
  }

  /** By the foe's tactics and their exposure, among the side's `targets` or its `runners`. There must be one. */
  chooseTarget(foe: F, among: Subset<M>): M {
    const { aim, dice, choices } = this;
    const target = aim.isEven ? dice.pickOf(among) : (aim.choose(aim.tactics[foe.kind], among, dice) as M);
    return choices.matter ? choices.victim(foe, among, target) : target;
  }

  /**
   * For a foe that keeps its target. Each such pick has dice of its own, so the foe picks the same second target in two
   * versions of a fight, even if it loses its first in different rounds.
   */
  pickLastingTarget(foe: F, targets: Subset<M>): M {
    if (this.side.hasShelter && targets.size === 1) return targets.at[0];
    const moment = momentOf(cells[foe.row + Offset.TargetsPicked]++, Moment.Target);
    this.dice.seekChoices(cells[foe.row + Offset.LaneKey], cells[foe.row + Offset.LaneCounter], moment);
    return this.chooseTarget(foe, targets);
  }

  /** Some of the side have got into machines, or out of them. Foes may attack those of `machines` that are whole. */
  regroup(machines: Readonly<Roster<Creature>>): void {
    this.runtime.side.regroup(machines);
  }

  /**
   * Whom an area attack reaches: the chosen one, then the other valid targets in its zone from the first on, while a slot is left.
   * Those of the side who have no exposure come last.
   */
  reach<C extends Creature>(
    chosen: C,
    slots: number,
    slotsOf: (game: this, target: C) => number = oneSlot,
  ): Readonly<Roster<C>> {
    const area = this.area as Roster<C>;
    let left = slots - slotsOf(this, chosen);
    area.at[0] = chosen;
    area.size = 1;
    if (chosen.isFoe) {
      const beside = this.ranges.foesBeside(chosen);
      for (let other = beside.from(0); left > 0 && other !== null; other = beside.after(other)) {
        if (other === (chosen as Creature)) continue;
        area.at[area.size++] = other as Creature as C;
        left -= slotsOf(this, other as Creature as C);
      }
      this.work.spend(area.size * Cost.Turn);
      return area;
    }
    const { at, size } = this.ranges.among(chosen, 0, this.side.targets) as Subset<Creature>;
    for (let i = 0; left > 0 && i < 2 * size; i++) {
      const other = at[i % size];
      const isDue = other.exposure > 0 ? i < size : i >= size;
      if (other === chosen || !isDue) continue;
      area.at[area.size++] = other as C;
      left -= slotsOf(this, other as C);
    }
    this.work.spend(size + area.size * Cost.Turn);
    return area;
  }

  /** An attack is made, hit or miss. `natural` is its die. */
  attacks(by: Creature, target: Creature, source: HarmSource, natural: number): void {
    this.compiled.attack(by, target, source, natural);
  }

  /** An attack with a weapon, or a casting, is over. For the figures of weapons: all that it did goes to `who`. */
  credit(who: Creature, weapon: Gear): void {
    const { observer } = this.runTotals;
    if (observer !== null) observer.arms.credit(who, weapon);
  }

  /** An attack lands. Returns the harm that was taken. */
  hit(
    by: Creature | null,
    target: Creature,
    source: HarmSource,
    amount: number,
    part = 0,
    kind = HarmKind.Hit,
  ): number {
    this.runTotals.hits++;
    if (kind === HarmKind.Hit) source.hits = (source.hits + 1) | 0;
    return this.harm(by, target, source, amount, part, kind);
  }

  /** Every harm passes through here, after any armour. Returns how much was taken. */
  harm(
    by: Creature | null,
    target: Creature,
    source: HarmSource,
    amount: number,
    part = 0,
    kind = HarmKind.Harm,
  ): number {
    const { compiled } = this;
    return target.isFoe
      ? compiled.harmFoe(by, target, source, amount, part, kind)
      : compiled.harmMember(by, target, source, amount, part, kind);
  }

  /** Gives one of the side its full hit points, and those at which it dies. It then recovers `gain` of them. */
  raiseHitPoints(member: M, gain: number, maxHp: number, diesAt: number): void {
    const { hitPoints } = this.runtime;
    hitPoints.setLimits(member, maxHp, diesAt);
    hitPoints.heal(member, gain);
  }

  /** In a system with hit points. */
  heal(creature: M | F, amount: number): void {
    this.runtime.hitPoints.heal(creature, amount);
  }

  /** For a foe that is hurt or healed, in a system without hit points. */
  setVigour(foe: F, vigour: number): void {
    this.battlefield.setVigour(foe.row, Math.max(vigour, -LIMITS.amount));
  }

  fell(by: Creature | null, member: M, source: HarmSource): void {
    this.compiled.fell(by, member, source);
  }

  raise(member: M): void {
    this.runtime.casualties.raise(member);
  }

  kill(by: Creature | null, member: M, source: HarmSource): void {
    this.compiled.kill(by, member, source);
  }

  infect(member: M): void {
    this.runtime.casualties.infect(member);
  }

  slay(by: Creature | null, foe: F, source: HarmSource): void {
    this.compiled.slay(by, foe, source);
  }

  /** A foe leaves the field alive. */
  dismiss(foe: F): void {
    this.compiled.dismiss(foe);
  }

  /** A machine of the party's is dead from now on. `regroup` follows, if anyone was inside. */
  wreck(machine: Creature): void {
    cells[machine.row + Offset.State] = State.Dead;
  }

  /** Uses gear, and spends one of its uses if they are limited. Returns whether they are. */
  expend(who: Creature, carried: Carried): boolean {
    carried.gear.use();
    if (carried.usesLeft === Uses.Unlimited) return false;
    carried.usesLeft--;
    const { runTotals } = this;
    if (who.inParty && carried.gear.isMedicine) runTotals.medicineUsed++;
    else if (who.inParty) runTotals.ammoUsed++;
    return true;
  }
}
