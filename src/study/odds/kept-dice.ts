/** The exact score of the highest or lowest dice of a pool, without going through every throw. */

import { getOrMake } from "../../schema/collections.js";
import { STEPS_TO_STORE, Weights } from "./weights.js";

export type Score = (face: number) => number;

/** All the throws that have the same dice still without a face, and the same number still to keep. */
interface Pool {
  /** How many dice of each kind have no face yet. */
  left: readonly [number, number];
  toKeep: number;
  /** The score of the dice that have been kept. */
  scores: Weights;
}

/** The ways to pick 0, 1, 2… of `count` dice, times `weight` for each that is picked. */
export function waysToPick(count: number, weight: number | undefined): number[] {
  const ways = [1];
  for (let picked = 0; weight !== undefined && picked < count; picked++)
    ways.push(((ways[picked] * (count - picked)) / (picked + 1)) * weight);
  return ways;
}

function powers(base: number | undefined, most: number): number[] {
  const all = [1];
  for (let i = 0; base !== undefined && i < most; i++) all.push(all[i] * base);
  return all;
}

/** The weight of all the faces that come after each of `faces`. Undefined where the die has none of them. */
function weightsAfter(die: Weights, faces: readonly number[]): (number | undefined)[] {
  let sum: number | undefined;
  const after = faces.toReversed().map((face) => {
    const [before, weight] = [sum, die.get(face)];
    if (weight !== undefined) sum = (sum ?? 0) + weight;
    return before;
  });
  return after.reverse();
}

/**
 * Goes through the faces from the end that is kept, and asks of each how many dice show it. Once enough are kept, all
 * that matters of the other dice is that they show later faces.
 *
 * There are two kinds of dice, since those that an explosion brings are not rerolled.
 */
export class KeptDice {
  private readonly pools = new Map<string, Pool>();

  constructor(
    private readonly kinds: readonly [Weights, Weights],
    private readonly end: "highest" | "lowest",
    private readonly score: Score,
  ) {}

  /** The scores so far of the throws with these dice left. The caller adds the roll's first ones before `settle`. */
  scoresOf(left: Pool["left"], toKeep: number): Weights {
    const key = `${left} ${toKeep}`;
    const pool = getOrMake(this.pools, key, () => ({ left, toKeep, scores: new Weights(this.kinds[0].work) }));
    return pool.scores;
  }

  settle(): Weights {
    const { kinds, pools } = this;
    const { work } = kinds[0];
    const result = new Weights(work);
    work.spend((kinds[0].size + kinds[1].size) * STEPS_TO_STORE);
    const faces = [...new Set(kinds.flatMap(({ values }) => values))].sort((a, b) => a - b);
    if (this.end === "highest") faces.reverse();
    const after = kinds.map((die) => weightsAfter(die, faces));

    for (const [key, { left, toKeep, scores }] of pools) {
      if (toKeep > 0) continue;
      const [first, second] = kinds.map((die, kind) => powers(die.total, left[kind])[left[kind]]);
      result.addAll(scores, 0, first * second);
      pools.delete(key);
    }
    for (const [at, face] of faces.entries()) {
      // A pool feeds only smaller ones, which must have had their turn at this face by then.
      for (const pool of [...pools.values()].sort((a, b) => a.toKeep - b.toKeep))
        this.deal(pool, face, [after[0][at], after[1][at]], result);
    }
    return result;
  }

  /** Gives `face` to each possible number of a pool's dice. Throws where none shows it stay in the pool. */
  private deal({ left, toKeep, scores }: Pool, face: number, after: (number | undefined)[], result: Weights): void {
    const ways = this.kinds.map((die, kind) => waysToPick(left[kind], die.get(face)));
    const later = after.map((weight, kind) => powers(weight, left[kind]));
    const score = this.score(face);
    result.work.spend((ways[0].length * ways[1].length + left[0] + left[1]) * 2 + STEPS_TO_STORE);
    let finished: number | undefined;
    for (const [first, firstWays] of ways[0].entries()) {
      for (const [second, secondWays] of ways[1].entries()) {
        const [shown, rest] = [first + second, [left[0] - first, left[1] - second] as const];
        if (shown === 0 || rest[0] >= later[0].length || rest[1] >= later[1].length) continue;
        if (shown >= toKeep)
          finished = (finished ?? 0) + firstWays * later[0][rest[0]] * secondWays * later[1][rest[1]];
        else {
          result.work.spend(STEPS_TO_STORE);
          this.scoresOf(rest, toKeep - shown).addAll(scores, shown * score, firstWays * secondWays);
        }
      }
    }
    if (finished !== undefined) result.addAll(scores, toKeep * score, finished);
  }
}
