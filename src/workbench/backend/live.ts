/**
 * Follows one version of the scenario: rough figures at once, then the curves and the report, then all its runs,
 * and last the three ways of playing.
 */

import { allUnmodelled } from "../../engine/compile/unmodelled.js";
import type { Metric } from "../../engine/record/metric.js";
import { caveatOf } from "../../report/model/unmodelled.js";
import { neverHappenedMarks } from "../../report/simulate/never-happened.js";
import type { Progress } from "../../run/scheduler.js";
import { isOwnGame } from "../../scenario/compose/system-keys.js";
import { variantsIn } from "../../scenario/compose/variants.js";
import type { Expectation } from "../../scenario/expect/bands.js";
import { expectationsOf } from "../../scenario/load.js";
import type { Scenario } from "../../scenario/scenario.js";
import type { Problem } from "../../schema/messages.js";
import { gather, InputError } from "../../schema/messages.js";
import type { PlayAccount } from "../../study/learn/account.js";
import type { PolicyStore } from "../../study/learn/policies.js";
import { Candidate } from "../../study/shared/candidate.js";
import { atLooks, Evaluator, type Sampling, type Schedule } from "../../study/shared/evaluator.js";
import { metricOf } from "../../study/shared/stopping.js";
import { type Simulation, simulationOf } from "../../study/simulate/simulate.js";
import type { KnobControl } from "../messages.js";
import { offeredQuestions } from "./asking.js";
import { curveOf, type SliderCurve } from "./curves.js";
import { bandsOf, differenceFrom, figuresOf, namedFigure } from "./figures.js";
import { offeredFigures } from "./menus.js";
import { PinnedComparison } from "./pinned.js";
import { isPlayedAsWritten, type PlayFigures, playThreeWaysLive } from "./plays.js";
import { type HtmlSection, htmlSectionsOf, reportOn, withPlainOptions } from "./reports.js";
import { Urgency, type WorkerPool } from "./worker-pool.js";

/** The last of these knows any rate to a point. */
const QUICK_LOOKS = [300, 2_000, 10_000];
const LATER_GROWTH = 5;
/** The outline, and the cards that the page then asks for, would hold up the first figures. It waits for them, but no longer than this. */
const OUTLINE_MILLISECONDS = 100;
/** A slider that has rested so long is taken to have stopped, so that drawing the report will not hold it up. */
const REST_MILLISECONDS = 250;
/** Learning keeps every worker busy for seconds, so it waits until the page has had all its runs and a rest so long. */
const CALM_MILLISECONDS = 1_000;
/** Runs that take longer than this are not waited for, but share the workers with it. */
const SHARPENING_MILLISECONDS = 10_000;

function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

export type Outline = ReturnType<typeof outlineOf>;

export type Figures = ReturnType<LiveAnswer["figures"]>;

export type LiveUpdate =
  | { type: "outline"; outline: Outline }
  | { type: "learning"; percent: number }
  | { type: "figures"; figures: Figures }
  | { type: "plays"; plays: PlayFigures }
  | { type: "curve"; path: string; curve: SliderCurve }
  | { type: "report"; runs: number; sections: HtmlSection[]; neverHappened: readonly Problem[] };

export interface LiveOptions {
  scenario: Scenario;
  pinned: Scenario | undefined;
  metric: string;
  /** Asked for with the outline. */
  knobs(): KnobControl[];
  pool: WorkerPool;
  policyStore: PolicyStore;
  signal: AbortSignal;
  tell(update: LiveUpdate): void;
}

