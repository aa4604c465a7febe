import { Hold, Skill } from "../keys/terms.js";
import type { Enemy, Member } from "../state/combatants.js";
import type { Zsf } from "../state/game.js";
import { d100, roll, totalOf } from "./rolls.js";

export function changeHold(game: Zsf, victim: Member, hold: Hold, holder: Enemy | null): void {
  victim.hold = hold;
  victim.holder = holder;
  victim.hamper(victim.character.holds[hold], victim.penalty);
  game.story?.held(victim);
}

export function release(game: Zsf, victim: Member): void {
  if (victim.hold !== Hold.Free) changeHold(game, victim, Hold.Free, null);
}

export function struggle(game: Zsf, victim: Member, holder: Enemy): void {
  const total = totalOf(game, victim, d100(game), Skill.Strength, "struggles", 0, "", victim.held.escape);
  const grip = roll(game, holder, Skill.Strength, "holds on");
  game.story?.contest(victim, holder, total, grip, "loosens the hold of", "fails to loosen the hold of");
  if (total <= grip) return;
  if (total - grip >= game.rules.breakFreeAt || victim.hold === Hold.Braced) release(game, victim);
  else changeHold(game, victim, victim.hold - 1, holder);
}
