import { type Carried, type SideView, State } from "../../../engine/index.js";
import { Die, moved } from "../keys/ladder.js";
import type { Enemy } from "../state/foes.js";
import type { Squad } from "../state/squad.js";
import type { Item } from "../state/stuff.js";
import type { Survivor } from "../state/survivor.js";
import { treat } from "./hit-points.js";
import { choosePatient, headshotDie, pickItem, pickPatient } from "./tactics.js";
import { infectionBonus, passes } from "./tasks.js";

export function memberTurn(game: Squad, member: Survivor): void {
  const written = (member.stuff.medicine !== null ? medicineToUse(game, member) : null) ?? weaponToUse(game, member);
  const item = game.choices.areOpen(member) ? pickItem(game, member, written) : written;
  if (item === null) return;
  if (item.gear.isMedicine) treat(game, member, item, pickPatient(game, member, item.gear));
  else attack(game, member, item, game.chooseFoe(member, item.gear));
}

function medicineToUse(game: Squad, healer: Survivor): Carried<Item> | null {
  const { ranges } = game;
  const patient = choosePatient(game, healer);
  return patient && healer.stuff.bestReaching("medicine", healer, ranges.between(healer, patient), ranges);
}

function weaponToUse({ field, ranges }: Squad, member: Survivor): Carried<Item> | null {
  return field.size === 0 ? null : member.stuff.choose(member, ranges.gapToEnemy(member), ranges);
}

function attack(game: Squad, member: Survivor, wielded: Carried<Item>, foe: Enemy): void {
  const weapon = wielded.gear;
  const modifier = game.modifier + game.modifierOf(member);
  const lowered = member.headshots || game.choices.matter ? headshotDie(game, member, foe, weapon, modifier) : Die.None;
  if (lowered !== Die.None) {
    shootAtHead(game, member, foe, weapon, lowered);
  } else {
    const die = moved(member.survival, modifier);
    if (die === Die.None) {
      game.story?.cannotAttack(member);
      return;
    }
    const natural = game.roll(die);
    game.attacks(member, foe, weapon, natural);
    game.story?.attacks(member, weapon.name);
    if (weapon.aoe > 1) strikeArea(game, member, foe, weapon, die, natural);
    else strike(game, member, foe, weapon, die, natural);
  }
  game.credit(member, weapon);
  if (game.expend(member, wielded)) member.stuff.wear(wielded);
}

function shootAtHead(game: Squad, member: Survivor, foe: Enemy, weapon: Item, die: number): void {
  const natural = game.roll(die);
  game.attacks(member, foe, weapon, natural);
  game.story?.headshot(member, foe, die, natural);
  if (natural < foe.breed.difficulty) return;
  game.hit(member, foe, weapon, 0);
  if (!game.isImmune(foe, weapon)) game.slay(member, foe, weapon);
}

function strikeArea(game: Squad, member: Survivor, chosen: Enemy, weapon: Item, die: number, natural: number): void {
  const area = game.reach(chosen, weapon.aoe);
  for (let i = 0; i < area.size; i++) strike(game, member, area.at[i], weapon, die, natural);
}

/** Holds an attack roll against one foe. */
function strike(game: Squad, member: Survivor, foe: Enemy, weapon: Item, die: number, natural: number): void {
  const { breed } = foe;
  game.story?.strike(member, foe, weapon, die, natural);
  if (natural < breed.difficulty) return;
  const rolled = weapon.damage === null ? game.roll(weapon.die) : weapon.damage.roll.of(member);
  const damage = breed.armour === Die.None ? rolled : rolled - game.roll(breed.armour);
  game.story?.foeDamaged(foe, weapon, rolled, damage, game.mayDefend(foe));
  game.hit(member, foe, weapon, damage);
}

export function foeTurn(game: Squad, foe: Enemy): void {
  biteOneOf(game, foe, game.side.targets);
}

/** It picks among those of them that it reaches, if there are any. */
export function biteOneOf(game: Squad, foe: Enemy, some: SideView<Survivor>["targets"]): void {
  const { ranges } = game;
  const inReach = ranges.matter ? ranges.among(foe, ranges.of(foe.breed.attack, foe), some) : some;
  if (inReach.size > 0) bite(game, foe, game.chooseTarget(foe, inReach));
}

export function bite(game: Squad, foe: Enemy, target: Survivor): void {
  const modifier = game.modifierOf(foe);
  const die = modifier === 0 ? foe.breed.bite : moved(foe.breed.bite, modifier);
  if (modifier === 0 || die !== Die.None) biteWith(game, foe, target, die);
  else game.story?.cannotAttack(foe);
}

function biteWith(game: Squad, foe: Enemy, target: Survivor, die: number): void {
  const { hitOn } = game.rules;
  const natural = game.roll(die);
  game.attacks(foe, target, foe.breed.attack, natural);
  game.story?.bite(foe, target, die, natural, hitOn);
  if (natural >= hitOn) wound(game, foe, target);
}

function wound(game: Squad, foe: Enemy, target: Survivor): void {
  const { breed } = foe;
  const { armour } = target.stuff;
  armour.use();
  const rolled = breed.damage === null ? game.roll(breed.bite) : breed.damage.roll.of(foe);
  const damage = armour.die === Die.None ? rolled : rolled - game.roll(armour.die);
  game.story?.memberDamaged(target, foe, rolled, damage, game.mayDefend(target));
  const taken = game.hit(foe, target, breed.attack, damage);
  if (taken === 0 || breed.living || target.state === State.Dead) return;
  if (!passes(game, target, "Health against infection", target.health, infectionBonus(target), taken))
    game.infect(target);
}
