/** The words for who moves where. Called only during a replay. */
import type { Trace } from "../record/trace.js";
import type { Creature } from "./creature.js";

export function moves(trace: Trace, { name }: Creature, from: string, to: string, isForced: boolean): void {
  const way = `from ${from} to ${to}`;
  const [one, several] = isForced ? ["is moved", "are moved"] : ["moves", "move"];
  trace.addAbout("move", name, `${one} ${way}`, { actor: name, target: to }, `${several} ${way}`);
}

export function headsFor(trace: Trace, { name }: Creature, zone: string, steps: number, across: number): void {
  const way = `for ${zone} (${steps} of ${across} steps)`;
  trace.addAbout("move", name, `heads ${way}`, { actor: name, target: zone, amount: steps }, `head ${way}`);
}

export function waits(trace: Trace, { name }: Creature, zone: string): void {
  trace.addAbout("move", name, `waits for room in ${zone}`, { actor: name, target: zone }, `wait for room in ${zone}`);
}
