/** How far an effect reaches, in words. Nothing is said of it in a scenario without a map, or of the scene. */

import { inARow } from "../../engine/script/facts.js";
import type { Holder } from "../../schema/effects.js";
import type { ResolvedEffect, ResolvedRange } from "../resolve/form.js";
import { choosesInRange, withInner } from "../resolve/queries.js";
import { type Someone, sayCount } from "./terms.js";

export interface RangeContext {
  holders: readonly Holder[];
  target: Someone;
  hasMap: boolean;
  /** That of the effect in hand. With `borrowsRange`, one that is missing is that of whatever uses or draws the effect. */
  range?: ResolvedRange;
  borrowsRange?: boolean;
}

function isRanged({ hasMap, holders }: RangeContext): boolean {
  return hasMap && holders.some((holder) => holder !== "scene");
}

/** To follow those who are chosen or heard: " within 2 zones". */
export function sayWithin(context: RangeContext): string {
  const { range, borrowsRange, target } = context;
  if (!isRanged(context)) return "";
  if (range === "any") return " at any range";
  if (range === undefined && borrowsRange) return " in range";
  const zones = range === undefined ? "0" : sayCount(range, target);
  return zones === "0" ? " in its zone" : ` within ${zones} ${zones === "1" ? "zone" : "zones"}`;
}

/** "range 2", "range 0 and 2" or "any range". */
export function sayRanges(ranges: readonly (ResolvedRange | undefined)[], context: RangeContext): string | undefined {
  const known = ranges.filter((range) => range !== undefined || !context.borrowsRange);
  if (known.length === 0 || !isRanged(context)) return undefined;
  const said = inARow([
    ...new Set(known.map((range) => (typeof range === "object" ? sayCount(range, context.target) : (range ?? "0")))),
  ]);
  return said === "any" ? "any range" : `range ${said}`;
}

/** The ranges of all the choices in an effect. A card's is that of the effect that draws it, unless it has its own. */
export function rangesIn(effect: ResolvedEffect): (ResolvedRange | undefined)[] {
  return withInner([effect])
    .filter(choosesInRange)
    .map(({ range }) => range ?? effect.range);
}
