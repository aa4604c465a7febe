/** The library. Nothing here prints, and no thread outlives a call. */
import { loadScenario as loadScenarioUnchecked } from "./scenario/load.js";
import { compare as compareUnchecked } from "./study/compare.js";
import { baseline as baselineUnchecked } from "./study/guard/baseline.js";
import { check as checkUnchecked } from "./study/guard/check.js";
import { refuseUnknownOptions, withKnownOptions } from "./study/options.js";
import { replay as replayUnchecked } from "./study/replay.js";
import { sensitivity as sensitivityUnchecked } from "./study/sensitivity.js";
import { simulate as simulateUnchecked } from "./study/simulate.js";
import { sweep as sweepUnchecked } from "./study/sweep.js";
import { tune as tuneUnchecked } from "./study/tune.js";

export { InputError, type Place, type Problem } from "./engine/problems.js";
export type { Roll, TraceEvent } from "./engine/trace.js";
export { ExecutorError } from "./run/executor.js";
export type { Replay } from "./run/replay.js";
export type { Progress } from "./run/scheduler.js";
export type { LoadOptions, ScenarioInput } from "./scenario/load.js";
export type { Scenario } from "./scenario/scenario.js";
export type { Estimate } from "./stats/intervals.js";
export type { Comparison } from "./study/compare.js";
export type { BaselineResult } from "./study/guard/baseline.js";
export type { Check, CheckOptions } from "./study/guard/check.js";
export type { GuardOptions } from "./study/guard/power.js";
export type { NoMatch, ReplayOptions } from "./study/replay.js";
export type { Sensitivity } from "./study/sensitivity.js";
export type { StudyOptions } from "./study/session.js";
export type { Simulation } from "./study/simulate.js";
export type { Sweep, SweepOptions } from "./study/sweep.js";
export type { TuneOptions, Tuning } from "./study/tune.js";

/** Reads and checks a scenario. Throws an `InputError` with every problem found. */
export const loadScenario: typeof loadScenarioUnchecked = (input, options = {}) => {
  refuseUnknownOptions("loadScenario", options);
  return loadScenarioUnchecked(input, options);
};
/** Plays a scenario many times. */
export const simulate = withKnownOptions("simulate", simulateUnchecked);
/** Plays every combination of the varied values, all on the same dice. */
export const sweep = withKnownOptions("sweep", sweepUnchecked);
/** Finds the values that bring a metric nearest a target. */
export const tune = withKnownOptions("tune", tuneUnchecked);
/** Plays scenarios on the same dice, and measures how they differ run by run. */
export const compare = withKnownOptions("compare", compareUnchecked);
/** Nudges every number, die, tactic and ruling, and ranks the effects on one metric. */
export const sensitivity = withKnownOptions("sensitivity", sensitivityUnchecked);
/** Tells one run blow by blow: run 1, unless `run` or `where` says otherwise. */
export const replay = withKnownOptions("replay", replayUnchecked);
/** Holds scenarios to their `expect` and their baselines. */
export const check = withKnownOptions("check", checkUnchecked);
/** Writes `STEM.baseline.json` beside each scenario file. */
export const baseline = withKnownOptions("baseline", baselineUnchecked);
