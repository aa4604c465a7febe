/** Writes the numbers that come with a status: its own values, and the stats that it sets. */
import { type Int, literal } from "../../emit/code.js";
import type { CreatureCode } from "../../engine/emit/creature-code.js";
import { NOBODY } from "../../engine/play/fight-state.js";
import { IN_ZONE, StatusField } from "../cells.js";
import type { ResolvedStatus, ResolvedTerm } from "../resolve/form.js";
import type { Emitter } from "./site.js";
import { isInZoneOf, statusCell, statusSite } from "./statuses.js";
import { writeInRange, writeTerm } from "./terms.js";

/** A status that nobody gave, with its usual values. `duration` is `ALWAYS` or `IN_ZONE`. */
export function takeLasting(emitter: Emitter, bearer: CreatureCode, status: ResolvedStatus, duration: number): void {
  const { code } = emitter;
  code.set(statusCell(emitter, bearer, status, StatusField.Giver), NOBODY);
  setValues(emitter, status, bearer);
  code.set(statusCell(emitter, bearer, status, StatusField.Duration), duration);
  setStats(emitter, status, bearer);
}

/** A status has run out. The bearer is left with that of its zone, if that is the same one, and else with none. */
export function fallBack(emitter: Emitter, bearer: CreatureCode, status: ResolvedStatus): void {
  const { code, stats } = emitter;
  code.if(
    isInZoneOf(emitter, bearer, status),
    () => takeLasting(emitter, bearer, status, IN_ZONE),
    () => {
      code.set(statusCell(emitter, bearer, status, StatusField.Duration), 0);
      for (const { stat } of status.sets) stats.change(bearer, stat, (cell) => code.set(cell, 0));
    },
  );
}

export function setValues(
  emitter: Emitter,
  status: ResolvedStatus,
  bearer: CreatureCode,
  overrides: readonly (Int | undefined)[] = [],
): void {
  for (const [i, usual] of status.usualValues.entries())
    emitter.code.set(
      statusCell(emitter, bearer, status, StatusField.Values + i),
      overrides[i] ?? usualValue(emitter, status, usual, bearer),
    );
}

export function setStats(emitter: Emitter, status: ResolvedStatus, bearer: CreatureCode): void {
  for (const { stat, value } of status.sets) {
    const amount = writeInRange(emitter, usualValue(emitter, status, value, bearer), value.place);
    emitter.stats.change(bearer, stat, (cell) => emitter.code.set(cell, amount));
  }
}

/** One of the status's own expressions; 1 if it has none. */
export function usualValue(
  emitter: Emitter,
  status: ResolvedStatus,
  term: ResolvedTerm | undefined,
  bearer: CreatureCode,
): Int {
  const { code, fight } = emitter;
  if (term === undefined) return literal(1);
  if (term.type === "constant") return code.number(term.value);
  return fight.call(["statusValue", term], { bearer }, ({ bearer }) =>
    code.return(writeTerm(statusSite(emitter, status, bearer), term)),
  );
}
