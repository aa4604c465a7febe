/** Keeping a short file from standing for a huge scenario. */
import { grouped, LIMITS, type Place, quota, refusal } from "../../schema/messages.js";

/** Counts one more piece of text, and its characters, against a limit on each. */
export type Budget = (text: string, place: Place) => void;

/** A limit, and the noun for what it counts. */
type Cap = readonly [most: number, noun: string];

/** `subject` is what a refusal says has too many: "the file". */
export function textBudget(subject: string, ...caps: [pieces: Cap, characters: Cap]): Budget {
  const [pieces, characters] = caps.map(([most, noun]) =>
    quota(most, (limit) => `${subject} has more than ${limit} ${noun}.`),
  );
  return (text, place) => {
    pieces(1, place);
    characters(text.length, place);
  };
}

/** For a scenario's values and keys. `multiplier` names what can make many of few: "aliases". */
export function writingOut(multiplier: string): Budget {
  const subject = `with its ${multiplier} written out, the scenario`;
  return textBudget(subject, [LIMITS.values, "values"], [LIMITS.characters, "characters"]);
}

export function refuseDeep(depth: number, place: Place): void {
  if (depth > LIMITS.nesting)
    throw refusal(`this is nested more deeply than the limit of ${LIMITS.nesting} levels.`, place);
}

export function refuseLongText(text: string, place: Place): void {
  if (text.length > LIMITS.textLength)
    throw refusal(`this is longer than the limit of ${grouped(LIMITS.textLength)} characters.`, place);
}

export function refuseManyKeys(count: number, place: Place): void {
  if (count > LIMITS.keysInMap)
    throw refusal(`this map has more than the limit of ${grouped(LIMITS.keysInMap)} keys.`, place);
}
