/** The options that each of the library's functions takes. Any other is refused: a misspelt one would do nothing. */

import { printable } from "../scenario/parse/tree.js";
import { hint, InputError, type Problem, quoted, refusal } from "../schema/messages.js";

const LOAD = ["set", "variant"] as const;
const PLAY = ["runs", "seed", "threads", "redis", "executor", "onProgress", "signal"] as const;
const STUDY = [...LOAD, ...PLAY, "metric", "precision"] as const;
const GUARD = [...PLAY, "tolerance", "falseAlarms"] as const;
/** Those that are maps of paths and their values. Any other is checked where it is read. */
const OF_PATHS = ["set", "vary", "for"];

const OPTIONS = {
  loadScenario: LOAD,
  loadScenarioText: [...LOAD, "file", "read"],
  simulate: STUDY,
  compare: STUDY,
  sensitivity: STUDY,
  sweep: [...STUDY, "vary", "where"],
  tune: [...LOAD, ...PLAY, "precision", "vary", "for", "where", "target", "write"],
  rank: [...STUDY, "best", "builds", "tactics", "vary", "where"],
  worth: [...STUDY, "best", "in"],
  handout: [...LOAD, ...PLAY, "for"],
  replay: [...LOAD, ...PLAY, "run", "where"],
  check: [...GUARD, "set"],
  baseline: GUARD,
} as const;

export type FunctionName = keyof typeof OPTIONS;
/** The compiler accepts an interface as this only if the function's list has all its keys. */
export type Listed<Name extends FunctionName, Options> = Options &
  Record<Exclude<keyof Options, (typeof OPTIONS)[Name][number]>, never>;

function isMap(value: unknown): value is object {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function known<Name extends FunctionName, Options>(name: Name, options: Listed<Name, Options>): Options {
  if (!isMap(options)) throw refusal(`${name} takes its options as an object.`);
  const names: readonly string[] = OPTIONS[name];
  const problems = Object.entries(options).flatMap(([option, value]): Problem[] => {
    if (value === undefined) return [];
    if (!names.includes(option))
      return [{ message: `${name} has no option ${quoted(printable(option))}. ${hint(option, names)}` }];
    if (option === "target" && [value].flat().some((each) => typeof each !== "string"))
      return [{ message: 'target is a text or a list of them, as in ["win_rate=70%..80%", "rounds=..24"].' }];
    return OF_PATHS.includes(option) && !isMap(value)
      ? [{ message: `${option} is a map of paths and values, as in { horde: ${option === "set" ? 8 : '"2..12"'} }.` }]
      : [];
  });
  if (problems.length > 0) throw new InputError(problems);
  return options;
}
