/** Writes what a creature's statuses add to a stat. */
import type { Int } from "../../emit/code.js";
import type { CreatureCode } from "../../engine/emit/creature-code.js";
import type { ResolvedStatus, ResolvedTerm } from "../resolve/form.js";
import { type Emitter, spendFuel } from "./site.js";
import { bears, isFew, statusesOf, statusSite } from "./statuses.js";
import { writeInRange, writeTerm } from "./terms.js";

/** An addition is worked out anew at each reading, and so spends fuel as a stat with `is` does. */
export function withAdditions(emitter: Emitter, creature: CreatureCode, stat: number, beneath: Int): Int {
  const additions = statusesOf(emitter, creature).flatMap((status) =>
    status.adds.filter((each) => each.stat === stat).map(({ value }) => ({ status, value })),
  );
  if (additions.length === 0) return beneath;
  if (isFew(additions)) return addAll(emitter, creature, additions, beneath);
  return emitter.fight.call(["additions", stat], { creature, beneath }, ({ creature, beneath }) => {
    emitter.fight.spend(additions.length);
    emitter.code.return(addAll(emitter, creature, additions, beneath));
  });
}

function addAll(
  emitter: Emitter,
  creature: CreatureCode,
  additions: readonly { status: ResolvedStatus; value: ResolvedTerm }[],
  beneath: Int,
): Int {
  const { code, fight } = emitter;
  const total = code.variable("total", beneath);
  for (const { status, value } of additions) {
    const writeValue = (bearer: CreatureCode): Int =>
      fight.call(["addition", value], { bearer }, ({ bearer }) => {
        const site = statusSite(emitter, status, bearer);
        spendFuel(site);
        code.return(writeTerm(site, value));
      });
    const add = (amount: Int): void => code.set(total, writeInRange(emitter, total.plus(amount), value.place));
    code.if(bears(emitter, creature, status), () => {
      if (value.type === "constant") add(code.number(value.value));
      else
        creature.with({ presence: "somebody" }).bySide((bearer, side) => {
          if (status.bearers.includes(side)) add(writeValue(bearer));
        });
    });
  }
  return total;
}
