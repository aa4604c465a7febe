/** The words for ZSF's events. A game has a `Story` only during a replay. */

import { describeRoll, inARow, rollOf, State, type Trace } from "../../engine/index.js";
import { AIMS, Hold, Nature, Part, SKILLS, Skill } from "./keys/terms.js";
import type { Attacker, Enemy, Member, Target, Vehicle } from "./state/combatants.js";
import type { Fighter } from "./state/fighter.js";
import type { Weapon } from "./state/weapons.js";

/** What is added to one roll alone, by its name. */
type Extras = Record<string, number>;
type AttackExtras = Record<"edge" | "gain" | "modifier", number>;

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

export class Story {
  constructor(private readonly trace: Trace) {}

  /** Says something that has no number of its own. */
  note(type: string, { name }: Fighter, predicate: string): void {
    this.trace.addAbout(type, name, predicate, { actor: name });
  }

  /** Part of a line of the short account, with the total that decided it. */
  clause({ name }: Fighter, words: string, score?: { total: number; against?: number }): void {
    this.trace.lines.add({ type: "clause", who: name, words, score });
  }

  /** The modifiers that every roll has are added here. */
  rolled(who: Fighter, what: string, skill: Skill | null, natural: number, total: number, extras: Extras): void {
    const roll = rollOf("d100", natural, total, {
      ...(skill === null ? {} : { [SKILLS[skill]]: who.skills[skill] }),
      ...extras,
      wounds: who.dizziness - who.penalty,
      dizzy: -who.dizziness,
    });
    this.trace.addDetail("roll", `${who.name} ${what}: ${describeRoll(roll)}.`, { actor: who.name, roll });
  }

  refereeRolls(what: string, natural: number, needed: string, risk = 0): void {
    const roll = rollOf("d100", natural, natural + risk, { risk });
    this.trace.add("roll", `The referee rolls ${what}: ${describeRoll(roll)}; ${needed}.`, { roll });
  }

  attacks(who: Attacker, weapon: Weapon, target: Target, natural: number, total: number, extras: AttackExtras): void {
    const [what, means] = attackInWords(who, weapon, target);
    this.trace.lines.next({ actor: who.name, means, manner: "attack" });
    this.trace.lines.add({ type: "aim", who: target.name });
    this.rolled(who, what, weapon.skill, natural, total, {
      weapon: weapon.bonus,
      [who.isFoe ? "swarm" : "modifier"]: extras.edge,
      [extras.gain > weapon.focus ? "nature's favour" : "focus"]: extras.gain,
      "own modifier": extras.modifier,
      "arm wounds": -who.arms,
      [who.held.name]: -who.held.attack,
    });
  }

  dodges(who: Fighter, natural: number, total: number, called: number): void {
    const extras = { "called shot": called, "leg wounds": -who.legs, [who.held.name]: -who.held.dodge };
    this.rolled(who, "dodges", Skill.Agility, natural, total, extras);
  }

  verdict(who: Fighter, skill: Skill, what: CheckName, total: number, dc: number): void {
    const result = total >= dc ? "passes" : "fails";
    this.trace.addDetail("check", `${total} against DC ${dc}: ${who.name} ${result}.`, { actor: who.name });
    this.clause(who, `${result} the ${SKILLS[skill]} check ${CHECKS[what]}`.trimEnd(), { total, against: dc });
  }

  private margin(attacker: Fighter, target: Fighter, total: number, defence: number, mortalPast?: number): void {
    const lead = total - defence;
    const fallen = target.state === State.Fallen ? `${target.name} is fallen, and cannot dodge. ` : "";
    const threshold = lead > 0 && mortalPast !== undefined ? `; mortal past ${mortalPast}` : "";
    const text = `${fallen}Margin: ${total} - ${defence < 0 ? `(${defence})` : defence} = ${lead}, ${lead > 0 ? "a success" : "a failure"}${threshold}.`;
    this.trace.addDetail("margin", text, { actor: attacker.name, target: target.name, amount: lead });
  }

  struck(attacker: Fighter, target: Fighter, total: number, against: number, mortalPast: number): void {
    this.margin(attacker, target, total, against, mortalPast);
    this.trace.lines.add({ type: "attack", who: target.name, isHit: total > against, score: { total, against } });
  }

  /** Two roll against each other. The `other`'s name follows `wins` or `loses`. */
  contest(who: Fighter, other: Fighter, total: number, against: number, wins: string, loses: string): void {
    this.margin(who, other, total, against);
    this.clause(who, `${total > against ? wins : loses} ${other.name}`, { total, against });
  }

  /** A vehicle's `defence` roll meets a blow. It shrugs off a margin up to its `threshold`. */
  rammed(attacker: Fighter, vehicle: Fighter, total: number, defence: number, threshold: number): void {
    const { name } = vehicle;
    const isShruggedOff = total > defence && total - defence <= threshold;
    this.margin(attacker, vehicle, total, defence);
    if (isShruggedOff)
      this.trace.addDetail("endure", `${name} shrugs off margins up to ${threshold}.`, { actor: name });
    const verb = total > defence ? "fails to withstand" : "withstands";
    this.clause(vehicle, `${isShruggedOff ? "shrugs off" : verb} the blow`, { total: defence, against: total });
  }

  wounded({ name }: Fighter, amount: number, part: Part): void {
    const where = part === Part.Poison ? " from poison" : ` to the ${AIMS[part]}`;
    const words = `a wound of ${amount}${part === Part.Body ? "" : where}`;
    const text = `${name} takes a wound of ${amount}${where}.`;
    this.trace.add("wound", text, { target: name, amount }, { type: "harm", who: name, amount, words });
  }

