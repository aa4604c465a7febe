import { Cost, State } from "../../../engine/index.js";
import { Hold, Nature, Perk, Skill } from "../keys/terms.js";
import { treatInFight } from "../road/healing.js";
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
import { canUse, chooseFoe, choosePatient, chooseWeapon, isHelpless, prefersBite, settleTarget } from "./tactics.js";

export function memberTurn(game: Zsf, member: Member): void {
  const { character, holder } = member;
  if (holder !== null && member.hold >= character.escapeAt) {
    struggle(game, member, holder);
    return;
  }
  if ((character.healAt > 0 && treatsSomeone(game, member)) || game.field.size === 0) return;
  const wielded = chooseWeapon(game, member);
  let attacks = wielded.gear.speed;
  do attack(game, member, wielded, chooseFoe(game, member), game.modifier);
  while (--attacks > 0 && game.field.size > 0 && canGoOn(game, member, wielded));
}

function treatsSomeone(game: Zsf, member: Member): boolean {
  const patient = member.hold === Hold.Free ? choosePatient(game, member) : null;
  return patient !== null && treatInFight(game, member, patient);
}

function canGoOn(game: Zsf, who: Attacker, wielded: Wielded): boolean {
  game.work.spend(Cost.Turn);
  return who.state === State.Standing && !game.isDecided() && canUse(game, who, wielded);
}

export function foeTurn(game: Zsf, foe: Enemy): void {
  if (foe.nature !== Nature.Zombie) {
    if (foe.nature === Nature.Human && losesHeart(game, foe)) game.dismiss(foe);
    else fightArmed(game, foe, settleTarget(game, foe));
  } else if ((foe.perks & Perk.Zombossie) === 0) {
    const target = settleTarget(game, foe);
    if (foe.arsenal.size > 0 && (target.nature === Nature.Vehicle || !isHelpless(game, target)))
      fightArmed(game, foe, target);
    else fightUnarmed(game, foe, target);
  }
}

function fightArmed(game: Zsf, foe: Enemy, firstTarget: Member | Vehicle): void {
  const { arsenal } = foe;
  const wielded = chooseWeapon(game, foe);
  let attacks = wielded.gear.speed;
  if ((foe.perks & Perk.DualWield) !== 0 && arsenal.size >= 2 && wielded !== arsenal.fists)
    attacks += game.rules.dualWieldSpeed;
  for (let target = firstTarget; ; target = settleTarget(game, foe)) {
    attack(game, foe, wielded, target, swarmBonus(game, foe, target));
    if (--attacks === 0 || !canGoOn(game, foe, wielded) || game.side.targets.size === 0) return;
  }
}

function fightUnarmed(game: Zsf, zombie: Enemy, firstTarget: Member | Vehicle): void {
  let attacks = (zombie.perks & Perk.Omnomnom) === 0 ? 1 : game.rules.omnomnomSpeed;
  for (let target = firstTarget; ; target = settleTarget(game, zombie)) {
    const swarm = swarmBonus(game, zombie, target);
    if (target.nature === Nature.Vehicle || prefersBite(game, zombie, target)) bite(game, zombie, target, swarm);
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
  const { runners } = game.side;
  if ((foe.perks & Perk.Zombossie) !== 0 || runners.size === 0) return;
  const quarry = game.chooseTarget(foe, runners);
  const pace = roll(game, foe, Skill.Athletics, "gives chase");
  const flight = roll(game, quarry, Skill.Athletics, "runs");
  if (game.trace !== null) story.chased(game.trace, foe, quarry, pace, flight);
  if (pace <= flight) return;
  if (foe.nature === Nature.Zombie) bite(game, foe, quarry, 0);
  else attack(game, foe, chooseWeapon(game, foe), quarry, 0);
}
