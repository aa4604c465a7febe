/** The options that each of the library's functions takes. Any other is refused: a misspelt one would do nothing. */
import { hint, quoted } from "../engine/names.js";
import { InputError, type Problem, refusal } from "../engine/problems.js";
import type { LoadOptions } from "../scenario/load.js";
import { printable } from "../scenario/tree.js";
import type { CheckOptions } from "./guard/check.js";
import type { GuardOptions } from "./guard/power.js";
import type { ReplayOptions } from "./replay.js";
import type { StudyOptions } from "./session.js";
import type { SweepOptions } from "./sweep.js";
import type { TuneOptions } from "./tune.js";

/** `paths` is a map of paths and their values. Any `other` is checked where it is read. */
type Kind = "paths" | "other";
/** Written as a record, so that the compiler holds each list to its interface. */
type Known<Options> = Record<keyof Options, Kind>;

const LOAD: Known<LoadOptions> = { set: "paths", variant: "other" };
const PLAY = {
  runs: "other",
  seed: "other",
  threads: "other",
  redis: "other",
  executor: "other",
  onProgress: "other",
  signal: "other",
} as const;
const STUDY: Known<StudyOptions> = { ...LOAD, ...PLAY, metric: "other", precision: "other" };
const GUARD: Known<GuardOptions> = { ...PLAY, tolerance: "other", falseAlarms: "other" };

const OPTIONS = {
  loadScenario: LOAD,
  simulate: STUDY,
  compare: STUDY,
  sensitivity: STUDY,
  sweep: { ...STUDY, vary: "paths" } satisfies Known<SweepOptions>,
  tune: {
    ...LOAD,
    ...PLAY,
    precision: "other",
    vary: "paths",
    for: "paths",
    target: "other",
  } satisfies Known<TuneOptions>,
  replay: { ...LOAD, ...PLAY, run: "other", where: "other" } satisfies Known<ReplayOptions>,
  check: { ...GUARD, set: "paths" } satisfies Known<CheckOptions>,
  baseline: GUARD,
};

function isMap(value: unknown): value is object {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function refuseUnknownOptions(name: keyof typeof OPTIONS, options: unknown): void {
  if (!isMap(options)) throw refusal(`${name} takes its options as an object.`);
  const known = new Map<string, Kind>(Object.entries(OPTIONS[name]));
  const problems = Object.entries(options).flatMap(([option, value]): Problem[] => {
    if (value === undefined) return [];
    if (!known.has(option))
      return [{ message: `${name} has no option ${quoted(printable(option))}. ${hint(option, [...known.keys()])}` }];
    return known.get(option) === "paths" && !isMap(value)
      ? [{ message: `${option} is a map of paths and values, as in { horde: ${option === "set" ? 8 : '"2..12"'} }.` }]
      : [];
  });
  if (problems.length > 0) throw new InputError(problems);
  if (known.has("target") && typeof (options as Partial<TuneOptions>).target !== "string")
    throw refusal(`${name} needs a target, as in target: "win_rate=70%".`);
}

/** The same study, which first rejects options that it does not take. */
export function withKnownOptions<Study extends (input: never, options: never) => Promise<unknown>>(
  name: keyof typeof OPTIONS,
  study: Study,
): Study {
  const checked = async (input: never, options: never): Promise<unknown> => {
    const given = options === undefined ? {} : options;
    refuseUnknownOptions(name, given);
    return study(input, given as never);
  };
  return checked as Study;
}
