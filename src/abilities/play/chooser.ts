import type { Dice, Subset } from "../../dice/dice.js";
import { targetingOf } from "../../engine/play/careless-turns.js";
import type { Creature } from "../../engine/play/creature.js";
import { cells, NOBODY, Offset, type Row } from "../../engine/play/fight-state.js";
import type { FoeTactics } from "../../engine/play/foe-targeting.js";
import type { Runtime } from "../../engine/play/runtime.js";
import { TargetRule } from "../../engine/play/targeting.js";
import { LIMITS } from "../../schema/limits.js";
import type { Fuel } from "./fuel.js";
import type { Group, SideGroup } from "./groups.js";
import type { AbilityUsage } from "./usage.js";

/** From a group larger than this, a few are drawn without listing all. */
const SMALL = 32;

/** Those who are left to pick from. They are part of no larger list. */
class Remaining implements Subset<Creature> {
  readonly all = [];
  at: Creature[] = [];
  size = 0;

  has(): boolean {
    return true;
  }
}

/**
 * A stack of candidates. A choice lists its own from the `top` that it finds, its `base`; narrows them down; works
 * through them, while choices inside it use the stack above; and then puts `top` back.
 */
export class Chooser {
  readonly at: Row[] = [];
  /** For each candidate, what `takeLowest` goes by. */
  readonly keys: number[] = [];
  top = 0;
  private readonly remaining = new Remaining();
  private readonly whole = new Remaining();

  constructor(
    private readonly runtime: Runtime,
    private readonly dice: Dice,
    private readonly fuel: Fuel,
  ) {}

  /** Lists the first `most` of a group. */
  list(group: Group, most: number, usage: AbilityUsage): void {
    const { at, keys, top } = this;
    const size = Math.min(most, group.size());
    this.fuel.spend(size, usage);
    for (let i = 0, before = NOBODY; i < size; i++) {
      before = group.next(i, before);
      keys[top + i] = 0;
      at[top + i] = before;
    }
    this.top = top + size;
  }

  /** Lists `count` of a group at random, or all if there are no more. */
  sample(group: Group, count: number, usage: AbilityUsage): void {
    const base = this.top;
    const size = group.size();
    if (size <= SMALL || count * count > size) {
      this.list(group, size, usage);
      if (size > count) this.takeRandom(base, count);
      return;
    }
    this.fuel.spend(count, usage);
    this.fuel.work.spend((count * count) >> 3, usage);
    while (this.top < base + count) {
      const candidate = group.at(this.dice.pick(size));
      let slot = base;
      while (slot < this.top && this.at[slot] !== candidate) slot++;
      if (slot === this.top) this.push(candidate);
    }
  }

  /** The same of the side, as a foe picks them. */
  sampleAimed(group: Group, count: number, tactics: FoeTactics, usage: AbilityUsage): void {
    if (this.runtime.aim.isEven) {
      this.sample(group, count, usage);
      return;
    }
    const base = this.top;
    this.list(group, group.size(), usage);
    if (this.top - base > count) this.takeAimed(base, count, tactics, usage);
  }

  /** One of the first `size` of a group of the side, as a foe picks. */
  oneAimed(group: Group, size: number, tactics: FoeTactics): Row {
    const { whole } = this;
    whole.at = (group as SideGroup).members;
    whole.size = size;
    return this.runtime.aim.choose(tactics, whole, this.dice).row;
  }

  /** Each `take` leaves `count` of the candidates, in the order of picking. There must be more than that. */
  takeRandom(base: number, count: number): void {
    const { top } = this;
    for (let slot = base; slot < base + count; slot++) this.swap(slot + this.dice.pick(top - slot), slot);
    this.top = base + count;
  }

  takeLowest(base: number, count: number, usage: AbilityUsage): void {
    const { keys, top } = this;
    this.payToPick(count, top - base, usage);
    for (let slot = base; slot < base + count; slot++) {
      let best = slot;
      for (let i = slot + 1; i < top; i++) if (keys[i] < keys[best]) best = i;
      this.bringForward(best, slot);
    }
    this.top = base + count;
  }

