import { type Checks, State } from "../../../engine/index.js";
import type { Rules } from "../keys/rules.js";
import type { Skill } from "../keys/terms.js";
import { Member } from "../state/combatants.js";
import type { Fighter } from "../state/fighter.js";
import type { Zsf } from "../state/game.js";

/** point − rank − level ÷ |rank − pivot|, with only the result rounded down, and never below 0. */
function gainOf(point: number, rank: number, bonus: number, pivot: number): number {
  const divisor = Math.abs(rank - pivot);
  return Math.max(0, Math.floor(((point - rank) * divisor - Math.max(0, bonus)) / divisor));
}

function spendPoint(game: Zsf, member: Member, skill: Skill, point: number): void {
  const { rules } = game;
  const gain = gainOf(point, member.character.ranks[skill], member.skills[skill], rules.rankPivot);
  member.raiseSkill(skill, gain);
  game.skillGain += gain;
  game.story?.gained(member, skill, gain);
}

export function reward(game: Zsf, point: number): void {
  const { party } = game.side;
  for (let i = 0; i < party.length; i++) {
    if (party[i].state !== State.Dead) spendPoint(game, party[i], party[i].character.train, point);
  }
}

export function naturalHundred(game: Zsf, roller: Fighter, skill: Skill): void {
  if (roller instanceof Member && roller.inParty) spendPoint(game, roller, skill, game.rules.point.minor);
}

export function refuseRankAtPivot(rules: Rules, checks: Checks): void {
  for (const [rank, number] of Object.entries(rules.rank)) {
    if (number !== rules.rankPivot) continue;
    const message = `rules.rank.${rank} equals rules.rankPivot, so the reward formula would divide by zero. Change one.`;
    if (checks.isGiven(rules.rank, rank)) checks.refuse(rules.rank, rank, message);
    else checks.refuse(rules, "rankPivot", message);
  }
}
