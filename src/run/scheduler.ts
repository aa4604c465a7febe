import { sumSimple } from "simple-statistics";
import { InputError, type Problem } from "../schema/messages.js";
import { type Batch, mergeTallies, NO_TALLIES, type Tallies } from "./batch.js";
import type { Executor } from "./executor.js";

export interface Progress {
  /** Runs played so far. A run of two scenarios counts twice. */
  done: number;
  /** Runs played or asked for so far. A study that decides as it goes keeps revising this. */
  total: number;
  /** Set when nothing is being played, because every Redis worker is busy with other clients' runs. */
  waiting?: true;
  /** Set while best play is being learned. */
  learning?: true;
  /** In `sensitivity`, the paths that move the metric most so far, the largest first. */
  leaders?: readonly string[];
}

export interface Watching {
  onProgress?: (progress: Progress) => void;
  signal?: AbortSignal;
}

/** A scenario turned out to be invalid in a way that only the dice could show. */
export class RunRefused extends InputError {
  constructor(
    problems: readonly Problem[],
    readonly wire: string,
    readonly without?: string,
  ) {
    super(problems);
  }
}

const FIRST_BATCH = 64;
const GROWTH = 8;

/**
 * Cuts ranges of runs into batches, keeps an executor busy with them and merges what comes back. Batch sizes follow
 * the clock, which is safe because no tally depends on where a range was cut.
 */
export class Scheduler {
  /** The runs played. Ranges that a refusal cut short are left out, since how far they got depends on the threads. */
  played = 0;
  /** Set while best play is being learned, which progress then says. */
  isLearning = false;
  /** A guess at the runs that are yet to be asked for, so that a progress bar does not fill anew in each round. */
  foreseen = 0;
  private asked = 0;
  private done = 0;
  /** How many runs of one scenario should go into the next batch. */
  private batchSize = FIRST_BATCH;
  /** The milliseconds that a nudge's plan took to build, in the last batch that built any. */
  private building = 0;

  constructor(
    private readonly executor: Executor,
    private readonly watching: Watching = {},
  ) {}

  /** Returns the tallies by range and then by scenario. If any runs are refused, it throws the first refusal. */
  async play(ranges: readonly Batch[]): Promise<Tallies[][]> {
    const { signal } = this.watching;
    const runs = sumSimple(ranges.map(({ count, scenarios }) => count * scenarios.length));
    this.asked += runs;
    signal?.throwIfAborted();
    this.executor.expect?.(this.asked + this.foreseen);
    this.tellProgress();

    let abort = (): void => {};
    const tallies = await new Promise<Tallies[][]>((resolve, reject) => {
      abort = () => reject(signal?.reason);
      signal?.addEventListener("abort", abort);
      this.keepBusy(ranges).then(resolve, reject);
    }).finally(() => signal?.removeEventListener("abort", abort));
    this.played += runs;
    return tallies;
  }

  private tellProgress(more?: Pick<Progress, "waiting">): void {
    const { done, asked, foreseen, isLearning } = this;
    this.watching.onProgress?.({ done, total: asked + foreseen, ...more, ...(isLearning && { learning: true }) });
  }

  private async keepBusy(ranges: readonly Batch[]): Promise<Tallies[][]> {
    const results = ranges.map(({ scenarios }) => scenarios.map(() => NO_TALLIES));
    /** The batches that are in flight or have failed, in the order in which they were cut. */
    const unmerged = new Set<Promise<void>>();
    try {
      for (const { range, batch } of this.cut(ranges)) {
        this.watching.signal?.throwIfAborted();
        const merged: Promise<void> = this.playBatch(batch).then((tallies) => {
          results[range] = tallies.map((each, i) => mergeTallies(results[range][i], each));
          unmerged.delete(merged);
        });
        unmerged.add(merged);
        while (unmerged.size >= 2 * this.executor.width) await Promise.race(unmerged);
      }
      await Promise.all(unmerged);
      return results;
    } catch (error) {
      // An earlier batch may hold an earlier refusal, and which is reported must not depend on the threads.
      if (error instanceof RunRefused) for (const merged of unmerged) await merged;
      throw error;
    }
  }

  private *cut(ranges: readonly Batch[]): Generator<{ range: number; batch: Batch }> {
    let left = this.asked - this.done;
    for (const [range, whole] of ranges.entries()) {
      const end = whole.first + whole.count;
      // One of many ranges is left whole if it nearly fits, so that only one thread need build its plan.
      const runs = whole.count * whole.scenarios.length;
      const slack = ranges.length > 1 && runs <= 2 * this.batchSize ? 2 : 1;
      for (let first = whole.first; first < end; ) {
        // Batches shrink towards the end, so that all threads finish together. One thread has no such need.
        const share = Math.max(left / (2 * this.executor.width - 1), this.batchSize / 16);
        // Each batch of an exercise carries a whole policy there and its experience back, so there are few.
        const size = whole.exercise
          ? Math.min(GROWTH * this.batchSize, runs / this.executor.width)
          : Math.min(slack * this.batchSize, share);
        // Another thread would have to build the same plans, so no piece is to take less time than that.
        const least = whole.nudges ? (this.batchSize * this.building) / this.executor.batchMilliseconds : 0;
        const wanted = Math.ceil(Math.max(least, size / whole.scenarios.length));
        const count = end - first < wanted + least ? end - first : wanted;
        yield { range, batch: { ...whole, first, count } };
        first += count;
        left -= count * whole.scenarios.length;
      }
    }
  }

  private async playBatch(batch: Batch): Promise<Tallies[]> {
    const result = await this.executor.play(batch, () => this.tellProgress({ waiting: true }));
    if ("problems" in result) throw new RunRefused(result.problems, batch.scenarios[result.scenario], batch.without);
    const runs = batch.count * batch.scenarios.length;
    const fitting = (runs * this.executor.batchMilliseconds) / Math.max(result.milliseconds, 0.01);
    this.batchSize = Math.max(1, Math.min(fitting, Math.max(this.batchSize, runs * GROWTH)));
    if (result.building) this.building = result.building / batch.scenarios.length;
    this.done += runs;
    this.tellProgress();
    return result.tallies;
  }
}
