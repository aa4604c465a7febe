/** The words for ZSF's events. Called only during a replay. */

import { describeRoll, inARow, rollOf, State, type Trace } from "../../engine/index.js";
import { AIMS, Hold, Nature, Part, perkNames, SKILLS, Skill } from "./keys/terms.js";
import type { Attacker, Enemy, Member, Target, Vehicle } from "./state/combatants.js";
import type { Fighter } from "./state/fighter.js";
import type { Weapon } from "./state/weapons.js";

/** Says something that has no number of its own. */
export function note(trace: Trace, type: string, { name }: Fighter, predicate: string): void {
  trace.add(type, `${name} ${predicate}.`, { actor: name });
}

/** `extras` are the modifiers of this roll alone; those that every roll has are added here. */
export function rolled(
  trace: Trace,
  who: Fighter,
  what: string,
  skill: Skill | null,
  natural: number,
  total: number,
  extras: Record<string, number>,
): void {
  const roll = rollOf("d100", natural, total, {
    ...(skill === null ? {} : { [SKILLS[skill]]: who.skills[skill] }),
    ...extras,
    wounds: who.dizziness - who.penalty,
    dizzy: -who.dizziness,
  });
  trace.add("roll", `${who.name} ${what}: ${describeRoll(roll)}.`, { actor: who.name, roll });
}

export function attacks(
  trace: Trace,
  who: Attacker,
  weapon: Weapon,
  target: Target,
  natural: number,
  total: number,
  edge: number,
  gain: number,
  modifier: number,
): void {
  const breed = who.nature === Nature.Side ? undefined : who.breed;
  let what = `attacks ${target.name}${weapon.aoe > 1 ? " and others" : ""} with ${weapon.name}`;
  if (weapon === breed?.grapple) what = `grapples ${target.name}`;
  if (weapon === breed?.bite) what = `${target.nature === Nature.Vehicle ? "batters" : "bites"} ${target.name}`;
  rolled(trace, who, what, weapon.skill, natural, total, {
    weapon: weapon.bonus,
    [who.isFoe ? "swarm" : "modifier"]: edge,
    [gain > weapon.focus ? "nature's favour" : "focus"]: gain,
    "own modifier": modifier,
    "arm wounds": -who.arms,
    [who.held.name]: -who.held.attack,
  });
}

export function dodges(trace: Trace, who: Fighter, natural: number, total: number, called: number): void {
  const extras = { "called shot": called, "leg wounds": -who.legs, [who.held.name]: -who.held.dodge };
  rolled(trace, who, "dodges", Skill.Agility, natural, total, extras);
}

export function verdict(trace: Trace, { name }: Fighter, total: number, dc: number): void {
  trace.add("check", `${total} against DC ${dc}: ${name} ${total >= dc ? "passes" : "fails"}.`, { actor: name });
}

export function margin(
  trace: Trace,
  attacker: Fighter,
  target: Fighter,
  total: number,
  defence: number,
  mortalPast?: number,
): void {
  const lead = total - defence;
  const fallen = target.state === State.Fallen ? `${target.name} is fallen, and cannot dodge. ` : "";
  const threshold = lead > 0 && mortalPast !== undefined ? `; mortal past ${mortalPast}` : "";
  const text = `${fallen}Margin: ${total} - ${defence < 0 ? `(${defence})` : defence} = ${lead}, ${lead > 0 ? "a success" : "a failure"}${threshold}.`;
  trace.add("margin", text, { actor: attacker.name, target: target.name, amount: lead });
}

export function wounded(trace: Trace, { name }: Fighter, size: number, part: Part): void {
  const where = part === Part.Poison ? " from poison" : ` to the ${AIMS[part]}`;
  trace.add("wound", `${name} takes a wound of ${size}${where}.`, { target: name, amount: size });
}

export function mortalWound(trace: Trace, { name, mortalWounds, profile }: Fighter): void {
  trace.add("mortal", `${name} takes a mortal wound (${mortalWounds} of ${profile.diesAt}).`, { target: name });
}

