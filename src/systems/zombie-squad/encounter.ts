/** How a fight begins and how it is left: parley, surprise, initiative and fleeing. */
import { State } from "../../engine/creature.js";
import { bite } from "./attacks.js";
import type { Enemy } from "./foes.js";
import { moved } from "./ladder.js";
import type { Squad } from "./squad.js";
import * as story from "./story.js";
import type { Survivor } from "./survivor.js";
import { passes } from "./tasks.js";

const persona = (member: Survivor): number => member.persona;

export function parley(run: Squad, difficulty: number): boolean {
  const speaker = run.side.best(persona);
  return passes(run, speaker, "Persona to parley", speaker.persona, 0, difficulty);
}

export function surprise(run: Squad): void {
  const { field, side } = run;
  let difficulty = 0;
  for (let i = 0; i < field.size; i++) difficulty = Math.max(difficulty, field.foes[i].breed.difficulty);
  const { members } = side;
  for (let i = 0; i < members.length; i++) {
    const member = members[i];
    const die = moved(member.survival, run.modifier);
    member.surprised =
      member.state === State.Standing && !passes(run, member, "Survival against surprise", die, 0, difficulty);
  }
  for (let i = 0, foe = 0; i < members.length && foe < field.size && !run.isDecided(); i++) {
    if (members[i].surprised) bite(run, field.foes[foe++], members[i]);
  }
}

export function rollInitiative(run: Squad, name: string, die: number): number {
  const natural = run.roll(die);
  if (run.trace !== null) story.initiative(run.trace, name, die, natural);
  return natural;
}

/** The initiative of a foe that shares its roll with others entering in this round. */
export function sharedInitiative(run: Squad, foe: Enemy, firstNew: number): number {
  const { field, sharedInitiative: rolled } = run;
  if (foe.index === firstNew) for (let i = firstNew; i < field.entered; i++) rolled[field.foes[i].kind] = 0;
  if (run.rules.initiative === "group") {
    if (rolled[foe.kind] === 0) rolled[foe.kind] = rollInitiative(run, foe.breed.name, foe.breed.bite);
    return rolled[foe.kind];
  }
  if (foe.index === firstNew) {
    let largest = 0;
    for (let i = firstNew; i < field.entered; i++) largest = Math.max(largest, field.foes[i].breed.bite);
    rolled[foe.kind] = rollInitiative(run, "The wave", largest);
  }
  return rolled[field.foes[firstNew].kind];
}

export function partingAttacks(run: Squad): void {
  const { field, side } = run;
  let slowest = side.standing.at[0].mv;
  for (let i = 1; i < side.partyStanding; i++) slowest = Math.min(slowest, side.standing.at[i].mv);
  for (let i = field.next(0); i < field.entered && !run.isDecided(); i = field.next(i + 1)) {
    if (field.foes[i].breed.mv >= slowest) bite(run, field.foes[i], side.standing.random(run.dice));
  }
}
