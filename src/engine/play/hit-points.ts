/** Hit points, for every system that has no wounds of its own. Losing them is part of the emitted path of a harm. */
import type { Battlefield } from "./battlefield.js";
import type { Casualties } from "./casualties.js";
import type { Creature } from "./creature.js";
import { cells, type FightState, Offset, type Row } from "./fight-state.js";

/** For one of the side whom no damage can kill. */
export const NEVER_DIES = -0x80000000;

export class HitPoints {
  constructor(
    private readonly state: FightState<Creature>,
    private readonly casualties: Casualties,
    private readonly field: Battlefield,
    /** One of the side falls at these, or fewer. */
    readonly fallsAt: number,
    /** No harm takes one of the side below these. */
    readonly lowest: number,
  ) {}

  /** For one of the side, whose hit points stay as they are. */
  setLimits({ row }: Creature, maxHp: number, diesAt: number): void {
    cells[row + Offset.MaxHp] = maxHp;
    cells[row + Offset.DiesAt] = Math.max(diesAt, NEVER_DIES);
  }

  /** Returns how much of `amount` it had room for. */
  heal(creature: Creature, amount: number): number {
    const { row, hp, maxHp } = creature;
    const healed = Math.min(amount, maxHp - hp);
    if (creature.isFoe) {
      if (healed > 0) this.field.setVigour(row, hp + healed);
      return healed;
    }
    cells[row + Offset.Vigour] = hp + healed;
    if (hp + healed > this.fallsAt) this.casualties.raise(creature);
    return healed;
  }

  /** For a foe that has just taken its breed's, if those are rolled. */
  rollFor(foe: Row): void {
    const { rolledHp } = this.field.packOf(foe).breed;
    if (rolledHp === undefined) return;
    const hp = Math.max(1, rolledHp.of(this.state.at(foe)));
    cells[foe + Offset.MaxHp] = hp;
    this.field.setVigour(foe, hp);
  }

  /** For a foe that has become another. Ruling: the damage that it keeps leaves it at least 1 hit point. */
  keepDamage(foe: Creature, damage: number): void {
    this.rollFor(foe.row);
    if (damage > 0) this.field.setVigour(foe.row, Math.max(1, foe.maxHp - damage));
  }
}
