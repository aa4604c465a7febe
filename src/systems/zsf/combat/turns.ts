import { Cost, State } from "../../../engine/index.js";
import { Hold, Nature, Perk, Skill } from "../keys/terms.js";
import { canHealWith, hasMedkit, healingRange, remedyOf, treatInFight } from "../road/healing.js";
import type { Wielded } from "../state/arsenal.js";
import type { Attacker, Enemy, Member, Vehicle } from "../state/combatants.js";
import type { Zsf } from "../state/game.js";
import { attack, bite, grapple } from "./attack.js";
import { driveOff } from "./convoy.js";
import { release, struggle } from "./holds.js";
import { losesHeart } from "./morale.js";
import { swarmBonus } from "./perks.js";
import { roll } from "./rolls.js";
import {
  canUse,
  chooseFoe,
  chooseWeapon,
  isHelpless,
  longestRange,
  offerWeapons,
  prefersBite,
  rangeInHand,
  settleTarget,
  worstOff,
} from "./tactics.js";

type Prey = Member | Vehicle | null;

/** Among the answers of a choice, those that are no place in the arsenal. */
const enum Answer {
  Struggle = 1 << 20,
  Medkit,
}

export function memberTurn(game: Zsf, member: Member): void {
  const { holder } = member;
  const struggles = holder !== null && member.hold >= member.escapeAt;
  const remedy = !struggles && member.healAt > 0 ? remedyToUse(game, member) : null;
  const attacks = !struggles && remedy === null && game.field.size > 0;
  const wielded = attacks ? chooseWeapon(game, member, game.ranges.gapToEnemy(member)) : null;
  if (game.choices.areOpen(member)) takeOpenTurn(game, member, struggles, remedy ?? wielded);
  else if (struggles) struggle(game, member, holder);
  else if (remedy !== null) treatWith(game, member, remedy);
  else if (wielded !== null) attackWith(game, member, wielded, true);
}

/** `written` is what it would use as written, unless it `struggles`. */
function takeOpenTurn(game: Zsf, member: Member, struggles: boolean, written: Wielded | null): void {
  const { choices, ranges, medkits } = game;
  const { holder, arsenal } = member;
  if (holder !== null) choices.offer("struggle", Answer.Struggle, struggles);
  for (let i = 0; member.hold === Hold.Free && i < arsenal.size; i++) {
    const spell = arsenal.at(i);
    if (canHealWith(game, member, spell) && isWounded(worstOff(game, member, ranges.of(spell.gear, member))))
      choices.offer(spell.gear.name, i, spell === written, spell.usesLeft);
  }
  if (member.hold === Hold.Free && hasMedkit(game, member) && isWounded(worstOff(game, member, 0)))
    choices.offer(medkits.gear.name, Answer.Medkit, written === medkits, medkits.usesLeft);
  const weapon = written?.gear.heals ? null : written;
  if (game.field.size > 0) offerWeapons(game, member, ranges.gapToEnemy(member), weapon);

  const answer = choices.pick();
  if (answer < 0) return;
  const picked = answer === Answer.Medkit ? medkits : arsenal.at(answer);
  if (answer === Answer.Struggle) struggle(game, member, holder as Enemy);
  else if (picked.gear.heals) treatWith(game, member, picked);
  else attackWith(game, member, picked, picked === weapon);
}

function isWounded({ woundPoints }: Member): boolean {
  return woundPoints > 0;
}

/** What a member with a `healAt` treats someone with instead of attacking, if anything. */
function remedyToUse(game: Zsf, member: Member): Wielded | null {
  if (member.hold !== Hold.Free) return null;
  const patient = worstOff(game, member, healingRange(game, member));
  return patient.woundPoints < member.healAt ? null : remedyOf(game, member, game.ranges.between(member, patient));
}

function treatWith(game: Zsf, healer: Member, remedy: Wielded): void {
  const { choices, ranges, side } = game;
  const range = ranges.of(remedy.gear, healer);
  const worst = worstOff(game, healer, range);
  // A range that is rolled may fall short this time.
  if (!isWounded(worst)) return;
  const near = ranges.among(healer, range, side.living);
  treatInFight(game, healer, choices.matter ? choices.patientOf(healer, near, isWounded, worst) : worst, remedy);
}

function attackWith(game: Zsf, member: Member, wielded: Wielded, asWritten: boolean): void {
  let attacks = wielded.gear.speed;
  do attack(game, member, wielded, chooseFoe(game, member, wielded.gear), game.modifier);
  while (--attacks > 0 && game.field.size > 0 && canGoOn(game, member, wielded, asWritten));
}

function canGoOn(game: Zsf, who: Attacker, wielded: Wielded, asWritten = true): boolean {
  const { ranges } = game;
  game.work.spend(Cost.Turn);
  if (who.state !== State.Standing || game.isDecided()) return false;
  return ranges.reaches(wielded.gear, who, ranges.gapToEnemy(who)) && canUse(game, who, wielded, asWritten);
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
  const distance = ranges.between(foe, firstTarget);
  let wielded = chooseWeapon(game, foe, distance);
  if (wielded === null) return;
  if (game.choices.areOpen(foe)) {
    offerWeapons(game, foe, distance, wielded);
    wielded = arsenal.at(game.choices.pick());
  }
  let attacks = wielded.gear.speed;
  if ((foe.perks & Perk.DualWield) !== 0 && arsenal.size >= 2 && wielded !== arsenal.fists)
    attacks += game.rules.dualWieldSpeed;
  for (let target: Prey = firstTarget; target !== null; ) {
    attack(game, foe, wielded, target, swarmBonus(game, foe, target));
    if (--attacks === 0 || !canGoOn(game, foe, wielded) || game.side.targets.size === 0) return;
    target = settleTarget(game, foe, ranges.of(wielded.gear, foe));
  }
}

/** Ruling: a zombie grapples only in its own zone, however far its bite reaches. */
function fightUnarmed(game: Zsf, zombie: Enemy, firstTarget: Member | Vehicle): void {
  const { ranges } = game;
  let attacks = (zombie.perks & Perk.Omnomnom) === 0 ? 1 : game.rules.omnomnomSpeed;
  for (let target: Prey = firstTarget; target !== null; ) {
    const swarm = swarmBonus(game, zombie, target);
    if (target.nature === Nature.Vehicle || ranges.between(zombie, target) > 0 || prefersBite(game, zombie, target))
      bite(game, zombie, target, swarm);
    else grapple(game, zombie, target, swarm);
    if (--attacks === 0 || game.isDecided() || game.side.targets.size === 0) return;
    game.work.spend(Cost.Turn);
    target = settleTarget(game, zombie, ranges.of(zombie.breed.bite, zombie));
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
  game.story?.contest(foe, quarry, pace, flight, "catches", "fails to catch");
  if (pace <= flight) return;
  const wielded = isZombie ? null : chooseWeapon(game, foe, ranges.between(foe, quarry));
  if (isZombie) bite(game, foe, quarry, 0);
  else if (wielded !== null) attack(game, foe, wielded, quarry, 0);
}
