/** One attack, from the roll to all that it sets off. */
import { Cost, HarmKind, State } from "../../../engine/index.js";
import { D100, Nature, Part, Skill } from "../keys/terms.js";
import { naturalHundred } from "../road/rewards.js";
import type { Wielded } from "../state/arsenal.js";
import type { Attacker, Enemy, Member, Target, Vehicle } from "../state/combatants.js";
import type { Zsf } from "../state/game.js";
import type { Weapon } from "../state/weapons.js";
import * as story from "../story.js";
import { tightenHold } from "./holds.js";
import { woundMortally } from "./injury.js";
import { backlash, manaLock, payForSpell, spellGain } from "./magic.js";
import { slotsOf } from "./perks.js";
import { d100, dodge } from "./rolls.js";
import { avoids, batter, penetrates } from "./vehicles.js";

/** `edge` is the fight's modifier for the side, or a zombie's swarm bonus. `own` is what a spell brings. */
function attackTotal(
  game: Zsf,
  who: Attacker,
  weapon: Weapon,
  target: Target,
  natural: number,
  edge: number,
  own: number,
): number {
  const modifier = game.modifierOf(who);
  const total = natural + who.attackBonus + weapon.bonus + edge + own + modifier;
  game.attacks(who, target, weapon, natural);
  if (game.trace !== null)
    story.attacks(game.trace, who, weapon, target, natural, total, edge, spellGain(game, weapon), modifier);
  if (natural === D100.Sides) naturalHundred(game, who, weapon.skill);
  return total;
}

export function attack(game: Zsf, attacker: Attacker, wielded: Wielded, target: Target, edge: number): void {
  if (wielded.gear.skill === Skill.Mana) cast(game, attacker, wielded, target, edge);
  else wield(game, attacker, wielded, target, edge);
  game.credit(attacker, wielded.gear);
}

function wield(game: Zsf, attacker: Attacker, wielded: Wielded, target: Target, edge: number): void {
  const weapon = wielded.gear;
  game.expend(attacker, wielded);
  const total = attackTotal(game, attacker, weapon, target, d100(game), edge, 0);
  const lethality = weapon.lethality - weapon.muscle * attacker.might;
  if (weapon.aoe > 1) strikeArea(game, attacker, weapon, target, total, lethality, 1);
  else strike(game, attacker, weapon, target, total, lethality, 1);
}

function cast(game: Zsf, caster: Attacker, wielded: Wielded, target: Target, edge: number): void {
  const spell = wielded.gear;
  const gain = spellGain(game, spell);
  const natural = d100(game);
  const manaForAttack = caster.skills[Skill.Mana] - caster.skills[Skill.Attack];
  const total = attackTotal(game, caster, spell, target, natural, edge, manaForAttack + gain);
  if (natural === D100.Lowest) {
    manaLock(game, caster);
    return;
  }
  const burst = natural === D100.Sides;
  payForSpell(game, caster, wielded, burst);
  strikeArea(game, caster, spell, target, total, spell.lethality - gain, burst ? game.rules.burstEffect : 1);
  if (burst) backlash(game, caster);
}

function strikeArea(
  game: Zsf,
  attacker: Attacker,
  weapon: Weapon,
  chosen: Target,
  total: number,
  lethality: number,
  times: number,
): void {
  const area = game.reach(chosen, weapon.aoe, slotsOf);
  for (let i = 0; i < area.size; i++) {
    game.work.spend((times - 1) * Cost.Turn);
    strike(game, attacker, weapon, area.at[i], total, lethality, times);
  }
}

