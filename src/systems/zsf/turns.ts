import { State } from "../../engine/creature.js";
import { attack, bite, grapple } from "./attack.js";
import type { Creature } from "./creature.js";
import type { Game } from "./game.js";
import { treatInFight } from "./healing.js";
import { release, struggle } from "./holds.js";
import { leaveField } from "./injury.js";
import { losesHeart } from "./morale.js";
import { swarmBonus } from "./perks.js";
import { roll } from "./rolls.js";
import * as story from "./story.js";
import { canUse, chooseFoe, choosePatient, chooseWeapon, isHelpless, prefersBite, settleTarget } from "./tactics.js";
import { Hold, Nature, Perk, Skill } from "./terms.js";
import type { Wielded } from "./weapons.js";

export function memberTurn(run: Game, member: Creature): void {
  const { profile } = member;
  if (member.hold >= profile.escapeAt) {
    struggle(run, member);
    return;
  }
  if ((profile.healAt > 0 && treatsSomeone(run, member)) || run.field.size === 0) return;
  const wielded = chooseWeapon(run, member);
  let attacks = wielded.weapon.speed;
  do attack(run, member, wielded, chooseFoe(run, member), run.modifier);
  while (--attacks > 0 && run.field.size > 0 && canGoOn(run, member, wielded));
}

function treatsSomeone(run: Game, member: Creature): boolean {
  const patient = member.hold === Hold.Free ? choosePatient(run, member) : null;
  return patient !== null && treatInFight(run, member, patient);
}

function canGoOn(run: Game, who: Creature, wielded: Wielded): boolean {
  return who.state === State.Standing && !run.isDecided() && canUse(run, who, wielded);
}

export function foeTurn(run: Game, foe: Creature): void {
  if (foe.nature !== Nature.Zombie) {
    if (foe.nature === Nature.Human && losesHeart(run, foe)) leaveField(run, foe);
    else fightArmed(run, foe, settleTarget(run, foe));
  } else if ((foe.perks & Perk.Zombossie) === 0) {
    const target = settleTarget(run, foe);
    if (foe.arsenal.size > 0 && !isHelpless(run, target)) fightArmed(run, foe, target);
    else fightUnarmed(run, foe, target);
  }
}

function fightArmed(run: Game, foe: Creature, firstTarget: Creature): void {
  const { arsenal } = foe;
  const wielded = chooseWeapon(run, foe);
  let attacks = wielded.weapon.speed;
  if ((foe.perks & Perk.DualWield) !== 0 && arsenal.size >= 2 && wielded !== arsenal.fists)
    attacks += run.rules.dualWieldSpeed;
  for (let target = firstTarget; ; target = settleTarget(run, foe)) {
    attack(run, foe, wielded, target, swarmBonus(run, foe));
    if (--attacks === 0 || !canGoOn(run, foe, wielded)) return;
  }
}

function fightUnarmed(run: Game, zombie: Creature, firstTarget: Creature): void {
  let attacks = (zombie.perks & Perk.Omnomnom) === 0 ? 1 : run.rules.omnomnomSpeed;
  for (let target = firstTarget; ; target = settleTarget(run, zombie)) {
    const swarm = swarmBonus(run, zombie);
    if (prefersBite(run, zombie, target)) bite(run, zombie, target, swarm);
    else grapple(run, zombie, target, swarm);
    if (--attacks === 0 || run.isDecided()) return;
  }
}

/** Makes the parting attacks. Returns whether the side is on foot. */
export function flee(run: Game): boolean {
  const { field, side } = run;
  if (run.vehicle !== null && !run.vehicle.stalled) return false;
  run.vehicle = null;
  for (let i = 0; i < side.members.length; i++) release(run, side.members[i]);
  for (let i = field.next(0); i < field.entered && !run.isDecided(); i = field.next(i + 1)) {
    if ((field.foes[i].perks & Perk.Zombossie) === 0) chase(run, field.foes[i], side.standing.random(run.dice));
  }
  return true;
}

function chase(run: Game, foe: Creature, quarry: Creature): void {
  const pace = roll(run, foe, Skill.Athletics, "gives chase");
  const flight = roll(run, quarry, Skill.Athletics, "runs");
  if (run.trace !== null) story.margin(run.trace, foe, quarry, pace, flight);
  if (pace <= flight) return;
  if (foe.nature === Nature.Zombie) bite(run, foe, quarry, 0);
  else attack(run, foe, chooseWeapon(run, foe), quarry, 0);
}
