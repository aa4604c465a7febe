/** One attack, from the roll to all that it sets off. */
import { State } from "../../engine/creature.js";
import type { Creature } from "./creature.js";
import type { Game } from "./game.js";
import { tightenHold } from "./holds.js";
import { slay, woundFoe, woundMember, woundMortally } from "./injury.js";
import { backlash, manaLock, payForSpell, spellGain, spendAmmo } from "./magic.js";
import { slotsOf } from "./perks.js";
import { naturalHundred } from "./rewards.js";
import { dodge } from "./rolls.js";
import * as story from "./story.js";
import { D100, Nature, Part, Skill } from "./terms.js";
import { avoids, damageVehicle, penetrates, wreck } from "./vehicles.js";
import type { Weapon, Wielded } from "./weapons.js";

/** `edge` is the fight's modifier for the side, or a zombie's swarm bonus. `own` is all else that the weapon brings. */
function rollAttack(run: Game, who: Creature, weapon: Weapon, target: Creature, edge: number, own: number): number {
  const natural = run.dice.roll(D100.Sides);
  const total = natural + who.attackTotal + edge + own;
  run.natural = natural;
  if (run.trace !== null || natural === D100.Sides) afterAttackRoll(run, who, weapon, target, edge, total);
  return total;
}

function afterAttackRoll(
  run: Game,
  who: Creature,
  weapon: Weapon,
  target: Creature,
  edge: number,
  total: number,
): void {
  if (run.trace !== null) {
    const gain = weapon.skill === Skill.Mana ? spellGain(run, weapon) : 0;
    story.rolled(run.trace, who, story.attacks(who, weapon, target), weapon.skill, run.natural, total, {
      weapon: weapon.bonus,
      [who.nature === Nature.Side ? "modifier" : "swarm"]: edge,
      [gain > weapon.focus ? "nature's favour" : "focus"]: gain,
      "arm wounds": -who.arms,
      [story.holdName(who.hold)]: -who.held.attack,
    });
  }
  if (run.natural === D100.Sides) naturalHundred(run, who, weapon.skill);
}

export function attack(run: Game, attacker: Creature, wielded: Wielded, target: Creature, edge: number): void {
  const { weapon } = wielded;
  if (weapon.skill === Skill.Mana) {
    cast(run, attacker, wielded, target, edge);
    return;
  }
  spendAmmo(run, attacker, wielded);
  const total = rollAttack(run, attacker, weapon, target, edge, weapon.bonus);
  const lethality = weapon.lethality - weapon.muscle * attacker.might;
  if (weapon.aoe > 1) strikeArea(run, attacker, weapon, target, total, lethality, 1);
  else strike(run, attacker, weapon, target, total, lethality, 1);
}

function cast(run: Game, caster: Creature, wielded: Wielded, target: Creature, edge: number): void {
  const { weapon: spell } = wielded;
  const gain = spellGain(run, spell);
  const manaForAttack = caster.skills[Skill.Mana] - caster.skills[Skill.Attack];
  const total = rollAttack(run, caster, spell, target, edge, manaForAttack + spell.bonus + gain);
  if (run.natural === D100.Lowest) {
    manaLock(run, caster);
    return;
  }
  const burst = run.natural === D100.Sides;
  payForSpell(run, caster, wielded, burst);
  strikeArea(run, caster, spell, target, total, spell.lethality - gain, burst ? run.rules.burstEffect : 1);
  if (burst) backlash(run, caster);
}

/** The targets are fixed first: the chosen one, then the other valid ones from the first on, while a slot is left. */
function strikeArea(
  run: Game,
  attacker: Creature,
  weapon: Weapon,
  chosen: Creature,
  total: number,
  lethality: number,
  times: number,
): void {
  const { area, field } = run;
  let count = 0;
  let slots = weapon.aoe - slotsOf(run, chosen);
  area[count++] = chosen;
  if (attacker.nature === Nature.Side) {
    for (let i = field.next(0); slots > 0 && i < field.entered; i = field.next(i + 1)) {
      if (field.foes[i] === chosen) continue;
      area[count++] = field.foes[i];
      slots -= slotsOf(run, field.foes[i]);
    }
  } else if (run.vehicle === null) {
    const { targets } = run.side;
    for (let i = 0; slots > 0 && i < targets.size; i++) {
      if (targets.at[i] === chosen) continue;
      area[count++] = targets.at[i];
      slots--;
    }
  }
  for (let i = 0; i < count; i++) strike(run, attacker, weapon, area[i], total, lethality, times);
}

