import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Queue } from "bullmq";
import type { Batch, BatchResult } from "../../run/batch.js";
import { type Executor, ExecutorError } from "../../run/executor.js";
import { totalOf } from "../../schema/collections.js";
import { parseAs } from "../../schema/json.js";
import { VERSION } from "../version.js";
import { type Address, parseAddress } from "./address.js";
import {
  type Connections,
  connectPair,
  dropTraces,
  loadPackages,
  NO_ANSWER,
  NO_VERSION_CHECK,
  redisFailure,
} from "./connection.js";
import { CLIENT_PREFIX, type JobData, QUEUE, replySchema, rollCallChannel } from "./protocol.js";

const ROLL_CALL_MILLISECONDS = 500;
/** A worker that has not answered for this many roll calls is taken to be gone. */
const MISSED_CALLS = 12;
/** After this many roll calls with no thread free for us and no result, we say that we are waiting. */
const BUSY_CALLS = 6;
/** Cleaning up after Ctrl-C gets this long, in case Redis has stopped answering. */
const CLEAN_UP_MILLISECONDS = 700;
const JOB_OPTIONS = { removeOnComplete: true, removeOnFail: true };

interface Pending {
  batch: Batch;
  onWaiting?: () => void;
  resolve(result: BatchResult): void;
  reject(error: Error): void;
  /** Roll calls at which Redis no longer had the job, although no result had come. */
  missing: number;
}

interface Presence {
  version: string;
  threads: number;
  busy?: boolean;
  /** The number of the roll call at which the worker last answered. */
  heardAt: number;
}

/** Plays batches on the workers that serve a Redis queue. */
export class QueueClient implements Executor {
  readonly batchMilliseconds = 250;
  private readonly pending = new Map<string, Pending>();
  private readonly adding = new Set<Promise<unknown>>();
  private readonly workers = new Map<string, Presence>();
  private readonly timer: NodeJS.Timeout;
  private jobs = 0;
  private rollCalls = 0;
  private lastHeardAt = 0;
  /** Roll calls that Redis itself has not acknowledged yet. */
  private unacknowledged = 0;
  private busyCalls = 0;
  private failure: Error | undefined;

  static async open(url: string): Promise<QueueClient> {
    const address = parseAddress(url);
    const [{ Queue }] = await loadPackages();
    const id = randomUUID();
    const pair = await connectPair(address, CLIENT_PREFIX + id, false);
    return new QueueClient(id, address, pair, new Queue(QUEUE, { ...NO_VERSION_CHECK, connection: pair.redis }));
  }

  private constructor(
    private readonly id: string,
    private readonly address: Address,
    private readonly connections: Connections,
    private readonly queue: Queue<JobData>,
  ) {
    const { redis, listener } = connections;
    for (const connection of [redis, listener])
      connection.on("end", () => this.onRedisError(new Error("the connection was lost")));
    queue.on("error", this.onRedisError);
    listener.on("message", (_channel, text) => this.receive(text));
    this.timer = setInterval(() => this.callRoll(), ROLL_CALL_MILLISECONDS);
    this.callRoll();
  }

  private get present(): Presence[] {
    return [...this.workers.values()].filter(
      ({ version, heardAt }) => version === VERSION && this.rollCalls - heardAt <= MISSED_CALLS,
    );
  }

  get width(): number {
    return Math.max(1, totalOf(this.present, "threads"));
  }

  play(batch: Batch, onWaiting?: () => void): Promise<BatchResult> {
    if (this.failure !== undefined) return Promise.reject(this.failure);
    const jobId = `${this.id}-${++this.jobs}`;
    const data = {
      version: VERSION,
      replyTo: CLIENT_PREFIX + this.id,
      batch: { ...batch, scenarios: [...batch.scenarios] },
    };
    return new Promise((resolve, reject) => {
      this.pending.set(jobId, { batch, onWaiting, resolve, reject, missing: 0 });
      const added = this.queue.add("batch", data, { ...JOB_OPTIONS, jobId }).catch(this.onRedisError);
      this.adding.add(added);
      void added.then(() => this.adding.delete(added));
    });
  }

  async close(): Promise<void> {
    clearInterval(this.timer);
    this.fail(new ExecutorError("the queue is closed"));
    await Promise.race([this.cleanUp().catch(() => {}), sleep(CLEAN_UP_MILLISECONDS, undefined, { ref: false })]);
    this.connections.listener.disconnect();
    this.connections.redis.disconnect();
  }

