/** A status being given or removed, and how long it lasts, in words. */

import { inARow, present } from "../../engine/script/facts.js";
import type { Until } from "../../schema/effects.js";
import type { Duration, Giving, ResolvedStatus, StatusWord } from "../resolve/form.js";
import { passageOnValue } from "./passages.js";
import {
  HOLDER,
  isAdjective,
  ownerOf,
  type Someone,
  sayCount,
  sayTerm,
  sayValue,
  someone,
  THE_TARGET,
} from "./terms.js";

/** Each is given whose turns count, and how many moments must come if that is not 1. */
const ENDINGS: Readonly<Record<Until, (whose: string, count?: string) => string>> = {
  round: (_, count) => (count ? `until ${count} rounds have ended` : "until the round ends"),
  turn: turnsBegun,
  "turn end": turnsEnded,
  "giver turn": turnsBegun,
  "giver turn end": turnsEnded,
  fight: (_, count) => (count ? `until ${count} fights have ended` : "until the fight ends"),
  rest: (_, count) => (count ? `until ${count} rests are over` : "until the next rest is over"),
  day: (_, count) => (count ? `until ${count} days have ended` : "until the day ends"),
  never: () => "for good",
};

function turnsBegun(whose: string, count?: string): string {
  return count ? `until ${count} more of ${whose} turns have begun` : `until ${whose} next turn begins`;
}

function turnsEnded(whose: string, count?: string): string {
  return count ? `until ${whose} next ${count} turns have ended` : `until ${whose} next turn ends`;
}

/** How a status ends unless `give` says otherwise. Its `while` is missing if every `give` has another. */
export function usualDuration({ spec, durations }: ResolvedStatus): Duration {
  return {
    until: spec.until ?? (spec.lasts ? "round" : "fight"),
    while: durations.find((duration) => duration.while?.term === spec.while?.term)?.while,
  };
}

/** `roles` names the bearer, who is the holder of the status's own expressions, and the giver. */
export function sayDuration(
  { until, while: condition }: Duration,
  count: string | undefined,
  roles = THE_TARGET,
): string {
  const whose = ownerOf({ of: until.startsWith("giver") ? "giver" : "holder" }, roles).possessive;
  const ending = ENDINGS[until](whose, count === "1" ? undefined : count);
  return condition === undefined ? ending : `${ending}, and only while ${sayTerm(condition, roles)}`;
}

export function isTimedAnew({ status, duration, lasts }: Giving): boolean {
  const usual = usualDuration(status);
  return lasts !== undefined || duration.until !== usual.until || duration.while?.term !== usual.while?.term;
}

/** It says how long the status lasts, and its values, only where they are not the status's own. */
export function sayGiving(giving: Giving, target: Someone): string {
  const { status, duration, lasts, values } = giving;
  const { name } = status;
  // After another bearer has been named, "its" would be taken for that one's.
  const giver = target.subject === HOLDER.subject ? HOLDER : someone("the giver");
  const roles = { ...target, roles: { holder: target, giver } };
  const count = lasts ? sayCount(lasts, target) : status.lasts && sayCount(status.lasts, roles);
  const given = values.flatMap((term, i) => {
    if (term === undefined) return [];
    const value = sayValue(term, target);
    const passage = value === "0" ? undefined : passageOnValue(status.text ?? [], i, value);
    return { name: status.values[i].name, value, passage };
  });
  const own = given.flatMap(({ name, value, passage }) => (passage === undefined ? `${name} ${value}` : []));
  return present([
    `${target.subject} ${isAdjective(name) ? `is now ${name}` : `gets the status ${name}`}`,
    own.length > 0 && ` (with ${inARow(own)})`,
    isTimedAnew(giving) && `, ${sayDuration(duration, count, roles)}`,
    ...given.map(({ passage }) => passage && `. ${passage.replace(/^[\s,;]+|[\s.]+$/g, "")}`),
  ]).join("");
}

export function sayRemoval({ statuses }: StatusWord, { subject }: Someone): string {
  const names = statuses.map(({ name }) => name);
  if (names.every(isAdjective)) return `${subject} is no longer ${inARow(names, "or")}`;
  return `${subject} loses the ${names.length === 1 ? "status" : "statuses"} ${inARow(names)}`;
}
