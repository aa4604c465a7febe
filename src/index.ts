/** The library. Nothing here prints, and no thread outlives a call. */

export type { ImportedMonster, MonsterImport } from "./bestiary/import-monsters.js";
export type { RuleInWords, Saying } from "./engine/compile/rule-compiler.js";
export type { Unmodelled } from "./engine/compile/unmodelled.js";
export type { TracedRoll as Roll, TraceEvent } from "./engine/record/trace.js";
export { importMonstersOnNode as importMonsters } from "./node/bestiary.js";
export type { BaselineResult } from "./node/guard.js";
export {
  baselineOnNode as baseline,
  checkOnNode as check,
  coachOnNode as coach,
  compareOnNode as compare,
  handoutOnNode as handout,
  loadScenarioOnNode as loadScenario,
  loadScenarioTextOnNode as loadScenarioText,
  rankOnNode as rank,
  replayOnNode as replay,
  sensitivityOnNode as sensitivity,
  simulateOnNode as simulate,
  sweepOnNode as sweep,
  tuneOnNode as tune,
  worthOnNode as worth,
} from "./node/library.js";
export { handoutText } from "./report/handout/handout-text.js";
export { ExecutorError } from "./run/executor.js";
export type { Milestone } from "./run/milestones.js";
export type { Replay, ReplayLine } from "./run/replay.js";
export type { Progress } from "./run/scheduler.js";
export type { LoadOptions, ScenarioInput, TextOptions } from "./scenario/load.js";
export type { Scenario } from "./scenario/scenario.js";
export { InputError, type Place, type Problem } from "./schema/problems.js";
export type { Estimate } from "./stats/intervals.js";
export type { Coaching, CoachOptions } from "./study/coach/coach.js";
export type { Comparison } from "./study/compare.js";
export type { Check, CheckOptions } from "./study/guard/check.js";
export type { GuardOptions } from "./study/guard/power.js";
export type { Handout, HandoutOptions } from "./study/handout/handout.js";
export type { Ranking, RankOptions } from "./study/rank/rank.js";
export type { NoMatch, ReplayOptions } from "./study/replay.js";
export type { Sensitivity, SensitivityOptions } from "./study/sensitivity/sensitivity.js";
export type { StudyOptions } from "./study/shared/session.js";
export type { Simulation } from "./study/simulate/simulate.js";
export type { Sweep, SweepOptions } from "./study/sweep.js";
export type { GoalResult, Proposal, TuneOptions, Tuning } from "./study/tune/tuning.js";
export type { Pricing, WorthOptions } from "./study/worth/worth.js";
