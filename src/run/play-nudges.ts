/** Plays many small changes of one scenario, each against the same runs of that scenario. */

import { type SeedKey, seedKey } from "../dice/seed.js";
import type { Plan } from "../engine/compile/plan.js";
import type { Allowance } from "../engine/play/work.js";
import { PlanTemplate } from "../scenario/compile.js";
import { gather, InputError } from "../schema/messages.js";
import { histogramOf, padded } from "../stats/histogram.js";
import { type Batch, type BatchResult, mergeTallies, NO_TALLIES, slotOf, type Tallies, unchangedIn } from "./batch.js";
import { collectorsFor, talliesOf } from "./collectors.js";
import { PlanCache, workToBuild } from "./plan-cache.js";
import { MEMBERSHIPS, sieveGroups } from "./sieve.js";

/** How many of the unchanged scenario's figures are held at once. */
const MOST_FIGURES = 1 << 19;
/** The reason is general, because which of a nudge's runs fails first would depend on the threads. */
const REFUSED_IN_PLAY = "some run divides by zero or passes a limit.";

/** A scenario that is being nudged, and the plans of its nudges. */
interface Nudged {
  template: PlanTemplate;
  plans: PlanCache;
}

let last: Nudged | undefined;

/** `cursor` says which run of the unchanged scenario was refused. A nudge's refusal is part of its tallies. */
export function playNudges(batch: Batch, cursor: { run: number }, allowance: Allowance | null): BatchResult {
  const [wire, ...nudges] = batch.scenarios;
  const nudged = last?.template.wire === wire ? last : { template: new PlanTemplate(wire), plans: new PlanCache() };
  // A refusal leaves the plan in the middle of a run, so it is kept only if the batch ends well.
  last = undefined;
  nudged.template.plan.ready();
  const most = Math.ceil(MOST_FIGURES / nudged.template.plan.layout.metrics.length);
  const end = batch.first + batch.count;
  let tallies = batch.scenarios.map(() => NO_TALLIES);
  let building = 0;
  const started = performance.now();
  for (let first = batch.first; first < end; first += most) {
    const range = new NudgedRange(nudged, { ...batch, first, count: Math.min(most, end - first) }, allowance);
    const base = range.playBase(cursor);
    const all = [...Array(base.runs).keys()];
    const changed = batch.nudges === "sifted" ? range.sift(nudges) : undefined;
    const own = nudges.map((nudge, i) =>
      range.playAlone(nudge, changed === undefined ? all : all.filter((run) => changed[run] & MEMBERSHIPS[i])),
    );
    tallies = [base, ...own].map((each, i) => mergeTallies(tallies[i], each));
    building += range.building;
  }
  last = nudged;
  return { tallies, milliseconds: performance.now() - started - building, building };
}

/** A range of runs, which are counted from 0 here. One plan plays them all before the next is built. */
class NudgedRange {
  /** The milliseconds spent on building plans. */
  building = 0;
  private readonly seed: SeedKey;
  private readonly metrics: number;
  /** The unchanged scenario's metrics, run after run. */
  private readonly figures: Float64Array;

  constructor(
    private readonly nudged: Nudged,
    private readonly batch: Batch,
    private readonly allowance: Allowance | null,
  ) {
    this.seed = seedKey(batch.seed);
    this.metrics = nudged.template.plan.layout.metrics.length;
    this.figures = new Float64Array(batch.count * this.metrics);
  }

  playBase(cursor: { run: number }): Tallies {
    const { plan } = this.nudged.template;
    const metrics = plan.runTotals.record.subarray(0, this.metrics);
    const collectors = collectorsFor(this.batch, plan);
    for (let run = 0; run < this.batch.count; run++) {
      cursor.run = this.batch.first + run;
      plan.play(this.seed, cursor.run, null, this.allowance);
      this.figures.set(metrics, run * this.metrics);
      for (const collector of collectors) collector.collect(cursor.run);
    }
    return talliesOf(collectors, this.batch.count);
  }

  /** For each run, the groups that change it, as bits. A group that cannot be played counts as changing it. */
  sift(nudges: readonly string[]): Uint8Array {
    const changed = new Uint8Array(this.batch.count);
    sieveGroups(nudges).forEach((members, group) => {
      let plan = gather([], () => this.planOf(members));
      for (let run = 0; run < this.batch.count; run++) {
        try {
          if (plan !== undefined && !this.changes(plan, run)) continue;
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          this.forget(members);
          plan = this.planOf(members);
        }
        changed[run] |= 1 << group;
      }
    });
    return changed;
  }

  /** Plays a nudge in these runs, and takes it to change nothing in the others. */
  playAlone(nudge: string, runs: readonly number[]): Tallies {
    const { template } = this.nudged;
    let plan: Plan | undefined;
    try {
      if (runs.length === 0) return unchangedIn(this.batch.count);
      plan = this.planOf([nudge]);
      return plan === template.plan ? { ...unchangedIn(this.batch.count), inert: true } : this.differences(plan, runs);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.forget([nudge]);
      const refusal = plan === undefined ? error.problems[0].message : REFUSED_IN_PLAY;
      return { ...NO_TALLIES, runs: this.batch.count, refusal };
    }
  }

  private differences(plan: Plan, runs: readonly number[]): Tallies {
    const { first, count, paired } = this.batch;
    const slot = slotOf(paired, this.nudged.template.plan.layout.metrics);
    const differences: [difference: number, runs: number][] = [];
    const changed = runs.filter((run) => {
      if (!this.changes(plan, run)) return false;
      differences.push([plan.runTotals.record[slot] - this.figures[run * this.metrics + slot], 1]);
      return true;
    });
    const matches = changed.length === 0 ? [] : [{ key: 0, count: changed.length, firstRun: first + changed[0] }];
    return { ...NO_TALLIES, runs: count, differences: [padded(histogramOf(differences), count)], matches };
  }

  /** Plays a run, and says whether any metric differs from the unchanged scenario's. */
  private changes(plan: Plan, run: number): boolean {
    const { figures, metrics } = this;
    const { record } = plan.runTotals;
    plan.play(this.seed, this.batch.first + run, null, this.allowance);
    for (let i = 0; i < metrics; i++) if (record[i] !== figures[run * metrics + i]) return true;
    return false;
  }

  /** The plan with all of these nudges. */
  private planOf(nudges: readonly string[]): Plan {
    return this.nudged.plans.get(nudges.join(), () => this.build(nudges));
  }

  /** For a plan that was left in the middle of a run. */
  private forget(nudges: readonly string[]): void {
    this.nudged.plans.forget(nudges.join());
  }

  private build(nudges: readonly string[]): Plan {
    const { template } = this.nudged;
    this.allowance?.spend(workToBuild(template.wire));
    const started = performance.now();
    try {
      const read = nudges.map((nudge) => JSON.parse(nudge));
      const plan = read[0]?.type === "map" ? template.planOf(nudges[0]) : template.planWith(read);
      return plan.ready();
    } finally {
      this.building += performance.now() - started;
    }
  }
}
