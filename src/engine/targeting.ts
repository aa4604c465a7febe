import type { Dice } from "../dice/dice.js";
import type { Foe } from "./creature.js";
import type { Field } from "./field.js";

export const TARGETS = ["first", "weakest", "strongest", "random"] as const;

/** In the order of `TARGETS`. */
const enum Target {
  First,
  Weakest,
  Strongest,
  Random,
}

/** A member's way of choosing whom to attack. */
export class Targeting {
  private readonly target: Target;
  /** Kinds of foe, most wanted first. */
  private readonly priority: readonly number[];

  constructor(target: (typeof TARGETS)[number], priority: readonly number[]) {
    this.target = TARGETS.indexOf(target);
    this.priority = priority;
  }

  /** There must be a foe on the field. */
  choose<F extends Foe>(field: Field<F>, dice: Dice): F {
    return this.target === Target.Weakest && this.priority.length === 0 ? field.weakest() : this.consider(field, dice);
  }

  private consider<F extends Foe>(field: Field<F>, dice: Dice): F {
    const { target, priority } = this;
    for (let i = 0; i < priority.length; i++) {
      const pack = field.packs[priority[i]];
      if (pack.size === 0) continue;
      if (target === Target.Random) return pack.at(dice.pick(pack.size));
      return target === Target.Weakest ? pack.weakest() : pack.first();
    }
    if (target === Target.Weakest) return field.weakest();
    if (target === Target.Random) return field.at(dice.pick(field.size));
    return target === Target.First ? field.foes[field.next(0)] : strongest(field);
  }
}

function strongest<F extends Foe>(field: Field<F>): F {
  let best = field.foes[field.next(0)];
  for (let i = 0; i < field.listed.length; i++) {
    const pack = field.listed[i];
    if (pack.size === 0) continue;
    const lead = pack.strength - field.packs[best.kind].strength;
    if (lead > 0 || (lead === 0 && pack.first().index < best.index)) best = pack.first();
  }
  return best;
}
