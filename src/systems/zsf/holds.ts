import type { Creature } from "./creature.js";
import type { Game } from "./game.js";
import { roll, rollToEscape } from "./rolls.js";
import * as story from "./story.js";
import { Hold, Skill } from "./terms.js";

export function tightenHold(run: Game, zombie: Creature, victim: Creature): void {
  victim.setHold(Math.min(victim.hold + 1, Hold.Lockdown), zombie);
  if (run.trace !== null) story.held(run.trace, victim);
}

export function release(run: Game, victim: Creature): void {
  if (victim.hold === Hold.Free) return;
  victim.setHold(Hold.Free, victim);
  if (run.trace !== null) story.held(run.trace, victim);
}

export function struggle(run: Game, victim: Creature): void {
  const { holder } = victim;
  const total = rollToEscape(run, victim);
  const grip = roll(run, holder, Skill.Strength, "holds on");
  if (run.trace !== null) story.margin(run.trace, victim, holder, total, grip);
  if (total <= grip) return;
  if (total - grip >= run.rules.breakFreeAt || victim.hold === Hold.Braced) {
    release(run, victim);
  } else {
    victim.setHold(victim.hold - 1, holder);
    if (run.trace !== null) story.held(run.trace, victim);
  }
}
