/** Where everyone is in the fight in hand, and who is within reach of whom. */
import type { Dice, Subset } from "../../dice/dice.js";
import type { Battlefield } from "./battlefield.js";
import type { Creature } from "./creature.js";
import { cells, Offset, QUEUE_START, type Row } from "./fight-state.js";
import { FoesByZone } from "./foes-by-zone.js";
import { Piece } from "./saved-state.js";
import type { Side } from "./side.js";
import { type Targeting, TargetRule } from "./targeting.js";
import type { WorkMeter } from "./work.js";
import { NO_MAP, NO_ZONE, type ZoneMap } from "./zone-map.js";

/** A fight's map, and where its creatures begin on it. */
export interface Deployment {
  readonly map: ZoneMap;
  /** Of the side: those that `start` names, and the rest. */
  readonly named: ReadonlyMap<Creature, number>;
  readonly side: number;
  /** Of foes: by kind those that `start` names, and the rest. */
  readonly kinds: ReadonlyMap<number, number>;
  readonly foes: number;
}

export const NO_DEPLOYMENT: Deployment = { map: NO_MAP, named: new Map(), side: 0, kinds: new Map(), foes: 0 };

/** Those of some of the side who are within a range of a zone. */
export class InRange implements Subset<Creature> {
  all: readonly Creature[] = [];
  readonly at: Creature[] = [];
  size = 0;
  private among: Subset<Creature> = this;
  private from: Row = 0;
  private range = 0;

  constructor(private readonly zones: Zones) {}

  fill(from: Row, range: number, among: Subset<Creature>): this {
    this.all = among.all;
    this.among = among;
    this.from = from;
    this.range = range;
    const { at, size } = among;
    const { map, work } = this.zones;
    const zone = cells[from + Offset.Zone];
    this.size = 0;
    for (let i = 0; i < size; i++)
      if (map.distance(zone, cells[at[i].row + Offset.Zone]) <= range) this.at[this.size++] = at[i];
    work.spend(size);
    return this;
  }

  has(candidate: Creature): boolean {
    return this.among.has(candidate) && this.zones.distance(this.from, candidate.row) <= this.range;
  }
}

export class Zones extends Piece {
  /** The names of the zones of all the scenario's maps, by `Zone.id`. With none, nothing here is kept up. */
  readonly names: string[] = [];
  /** That of the fight in hand, or of the last one, so that a later condition can still ask who is where. */
  map = NO_MAP;
  /** Whether a fight on several zones is under way. Unless one is, everyone is in reach of everyone. */
  isSpread = false;
  /** Whether any zone of any map has a `room`. */
  hasRooms = false;
  readonly foes: FoesByZone;
  /** By zone: no stretch of the queue before this one has a foe for it. */
  readonly firstWaiting: number[] = [];
  private deployment = NO_DEPLOYMENT;

  constructor(
    private readonly side: Side,
    private readonly field: Battlefield,
    readonly work: WorkMeter,
  ) {
    super();
    this.foes = new FoesByZone(field, work);
  }

  get isInPlay(): boolean {
    return this.names.length > 0;
  }

  /** A run begins on no map. */
  beginRun(): void {
    this.map = NO_MAP;
    this.isSpread = false;
    this.side.zones = 0;
  }

  deploy(deployment: Deployment, packs: number): void {
    const { map } = deployment;
    const { members, machines } = this.side;
    this.deployment = deployment;
    this.map = map;
    this.isSpread = map.size > 1;
    this.foes.beginFight(map, packs);
    for (let zone = 0; zone < map.size; zone++) this.firstWaiting[zone] = QUEUE_START;
    for (let i = 0; i < members.length; i++) this.settle(members[i].row, this.startOfMember(members[i]));
    for (let i = 0; i < machines.length; i++) this.settle(machines[i].row, this.startOfMember(machines[i]));
    this.side.zones = this.isSpread ? map.size : 0;
    this.side.countByZone();
  }

  private startOfMember(member: Creature): number {
    const { named, side } = this.deployment;
    return named.size === 0 ? side : (named.get(member) ?? side);
  }

  /** Where a foe of this kind steps on, unless its wave or its spawning says otherwise. */
  startOf(kind: number): number {
    return this.deployment.kinds.get(kind) ?? this.deployment.foes;
  }

