import type { Redis } from "ioredis";
import { ExecutorError } from "../../run/executor.js";
import type { Address } from "./address.js";

const TIMEOUT_MILLISECONDS = 5_000;
const OLDEST_REDIS = 5;
export const NO_ANSWER = "it does not answer";

/** BullMQ's own check of the server writes to the console, so `connectPair` checks the version instead. */
export const NO_VERSION_CHECK = { skipVersionCheck: true };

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

/** A frozen server, or a network that drops packets, leaves a connection open and a command waiting for ever. */
export async function withTimeout<T>(answer: Promise<T>): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const silence = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(NO_ANSWER)), TIMEOUT_MILLISECONDS).unref();
  });
  return Promise.race([answer, silence]).finally(() => clearTimeout(timer));
}

/** The first attempt to connect is not repeated. After it, a `lasting` connection is made again whenever it drops. */
async function connect<T>(
  address: Address,
  lasting: boolean,
  greet: (redis: Redis) => Promise<T>,
): Promise<[Redis, T]> {
  const [, { Redis }] = await loadPackages();
  let connected = false;
  const redis = new Redis({
    ...address.options,
    lazyConnect: true,
    // Only a connection that is made again needs to wait for a server to load, and the check may print a warning.
    enableReadyCheck: lasting,
    maxRetriesPerRequest: null,
    disconnectTimeout: 0,
    retryStrategy: (tries) => (connected && lasting ? Math.min(tries * 200, 2_000) : null),
  });
  try {
    const greeting = await withTimeout(
      new Promise<T>((resolve, reject) => {
        redis.on("error", reject);
        redis
          .connect()
          .then(() => greet(redis))
          .then(resolve, reject);
      }),
    );
    connected = true;
    return [redis, greeting];
  } catch (error) {
    redis.disconnect();
    throw redisFailure(address, error);
  }
}

/** Refuses a server that is too old, and warns of one that may delete jobs. */
async function inspectServer(redis: Redis): Promise<string | undefined> {
  const info = await redis.info();
  const field = (name: string): string | undefined => new RegExp(`^${name}:(\\S+)`, "m").exec(info)?.[1];
  const version = field("redis_version") ?? "";
  if (Number.parseInt(version, 10) < OLDEST_REDIS)
    throw new Error(`it is version ${version}, and ${OLDEST_REDIS} or later is needed`);
  const policy = field("maxmemory_policy") ?? "noeviction";
  if (policy === "noeviction") return undefined;
  return `Redis may delete jobs when its memory is full. Change its maxmemory-policy from ${policy} to noeviction.`;
}

export type Connections = Awaited<ReturnType<typeof connectPair>>;

/** One for commands, and a `listener` to the channel. `warning` is what is amiss with the server's settings. */
export async function connectPair(address: Address, channel: string, lasting: boolean) {
  const [redis, warning] = await connect(address, lasting, inspectServer);
  try {
    const [listener] = await connect(address, lasting, (made) => made.subscribe(channel));
    return { redis, listener, warning };
  } catch (error) {
    redis.disconnect();
    throw error;
  }
}

/** Deletes BullMQ's event log and job counter. We use neither, and both would outlast the jobs. */
export function dropTraces(redis: Redis, queue: { toKey(type: string): string }): Promise<number> {
  return redis.del(queue.toKey("events"), queue.toKey("id"));
}
