/** The words for what the engine itself does in a run. Called only during a replay. */

import type { StepLayout } from "../record/layout.js";
import type { Beat } from "../record/lines.js";
import type { OutcomeName } from "../record/outcome.js";
import { rollOf, type Trace } from "../record/trace.js";
import { type Creature, State } from "./creature.js";
import { DamageResponse } from "./responses.js";

export function step(trace: Trace, { kind, name }: StepLayout, time: number, times: number): void {
  const title = `${kind[0].toUpperCase()}${kind.slice(1)}: ${name}`;
  trace.add("step", times > 1 ? `${title} (${time} of ${times})` : title, { target: name });
}

export function skipped(trace: Trace, { name }: StepLayout): void {
  trace.add("skip", `${name} is skipped: its condition is false.`, { target: name });
}

export function supply(trace: Trace, name: string, before: number, after: number): void {
  const change = `${before} ${after < before ? "-" : "+"} ${Math.abs(after - before)} = ${after}`;
  trace.addDetail("supply", `${name}: ${change}.`, { target: name, amount: after - before });
  if (after !== before) trace.lines.add({ type: "change", name, from: before, to: after, rank: "plain" });
}

export function day(trace: Trace): void {
  trace.add("day", "A day passes.");
}

export function outcomeRolled(trace: Trace, natural: number, name: string, faces: string): void {
  const roll = rollOf("d100", natural, natural);
  trace.add("roll", `The referee rolls ${natural} (d100): ${name} (${faces}).`, { target: name, roll });
}

export function alliesJoin(trace: Trace, allies: readonly Creature[], fights: number): void {
  const names = allies.map(({ name }) => name).join(", ") || "Nobody";
  trace.add("allies", `${names} will join ${fights} ${fights === 1 ? "fight" : "fights"}.`, { amount: fights });
}

export function round(trace: Trace, number: number): void {
  trace.lines.settle();
  trace.add("round", `Round ${number}`, { amount: number });
}

export function slips(trace: Trace, { name }: Creature, natural: number, percent: number): void {
  const words = "slips, and picks any target at random this turn";
  const text = `${name} ${words}: ${natural} (d100), at or below ${percent}.`;
  trace.add(
    "slip",
    text,
    { actor: name, roll: rollOf("d100", natural, natural) },
    { type: "clause", who: name, words },
  );
}

export function result(trace: Trace, text: string): void {
  trace.add("result", text);
}

export function flees(trace: Trace): void {
  trace.add("flee", "The party flees.");
}

export function laidLow(trace: Trace, { name, state }: Creature, reason: string): void {
  const words = `${state === State.Dead ? "dies" : "falls"}: ${reason}`;
  trace.addDetail(state === State.Dead ? "death" : "fall", `${name} ${words}.`, { target: name, reason });
  trace.lines.addFall(name, words);
}

export function lostInWipe(trace: Trace, { name }: Creature, reason: string): void {
  trace.add("death", `With nobody standing, ${name} counts as dead: ${reason}.`, { target: name, reason });
}

export function stands(trace: Trace, { name }: Creature): void {
  trace.addAbout("stand", name, "stands again", { target: name });
}

export function infected(trace: Trace, { name }: Creature): void {
  trace.addAbout("infection", name, "is infected", { target: name });
}

export function cured(trace: Trace, { name }: Creature): void {
  trace.addAbout("cure", name, "is cured of the infection", { target: name });
}

export function slain(trace: Trace, foe: Creature, killer: Creature | null): void {
  const text = killer === null ? `${foe.name} dies.` : `${killer.name} finishes off ${foe.name}.`;
  trace.add("kill", text, { actor: killer?.name, target: foe.name }, { type: "kill", who: foe.name });
}

export function leaves(trace: Trace, { name }: Creature): void {
  trace.addAbout("leave", name, "leaves the field", { actor: name }, "leave the field");
}

export function ending(trace: Trace, outcome: OutcomeName, reason: string): void {
  if (reason === "") trace.add("outcome", `The run ends in a ${outcome}.`);
  else trace.add("outcome", `The run ends in a ${outcome}: ${reason}.`, { reason });
}

export function initiative(trace: Trace, { name }: Creature, amount: number): void {
  trace.addDetail("initiative", `${name} has initiative ${amount}.`, { actor: name, amount });
}

/** Whoever has rolled it, and however. */
export function seated(trace: Trace, { name }: Creature, amount: number): void {
  trace.lines.add({ type: "initiative", who: name, amount });
}

/** Of a turn by the system's own rules. */
export function turnBegins(trace: Trace): void {
  trace.lines.open();
}

export function turnEnds(trace: Trace): void {
  trace.lines.close();
}

/** Every harm is told here, once nothing can change it. A system without hit points has its own words for a wound. */
export function takes(trace: Trace, { name, hp }: Creature, harm: number, hasHitPoints: boolean, lowest: number): void {
  const amount = Math.max(0, harm);
  if (hasHitPoints) trace.lines.add({ type: "harm", who: name, amount, left: Math.max(lowest, hp - amount) });
  else if (amount === 0) trace.lines.add({ type: "harm", who: name, amount });
}

export function harmed(trace: Trace, { name, hp, isFoe }: Creature, amount: number, lowestOfSide: number): void {
  const kept = !isFoe && hp - amount < lowestOfSide ? `, kept to ${lowestOfSide}` : "";
  trace.addDetail("damage", `${name} is harmed. Hit points: ${hp} - ${amount} = ${hp - amount}${kept}.`, {
    target: name,
    amount,
  });
}

export function unhurt(trace: Trace, { name }: Creature): void {
  trace.addDetail("damage", `${name} is unhurt.`, { target: name, amount: 0 });
}

export function hitPointsAfter({ hp, maxHp }: Creature, amount: number): string {
  return `${hp} + ${amount} = ${hp + amount}${hp + amount > maxHp ? `, kept to ${maxHp}` : ""}`;
}

/** Of a healing that is about to be done. */
export function recoveryOf({ name, hp, maxHp }: Creature, offered: number): Beat {
  const amount = Math.min(offered, maxHp - hp);
  return { type: "heal", who: name, amount, left: hp + amount };
}

export function recovers(trace: Trace, patient: Creature, amount: number): void {
  const { name } = patient;
  const text = `${name} recovers. Hit points: ${hitPointsAfter(patient, amount)}.`;
  trace.add("heal", text, { target: name, amount }, recoveryOf(patient, amount));
}

export function transformed(trace: Trace, before: string, { name }: Creature): void {
  trace.addAbout("transform", before, `becomes ${name}`, { actor: before, target: name });
}

/** A kind of damage meets a resistance, a vulnerability or an immunity. */
export function responds(
  trace: Trace,
  { name }: Creature,
  response: DamageResponse,
  before: number,
  after: number,
): void {
  const has = (bit: DamageResponse): boolean => (response & bit) !== 0;
  const ways = has(DamageResponse.Immune)
    ? ["immune"]
    : [has(DamageResponse.Resists) && "resistant", has(DamageResponse.Vulnerable) && "vulnerable"];
  const how = ways.filter((way) => way !== false).join(" but ");
  trace.addDetail("response", `${name} is ${how}: ${before} becomes ${after}.`, { target: name, amount: after });
  trace.lines.add({ type: "response", who: name, how, from: before, to: after });
}
