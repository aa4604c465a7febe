/** Drawing an option by its score, in arithmetic that every JavaScript engine agrees on. */
import type { Dice } from "../../dice/dice.js";
import { SCORE_UNIT } from "./policy.js";

/** No option is drawn as if it were more units behind the best than this. */
const WIDEST_GAP = 12;

/** Close to e to the minus `x`, for `x` from 0 up to the widest gap. */
export function decay(x: number): number {
  let power = 1 - Math.min(x, WIDEST_GAP) / 64;
  for (let i = 0; i < 6; i++) power *= power;
  return power;
}

export class Softmax {
  /** Of the options of the choice in hand. The chances are known once one has been drawn. */
  readonly scores: number[] = [];
  readonly chances: number[] = [];

  /** Gives the place of one of the first `size` options, of which `best` has the highest score. */
  draw(size: number, best: number, dice: Dice): number {
    const { scores, chances } = this;
    let total = 0;
    for (let i = 0; i < size; i++) {
      chances[i] = decay((scores[best] - scores[i]) / SCORE_UNIT);
      total += chances[i];
    }
    for (let i = 0; i < size; i++) chances[i] /= total;
    let taken = 0;
    for (let rest = (256 * dice.roll(256) - dice.roll(256)) / 65_536; rest >= chances[taken]; )
      rest -= chances[taken++];
    return taken;
  }
}
