/** The words for Zombie Squad's events. Called only during a replay. */
import { type Creature, describeRoll, hitPointsAfter, recoveryOf, rollOf, type Trace } from "../../engine/index.js";
import { Die } from "./keys/ladder.js";
import type { Enemy } from "./state/foes.js";
import type { Item } from "./state/stuff.js";
import type { Survivor } from "./state/survivor.js";

export function check(
  trace: Trace,
  { name }: Creature,
  what: string,
  die: number,
  natural: number,
  bonus: number,
  needed: number,
): void {
  if (die === Die.None) {
    trace.addAbout("check", name, `cannot attempt ${what}: the die is below d4`, { actor: name });
    return;
  }
  const roll = rollOf(`d${die}`, natural, natural + bonus, { "infection bonus": bonus });
  const verdict = roll.total >= needed ? "passes" : "fails";
  const text = `${name} rolls ${what}: ${describeRoll(roll)} against ${needed}, and ${verdict}.`;
  const score = { total: roll.total, against: needed };
  trace.add("check", text, { actor: name, roll }, { type: "clause", who: name, words: `${verdict} ${what}`, score });
}

export function cannotAttack(trace: Trace, attacker: Creature): void {
  check(trace, attacker, "an attack", Die.None, 0, 0, 0);
}

export function initiative(trace: Trace, name: string, die: number, natural: number): void {
  const roll = rollOf(`d${die}`, natural, natural);
  trace.addDetail("initiative", `${name} rolls initiative: ${describeRoll(roll)}.`, { actor: name, roll });
}

/** An attack begins. It has one line, however many it strikes. */
export function attacks(trace: Trace, { name }: Creature, means: string | undefined): void {
  trace.lines.next({ actor: name, means, manner: "attack" });
}

function attack(
  trace: Trace,
  actor: string,
  verb: string,
  target: string,
  die: number,
  natural: number,
  needed: number,
): void {
  const roll = rollOf(`d${die}`, natural, natural);
  const isHit = natural >= needed;
  const text = `${actor} ${verb}: ${describeRoll(roll)} against ${needed}, ${isHit ? "a hit" : "a miss"}.`;
  const score = { total: natural, against: needed };
  trace.add("attack", text, { actor, target, roll }, { type: "attack", who: target, isHit, score });
}

export function strike(trace: Trace, member: Survivor, foe: Enemy, weapon: Item, die: number, natural: number): void {
  attack(trace, member.name, `attacks ${foe.name} with ${weapon.name}`, foe.name, die, natural, foe.breed.difficulty);
}

export function headshot(trace: Trace, member: Survivor, foe: Enemy, die: number, natural: number): void {
  attacks(trace, member, "a headshot");
  attack(trace, member.name, `aims for the head of ${foe.name}`, foe.name, die, natural, foe.breed.difficulty);
}

export function bite(trace: Trace, foe: Enemy, target: Survivor, die: number, natural: number, needed: number): void {
  const { name, breed } = foe;
  attacks(trace, foe, breed.living ? undefined : "a bite");
  const verb = `${breed.living ? "attacks" : "bites at"} ${target.name}`;
  attack(trace, name, verb, target.name, die, natural, needed);
}

/** With `defended`, what comes of it is told once the target's abilities have had their say. */
function damage(
  trace: Trace,
  { name, hp }: Creature,
  die: string,
  natural: number,
  armour: number,
  dealt: number,
  defended: boolean,
): void {
  const roll = rollOf(die, natural, dealt, { [`d${armour} armour`]: dealt - natural });
  const effect = dealt > 0 ? ` ${name}'s hit points: ${hp} - ${dealt} = ${hp - dealt}.` : ` ${name} is unhurt.`;
  const text = `Damage: ${describeRoll(roll)}.${defended && dealt > 0 ? "" : effect}`;
  trace.addDetail("damage", text, { target: name, amount: defended ? undefined : Math.max(0, dealt), roll });
}

export function foeDamaged(
  trace: Trace,
  foe: Enemy,
  weapon: Item,
  natural: number,
  dealt: number,
  defended: boolean,
): void {
  damage(trace, foe, weapon.damage?.written ?? `d${weapon.die}`, natural, foe.breed.armour, dealt, defended);
}

export function memberDamaged(
  trace: Trace,
  member: Survivor,
  { breed }: Enemy,
  natural: number,
  dealt: number,
  defended: boolean,
): void {
  damage(trace, member, breed.damage?.written ?? `d${breed.bite}`, natural, member.stuff.armour.die, dealt, defended);
}

export function treated(trace: Trace, healer: Survivor, patient: Survivor, medicine: Item, amount: number): void {
  const roll = rollOf(`d${medicine.die}`, amount, amount);
  const text = `${healer.name} treats ${patient.name} with ${medicine.name}: ${describeRoll(roll)}. Hit points: ${hitPointsAfter(patient, amount)}.`;
  trace.addDetail("heal", text, { actor: healer.name, target: patient.name, amount, roll });
  trace.lines.addDeed({ actor: healer.name, means: medicine.name, manner: "used" }, recoveryOf(patient, amount));
}

export function earned(trace: Trace, { name }: Survivor, amount: number): void {
  trace.addDetail("experience", `${name} earns ${amount} experience.`, { actor: name, amount });
}

export function advanced(trace: Trace, { name }: Survivor, entry: string, cost: number): void {
  trace.addAbout("advance", name, `spends ${cost} experience to raise ${entry}`, { actor: name, amount: cost });
}

export function found(trace: Trace, item: Item, taker: Survivor | null): void {
  const text = taker === null ? `${item.name} is left: nobody has room.` : `${taker.name} takes ${item.name}.`;
  trace.add("find", text, { actor: taker?.name, target: item.name });
}
