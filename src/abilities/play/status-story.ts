/** The words for statuses as they come and go. Called only during a replay. */
import type { Creature } from "../../engine/play/creature.js";
import type { Trace } from "../../engine/record/trace.js";

/** Why a status ends: its time is up, its `while` is false, `remove`, it is given anew, or the fight or the bearer is done. */
export type StatusEnding = "time" | "while" | "removed" | "renewed" | "fight" | "departed";

export function statusGiven(trace: Trace, { name }: Creature, status: string): void {
  trace.addAbout("status", name, `is now ${status}`, { target: name }, `are now ${status}`);
}

export function warded(trace: Trace, { name }: Creature, status: string): void {
  trace.addAbout("status", name, `is immune to ${status}`, { target: name }, `are immune to ${status}`);
}

export function statusEnded(trace: Trace, { name }: Creature, status: string, why: StatusEnding): void {
  const words = `is no longer ${status}`;
  if (why === "renewed" || why === "fight" || why === "departed")
    trace.addDetail("status", `${name} ${words}.`, { target: name });
  else trace.addAbout("status", name, words, { target: name }, `are no longer ${status}`);
}

export function helpless(trace: Trace, { name }: Creature, status: string): void {
  trace.addAbout("skip", name, `is ${status}, and takes no action`, { actor: name });
}
