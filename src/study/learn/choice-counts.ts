/** How often each option of each choice was offered and taken, in some runs that were followed. */
import { sumSimple } from "simple-statistics";
import { Count, type Experience } from "../../engine/policy/experience.js";
import { type ChoiceId, keyOf, NOTHING, partsOfKey } from "../../engine/policy/policy.js";

export interface OptionCounts {
  name: string;
  offered: number;
  taken: number;
  /** How often play as written would have taken it, and how often it was taken then. */
  written: number;
  takenAsWritten: number;
  /** All that `Experience.sums` has for it. */
  sums: readonly number[];
}

export interface ChoiceCounts {
  id: ChoiceId;
  options: OptionCounts[];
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
    const [offered, taken, written, takenAsWritten] = sums.slice(0, Count.Width);
    const choice = choices.get(keyOf(id)) ?? { id, options: [], made: 0, departures: 0 };
    choice.options.push({ name, offered, taken, written, takenAsWritten, sums });
    choice.made += taken;
    choice.departures += taken - takenAsWritten;
    choices.set(keyOf(id), choice);
  }
  return choices;
}

/** Whether it was ever more than whether to take the one action that there was. */
export function isRealChoice({ id: [, kind], options, made }: ChoiceCounts): boolean {
  const counted = options.filter(({ name }) => name !== NOTHING || (kind !== "action" && kind !== "usual"));
  return sumSimple(counted.map(({ offered }) => offered)) > made;
}
