/** What a member chooses to do. The rules for doing it are elsewhere. */

import type { Carried } from "../../../engine/index.js";
import { Die, highestFace, moved } from "../keys/ladder.js";
import type { Enemy } from "../state/foes.js";
import type { Squad } from "../state/squad.js";
import type { Item } from "../state/stuff.js";
import type { Survivor } from "../state/survivor.js";

/** Whom a member that carries medicine treats instead of attacking, if anyone. */
export function choosePatient(game: Squad, healer: Survivor): Survivor | null {
  const { ranges } = game;
  const worst = worstOff(game, healer, ranges.matter ? healer.stuff.longestRange("medicine", healer, ranges) : 0);
  return worst.hp < healer.healBelow ? worst : null;
}

function worstOff({ side, ranges, work }: Squad, healer: Survivor, range: number): Survivor {
  const living = ranges.matter ? ranges.among(healer, range, side.living) : side.living;
  work.spend(living.size);
  let worst = living.at[0];
  for (let i = 1; i < living.size; i++) if (living.at[i].hp < worst.hp) worst = living.at[i];
  return worst;
}

function isHurt({ hp, maxHp }: Survivor): boolean {
  return hp < maxHp;
}

/** For a member whose choices are open: any weapon that reaches a foe, or any medicine that reaches someone who is hurt. */
export function pickItem(game: Squad, member: Survivor, written: Carried<Item> | null): Carried<Item> | null {
  const { choices, ranges, field, side } = game;
  const { slots, size, ordinary } = member.stuff;
  const gap = ranges.gapToEnemy(member);
  for (let i = 0; i <= size; i++) {
    const carried = i < size ? slots[i] : ordinary;
    const { gear } = carried;
    let isOfUse = (gear.isWeapon || i === size) && field.size > 0 && ranges.reaches(gear, member, gap);
    if (gear.isMedicine) {
      const near = ranges.among(member, ranges.of(gear, member), side.living);
      for (let j = 0; j < near.size && !isOfUse; j++) isOfUse = isHurt(near.at[j]);
    }
    if (carried === written || (isOfUse && gear.isAllowedTo(member)))
      choices.offer(gear.name, i, carried === written, carried.usesLeft);
  }
  const picked = choices.pick();
  if (picked < 0) return null;
  return picked < size ? slots[picked] : ordinary;
}

/** Of those whom a medicine reaches. Someone among them is hurt, or else `healBelow` would have the worst off treated. */
export function pickPatient(game: Squad, healer: Survivor, medicine: Item): Survivor {
  const { choices, ranges, side } = game;
  const range = ranges.of(medicine, healer);
  let written = worstOff(game, healer, range);
  const near = ranges.among(healer, range, side.living);
  for (let i = 0; i < near.size && !isHurt(written) && written.hp >= healer.healBelow; i++) written = near.at[i];
  return choices.matter ? choices.patientOf(healer, near, isHurt, written) : written;
}

/** The lowered die with which a member aims at the head of this foe, or `Die.None` if it does not. */
export function headshotDie(
  { rules, choices }: Squad,
  member: Survivor,
  foe: Enemy,
  weapon: Item,
  modifier: number,
): number {
  const { breed } = foe;
  if (!breed.soft || weapon.aoe > 1) return Die.None;
  const die = moved(member.survival, modifier - rules.headshotSteps);
  if (highestFace(die, rules.evenBonus) < breed.difficulty) return Die.None;
  return !choices.matter || choices.decides("head shot", member, foe, member.headshots) ? die : Die.None;
}