/** Holds an attack total against one target. A hit lands `times` times, or until it kills. */
function strike(
  run: Game,
  attacker: Creature,
  weapon: Weapon,
  target: Creature,
  total: number,
  lethality: number,
  times: number,
): void {
  if (target.nature === Nature.Vehicle) {
    strikeVehicle(run, attacker, weapon, target, total, times);
    return;
  }
  const part = weapon.aim === Part.Engine ? Part.Body : weapon.aim;
  const margin = marginOf(
    run,
    attacker,
    target,
    total,
    part === Part.Body ? 0 : calledShotDefence(run, attacker),
    lethality,
  );
  if (margin > 0) land(run, attacker, weapon, target, part, margin > lethality + target.resistance, times);
}

function land(
  run: Game,
  attacker: Creature,
  weapon: Weapon,
  target: Creature,
  part: Part,
  mortal: boolean,
  times: number,
): void {
  const size = part === Part.Body ? weapon.wound : weapon.wound + run.rules.calledShot.wound;
  run.hits++;
  for (let left = times; left > 0 && target.state !== State.Dead; left--) {
    if (size > 0 && target.nature === Nature.Side) woundMember(run, target, size, part);
    else if (size > 0) woundFoe(run, target, size, part);
    if (mortal) woundMortally(run, attacker, target, weapon);
  }
}

function marginOf(
  run: Game,
  attacker: Creature,
  target: Creature,
  total: number,
  called: number,
  lethality: number,
): number {
  const defence = target.state === State.Standing ? dodge(run, target, called) : 0;
  if (run.trace !== null) story.margin(run.trace, attacker, target, total, defence, lethality + target.resistance);
  return total - defence;
}

function calledShotDefence({ rules: { calledShot } }: Game, { skills }: Creature): number {
  const steadiness = Math.floor(Math.max(skills[Skill.Precision], skills[Skill.Strength]) / calledShot.divisor);
  return Math.max(0, Math.min(calledShot.defence, calledShot.defence - steadiness));
}

function strikeVehicle(
  run: Game,
  attacker: Creature,
  weapon: Weapon,
  vehicle: Creature,
  total: number,
  times: number,
): void {
  const isFoe = vehicle.kind >= 0;
  if ((isFoe ? vehicle.profile.moving : run.moving) && avoids(run, vehicle, total)) return;
  const called = weapon.aim === Part.Engine;
  if (!penetrates(run, attacker, vehicle, weapon, total, called ? calledShotDefence(run, attacker) : 0)) return;
  run.hits++;
  const damage = called ? weapon.wound + run.rules.calledShot.wound : weapon.wound;
  for (let left = times; left > 0; left--) {
    if (!damageVehicle(run, vehicle, damage, called)) continue;
    if (isFoe) slay(run, attacker, vehicle, weapon);
    else wreck(run, vehicle);
    return;
  }
}

export function grapple(run: Game, zombie: Creature, victim: Creature, swarm: number): void {
  const weapon = zombie.profile.grapple;
  const lethality = weapon.lethality - zombie.might;
  const margin = marginOf(run, zombie, victim, rollAttack(run, zombie, weapon, victim, swarm, 0), 0, lethality);
  if (margin <= 0) return;
  run.hits++;
  tightenHold(run, zombie, victim);
  if (margin > lethality + victim.resistance) woundMortally(run, zombie, victim, weapon);
}

export function bite(run: Game, zombie: Creature, victim: Creature, swarm: number): void {
  const weapon = zombie.profile.bite;
  const total = rollAttack(run, zombie, weapon, victim, swarm, 0);
  if (victim.nature === Nature.Vehicle) {
    strikeVehicle(run, zombie, weapon, victim, total, 1);
    return;
  }
  const lethality = weapon.lethality - zombie.might;
  const margin = marginOf(run, zombie, victim, total, 0, lethality);
  if (margin <= 0) return;
  // A whole margin is above a quotient rounded down exactly when it is above the quotient itself.
  if ((margin - victim.resistance) * run.rules.infectionDivisor > lethality) run.infect(victim);
  run.hits++;
  if (weapon.wound > 0) woundMember(run, victim, weapon.wound, Part.Body);
  if (margin > lethality + victim.resistance) woundMortally(run, zombie, victim, weapon);
}
