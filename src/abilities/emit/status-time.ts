/** Writes the calls by which a run that is followed keeps the time that each status is borne. */
import type { Code } from "../../emit/code.js";
import type { CreatureCode } from "../../engine/emit/creature-code.js";
import type { StatusTime } from "../../engine/record/status-time.js";
import type { Emitter } from "./site.js";

export function keepTime({ code, fight, cells }: Emitter, write: (time: Code<StatusTime>) => void): void {
  if (cells.statuses.size === 0) return;
  const observer = code.object(fight.runtime.runTotals).field("observer");
  code.if(observer.isNot(null), () => write(observer.present().field("statuses")));
}

/** Before a creature's statuses change, and once it has come, changed or gone. */
export function settleTime(emitter: Emitter, { row }: CreatureCode): void {
  keepTime(emitter, (time) => emitter.code.send(time, "settle", row));
}
