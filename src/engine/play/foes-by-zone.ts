import type { Dice } from "../../dice/dice.js";
import type { Battlefield } from "./battlefield.js";
import { cells, NOBODY, Offset, type Row } from "./fight-state.js";
import type { Pack } from "./pack.js";
import { isWeaker, RowHeap } from "./row-heap.js";
import { Piece } from "./saved-state.js";
import { type Targeting, TargetRule } from "./targeting.js";
import type { WorkMeter } from "./work.js";
import { NO_MAP, NO_ZONE, type ZoneMap } from "./zone-map.js";

/** The foes of one breed in one zone. */
class Crowd extends Piece {
  /** As in a `Pack`. The two heaps are kept up only once a pick has needed them. */
  readonly standing: Row[] = [];
  size = 0;
  readonly hurt = new RowHeap(Offset.VigourSlot, true);
  readonly byEntry = new RowHeap(Offset.EntrySlot, false);

  order(foe: Row): void {
    if (cells[foe + Offset.HeapSlot] >= 0) this.hurt.add(foe);
    else cells[foe + Offset.VigourSlot] = -1;
    this.byEntry.add(foe);
  }
}

/** The foes on the field by zone, so that a pick among those in range looks at no others. */
export class FoesByZone extends Piece {
  /** By zone, how many are in it. */
  readonly counts: number[] = [];
  private map = NO_MAP;
  private packs = 0;
  /** Whether the crowds' heaps are kept up. Most fights are over before a pick needs them. */
  private isOrdered = false;
  /** By zone, and then by the `listedAt` of their pack. They are reused from fight to fight. */
  private readonly crowds: Crowd[] = [];
  /** What the last `gather` found: only the first `gatheredCount`. */
  private readonly gathered: Crowd[] = [];
  private gatheredCount = 0;
  /** Of those, the ones that may be next in the order of entering: each is a crowd's first, or was under one that has been given. */
  private readonly upcoming = new RowHeap(Offset.NextSlot, false);

  constructor(
    private readonly field: Battlefield,
    private readonly work: WorkMeter,
  ) {
    super();
  }

  beginFight(map: ZoneMap, packs: number): void {
    this.map = map;
    this.packs = packs;
    this.isOrdered = false;
    this.work.spend(map.size * packs);
    for (let zone = 0; zone < map.size; zone++) this.counts[zone] = 0;
    for (let i = 0; i < map.size * packs; i++) {
      if (i === this.crowds.length) this.crowds.push(new Crowd());
      this.crowds[i].size = 0;
    }
  }

  /** To the zone that its row names. */
  add(foe: Row): void {
    const crowd = this.crowdOf(foe);
    cells[foe + Offset.CrowdSlot] = crowd.size;
    crowd.standing[crowd.size++] = foe;
    this.counts[cells[foe + Offset.Zone]]++;
    if (this.isOrdered) crowd.order(foe);
  }

  remove(foe: Row): void {
    const crowd = this.crowdOf(foe);
    const slot = cells[foe + Offset.CrowdSlot];
    const last = crowd.standing[--crowd.size];
    crowd.standing[slot] = last;
    cells[last + Offset.CrowdSlot] = slot;
    this.counts[cells[foe + Offset.Zone]]--;
    if (!this.isOrdered) return;
    crowd.hurt.remove(foe);
    crowd.byEntry.remove(foe);
  }

  reorder(foe: Row, isHealed: boolean): void {
    if (this.isOrdered) this.crowdOf(foe).hurt.reorder(foe, isHealed);
  }

  /** No pick depends on when this is first called, so a replay that looks at more plays the same run. */
  private orderAll(): void {
    this.isOrdered = true;
    for (let i = 0; i < this.map.size * this.packs; i++) {
      const crowd = this.crowds[i];
      crowd.hurt.size = 0;
      crowd.byEntry.size = 0;
      for (let slot = 0; slot < crowd.size; slot++) crowd.order(crowd.standing[slot]);
    }
  }

