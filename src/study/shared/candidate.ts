import type { Plan } from "../../engine/compile/plan.js";
import { allUnmodelled, type Unmodelled } from "../../engine/compile/unmodelled.js";
import { Play } from "../../engine/policy/policy.js";
import type { Layout } from "../../engine/record/layout.js";
import type { Metric } from "../../engine/record/metric.js";
import { mergeTallies, NO_TALLIES, slotOf, type Tallies } from "../../run/batch.js";
import { RunRefused } from "../../run/scheduler.js";
import type { Override } from "../../scenario/compose/overrides.js";
import type { Figure } from "../../scenario/expect/figures.js";
import { overrideOf } from "../../scenario/load.js";
import type { Scenario } from "../../scenario/scenario.js";
import { gather, InputError, refusal } from "../../schema/messages.js";
import { type Histogram, type Moments, momentsOf } from "../../stats/histogram.js";
import { type Estimate, jumpOf } from "../../stats/intervals.js";
import { mergeHistograms } from "../../stats/pooling.js";
import type { Sample } from "../../stats/stripes.js";
import { needsPolicy } from "../learn/account.js";
import type { Value } from "./axes.js";
import { foeCountedAt } from "./foes.js";
import { byMetric, estimateMetric, histogramOfFigure } from "./summary.js";

/** Values by path, as the user wrote it. */
export type Combination = Record<string, Value>;

export function describeValues(values: Combination): string {
  return Object.entries(values)
    .map(([path, value]) => `${path}=${value}`)
    .join(", ");
}

export function overridesOf(values: Combination): Override[] {
  return Object.entries(values).map(([path, value]) => overrideOf(path, value, "vary"));
}

export function withValues(scenario: Scenario, values: Combination): Scenario {
  return scenario.with(overridesOf(values));
}

export interface CandidateOptions {
  /** What to set in the base scenario. */
  values?: Combination;
  /** Takes the place of `values`. It is called when the candidate is built, and may throw an `InputError`. */
  overrides?: () => readonly Override[];
  /** See `Batch.without`. */
  without?: string;
  /** Begins each message about the candidate. Unless it is given, `values` make it: "at the point horde=9". */
  label?: string;
  /** If the candidate proves invalid, it is skipped and the study goes on. Otherwise its refusal is thrown. */
  skippable?: boolean;
  /** Takes the place of the study's seed. */
  seed?: string;
  /** Those who play their best go by the policy that is learned on this scenario: the base, unless it is given. */
  teacher?: Scenario | "itself";
  /** Takes the place of the study's seed in that learning. */
  learningSeed?: string;
  /** Plays in this one's batches, and so gets `tallies.differences`. The two must be given their runs together. */
  reference?: Candidate;
  /**
   * Marks one small override of the `reference`, among hundreds, so that it is built and played cheaply: see
   * `Batch.nudges`. `ordinal` tells the nudges of one path apart.
   */
  nudge?: { ordinal: number; isParam: boolean };
  /** Figures to tally into `figures`. Each is of the candidate's scenario or of a variant, which is then played too. */
  figures?: (own: Scenario) => { scenario: Scenario; figure: Figure }[];
}

/** A base scenario with some overrides, and what its runs 1 to `runs` have come to. An `Evaluator` plays it. */
export class Candidate {
  readonly values: Combination;
  /** Its scenario and then any variants, as workers take them. Empty until it is built. */
  wires: readonly string[] = [];
  metrics: readonly Metric[] = [];
  unmodelled: Unmodelled[] | undefined;
  tallies = NO_TALLIES;
  /** In the order of `CandidateOptions.figures`. */
  figures: Histogram[] = [];
  /** In a paired study, the study's metric after each round, with the mean and spread of every metric. */
  readonly samples: (Sample & { moments: Moments[] })[] = [];
  /** Why it is invalid, as built or as played. */
  refusal: InputError | undefined;
  /** Whether it is built, but must be taught before it can play. */
  needsPolicy = false;
  /** Of its scenario and any variants. */
  plays: readonly Plan["plays"][] = [];
  /** Where each figure is found. Its slot depends on the values, as when they change the size of the party. */
  private sources: { index: number; figure: Figure; layout: Layout }[] = [];
  private bySeed: Map<string, Candidate> | undefined;

  constructor(
    readonly base: Scenario,
    readonly options: CandidateOptions = {},
  ) {
    this.values = options.values ?? {};
  }

  get runs(): number {
    return this.tallies.runs;
  }

  get isValid(): boolean {
    return this.refusal === undefined;
  }

  get isBuilt(): boolean {
    return this.wires.length > 0;
  }

  /** Whether one of its figures is more than a metric. */
  get needsDetails(): boolean {
    return this.sources.some(({ figure: { from }, layout }) => !("slot" in from && from.slot < layout.metrics.length));
  }

  estimate(metric: string): Estimate {
    const slot = slotOf(metric, this.metrics);
    return estimateMetric(this.tallies.slots[slot], this.metrics[slot]);
  }

