/** First aid, healing magic, and what time does to wounds. */

import { State } from "../../../engine/index.js";
import { backlash, canCast, manaLock, payForSpell, rollBacklash, spellGain } from "../combat/magic.js";
import { d100, TALENTS, totalOf } from "../combat/rolls.js";
import type { Rules } from "../keys/rules.js";
import { D100, Nature, Part, Skill } from "../keys/terms.js";
import type { Wielded } from "../state/arsenal.js";
import type { Attacker, Member, Target } from "../state/combatants.js";
import { UNLOCKED } from "../state/fighter.js";
import type { Zsf } from "../state/game.js";
import type { Wound } from "../state/wounds.js";

/** The healing table. */
function pointsHealed(total: number, { healing: { fair, good, great } }: Rules): number {
  if (total >= great.at) return great.points;
  if (total >= good.at) return good.points;
  return total >= fair.at ? fair.points : 0;
}

/** A wound's size after losing `points`: it stops at the size of a light one, and from there goes to 3, 1 and away. */
function shrunk(size: number, points: number, { lightWound, scar }: Rules): number {
  if (size > lightWound) return Math.max(lightWound, size - points);
  if (size > scar.first) return scar.first;
  return size > scar.second ? scar.second : 0;
}

function resize(game: Zsf, patient: Attacker, wound: Wound, size: number): void {
  game.story?.woundShrinks(patient, wound.size, size);
  patient.hinder(wound.part, size - wound.size);
  wound.size = size;
}

function isTreatable({ size, part }: Wound): boolean {
  return size > 0 && part !== Part.Poison;
}

/** An ability's `heal`: points off the largest wound, and what is left over off the next. Returns how many were used. */
export function mend(game: Zsf, patient: Target, points: number): number {
  if (patient.nature === Nature.Vehicle) {
    game.story?.note("treat", patient, "is a vehicle, which heal does not repair");
    return 0;
  }
  const { wounds } = patient;
  let left = points;
  wounds.arrange(game.work);
  for (let i = 0; i < wounds.count && left > 0; i++) {
    const wound = wounds.list[i];
    if (!isTreatable(wound)) continue;
    const mended = Math.min(left, wound.size);
    resize(game, patient, wound, wound.size - mended);
    left -= mended;
  }
  if (left === points) game.story?.healedInVain(patient, points === 0 ? "is no better" : "has no wound to heal");
  if (patient.nature !== Nature.Side && left < points) game.setVigour(patient, 0 - patient.woundPoints);
  return points - left;
}

/** Applies a treatment's roll to the wound at `index` of the patient's arranged wounds. */
function dress(game: Zsf, patient: Member, index: number, total: number, perfect: boolean, times: number): void {
  const { rules } = game;
  const { list, count } = patient.wounds;
  const wound = list[index];
  const points = pointsHealed(total, rules) * times;
  wound.sterile ||= total >= rules.healing.steriliseAt;
  if (points === 0) {
    const result = total >= rules.healing.steriliseAt ? "sterilised" : "no better";
    game.story?.note("treat", patient, `has a wound of ${wound.size} that is ${result}`);
    return;
  }
  resize(game, patient, wound, wound.light ? 0 : shrunk(wound.size, points, rules));
  if (!perfect || !wound.light) return;
  let next = index + 1;
  while (next < count && !(list[next].light && isTreatable(list[next]))) next++;
  game.work.spend(next - index);
  if (next < count) resize(game, patient, list[next], 0);
}

function useMedkit(game: Zsf, healer: Member, patient: Member, index: number): void {
  game.expend(healer, game.medkits);
  const natural = d100(game);
  const total = totalOf(game, healer, natural, Skill.FirstAid, "uses a medkit");
  game.story?.treats(healer, "uses a medkit", patient, total);
  dress(game, patient, index, total, natural === D100.Sides, 1);
}

/** Returns the die, since what a lock or a burst does to the caster is for the caller. */
function castHealing(game: Zsf, healer: Member, wielded: Wielded, patient: Member, index: number): number {
  const natural = d100(game);
  const spell = wielded.gear;
  const bonus = spellGain(game, spell) + spell.healingBonus;
  const total = totalOf(game, healer, natural, Skill.Mana, "casts a healing spell", bonus, spell.name);
  game.story?.treats(healer, `casts ${spell.name}`, patient, total);
  if (natural === D100.Lowest) return natural;
  const burst = natural === D100.Sides;
  payForSpell(game, healer, wielded, burst);
  game.credit(healer, spell);
  dress(game, patient, index, total, burst, burst ? game.rules.burstEffect : 1);
  return natural;
}