/** Holds an attack total against one target. A hit lands `times` times, or until it kills. */
function strike(
  game: Zsf,
  attacker: Attacker,
  weapon: Weapon,
  target: Target,
  total: number,
  lethality: number,
  times: number,
): void {
  if (target.nature === Nature.Vehicle) {
    strikeVehicle(game, attacker, weapon, target, total, times);
    return;
  }
  const part = weapon.aim === Part.Engine ? Part.Body : weapon.aim;
  const margin = marginOf(
    game,
    attacker,
    target,
    total,
    part === Part.Body ? 0 : calledShotDefence(game, attacker),
    lethality,
  );
  for (let left = times; margin > 0 && left > 0 && target.state !== State.Dead; left--)
    land(game, attacker, weapon, target, part, margin, lethality, left === times ? HarmKind.Hit : HarmKind.HitAgain);
}

function marginOf(
  game: Zsf,
  attacker: Attacker,
  target: Attacker,
  total: number,
  called: number,
  lethality: number,
): number {
  const defence = target.state === State.Standing ? dodge(game, target, called) : 0;
  if (game.trace !== null) story.struck(game.trace, attacker, target, total, defence, lethality + target.resistance);
  return total - defence;
}

/** A hit wounds, and past the lethality and the target's resistance it wounds mortally too. */
function land(
  game: Zsf,
  attacker: Attacker,
  weapon: Weapon,
  target: Attacker,
  part: Part,
  margin: number,
  lethality: number,
  blow = HarmKind.Hit,
): void {
  const taken = game.hit(attacker, target, weapon, woundOf(game, weapon, part), part, blow);
  if (margin > lethality + target.resistance && !game.isImmune(target, weapon))
    woundMortally(game, attacker, target, weapon, taken);
}

function woundOf({ rules }: Zsf, { wound }: Weapon, part: Part): number {
  return part === Part.Body ? wound : wound + rules.calledShot.wound;
}

function calledShotDefence({ rules: { calledShot } }: Zsf, { skills }: Attacker): number {
  const steadiness = Math.floor(Math.max(skills[Skill.Precision], skills[Skill.Strength]) / calledShot.divisor);
  return Math.max(0, Math.min(calledShot.defence, calledShot.defence - steadiness));
}

function strikeVehicle(
  game: Zsf,
  attacker: Attacker,
  weapon: Weapon,
  vehicle: Enemy | Vehicle,
  total: number,
  times: number,
): void {
  if (("breed" in vehicle ? vehicle.breed.moving : game.moving) && avoids(game, vehicle, total)) return;
  const part = weapon.aim === Part.Engine ? Part.Engine : Part.Body;
  if (!penetrates(game, attacker, vehicle, weapon, total, part === Part.Body ? 0 : calledShotDefence(game, attacker)))
    return;
  for (let left = times; left > 0 && vehicle.state !== State.Dead; left--)
    batter(game, attacker, vehicle, weapon, woundOf(game, weapon, part), part);
}

export function grapple(game: Zsf, zombie: Enemy, victim: Member, swarm: number): void {
  const weapon = zombie.breed.grapple;
  const lethality = weapon.lethality - zombie.might;
  const total = attackTotal(game, zombie, weapon, victim, d100(game), swarm, 0);
  const margin = marginOf(game, zombie, victim, total, 0, lethality);
  if (margin <= 0) return;
  tightenHold(game, zombie, victim);
  land(game, zombie, weapon, victim, Part.Body, margin, lethality);
}

export function bite(game: Zsf, zombie: Enemy, victim: Member | Vehicle, swarm: number): void {
  const weapon = zombie.breed.bite;
  const total = attackTotal(game, zombie, weapon, victim, d100(game), swarm, 0);
  if (victim.nature === Nature.Vehicle) {
    strikeVehicle(game, zombie, weapon, victim, total, 1);
    return;
  }
  const lethality = weapon.lethality - zombie.might;
  const margin = marginOf(game, zombie, victim, total, 0, lethality);
  if (margin <= 0) return;
  // A whole margin is above a quotient rounded down exactly when it is above the quotient itself.
  if ((margin - victim.resistance) * game.rules.infectionDivisor > lethality) game.infect(victim);
  land(game, zombie, weapon, victim, Part.Body, margin, lethality);
}
