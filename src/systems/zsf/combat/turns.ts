import { Cost, State } from "../../../engine/index.js";
import { Hold, Nature, Perk, Skill } from "../keys/terms.js";
import { healingRange, treatInFight } from "../road/healing.js";
import type { Wielded } from "../state/arsenal.js";
import type { Attacker, Enemy, Member, Vehicle } from "../state/combatants.js";
import type { Zsf } from "../state/game.js";
import * as story from "../story.js";
import { attack, bite, grapple } from "./attack.js";
import { driveOff } from "./convoy.js";
import { release, struggle } from "./holds.js";
import { losesHeart } from "./morale.js";
import { swarmBonus } from "./perks.js";
import { roll } from "./rolls.js";
import {
  canUse,
  chooseFoe,
  choosePatient,
  chooseWeapon,
  isHelpless,
  longestRange,
  prefersBite,
  rangeInHand,
  settleTarget,
} from "./tactics.js";

type Prey = Member | Vehicle | null;

export function memberTurn(game: Zsf, member: Member): void {
  const { holder } = member;
  if (holder !== null && member.hold >= member.escapeAt) {
    struggle(game, member, holder);
    return;
  }
  if ((member.healAt > 0 && treatsSomeone(game, member)) || game.field.size === 0) return;
  const wielded = chooseWeapon(game, member, game.ranges.gapToEnemy(member));
  if (wielded === null) return;
  let attacks = wielded.gear.speed;
  do attack(game, member, wielded, chooseFoe(game, member, wielded.gear), game.modifier);
  while (--attacks > 0 && game.field.size > 0 && canGoOn(game, member, wielded));
}

function treatsSomeone(game: Zsf, member: Member): boolean {
  const patient = member.hold === Hold.Free ? choosePatient(game, member, healingRange(game, member)) : null;
  return patient !== null && treatInFight(game, member, patient);
}

function canGoOn(game: Zsf, who: Attacker, wielded: Wielded): boolean {
  const { ranges } = game;
  game.work.spend(Cost.Turn);
  if (who.state !== State.Standing || game.isDecided()) return false;
  return ranges.reaches(wielded.gear, who, ranges.gapToEnemy(who)) && canUse(game, who, wielded);
}

export function foeTurn(game: Zsf, foe: Enemy): void {
  if (foe.nature === Nature.Human && losesHeart(game, foe)) game.dismiss(foe);
  else if (foe.nature !== Nature.Zombie || (foe.perks & Perk.Zombossie) === 0) {
    const target = settleTarget(game, foe, rangeInHand(game, foe));
    if (target === null) return;
    if (foe.nature === Nature.Zombie && usesTeeth(game, foe, target)) fightUnarmed(game, foe, target);
    else fightArmed(game, foe, target);
  }
}

/** One with weapons does so only on the helpless, and only within reach of its bite. */
function usesTeeth(game: Zsf, zombie: Enemy, target: Member | Vehicle): boolean {
  const { ranges } = game;
  if (zombie.arsenal.size === 0) return true;
  const isPrey = target.nature !== Nature.Vehicle && isHelpless(game, target);
  return isPrey && ranges.reaches(zombie.breed.bite, zombie, ranges.between(zombie, target));
}

function fightArmed(game: Zsf, foe: Enemy, firstTarget: Member | Vehicle): void {
  const { ranges } = game;
  const { arsenal } = foe;
  const wielded = chooseWeapon(game, foe, ranges.between(foe, firstTarget));
  if (wielded === null) return;
  let attacks = wielded.gear.speed;
  if ((foe.perks & Perk.DualWield) !== 0 && arsenal.size >= 2 && wielded !== arsenal.fists)
    attacks += game.rules.dualWieldSpeed;
  for (
    let target: Prey = firstTarget;
    target !== null;
    target = settleTarget(game, foe, ranges.of(wielded.gear, foe))
  ) {
    attack(game, foe, wielded, target, swarmBonus(game, foe, target));
    if (--attacks === 0 || !canGoOn(game, foe, wielded) || game.side.targets.size === 0) return;
  }
}

/** Ruling: a zombie grapples only in its own zone, however far its bite reaches. */
function fightUnarmed(game: Zsf, zombie: Enemy, firstTarget: Member | Vehicle): void {
  const { ranges } = game;
  let attacks = (zombie.perks & Perk.Omnomnom) === 0 ? 1 : game.rules.omnomnomSpeed;
  for (
    let target: Prey = firstTarget;
    target !== null;
    target = settleTarget(game, zombie, ranges.of(zombie.breed.bite, zombie))
  ) {
    const swarm = swarmBonus(game, zombie, target);
    if (target.nature === Nature.Vehicle || ranges.between(zombie, target) > 0 || prefersBite(game, zombie, target))
      bite(game, zombie, target, swarm);
    else grapple(game, zombie, target, swarm);
    if (--attacks === 0 || game.isDecided() || game.side.targets.size === 0) return;
    game.work.spend(Cost.Turn);
  }
}

/** Returns whether anyone is on foot. */
export function takeFlight(game: Zsf): boolean {
  const { members } = game.side;
  for (let i = 0; i < members.length; i++) release(game, members[i]);
  return game.convoy.length === 0 || !driveOff(game);
}

export function pursue(game: Zsf, foe: Enemy): void {
  const { ranges } = game;
  if ((foe.perks & Perk.Zombossie) !== 0) return;
  const isZombie = foe.nature === Nature.Zombie;
  const range = isZombie || !ranges.matter ? ranges.of(foe.breed.bite, foe) : longestRange(game, foe);
  const runners = ranges.among(foe, range, game.side.runners);
  if (runners.size === 0) return;
  const quarry = game.chooseTarget(foe, runners);
  const pace = roll(game, foe, Skill.Athletics, "gives chase");
  const flight = roll(game, quarry, Skill.Athletics, "runs");
  if (game.trace !== null) story.chased(game.trace, foe, quarry, pace, flight);
  if (pace <= flight) return;
  const wielded = isZombie ? null : chooseWeapon(game, foe, ranges.between(foe, quarry));
  if (isZombie) bite(game, foe, quarry, 0);
  else if (wielded !== null) attack(game, foe, wielded, quarry, 0);
}
