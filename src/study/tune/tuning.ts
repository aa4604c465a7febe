/** What a tuning is asked, and what it returns. */

import type { Band } from "../../scenario/expect/bands.js";
import type { Estimate } from "../../stats/intervals.js";
import type { Axis, Value, Vary } from "../shared/axes.js";
import type { Combination } from "../shared/candidate.js";
import type { StudyOptions } from "../shared/session.js";
import type { StudyResult } from "../shared/stopping.js";
import type { Point } from "../sweep.js";

export interface TuneOptions extends Omit<StudyOptions, "metric"> {
  vary: Vary;
  /** One or more, such as `win_rate=70%` or `rounds.p95=..24`. Without any, the scenario's `expect`. */
  target?: string | readonly string[];
  /** Only the combinations that meet this condition over the params. */
  where?: string;
  /** Solves once for each of these values. */
  for?: Vary;
  /** Puts the answer into the scenario's file; with `for`, as a variant for each value. A miss is never written. */
  write?: boolean;
}

/** Without `for`, the one answer's keys stand at the top as well. */
export interface Tuning extends Omit<StudyResult, "metric" | "precision">, Partial<Answer> {
  /** The seed of the fresh dice. */
  confirmationSeed: string;
  /** After a search for goals: the first goal, and the middle of its band. */
  target: { metric: string; value: number };
  precision: { goal: number; cap: number; reached: boolean };
  /** All the runs that were played. */
  totalRuns: number;
  axes: Axis[];
  reachable: boolean;
  answers: Answer[];
  /** Set with `write`. */
  written?: WriteResult;
}

/** The values that were chosen. Their metrics, and those of all that is offered beside them, are from fresh dice. */
export interface Answer extends Point, Partial<GoalFindings> {
  /** Which value of `for` it answers. */
  for: Combination;
  /** False if the whole range lies on one side of the target, or if no values were shown to meet every goal. */
  reachable: boolean;
  /** Set if these values are not to be used: the target is out of reach or in a wide gap, or a goal is missed. */
  miss?: "too high" | "too low";
  /** For what is out of reach: the ways of widening that were seen to help. All that have a `to` are needed together. */
  widen: Widening[];
  /** False if a figure was shown to both rise and fall along a path. */
  monotonic: boolean;
  /** Values that could not be told from the answer. A search for goals has none of these, nor of the next two. */
  ties: Combination[];
  /** With one path varied: the values on either side. */
  neighbours: Point[];
  /** With several: the next best combinations. */
  runnersUp: Point[];
  /** Every value, as far as the search played it: the target's metric, or the mean of the first goal's figure. */
  screened: (Estimate & { values: Combination } & Partial<Screening>)[];
}

export interface Widening {
  path: string;
  direction: "upwards" | "downwards";
  /** A value that was seen to reach the target or the goals. Without it, the values that way only came nearer. */
  to?: Value;
}

export interface Goal {
  /** As `expect` names it. */
  figure: string;
  kind: "rate" | "mean" | "quantile";
  band: Band;
  /** Set for a measure that may be below 0. */
  isSigned?: true;
}

export interface GoalResult extends Goal {
  value: number;
  /** The interval that decides the status, wider than a 95 % one. A quantile has no `high` if the runs give none. */
  low: number;
  high?: number;
  /** Set if the figures are from this many of the runs that `check` plays, and not from fresh dice. */
  checkRuns?: number;
  /** `undecided` if the interval reaches across an end of the band. */
  status: "met" | "too low" | "too high" | "undecided";
}

export interface Proposal extends Point {
  goals: GoalResult[];
  /** The values that must be set. No `from` where the scenario has none, or one that would move with the others. */
  changes: { path: string; from?: Value; to: Value }[];
  /** The size of all the changes: 1 for each move across a whole range, and for each change of a word. */
  change: number;
}

/** Goals that no values met together, though some did with any one left out. */
export interface Conflict {
  goals: string[];
  /** For a goal that was never met even alone: set if its figure was only ever seen on one side. */
  always?: "too high" | "too low";
}

/** What a search for goals adds to an answer. */
export interface GoalFindings extends Omit<Proposal, keyof Point> {
  /** The goals in the scenario as it stands, unless that cannot be played. */
  before?: GoalResult[];
  /** Other ways to meet every goal, the most different first. */
  alternatives: Proposal[];
  conflicts: Conflict[];
  /** How many of the search's favourites fresh dice did not confirm. */
  rejected: number;
  /** Of the combinations that came up: how many failed `where`, how many were invalid, and why the first of those was. */
  passedOver: { where: number; invalid: number; reason?: string };
}

interface Screening {
  change: number;
  /** By goal. */
  figures: Record<string, number>;
}

export type GoalAnswer = Omit<Answer, "screened"> &
  GoalFindings & { screened: (Answer["screened"][number] & Screening)[] };

export interface GoalTuning extends Tuning {
  answers: GoalAnswer[];
}

export function isGoalTuning(tuning: Tuning): tuning is GoalTuning {
  return tuning.answers[0].goals !== undefined;
}

/** Whether an answer's values are to be used. */
export function isHit({ reachable, miss }: Answer): boolean {
  return reachable && miss === undefined;
}

/** What `write` did. */
export interface WriteResult {
  /** False if there was no answer to write, or the file held it already. */
  changed: boolean;
  /** The variants that hold the answers. None if the answer is in the scenario itself. */
  variants: string[];
  /** Whether a baseline lies beside the file, which a change puts out of date. */
  hasBaseline: boolean;
}
