import type { Dice } from "../dice/dice.js";
import type { Foe } from "./creature.js";
import type { Field } from "./field.js";
import { isWeaker } from "./pack.js";

export const TARGETS = ["first", "weakest", "strongest", "random"] as const;

/** In the order of `TARGETS`. */
const enum Target {
  First,
  Weakest,
  Strongest,
  Random,
}

export interface Targeting {
  target: Target;
  /** Kinds of foe, most wanted first. */
  priority: readonly number[];
}

/** Whom a member attacks. There must be a foe on the field. */
export function chooseTarget<F extends Foe>(field: Field<F>, { target, priority }: Targeting, dice: Dice): F {
  const { listed } = field;
  if (listed.length === 1 && target === Target.Weakest) return listed[0].weakest();
  return chooseAmongPacks(field, target, priority, dice);
}

function chooseAmongPacks<F extends Foe>(field: Field<F>, target: Target, priority: readonly number[], dice: Dice): F {
  for (let i = 0; i < priority.length; i++) {
    const pack = field.packs[priority[i]];
    if (pack.size === 0) continue;
    if (target === Target.Random) return pack.at(dice.pick(pack.size));
    return target === Target.Weakest ? pack.weakest() : pack.first();
  }
  if (target === Target.Random) return field.at(dice.pick(field.size));
  let best = field.foes[field.next(0)];
  if (target === Target.First) return best;
  for (let i = 0; i < field.listed.length; i++) {
    const pack = field.listed[i];
    if (pack.size === 0) continue;
    if (target === Target.Weakest) {
      if (isWeaker(pack.weakest(), best)) best = pack.weakest();
    } else {
      const lead = pack.strength - field.packs[best.kind].strength;
      if (lead > 0 || (lead === 0 && pack.first().index < best.index)) best = pack.first();
    }
  }
  return best;
}
