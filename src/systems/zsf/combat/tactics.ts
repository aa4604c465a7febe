/** What a fighter chooses to do. The rules for doing it are elsewhere. */

import { ANY_RANGE, NO_ATTACK, State } from "../../../engine/index.js";
import { Hold, Nature, Perk, Skill } from "../keys/terms.js";
import type { Wielded } from "../state/arsenal.js";
import type { Attacker, Enemy, Member, Vehicle } from "../state/combatants.js";
import type { Zsf } from "../state/game.js";
import type { Weapon } from "../state/weapons.js";
import { dropTarget } from "./injury.js";
import { canCast } from "./magic.js";
import { guardOf } from "./perks.js";

/** A member's `aoeAt` is a tactic, and holds only `asWritten`. A foe's is a rule. */
export function canUse(game: Zsf, who: Attacker, { gear: weapon, usesLeft }: Wielded, asWritten = true): boolean {
  const needsCrowd = weapon.aoe > 1 && (asWritten || who.nature !== Nature.Side);
  if (usesLeft === 0 || (needsCrowd && !hasCrowd(game, who))) return false;
  if (weapon.skill === Skill.Mana && (weapon.heals || !canCast(game, who, weapon))) return false;
  return weapon.isAllowedTo(who);
}

function hasCrowd({ field, side, rules }: Zsf, who: Attacker): boolean {
  return who.nature === Nature.Side ? field.size >= who.aoeAt : side.targets.size >= rules.foeAoeAt;
}

/** The first that it can use and that reaches so far, or else its fists if they do. */
export function chooseWeapon(game: Zsf, who: Attacker, distance: number): Wielded | null {
  const { ranges } = game;
  const { arsenal } = who;
  if (ranges.reaches(arsenal.first.gear, who, distance) && canUse(game, who, arsenal.first)) return arsenal.first;
  game.work.spend(arsenal.size);
  for (let i = 1; i < arsenal.size; i++) {
    const wielded = arsenal.at(i);
    if (ranges.reaches(wielded.gear, who, distance) && canUse(game, who, wielded)) return wielded;
  }
  return ranges.reaches(arsenal.fists.gear, who, distance) ? arsenal.fists : null;
}

/** For one whose choices are open: each weapon that reaches so far, by its place in the arsenal, and then its fists. */
export function offerWeapons(game: Zsf, who: Attacker, distance: number, written: Wielded | null): void {
  const { arsenal } = who;
  for (let i = 0; i <= arsenal.size; i++) {
    const wielded = arsenal.at(i);
    const { gear, usesLeft } = wielded;
    if (wielded === written || (game.ranges.reaches(gear, who, distance) && canUse(game, who, wielded, false)))
      game.choices.offer(gear.name, i, wielded === written, usesLeft);
  }
}

/** Of all that it could attack with. */
export function longestRange(game: Zsf, who: Attacker): number {
  const { ranges } = game;
  const { arsenal } = who;
  if (who.nature !== Nature.Side && (who.perks & Perk.Zombossie) !== 0) return NO_ATTACK;
  let longest = ranges.of(arsenal.fists.gear, who);
  game.work.spend(arsenal.size);
  for (let i = 0; i < arsenal.size; i++) {
    const range = ranges.of(arsenal.at(i).gear, who);
    if (range > longest && canUse(game, who, arsenal.at(i))) longest = range;
  }
  return longest;
}

/** How far a foe reaches with what it would use on the nearest of the side, or `NO_ATTACK` if nothing reaches that one. */
export function rangeInHand(game: Zsf, foe: Enemy): number {
  const { ranges } = game;
  if (!ranges.matter) return ANY_RANGE;
  const wielded = foe.arsenal.size === 0 ? foe.arsenal.fists : chooseWeapon(game, foe, ranges.gapToEnemy(foe));
  return wielded === null ? NO_ATTACK : ranges.of(wielded.gear, foe);
}

export function chooseFoe(game: Zsf, member: Member, weapon: Weapon): Enemy {
  if (member.holder !== null) return member.holder;
  const foe = game.chooseFoe(member, weapon);
  return (foe.perks & Perk.Zombossie) === 0 ? foe : guardOf(game, foe);
}

/** A foe keeps its target while that one stands within its range and on foot, and otherwise picks afresh, if it can. */
export function settleTarget(game: Zsf, foe: Enemy, range: number): Member | Vehicle | null {
  const { ranges, side } = game;
  const { target } = foe;
  const isKept = target !== null && target.state === State.Standing;
  if (!ranges.matter) return isKept ? target : pickTarget(game, foe, side.targets);
  if (isKept && ranges.between(foe, target) <= range && (target.nature === Nature.Vehicle || target.ride === null))
    return target;
  const inReach = ranges.among(foe, range, side.targets);
  if (inReach.size > 0) return pickTarget(game, foe, inReach);
  dropTarget(game, foe);
  return null;
}

function pickTarget(game: Zsf, foe: Enemy, among: Parameters<Zsf["pickLastingTarget"]>[1]): Member | Vehicle {
  const target = game.pickLastingTarget(foe, among);
  if (foe.nature === Nature.Zombie) {
    if (foe.target !== null) foe.target.hunters--;
    target.hunters++;
  }
  foe.target = target;
  return target;
}

/** Whether a zombie would rather use its teeth on this target than a weapon or a grapple. */
export function isHelpless(game: Zsf, target: Member): boolean {
  return target.hold >= game.biteAt || target.state !== State.Standing;
}

/** The holder goes on grappling, up to lockdown, while another zombie has the same target. */
export function prefersBite(game: Zsf, zombie: Enemy, target: Member): boolean {
  if (!isHelpless(game, target)) return false;
  return target.holder !== zombie || target.hunters === 1 || target.hold === Hold.Lockdown;
}

/** The most wounded of those within a range. */
export function worstOff({ side, ranges, work }: Zsf, healer: Member, range: number): Member {
  const living = ranges.among(healer, range, side.living);
  work.spend(living.size);
  let worst = living.at[0];
  for (let i = 1; i < living.size; i++) if (living.at[i].woundPoints > worst.woundPoints) worst = living.at[i];
  return worst;
}
