/** Resolves statuses, the ways in which they are given, and what creatures have by nature. */

import { keeps } from "../../engine/compile/base-foe.js";
import type { GivingSpec, StatusSpec } from "../../schema/effects.js";
import type { Expression } from "../../schema/expression.js";
import { foldName, hint, indexOfName, type Place, quoted, unknownAmong } from "../../schema/messages.js";
import {
  type Duration,
  type Giving,
  type Owner,
  type Refused,
  type ResolvedStatus,
  refused,
  type StatEntry,
  type StatusWord,
  type ValueType,
} from "./form.js";
import { collision, type NameTable } from "./names.js";
import { bareScope, type NameScope } from "./scope.js";
import { resolveTerm } from "./terms.js";
import { problemsIn, resolveText } from "./text.js";

/** Where the bearer is the holder. */
function scopeOf(names: NameTable, status: ResolvedStatus): NameScope {
  return { ...bareScope(names, "creature"), status, statsNamed: status.statsNamed };
}

/** All of a status but its abilities. */
export function resolveStatus(names: NameTable, status: ResolvedStatus): void {
  const { checks } = names;
  const { spec } = status;
  const scope = scopeOf(names, status);
  const beside = new Map([...(spec.with ?? [])].map(([name, expression]) => [foldName(name), { name, expression }]));
  for (const { name, expression } of beside.values()) {
    const clash = names.clashOf(name);
    if (clash !== undefined) checks.refuse(spec.with as object, name, collision("name", name, clash));
    status.usualValues.push(resolveTerm({ ...scope, status: { ...status, values: [] }, beside }, expression, "either"));
  }
  status.text = spec.text && resolveText(scope, spec.text);
  checks.problems.push(...problemsIn(status.text));
  status.lasts = spec.lasts && resolveTerm(scope, spec.lasts, "number");
  if (spec.lasts !== undefined && spec.until === "never") checks.refuse(spec, "lasts", NEVER_COMES);
  status.adds = resolveEntries(scope, spec, "adds");
  status.sets = resolveEntries(scope, spec, "sets");
}

function resolveEntries(scope: NameScope, spec: StatusSpec, key: "adds" | "sets"): StatEntry[] {
  const { names } = scope;
  const { stats, checks } = names;
  return [...(spec[key] ?? [])].flatMap(([name, expression]) => {
    const stat = stats.indexOf(name);
    if (stat >= 0) {
      scope.statsNamed.add(stat);
      return { stat, value: resolveTerm(scope, expression, "number") };
    }
    const message = names.trait(name)
      ? `${key} is for stats, and ${quoted(name)} is not one. ${key === "adds" ? "Add to modifier or to" : "Set"} a stat of your own, or change ${name} where the status is given.`
      : `${unknownAmong("stat", name, stats.names)} (A stat is declared under stats.)`;
    checks.refuse(spec[key] as object, name, message);
    return [];
  });
}

const NEVER_COMES = "lasts counts how often until comes, and never does not come. Remove one of them.";

/** `isMet` says whether a run could meet the rule that gives it. */
export function resolveGiving(scope: NameScope, spec: GivingSpec, isMet: () => boolean): Giving | Refused {
  const { checks } = scope.names;
  const status = scope.names.give(spec.status, checks.placeOf(spec, "status"), isMet);
  if (status.type === "refused") return status;
  if (spec.lasts !== undefined && (spec.until ?? status.spec.until) === "never")
    return refused(spec.lasts.place, () => NEVER_COMES);
  const overrides = new Map([...(spec.with ?? [])].map(([name, expression]) => [foldName(name), expression]));
  const known = status.values.map(({ name }) => name);
  for (const name of spec.with?.keys() ?? []) {
    if (indexOfName(name, known) >= 0) continue;
    const advice = known.length > 0 ? hint(name, known) : `Give it a usual value there, as in with: { ${name}: 0 }.`;
    const why = (): string => `the status ${quoted(status.name)} has no ${quoted(name)} in its with. ${advice}`;
    return refused(checks.placeOf(spec.with as object, name), why);
  }
  const override = (expression: Expression | undefined, gives: ValueType) =>
    expression && resolveTerm({ ...scope, isGiving: true }, expression, gives);
  return {
    type: "giving",
    status,
    duration: durationOf(scope.names, status, spec),
    lasts: override(spec.lasts, "number"),
    values: status.values.map(({ name, gives }) => override(overrides.get(foldName(name)), gives)),
  };
}

function durationOf(names: NameTable, status: ResolvedStatus, given: GivingSpec): Duration {
  const { spec, durations } = status;
  const until = given.until ?? spec.until ?? ((given.lasts ?? spec.lasts) ? "round" : "fight");
  const condition = given.while ?? spec.while;
  const known = durations.find((each) => each.until === until && each.while?.term === condition?.term);
  if (known !== undefined) return known;
  const duration = { until, while: condition && resolveTerm(scopeOf(names, status), condition, "condition") };
  durations.push(duration);
  return duration;
}

/** The statuses that have a name or a tag. */
export function statusesCalled({ statuses, checks }: NameTable, word: string, place: Place): StatusWord | Refused {
  const wordsOf = ({ name, spec }: ResolvedStatus): string[] => [name, ...(spec.tags ?? [])];
  const found = statuses.all.filter((status) => indexOfName(word, wordsOf(status)) >= 0);
  const why = (): string =>
    `no status is called ${quoted(word)} or has it among its tags. ${hint(word, [...new Set(statuses.all.flatMap(wordsOf)), ...(checks.offered.statuses ?? [])])}`;
  return found.length > 0 ? { type: "status word", written: word, statuses: found } : refused(place, why);
}

/** One that a creature always has, or that a zone gives. */
export function lastingStatus(names: NameTable, name: string, place: Place, isMet: () => boolean): ResolvedStatus | [] {
  const status = names.give(name, place, isMet);
  if (status.type === "refused") names.checks.problems.push({ place, message: status.why() });
  return status.type === "refused" ? [] : status;
}

export function resolveInnate(names: NameTable, { line, isMet }: Owner): ResolvedStatus[] {
  const { checks } = names;
  const statuses = line.flatMap(({ statuses: list }, from) =>
    list && checks.isSound(list)
      ? list.flatMap((name, i) =>
          keeps(line, from, name) ? lastingStatus(names, name, checks.placeOf(list, i), isMet) : [],
        )
      : [],
  );
  return [...new Set(statuses)];
}
