/** What a creature chooses to do. The rules for doing it are elsewhere. */
import { State } from "../../engine/creature.js";
import type { Creature } from "./creature.js";
import type { Game } from "./game.js";
import { canCast } from "./magic.js";
import { guardOf } from "./perks.js";
import { Hold, Nature, Perk, Skill } from "./terms.js";
import type { Wielded } from "./weapons.js";

export function canUse(run: Game, who: Creature, { weapon, ammo }: Wielded): boolean {
  if (ammo === 0 || (weapon.aoe > 1 && validTargets(run, who) < who.profile.aoeAt)) return false;
  return weapon.skill !== Skill.Mana || (!weapon.heals && canCast(run, who, weapon));
}

function validTargets(run: Game, who: Creature): number {
  if (who.nature === Nature.Side) return run.field.size;
  return run.vehicle === null ? run.side.targets.size : 1;
}

export function chooseWeapon(run: Game, who: Creature): Wielded {
  const { arsenal } = who;
  if (canUse(run, who, arsenal.first)) return arsenal.first;
  for (let i = 1; i < arsenal.size; i++) if (canUse(run, who, arsenal.at(i))) return arsenal.at(i);
  return arsenal.fists;
}

export function chooseFoe(run: Game, member: Creature): Creature {
  if (member.hold !== Hold.Free) return member.holder;
  const foe = member.profile.targeting.choose(run.field, run.dice);
  return (foe.perks & Perk.Zombossie) === 0 ? foe : guardOf(run, foe);
}

/** A foe keeps its target while that one stands, and otherwise picks afresh. */
export function settleTarget(run: Game, foe: Creature): Creature {
  const { target } = foe;
  return target !== foe && target.state === State.Standing ? target : pickTarget(run, foe);
}

function pickTarget(run: Game, foe: Creature): Creature {
  const target = run.vehicle ?? run.side.targets.random(run.dice);
  if (foe.nature === Nature.Zombie) {
    if (foe.target !== foe) foe.target.hunters--;
    target.hunters++;
  }
  foe.target = target;
  return target;
}

/** Whether a zombie would rather use its teeth on this target than a weapon or a grapple. */
export function isHelpless(run: Game, target: Creature): boolean {
  return target.hold >= run.biteAt || target.state !== State.Standing;
}

/** The holder goes on grappling, up to lockdown, while another zombie has the same target. */
export function prefersBite(run: Game, zombie: Creature, target: Creature): boolean {
  if (!isHelpless(run, target)) return target.nature === Nature.Vehicle;
  return target.holder !== zombie || target.hunters === 1 || target.hold === Hold.Lockdown;
}

/** Whom a member with a `healAt` treats instead of attacking, if anyone. */
export function choosePatient({ side: { living } }: Game, healer: Creature): Creature | null {
  let worst = living.at[0];
  for (let i = 1; i < living.size; i++) if (living.at[i].woundPoints > worst.woundPoints) worst = living.at[i];
  return worst.woundPoints >= healer.profile.healAt ? worst : null;
}
