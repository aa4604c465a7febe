/** Wounds, mortal wounds, and what follows when someone goes down. */
import type { Creature, HarmSource } from "../../../engine/index.js";
import { Nature, type Part } from "../keys/terms.js";
import type { Attacker, Enemy, Member, Vehicle } from "../state/combatants.js";
import type { Zsf } from "../state/game.js";
import { wreck } from "./convoy.js";
import { release } from "./holds.js";
import { breakSpirit } from "./morale.js";
import { countPerks } from "./perks.js";
import { damageVehicle } from "./vehicles.js";

type Hurt<V> = (game: Zsf, victim: V, size: number, by: Creature | null, source: HarmSource, part: Part) => void;

export const hurtMember: Hurt<Member | Vehicle> = (game, victim, size, _by, _source, part) => {
  if (victim.nature === Nature.Vehicle) {
    if (damageVehicle(game, victim, size, part)) wreck(game, victim);
    return;
  }
  victim.hinder(part, size);
  victim.wounds.add(size, part, size <= game.rules.lightWound, game.work);
  game.story?.wounded(victim, size, part);
};

/** The more wound points a foe has, the weaker it is. */
export const hurtFoe: Hurt<Enemy> = (game, foe, size, by, source, part) => {
  if (foe.nature === Nature.Vehicle) {
    if (damageVehicle(game, foe, size, part)) game.slay(by, foe, source);
    else game.setVigour(foe, 0 - foe.woundPoints);
    return;
  }
  foe.hinder(part, size);
  if (game.hasAbilities) foe.wounds.add(size, part, false, game.work);
  game.setVigour(foe, 0 - foe.woundPoints);
  game.story?.wounded(foe, size, part);
  if (foe.nature === Nature.Human && foe.woundPoints >= game.rules.shakenAt) breakSpirit(game, foe);
};

/** Ruling: one who is saved from `dying` does not take the mortal wound that would have killed it. */
export function woundMortally(game: Zsf, attacker: Attacker, victim: Attacker, source: HarmSource, harm: number): void {
  if (victim.mortalWounds + 1 >= victim.profile.diesAt && game.isSaved(attacker, victim, source, harm)) return;
  const dies = ++victim.mortalWounds >= victim.profile.diesAt;
  game.story?.mortalWound(victim);
  if (victim.nature !== Nature.Side) {
    if (dies) game.slay(attacker, victim, source);
  } else if (dies) game.kill(attacker, victim, source);
  else if (victim.mortalWounds >= victim.character.fallsAt) game.fell(attacker, victim, source);
}

/** Takes a foe that is off the field out of every count and hold. */
export function forget(game: Zsf, foe: Enemy): void {
  if (foe.nature === Nature.Human) breakSpirit(game, foe);
  countPerks(game, foe, -1);
  dropTarget(game, foe);
}

export function dropTarget(game: Zsf, foe: Enemy): void {
  const { target } = foe;
  foe.target = null;
  if (target === null || foe.nature !== Nature.Zombie) return;
  target.hunters--;
  if (target.nature === Nature.Side && target.holder === foe) release(game, target);
}
