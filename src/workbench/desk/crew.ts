/** The workers that play batches. The live answer and the studies share them, and the most urgent batch goes first. */
import { type Remote, wrap } from "comlink";
import type { Batch, BatchResult } from "../../run/batch.js";
import { type Executor, ExecutorError } from "../../run/executor.js";

export const enum Urgency {
  /** The first figures after a change. */
  Answer,
  Curves,
  Study,
  Sharpening,
}

/** A batch cannot be interrupted, so this is how long a moved slider may have to wait for a worker. */
const BATCH_MILLISECONDS = 25;
/** A worker that goes on for so long with a batch that nobody wants is ended. */
const STUCK_MILLISECONDS = 1_000;

interface Job extends PromiseWithResolvers<BatchResult> {
  batch: Batch;
  urgency: Urgency;
  signal: AbortSignal;
}

/** The way to a worker that plays batches. */
export interface Hand {
  port: MessagePort;
  dismiss(): void;
}

interface Player extends Hand {
  remote: Remote<{ playBatch(batch: Batch): BatchResult }>;
  job?: Job;
}

export class Crew {
  private readonly players: Player[];
  private waiting: Job[] = [];

  constructor(
    private readonly newHand: () => Hand,
    size: number,
  ) {
    this.players = Array.from({ length: size }, () => this.hire());
  }

  /** Its batches are given up when `signal` aborts. */
  executor(urgency: Urgency, signal: AbortSignal): Executor {
    signal.addEventListener("abort", () => this.abandon(signal));
    return {
      width: this.players.length,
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

  private hire(): Player {
    const hand = this.newHand();
    return { ...hand, remote: wrap(hand.port) };
  }

  private dispatch(): void {
    for (const player of this.players) {
      const job = player.job === undefined ? this.waiting.shift() : undefined;
      if (job === undefined) continue;
      player.job = job;
      player.remote.playBatch(job.batch).then(
        (result) => {
          player.job = undefined;
          this.dispatch();
          job.resolve(result);
        },
        (error: Error) => this.replace(player, new ExecutorError(`a worker failed: ${error.message}`)),
      );
    }
  }

  private abandon(signal: AbortSignal): void {
    for (const job of this.waiting) if (job.signal === signal) job.reject(signal.reason);
    this.waiting = this.waiting.filter((job) => job.signal !== signal);
    for (const player of this.players) {
      const { job } = player;
      if (job?.signal === signal)
        setTimeout(() => player.job === job && this.replace(player, signal.reason), STUCK_MILLISECONDS);
    }
  }

  private replace(player: Player, reason: unknown): void {
    player.dismiss();
    player.port.close();
    player.job?.reject(reason);
    player.job = undefined;
    this.players[this.players.indexOf(player)] = this.hire();
    this.dispatch();
  }
}
