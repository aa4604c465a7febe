/** The part of a group that is within a range, and those in an area. The emitted code says from where just before it asks. */
import { type Creature, State } from "../../engine/play/creature.js";
import { cells, NOBODY, Offset, type Row } from "../../engine/play/fight-state.js";
import type { Pack } from "../../engine/play/pack.js";
import type { Runtime } from "../../engine/play/runtime.js";
import { type Group, SideGroup, ValidTargets } from "./groups.js";

export interface RangedGroup extends Group {
  from: Row;
  range: number;
  /** Of one that is within the range. It is asked after `size`. */
  has(creature: Row): boolean;
}

/** The foes on the field, or those of one `pack`. With a range that takes in all foes it is just `all`. */
export class FoesInRange implements RangedGroup {
  from: Row = NOBODY;
  range = 0;
  private isAll = true;

  constructor(
    private readonly runtime: Runtime,
    private readonly all: Group,
    private readonly pack: Pack | null,
  ) {}

  size(): number {
    const { zones } = this.runtime;
    this.isAll = zones.reachesAllFoes(this.from, this.range);
    return this.isAll ? this.all.size() : zones.foes.gather(cells[this.from + Offset.Zone], this.range, this.pack);
  }

  at(slot: number): Row {
    return this.isAll ? this.all.at(slot) : this.runtime.zones.foes.at(slot);
  }

  next(position: number, before: Row): Row {
    if (this.isAll) return this.all.next(position, before);
    const { foes } = this.runtime.zones;
    return position === 0 ? foes.first() : foes.next();
  }

  has(creature: Row): boolean {
    const kind = cells[creature + Offset.Kind];
    return kind >= 0 && kind === (this.pack?.kind ?? kind) && cells[creature + Offset.State] === State.Standing;
  }
}

export class SideInRange extends SideGroup implements RangedGroup {
  from: Row = NOBODY;
  range = 0;
  private count = 0;
  private readonly near: Creature[] = [];

  constructor(
    runtime: Runtime,
    private readonly all: SideGroup,
  ) {
    super(runtime);
  }

  size(): number {
    const { all, near, from, range } = this;
    const { zones, work } = this.runtime;
    const total = all.size();
    const isAll = all instanceof ValidTargets && zones.targetsWithin(from, range) === total;
    this.members = isAll ? all.members : near;
    this.count = isAll ? total : 0;
    if (isAll) return total;
    for (let i = 0; i < total; i++)
      if (zones.distance(from, all.members[i].row) <= range) near[this.count++] = all.members[i];
    work.spend(total);
    return this.count;
  }

  has(creature: Row): boolean {
    for (let i = 0; i < this.count; i++) if (this.members[i].row === creature) return true;
    return false;
  }
}

/** Those of some groups who are in the zone of the `centre`: that one first if it is among them, and then in order. */
export class Area implements Group {
  centre: Row = NOBODY;
  private hasCentre = false;
  private readonly sizes: number[] = [];
  /** How far `next` has come: the group, the place in that, and who is there. */
  private group = 0;
  private place = 0;
  private last: Row = NOBODY;

  constructor(private readonly groups: readonly RangedGroup[]) {}

  size(): number {
    const { centre, groups, sizes } = this;
    let size = 0;
    this.hasCentre = false;
    for (let g = 0; centre !== NOBODY && g < groups.length; g++) {
      groups[g].from = centre;
      sizes[g] = groups[g].size();
      size += sizes[g];
      this.hasCentre ||= sizes[g] > 0 && groups[g].has(centre);
    }
    return size;
  }

  at(): Row {
    throw new Error("Those in an area are taken in order");
  }

  next(position: number): Row {
    if (position === 0) {
      this.group = 0;
      this.place = 0;
      if (this.hasCentre) return this.centre;
    }
    do {
      for (; this.place === this.sizes[this.group]; this.group++) this.place = 0;
      this.last = this.groups[this.group].next(this.place, this.place === 0 ? NOBODY : this.last);
      this.place++;
    } while (this.last === this.centre);
    return this.last;
  }
}
