/** How a fight begins and how it is left: parley, surprise, initiative and fleeing. */
import { State } from "../../../engine/index.js";
import { moved } from "../keys/ladder.js";
import type { Enemy } from "../state/foes.js";
import type { Squad } from "../state/squad.js";
import type { Survivor } from "../state/survivor.js";
import { bite, biteOneOf } from "./attacks.js";
import { passes } from "./tasks.js";

const persona = (member: Survivor): number => member.persona;

export function parley(game: Squad, difficulty: number): boolean {
  const speaker = game.side.best(persona);
  return passes(game, speaker, "Persona to parley", speaker.persona, 0, difficulty);
}

export function surprise(game: Squad): void {
  if (!game.ambush) return;
  const { field } = game;
  const { members } = game.side;
  let difficulty = 0;
  for (let i = 0; i < field.size; i++) difficulty = Math.max(difficulty, field.at(i).breed.difficulty);
  for (let i = 0; i < members.length; i++) {
    const member = members[i];
    const die = moved(member.survival, game.modifier);
    member.surprised =
      member.state === State.Standing && !passes(game, member, "Survival against surprise", die, 0, difficulty);
  }
  // Each foe goes for the first who is surprised, within its reach, and not yet attacked.
  for (let first = 0, foe = field.from(0); foe !== null && !game.isDecided(); foe = field.after(foe)) {
    while (first < members.length && !members[first].surprised) first++;
    if (first === members.length) return;
    const victim = firstSurprised(game, foe, first);
    if (victim === null || game.isHelpless(foe)) continue;
    victim.surprised = false;
    bite(game, foe, victim);
  }
}

function firstSurprised({ side: { members }, ranges, work }: Squad, foe: Enemy, from: number): Survivor | null {
  const range = ranges.of(foe.breed.attack, foe);
  for (let i = from; i < members.length; i++) {
    if (members[i].surprised && ranges.between(foe, members[i]) <= range) return members[i];
    work.spend(1);
  }
  return null;
}

function rollInitiative(game: Squad, name: string, die: number): number {
  const natural = game.roll(die);
  game.story?.initiative(name, die, natural);
  return natural;
}

export function memberInitiative(game: Squad, member: Survivor): number {
  return rollInitiative(game, member.name, member.survival);
}

export function foeInitiative(game: Squad, foe: Enemy, first: Enemy): number {
  return game.rules.initiative === "each"
    ? rollInitiative(game, foe.name, foe.breed.bite)
    : sharedInitiative(game, foe, first);
}

function sharedInitiative(game: Squad, foe: Enemy, first: Enemy): number {
  const { field, sharedInitiative: rolled } = game;
  let largest = 0;
  for (let other = foe === first ? first : null; other !== null; other = field.after(other)) {
    rolled[other.kind] = 0;
    largest = Math.max(largest, other.breed.bite);
  }
  if (game.rules.initiative === "all") {
    rolled[first.kind] ||= rollInitiative(game, "The wave", largest);
    return rolled[first.kind];
  }
  rolled[foe.kind] ||= rollInitiative(game, foe.breed.name, foe.breed.bite);
  return rolled[foe.kind];
}

export function takeFlight(game: Squad): boolean {
  const { standing, partyStanding } = game.side;
  game.pace = standing.at[0].mv;
  for (let i = 1; i < partyStanding; i++) game.pace = Math.min(game.pace, standing.at[i].mv);
  return true;
}

export function pursue(game: Squad, foe: Enemy): void {
  if (foe.breed.mv >= game.pace) biteOneOf(game, foe, game.side.runners);
}
