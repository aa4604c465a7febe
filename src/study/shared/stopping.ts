/** How long to play: a fixed number of runs, or until a metric is precise enough. */

import type { Unmodelled } from "../../engine/compile/unmodelled.js";
import type { Metric } from "../../engine/record/metric.js";
import { metricNamed } from "../../scenario/expect/figures.js";
import { loadScenario, type ScenarioInput } from "../../scenario/load.js";
import { optionPlace } from "../../scenario/option-mentions.js";
import { parseRate } from "../../scenario/parse/numbers.js";
import { printable } from "../../scenario/parse/tree.js";
import type { Scenario } from "../../scenario/scenario.js";
import { refusal } from "../../schema/messages.js";
import { type Estimate, halfWidth } from "../../stats/intervals.js";
import type { PlayAccount } from "../learn/account.js";
import type { Candidate } from "./candidate.js";
import { countOption, type Hosted, runsOf, type StudyOptions, seedOf } from "./session.js";

export const PRECISION_CAP = 10_000_000;
const FIRST_LOOK = 2_000;
const MOST_GROWTH = 8;
/** A rate that has not varied yet must be bounded this many times more tightly than was asked. */
const UNVARIED_CAUTION = 20;
/** In a choice among versions, a count that has not varied in this many runs is taken at its interval. */
const UNVARIED_RUNS = 20_000;

/** How a study with a `precision` ended. */
export interface Precision {
  metric: string;
  /** The half-width asked for: absolute for a rate, a share of the mean for a mean. */
  goal: number;
  cap: number;
  reached: boolean;
}

/** What the result of a study of one scenario says about the question that it answers. */
export interface StudyResult {
  name: string;
  /** What its creatures have in their game and lack here. Missing if they lack nothing. */
  unmodelled?: Unmodelled[];
  seed: string;
  /** The metric that was asked about, which a report leads with. */
  metric: string;
  precision?: Precision;
  /** Set unless everyone played as written. */
  play?: PlayAccount;
}

export function metricOf(scenario: Scenario, { metric = scenario.metric }: Pick<StudyOptions, "metric">): Metric {
  return metricNamed(printable(metric), scenario.layout, optionPlace("metric"));
}

/** What a study is of. The scenario has the options applied, and has the metric among its own. */
export function studied(input: ScenarioInput, options: Hosted<StudyOptions>) {
  const loaded = loadScenario(input, options, options.host.files);
  const scenario = loaded.measuring(metricOf(loaded, options));
  return { scenario, metric: metricOf(scenario, options), seed: seedOf(scenario, options) };
}

export function parsePrecision(written: string | number): number {
  const place = optionPlace("precision");
  const goal = parseRate(printable(String(written)), place);
  if (goal === 0 || goal === 1) throw refusal("a precision lies above 0% and below 100%, such as 0.1%.", place);
  return goal;
}

/** How many runs in all should bring a half-width down to `allowed`, as far as the runs so far can tell. */
function runsFor(estimate: Estimate, kind: Metric["kind"], allowed: number): number {
  const { runs, sd } = estimate;
  // A rate moves by at most 1 in a run, so its interval holds even without variance. A count has no such bound.
  const unvaried = kind === "rate" ? UNVARIED_CAUTION : Number.POSITIVE_INFINITY;
  const excess = (halfWidth(estimate) / allowed) * (sd === 0 ? unvaried : 1);
  if (excess <= 1) return runs;
  return Math.ceil((runs * Math.min(MOST_GROWTH, 1.02 * (sd === 0 ? excess : excess * excess))) / 100) * 100;
}

/**
 * As `runsFor`, for a study that is choosing among versions. A count that is the same in every run is common there, and
 * would take each such version to the cap.
 */
export function runsToChoose(estimate: Estimate, kind: Metric["kind"], allowed: number): number {
  if (kind === "rate" || estimate.sd > 0) return runsFor(estimate, kind, allowed);
  const { runs } = estimate;
  return Math.max(runs, UNVARIED_RUNS, Math.ceil((runs * halfWidth(estimate)) / allowed));
}

export class Stopping {
  readonly metric: Metric;
  /** The runs to play; with a precision, the most. */
  readonly runs: number;
  readonly goal: number | undefined;

  /** `usual` is the number of runs if neither the options nor the scenario give one. */
  constructor(scenario: Scenario, options: StudyOptions, usual?: number) {
    this.metric = metricOf(scenario, options);
    this.goal = options.precision === undefined ? undefined : parsePrecision(options.precision);
    this.runs =
      this.goal === undefined ? runsOf(scenario, options, usual) : (countOption(options.runs, "runs") ?? PRECISION_CAP);
  }

  /** Plays each candidate until its own estimate is precise enough. */
  readonly schedule = (candidate: Candidate): number => this.wanted(candidate.runs, () => this.evidenceOf(candidate));

  evidenceOf(candidate: Candidate): Evidence {
    const estimate = candidate.estimate(this.metric.name);
    return { estimates: [estimate], level: estimate.mean };
  }

  /** How many runs to have played after the next round. */
  wanted(played: number, read: () => Evidence): number {
    if (this.goal === undefined) return this.runs;
    return Math.min(this.runs, played === 0 ? FIRST_LOOK : this.needed(played, read(), this.goal));
  }

  precision(points: readonly Evidence[]): Precision | undefined {
    const { goal } = this;
    if (goal === undefined) return undefined;
    const reached = points.every((evidence) =>
      evidence.estimates.every(({ runs }) => this.needed(runs, evidence, goal) <= runs),
    );
    return { metric: this.metric.name, goal, cap: this.runs, reached };
  }

  private needed(played: number, { estimates, level }: Evidence, goal: number): number {
    const { kind } = this.metric;
    return Math.max(
      played,
      ...estimates.map((estimate) => runsFor(estimate, kind, kind === "rate" ? goal : goal * Math.abs(level))),
    );
  }
}

/** How far a race plays the candidates that matter. */
export interface Finish {
  cap: number;
  /** The precision at which they may stop short of the cap. */
  goal?: number;
  /** The runs that they play however precise they are. */
  least?: number;
}

/** A number of runs that is asked for is played whole, unless a precision is asked for too. With neither it is `usual`. */
export function finishOf(scenario: Scenario, options: StudyOptions, usual: Finish): Finish {
  if (options.precision === undefined && options.runs === undefined && !scenario.setsRuns) return usual;
  const { runs, goal } = new Stopping(scenario, options);
  return { cap: runs, goal };
}

/** The estimates that must be precise, and the mean that they are relative to. */
export interface Evidence {
  estimates: readonly Estimate[];
  level: number;
}
