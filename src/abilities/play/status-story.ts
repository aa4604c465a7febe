/** The words for statuses as they come and go. Called only during a replay. */
import type { Creature } from "../../engine/play/creature.js";
import type { Trace } from "../../engine/record/trace.js";

/** Why a status ends: its time is up, its `while` is false, `remove`, it has left a zone, it is given anew, or the fight or the bearer is done. */
export type StatusEnding = "time" | "while" | "removed" | "left" | "renewed" | "fight" | "departed";

/** A creature is stunned or burning, but it has rage. Words that are not known for the first sort are read as the second. */
const ADJECTIVE =
  /([^e]ed|(?<!bless)ing|ous|[ai]ble|\w{4}less|(hidd|shak|brok|froz)en|prone|asleep|afraid|blind|held|bound|caught|burnt|slow|weak|sick)$|^(on|in|off) /i;

function tell(trace: Trace, { name }: Creature, status: string, isBorne: boolean, isInLine: boolean): void {
  const when = isBorne ? "now" : "no longer";
  const verbs = ADJECTIVE.test(status) ? [`is ${when}`, `are ${when}`] : [`${when} has`, `${when} have`];
  const [words, plural] = verbs.map((verb) => `${verb} ${status}`);
  trace.addDetail("status", `${name} ${words}.`, { target: name });
  if (isInLine) trace.lines.add({ type: "status", who: name, status, isBorne, words, plural });
}

export function statusGiven(trace: Trace, bearer: Creature, status: string): void {
  tell(trace, bearer, status, true, true);
}

export function statusEnded(trace: Trace, bearer: Creature, status: string, why: StatusEnding): void {
  tell(trace, bearer, status, false, why === "time" || why === "while" || why === "removed" || why === "left");
}

export function warded(trace: Trace, { name }: Creature, status: string): void {
  const immunity = `immune to ${ADJECTIVE.test(status) ? "being " : ""}${status}`;
  trace.addAbout("status", name, `is ${immunity}`, { target: name }, `are ${immunity}`);
}

export function helpless(trace: Trace, { name }: Creature, status: string): void {
  trace.addAbout("skip", name, `takes no action (${status})`, { actor: name });
}