  /** The nearest zone to `from` with a foe in it, or one of a pack, other than `self`; or `NO_ZONE`. */
  nearest(from: number, pack: Pack | null, self: Row): number {
    if ((pack ?? this.field).size === 0) return NO_ZONE;
    const around = this.map.around[from];
    const kind = cells[self + Offset.Kind];
    const isCounted = kind >= 0 && (pack === null || pack.kind === kind);
    for (let i = 0; i < around.length; i++) {
      const zone = around[i];
      const count = pack === null ? this.counts[zone] : this.crowds[zone * this.packs + pack.listedAt].size;
      if (count > Number(isCounted && zone === cells[self + Offset.Zone])) return zone;
    }
    return NO_ZONE;
  }

  /** Finds the foes within a range of a zone, or those of one pack, and returns how many they are. `at`, `first` and `next` then go by them. */
  gather(from: number, range: number, pack: Pack | null): number {
    const { map, packs, crowds, counts } = this;
    const around = map.around[from];
    let total = 0;
    this.gatheredCount = 0;
    if (pack?.size === 0) return 0;
    const first = pack === null ? 0 : pack.listedAt;
    const end = pack === null ? packs : first + 1;
    let near = 0;
    for (; near < around.length && map.distance(from, around[near]) <= range; near++) {
      for (let place = first; counts[around[near]] > 0 && place < end; place++) {
        const crowd = crowds[around[near] * packs + place];
        total += crowd.size;
        if (crowd.size > 0) this.gathered[this.gatheredCount++] = crowd;
      }
    }
    this.work.spend(near * (end - first));
    return total;
  }

  /** In no particular order, for a random pick. */
  at(slot: number): Row {
    let rest = slot;
    let crowd = 0;
    while (rest >= this.gathered[crowd].size) rest -= this.gathered[crowd++].size;
    return this.gathered[crowd].standing[rest];
  }

  /** In the order of entering, or `NOBODY`. Nothing may change on the field between this and a `next`. */
  first(): Row {
    if (!this.isOrdered) this.orderAll();
    this.upcoming.size = 0;
    for (let i = 0; i < this.gatheredCount; i++) this.upcoming.add(this.gathered[i].byEntry.rows[0]);
    return this.upcoming.size === 0 ? NOBODY : this.upcoming.rows[0];
  }

  /** The one after the last that was given, or `NOBODY`. A few cost little, however many have been gathered. */
  next(): Row {
    const { upcoming } = this;
    const last = upcoming.rows[0];
    const { rows, size } = this.crowdOf(last).byEntry;
    const under = 2 * cells[last + Offset.EntrySlot] + 1;
    this.work.spend(1);
    upcoming.remove(last);
    for (let slot = under; slot < under + 2 && slot < size; slot++) upcoming.add(rows[slot]);
    return upcoming.size === 0 ? NOBODY : upcoming.rows[0];
  }

  /** As `Battlefield.choose`, among those within a range of a zone. It is `NOBODY` if there are none. */
  choose(from: number, range: number, { target, priority }: Targeting, dice: Dice): Row {
    let size = 0;
    for (let i = 0; size === 0 && i < priority.length; i++)
      size = this.gather(from, range, this.field.packs[priority[i]]);
    if (size === 0) size = this.gather(from, range, null);
    if (size === 0) return NOBODY;
    if (target === TargetRule.Random) return this.at(dice.pick(size));
    if (!this.isOrdered) this.orderAll();
    let best = this.bestOf(this.gathered[0], target);
    for (let i = 1; i < this.gatheredCount; i++) {
      const other = this.bestOf(this.gathered[i], target);
      if (target === TargetRule.Strongest) best = this.field.stronger(best, other);
      else if (target === TargetRule.Weakest ? isWeaker(other, best) : other < best) best = other;
    }
    return best;
  }

  private bestOf({ hurt, byEntry }: Crowd, target: TargetRule): Row {
    let best = byEntry.rows[0];
    const { vigour, breed } = this.field.packOf(best);
    const weakest = target === TargetRule.Weakest ? hurt.weakestOf(byEntry.size, vigour) : NOBODY;
    if (weakest !== NOBODY) return weakest;
    if (target !== TargetRule.Strongest || breed.strengthOf === undefined) return best;
    this.work.spend(byEntry.size);
    for (let i = 1; i < byEntry.size; i++) best = this.field.stronger(best, byEntry.rows[i]);
    return best;
  }

  private crowdOf(foe: Row): Crowd {
    return this.crowds[cells[foe + Offset.Zone] * this.packs + this.field.packOf(foe).listedAt];
  }
}
