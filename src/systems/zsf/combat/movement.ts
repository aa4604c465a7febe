/** How holds and vehicles bear on moving between zones. All of it is our ruling. */
import { Nature } from "../keys/terms.js";
import type { Enemy, Member, Target } from "../state/combatants.js";
import type { Zsf } from "../state/game.js";
import { isPassenger, pickUp } from "./convoy.js";
import { release } from "./holds.js";

function victimOf(foe: Enemy): Member | null {
  const { target } = foe;
  return target?.nature === Nature.Side && target.holder === foe ? target : null;
}

/** Neither the one who is held nor its holder moves, and nor does a passenger or a foe's vehicle that has stalled. */
export function isRooted(game: Zsf, who: Member | Enemy): boolean {
  if (who.nature === Nature.Side) return who.holder !== null || isPassenger(game, who);
  return who.nature === Nature.Vehicle ? who.hull.stalled : victimOf(who) !== null;
}

/** A hold ends when an effect parts the two. */
export function moved(game: Zsf, who: Target): void {
  const held = who.nature === Nature.Side ? who : "breed" in who ? victimOf(who) : null;
  if (held?.holder && game.ranges.between(held, held.holder) > 0) release(game, held);
  if ("breed" in who || game.convoy.length === 0) return;
  pickUp(game, who.nature === Nature.Side ? (who.ride ?? who) : who);
}
