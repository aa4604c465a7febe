/** Follows one version of the scenario: rough figures at once, then the curves and the report, then all its runs. */

import { allUnmodelled } from "../../engine/compile/unmodelled.js";
import type { Metric } from "../../engine/record/metric.js";
import { caveatOf } from "../../report/model/unmodelled.js";
import { neverHappenedMarks } from "../../report/simulate/never-happened.js";
import type { Progress } from "../../run/scheduler.js";
import { variantsIn } from "../../scenario/compose/variants.js";
import type { Expectation } from "../../scenario/expect/bands.js";
import { expectationsOf } from "../../scenario/load.js";
import type { Scenario } from "../../scenario/scenario.js";
import { gather } from "../../schema/messages.js";
import type { Problem } from "../../schema/problems.js";
import type { PlayAccount } from "../../study/learn/account.js";
import type { PolicyStore } from "../../study/learn/policies.js";
import { Candidate } from "../../study/shared/candidate.js";
import { atLooks, Evaluator, type Sampling, type Schedule } from "../../study/shared/evaluator.js";
import { metricOf } from "../../study/shared/stopping.js";
import { type Simulation, simulationOf } from "../../study/simulate/simulate.js";
import type { KnobControl } from "../messages.js";
import { offeredQuestions } from "./asking.js";
import { curveOf, type SliderCurve } from "./curves.js";
import { bandsOf, differenceFrom, type Figures, figuresOf, namedFigure } from "./figures.js";
import { type HtmlSection, htmlSectionsOf, reportOn } from "./reports.js";
import { Urgency, type WorkerPool } from "./worker-pool.js";

/** The last of these knows any rate to a point. */
const QUICK_LOOKS = [300, 2_000, 10_000];
const LATER_GROWTH = 5;
/** A slider that has rested so long is taken to have stopped, so that drawing the report will not hold it up. */
const REST_MILLISECONDS = 250;

export type Outline = ReturnType<typeof outlineOf>;

export type LiveUpdate =
  | { type: "outline"; outline: Outline }
  | { type: "learning"; percent: number }
  | { type: "figures"; figures: Figures }
  | { type: "curve"; path: string; curve: SliderCurve }
  | { type: "report"; runs: number; sections: HtmlSection[]; neverHappened: readonly Problem[] };

export interface LiveOptions {
  scenario: Scenario;
  pinned: Scenario | undefined;
  metric: string;
  /** Asked for while the first runs are being played. */
  knobs(): KnobControl[];
  pool: WorkerPool;
  policyStore: PolicyStore;
  signal: AbortSignal;
  tell(update: LiveUpdate): void;
}

function outlineOf(scenario: Scenario, knobs: KnobControl[]) {
  const { name, system, warnings, layout, source } = scenario;
  const variants = variantsIn(source.tree).map((variant) => variant.name);
  return {
    title: name,
    game: system.title,
    credit: scenario.credits.join(" "),
    warnings,
    variants,
    metrics: layout.metrics.map((metric) => namedFigure(metric.name, scenario)),
    /** The one that the scenario goes by. */
    ownMetric: scenario.metric,
    members: layout.breakdowns[0].subjects.map((member) => member.name),
    /** Whether its game has a rule for what a new character is. */
    hasBuilds: scenario.hasBuilds(),
    questions: offeredQuestions(variants.length > 0),
    knobs,
  };
}

export class LiveAnswer {
  readonly scenario: Scenario;
  /** Of the runs so far. */
  result: Simulation | undefined;
  private readonly metric: Metric;
  private readonly pinned: Candidate | undefined;
  private readonly current: Candidate;
  private expected: Expectation[] | undefined;

  constructor(private readonly following: LiveOptions) {
    const { scenario, pinned, metric } = following;
    // None may have been chosen, or an edit may have taken away what the chosen one was about.
    this.metric = gather([], () => metricOf(scenario, { metric })) ?? metricOf(scenario, {});
    this.scenario = scenario.measuring(this.metric);
    this.pinned = pinned && new Candidate(pinned, { seed: scenario.seed });
    this.current = new Candidate(this.scenario, { reference: this.pinned });
  }

  async follow(): Promise<void> {
    const { tell, knobs: knobsOf, signal } = this.following;
    const outlined = new Promise((resolve) => setTimeout(resolve)).then(() => {
      const outline = outlineOf(this.scenario, knobsOf());
      tell({ type: "outline", outline });
      return outline;
    });
    await this.play(Urgency.Answer, atLooks(QUICK_LOOKS));

    await new Promise((resolve) => setTimeout(resolve, REST_MILLISECONDS));
    const { knobs } = await outlined;
    signal.throwIfAborted();
    this.tellReport();
    const forCurves = this.evaluatorFor(Urgency.Curves);
    await Promise.all(
      knobs.map(async ({ code: path, stops }) => {
        if (stops !== undefined)
          tell({ type: "curve", path, curve: await curveOf(this.scenario, this.metric, path, stops, forCurves) });
      }),
    );

    if (this.current.runs === this.scenario.runs) return;
    await this.play(Urgency.Sharpening, ({ runs }) => runs * LATER_GROWTH);
    this.tellReport();
  }

  private tellReport(): void {
    const result = this.result as Simulation;
    const sections = htmlSectionsOf(reportOn(result, this.scenario));
    const neverHappened = neverHappenedMarks(result, this.scenario);
    this.following.tell({ type: "report", runs: result.runs, sections, neverHappened });
  }

  private evaluatorFor(urgency: Urgency, sampling?: Sampling): Evaluator {
    const { pool, signal, policyStore, tell } = this.following;
    const onProgress = ({ learning, done, total }: Progress): void => {
      if (learning) tell({ type: "learning", percent: Math.floor((100 * done) / total) });
    };
    const options = { signal, policyStore, onProgress };
    return new Evaluator(pool.executor(urgency, signal), options, { metric: this.metric.name, ...sampling });
  }

  /** Plays no more than the scenario's runs, and tells the figures after each round. */
  private async play(urgency: Urgency, schedule: Schedule): Promise<void> {
    const { pinned, current, scenario } = this;
    const candidates = pinned === undefined ? [current] : [pinned, current];
    const evaluator = this.evaluatorFor(urgency, { details: true, paired: pinned !== undefined });
    const played = await evaluator.policies.taught(scenario);
    await evaluator.play(
      candidates,
      (each) => Math.min(schedule(each), scenario.runs),
      () => {
        this.tellFigures(played, evaluator.policies.accountFor(scenario));
        return candidates;
      },
    );
  }

  /** `played` is the scenario with any policy. */
  private tellFigures(played: Scenario, play: PlayAccount | undefined): void {
    const { scenario, pinned, current, metric } = this;
    this.result = simulationOf(played, scenario.seed, metric.name, current.tallies, undefined, play);
    this.expected ??= expectationsOf(scenario).filter(({ variant }) => variant === scenario.source.variant);
    const figures = {
      ...figuresOf(this.result, scenario, metric),
      caveat: caveatOf({ unmodelled: allUnmodelled([current.unmodelled, pinned?.unmodelled]) }),
      bands: bandsOf(this.expected, scenario, current.tallies),
      difference: pinned && differenceFrom(pinned, current, metric),
    };
    this.following.tell({ type: "figures", figures });
  }
}
