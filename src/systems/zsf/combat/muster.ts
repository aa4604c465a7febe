/** Foes as they join the counts that perks and morale go by, and as they change. */
import { Nature, Perk } from "../keys/terms.js";
import type { Enemy } from "../state/combatants.js";
import type { Zsf } from "../state/game.js";
import type { EnemyBreed } from "../state/profile.js";
import { dropTarget } from "./injury.js";
import { countPerks, drawExtraPerks } from "./perks.js";

export function arrive(game: Zsf, foe: Enemy, breed: EnemyBreed): void {
  foe.reset(breed);
  join(game, foe);
}

function join(game: Zsf, foe: Enemy): void {
  if (foe.nature === Nature.Human) game.humans++;
  if (foe.breed.extraPerks > 0) drawExtraPerks(game, foe);
  countPerks(game, foe, 1);
}

/** Ruling: it keeps its target, and any hold, while it stays the same kind of foe and one that attacks. */
export function transform(game: Zsf, foe: Enemy, breed: EnemyBreed): void {
  countPerks(game, foe, -1);
  if (foe.nature === Nature.Human) game.humans--;
  if (foe.nature !== breed.nature || (breed.perks & Perk.Zombossie) !== 0) dropTarget(game, foe);
  if (foe.broken && breed.nature !== Nature.Human) {
    game.brokenHumans--;
    foe.broken = false;
  }
  foe.turnInto(breed);
  join(game, foe);
  game.firstGuard = Math.min(game.firstGuard, foe.index);
  if (foe.woundPoints > 0) game.setVigour(foe, 0 - foe.woundPoints);
}
