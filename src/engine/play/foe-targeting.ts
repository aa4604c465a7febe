import type { Dice, Subset } from "../../dice/dice.js";
import type { Creature } from "./creature.js";
import type { Hooks } from "./hooks.js";
import type { Side } from "./side.js";
import { TargetRule } from "./targeting.js";
import type { WorkMeter } from "./work.js";

/** A foe's way of choosing whom to attack. */
export interface FoeTactics {
  readonly target: TargetRule;
  /** For each that its `priority` names, the place of that name. */
  readonly ranks: ReadonlyMap<Creature, number>;
}

export const AT_RANDOM: FoeTactics = { target: TargetRule.Random, ranks: new Map() };

const UNRANKED = 1 << 20;

/** Whom a foe picks, on its turn, in a chase or for an ability. */
export class FoeTargeting {
  /** By `Creature.kind`. */
  readonly tactics: FoeTactics[] = [];
  /** Set as the scenario is compiled: whether any foe has tactics, and whether any exposure may differ from the usual. */
  hasTactics = false;
  hasExposure = false;
  /** With neither, every pick is an even one, which callers make themselves. */
  isEven = true;
  /** For each candidate; 0 for one that is passed over. */
  private weights = new Int32Array(0);

  constructor(
    private readonly side: Side,
    private readonly hooks: Hooks,
    private readonly work: WorkMeter,
  ) {}

  heed(what: "hasTactics" | "hasExposure"): void {
    this[what] = true;
    this.isEven = false;
  }

  /** There must be a candidate. */
  choose(tactics: FoeTactics, candidates: Subset<Creature>, dice: Dice): Creature {
    const { target, ranks } = tactics;
    this.work.spend(candidates.size);
    if (this.weights.length < candidates.size) this.weights = new Int32Array(2 * candidates.size);
    const total = (tactics === AT_RANDOM && this.weighByExposure(candidates)) || this.weigh(candidates, ranks);
    if (target !== TargetRule.Random) return this.best(candidates, target);
    return dice.pickByWeight(candidates, this.weights, total);
  }

  /** Leaves the most wanted; and of those the exposed, if any is. Returns the total of the weights. */
  private weigh({ at, size }: Subset<Creature>, ranks: FoeTactics["ranks"]): number {
    const { weights } = this;
    let wanted = UNRANKED;
    for (let i = 0; i < size; i++) {
      weights[i] = ranks.size === 0 ? UNRANKED : this.rankOf(at[i], ranks);
      wanted = Math.min(wanted, weights[i]);
    }
    let isAnyExposed = false;
    for (let i = 0; i < size; i++) isAnyExposed ||= weights[i] === wanted && at[i].exposure > 0;
    let total = 0;
    for (let i = 0; i < size; i++) {
      if (weights[i] !== wanted) weights[i] = 0;
      else weights[i] = isAnyExposed ? at[i].exposure : 1;
      total += weights[i];
    }
    return total;
  }

  /** The same for a foe without tactics, in one pass. Returns 0 if nobody is exposed. */
  private weighByExposure({ at, size }: Subset<Creature>): number {
    const { weights } = this;
    let total = 0;
    for (let i = 0; i < size; i++) {
      const { exposure } = at[i];
      weights[i] = exposure;
      total += exposure;
    }
    return total;
  }

  /** A machine is wanted as much as anyone in it. */
  private rankOf(candidate: Creature, ranks: FoeTactics["ranks"]): number {
    const { hooks, side } = this;
    let rank = ranks.get(candidate) ?? UNRANKED;
    if (!hooks.isMachine(candidate)) return rank;
    this.work.spend(side.valid.size);
    for (let i = 0; i < side.valid.size; i++) {
      const member = side.valid.at[i];
      if (hooks.shelterOf(member) === candidate) rank = Math.min(rank, ranks.get(member) ?? UNRANKED);
    }
    return rank;
  }

  private best({ at, size }: Subset<Creature>, target: TargetRule): Creature {
    let best = -1;
    let highest = 0;
    for (let i = 0; i < size; i++) {
      if (this.weights[i] === 0) continue;
      const score = this.scoreOf(at[i], target);
      if (best >= 0 && score <= highest) continue;
      best = i;
      highest = score;
    }
    return at[best];
  }

  private scoreOf(candidate: Creature, target: TargetRule): number {
    if (target === TargetRule.Weakest) return 0 - this.hooks.vigourOf(candidate);
    if (target !== TargetRule.Strongest) return 0;
    // A machine is as strong as its riders.
    if (this.hooks.isMachine(candidate)) this.work.spend(this.side.standing.size);
    return this.hooks.strengthOf(candidate, this.side);
  }
}
