/** The words for ZSF's events. Called only during a replay. */

import { describeRoll, inARow, rollOf, State, type Trace } from "../../engine/index.js";
import { AIMS, Hold, Nature, Part, perkNames, SKILLS, Skill } from "./keys/terms.js";
import type { Attacker, Enemy, Member, Target, Vehicle } from "./state/combatants.js";
import type { Fighter } from "./state/fighter.js";
import type { Weapon } from "./state/weapons.js";

/** Says something that has no number of its own. */
export function note(trace: Trace, type: string, { name }: Fighter, predicate: string): void {
  trace.addAbout(type, name, predicate, { actor: name });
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
  trace.addDetail("roll", `${who.name} ${what}: ${describeRoll(roll)}.`, { actor: who.name, roll });
}

/** The line of a roll that is held against no number. */
export function tried(trace: Trace, { name }: Fighter, words: string, total: number): void {
  trace.lines.add({ type: "clause", who: name, words, score: { total } });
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
  let means = weapon.name;
  if (weapon === breed?.grapple) means = "a grapple";
  if (weapon === breed?.bite) means = target.nature === Nature.Vehicle ? "a blow" : "a bite";
  trace.lines.next({ actor: who.name, means, manner: "attack" });
  trace.lines.add({ type: "aim", who: target.name });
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

/** What the roller of a check does, and what its line says that the check is for. */
const CHECKS = {
  tries: "",
  searches: "to search",
  swerves: "to swerve",
  "resists poison": "against poison",
  "is caught in the burst": "against the burst",
  "is demoralised": "for morale",
};
export type CheckName = keyof typeof CHECKS;

export function verdict(
  trace: Trace,
  { name }: Fighter,
  skill: Skill,
  what: CheckName,
  total: number,
  dc: number,
): void {
  const result = total >= dc ? "passes" : "fails";
  trace.addDetail("check", `${total} against DC ${dc}: ${name} ${result}.`, { actor: name });
  const words = `${result} the ${SKILLS[skill]} check ${CHECKS[what]}`.trimEnd();
  trace.lines.add({ type: "clause", who: name, words, score: { total, against: dc } });
}

function margin(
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
  trace.addDetail("margin", text, { actor: attacker.name, target: target.name, amount: lead });
}

export function struck(
  trace: Trace,
  attacker: Fighter,
  target: Fighter,
  total: number,
  defence: number,
  mortalPast: number,
): void {
  margin(trace, attacker, target, total, defence, mortalPast);
  trace.lines.add({ type: "attack", who: target.name, isHit: total > defence, score: { total, against: defence } });
}

export function struggled(trace: Trace, victim: Fighter, holder: Fighter, total: number, grip: number): void {
  margin(trace, victim, holder, total, grip);
  const words = `${total > grip ? "loosens" : "fails to loosen"} the hold of ${holder.name}`;
  trace.lines.add({ type: "clause", who: victim.name, words, score: { total, against: grip } });
}

export function chased(trace: Trace, foe: Fighter, quarry: Fighter, pace: number, flight: number): void {
  margin(trace, foe, quarry, pace, flight);
  const words = `${pace > flight ? "catches" : "fails to catch"} ${quarry.name}`;
  trace.lines.add({ type: "clause", who: foe.name, words, score: { total: pace, against: flight } });
}

/** A vehicle's `defence` roll meets a blow. It shrugs off a margin up to its `threshold`. */
export function rammed(
  trace: Trace,
  attacker: Fighter,
  vehicle: Fighter,
  total: number,
  defence: number,
  threshold: number,
): void {
  const { name } = vehicle;
  const isShruggedOff = total > defence && total - defence <= threshold;
  margin(trace, attacker, vehicle, total, defence);
  if (isShruggedOff) trace.addDetail("endure", `${name} shrugs off margins up to ${threshold}.`, { actor: name });
  const verb = total > defence ? "fails to withstand" : "withstands";
  const words = `${isShruggedOff ? "shrugs off" : verb} the blow`;
  trace.lines.add({ type: "clause", who: name, words, score: { total: defence, against: total } });
}

export function wounded(trace: Trace, { name }: Fighter, size: number, part: Part): void {
  const where = part === Part.Poison ? " from poison" : ` to the ${AIMS[part]}`;
  const words = `a wound of ${size}${part === Part.Body ? "" : where}`;
  const text = `${name} takes a wound of ${size}${where}.`;
  trace.add("wound", text, { target: name, amount: size }, { type: "harm", who: name, amount: size, words });
}

export function mortalWound(trace: Trace, { name, mortalWounds, profile }: Fighter): void {
  const words = `a mortal wound (${mortalWounds} of ${profile.diesAt})`;
  trace.add("mortal", `${name} takes ${words}.`, { target: name }, { type: "harm", who: name, amount: 0, words });
}

/** The wounds are those that the reading `wounds` gives. */
export function injuriesOf(who: Target): { wounds: number; marks: string[] } {
  const { penalty, dizziness, arms, legs, mortalWounds, profile } = who;
  const marks = mortalWounds > 0 ? [`mortal wounds ${mortalWounds} of ${profile.diesAt}`] : [];
  if (who.nature === Nature.Side && who.holder !== null) marks.push(who.held.name);
  if (who.nature === Nature.Vehicle && who.hull.damage > 0) marks.push(`damage ${who.hull.damage}`);
  if (who.nature === Nature.Vehicle && who.hull.stalled) marks.push("stalled");
  return { wounds: penalty - dizziness + arms + legs, marks };
}

export function held(trace: Trace, { name, hold, held, holder }: Member): void {
  const state = holder === null ? "free" : `${hold === Hold.Lockdown ? "in " : ""}${held.name}`;
  const text = holder === null ? `${name} is free.` : `${holder.name} has ${name} ${state}.`;
  trace.add("hold", text, { target: name, amount: hold }, { type: "clause", who: name, words: `is now ${state}` });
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
  const text = `Damage to ${name}: ${damage - amount} + ${amount} = ${damage}, of which ${penalty} is wounds.`;
  trace.addDetail("damage", text, { target: name, amount });
  if (amount > 0) trace.lines.add({ type: "clause", who: name, words: `takes ${amount} damage (${damage} in all)` });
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
  trace.addDetail("mana", `${name}'s mana: ${mana + amount} - ${amount} = ${mana}.`, { actor: name, amount });
}

export function woundShrinks(trace: Trace, { name }: Fighter, from: number, to: number): void {
  const words = `${name}'s wound of ${from} ${to === 0 ? "is gone" : `is now ${to}`}`;
  trace.add("heal", `${words}.`, { target: name, amount: from - to }, { type: "clause", words });
}

/** An ability's `heal` that changes nothing. */
export function healedInVain(trace: Trace, { name }: Fighter, why: string): void {
  trace.add("treat", `${name} ${why}.`, { actor: name }, { type: "heal", who: name, amount: 0, left: 0 });
}

export function treats(trace: Trace, healer: Fighter, words: string, patient: Fighter, total: number): void {
  tried(trace, healer, patient === healer ? words : `${words} on ${patient.name}`, total);
}

export function gained(trace: Trace, { name, skills }: Fighter, skill: Skill, gain: number): void {
  const text = `${name}'s ${SKILLS[skill]} rises: ${skills[skill] - gain} + ${gain} = ${skills[skill]}.`;
  const words = `gains ${gain} ${SKILLS[skill]} (now ${skills[skill]})`;
  trace.addDetail("gain", text, { actor: name, amount: gain });
  if (gain > 0) trace.lines.add({ type: "clause", who: name, words });
}

export function found(trace: Trace, what: string, amount?: number): void {
  trace.add("find", `The party finds ${what}${amount === undefined ? "" : `: ${amount}`}.`, { target: what, amount });
}
