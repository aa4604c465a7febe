import type { Batch, BatchResult } from "./batch.js";

/** Somewhere to play batches: this machine's threads, or a queue that other machines serve. */
export interface Executor {
  /** How many batches it can play at once. May change from one call to the next. */
  readonly width: number;
  /** How long a batch should take, for the cost of handing it over not to matter. */
  readonly batchMilliseconds: number;
  /** Hears how many runs the study has asked for or foresees, before any of them is handed over. */
  expect?(runs: number): void;
  /** `onWaiting` is called, for one of the batches, each time that they start a long wait behind other clients'. */
  play(batch: Batch, onWaiting?: () => void): Promise<BatchResult>;
  /** Stops at once. Batches that are still being played are rejected, and nothing is left running. */
  close(): Promise<void>;
}

/** The runs could not be played, through no fault of the input. The message is fit to show. */
export class ExecutorError extends Error {
  override name = "ExecutorError";
}
