/** Where a creature's tactics take it, and how far its steps get. The emitted `walk` puts these together. */
import type { Trace } from "../record/trace.js";
import { CLOSE, type Course, NO_ATTACK, Way } from "./course.js";
import { type Creature, State } from "./creature.js";
import { cells, type FightState, NOBODY, Offset, type Row } from "./fight-state.js";
import type { Hooks } from "./hooks.js";
import * as story from "./movement-story.js";
import type { Side } from "./side.js";
import { ANY_RANGE, NO_ZONE } from "./zone-map.js";
import type { Deployment, Zones } from "./zones.js";

export class Movement {
  /** By `Creature.kind`. Those of the side are in their `enlistment`. */
  readonly courses: Course[] = [];
  /** By side, the ways of moving that anyone has in any fight. No code is written for the others. */
  readonly ways = { side: new Set<Way>(), foe: new Set<Way>() };

  /** `across` is the steps that a link takes. */
  constructor(
    private readonly zones: Zones,
    private readonly state: FightState<Creature>,
    private readonly hooks: Hooks,
    readonly across: number,
    private readonly trace: Trace | null,
  ) {}

  /** Ruling: one that heads for a zone that this map does not have closes in, as if it had no such tactics. */
  courseOf(creature: Row): Course {
    const kind = cells[creature + Offset.Kind];
    const course = kind < 0 ? this.state.at(creature).enlistment.course : this.courses[kind];
    return course.way === Way.ToZone && this.zones.map.named(course.zone) === NO_ZONE ? CLOSE : course;
  }

  /** The zone that a creature heads for: its own if it is content, and `NO_ZONE` if it has nowhere to go. */
  goalOf(creature: Row, { way, zone, seek }: Course): number {
    if (way === Way.ToZone) return this.zones.map.named(zone);
    return seek === null ? cells[creature + Offset.Zone] : seek.of(this.state.at(creature));
  }

  /** The same for one that closes in, and whose attacks have this range. */
  closingGoal(creature: Row, range: number): number {
    const { zones } = this;
    const from = cells[creature + Offset.Zone];
    const nearest = range === NO_ATTACK ? NO_ZONE : zones.nearestEnemies(creature, from);
    return nearest !== NO_ZONE && zones.map.distance(from, nearest) <= range ? from : nearest;
  }

  /** The zone within one move that is farthest from the nearest enemy, but leaves one in range. On a tie it stays. */
  refuge(creature: Row, speed: number, attackRange: number): number {
    const { zones } = this;
    const { map } = zones;
    const from = cells[creature + Offset.Zone];
    const range = attackRange === NO_ATTACK ? ANY_RANGE : attackRange;
    const around = map.around[from];
    let best = from;
    let widest = zones.gapToEnemy(creature);
    for (let i = 1; i < around.length && map.distance(from, around[i]) * this.across <= speed; i++) {
      const zone = around[i];
      const nearest = zones.nearestEnemies(creature, zone);
      const gap = nearest === NO_ZONE ? 0 : map.distance(zone, nearest);
      const isBetter = gap > widest || (gap === widest && best !== from && zone < best);
      zones.work.spend(map.size >> 2);
      if (!isBetter || gap > range || !zones.admits(creature, zone)) continue;
      best = zone;
      widest = gap;
    }
    return best;
  }

  /** Whether a creature has a link to head over. Steps that it has kept are lost unless it is the same one. */
  setsOut(creature: Row, goal: number): boolean {
    if (goal === NO_ZONE) return false;
    const next = this.zones.map.firstStep(cells[creature + Offset.Zone], goal);
    if (next !== cells[creature + Offset.Heading]) cells[creature + Offset.Steps] = 0;
    cells[creature + Offset.Heading] = next;
    return next !== NO_ZONE;
  }

  /** Whether a move would get it no further: it is one step short of a zone that is full. */
  isWaiting(creature: Row): boolean {
    const next = cells[creature + Offset.Heading];
    if (cells[creature + Offset.Steps] < this.across - 1 || this.zones.admits(creature, next)) return false;
    if (this.trace !== null) story.waits(this.trace, this.state.at(creature), this.zones);
    return true;
  }

  /** Takes steps along its link, and returns whether they bring it over. One that finds the zone full stops a step short. */
  step(creature: Row, steps: number): boolean {
    const { across, trace } = this;
    const next = cells[creature + Offset.Heading];
    const total = cells[creature + Offset.Steps] + steps;
    const crosses = total >= across && this.zones.admits(creature, next);
    cells[creature + Offset.Steps] = crosses ? total : Math.min(total, across - 1);
    if (trace === null || crosses) return crosses;
    if (total >= across) story.waits(trace, this.state.at(creature), this.zones);
    else story.headsFor(trace, this.state.at(creature), this.zones, total, across);
    return false;
  }

  /** Where the verb `move` would put a creature, or `NO_ZONE` if it stays. One that is inside a machine stays. */
  destination(creature: Row, zone: number): number {
    const isStuck = this.carrierOf(creature) !== creature && this.carrierOf(creature) !== NOBODY;
    const moves = this.zones.isSpread && zone !== NO_ZONE && zone !== cells[creature + Offset.Zone] && !isStuck;
    return moves && this.zones.admits(creature, zone) ? zone : NO_ZONE;
  }

  /** For one of the side, the machine that it is or that it is inside; else `NOBODY`. */
  carrierOf(creature: Row): Row {
    const member = this.state.at(creature);
    if (member.isFoe) return NOBODY;
    return this.hooks.isMachine(member) ? creature : (this.hooks.shelterOf(member)?.row ?? NOBODY);
  }

  /** Of the machines, those that anyone is in or that `start` names. Those who start together are told together. */
  tellStarts({ members, machines }: Side, { named }: Deployment): void {
    if (this.trace === null) return;
    const living = members.filter(({ state }) => state !== State.Dead);
    const inUse = machines.filter(
      (each) => named.has(each) || living.some(({ row }) => this.carrierOf(row) === each.row),
    );
    const inOrder = [...living, ...inUse].sort((a, b) => cells[a.row + Offset.Zone] - cells[b.row + Offset.Zone]);
    for (const creature of inOrder) story.starts(this.trace, creature, this.zones);
  }
}
