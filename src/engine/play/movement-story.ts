/** The words for who moves where. Called only during a replay. */
import type { MoveBeat } from "../record/lines.js";
import type { Trace } from "../record/trace.js";
import type { Creature } from "./creature.js";
import { cells, Offset } from "./fight-state.js";
import { NO_MAP } from "./zone-map.js";
import type { Zones } from "./zones.js";

/** The names of the zone that a creature is in, and of another. */
function namesOf({ row }: Creature, { map }: Zones, other = cells[row + Offset.Zone]): { from: string; to: string } {
  return { from: map.zones[cells[row + Offset.Zone]].name, to: map.zones[other].name };
}

function beatOf({ name, isFoe }: Creature, way: string[], short?: MoveBeat["short"]): MoveBeat {
  return { type: "move", who: name, isFoe, way, short };
}

export function starts(trace: Trace, creature: Creature, zones: Zones): void {
  const { to } = namesOf(creature, zones);
  trace.addAbout("start", creature.name, `starts at ${to}`, { actor: creature.name, to }, `start at ${to}`);
}

/** A foe has just entered the field, in a fight that may have no map. */
export function stepsOn(trace: Trace, foe: Creature, zones: Zones): void {
  const { name } = foe;
  if (zones.map === NO_MAP) {
    trace.addAbout("enter", name, "steps onto the field", { actor: name }, "step onto the field");
    return;
  }
  const { to } = namesOf(foe, zones);
  trace.addAbout("enter", name, `steps on at ${to}`, { actor: name, to }, `step on at ${to}`);
}

/** This and the next two are told just before the creature is put in the other zone. */
export function moves(trace: Trace, mover: Creature, zones: Zones, zone: number): void {
  const { from, to } = namesOf(mover, zones, zone);
  const { name } = mover;
  trace.add("move", `${name} moves from ${from} to ${to}.`, { actor: name, from, to }, beatOf(mover, [from, to]));
}

export function isMoved(trace: Trace, mover: Creature, zones: Zones, zone: number): void {
  const { from, to } = namesOf(mover, zones, zone);
  const way = `from ${from} to ${to}`;
  trace.addAbout("move", mover.name, `is moved ${way}`, { actor: mover.name, from, to }, `are moved ${way}`);
}

export function rides(trace: Trace, rider: Creature, zones: Zones, zone: number): void {
  const { from, to } = namesOf(rider, zones, zone);
  trace.addDetail("move", `${rider.name} rides from ${from} to ${to}.`, { actor: rider.name, from, to });
}

export function headsFor(trace: Trace, mover: Creature, zones: Zones, steps: number, across: number): void {
  const { from, to } = namesOf(mover, zones, cells[mover.row + Offset.Heading]);
  const text = `${mover.name} heads from ${from} for ${to}: ${steps} of ${across} steps.`;
  const facts = { actor: mover.name, from, to, amount: steps };
  trace.add("heading", text, facts, beatOf(mover, [from], { zone: to, isFull: false }));
}

export function waits(trace: Trace, mover: Creature, zones: Zones): void {
  const { from, to } = namesOf(mover, zones, cells[mover.row + Offset.Heading]);
  const text = `${mover.name} waits at ${from}: ${to} is full.`;
  trace.add("wait", text, { actor: mover.name, from, to }, beatOf(mover, [from], { zone: to, isFull: true }));
}
