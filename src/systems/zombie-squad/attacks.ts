import { State } from "../../engine/creature.js";

import { awardExperience } from "./advancement.js";
import type { Enemy } from "./foes.js";
import { hurt, treat } from "./hit-points.js";
import { Die, moved } from "./ladder.js";
import type { Squad } from "./squad.js";
import * as story from "./story.js";
import { type Item, Uses } from "./stuff.js";
import type { Survivor } from "./survivor.js";
import { choosePatient, headshotDie } from "./tactics.js";
import { infectionBonus, passes } from "./tasks.js";

export function memberTurn(run: Squad, member: Survivor): void {
  const patient = member.stuff.medicine.die === Die.None ? null : choosePatient(run, member);
  if (patient !== null) treat(run, member, patient);
  else if (run.field.size > 0) attack(run, member, member.character.targeting.choose(run.field, run.dice));
}

function attack(run: Squad, member: Survivor, foe: Enemy): void {
  const { weapon } = member.stuff;
  const lowered = member.character.headshots ? headshotDie(run, member, foe) : Die.None;
  if (lowered !== Die.None) {
    shootAtHead(run, member, foe, lowered);
  } else {
    const die = moved(member.survival, run.modifier);
    if (die === Die.None) {
      passes(run, member, "an attack", die, 0, foe.breed.difficulty);
      return;
    }
    const natural = run.roll(die);
    strike(run, member, foe, weapon, die, natural);
    if (weapon.aoe > 1) strikeOthers(run, member, foe, weapon, die, natural);
  }
  weapon.used = 1;
  if (weapon.uses === Uses.Unlimited) return;
  member.stuff.spend(weapon);
  if (member.history.inParty) run.ammoUsed++;
}

function shootAtHead(run: Squad, member: Survivor, foe: Enemy, die: number): void {
  const natural = run.roll(die);
  if (run.trace !== null) story.headshot(run.trace, member, foe, die, natural);
  if (natural < foe.breed.difficulty) return;
  run.hits++;
  slay(run, member, foe);
}

/** Holds an attack roll against one foe. */
function strike(run: Squad, member: Survivor, foe: Enemy, weapon: Item, die: number, natural: number): void {
  const { breed } = foe;
  if (run.trace !== null) story.strike(run.trace, member, foe, weapon, die, natural);
  if (natural < breed.difficulty) return;
  run.hits++;
  const rolled = run.roll(weapon.die);
  const damage = breed.armour === Die.None ? rolled : rolled - run.roll(breed.armour);
  if (run.trace !== null) story.foeDamaged(run.trace, foe, weapon, rolled, damage);
  if (damage >= foe.vigour) slay(run, member, foe);
  else if (damage > 0) run.field.weaken(foe, damage);
}

function strikeOthers(run: Squad, member: Survivor, chosen: Enemy, weapon: Item, die: number, natural: number): void {
  const { field } = run;
  let left = weapon.aoe - 1;
  for (let i = field.next(0); i < field.entered && left > 0; i = field.next(i + 1)) {
    if (field.foes[i] === chosen) continue;
    strike(run, member, field.foes[i], weapon, die, natural);
    left--;
  }
}

function slay(run: Squad, killer: Survivor, foe: Enemy): void {
  run.slay(foe, killer);
  awardExperience(run, foe, killer);
}

export function bite(run: Squad, foe: Enemy, target: Survivor): void {
  const natural = run.roll(foe.bite);
  if (run.trace !== null) story.bite(run.trace, foe, target, natural, run.hitOn);
  if (natural >= run.hitOn) wound(run, foe, target);
}

function wound(run: Squad, foe: Enemy, target: Survivor): void {
  const { breed } = foe;
  const { armour } = target.stuff;
  run.hits++;
  armour.used = 1;
  const rolled = run.roll(foe.bite);
  const damage = armour.die === Die.None ? rolled : rolled - run.roll(armour.die);
  if (run.trace !== null) story.memberDamaged(run.trace, target, foe, rolled, damage);
  if (damage <= 0) return;
  hurt(run, target, damage, breed.cause);
  if (breed.living || target.state === State.Dead) return;
  if (!passes(run, target, "Health against infection", target.health, infectionBonus(target), damage))
    run.infect(target);
}
