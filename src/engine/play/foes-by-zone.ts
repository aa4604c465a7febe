import type { Dice } from "../../dice/dice.js";
import type { Battlefield } from "./battlefield.js";
import { cells, NOBODY, Offset, type Row } from "./fight-state.js";
import { InitiativeSort } from "./initiative-sort.js";
import type { Pack } from "./pack.js";
import { isWeaker, RowHeap } from "./row-heap.js";
import { Piece } from "./saved-state.js";
import type { Roster } from "./side.js";
import { type Targeting, TargetRule } from "./targeting.js";
import type { WorkMeter } from "./work.js";
import { NO_MAP, type ZoneMap } from "./zone-map.js";

/** With more foes to list than this, sorting them beats putting each in its place. */
const FEW = 24;

/** The foes of one breed in one zone. */
class Crowd extends Piece {
  readonly byVigour = new RowHeap(Offset.VigourSlot, true);
  readonly byEntry = new RowHeap(Offset.EntrySlot, false);
}

/** The foes on the field by zone, so that a pick among those in range looks at no others. */
export class FoesByZone extends Piece {
  /** By zone, how many are in it. */
  readonly counts: number[] = [];
  private map = NO_MAP;
  private packs = 0;
  /** By zone, and then by the `listedAt` of their pack. They are reused from fight to fight. */
  private readonly crowds: Crowd[] = [];
  /** What the last `gather` found: only the first `gatheredCount`. */
  private readonly gathered: Crowd[] = [];
  private gatheredCount = 0;
  private readonly sorter = new InitiativeSort();
  private readonly unsorted: Row[] = [];

  constructor(
    private readonly field: Battlefield,
    private readonly work: WorkMeter,
  ) {
    super();
  }

  beginFight(map: ZoneMap, packs: number): void {
    this.map = map;
    this.packs = packs;
    this.work.spend(map.size * packs);
    for (let zone = 0; zone < map.size; zone++) this.counts[zone] = 0;
    for (let i = 0; i < map.size * packs; i++) {
      if (i === this.crowds.length) this.crowds.push(new Crowd());
      this.crowds[i].byVigour.size = 0;
      this.crowds[i].byEntry.size = 0;
    }
  }

  /** To the zone that its row names. */
  add(foe: Row): void {
    const { byVigour, byEntry } = this.crowdOf(foe);
    byVigour.add(foe);
    byEntry.add(foe);
    this.counts[cells[foe + Offset.Zone]]++;
  }

  remove(foe: Row): void {
    const { byVigour, byEntry } = this.crowdOf(foe);
    byVigour.remove(foe);
    byEntry.remove(foe);
    this.counts[cells[foe + Offset.Zone]]--;
  }

  reorder(foe: Row): void {
    this.crowdOf(foe).byVigour.reorder(foe);
  }

  /** Finds the foes within a range of a zone, or those of one pack, and returns how many they are. `at` and `list` then go by them. */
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
        total += crowd.byEntry.size;
        if (crowd.byEntry.size > 0) this.gathered[this.gatheredCount++] = crowd;
      }
    }
    this.work.spend(near * (end - first));
    return total;
  }

  /** In no particular order, for a random pick. */
  at(slot: number): Row {
    let rest = slot;
    let crowd = 0;
    while (rest >= this.gathered[crowd].byEntry.size) rest -= this.gathered[crowd++].byEntry.size;
    return this.gathered[crowd].byEntry.rows[rest];
  }

  /** Adds them to a list, in the order in which they entered. */
  list(into: Roster<Row>): void {
    const { unsorted, sorter } = this;
    let size = 0;
    for (let i = 0; i < this.gatheredCount; i++) {
      const { byEntry } = this.gathered[i];
      for (let slot = 0; slot < byEntry.size; slot++) unsorted[size++] = byEntry.rows[slot];
    }
    this.work.spend(size);
    const start = into.size;
    if (size > FEW) {
      sorter.size = 0;
      for (let i = 0; i < size; i++) sorter.add(-unsorted[i]);
      sorter.sort();
      for (let i = 0; i < size; i++) into.at[into.size++] = unsorted[sorter.ids[i]];
      return;
    }
    for (let i = 0; i < size; i++) {
      let slot = into.size++;
      for (; slot > start && into.at[slot - 1] > unsorted[i]; slot--) into.at[slot] = into.at[slot - 1];
      into.at[slot] = unsorted[i];
    }
  }

  /** As `Battlefield.choose`, among those within a range of a zone. It is `NOBODY` if there are none. */
  choose(from: number, range: number, { target, priority }: Targeting, dice: Dice): Row {
    let size = 0;
    for (let i = 0; size === 0 && i < priority.length; i++)
      size = this.gather(from, range, this.field.packs[priority[i]]);
    if (size === 0) size = this.gather(from, range, null);
    if (size === 0) return NOBODY;
    if (target === TargetRule.Random) return this.at(dice.pick(size));
    let best = this.bestOf(this.gathered[0], target);
    for (let i = 1; i < this.gatheredCount; i++) {
      const other = this.bestOf(this.gathered[i], target);
      if (target === TargetRule.Strongest) best = this.field.stronger(best, other);
      else if (target === TargetRule.Weakest ? isWeaker(other, best) : other < best) best = other;
    }
    return best;
  }

  private bestOf({ byVigour, byEntry }: Crowd, target: TargetRule): Row {
    if (target === TargetRule.Weakest) return byVigour.rows[0];
    let best = byEntry.rows[0];
    if (target === TargetRule.First || this.field.packOf(best).breed.strengthOf === undefined) return best;
    this.work.spend(byEntry.size);
    for (let i = 1; i < byEntry.size; i++) best = this.field.stronger(best, byEntry.rows[i]);
    return best;
  }

  private crowdOf(foe: Row): Crowd {
    return this.crowds[cells[foe + Offset.Zone] * this.packs + this.field.packOf(foe).listedAt];
  }
}
