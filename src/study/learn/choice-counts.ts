/** How often each option of each choice was offered and taken, in some runs that were followed. */
import { Count, type Experience } from "../../engine/policy/experience.js";
import { type ChoiceId, keyOf, NOTHING, partsOfKey } from "../../engine/policy/policy.js";
import { getOrMake, totalOf } from "../../schema/collections.js";

export interface ChoiceCounts {
  id: ChoiceId;
  /** `sums` is all that `Experience.sums` has for an option. */
  options: { name: string; offered: number; taken: number; sums: readonly number[] }[];
  /** How often it was made, and how often other than as written. */
  made: number;
  departures: number;
}

/** By the key of the choice, in an order that the threads cannot change. */
export function choiceCountsOf({ sums: all }: Experience): Map<string, ChoiceCounts> {
  const choices = new Map<string, ChoiceCounts>();
  for (const key of Object.keys(all).sort()) {
    const [id, name] = partsOfKey(key);
    if (id[1] === "value") continue;
    const sums = all[key];
    const [offered, taken] = [sums[Count.Offered], sums[Count.Taken]];
    const choice = getOrMake(choices, keyOf(id), () => ({ id, options: [], made: 0, departures: 0 }));
    choice.options.push({ name, offered, taken, sums });
    choice.made += taken;
    choice.departures += taken - sums[Count.TakenAsWritten];
  }
  return choices;
}

/** Whether it was ever more than whether to take the one action that there was. */
export function isRealChoice({ id: [, kind], options, made }: ChoiceCounts): boolean {
  const counted = options.filter(({ name }) => name !== NOTHING || (kind !== "action" && kind !== "usual"));
  return totalOf(counted, "offered") > made;
}
