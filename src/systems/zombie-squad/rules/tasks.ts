import { Die } from "../keys/ladder.js";
import type { Squad } from "../state/squad.js";
import type { Survivor } from "../state/survivor.js";

/** A task: `die` plus `bonus` against `difficulty`. Ruling: one that cannot be attempted is failed. */
export function passes(
  game: Squad,
  member: Survivor,
  what: string,
  die: number,
  bonus: number,
  difficulty: number,
): boolean {
  const natural = die === Die.None ? 0 : game.roll(die);
  game.story?.check(member, what, die, natural, bonus, difficulty);
  return die !== Die.None && natural + bonus >= difficulty;
}

/** The member's best `infectionBonus`, which this puts to use. */
export function infectionBonus({ stuff: { protection } }: Survivor): number {
  protection.use();
  return protection.infectionBonus;
}