export function held(trace: Trace, { name, hold, held, holder }: Member): void {
  const text =
    holder === null
      ? `${name} is free.`
      : `${holder.name} has ${name} ${hold === Hold.Lockdown ? "in " : ""}${held.name}.`;
  trace.add("hold", text, { target: name, amount: hold });
}

export function perkDrawn(trace: Trace, zombie: Fighter, perk: number): void {
  note(trace, "perk", zombie, `has the extra perk ${perkNames(perk)[0]}`);
}

export function refereeRolls(
  trace: Trace,
  what: string,
  natural: number,
  modifiers: Record<string, number>,
  total: number,
  needed: string,
): void {
  const roll = rollOf("d100", natural, total, modifiers);
  trace.add("roll", `The referee rolls ${what}: ${describeRoll(roll)}; ${needed}.`, { roll });
}

export function vehicleDamaged(
  trace: Trace,
  { name, hull: { damage }, penalty }: Enemy | Vehicle,
  amount: number,
): void {
  trace.add("damage", `Damage to ${name}: ${damage - amount} + ${amount} = ${damage}, of which ${penalty} is wounds.`, {
    target: name,
    amount,
  });
}

function namesIn(vehicle: Vehicle | null, members: readonly Member[]): string[] {
  return members.filter(({ state, ride }) => state !== State.Dead && ride === vehicle).map(({ name }) => name);
}

function onFoot(trace: Trace, names: readonly string[]): void {
  if (names.length > 0) trace.add("ride", `${inARow(names)} ${names.length === 1 ? "is" : "are"} on foot.`);
}

function carrying(trace: Trace, convoy: readonly Vehicle[], members: readonly Member[], verb: string): void {
  for (const vehicle of convoy.filter(({ aboard }) => aboard > 0))
    trace.add("ride", `${vehicle.name} ${verb} ${inARow(namesIn(vehicle, members))}.`, { actor: vehicle.name });
  onFoot(trace, namesIn(null, members));
}

/** It goes without saying where there is one vehicle, and all are in it or none is. */
export function seated(trace: Trace, convoy: readonly Vehicle[], members: readonly Member[]): void {
  if (convoy.length > 1 || (convoy[0].aboard > 0 && namesIn(null, members).length > 0))
    carrying(trace, convoy, members, "carries");
}

export function droveOff(trace: Trace, convoy: readonly Vehicle[], members: readonly Member[]): void {
  if (convoy.some(({ aboard }) => aboard > 0)) carrying(trace, convoy, members, "drives off with");
}

export function boards(trace: Trace, member: Member, { name }: Vehicle): void {
  note(trace, "board", member, `${member.state === State.Standing ? "boards" : "is carried to"} ${name}`);
}

/** Says which of `members` were in it. */
export function wrecked(trace: Trace, vehicle: Vehicle, members: readonly Member[]): void {
  note(trace, "wreck", vehicle, "is wrecked");
  onFoot(trace, namesIn(vehicle, members));
}

export function manaPaid(trace: Trace, { name, mana }: Fighter, amount: number): void {
  trace.add("mana", `${name}'s mana: ${mana + amount} - ${amount} = ${mana}.`, { actor: name, amount });
}

export function woundShrinks(trace: Trace, { name }: Fighter, from: number, to: number): void {
  trace.add("heal", `${name}'s wound of ${from} ${to === 0 ? "is gone" : `is now ${to}`}.`, {
    target: name,
    amount: from - to,
  });
}

export function gained(trace: Trace, { name, skills }: Fighter, skill: Skill, gain: number): void {
  trace.add("gain", `${name}'s ${SKILLS[skill]} rises: ${skills[skill] - gain} + ${gain} = ${skills[skill]}.`, {
    actor: name,
    amount: gain,
  });
}

export function found(trace: Trace, what: string, amount?: number): void {
  trace.add("find", `The party finds ${what}${amount === undefined ? "" : `: ${amount}`}.`, { target: what, amount });
}
