/** Resolves `to`, with all that narrows it. */

import type { Checks } from "../../schema/checks.js";
import { type MovementSpec, WAYS_OF_MOVING } from "../../schema/maps.js";
import { hint, quoted } from "../../schema/messages.js";
import { type ExpandedEffect, GROUP_WORDS, isSingular, placeOf, wordOf } from "./expanded.js";
import { type GroupChoice, type ResolvedEffect, type ResolvedRange, type ResolvedTerm, refused } from "./form.js";
import { type NameScope, oneNamed } from "./scope.js";
import { resolveTerm } from "./terms.js";

export function resolveTo(scope: NameScope, effect: ExpandedEffect, checks: Checks): ResolvedEffect["to"] {
  const { to, where, area, tactics } = effect;
  const count = area === undefined ? effect.count : undefined;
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
    isOne: one !== undefined || area !== undefined || isSingular(to),
    where: where && resolveTerm(scope, where, "condition"),
    tacticalWhere: tactics?.where && resolveTerm(scope, tactics.where, "condition"),
    count: count && resolveTerm(scope, count, "number"),
    key: key && { end: lowest ? "lowest" : "highest", value: resolveTerm(scope, key, "number") },
    pick,
    isPickTactical: !isRule,
  };
}

/** With `area`, `count` limits those in it. So do `where` and `pick`, unless they are for the choice of its centre. */
export function resolveArea(scope: NameScope, effect: ExpandedEffect, checks: Checks): GroupChoice | undefined {
  const { to, area, count } = effect;
  if (area === undefined) return undefined;
  const where = to === undefined || wordOf(to) === "self" ? effect.where : undefined;
  return {
    type: "group",
    place: placeOf(checks, effect, "area"),
    written: area,
    group: { type: "area", word: area },
    isOne: false,
    where: where && resolveTerm(scope, where, "condition"),
    count: count && resolveTerm(scope, count, "number"),
    pick: to === undefined ? effect.pick : undefined,
    isPickTactical: false,
  };
}

export function resolveRange(scope: NameScope, effect: ExpandedEffect, checks: Checks): ResolvedRange | undefined {
  const { range } = effect;
  if (range === undefined || range === "any") return range;
  const place = placeOf(checks, effect, "range");
  return resolveTerm(
    scope,
    typeof range === "number" ? { term: { type: "number", value: range }, place } : range,
    "number",
  );
}

/** Whom a creature's `tactics.move` heads for. */
export function resolveQuarry(scope: NameScope, spec: MovementSpec, checks: Checks): ResolvedTerm {
  const { toward, lowest, highest } = spec;
  const { names } = scope;
  const place = checks.placeOf(spec, "toward");
  const key = lowest ?? highest;
  const isGroup = (wordOf(toward) ?? "self") !== "self" || names.isCreatureName(toward);
  const known = [...(key ? [] : [...WAYS_OF_MOVING, ...names.declared.zones]), ...GROUP_WORDS];
  const why = (): string =>
    `${quoted(toward)} is not ${key ? "" : "close, hold or away, a zone of any map, "}a word such as enemies, or the name of a foe or an entry of the party. ${hint(toward, known)}`;
  return {
    type: "quarry",
    term: key?.term ?? { type: "reading", name: toward },
    place,
    group: isGroup ? names.group(toward, place, true) : refused(place, why),
    key: key && { end: lowest ? "lowest" : "highest", value: resolveTerm(scope, key, "number") },
  };
}
