/** What a member chooses to do. The rules for doing it are elsewhere. */

import { Die, highestFace, moved } from "../keys/ladder.js";
import type { Enemy } from "../state/foes.js";
import type { Squad } from "../state/squad.js";
import type { Item } from "../state/stuff.js";
import type { Survivor } from "../state/survivor.js";

/** Whom a member that carries medicine treats instead of attacking, if anyone. */
export function choosePatient({ side, ranges, work }: Squad, healer: Survivor): Survivor | null {
  const living = ranges.matter
    ? ranges.among(healer, healer.stuff.longestRange("medicine", healer, ranges), side.living)
    : side.living;
  work.spend(living.size);
  let worst = living.at[0];
  for (let i = 1; i < living.size; i++) if (living.at[i].hp < worst.hp) worst = living.at[i];
  return worst.hp < healer.healBelow ? worst : null;
}

/** The lowered die with which a member that tries head shots aims at this foe, or `Die.None` if it does not. */
export function headshotDie(
  { rules }: Squad,
  member: Survivor,
  { breed }: Enemy,
  weapon: Item,
  modifier: number,
): number {
  if (!breed.soft || weapon.aoe > 1) return Die.None;
  const die = moved(member.survival, modifier - rules.headshotSteps);
  return highestFace(die, rules.evenBonus) >= breed.difficulty ? die : Die.None;
}
