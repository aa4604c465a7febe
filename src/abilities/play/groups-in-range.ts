/** The part of a group that is within a range, and those in an area. The emitted code says from where just before it asks. */
import { State } from "../../engine/play/creature.js";
import { cells, NOBODY, Offset, type Row } from "../../engine/play/fight-state.js";
import type { Pack } from "../../engine/play/pack.js";
import type { Runtime } from "../../engine/play/runtime.js";
import { Roster } from "../../engine/play/side.js";
import { type Group, SideGroup } from "./groups.js";

export interface RangedGroup extends Group {
  from: Row;
  range: number;
}

/** The foes on the field, or those of one `pack`. With a range that takes in the whole map it is just `all`. */
export class FoesInRange implements RangedGroup {
  from: Row = NOBODY;
  range = 0;
  private isAll = true;
  private readonly listed = new Roster<Row>();

  constructor(
    private readonly runtime: Runtime,
    private readonly all: Group,
    private readonly pack: Pack | null,
  ) {}

  size(): number {
    const { zones } = this.runtime;
    this.isAll = zones.covers(this.from, this.range);
    return this.isAll ? this.all.size() : zones.foes.gather(cells[this.from + Offset.Zone], this.range, this.pack);
  }

  at(slot: number): Row {
    return this.isAll ? this.all.at(slot) : this.runtime.zones.foes.at(slot);
  }

  next(position: number, before: Row): Row {
    if (this.isAll) return this.all.next(position, before);
    if (position === 0) {
      this.listed.size = 0;
      this.runtime.zones.foes.list(this.listed);
    }
    return this.listed.at[position];
  }
}

export class SideInRange extends SideGroup implements RangedGroup {
  from: Row = NOBODY;
  range = 0;

  constructor(
    runtime: Runtime,
    private readonly all: SideGroup,
  ) {
    super(runtime);
  }

  size(): number {
    const { all, members, from, range } = this;
    const { zones, work } = this.runtime;
    const total = all.size();
    let size = 0;
    for (let i = 0; i < total; i++)
      if (zones.distance(from, all.members[i].row) <= range) members[size++] = all.members[i];
    work.spend(total);
    return size;
  }
}

/** Those of some groups who are in the zone of the `centre`: that one first if it is among them, and then in order. */
export class Area implements Group {
  centre: Row = NOBODY;
  private readonly rows: Row[] = [];

  constructor(private readonly groups: readonly RangedGroup[]) {}

  size(): number {
    const { centre, groups, rows } = this;
    let size = 0;
    for (let g = 0; centre !== NOBODY && g < groups.length; g++) {
      groups[g].from = centre;
      const count = groups[g].size();
      for (let i = 0, row = NOBODY; i < count; i++) {
        row = groups[g].next(i, row);
        if (cells[row + Offset.State] >= State.Dead) continue;
        let slot = size++;
        for (; row === centre && slot > 0; slot--) rows[slot] = rows[slot - 1];
        rows[slot] = row;
      }
    }
    return size;
  }

  at(slot: number): Row {
    return this.rows[slot];
  }

  next(position: number): Row {
    return this.rows[position];
  }
}
