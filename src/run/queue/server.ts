import { randomUUID } from "node:crypto";
import { once } from "node:events";
import type { Job } from "bullmq";
import { Pool } from "../pool.js";
import { VERSION } from "../version.js";
import { parseAddress } from "./address.js";
import { connectPair, dropTraces, loadPackages, redisFailure } from "./connection.js";
import { clientChannel, jobSchema, QUEUE, type Reply, rollCallChannel } from "./protocol.js";

/** A killed worker's batches go back into the queue once their locks have run out, a few seconds later. */
const LOCKS = { lockDuration: 4_000, stalledInterval: 1_000, maxStalledCount: 10 };

export interface ServeOptions {
  url: string;
  threads: number;
  /** Ends the serving. Batches in hand are left for other workers. */
  signal: AbortSignal;
  /** `label` is the address, without any password. */
  onReady(label: string): void;
  onTrouble(message: string): void;
}

/** Plays the batches of a Redis queue on this machine's threads, until it is told to stop. */
export async function serveQueue({ url, threads, signal, onReady, onTrouble }: ServeOptions): Promise<void> {
  const address = parseAddress(url);
  const [{ Worker }] = await loadPackages();
  const [redis, listener] = await connectPair(address, true);
  const id = randomUUID();
  let pool = new Pool(threads);
  let lastTrouble = "";
  const trouble = (error: unknown): void => {
    const { message } = redisFailure(address, error);
    // A job that its client has cancelled is missing when we come to finish it.
    if (message !== lastTrouble && !signal.aborted && !/Missing (key|lock)|could not renew lock/.test(message))
      onTrouble(message);
    lastTrouble = message;
  };
  const send = (channel: string, reply: Reply): Promise<number> => redis.publish(channel, JSON.stringify(reply));

  const answer = async ({ id: job = "", data }: Job): Promise<Reply> => {
    const { data: checked, error } = jobSchema.safeParse(data);
    if (checked === undefined)
      return {
        type: "failure",
        job,
        message: `it refused the job (${error.issues[0].path.join(".")}: ${error.issues[0].message})`,
      };
    const playedOn = pool;
    try {
      return {
        type: "result",
        job,
        result: await playedOn.play(checked.batch),
      };
    } catch (failure) {
      // Neither finished nor failed: its lock runs out, and another worker plays it.
      if (signal.aborted) return new Promise(() => {});
      if (pool === playedOn) pool = new Pool(threads);
      await playedOn.close();
      return { type: "failure", job, message: (failure as Error).message };
    }
  };
  const worker = new Worker(
    QUEUE,
    async (job) => {
      const replyTo = clientChannel.safeParse(job.data?.replyTo).data;
      if (replyTo === undefined) throw new Error("This is not a deadreckon job");
      await send(replyTo, await answer(job));
    },
    {
      ...LOCKS,
      connection: redis,
      concurrency: 2 * threads,
      removeOnComplete: { count: 0 },
      removeOnFail: { count: 0 },
    },
  );
  const tidy = (): void => void dropTraces(redis, worker).catch(trouble);
  worker.on("error", trouble).on("completed", tidy).on("failed", tidy).on("drained", tidy);

  try {
    listener.on("message", (_channel, replyTo) => {
      if (clientChannel.safeParse(replyTo).success)
        send(replyTo, { type: "present", worker: id, version: VERSION, threads }).catch(trouble);
    });
    await Promise.all([listener.subscribe(rollCallChannel(address.options.db)), worker.waitUntilReady()]).catch(
      (error) => {
        throw redisFailure(address, error);
      },
    );
    onReady(address.label);
    if (!signal.aborted) await once(signal, "abort");
  } finally {
    await Promise.all([worker.close(true), pool.close()]);
    listener.disconnect();
    redis.disconnect();
  }
}
