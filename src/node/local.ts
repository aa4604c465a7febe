import { setImmediate } from "node:timers/promises";
import { createContext, Script } from "node:vm";
import type { Batch, BatchResult } from "../run/batch.js";
import { type Executor, ExecutorError } from "../run/executor.js";
import { playBatch } from "../run/play-batch.js";
import type { HostExecutor } from "../study/shared/session.js";

/** A job of more runs goes straight to the threads. */
const SMALL_JOB_RUNS = 20_000;
/** About what it costs to start threads and warm them up. In CPU time, since they are no help to a busy machine. */
const SMALL_JOB_MILLISECONDS = 300;
/** The longest that a batch may hold up the event loop. */
const LONGEST_MILLISECONDS = 100;

const CALL = new Script("work()");
const caller = createContext();
/** A batch that was cut off may have left a cached plan in any state, so this thread plays no more. */
let cutOff = false;

/** Nothing but a script's timeout can stop this thread in the middle of a run. */
function playBriefly(batch: Batch): BatchResult | undefined {
  caller.work = () => playBatch(batch);
  try {
    return CALL.runInContext(caller, { timeout: LONGEST_MILLISECONDS });
  } catch {
    // Any other failure will happen again on a thread, and be reported from there.
    cutOff = true;
    return undefined;
  }
}

/** Plays on this thread, which is ready at once, and moves to a pool as soon as the job proves not to be small. */
export class Local implements HostExecutor {
  private pool: Promise<Executor> | undefined;
  private opened: Executor | undefined;
  private runs = 0;
  private milliseconds = 0;
  private closed = false;

  /** `onThreads` is called once, when a thread has loaded and played its first batch. */
  constructor(
    private readonly threads: number,
    private onThreads?: () => void,
  ) {}

  get width(): number {
    return this.isSmall() ? 1 : this.threads;
  }

  get batchMilliseconds(): number {
    return this.opened?.batchMilliseconds ?? LONGEST_MILLISECONDS / 5;
  }

  expect(runs: number): void {
    this.runs = runs;
  }

  async play(batch: Batch): Promise<BatchResult> {
    if (this.isSmall()) await setImmediate();
    if (this.closed) throw new ExecutorError("the executor is closed");
    return (this.isSmall() ? this.playHere(batch) : undefined) ?? this.playOnThreads(batch);
  }

  async close(): Promise<void> {
    this.closed = true;
    await (await this.pool)?.close();
  }

  private isSmall(): boolean {
    return !cutOff && this.runs <= SMALL_JOB_RUNS && this.milliseconds < SMALL_JOB_MILLISECONDS;
  }

  private playHere(batch: Batch): BatchResult | undefined {
    const before = process.cpuUsage();
    const result = playBriefly(batch);
    const { user, system } = process.cpuUsage(before);
    this.milliseconds += (user + system) / 1000;
    return result;
  }

  private async playOnThreads(batch: Batch): Promise<BatchResult> {
    this.pool ??= import("./pool.js").then(({ Pool }) => new Pool(this.threads));
    this.opened = await this.pool;
    const result = await this.opened.play(batch);
    this.onThreads?.();
    this.onThreads = undefined;
    return result;
  }
}