export function canHealWith(game: Zsf, healer: Member, { gear: spell, usesLeft }: Wielded): boolean {
  return spell.heals && usesLeft !== 0 && canCast(game, healer, spell) && spell.isAllowedTo(healer);
}

/** How far away it can treat anyone. A medkit reaches only its own zone. */
export function healingRange(game: Zsf, healer: Member): number {
  const { arsenal } = healer;
  let longest = 0;
  for (let i = 0; game.ranges.matter && i < arsenal.size; i++)
    if (canHealWith(game, healer, arsenal.at(i)))
      longest = Math.max(longest, game.ranges.of(arsenal.at(i).gear, healer));
  return longest;
}

function healingSpellOf(game: Zsf, healer: Member, distance = 0): Wielded | null {
  const { arsenal } = healer;
  game.work.spend(1 + arsenal.size);
  for (let i = 0; i < arsenal.size; i++) {
    const wielded = arsenal.at(i);
    if (game.ranges.reaches(wielded.gear, healer, distance) && canHealWith(game, healer, wielded)) return wielded;
  }
  return null;
}

export function hasMedkit({ medkits }: Zsf, healer: Member): boolean {
  return medkits.usesLeft !== 0 && healer.inParty;
}

/** The first healing spell that reaches so far, or else a medkit if that does. */
export function remedyOf(game: Zsf, healer: Member, distance: number): Wielded | null {
  return healingSpellOf(game, healer, distance) ?? (distance === 0 && hasMedkit(game, healer) ? game.medkits : null);
}

/** Treats the patient's largest wound. */
export function treatInFight(game: Zsf, healer: Member, patient: Member, remedy: Wielded): void {
  const { wounds } = patient;
  wounds.arrange(game.work);
  let largest = 0;
  while (!isTreatable(wounds.list[largest])) largest++;
  if (remedy === game.medkits) {
    useMedkit(game, healer, patient, largest);
    return;
  }
  const natural = castHealing(game, healer, remedy, patient, largest);
  if (natural === D100.Lowest) manaLock(game, healer);
  else if (natural === D100.Sides) backlash(game, healer);
}

export function treatAtRest(game: Zsf): void {
  const { party } = game.side;
  for (let i = 0; i < party.length; i++) {
    const { state, wounds } = party[i];
    if (state === State.Dead) continue;
    wounds.arrange(game.work);
    for (let index = 0; index < wounds.count; index++)
      if (isTreatable(wounds.list[index])) treatWound(game, party[i], index);
  }
  for (let i = 0; i < party.length; i++) party[i].lockedUntil = UNLOCKED;
}

function treatWound(game: Zsf, patient: Member, index: number): void {
  const { side } = game;
  for (let i = 0; i < side.partyStanding; i++) {
    const healer = side.standing.at[i];
    const spell = healingSpellOf(game, healer);
    if (spell === null) continue;
    const natural = castHealing(game, healer, spell, patient, index);
    if (natural === D100.Lowest || (natural === D100.Sides && rollBacklash(game, healer) < game.rules.knockoutBelow)) {
      healer.lockedUntil = game.round;
      game.story?.note("lock", healer, "can cast no more at this rest");
    }
    return;
  }
  if (game.medkits.usesLeft > 0) useMedkit(game, side.best(TALENTS[Skill.FirstAid]), patient, index);
}

export function recover(game: Zsf, member: Member): void {
  const { rules } = game;
  const { wounds, profile } = member;
  for (let i = 0; i < wounds.count; i++) {
    const wound = wounds.list[i];
    if (!isTreatable(wound)) continue;
    let { size } = wound;
    const steps = wound.sterile ? rules.sterileMendSteps : rules.mendSteps;
    game.work.spend(steps);
    for (let step = 0; step < steps; step++) size = shrunk(size, rules.mendPoints, rules);
    resize(game, member, wound, size);
  }
  if (member.mortalWounds > 0) {
    member.mortalWounds = Math.max(0, member.mortalWounds - rules.mortalWoundsPerDay);
    game.story?.note("recover", member, `has ${member.mortalWounds} mortal wounds left`);
    if (member.mortalWounds < member.character.fallsAt) game.raise(member);
  }
  member.mana = profile.manaPool;
}

/** The end of a day. */
export function weakenPoison(game: Zsf, member: Member): void {
  const { wounds } = member;
  game.work.spend(wounds.count);
  for (let i = 0; i < wounds.count; i++) {
    const wound = wounds.list[i];
    if (wound.part === Part.Poison && wound.size > 0 && --wound.daysLeft === 0) resize(game, member, wound, 0);
  }
}
