/** Tells a replay's lines of the conditions that dice decide. `analyse/roll-tests.ts` has found what each one is. */
import type { Creature } from "../../engine/play/creature.js";
import type { Beat } from "../../engine/record/lines.js";
import type { Trace } from "../../engine/record/trace.js";

/** A condition that dice decide. */
export interface RollTest {
  /** Set if it is an attack: the answer that is a hit. */
  hitsIf?: boolean;
  harmsOnHigh?: boolean;
  /** The name of the effect that it belongs to. */
  means?: string;
  /** Whether the author has words of their own for an answer. */
  isSaid?(holds: boolean): boolean;
  /** Set if its dice were rolled in a `let`. */
  roll?: NamedRoll;
  /** Its comparisons that have been worked out since it was last told. */
  results: { comparison: RolledComparison; total: number; against: number; holds: boolean }[];
}

export interface RolledComparison {
  test: RollTest;
  isRollOnLeft: boolean;
  /** Whether it stands under a `not`. */
  isNegated: boolean;
  /** Whether its two sides are what a player would quote. Of any other, such as `face == 20`, only the roll is told. */
  isMain: boolean;
  roller: "holder" | "target" | "unknown";
}

/** The dice of a `let`. However many conditions test them, they are told once for each target. */
export interface NamedRoll {
  told: { beat?: Beat; target: Creature | null; isSettled: boolean } | undefined;
}

/** Dice whose successes are counted, and which no condition tests. */
export interface CountedRoll {
  /** Whether each success harms an enemy. */
  isAttack: boolean;
  /** The name of the effect that it belongs to. */
  means?: string;
  /** The name from `let` that is given its successes. */
  name?: string;
}

export function successesCounted(
  { lines }: Trace,
  pool: CountedRoll,
  holder: Creature | null,
  dice: number,
  total: number,
): void {
  const score = { total, dice };
  if (dice <= 0) return;
  if (pool.isAttack && holder !== null) lines.add({ type: "attack", isHit: total > 0, score, means: pool.means });
  else lines.add({ type: "roll", who: holder?.name, isOwn: holder !== null, score, purpose: pool.name });
}

export function rolledAnew(_: Trace, roll: NamedRoll): void {
  roll.told = undefined;
}

export function compared(_: Trace, comparison: RolledComparison, left: number, right: number, holds: boolean): void {
  const { test, isRollOnLeft, isNegated } = comparison;
  const [total, against] = isRollOnLeft ? [left, right] : [right, left];
  test.results = test.results.filter((result) => result.comparison !== comparison);
  test.results.push({ comparison, total, against, holds: holds !== isNegated });
}

export function decided(
  { lines }: Trace,
  test: RollTest,
  holds: boolean,
  holder: Creature | null,
  target: Creature | null,
): void {
  const { roll } = test;
  const beat = beatOf(test, holds, holder, target);
  const earlier = roll?.told?.target === target ? roll.told : undefined;
  if (beat === undefined) return;
  const isHit = beat.type === "attack" && beat.isHit;
  if (test.isSaid?.(holds)) {
    if (roll !== undefined) roll.told = { target, isSettled: true };
    return;
  }
  if (earlier !== undefined && (earlier.isSettled || rankOf(beat) <= rankOf(earlier.beat as Beat))) return;
  if (earlier?.beat === undefined) lines.add(beat);
  else lines.revise(earlier.beat, beat);
  if (roll !== undefined) roll.told = { beat, target, isSettled: isHit };
}

/** Of the tests of one roll, the one that says most is told. */
function rankOf(beat: Beat): number {
  if (beat.type === "attack") return beat.isHit ? 3 : 2;
  return beat.type === "roll" && beat.score.against !== undefined ? 1 : 0;
}

/** Undefined if the answer was reached without dice. */
function beatOf(test: RollTest, holds: boolean, holder: Creature | null, target: Creature | null): Beat | undefined {
  const results = test.results.splice(0);
  const deciding = results.filter((result) => result.holds === holds);
  const result = deciding.find(({ comparison }) => comparison.isMain) ?? deciding.at(-1) ?? results.at(-1);
  if (result === undefined) return undefined;
  const { comparison, total, against } = result;
  const score = comparison.isMain ? { total, against } : { total };
  const areEnemies = holder !== null && target !== null && holder.isFoe !== target.isFoe;
  if (test.hitsIf !== undefined && areEnemies && deciding.length > 0)
    return { type: "attack", who: target.name, isHit: holds === test.hitsIf, score, means: test.means };
  const isAboutHolder = comparison.roller === "holder" || target === null || target === holder;
  const who = isAboutHolder ? holder : target;
  return {
    type: "roll",
    who: who?.name,
    isOwn: who !== null && (isAboutHolder || comparison.roller === "target"),
    score,
  };
}