  /** For a foe that has just entered the field. */
  admit(foe: Row, zone: number): void {
    this.settle(foe, zone);
    this.foes.add(foe);
  }

  place(creature: Row, zone: number): void {
    const isFoe = cells[creature + Offset.Kind] >= 0;
    if (isFoe) this.foes.remove(creature);
    this.settle(creature, zone);
    if (isFoe) this.foes.add(creature);
    else this.side.countByZone();
  }

  private settle(creature: Row, zone: number): void {
    cells[creature + Offset.Zone] = zone;
    cells[creature + Offset.Steps] = 0;
    cells[creature + Offset.Heading] = NO_ZONE;
  }

  hasRoom(zone: number): boolean {
    return this.foes.counts[zone] < this.map.zones[zone].room;
  }

  /** Only foes take up room. */
  admits(creature: Row, zone: number): boolean {
    return cells[creature + Offset.Kind] < 0 || this.hasRoom(zone);
  }

  distance(a: Row, b: Row): number {
    return this.isSpread ? this.map.distance(cells[a + Offset.Zone], cells[b + Offset.Zone]) : 0;
  }

  isAt(creature: Row, id: number): boolean {
    return this.map.zones[cells[creature + Offset.Zone]].id === id;
  }

  statusAt(creature: Row): number {
    return this.map.zones[cells[creature + Offset.Zone]].status;
  }

  /** Whether a range takes in the whole map. A pick is then made just as it is without one, on the same dice. */
  covers(creature: Row, range: number): boolean {
    return !this.isSpread || range >= this.map.farthest[cells[creature + Offset.Zone]];
  }

  reachesAllFoes(creature: Row, range: number): boolean {
    return this.isBesideAllFoes(creature) || this.covers(creature, range);
  }

  /** In most fights this soon holds, and no range need be worked out. */
  isBesideAllFoes(creature: Row): boolean {
    return !this.isSpread || this.foes.counts[cells[creature + Offset.Zone]] === this.field.size;
  }

  /** How many of the side's valid targets are within a range of a creature. */
  targetsWithin(creature: Row, range: number): number {
    const { map, side } = this;
    const from = cells[creature + Offset.Zone];
    if (range === 0 && this.isSpread) return side.targetsIn[from];
    if (this.covers(creature, range)) return side.targets.size;
    const around = map.around[from];
    let count = 0;
    for (let i = 0; i < around.length && map.distance(from, around[i]) <= range; i++)
      count += side.targetsIn[around[i]];
    return count;
  }

  /** By zone, how many of a creature's enemies are in it. A foe's are its valid targets. */
  private enemiesOf(creature: Row): readonly number[] {
    return cells[creature + Offset.Kind] < 0 ? this.foes.counts : this.side.targetsIn;
  }

  /** The nearest zone to `from` with an enemy of a creature in it, or `NO_ZONE`. */
  nearestEnemies(creature: Row, from: number): number {
    const enemies = this.enemiesOf(creature);
    const around = this.map.around[from];
    for (let i = 0; i < around.length; i++) if (enemies[around[i]] > 0) return around[i];
    return NO_ZONE;
  }

  /** Of two that tie, the one listed first is the nearer. */
  isNearer(from: number, zone: number, other: number): boolean {
    const lead = this.map.distance(from, other) - this.map.distance(from, zone);
    return lead > 0 || (lead === 0 && zone < other);
  }

  /** How far the nearest enemy is; 0 if there is none. */
  gapToEnemy(creature: Row): number {
    if (!this.isSpread) return 0;
    const from = cells[creature + Offset.Zone];
    if (this.enemiesOf(creature)[from] > 0) return 0;
    const nearest = this.nearestEnemies(creature, from);
    return nearest === NO_ZONE ? 0 : this.map.distance(from, nearest);
  }

  /** By a member's tactics. There must be a foe on the field; it is `NOBODY` if none is in range. */
  chooseFoe(member: Row, range: number, targeting: Targeting, dice: Dice): Row {
    if (targeting.target !== TargetRule.Random || this.reachesAllFoes(member, range)) {
      // The best of all is also the best of those in range, if it is among them.
      const best = this.field.choose(targeting, dice);
      if (this.distance(member, best) <= range) return best;
    }
    return this.foes.choose(cells[member + Offset.Zone], range, targeting, dice);
  }
}
