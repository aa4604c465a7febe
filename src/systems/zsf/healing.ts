/** First aid, healing magic, and what time does to wounds. */
import { State } from "../../engine/creature.js";
import type { Creature } from "./creature.js";
import type { Game } from "./game.js";
import { backlash, canCast, manaLock, payForSpell, rollBacklash, spellGain } from "./magic.js";
import { roll, TALENTS } from "./rolls.js";
import type { Rules } from "./rules.js";
import * as story from "./story.js";
import { D100, Part, Skill } from "./terms.js";
import type { Wielded } from "./weapons.js";
import type { Wound } from "./wounds.js";

/** A rest counts as a round of its own, so that a lock can last for it. */
const REST_ROUND = 1;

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

function resize(run: Game, patient: Creature, wound: Wound, size: number): void {
  if (run.trace !== null) story.woundShrinks(run.trace, patient, wound.size, size);
  patient.hinder(wound.part, size - wound.size);
  wound.size = size;
}

function isTreatable({ size, part }: Wound): boolean {
  return size > 0 && part !== Part.Poison;
}

/** Applies a treatment's roll to the wound at `index` of the patient's arranged wounds. */
function dress(run: Game, patient: Creature, index: number, total: number, perfect: boolean, times: number): void {
  const { rules } = run;
  const { list, count } = patient.wounds;
  const wound = list[index];
  const points = pointsHealed(total, rules) * times;
  wound.sterile ||= total >= rules.healing.steriliseAt;
  if (points === 0) {
    const result = total >= rules.healing.steriliseAt ? "sterilised" : "no better";
    if (run.trace !== null) story.note(run.trace, "treat", patient, `has a wound of ${wound.size} that is ${result}`);
    return;
  }
  resize(run, patient, wound, wound.light ? 0 : shrunk(wound.size, points, rules));
  if (!perfect || !wound.light) return;
  let next = index + 1;
  while (next < count && !(list[next].light && isTreatable(list[next]))) next++;
  if (next < count) resize(run, patient, list[next], 0);
}

function useMedkit(run: Game, healer: Creature, patient: Creature, index: number): void {
  run.medkits--;
  run.medicineUsed++;
  const total = roll(run, healer, Skill.FirstAid, "uses a medkit");
  dress(run, patient, index, total, run.natural === D100.Sides, 1);
}

/** Returns what the die showed: what a lock or a burst does to the caster is for the caller. */
function castHealing(run: Game, healer: Creature, wielded: Wielded, patient: Creature, index: number): number {
  const { weapon: spell } = wielded;
  const total = roll(
    run,
    healer,
    Skill.Mana,
    "casts a healing spell",
    spellGain(run, spell) + spell.healingBonus,
    spell.name,
  );
  const { natural } = run;
  if (natural === D100.Lowest) return natural;
  const burst = natural === D100.Sides;
  payForSpell(run, healer, wielded, burst);
  dress(run, patient, index, total, burst, burst ? run.rules.burstEffect : 1);
  return natural;
}

function healingSpellOf(run: Game, healer: Creature): Wielded | null {
  const { arsenal } = healer;
  for (let i = 0; i < arsenal.size; i++) {
    const wielded = arsenal.at(i);
    if (wielded.weapon.heals && wielded.ammo !== 0 && canCast(run, healer, wielded.weapon)) return wielded;
  }
  return null;
}

/** Treats the patient's largest wound. Returns false if the healer has nothing to do it with. */
export function treatInFight(run: Game, healer: Creature, patient: Creature): boolean {
  const spell = healingSpellOf(run, healer);
  if (spell === null && (run.medkits === 0 || !healer.history.inParty)) return false;
  const { wounds } = patient;
  wounds.arrange();
  let largest = 0;
  while (!isTreatable(wounds.list[largest])) largest++;
  if (spell === null) {
    useMedkit(run, healer, patient, largest);
    return true;
  }
  const natural = castHealing(run, healer, spell, patient, largest);
  if (natural === D100.Lowest) manaLock(run, healer);
  else if (natural === D100.Sides) backlash(run, healer);
  return true;
}

export function treatAtRest(run: Game): void {
  const { party } = run.side;
  run.round = REST_ROUND;
  for (let i = 0; i < party.length; i++) {
    const { state, wounds } = party[i];
    if (state === State.Dead) continue;
    wounds.arrange();
    for (let index = 0; index < wounds.count; index++)
      if (isTreatable(wounds.list[index])) treatWound(run, party[i], index);
  }
  for (let i = 0; i < party.length; i++) party[i].lockedUntil = 0;
}

function treatWound(run: Game, patient: Creature, index: number): void {
  const { side } = run;
  for (let i = 0; i < side.partyStanding; i++) {
    const healer = side.standing.at[i];
    const spell = healingSpellOf(run, healer);
    if (spell === null) continue;
    const natural = castHealing(run, healer, spell, patient, index);
    if (natural === D100.Lowest || (natural === D100.Sides && rollBacklash(run, healer) < run.rules.knockoutBelow)) {
      healer.lockedUntil = REST_ROUND;
      if (run.trace !== null) story.note(run.trace, "lock", healer, "can cast no more at this rest");
    }
    return;
  }
  if (run.medkits > 0) useMedkit(run, side.best(TALENTS[Skill.FirstAid]), patient, index);
}

export function recover(run: Game, member: Creature): void {
  const { rules } = run;
  const { wounds, profile } = member;
  for (let i = 0; i < wounds.count; i++) {
    const wound = wounds.list[i];
    if (!isTreatable(wound)) continue;
    let { size } = wound;
    for (let steps = wound.sterile ? rules.sterileMendSteps : rules.mendSteps; steps > 0; steps--)
      size = shrunk(size, rules.mendPoints, rules);
    resize(run, member, wound, size);
  }
  if (member.mortalWounds > 0) {
    member.mortalWounds = Math.max(0, member.mortalWounds - rules.mortalWoundsPerDay);
    if (run.trace !== null) story.note(run.trace, "recover", member, `has ${member.mortalWounds} mortal wounds left`);
    if (member.mortalWounds < profile.fallsAt) run.raise(member);
  }
  member.mana = profile.manaPool;
}

/** The end of a day. */
export function weakenPoison(run: Game, member: Creature): void {
  const { wounds } = member;
  for (let i = 0; i < wounds.count; i++) {
    const wound = wounds.list[i];
    if (wound.part === Part.Poison && wound.size > 0 && --wound.daysLeft === 0) resize(run, member, wound, 0);
  }
}
