import { State } from "../../engine/creature.js";
import type { Creature } from "./creature.js";
import type { Game } from "./game.js";
import * as story from "./story.js";
import type { Skill } from "./terms.js";

/** point − rank − level ÷ |rank − pivot|, with only the result rounded down, and never below 0. */
export function gainOf(point: number, rank: number, bonus: number, pivot: number): number {
  const divisor = Math.abs(rank - pivot);
  return Math.max(0, Math.floor(((point - rank) * divisor - Math.max(0, bonus)) / divisor));
}

function spendPoint(run: Game, member: Creature, skill: Skill, point: number): void {
  const { rules } = run;
  const gain = gainOf(point, member.profile.ranks[skill], member.skills[skill], rules.rankPivot);
  member.skills[skill] += gain;
  member.derive(rules.enduranceDivisor, rules.strengthDivisor);
  run.skillGain += gain;
  if (run.trace !== null) story.gained(run.trace, member, skill, gain);
}

export function reward(run: Game, point: number): void {
  const { party } = run.side;
  for (let i = 0; i < party.length; i++) {
    if (party[i].state !== State.Dead) spendPoint(run, party[i], party[i].profile.train, point);
  }
}

export function naturalHundred(run: Game, roller: Creature, skill: Skill): void {
  if (roller.history.inParty) spendPoint(run, roller, skill, run.rules.point.minor);
}

/** Takes back what a member gained in the last run. */
export function forgetGains({ rules }: Game, member: Creature): void {
  const { skills } = member.profile;
  for (let i = 0; i < skills.length; i++) member.skills[i] = skills[i];
  member.derive(rules.enduranceDivisor, rules.strengthDivisor);
}
