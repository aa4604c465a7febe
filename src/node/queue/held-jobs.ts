import type { Batch, BatchResult } from "../../run/batch.js";
import { Pool } from "../pool.js";

/** The batches that a worker has taken from the queue, each played so that it can be dropped without harm to another. */
export class HeldJobs {
  private pool: Pool;
  /** Oldest first, which is the order that threads take them in. */
  private readonly jobs = new Set<{ client: string; controller: AbortController }>();

  constructor(threads: number) {
    this.pool = new Pool(threads);
  }

  get clients(): Set<string> {
    return new Set([...this.jobs].map(({ client }) => client));
  }

  /** Whether every thread is playing for some other client. */
  keepsWaiting(client: string): boolean {
    const playing = [...this.jobs].slice(0, this.pool.width);
    return playing.length === this.pool.width && playing.every((job) => job.client !== client);
  }

  /** Undefined if the batch was dropped. */
  async play(client: string, batch: Batch): Promise<BatchResult | undefined> {
    if (this.pool.broken) this.pool = new Pool(this.pool.width);
    const job = { client, controller: new AbortController() };
    this.jobs.add(job);
    try {
      return await this.pool.playAlone(batch, job.controller.signal);
    } catch (error) {
      if (job.controller.signal.aborted) return undefined;
      throw error;
    } finally {
      this.jobs.delete(job);
    }
  }

  drop(client: string): void {
    // Newest first, or a freed thread would start on a batch that is about to be dropped.
    for (const job of [...this.jobs].reverse()) if (job.client === client) job.controller.abort();
  }

  close(): Promise<void> {
    return this.pool.close();
  }
}
