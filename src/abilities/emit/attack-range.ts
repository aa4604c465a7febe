/** Writes how far an action could attack, which is what a creature goes by as it closes in. */

import { type Int, literal } from "../../emit/code.js";
import { not } from "../../emit/conditions.js";
import { NO_ATTACK } from "../../engine/play/course.js";
import { type Aim, aimsOf, isForeseeable, needsEnemy } from "../analyse/aims.js";
import { known } from "../analyse/situation.js";
import { AbilityUsage } from "../play/usage.js";
import type { ResolvedEffect, ResolvedTerm } from "../resolve/form.js";
import { candidatesOf, eachCandidate } from "./candidates.js";
import { hasRange, writeRange } from "./ranges.js";
import type { Site } from "./site.js";
import { writeCondition } from "./terms.js";

/** With a usage of its own, looking ahead adds nothing to the counts of how the ability's conditions come out. */
export function lookingAhead(site: Site): Site {
  return { ...site, usage: new AbilityUsage(site.usage.name, site.usage.place) };
}

/** Ruling: looking ahead rolls no dice, so a condition that has any is taken to hold. */
function foreseeable(...conditions: (ResolvedTerm | undefined)[]): ResolvedTerm[] {
  return conditions.filter((condition) => condition !== undefined).filter(isForeseeable);
}

/**
 * Returns from the routine with the range of an action that can be paid for, or `NO_ATTACK`. One that goes only for some
 * enemies reaches no farther than its holder's own zone until one of those is in its range.
 */
export function returnAttackRange(site: Site, root: ResolvedEffect, aims: readonly Aim[]): void {
  const { code } = site;
  for (const condition of foreseeable(root.when, root.tacticalWhen))
    code.if(writeCondition(site, condition).not(), () => code.return(NO_ATTACK));
  const range = code.value("range", longestRange(site, aims));
  const { to } = root;
  const tests = to?.type === "group" ? foreseeable(to.where, to.tacticalWhere) : [];
  if (to?.type !== "group" || (to.group.type === "word" && tests.length === 0)) {
    code.return(range);
    return;
  }
  const candidates = candidatesOf(site, known(to.group), range);
  const reach = code.variable<number>("reach", 0);
  eachCandidate(site, candidates, (target) =>
    code.escapable((pass) => {
      code.if(reach.gt(0), pass);
      for (const test of tests) code.if(not(writeCondition({ ...site, target }, test)), pass);
      code.set(reach, range);
    }),
  );
  code.return(reach);
}

/** Ruling: an action or an option whose enemies are chosen only further in is not wasted while none is in range. */
export function declineOutOfRange(site: Site, effect: ResolvedEffect, decline: () => void): void {
  const { code, fight, holder } = site;
  const side = holder.side as "side" | "foe";
  if (!hasRange(site) || effect.to?.type === "group" || !needsEnemy(effect, side)) return;
  const aims = aimsOf(effect, side);
  if (!aims.every(({ range }) => typeof range !== "object" || isForeseeable(range))) return;
  const gap = code.send(fight.runtime.zones, "gapToEnemy", holder.row);
  code.if(gap.gt(0), () => code.if(gap.gt(longestRange(site, aims)), decline));
}

function longestRange(site: Site, aims: readonly Aim[]): Int {
  const ranges = [...new Set(aims.map(({ range }) => range))];
  return ranges
    .map((range) => (range === undefined ? literal(0) : writeRange(site, range)))
    .reduce((a, b) => a.atLeast(b));
}
