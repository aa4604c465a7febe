import { type Foe, State } from "./creature.js";
import { LIMITS } from "./limits.js";
import { isWeaker, type Pack } from "./pack.js";

/** After a fight of more foes than this, the packs are looked over. */
const CROWD = 200;

/** The foes of the fight in hand. */
export class Field<F extends Foe> {
  /** One for each of the scenario's foes, by `Foe.kind`. */
  readonly packs: readonly Pack<F>[];
  /** The packs that this fight lists. */
  listed: readonly Pack<F>[];
  /** All who have entered, in order. The array is reused: only the first `entered` count. */
  readonly foes: F[];
  entered = 0;
  /** How many are on the field. */
  size = 0;
  /** Foes on the field and in the queue, plus waves to come. The fight is clear at 0. */
  outstanding = 0;
  /** For a foe that is off the field, a later index from which to look for one that is on it. */
  private readonly skip: number[] = [];

  /** The weakest stays the weakest while it alone is hurt, so it is looked for only after some other change. */
  private knownWeakest: F;
  private knowsWeakest = 0;

  constructor(packs: readonly Pack<F>[]) {
    this.packs = packs;
    this.listed = packs;
    this.knownWeakest = packs[0].sample;
    this.foes = [this.knownWeakest];
  }

  reset(listed: readonly Pack<F>[], waves: number): void {
    for (let i = 0; i < this.listed.length; i++) this.listed[i].reset();
    if (this.entered > CROWD) this.shed();
    this.listed = listed;
    this.entered = 0;
    this.size = 0;
    this.outstanding = waves;
  }

  enter(pack: Pack<F>): F {
    const foe = pack.add();
    foe.index = this.entered++;
    this.foes[foe.index] = foe;
    this.skip[foe.index] = this.entered;
    this.size++;
    this.knowsWeakest = 0;
    return foe;
  }

  remove(foe: F, state: State.Dead | State.Gone): void {
    const pack = this.packs[foe.kind];
    foe.state = state;
    pack.remove(foe);
    if (state === State.Dead) pack.killed++;
    this.size--;
    this.knowsWeakest = 0;
    this.outstanding--;
  }

  /** `by` is above 0. */
  weaken(foe: F, by: number): void {
    foe.vigour -= by;
    this.packs[foe.kind].weakened(foe);
    if (foe !== this.knownWeakest) this.knowsWeakest = 0;
  }

  weakest(): F {
    if (this.knowsWeakest === 0) this.findWeakest();
    return this.knownWeakest;
  }

  /** The index of the first foe on the field at `from` or after; `entered` if there is none. */
  next(from: number): number {
    let index = from;
    while (index < this.entered && this.foes[index].state !== State.Standing) index = this.skip[index];
    if (index > from) this.skip[from] = index;
    return index;
  }

  /** The foes on the field in no particular order, for a random pick: `slot` is below `size`. */
  at(slot: number): F {
    let rest = slot;
    let pack = 0;
    while (rest >= this.listed[pack].size) rest -= this.listed[pack++].size;
    return this.listed[pack].at(rest);
  }

  /** Each kind of foe could come in a crowd of its own, and all of those would not fit in memory. */
  private shed(): void {
    const { packs } = this;
    let kept = 0;
    for (let i = 0; i < packs.length; i++) kept += packs[i].kept;
    if (kept > LIMITS.foesInFight + LIMITS.weaponsCarried + packs.length * CROWD) for (const pack of packs) pack.shed();
  }

  private findWeakest(): void {
    const { listed } = this;
    let weakest: F | null = null;
    for (let i = 0; i < listed.length; i++) {
      if (listed[i].size === 0) continue;
      const candidate = listed[i].weakest();
      if (weakest === null || isWeaker(candidate, weakest)) weakest = candidate;
    }
    this.knownWeakest = weakest ?? this.knownWeakest;
    this.knowsWeakest = 1;
  }
}
