/** The library's functions. Each checks its options against its study's declaration, and runs on Node's host. */

import { knownOptions, type Listed } from "../catalog/known-options.js";
import { STUDIES, type StudyName } from "../catalog/studies.js";
import type { LoadOptions, ScenarioInput, TextOptions } from "../scenario/load.js";
import { loadScenario, loadScenarioText } from "../scenario/load.js";
import { type CoachOptions, coach } from "../study/coach/coach.js";
import { compare } from "../study/compare.js";
import type { CheckOptions } from "../study/guard/check.js";
import type { GuardOptions } from "../study/guard/power.js";
import { type HandoutOptions, handout } from "../study/handout/handout.js";
import { type RankOptions, rank } from "../study/rank/rank.js";
import { type NoMatch, type ReplayOptions, replay, type ToldRun } from "../study/replay.js";
import { type SensitivityOptions, sensitivity } from "../study/sensitivity/sensitivity.js";
import type { Hosted, StudyOptions } from "../study/shared/session.js";
import { simulate } from "../study/simulate/simulate.js";
import { type SweepOptions, sweep } from "../study/sweep.js";
import type { TuneOptions } from "../study/tune/tuning.js";
import { type WorthOptions, worth } from "../study/worth/worth.js";
import { baseline, check } from "./guard.js";
import { NODE } from "./host.js";
import type { Targets } from "./targets.js";
import { tuneAndWrite } from "./tune.js";

const LOADING = ["set", "variant"] as const;
/** Every study takes these from a program, and no command line could give them. */
const PROGRAM_ONLY = ["executor", "onProgress", "signal"] as const;

type OptionOf<Name extends StudyName> = (typeof STUDIES)[Name]["options"][number] | (typeof PROGRAM_ONLY)[number];

function hosted<Name extends StudyName, Options>(
  name: Name,
  options: Listed<OptionOf<Name>, Options>,
): Hosted<Options> {
  const names: OptionOf<Name>[] = [...STUDIES[name].options, ...PROGRAM_ONLY];
  const given = options === undefined ? ({} as typeof options) : options;
  return { ...knownOptions<OptionOf<Name>, Options>(name, names, given), host: NODE };
}

/** Reads and checks a scenario. Throws an `InputError` with every problem found. */
export const loadScenarioOnNode = (input: ScenarioInput, options: LoadOptions = {}) =>
  loadScenario(input, knownOptions("loadScenario", LOADING, options), NODE.files);
/** The same for a file's text, whose includes come from `read` and never from the disk. */
export const loadScenarioTextOnNode = (text: string, options: TextOptions = {}) =>
  loadScenarioText(text, knownOptions("loadScenarioText", [...LOADING, "file", "read"], options));
/** Plays a scenario many times. */
export const simulateOnNode = async (input: ScenarioInput, options: StudyOptions = {}) =>
  simulate(input, hosted("simulate", options));
/** Plays every combination of the varied values, all on the same dice. */
export const sweepOnNode = async (input: ScenarioInput, options: SweepOptions) =>
  sweep(input, hosted("sweep", options));
/** Finds the values that bring a metric nearest a target, or the least change that meets several goals. */
export const tuneOnNode = async (input: ScenarioInput, options: TuneOptions) =>
  tuneAndWrite(input, hosted("tune", options));
/** Plays scenarios on the same dice, and measures how they differ run by run. */
export const compareOnNode = async (inputs: ScenarioInput | readonly ScenarioInput[], options: StudyOptions = {}) =>
  compare(inputs, hosted("compare", options));
/** Nudges every number, die, tactic and ruling, and ranks the effects on one metric. */
export const sensitivityOnNode = async (input: ScenarioInput, options: SensitivityOptions = {}) =>
  sensitivity(input, hosted("sensitivity", options));
/** Orders builds, tactics or combinations of values by one metric, in tiers of those that cannot be told apart. */
export const rankOnNode = async (input: ScenarioInput, options: RankOptions) => rank(input, hosted("rank", options));
/** Prices each member, item, ability and step of a stat by how far one knob must move to make up for it. */
export const worthOnNode = async (input: ScenarioInput, options: WorthOptions) =>
  worth(input, hosted("worth", options));
/** Learns to play a scenario. Gives its figures at random, as written and at the best found, with advice. */
export const coachOnNode = async (input: ScenarioInput, options: CoachOptions = {}) =>
  coach(input, hosted("coach", options));
/** All that a game master needs to run a scenario, with the odds of each scene. `handoutText` lays it out. */
export const handoutOnNode = async (input: ScenarioInput, options: HandoutOptions = {}) =>
  handout(input, hosted("handout", options));
/** Holds scenarios to their `expect` and their baselines. */
export const checkOnNode = async (targets: Targets, options: CheckOptions = {}) =>
  check(targets, hosted("check", options));
/** Writes `STEM.baseline.json` beside each scenario file. */
export const baselineOnNode = async (targets: Targets, options: GuardOptions = {}) =>
  baseline(targets, hosted("baseline", options));

/** Tells one run blow by blow: run 1, unless `run` or `where` says otherwise. */
export function replayOnNode(input: ScenarioInput, options?: ReplayOptions & { where?: undefined }): Promise<ToldRun>;
export function replayOnNode(input: ScenarioInput, options: ReplayOptions): Promise<ToldRun | NoMatch>;
export async function replayOnNode(input: ScenarioInput, options: ReplayOptions = {}): Promise<ToldRun | NoMatch> {
  return replay(input, hosted("replay", options));
}
