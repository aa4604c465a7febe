import type { Batch, Tallies } from "../../run/batch.js";

/** What learning needs of an `Evaluator`, which in turn calls on learning. */
export interface RangePlayer {
  readonly played: number;
  playRange(batch: Batch): Promise<Tallies[]>;
  foresee(runs: number): void;
  whileLearning<T>(work: () => Promise<T>): Promise<T>;
}
