/** The words for Zombie Squad's events. Called only during a replay. */
import { describeRoll, rollOf, type Trace } from "../../engine/index.js";
import { Die } from "./keys/ladder.js";
import type { Enemy } from "./state/foes.js";
import type { Item } from "./state/stuff.js";
import type { Survivor } from "./state/survivor.js";

export function check(
  trace: Trace,
  { name }: Survivor,
  what: string,
  die: number,
  natural: number,
  bonus: number,
  needed: number,
): void {
  if (die === Die.None) {
    trace.add("check", `${name} cannot attempt ${what}: the die is below d4.`, { actor: name });
    return;
  }
  const roll = rollOf(`d${die}`, natural, natural + bonus, { "infection bonus": bonus });
  const verdict = roll.total >= needed ? "passes" : "fails";
  trace.add("check", `${name} rolls ${what}: ${describeRoll(roll)} against ${needed}, and ${verdict}.`, {
    actor: name,
    roll,
  });
}

export function initiative(trace: Trace, name: string, die: number, natural: number): void {
  const roll = rollOf(`d${die}`, natural, natural);
  trace.add("initiative", `${name} rolls initiative: ${describeRoll(roll)}.`, { actor: name, roll });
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
  const verdict = natural >= needed ? "a hit" : "a miss";
  trace.add("attack", `${actor} ${verb}: ${describeRoll(roll)} against ${needed}, ${verdict}.`, {
    actor,
    target,
    roll,
  });
}

export function strike(trace: Trace, member: Survivor, foe: Enemy, weapon: Item, die: number, natural: number): void {
  attack(trace, member.name, `attacks ${foe.name} with ${weapon.name}`, foe.name, die, natural, foe.breed.difficulty);
}

export function headshot(trace: Trace, member: Survivor, foe: Enemy, die: number, natural: number): void {
  attack(trace, member.name, `aims for the head of ${foe.name}`, foe.name, die, natural, foe.breed.difficulty);
}

export function bite(trace: Trace, { name, breed }: Enemy, target: Survivor, natural: number, needed: number): void {
  const verb = `${breed.living ? "attacks" : "bites at"} ${target.name}`;
  attack(trace, name, verb, target.name, breed.bite, natural, needed);
}

function damage(
  trace: Trace,
  target: string,
  hp: number,
  die: number,
  natural: number,
  armour: number,
  dealt: number,
): void {
  const roll = rollOf(`d${die}`, natural, dealt, { [`d${armour} armour`]: dealt - natural });
  const effect = dealt > 0 ? `${target}'s hit points: ${hp} - ${dealt} = ${hp - dealt}` : `${target} is unhurt`;
  trace.add("damage", `Damage: ${describeRoll(roll)}. ${effect}.`, { target, amount: Math.max(0, dealt), roll });
}

export function foeDamaged(trace: Trace, foe: Enemy, weapon: Item, natural: number, dealt: number): void {
  damage(trace, foe.name, foe.vigour, weapon.die, natural, foe.breed.armour, dealt);
}

export function memberDamaged(trace: Trace, member: Survivor, foe: Enemy, natural: number, dealt: number): void {
  damage(trace, member.name, member.hp, foe.breed.bite, natural, member.stuff.armour.die, dealt);
}

export function harmed(trace: Trace, { name, hp }: Survivor, amount: number): void {
  trace.add("damage", `${name} is harmed. Hit points: ${hp} - ${amount} = ${hp - amount}.`, { target: name, amount });
}

function hitPointsAfter({ hp, maxHp }: Survivor, amount: number): string {
  return `${hp} + ${amount} = ${hp + amount}${hp + amount > maxHp ? `, kept to ${maxHp}` : ""}`;
}

export function treated(trace: Trace, healer: Survivor, patient: Survivor, medicine: Item, amount: number): void {
  const roll = rollOf(`d${medicine.die}`, amount, amount);
  const text = `${healer.name} treats ${patient.name} with ${medicine.name}: ${describeRoll(roll)}. Hit points: ${hitPointsAfter(patient, amount)}.`;
  trace.add("heal", text, { actor: healer.name, target: patient.name, amount, roll });
}

export function recovered(trace: Trace, member: Survivor, amount: number): void {
  trace.add("heal", `${member.name} recovers. Hit points: ${hitPointsAfter(member, amount)}.`, {
    target: member.name,
    amount,
  });
}

export function earned(trace: Trace, { name }: Survivor, amount: number): void {
  trace.add("experience", `${name} earns ${amount} experience.`, { actor: name, amount });
}

export function advanced(trace: Trace, { name }: Survivor, entry: string, cost: number): void {
  trace.add("advance", `${name} spends ${cost} experience to raise ${entry}.`, { actor: name, amount: cost });
}

export function found(trace: Trace, item: Item, taker: Survivor | null): void {
  const text = taker === null ? `${item.name} is left: nobody has room.` : `${taker.name} takes ${item.name}.`;
  trace.add("find", text, { actor: taker?.name, target: item.name });
}