function outlineOf(scenario: Scenario, shown: Metric, knobs: KnobControl[]) {
  const { name, system, warnings, layout, source } = scenario;
  const variants = variantsIn(source.tree).map((variant) => variant.name);
  const metrics = new Set([...offeredFigures(layout.metrics, scenario), scenario.metric, shown.name]);
  return {
    title: name,
    /** A system that leaves the game to its scenarios has no name for it. */
    game: isOwnGame(system) ? undefined : system.title,
    credit: scenario.credits.join(" "),
    warnings,
    variants,
    metrics: [...metrics].map((metric) => namedFigure(metric, scenario)),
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
  private readonly comparison: PinnedComparison | undefined;
  private onFigures: (() => void) | undefined;
  private expected: Expectation[] | undefined;

  constructor(private readonly following: LiveOptions) {
    const { scenario, pinned, metric } = following;
    // None may have been chosen, or an edit may have taken away what the chosen one was about.
    this.metric = gather([], () => metricOf(scenario, { metric })) ?? metricOf(scenario, {});
    this.scenario = scenario.measuring(this.metric);
    this.pinned = pinned && new Candidate(pinned, { seed: scenario.seed });
    this.current = new Candidate(this.scenario, { reference: this.pinned });
    this.comparison = pinned && new PinnedComparison(pinned, this.scenario);
  }

  async follow(): Promise<void> {
    const { tell, knobs: knobsOf, signal } = this.following;
    const outlined = new Promise<void>((resolve) => {
      this.onFigures = resolve;
      setTimeout(resolve, OUTLINE_MILLISECONDS);
    }).then(() => {
      const outline = outlineOf(this.scenario, this.metric, knobsOf());
      tell({ type: "outline", outline });
      return outline;
    });
    await this.play(Urgency.Answer, atLooks(QUICK_LOOKS));

    await sleep(REST_MILLISECONDS);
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

    const sharpened = this.sharpen();
    await Promise.race([sharpened, sleep(SHARPENING_MILLISECONDS)]);
    await Promise.all([sharpened, sleep(CALM_MILLISECONDS).then(() => this.tellPlays())]);
  }

  private async sharpen(): Promise<void> {
    if (this.current.runs === this.scenario.runs) return;
    await this.play(Urgency.Sharpening, ({ runs }) => runs * LATER_GROWTH);
    this.tellReport();
  }

  /** If a way of playing is refused, that is only noted, since the scenario as it is has been played. */
  private async tellPlays(): Promise<void> {
    const { signal, tell } = this.following;
    signal.throwIfAborted();
    let plays: PlayFigures = {};
    const add = (more: PlayFigures): void => {
      plays = { ...plays, ...more };
      tell({ type: "plays", plays });
    };
    const evaluator = this.evaluatorFor(Urgency.Sharpening, {}, (percent) => {
      if (percent !== plays.percent) add({ percent });
    });
    try {
      await playThreeWaysLive(this.scenario, this.metric, evaluator, add);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      add({ note: withPlainOptions(error.problems[0].message) });
    }
  }

  private tellReport(): void {
    const result = this.result as Simulation;
    const sections = htmlSectionsOf(reportOn(result, this.scenario));
    const neverHappened = neverHappenedMarks(result, this.scenario);
    this.following.tell({ type: "report", runs: result.runs, sections, neverHappened });
  }

  private evaluatorFor(
    urgency: Urgency,
    sampling?: Sampling,
    onLearning = (percent: number) => this.following.tell({ type: "learning", percent }),
  ): Evaluator {
    const { pool, signal, policyStore } = this.following;
    const onProgress = ({ learning, done, total }: Progress): void => {
      if (learning) onLearning(Math.floor((100 * done) / total));
    };
    const options = { signal, policyStore, onProgress };
    return new Evaluator(pool.executor(urgency, signal), options, { metric: this.metric.name, ...sampling });
  }

  /** Plays no more than the scenario's runs, and tells the figures after each round. */
  private async play(urgency: Urgency, schedule: Schedule): Promise<void> {
    const { pinned, current, scenario } = this;
    const candidates = pinned === undefined ? [current] : [pinned, current];
    const evaluator = this.evaluatorFor(urgency, {
      details: true,
      paired: pinned !== undefined,
      pairedFigures: this.comparison?.figures,
    });
    const played = await evaluator.policies.taught(scenario);
    await evaluator.play(
      candidates,
      (each) => Math.min(schedule(each), scenario.runs),
      () => {
        this.following.tell({
          type: "figures",
          figures: this.figures(played, evaluator.policies.accountFor(scenario)),
        });
        this.onFigures?.();
        return candidates;
      },
    );
  }

  /** Of the runs so far. `played` is the scenario with any policy. */
  private figures(played: Scenario, play: PlayAccount | undefined) {
    const { scenario, pinned, current, metric } = this;
    this.result = simulationOf(played, scenario.seed, metric.name, current.tallies, undefined, play);
    this.expected ??= expectationsOf(scenario);
    const { variant } = scenario.source;
    const own = this.expected.filter((each) => each.variant === variant);
    return {
      ...figuresOf(this.result, scenario, metric),
      /** What is not modelled, here or in the pinned version. */
      caveat: caveatOf({ unmodelled: allUnmodelled([current.unmodelled, pinned?.unmodelled]) }),
      isAsWritten: isPlayedAsWritten(scenario),
      bands: bandsOf(own, scenario, current.tallies),
      /** Those whose goals a tuning of this version keeps to. */
      variantsWithGoals: variant === undefined ? [...new Set(this.expected.flatMap((each) => each.variant ?? []))] : [],
      difference: pinned && differenceFrom(pinned, current, metric),
      againstPin: pinned && this.comparison?.of(pinned, current),
    };
  }
}
