/** Writes the calls by which a run that is followed keeps the time that each status is borne. */

import type { Code } from "../../emit/code.js";
import type { CreatureCode } from "../../engine/emit/creature-code.js";
import type { StatusTime } from "../../engine/record/status-time.js";
import type { ResolvedStatus } from "../resolve/form.js";
import type { Emitter } from "./site.js";

export function keepTime({ fight, cells }: Emitter, write: (time: Code<StatusTime>) => void): void {
  if (cells.statuses.size > 0) fight.ifFollowed((observer) => write(observer.field("statuses")));
}

/** Before a creature's statuses change, and once it has come, changed or gone. */
export function settleTime(emitter: Emitter, { row }: CreatureCode): void {
  keepTime(emitter, (time) => emitter.code.send(time, "settle", row));
}

/** Before a creature comes to bear a status. */
export function countGiving(emitter: Emitter, { row }: CreatureCode, status: ResolvedStatus): void {
  keepTime(emitter, (time) => emitter.code.send(time, "give", row, [...emitter.cells.statuses.keys()].indexOf(status)));
}
