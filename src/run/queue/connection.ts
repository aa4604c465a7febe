import type { Redis } from "ioredis";
import { ExecutorError } from "../executor.js";
import type { Address } from "./address.js";

const PATIENCE_MILLISECONDS = 5_000;

/** BullMQ and ioredis are optional peers, so that the default install needs neither. */
export async function loadPackages(): Promise<
  [Pick<typeof import("bullmq"), "Queue" | "Worker">, { Redis: typeof Redis }]
> {
  try {
    return await Promise.all([import("bullmq"), import("ioredis")]);
  } catch (error) {
    if (!String((error as NodeJS.ErrnoException).code).endsWith("MODULE_NOT_FOUND")) throw error;
    throw new ExecutorError("playing on Redis needs two more packages. Install them with: npm install bullmq ioredis");
  }
}

/** Only the message is kept, since ioredis hangs the failed command, password and all, on its errors. */
export function redisFailure({ label }: Address, error: unknown): ExecutorError {
  const { message, code } = error as NodeJS.ErrnoException;
  return new ExecutorError(`cannot use Redis at ${label}: ${message || code}`);
}

/** A first connection is tried once. A `lasting` one is made again whenever it drops. */
async function connect(address: Address, lasting: boolean): Promise<Redis> {
  const [, { Redis }] = await loadPackages();
  let connected = false;
  const redis = new Redis({
    ...address.options,
    lazyConnect: true,
    maxRetriesPerRequest: null,
    disconnectTimeout: 0,
    retryStrategy: (tries) => (connected && lasting ? Math.min(tries * 200, 2_000) : null),
  });
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((resolve, reject) => {
      timer = setTimeout(() => reject(new Error("it does not answer")), PATIENCE_MILLISECONDS);
      redis.on("error", reject);
      redis
        .connect()
        .then(() => redis.ping())
        .then(resolve, reject);
    });
  } catch (error) {
    redis.disconnect();
    throw redisFailure(address, error);
  } finally {
    clearTimeout(timer);
  }
  connected = true;
  return redis;
}

/** One connection for commands, and one to listen on. */
export async function connectPair(address: Address, lasting: boolean): Promise<[commands: Redis, listener: Redis]> {
  const commands = await connect(address, lasting);
  try {
    return [commands, await connect(address, lasting)];
  } catch (error) {
    commands.disconnect();
    throw error;
  }
}

/** Deletes BullMQ's event log and job counter. We use neither, and both would outlast the jobs. */
export function dropTraces(redis: Redis, queue: { toKey(type: string): string }): Promise<number> {
  return redis.del(queue.toKey("events"), queue.toKey("id"));
}
