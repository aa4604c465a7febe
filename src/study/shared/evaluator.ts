/**
 * Plays a study's candidates. All is decided between rounds, from runs 1 to N, so threads cannot change a result.
 */

import { sumSimple } from "simple-statistics";
import { allUnmodelled, type Unmodelled } from "../../engine/compile/unmodelled.js";
import { type Batch, slotOf, unchangedIn } from "../../run/batch.js";
import type { Executor } from "../../run/executor.js";
import { RunRefused, Scheduler } from "../../run/scheduler.js";
import { groupsOf } from "../../schema/collections.js";
import { refusal } from "../../schema/messages.js";
import { Policies, type PolicyOptions } from "../learn/policies.js";
import type { Candidate } from "./candidate.js";
import { nudgeBatches } from "./nudge-batches.js";
import { type Host, type Hosted, type StudyOptions, seedOf } from "./session.js";

/** A candidate with figures holds whole plans, and a search meets thousands. */
const MOST_HOLDING_PLANS = 200;
/** For the progress bar: about how many runs a learning takes, unless the scenario says. */
const USUAL_LEARNING_RUNS = 300_000;
const MILLISECONDS_BETWEEN_PAUSES = 20;

/** What a study needs of each run. */
export interface Sampling extends Pick<Batch, "details" | "where" | "pairedFigures"> {
  /** The name of the study's metric. A candidate whose overrides take that metric away is invalid. */
  metric?: string;
  /** Whether candidates are to be compared run by run: any two in `metric`, and one with its reference in all metrics. */
  paired?: boolean;
}

/** How many runs a candidate is to have had after the next round. It sits the round out if it has had that many. */
export type Schedule<C = Candidate> = (candidate: C) => number;

type EvaluatorOptions = Pick<StudyOptions, "signal" | "onProgress"> & PolicyOptions & { host?: Pick<Host, "pause"> };

export class Evaluator {
  /** What is not modelled, in any candidate that has played. */
  unmodelled: Unmodelled[] | undefined;
  readonly policies: Policies;
  /** Also plays what belongs to no candidate, such as an exercise. */
  readonly scheduler: Scheduler;
  /** The most recently played is last. */
  private readonly holdingPlans = new Set<Candidate>();
  private lastPause = Number.NEGATIVE_INFINITY;

  constructor(
    executor: Executor,
    private readonly options: EvaluatorOptions,
    private readonly sampling: Sampling = {},
  ) {
    this.scheduler = new Scheduler(executor, options);
    this.policies = new Policies(this.scheduler, { ...options, metric: sampling.metric ?? options.metric });
  }

  /** All the runs so far, with those of learning. */
  get played(): number {
    return this.scheduler.played;
  }

  /**
   * Plays round after round, until `schedule` asks for no more runs. After each round, `judge` hears who was in it,
   * with any that proved invalid, and returns who is in the next. Without a judge, that is all of `candidates`.
   */
  async play<C extends Candidate>(
    candidates: readonly C[],
    schedule: Schedule<C>,
    judge: (played: readonly C[]) => readonly C[] = () => candidates,
  ): Promise<void> {
    for (let going = candidates; ; ) {
      const targets = new Map(going.filter(({ isValid }) => isValid).map((each) => [each, schedule(each)]));
      for (const [candidate, runs] of targets) if (runs <= candidate.runs) targets.delete(candidate);
      if (targets.size === 0) return;
      await this.build([...targets.keys()]);
      await this.teach(targets);
      await this.playRound(targets);
      going = judge([...targets.keys()]);
    }
  }

  /** Builds those that are not built yet, and returns the valid ones. `play` does this too. */
  async build<C extends Candidate>(candidates: readonly C[]): Promise<C[]> {
    const { metric } = this.sampling;
    for (const candidate of candidates) {
      if (!candidate.isBuilt && candidate.isValid) {
        await this.pause();
        candidate.build();
      }
      // A candidate that sets a whole map, such as `supplies`, can lose a metric.
      const hasLost = slotOf(metric, candidate.base.layout.metrics) >= 0 && slotOf(metric, candidate.metrics) < 0;
      if (candidate.isValid && hasLost) candidate.refuse(refusal(`there is no metric ${metric}.`));
    }
    return candidates.filter(({ isValid }) => isValid);
  }

  /** Lets the event loop turn now and then, so that long work on this thread can be interrupted. */
  async pause(): Promise<void> {
    if (performance.now() - this.lastPause > MILLISECONDS_BETWEEN_PAUSES) {
      await this.options.host?.pause();
      this.lastPause = performance.now();
    }
    this.options.signal?.throwIfAborted();
  }

