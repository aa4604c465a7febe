/** d100 + a skill − the roller's penalties. */

import { D100, SKILLS, Skill } from "../keys/terms.js";
import { naturalHundred } from "../road/rewards.js";
import type { Fighter } from "../state/fighter.js";
import type { Zsf } from "../state/game.js";
import type { CheckName } from "../story.js";

export function d100(game: Zsf): number {
  return game.dice.roll(D100.Sides);
}

/** The total of any roll but an attack or a dodge. `what` finishes "Mara …" in a replay, and `bonus` is `why`. */
export function totalOf(
  game: Zsf,
  who: Fighter,
  natural: number,
  skill: Skill,
  what: string,
  bonus = 0,
  why = "",
  held = who.held.other,
): number {
  const total = natural + who.skills[skill] + bonus - who.penalty - held;
  game.story?.rolled(who, what, skill, natural, total, { [why]: bonus, [who.held.name]: -held });
  if (natural === D100.Sides) naturalHundred(game, who, skill);
  return total;
}

export function roll(game: Zsf, who: Fighter, skill: Skill, what: string): number {
  return totalOf(game, who, d100(game), skill, what);
}

export function check(game: Zsf, who: Fighter, skill: Skill, what: CheckName, dc: number, die = d100(game)): boolean {
  const total = totalOf(game, who, die, skill, what);
  game.story?.verdict(who, skill, what, total, dc);
  return total >= dc;
}

/** `called` is what the defender gains against a called shot. */
export function dodge(game: Zsf, who: Fighter, called: number): number {
  const natural = d100(game);
  const total = natural + who.dodgeBonus + called;
  game.story?.dodges(who, natural, total, called);
  if (natural === D100.Sides) naturalHundred(game, who, Skill.Agility);
  return total;
}

/** For `side.best`: one function for each skill, by `Skill`. */
export const TALENTS = SKILLS.map(
  (_, skill) =>
    (member: Fighter): number =>
      member.skills[skill],
);
