/** d100 + a skill − the roller's penalties. Each leaves the die itself in `run.natural`. */
import type { Creature } from "./creature.js";
import type { Game } from "./game.js";
import { naturalHundred } from "./rewards.js";
import * as story from "./story.js";
import { D100, SKILLS, Skill } from "./terms.js";

/** Any roll but an attack, a dodge or an escape. `what` finishes "Mara …" in a replay, and `bonus` is `why`. */
export function roll(run: Game, who: Creature, skill: Skill, what: string, bonus = 0, why = ""): number {
  return rollHindered(run, who, skill, what, who.held.other, bonus, why);
}

export function rollToEscape(run: Game, who: Creature): number {
  return rollHindered(run, who, Skill.Strength, "struggles", who.held.escape, 0, "");
}

function rollHindered(
  run: Game,
  who: Creature,
  skill: Skill,
  what: string,
  held: number,
  bonus: number,
  why: string,
): number {
  const natural = run.dice.roll(D100.Sides);
  const total = natural + who.skills[skill] + bonus - who.penalty - held;
  run.natural = natural;
  if (run.trace !== null)
    story.rolled(run.trace, who, what, skill, natural, total, { [why]: bonus, [story.holdName(who.hold)]: -held });
  if (natural === D100.Sides) naturalHundred(run, who, skill);
  return total;
}

export function check(run: Game, who: Creature, skill: Skill, what: string, dc: number): boolean {
  const total = roll(run, who, skill, what);
  if (run.trace !== null) story.verdict(run.trace, who, total, dc);
  return total >= dc;
}

/** `called` is what the defender gains against a called shot. */
export function dodge(run: Game, who: Creature, called: number): number {
  const natural = run.dice.roll(D100.Sides);
  const total = natural + who.dodgeTotal + called;
  if (run.trace !== null || natural === D100.Sides) afterDodge(run, who, called, natural, total);
  return total;
}

function afterDodge(run: Game, who: Creature, called: number, natural: number, total: number): void {
  if (run.trace !== null) {
    const extras = {
      "called shot": called,
      "leg wounds": -who.legs,
      [story.holdName(who.hold)]: -who.held.dodge,
    };
    story.rolled(run.trace, who, "dodges", Skill.Agility, natural, total, extras);
  }
  if (natural === D100.Sides) naturalHundred(run, who, Skill.Agility);
}

/** For `Side.best`: one function for each skill, by `Skill`. */
export const TALENTS = SKILLS.map(
  (_, skill) =>
    (member: Creature): number =>
      member.skills[skill],
);