  estimates(): Record<string, Estimate> {
    return byMetric(this.metrics, this.tallies.slots, estimateMetric);
  }

  /** Whether someone in it plays its best. It is known once it has been built. */
  get hasLearners(): boolean {
    return this.plays.some(({ side, foe }) => side.has(Play.Best) || foe.has(Play.Best));
  }

  /** The same candidate on other dice, with runs of its own. The same seed always gives the same object. */
  on(seed: string, teacher = this.options.teacher): Candidate {
    const { wires, metrics, sources, plays } = this;
    const needsPolicy = this.needsPolicy || (this.hasLearners && teacher !== this.options.teacher);
    const built = { wires, metrics, sources, plays, needsPolicy };
    this.bySeed ??= new Map();
    const other =
      this.bySeed.get(seed) ?? Object.assign(new Candidate(this.base, { ...this.options, seed, teacher }), built);
    this.bySeed.set(seed, other);
    return other;
  }

  /** Returns its scenario, unless that is invalid. It does not keep the scenario, since a study may have thousands. */
  build(): Scenario | undefined {
    try {
      const overrides = this.options.overrides?.() ?? overridesOf(this.values);
      // A worker applies a nudge by itself, unless it is of a param, which may stand anywhere.
      const isSentAlone = this.options.nudge?.isParam === false;
      const own = overrides.length === 0 || isSentAlone ? this.base : this.base.with(overrides);
      const { figures, scenarios } = this.versionsOf(own);
      this.needsPolicy = !isSentAlone && scenarios.some(needsPolicy);
      this.plays = scenarios.map(({ plan }) => plan.plays);
      this.wires = isSentAlone ? [JSON.stringify(overrides[0])] : scenarios.map(({ wire }) => wire);
      this.metrics = own.layout.metrics;
      // A nudge may bring on a foe of which its base has none.
      const counted = isSentAlone ? foeCountedAt(overrides[0].path, own.draft) : undefined;
      this.unmodelled = allUnmodelled(scenarios.map(({ plan }) => plan.unmodelled(counted)));
      this.sources = figures.map(({ scenario, figure }) => ({
        index: scenarios.indexOf(scenario),
        figure,
        layout: scenario.layout,
      }));
      return own;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.refuse(error);
      return undefined;
    }
  }

  /** Puts the policy of each of its scenarios in its `wires`. A variant is taught by the same variant of the teacher. */
  async teach(taught: (scenario: Scenario, teacher?: Scenario, seed?: string) => Promise<Scenario>): Promise<void> {
    const { teacher = this.base, learningSeed } = this.options;
    const teachers = teacher === "itself" ? undefined : gather([], () => this.versionsOf(teacher).scenarios);
    const own = this.build();
    if (own === undefined) return;
    const wires: string[] = [];
    try {
      for (const [i, scenario] of this.versionsOf(own).scenarios.entries())
        wires.push((await taught(scenario, teachers?.[i], learningSeed)).wire);
    } catch (error) {
      if (!(error instanceof RunRefused)) throw error;
      return this.refuse(error);
    }
    this.wires = wires;
    this.needsPolicy = false;
  }

  /** Its figures, and the scenarios that must be played for them, with `own` first. */
  private versionsOf(own: Scenario) {
    const figures = this.options.figures?.(own) ?? [];
    return { figures, scenarios: [...new Set([own, ...figures.map(({ scenario }) => scenario)])] };
  }

  /** Frees what `build` made. It is built again if it plays again. */
  release(): void {
    this.wires = [];
    this.sources = [];
  }

  /** Marks it as invalid, and throws the reason unless it is skippable. */
  refuse(error: InputError): void {
    const point = describeValues(this.values);
    const { label = point && `at the point ${point}`, skippable } = this.options;
    const labelled = error.problems.map(({ place, message }) => ({ place, message: `${label}: ${message}` }));
    this.refusal = label === "" ? error : new InputError(labelled);
    if (!skippable) throw this.refusal;
  }

  /** Takes in its next runs: the tallies of each of its `wires`. `metric` is the one that the study pairs by. */
  record(more: readonly Tallies[], metric: string | undefined): void {
    this.figures = this.sources.map(({ index, figure, layout }, i) =>
      mergeHistograms(this.figures[i], histogramOfFigure(figure, layout, more[index])),
    );
    const [own] = more;
    // Details that only the figures needed would take too much memory to keep.
    const kept = this.needsDetails
      ? { ...NO_TALLIES, runs: own.runs, slots: own.slots.slice(0, this.metrics.length) }
      : own;
    this.tallies = mergeTallies(this.tallies, kept);

    if (own.refusal !== undefined) this.refuse(refusal(own.refusal));
    const { runs, slots, stripes } = this.tallies;
    if (stripes === undefined) return;
    const slot = slotOf(metric, this.metrics);
    const moments = slots.map(momentsOf);
    this.samples.push({ runs, stripes, jump: jumpOf(slots[slot], moments[slot].mean), moments });
  }
}
