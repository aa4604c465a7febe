/** Resolves statuses, the ways in which they are given, and what creatures have by nature. */

import type { CreatureSpec } from "../../engine/scenario-fields.js";
import type { Checks } from "../../schema/checks.js";
import { DEFENCES, type DefenceSpec, type GivingSpec, type StatusSpec } from "../../schema/effects.js";
import type { Expression } from "../../schema/expression.js";
import { foldName, hint, type Place, quoted } from "../../schema/messages.js";
import {
  type Defences,
  type Duration,
  type Giving,
  type Innate,
  type Refused,
  type ResolvedStatus,
  refused,
  type StatEntry,
  type StatusWord,
} from "./form.js";
import { collision, type NameTable } from "./names.js";
import { bareScope, type NameScope } from "./scope.js";
import { givesOf, resolveTerm } from "./terms.js";
import { problemsIn, resolveText } from "./text.js";

/** A status with its names alone. The rest is resolved only if something gives it, so an unused one costs nothing. */
export function declareStatuses(specs: ReadonlyMap<string, StatusSpec>, checks: Checks): ResolvedStatus[] {
  return [...specs].map(([name, spec]) => ({
    type: "status",
    name,
    place: checks.placeOf(specs, name),
    spec,
    values: [...(spec.with ?? [])].map(([name, { term }], index) => ({
      type: "status value",
      name,
      index,
      gives: givesOf(term),
    })),
    usualValues: [],
    durations: [],
    adds: [],
    sets: [],
    defences: defencesOf([spec], checks),
    statsNamed: new Set(),
    bearers: [],
    meetings: [],
  }));
}

/** Where the bearer is the holder. */
function scopeOf(names: NameTable, status: ResolvedStatus): NameScope {
  return { ...bareScope(names, "creature"), status, statsNamed: status.statsNamed };
}

/** All of a status but its abilities. */
export function resolveStatus(names: NameTable, status: ResolvedStatus, checks: Checks): void {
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
  status.adds = resolveEntries(scope, spec, "adds", checks);
  status.sets = resolveEntries(scope, spec, "sets", checks);
}

function resolveEntries(scope: NameScope, spec: StatusSpec, key: "adds" | "sets", checks: Checks): StatEntry[] {
  const { names } = scope;
  const { stats } = names.declared;
  return [...(spec[key] ?? [])].flatMap(([name, expression]) => {
    const stat = stats.indexOf(name);
    if (stat >= 0) {
      scope.statsNamed.add(stat);
      return { stat, value: resolveTerm(scope, expression, "number") };
    }
    const message = names.trait(name)
      ? `${key} is for stats, and ${quoted(name)} is not one. ${key === "adds" ? "Add to modifier or to" : "Set"} a stat of your own, or change ${name} where the status is given.`
      : `unknown stat ${quoted(name)}. ${hint(name, stats.names)} (A stat is declared under stats.)`;
    checks.refuse(spec[key] as object, name, message);
    return [];
  });
}

const NEVER_COMES = "lasts counts how often until comes, and never does not come. Remove one of them.";

/** `isMet` says whether a run could meet the rule that gives it. */
export function resolveGiving(
  scope: NameScope,
  spec: GivingSpec,
  checks: Checks,
  isMet: () => boolean,
): Giving | Refused {
  const status = scope.names.give(spec.status, checks.placeOf(spec, "status"), isMet);
  if (status.type === "refused") return status;
  if (spec.lasts !== undefined && (spec.until ?? status.spec.until) === "never")
    return refused(spec.lasts.place, () => NEVER_COMES);
  const overrides = new Map([...(spec.with ?? [])].map(([name, expression]) => [foldName(name), expression]));
  const known = status.values.map(({ name }) => name);
  for (const name of spec.with?.keys() ?? []) {
    if (known.some((each) => foldName(each) === foldName(name))) continue;
    const advice = known.length > 0 ? hint(name, known) : `Give it a usual value there, as in with: { ${name}: 0 }.`;
    const why = (): string => `the status ${quoted(status.name)} has no ${quoted(name)} in its with. ${advice}`;
    return refused(checks.placeOf(spec.with as object, name), why);
  }
  const override = (expression: Expression | undefined, gives: "number" | "condition" | "either") =>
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
export function statusesCalled(names: NameTable, word: string, place: Place): StatusWord | Refused {
  const { statuses } = names;
  const wordsOf = ({ name, spec }: ResolvedStatus): string[] => [name, ...(spec.tags ?? [])];
  const found = statuses.all.filter((status) => wordsOf(status).some((each) => foldName(each) === foldName(word)));
  const why = (): string =>
    `no status is called ${quoted(word)} or has it among its tags. ${names.hint(word, [...new Set(statuses.all.flatMap(wordsOf))], "statuses")}`;
  return found.length > 0 ? { type: "status word", written: word, statuses: found } : refused(place, why);
}

/** `line` is a member alone, or a foe after its bases, to whose lists it adds. */
export function resolveInnate(
  names: NameTable,
  line: readonly CreatureSpec[],
  checks: Checks,
  isMet: () => boolean,
): Innate {
  const statuses = line.flatMap(({ statuses: list = [] }) =>
    list.flatMap((name, i) => {
      const status = names.give(name, checks.placeOf(list, i), isMet);
      if (status.type === "refused") checks.refuse(list, i, status.why());
      return status.type === "refused" ? [] : status;
    }),
  );
  return { statuses: [...new Set(statuses)], defences: defencesOf(line, checks) };
}

function defencesOf(specs: readonly DefenceSpec[], checks: Checks): Defences {
  return DEFENCES.flatMap((key) =>
    specs.flatMap(({ [key]: entries = [] }) =>
      entries.map((entry, i) => {
        const [word, exceptions] = entry.split(/ +unless +/i);
        return { key, word, unless: exceptions?.split(/ +or +/i) ?? [], place: checks.placeOf(entries, i) };
      }),
    ),
  );
}