  /** Gives a policy to each that needs one, which may first have to be learned. */
  private async teach(targets: ReadonlyMap<Candidate, number>): Promise<void> {
    const valid = [...targets.keys()].filter(({ isValid }) => isValid);
    for (const { plays } of valid) for (const each of plays) this.policies.note(each);
    const classes = groupsOf(
      valid.filter(({ needsPolicy }) => needsPolicy),
      (each) => (each.options.teacher === "itself" ? each : (each.options.teacher ?? each.base)),
    );
    const round = sumSimple([...targets].map(([{ runs }, target]) => target - runs));
    const { foreseen } = this.scheduler;
    for (const [i, pupils] of classes.entries()) {
      const { learningRuns = USUAL_LEARNING_RUNS } = pupils[0].base.draft.spec;
      this.scheduler.foreseen = foreseen + round + (classes.length - 1 - i) * learningRuns;
      for (const pupil of pupils) {
        await this.pause();
        await pupil.teach((...lesson) => this.policies.taught(...lesson));
      }
    }
    this.scheduler.foreseen = foreseen;
  }

  private async playRound(targets: ReadonlyMap<Candidate, number>): Promise<void> {
    const valid = [...targets.keys()].filter(({ isValid }) => isValid);
    const families = groupsOf(valid, (each) => each.options.reference ?? each);
    const groups = families.flatMap((family) => this.groupsFor(family, targets.get(family[0]) ?? 0));
    const results = await this.scheduler.play(groups.map(({ batch }) => batch)).catch((error) => {
      const refused =
        error instanceof RunRefused &&
        valid.find(({ wires, options }) => wires.includes(error.wire) && options.without === error.without);
      if (!refused) throw error;
      refused.refuse(error);
    });
    if (results === undefined) return this.playRound(targets);

    // A reference may have played the same runs in several batches.
    const tallies = new Map(
      groups.flatMap(({ members }, i) => members.map((each) => [each, results[i].splice(0, each.wires.length)])),
    );
    for (const each of valid) {
      const count = (targets.get(each) ?? 0) - each.runs;
      each.record(tallies.get(each) ?? [unchangedIn(count)], this.sampling.metric);
    }
    this.unmodelled = allUnmodelled([this.unmodelled, ...valid.map(({ unmodelled }) => unmodelled)]);
    this.releaseOldest(valid);
  }

  /** The batches that bring a candidate up to `runs`, with any others whose reference it is; and the members of each. */
  private groupsFor([first, ...others]: readonly Candidate[], runs: number): { members: Candidate[]; batch: Batch }[] {
    const { details, where, metric, paired, pairedFigures } = this.sampling;
    // An inert nudge has the reference's very plan, and need not be played.
    const parts = others.some(({ options }) => options.nudge)
      ? nudgeBatches(others.filter(({ tallies }) => !tallies.inert))
      : [{ members: others, nudges: undefined }];
    return parts.map(({ members, nudges }) => ({
      members: [first, ...members],
      batch: {
        scenarios: [first, ...members].flatMap(({ wires }) => wires),
        seed: first.options.seed ?? seedOf(first.base, this.options),
        first: first.runs + 1,
        count: runs - first.runs,
        details: details || first.needsDetails,
        without: first.options.without,
        where,
        paired: paired ? metric : undefined,
        pairedFigures,
        nudges,
      },
    }));
  }

  private releaseOldest(played: readonly Candidate[]): void {
    const { holdingPlans } = this;
    for (const candidate of played) {
      holdingPlans.delete(candidate);
      if (candidate.options.figures !== undefined) holdingPlans.add(candidate);
    }
    for (const oldest of holdingPlans) {
      if (holdingPlans.size <= MOST_HOLDING_PLANS) return;
      holdingPlans.delete(oldest);
      oldest.release();
    }
  }
}

/** Gives `work` an evaluator whose executor lives no longer than the call. */
export async function withEvaluator<T>(
  options: Hosted<StudyOptions> & PolicyOptions,
  sampling: Sampling,
  work: (evaluator: Evaluator) => Promise<T>,
): Promise<T> {
  options.signal?.throwIfAborted();
  const executor = options.executor ?? (await options.host.openExecutor(options));
  try {
    return await work(new Evaluator(executor, options, sampling));
  } finally {
    if (executor !== options.executor) await executor.close();
  }
}

/** Takes each candidate to the next of these numbers of runs, which are in rising order, until it `isDone` at one. */
export function atLooks(looks: readonly number[], isDone?: (candidate: Candidate) => boolean): Schedule {
  return (candidate) => {
    const { runs } = candidate;
    return runs > 0 && isDone?.(candidate) ? runs : (looks.find((look) => look > runs) ?? runs);
  };
}

/** Adds `base` to the candidates of a round if one would otherwise get ahead of it, so that it pairs with all their runs. */
export function withBase<C extends Candidate>(base: C, going: readonly C[]): readonly C[] {
  return going.some(({ runs }) => runs === base.runs) ? [base, ...going] : going;
}
