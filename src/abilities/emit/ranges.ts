/** Writes how far an effect reaches. */
import { type Int, literal } from "../../emit/code.js";
import { ANY_RANGE } from "../../engine/play/zone-map.js";
import type { ResolvedEffect, ResolvedRange } from "../resolve/form.js";
import { behindAliases } from "../resolve/queries.js";
import type { Site } from "./site.js";
import { writeTerm } from "./terms.js";

/** The scene has no range, and nothing has one in a scenario without a map. */
export function hasRange({ fight, holder }: Site): boolean {
  return fight.runtime.zones.isInPlay && holder.presence !== "nobody";
}

/** One that is not written is that of the effect that drew the card, or else 0. */
export function writeRange(site: Site, range: ResolvedRange | undefined): Int {
  if (range === undefined) return site.drawnRange ?? literal(0);
  if (range === "any") return literal(ANY_RANGE);
  const meant = behindAliases(range);
  return meant.type === "constant" ? site.code.number(Math.max(0, meant.value)) : writeTerm(site, range).atLeast(0);
}

/** Whether an effect's range narrows those whom its `to` finds. */
export function isRanged(site: Site, { to, range }: ResolvedEffect): boolean {
  return (
    hasRange(site) && to?.type === "group" && to.group.type !== "one" && to.group.type !== "area" && range !== "any"
  );
}
