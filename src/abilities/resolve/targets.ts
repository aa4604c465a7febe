/** Resolves `to`, with all that narrows it. */
import type { Checks } from "../../schema/checks.js";
import { type ExpandedEffect, isSingular, placeOf, wordOf } from "./expanded.js";
import type { ResolvedEffect } from "./form.js";
import { type NameScope, oneNamed } from "./scope.js";
import { resolveTerm } from "./terms.js";

export function resolveTo(scope: NameScope, effect: ExpandedEffect, checks: Checks): ResolvedEffect["to"] {
  const { to, where, count, tactics } = effect;
  if (to === undefined) return undefined;
  const place = placeOf(checks, effect, "to");
  if (wordOf(to) === "self") return { type: "self", place };
  const isRule = (effect.lowest ?? effect.highest ?? effect.pick) !== undefined;
  const { lowest, highest, pick } = (!isRule && tactics) || effect;
  const key = lowest ?? highest;
  const one = oneNamed(scope, to, place);
  return {
    type: "group",
    place,
    written: to,
    group: one ?? scope.names.group(to, place, true),
    isOne: one !== undefined || isSingular(to),
    where: where && resolveTerm(scope, where, "condition"),
    tacticalWhere: tactics?.where && resolveTerm(scope, tactics.where, "condition"),
    count: count && resolveTerm(scope, count, "number"),
    key: key && { end: lowest ? "lowest" : "highest", value: resolveTerm(scope, key, "number") },
    pick,
    isPickTactical: !isRule,
  };
}
