/** What a scenario has at the paths that are tuned, and so which values of an answer are changes. */

import { childPath, keysOfPath } from "../../scenario/compose/path.js";
import { standardText } from "../../scenario/edit/spelling.js";
import { overrideOf } from "../../scenario/load.js";
import { parseNumber } from "../../scenario/parse/numbers.js";
import type { Scenario } from "../../scenario/scenario.js";
import { gather } from "../../schema/messages.js";
import type { Value } from "../shared/axes.js";
import { type Combination, withValues } from "../shared/candidate.js";

const FOE_TACTICS: Record<string, string> = { target: "random", priority: "[]" };
/** A step's maps of amounts, in which what is left out is 0. */
const AMOUNTS = ["foes", "gain", "spend"];

/** What is played at a path, written as the values to try are. */
export function ownValue(scenario: Scenario, path: string): Value | undefined {
  const text = playedAt(scenario, path);
  if (text === undefined) return undefined;
  const standard = standardText(text);
  return parseNumber(standard) ?? (/^d\d+$/.test(standard) ? standard : text);
}

export function isSame(value: Value, own: Value | undefined): boolean {
  return own !== undefined && standardText(String(value)) === standardText(String(own));
}

/** The values that must be set to play them all. A value that the scenario has already is among them if another would move it. */
export function valuesToSet(scenario: Scenario, values: Combination): Combination {
  const paths = Object.keys(values);
  let set: Combination = {};
  for (let now: Scenario | undefined = scenario; now !== undefined; now = gather([], () => withValues(scenario, set))) {
    const played: Scenario = now;
    const off = paths.filter((path) => !Object.hasOwn(set, path) && !isSame(values[path], ownValue(played, path)));
    if (off.length === 0) return set;
    set = Object.fromEntries(Object.entries(values).filter(([path]) => Object.hasOwn(set, path) || off.includes(path)));
  }
  return values;
}

function playedAt(scenario: Scenario, path: string): string | undefined {
  const override = overrideOf(path, 0, "vary");
  const setting = scenario.settingAt(override);
  if (setting?.value !== null) return setting?.value;
  // Some defaults are not listed among the settings.
  const written = scenario.writtenAt(override);
  if (written !== undefined) return written.type === "scalar" ? written.text : undefined;
  const keys = keysOfPath(setting.path, override.place);
  return gather([], () => standInFor(keys, scenario));
}

/** What is played where the scenario has nothing: the value of a foe's base, the side's, or the usual one. */
function standInFor(keys: readonly string[], scenario: Scenario): string | undefined {
  const at = (...others: string[]): string | undefined => playedAt(scenario, others.reduce(childPath, ""));
  const [holder, key] = keys.slice(-2);
  const [top, foe, ...rest] = keys;
  const isFoes = top === "foes";
  const base = isFoes && rest[0] !== "base" ? at(top, foe, "base") : undefined;
  if (base !== undefined && base !== foe) return at(top, base, ...rest);
  if (keys.length <= 2) return undefined;
  if (holder === "tactics") return isFoes ? FOE_TACTICS[key] : at(holder, key);
  if (holder === "stats") return at(holder, key) ?? at(holder, key, "start");
  return top === "chain" && AMOUNTS.includes(holder) ? "0" : undefined;
}
