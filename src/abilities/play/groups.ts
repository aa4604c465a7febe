/** Whom the words of `to` find. */

import { type Creature, State } from "../../engine/play/creature.js";
import { cells, NOBODY, Offset, type Row } from "../../engine/play/fight-state.js";
import type { Pack } from "../../engine/play/pack.js";
import type { Runtime } from "../../engine/play/runtime.js";

export interface Group {
  size(): number;
  /** In no particular order, for a random pick. */
  at(slot: number): Row;
  /** In order: the one at `position`, given the one before it. */
  next(position: number, before: Row): Row;
}

/** Outside a fight there are none, unless those that the last one left `stayBehind`. */
export class FoesOnField implements Group {
  constructor(
    private readonly runtime: Runtime,
    private readonly stayBehind = false,
  ) {}

  size(): number {
    return this.runtime.round === 0 && !this.stayBehind ? 0 : this.runtime.field.size;
  }

  at(slot: number): Row {
    return this.runtime.field.inSlot(slot);
  }

  next(_position: number, before: Row): Row {
    const { field } = this.runtime;
    return before === NOBODY ? field.first() : field.next(before);
  }
}

export class FoesOfKind implements Group {
  constructor(
    private readonly runtime: Runtime,
    private readonly pack: Pack,
    private readonly stayBehind = false,
  ) {}

  size(): number {
    return this.runtime.round === 0 && !this.stayBehind ? 0 : this.pack.size;
  }

  at(slot: number): Row {
    return this.pack.standing[slot];
  }

  next(_position: number, before: Row): Row {
    const { field, work } = this.runtime;
    let foe = before === NOBODY ? field.firstOf(this.pack) : field.next(before);
    let passed = 0;
    for (; cells[foe + Offset.Kind] !== this.pack.kind; foe = field.next(foe)) passed++;
    work.spend(passed);
    return foe;
  }
}

/** The subject or the giver, while it is alive. The emitted code says who that is just before it asks. */
export class OneCreature implements Group {
  row: Row = NOBODY;

  size(): number {
    return Number(this.row !== NOBODY && cells[this.row + Offset.State] < State.Dead);
  }

  at(): Row {
    return this.row;
  }

  next(): Row {
    return this.row;
  }
}

/** Some of the side. */
export abstract class SideGroup implements Group {
  /** The first `size` of them count. */
  members: Creature[] = [];

  constructor(protected readonly runtime: Runtime) {}

  /** Also brings `members` up to date. */
  abstract size(): number;

  at(slot: number): Row {
    return this.members[slot].row;
  }

  next(position: number): Row {
    return this.at(position);
  }
}

/** The living of the side; outside a fight, of the party. */
export class LivingMembers extends SideGroup {
  override members = this.runtime.side.living.at;

  size(): number {
    return this.runtime.side.countPresent();
  }
}

/** Those whom foes may attack. */
export class ValidTargets extends SideGroup {
  size(): number {
    const { at, size } = this.runtime.side.targets;
    this.members = at;
    return size;
  }
}

/** Those of the side whom a blast catches: the living, or machines in place of those inside them. */
export class ExposedMembers extends SideGroup {
  size(): number {
    const { side } = this.runtime;
    this.members = (side.hasShelter ? side.targets : side.living).at;
    return side.hasShelter ? side.targets.size : side.countPresent();
  }
}

/** The living of one entry of the party. */
export class MembersOfEntry extends SideGroup {
  constructor(
    runtime: Runtime,
    private readonly entry: readonly Creature[],
  ) {
    super(runtime);
  }

  size(): number {
    const { entry, members } = this;
    let size = 0;
    this.runtime.work.spend(entry.length);
    for (let i = 0; i < entry.length; i++) if (entry[i].state !== State.Dead) members[size++] = entry[i];
    return size;
  }
}
