/** Finds the riders that a user has added to an ability, which the ability's own text or definition cannot tell of. */

import type { ExpandedEffect } from "../resolve/expanded.js";
import { effectsWithin } from "../resolve/expanded.js";
import type { ResolvedEffect } from "../resolve/form.js";
import { innerOf } from "../resolve/queries.js";
import { HOLDER, inPlaceOf, type Someone, THE_TARGET } from "./terms.js";

export interface Riders {
  effects: readonly ResolvedEffect[];
  /** Where they run, for a reader who has only the author's text. */
  lead: string;
  target: Someone;
}

/** The first riders within `effect` that are not written in `used`, which it uses. */
export function ridersBeyond(used: ExpandedEffect, effect: ResolvedEffect, outerTarget: Someone): Riders | undefined {
  const known = new Set(effectsWithin([used]));
  const search = (within: ResolvedEffect, outerLead: string, around: Someone): Riders | undefined => {
    const { to, source } = within;
    const target = to === undefined ? around : inPlaceOf(around, to.type === "self" ? HOLDER : THE_TARGET);
    const lead = within.if === undefined ? outerLead : dealsDamage(within) ? "on a hit" : "on a success";
    const effects = innerOf(within);
    const first = effects[0]?.source?.written;
    if (source?.written.isRiderSlot && first !== undefined && !known.has(first)) return { effects, lead, target };
    const found = [
      ...effects.map((inner) => search(inner, lead, target)),
      ...(within.else ?? []).map((inner) => search(inner, "on a failure", target)),
    ];
    return found.find((riders) => riders !== undefined);
  };
  return search(effect, "then", outerTarget);
}

/** Whether it is the bare word `then`, with no rider to run. */
export function isEmptySlot(effect: ResolvedEffect): boolean {
  return effect.source?.written.isRiderSlot === true && innerOf(effect).length === 0;
}

/** Not counting its riders. */
function dealsDamage(effect: ResolvedEffect): boolean {
  if (effect.source?.written.isRiderSlot) return false;
  return effect.verbs.some(({ type }) => type === "damage") || innerOf(effect).some(dealsDamage);
}
