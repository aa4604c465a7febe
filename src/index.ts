/** The library. Nothing here prints, and no thread outlives a call. */
export { InputError, type Place, type Problem } from "./engine/problems.js";
export type { Roll, TraceEvent } from "./engine/trace.js";
export { ExecutorError } from "./run/executor.js";
export type { Replay } from "./run/replay.js";
export type { Progress } from "./run/scheduler.js";
export { type LoadOptions, loadScenario, type ScenarioInput } from "./scenario/load.js";
export type { Scenario } from "./scenario/scenario.js";
export type { Estimate } from "./stats/intervals.js";
export { type Comparison, compare } from "./study/compare.js";
export { type BaselineResult, baseline } from "./study/guard/baseline.js";
export { type Check, type CheckOptions, check } from "./study/guard/check.js";
export type { GuardOptions } from "./study/guard/power.js";
export { type NoMatch, type ReplayOptions, replay } from "./study/replay.js";
export { type Sensitivity, sensitivity } from "./study/sensitivity.js";
export type { StudyOptions } from "./study/session.js";
export { type Simulation, simulate } from "./study/simulate.js";
export { type Sweep, type SweepOptions, sweep } from "./study/sweep.js";
export { type TuneOptions, type Tuning, tune } from "./study/tune.js";
