/** The workers that play batches. The live answer and the studies share them, and the most urgent batch goes first. */
import { type Remote, wrap } from "comlink";
import type { Batch, BatchResult } from "../../run/batch.js";
import { type Executor, ExecutorError } from "../../run/executor.js";
import type { BatchPlayer } from "./player.js";

export const enum Urgency {
  /** The first figures after a change. */
  Answer,
  Curves,
  Study,
  /** The rest of the runs, and the three ways of playing. */
  Sharpening,
}

/** A batch cannot be interrupted, so this is how long a moved slider may have to wait for a worker. */
const BATCH_MILLISECONDS = 25;
/** A change is followed by its version within so long, unless it has changed nothing. */
const WAY_MILLISECONDS = 100;
/** A worker that is still playing a batch so long after the batch was given up is ended and replaced. */
const STUCK_MILLISECONDS = 1_000;

interface Job extends PromiseWithResolvers<BatchResult> {
  batch: Batch;
  urgency: Urgency;
  signal: AbortSignal;
}

/** A worker that plays batches. It belongs to the page, so the backend has only a port to it. */
export interface WorkerHandle {
  port: MessagePort;
  terminate(): void;
}

interface PoolWorker extends WorkerHandle {
  remote: Remote<BatchPlayer>;
  job?: Job;
}

export class WorkerPool {
  private readonly workers: PoolWorker[];
  private waiting: Job[] = [];
  /** Set while only the most urgent batches are begun. */
  private makingWay: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly startWorker: () => WorkerHandle,
    size: number,
  ) {
    this.workers = Array.from({ length: size }, () => this.newWorker());
  }

  /** An executor whose batches are given up when `signal` aborts. */
  executor(urgency: Urgency, signal: AbortSignal): Executor {
    signal.addEventListener("abort", () => this.abandon(signal));
    return {
      width: this.workers.length,
      batchMilliseconds: BATCH_MILLISECONDS,
      play: async (batch) => {
        signal.throwIfAborted();
        const job = { ...Promise.withResolvers<BatchResult>(), batch, urgency, signal };
        this.waiting = [...this.waiting, job].sort((a, b) => a.urgency - b.urgency);
        this.dispatch();
        return job.promise;
      },
      close: async () => {},
    };
  }

  /** Keeps the workers free for a moment, since the first runs of a new version are about to come. */
  makeWay(): void {
    clearTimeout(this.makingWay);
    this.makingWay = setTimeout(() => {
      this.makingWay = undefined;
      this.dispatch();
    }, WAY_MILLISECONDS);
  }

  private newWorker(): PoolWorker {
    const handle = this.startWorker();
    return { ...handle, remote: wrap(handle.port) };
  }

  private dispatch(): void {
    for (const worker of this.workers) {
      if (this.makingWay !== undefined && this.waiting[0]?.urgency !== Urgency.Answer) return;
      const job = worker.job === undefined ? this.waiting.shift() : undefined;
      if (job === undefined) continue;
      worker.job = job;
      worker.remote.playBatch(job.batch).then(
        (result) => {
          worker.job = undefined;
          this.dispatch();
          job.resolve(result);
        },
        (error: Error) => this.replace(worker, new ExecutorError(`a worker failed: ${error.message}`)),
      );
    }
  }

  private abandon(signal: AbortSignal): void {
    for (const job of this.waiting) if (job.signal === signal) job.reject(signal.reason);
    this.waiting = this.waiting.filter((job) => job.signal !== signal);
    for (const worker of this.workers) {
      const { job } = worker;
      if (job?.signal === signal)
        setTimeout(() => worker.job === job && this.replace(worker, signal.reason), STUCK_MILLISECONDS);
    }
  }

  private replace(worker: PoolWorker, reason: unknown): void {
    worker.terminate();
    worker.port.close();
    worker.job?.reject(reason);
    worker.job = undefined;
    this.workers[this.workers.indexOf(worker)] = this.newWorker();
    this.dispatch();
  }
}