  mortalWound({ name, mortalWounds, profile }: Fighter): void {
    const words = `a mortal wound (${mortalWounds} of ${profile.diesAt})`;
    const text = `${name} takes ${words}.`;
    this.trace.add("mortal", text, { target: name }, { type: "harm", who: name, amount: 0, words });
  }

  held(victim: Member): void {
    const { name, hold, held, holder } = victim;
    const state = holder === null ? "free" : `${hold === Hold.Lockdown ? "in " : ""}${held.name}`;
    const text = holder === null ? `${name} is free.` : `${holder.name} has ${name} ${state}.`;
    this.trace.addDetail("hold", text, { target: name, amount: hold });
    this.clause(victim, `is now ${state}`);
  }

  vehicleDamaged(vehicle: Enemy | Vehicle, amount: number): void {
    const { name, hull, penalty } = vehicle;
    const text = `Damage to ${name}: ${hull.damage - amount} + ${amount} = ${hull.damage}, of which ${penalty} is wounds.`;
    this.trace.addDetail("damage", text, { target: name, amount });
    if (amount > 0) this.clause(vehicle, `takes ${amount} damage (${hull.damage} in all)`);
  }

  /** Says which of `members` are on foot: those who were in the `wreck`, or else in nothing. */
  onFoot(members: readonly Member[], wreck: Vehicle | null = null): void {
    const names = namesIn(wreck, members);
    if (names.length > 0) this.trace.add("ride", `${inARow(names)} ${names.length === 1 ? "is" : "are"} on foot.`);
  }

  carrying(convoy: readonly Vehicle[], members: readonly Member[], verb: string): void {
    for (const vehicle of convoy.filter(({ aboard }) => aboard > 0))
      this.trace.add("ride", `${vehicle.name} ${verb} ${inARow(namesIn(vehicle, members))}.`, { actor: vehicle.name });
    this.onFoot(members);
  }

  /** It goes without saying where there is one vehicle, and all are in it or none is. */
  seated(convoy: readonly Vehicle[], members: readonly Member[]): void {
    if (convoy.length > 1 || (convoy[0].aboard > 0 && namesIn(null, members).length > 0))
      this.carrying(convoy, members, "carries");
  }

  boards(member: Member, { name }: Vehicle): void {
    this.note("board", member, `${member.state === State.Standing ? "boards" : "is carried to"} ${name}`);
  }

  manaPaid({ name, mana }: Fighter, amount: number): void {
    this.trace.addDetail("mana", `${name}'s mana: ${mana + amount} - ${amount} = ${mana}.`, { actor: name, amount });
  }

  woundShrinks({ name }: Fighter, from: number, to: number): void {
    const words = `${name}'s wound of ${from} ${to === 0 ? "is gone" : `is now ${to}`}`;
    this.trace.add("heal", `${words}.`, { target: name, amount: from - to }, { type: "clause", words });
  }

  /** An ability's `heal` that changes nothing. */
  healedInVain({ name }: Fighter, why: string): void {
    this.trace.add("treat", `${name} ${why}.`, { actor: name }, { type: "heal", who: name, amount: 0, left: 0 });
  }

  treats(healer: Fighter, words: string, patient: Fighter, total: number): void {
    this.clause(healer, patient === healer ? words : `${words} on ${patient.name}`, { total });
  }

  gained(who: Fighter, skill: Skill, gain: number): void {
    const { name, skills } = who;
    const text = `${name}'s ${SKILLS[skill]} rises: ${skills[skill] - gain} + ${gain} = ${skills[skill]}.`;
    this.trace.addDetail("gain", text, { actor: name, amount: gain });
    if (gain > 0) this.clause(who, `gains ${gain} ${SKILLS[skill]} (now ${skills[skill]})`);
  }

  found(what: string, amount?: number): void {
    const text = `The party finds ${what}${amount === undefined ? "" : `: ${amount}`}.`;
    this.trace.add("find", text, { target: what, amount });
  }
}

/** What the attacker does, and with what. */
function attackInWords(who: Attacker, weapon: Weapon, { name, nature }: Target): [string, string] {
  const breed = who.nature === Nature.Side ? undefined : who.breed;
  if (weapon === breed?.grapple) return [`grapples ${name}`, "a grapple"];
  if (weapon !== breed?.bite)
    return [`attacks ${name}${weapon.aoe > 1 ? " and others" : ""} with ${weapon.name}`, weapon.name];
  return nature === Nature.Vehicle ? [`batters ${name}`, "a blow"] : [`bites ${name}`, "a bite"];
}

function namesIn(vehicle: Vehicle | null, members: readonly Member[]): string[] {
  return members.filter(({ state, ride }) => state !== State.Dead && ride === vehicle).map(({ name }) => name);
}

export function injuriesOf(who: Target): { wounds: number; marks: string[] } {
  const { mortalWounds, profile } = who;
  const marks = mortalWounds > 0 ? [`mortal wounds ${mortalWounds} of ${profile.diesAt}`] : [];
  if (who.nature === Nature.Side && who.holder !== null) marks.push(who.held.name);
  if (who.nature === Nature.Vehicle && who.hull.damage > 0) marks.push(`damage ${who.hull.damage}`);
  if (who.nature === Nature.Vehicle && who.hull.stalled) marks.push("stalled");
  return { wounds: who.woundTotal, marks };
}
