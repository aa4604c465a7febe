/** Resolves `to`, with all that narrows it. */

import { type MovementSpec, WAYS_OF_MOVING } from "../../schema/maps.js";
import { findKeyword, hint, type Place, quoted } from "../../schema/messages.js";
import { type ExpandedEffect, GROUP_WORDS, isSingular, ONES, wordOf } from "./expanded.js";
import { type GroupChoice, type ResolvedEffect, type ResolvedRange, type ResolvedTerm, refused } from "./form.js";
import { type NameScope, NO_GIVER } from "./scope.js";
import { resolveTerm } from "./terms.js";

export function resolveTo(scope: NameScope, effect: ExpandedEffect): ResolvedEffect["to"] {
  const { to, where, area, tactics } = effect;
  const count = area === undefined ? effect.count : undefined;
  if (to === undefined) return undefined;
  const place = effect.placeOf("to");
  if (wordOf(to) === "self") return { type: "self", place };
  const isRule = (effect.lowest ?? effect.highest ?? effect.pick) !== undefined;
  const picking = (!isRule && tactics) || effect;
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
    key: resolveKey(scope, picking),
    pick: picking.pick,
    isPickTactical: !isRule,
  };
}

/** `subject` or `giver`. A foe or an entry of the party with that name comes first. */
function oneNamed({ names, status }: NameScope, name: string, place: Place): GroupChoice["group"] | undefined {
  const who = findKeyword(name, ONES);
  if (who === undefined || names.isCreatureName(name)) return undefined;
  return who === "giver" && status === undefined ? refused(place, () => NO_GIVER) : { type: "one", who };
}

function resolveKey(scope: NameScope, { lowest, highest }: Partial<MovementSpec>): GroupChoice["key"] {
  const key = lowest ?? highest;
  return key && { end: lowest ? "lowest" : "highest", value: resolveTerm(scope, key, "number") };
}

/** With `area`, `count` limits those in it. So do `where` and `pick`, unless they are for the choice of its centre. */
export function resolveArea(scope: NameScope, effect: ExpandedEffect): GroupChoice | undefined {
  const { to, area, count } = effect;
  if (area === undefined) return undefined;
  const where = to === undefined || wordOf(to) === "self" ? effect.where : undefined;
  return {
    type: "group",
    place: effect.placeOf("area"),
    written: area,
    group: { type: "area", word: area },
    isOne: false,
    where: where && resolveTerm(scope, where, "condition"),
    count: count && resolveTerm(scope, count, "number"),
    pick: to === undefined ? effect.pick : undefined,
    isPickTactical: false,
  };
}

export function resolveRange(scope: NameScope, effect: ExpandedEffect): ResolvedRange | undefined {
  const { range } = effect;
  if (range === undefined || range === "any") return range;
  if (typeof range !== "number") return resolveTerm(scope, range, "number");
  return resolveTerm(scope, { term: { type: "number", value: range }, place: effect.placeOf("range") }, "number");
}

/** Whom a creature's `tactics.move` heads for. */
export function resolveQuarry(scope: NameScope, spec: MovementSpec): ResolvedTerm {
  const { toward } = spec;
  const { names } = scope;
  const place = names.checks.placeOf(spec, "toward");
  const key = resolveKey(scope, spec);
  const isGroup = (wordOf(toward) ?? "self") !== "self" || names.isCreatureName(toward);
  const known = [...(key ? [] : [...WAYS_OF_MOVING, ...names.runtime.zones.names]), ...GROUP_WORDS];
  const why = (): string =>
    `${quoted(toward)} is not ${key ? "" : "close, hold or away, a zone of any map, "}a word such as enemies, or the name of a foe or an entry of the party. ${hint(toward, known)}`;
  const group = isGroup ? names.group(toward, place, true) : refused(place, why);
  const term = key?.value.term ?? { type: "reading", name: toward };
  return { type: "quarry", term, place, operands: key ? [key.value] : [], group, key };
}