  private async cleanUp(): Promise<void> {
    const { queue } = this;
    const { redis } = this.connections;
    await Promise.all(this.adding);
    await Promise.all(
      [...this.pending.keys()].map(async (jobId) => {
        // A job that a worker holds can be removed only without its lock. Another worker may take it in between.
        do await redis.del(`${queue.toKey(jobId)}:lock`);
        while ((await queue.remove(jobId)) === 0 && (await redis.exists(queue.toKey(jobId))) === 1);
      }),
    );
    await dropTraces(redis, queue);
    // With no worker and no job, BullMQ's own bookkeeping can go too.
    if (this.lastHeardAt === 0 && (await queue.count()) === 0)
      await redis.del(queue.toKey("meta"), queue.toKey("marker"));
    await queue.close();
  }

  private receive(text: string): void {
    const reply = parseAs(replySchema, text);
    if (reply === undefined) {
      this.fail(new ExecutorError("a worker sent a reply that cannot be read."));
    } else if (reply.type === "present") {
      this.workers.set(reply.worker, { ...reply, heardAt: this.rollCalls });
      if (reply.version === VERSION) this.lastHeardAt = this.rollCalls;
    } else if (reply.type === "failure") {
      if (this.pending.has(reply.job))
        this.fail(new ExecutorError(`a worker could not play a batch: ${reply.message}`));
    } else {
      this.settle(reply.job, reply.result);
    }
  }

  /** A batch that was played twice is no longer pending the second time, and so counts once. */
  private settle(jobId: string, result: BatchResult): void {
    const job = this.pending.get(jobId);
    if (job === undefined) return;
    const { scenarios, count } = job.batch;
    if (
      "tallies" in result &&
      (result.tallies.length !== scenarios.length || result.tallies.some(({ runs }) => runs !== count))
    ) {
      this.fail(new ExecutorError("a worker sent a result for other runs than it was given."));
      return;
    }
    this.pending.delete(jobId);
    this.busyCalls = 0;
    job.resolve(result);
  }

  private callRoll(): void {
    const { queue, address, onRedisError } = this;
    const { redis, warning = "" } = this.connections;
    if (++this.rollCalls - this.lastHeardAt > MISSED_CALLS)
      this.fail(this.unacknowledged > 1 ? redisFailure(address, new Error(NO_ANSWER)) : this.noWorkers());
    this.unacknowledged++;
    redis
      .publish(rollCallChannel(address.options.db), CLIENT_PREFIX + this.id)
      .then(() => this.unacknowledged--, onRedisError);
    this.noticeWaiting();
    for (const [jobId, job] of this.pending) {
      redis.exists(queue.toKey(jobId)).then((exists) => {
        job.missing = exists === 1 ? 0 : job.missing + 1;
        if (job.missing > MISSED_CALLS)
          onRedisError(new Error(`a batch has vanished from the queue. ${warning}`.trim()));
      }, onRedisError);
    }
  }

  private noticeWaiting(): void {
    const [oldest] = this.pending.values();
    // Only fresh answers count, so that a worker that has just died is not taken to be busy.
    const answering = this.present.filter(({ heardAt }) => this.rollCalls - heardAt <= 2);
    const waiting = oldest !== undefined && answering.length > 0 && answering.every(({ busy }) => busy);
    this.busyCalls = waiting ? this.busyCalls + 1 : 0;
    try {
      if (this.busyCalls === BUSY_CALLS) oldest.onWaiting?.();
    } catch (error) {
      // An error in the caller's `onWaiting` must reject its call, and not escape from a timer.
      this.fail(error as Error);
    }
  }

  private noWorkers(): ExecutorError {
    const others = [...new Set([...this.workers.values()].map(({ version }) => version))].filter(
      (version) => version !== VERSION,
    );
    const why =
      others.length > 0
        ? `Workers of version ${others.join(" and ")} refuse its jobs: upgrade one side.`
        : "Start one with: deadreckon worker --redis URL";
    return new ExecutorError(
      `no worker of deadreckon version ${VERSION} answers on Redis at ${this.address.label}. ${why}`,
    );
  }

  private readonly onRedisError = (error: unknown): void => this.fail(redisFailure(this.address, error));

  /** Rejected jobs stay in `pending`, for `close` to take out of Redis. */
  private fail(error: Error): void {
    this.failure ??= error;
    for (const job of this.pending.values()) job.reject(this.failure);
  }
}