  /** Of foes, as this member would choose them one after another. */
  takeByTactics(base: number, count: number, member: Creature, usage: AbilityUsage): void {
    const { target, priority } = targetingOf(member);
    const { at, keys, top } = this;
    if (target === TargetRule.Random && priority.length === 0) {
      this.takeRandom(base, count);
      return;
    }
    this.payToPick(count, top - base, usage);
    this.fuel.work.spend((top - base) * (priority.length >> 2), usage);
    for (let i = base; i < top; i++) {
      const rank = priority.indexOf(cells[at[i] + Offset.Kind]);
      keys[i] = rank < 0 ? priority.length : rank;
    }
    for (let slot = base; slot < base + count; slot++)
      this.bringForward(
        target === TargetRule.Random ? this.anyOfTopRank(slot) : this.bestOfTopRank(slot, target),
        slot,
      );
    this.top = base + count;
  }

  /** Of the side, as a foe would choose them one after another. */
  takeAimed(base: number, count: number, tactics: FoeTactics, usage: AbilityUsage): void {
    const { at, top, remaining } = this;
    const { state, aim } = this.runtime;
    if (aim.isEven) {
      this.takeRandom(base, count);
      return;
    }
    this.payToPick(count, top - base, usage);
    for (let slot = base; slot < base + count; slot++) {
      remaining.size = top - slot;
      for (let i = slot; i < top; i++) remaining.at[i - slot] = state.at(at[i]);
      const picked = at.indexOf(aim.choose(tactics, remaining, this.dice).row, slot);
      // At random they are left as `takeRandom` leaves them, so that the next pick too stays in step with it.
      if (tactics.target === TargetRule.Random) this.swap(picked, slot);
      else this.bringForward(picked, slot);
    }
    this.top = base + count;
  }

  /** Comparing two candidates is far quicker than any other step, so many make one. */
  private payToPick(count: number, candidates: number, usage: AbilityUsage): void {
    const steps = Math.min(LIMITS.abilitySteps, (count * candidates) / 64) | 0;
    this.fuel.spend(steps, usage);
    this.fuel.work.spend(4 * steps, usage);
  }

  private swap(a: number, b: number): void {
    const { at } = this;
    const candidate = at[a];
    at[a] = at[b];
    at[b] = candidate;
  }

  private bestOfTopRank(from: number, target: TargetRule): number {
    const { at, keys, top } = this;
    let best = from;
    for (let i = from + 1; i < top; i++)
      if (keys[i] < keys[best] || (keys[i] === keys[best] && this.isPreferred(at[i], at[best], target))) best = i;
    return best;
  }

  private isPreferred(foe: Row, to: Row, target: TargetRule): boolean {
    const { field } = this.runtime;
    if (target === TargetRule.Weakest) return cells[foe + Offset.Vigour] < cells[to + Offset.Vigour];
    return target === TargetRule.Strongest && field.strengthOf(foe) > field.strengthOf(to);
  }

  private anyOfTopRank(from: number): number {
    const { keys, top } = this;
    let slot = this.bestOfTopRank(from, TargetRule.First);
    const rank = keys[slot];
    let alike = 0;
    for (let i = slot; i < top; i++) if (keys[i] === rank) alike++;
    for (let skipped = this.dice.pick(alike); skipped > 0; ) if (keys[++slot] === rank) skipped--;
    return slot;
  }

  /** The rest stay in order, since a tie goes to the first. */
  private bringForward(from: number, to: number): void {
    const { at, keys } = this;
    const candidate = at[from];
    for (let i = from; i > to; i--) {
      at[i] = at[i - 1];
      keys[i] = keys[i - 1];
    }
    at[to] = candidate;
  }

  push(candidate: Row): void {
    this.keys[this.top] = 0;
    this.at[this.top++] = candidate;
  }
}
