/** One attack, from the roll to all that it sets off. */
import { Cost, HarmKind, State } from "../../../engine/index.js";
import { D100, Hold, Nature, Part, Skill } from "../keys/terms.js";
import { naturalHundred } from "../road/rewards.js";
import type { Wielded } from "../state/arsenal.js";
import type { Attacker, Enemy, Machine, Member, Target, Vehicle } from "../state/combatants.js";
import type { Zsf } from "../state/game.js";
import type { Weapon } from "../state/weapons.js";
import { changeHold } from "./holds.js";
import { woundMortally } from "./injury.js";
import { backlash, manaLock, payForSpell, spellGain } from "./magic.js";
import { slotsOf } from "./perks.js";
import { d100, dodge } from "./rolls.js";
import { avoids, penetrates } from "./vehicles.js";

/** `edge` is the fight's modifier for the side, or a zombie's swarm bonus. A spell is rolled with Mana for Attack. */
function attackTotal(game: Zsf, who: Attacker, weapon: Weapon, target: Target, natural: number, edge: number): number {
  const modifier = game.modifierOf(who);
  let total = natural + who.attackBonus + weapon.bonus + edge + modifier;
  if (weapon.skill === Skill.Mana) total += who.skills[Skill.Mana] - who.skills[Skill.Attack] + spellGain(game, weapon);
  game.attacks(who, target, weapon, natural);
  game.story?.attacks(who, weapon, target, natural, total, { edge, gain: spellGain(game, weapon), modifier });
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
  const total = attackTotal(game, attacker, weapon, target, d100(game), edge);
  if (weapon.aoe > 1) strikeArea(game, attacker, weapon, target, total, 1);
  else strike(game, attacker, weapon, target, total, 1);
}

function cast(game: Zsf, caster: Attacker, wielded: Wielded, target: Target, edge: number): void {
  const natural = d100(game);
  const total = attackTotal(game, caster, wielded.gear, target, natural, edge);
  if (natural === D100.Lowest) {
    manaLock(game, caster);
    return;
  }
  const burst = natural === D100.Sides;
  payForSpell(game, caster, wielded, burst);
  strikeArea(game, caster, wielded.gear, target, total, burst ? game.rules.burstEffect : 1);
  if (burst) backlash(game, caster);
}

function strikeArea(game: Zsf, by: Attacker, weapon: Weapon, chosen: Target, total: number, times: number): void {
  const area = game.reach(chosen, weapon.aoe, slotsOf);
  for (let i = 0; i < area.size; i++) {
    game.work.spend((times - 1) * Cost.Turn);
    strike(game, by, weapon, area.at[i], total, times);
  }
}

/** Holds an attack total against one target. A hit lands `times` times, or until it kills. */
function strike(game: Zsf, by: Attacker, weapon: Weapon, target: Target, total: number, times: number): void {
  if (target.nature === Nature.Vehicle) {
    const isMoving = "breed" in target ? target.breed.moving : game.moving;
    if (!isMoving || !avoids(game, target, total)) batter(game, by, weapon, target, total, times);
    return;
  }
  const margin = marginOf(game, by, weapon, target, total);
  for (let left = times; margin > 0 && left > 0 && target.state !== State.Dead; left--)
    land(game, by, weapon, target, margin, left === times ? HarmKind.Hit : HarmKind.HitAgain);
}

function marginOf(game: Zsf, by: Attacker, weapon: Weapon, target: Attacker, total: number): number {
  const called = limbOf(weapon) === Part.Body ? 0 : calledShotDefence(game, by);
  const defence = target.state === State.Standing ? dodge(game, target, called) : 0;
  game.story?.struck(by, target, total, defence, lethalityOf(game, by, weapon) + target.resistance);
  return total - defence;
}

/** A hit wounds, and past the lethality and the target's resistance it wounds mortally too. */
function land(game: Zsf, by: Attacker, weapon: Weapon, target: Attacker, margin: number, blow = HarmKind.Hit): void {
  const part = limbOf(weapon);
  const lethality = lethalityOf(game, by, weapon);
  const taken = game.hit(by, target, weapon, woundOf(game, weapon, part), part, blow);
  if (margin > lethality + target.resistance && !game.isImmune(target, weapon))
    woundMortally(game, by, target, weapon, taken);
}

/** A blow that no driver has avoided. That of an event is by nobody. */
export function batter(game: Zsf, by: Attacker | null, weapon: Weapon, at: Machine, total: number, times = 1): void {
  const part = weapon.aim === Part.Engine ? Part.Engine : Part.Body;
  const called = part === Part.Body || by === null ? 0 : calledShotDefence(game, by);
  if (!penetrates(game, by ?? at, weapon, at, total, called)) return;
  for (let left = times; left > 0 && at.state !== State.Dead; left--)
    if (game.hit(by, at, weapon, woundOf(game, weapon, part), part) === 0) game.story?.vehicleDamaged(at, 0);
}

function lethalityOf(game: Zsf, { might }: Attacker, weapon: Weapon): number {
  return weapon.lethalityWith(might, spellGain(game, weapon));
}

/** Where a weapon hits a creature, which has no engine. */
function limbOf({ aim }: Weapon): Part {
  return aim === Part.Engine ? Part.Body : aim;
}

function woundOf({ rules }: Zsf, { wound }: Weapon, part: Part): number {
  return part === Part.Body ? wound : wound + rules.calledShot.wound;
}

function calledShotDefence({ rules: { calledShot } }: Zsf, { skills }: Attacker): number {
  const steadiness = Math.floor(Math.max(skills[Skill.Precision], skills[Skill.Strength]) / calledShot.divisor);
  return Math.max(0, Math.min(calledShot.defence, calledShot.defence - steadiness));
}

export function grapple(game: Zsf, zombie: Enemy, victim: Member, swarm: number): void {
  const weapon = zombie.breed.grapple;
  const margin = marginOf(game, zombie, weapon, victim, attackTotal(game, zombie, weapon, victim, d100(game), swarm));
  if (margin <= 0) return;
  changeHold(game, victim, Math.min(victim.hold + 1, Hold.Lockdown), zombie);
  land(game, zombie, weapon, victim, margin);
}

export function bite(game: Zsf, zombie: Enemy, victim: Member | Vehicle, swarm: number): void {
  const weapon = zombie.breed.bite;
  const total = attackTotal(game, zombie, weapon, victim, d100(game), swarm);
  if (victim.nature === Nature.Vehicle) {
    strike(game, zombie, weapon, victim, total, 1);
    return;
  }
  const margin = marginOf(game, zombie, weapon, victim, total);
  if (margin <= 0) return;
  // A whole margin is above a quotient rounded down exactly when it is above the quotient itself.
  if ((margin - victim.resistance) * game.rules.infectionDivisor > lethalityOf(game, zombie, weapon))
    game.infect(victim);
  land(game, zombie, weapon, victim, margin);
}
