import { Hold, Skill } from "../keys/terms.js";
import type { Enemy, Member } from "../state/combatants.js";
import type { Zsf } from "../state/game.js";
import * as story from "../story.js";
import { d100, roll, totalOf } from "./rolls.js";

export function tightenHold(game: Zsf, zombie: Enemy, victim: Member): void {
  victim.setHold(Math.min(victim.hold + 1, Hold.Lockdown), zombie);
  if (game.trace !== null) story.held(game.trace, victim);
}

export function release(game: Zsf, victim: Member): void {
  if (victim.hold === Hold.Free) return;
  victim.setHold(Hold.Free, null);
  if (game.trace !== null) story.held(game.trace, victim);
}

export function struggle(game: Zsf, victim: Member, holder: Enemy): void {
  const total = totalOf(game, victim, d100(game), Skill.Strength, "struggles", 0, "", victim.held.escape);
  const grip = roll(game, holder, Skill.Strength, "holds on");
  if (game.trace !== null) story.struggled(game.trace, victim, holder, total, grip);
  if (total <= grip) return;
  if (total - grip >= game.rules.breakFreeAt || victim.hold === Hold.Braced) {
    release(game, victim);
  } else {
    victim.setHold(victim.hold - 1, holder);
    if (game.trace !== null) story.held(game.trace, victim);
  }
}
