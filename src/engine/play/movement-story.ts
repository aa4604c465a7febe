/** The words for who moves where. Called only during a replay. */
import type { MoveBeat } from "../record/lines.js";
import type { Trace } from "../record/trace.js";
import type { Creature } from "./creature.js";

/** The names of the zones at the two ends of a link. */
interface Crossing {
  from: string;
  to: string;
}

function beatOf({ name, isFoe }: Creature, way: string[], short?: MoveBeat["short"]): MoveBeat {
  return { type: "move", who: name, isFoe, way, short };
}

export function starts(trace: Trace, { name }: Creature, to: string): void {
  trace.addAbout("start", name, `starts at ${to}`, { actor: name, to }, `start at ${to}`);
}

export function stepsOn(trace: Trace, { name }: Creature, to: string): void {
  trace.addAbout("enter", name, `steps on at ${to}`, { actor: name, to }, `step on at ${to}`);
}

export function moves(trace: Trace, mover: Creature, { from, to }: Crossing): void {
  const { name } = mover;
  trace.add("move", `${name} moves from ${from} to ${to}.`, { actor: name, from, to }, beatOf(mover, [from, to]));
}

export function isMoved(trace: Trace, { name }: Creature, { from, to }: Crossing): void {
  const way = `from ${from} to ${to}`;
  trace.addAbout("move", name, `is moved ${way}`, { actor: name, from, to }, `are moved ${way}`);
}

export function rides(trace: Trace, { name }: Creature, { from, to }: Crossing): void {
  trace.addDetail("move", `${name} rides from ${from} to ${to}.`, { actor: name, from, to });
}

export function headsFor(trace: Trace, mover: Creature, { from, to }: Crossing, steps: number, across: number): void {
  const text = `${mover.name} heads from ${from} for ${to}: ${steps} of ${across} steps.`;
  const facts = { actor: mover.name, from, to, amount: steps };
  trace.add("heading", text, facts, beatOf(mover, [from], { zone: to, isFull: false }));
}

export function waits(trace: Trace, mover: Creature, { from, to }: Crossing): void {
  const text = `${mover.name} waits at ${from}: ${to} is full.`;
  trace.add("wait", text, { actor: mover.name, from, to }, beatOf(mover, [from], { zone: to, isFull: true }));
}
