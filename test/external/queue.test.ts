/** Needs redis-server. */
import { cpSync, readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { Queue } from "bullmq";
import { Redis } from "ioredis";
import { expect, onTestFinished, test, vi } from "vitest";
import { freePort, startRedis, untilPrinted } from "../../bench/redis-server.js";
import { loadScenario, simulate } from "../../src/index.js";
import { playBatch } from "../../src/run/play-batch.js";
import { CLIENT_PREFIX, QUEUE, rollCallChannel } from "../../src/run/queue/protocol.js";
import { VERSION } from "../../src/run/version.js";
import { deadreckon, filesIn, sandbox, start } from "../support/cli.js";

const PASSWORD = "hunter2";
const SIEGE = resolve("test/cases/squad-siege.yaml");
const SCENARIO = `${readFileSync(SIEGE, "utf8")}variants: { more: { horde: 7 } }\nexpect: { win_rate: 10%.. }\n`;
const SLOWLY = { timeout: 30_000, interval: 20 };

function connectTo(url) {
  const redis = new Redis(url, { maxRetriesPerRequest: null }).on("error", () => {});
  onTestFinished(() => redis.disconnect());
  return redis;
}

async function server() {
  const { url, stop } = await startRedis(PASSWORD);
  onTestFinished(stop);
  const redis = connectTo(url);
  /** Keys other than the bookkeeping that BullMQ keeps for as long as a queue is served. */
  const leftovers = async () => (await redis.keys("*")).filter((key) => !/:(meta|marker|stalled-check)$/.test(key));
  const active = () => redis.llen(`bull:${QUEUE}:active`);
  return { url, stop, redis, leftovers, active };
}

async function worker(url, options = {}) {
  const started = start(["worker", "--threads", "1"], { env: { DEADRECKON_REDIS_URL: url }, ...options });
  await untilPrinted(started.child, "is serving");
  return started;
}

test("every command gives the same bytes on the queue as on the pool, and never shows the password", async () => {
  const { url, leftovers } = await server();
  const workers = [await worker(url), await worker(url)];
  const folder = sandbox({ "a.yaml": SCENARIO });
  const vary = ["--vary", "horde=3..6"];
  for (const [command, ...flags] of [
    ["run"],
    ["sweep", ...vary],
    ["tune", ...vary, "--target", "win_rate=80%"],
    ["compare"],
    ["sensitivity"],
    ["check"],
  ]) {
    const args = [command, "a.yaml", ...flags, "--runs", "2000", "--json"];
    const local = await deadreckon(folder, ...args, "--out", `local/${command}`);
    const remote = await deadreckon(folder, ...args, "--out", `remote/${command}`, "--redis", url);
    expect(local.code, command).toBe(0);
    expect(remote).toEqual(local);
    expect(filesIn(join(folder, "remote", command))).toEqual(filesIn(join(folder, "local", command)));
  }
  expect(JSON.stringify(workers.map(({ output }) => output))).not.toContain(PASSWORD);
  await vi.waitFor(async () => expect(await leftovers()).toEqual([]), SLOWLY);
});

test("the batches of a worker that is killed mid-job are redone", async () => {
  const { url, leftovers, active } = await server();
  const [doomed] = [await worker(url), await worker(url)];
  const remote = simulate(SIEGE, { runs: 1_500_000, redis: url });
  // A worker takes two batches, so with more than two in hand both workers hold some.
  await vi.waitFor(async () => expect(await active()).toBeGreaterThan(2), SLOWLY);
  doomed.child.kill("SIGKILL");
  expect(await remote).toEqual(await simulate(SIEGE, { runs: 1_500_000 }));
  await vi.waitFor(async () => expect(await leftovers()).toEqual([]), SLOWLY);
});

test("a batch that finishes twice counts once", async () => {
  const { url, redis } = await server();
  await worker(url);
  const echo = connectTo(url);
  const repeated = new Set();
  await echo.psubscribe(`${CLIENT_PREFIX}*`);
  echo.on("pmessage", (_, channel, text) => {
    if (JSON.parse(text).type !== "result" || repeated.has(text)) return;
    repeated.add(text);
    redis.publish(channel, text).catch(() => {});
  });
  expect(await simulate(SIEGE, { runs: 50_000, redis: url })).toEqual(await simulate(SIEGE, { runs: 50_000 }));
  expect(repeated.size).toBeGreaterThan(2);
});

test("two jobs at once do not mix", async () => {
  const { url } = await server();
  await worker(url);
  const jobs = [{ seed: 1 }, { seed: 2, set: { horde: 8 } }].map((options) => ({ ...options, runs: 50_000 }));
  const remote = await Promise.all(jobs.map((options) => simulate(SIEGE, { ...options, redis: url })));
  expect(remote).toEqual(await Promise.all(jobs.map((options) => simulate(SIEGE, options))));
});

test("Ctrl-C leaves nothing in Redis, and the worker serves on", async () => {
  const { url, leftovers, active } = await server();
  const serving = await worker(url);
  const client = start(["run", SIEGE, "--runs", "1e9", "--redis", url], { cwd: sandbox() });
  await vi.waitFor(async () => expect(await active()).toBeGreaterThan(0), SLOWLY);
  client.child.kill("SIGINT");
  expect((await client.done).code).toBe(130);
  await vi.waitFor(async () => expect(await leftovers()).toEqual([]), SLOWLY);
  expect((await simulate(SIEGE, { runs: 1_000, redis: url })).runs).toBe(1_000);
  serving.child.kill("SIGINT");
  expect(await serving.done).toMatchObject({ code: 0, stderr: "" });
});

test("a worker checks each job on arrival", async () => {
  const { url, redis } = await server();
  await worker(url);
  const replyTo = `${CLIENT_PREFIX}test`;
  const replies = new Map();
  const listener = connectTo(url).on("message", (_, text) => replies.set(JSON.parse(text).job, JSON.parse(text)));
  await listener.subscribe(replyTo);
  const batch = { scenarios: [loadScenario(SIEGE).wire], seed: "1", first: 1, count: 10 };
  const jobs = {
    old: { version: "0.0.1", batch },
    negative: { version: VERSION, batch: { ...batch, count: -1 } },
    garbled: { version: VERSION, batch: { ...batch, scenarios: ['{"type":"map"}'] } },
    invalid: {
      version: VERSION,
      batch: { ...batch, scenarios: [batch.scenarios[0].replace('"frontage"', '"frontgae"')] },
    },
    sound: { version: VERSION, batch },
  };
  const queue = new Queue(QUEUE, { connection: redis });
  await queue.add("batch", null);
  for (const [jobId, data] of Object.entries(jobs)) await queue.add("batch", { ...data, replyTo }, { jobId });
  await vi.waitFor(() => expect(replies.size).toBe(5), SLOWLY);
  expect(replies.get("old").message).toMatch(/refused the job.*version/);
  expect(replies.get("negative").message).toMatch(/refused the job.*count/);
  expect(replies.get("garbled").message).toMatch(/refused the job.*not a scenario/);
  expect(replies.get("invalid").result.problems[0].message).toMatch(/unknown key "frontgae"/);
  expect(replies.get("sound").result.tallies).toEqual(playBatch(batch).tallies);
});

test("a worker of another version is named, and given nothing", async () => {
  const { url } = await server();
  const copy = sandbox({ "package.json": JSON.stringify({ type: "module", version: "9.9.9" }) });
  cpSync("dist", join(copy, "dist"), { recursive: true });
  symlinkSync(resolve("node_modules"), join(copy, "node_modules"));
  await worker(url, { main: join(copy, "dist/cli/main.js") });
  await expect(simulate(SIEGE, { runs: 100, redis: url })).rejects.toThrow(/Workers of version 9\.9\.9 refuse/);
});

test("with no worker it says so, and leaves Redis empty", async () => {
  const { url, redis } = await server();
  const { code, stderr } = await deadreckon(sandbox(), "run", SIEGE, "--redis", url);
  expect([code, stderr]).toEqual([3, expect.stringMatching(/^no worker of .* deadreckon worker --redis URL\n$/)]);
  expect(await redis.keys("*")).toEqual([]);
});

test("when the last worker dies, or Redis does, the job ends with an error", async () => {
  const { url, stop, redis, active } = await server();
  const doomed = await worker(url);
  const abandoned = simulate(SIEGE, { runs: 1e9, redis: url });
  await vi.waitFor(async () => expect(await active()).toBeGreaterThan(0), SLOWLY);
  doomed.child.kill("SIGKILL");
  await expect(abandoned).rejects.toThrow(/no worker/);
  expect(await redis.pubsub("NUMSUB", rollCallChannel(0))).toEqual([rollCallChannel(0), 0]);
  expect(await active()).toBe(0);

  await worker(url);
  await expect(
    simulate(SIEGE, { runs: 1e9, redis: url, onProgress: ({ done }) => done > 0 && stop() }),
  ).rejects.toThrow(/cannot use Redis/);
});

test("no Redis, a wrong password or a misplaced URL gives one line, without the password", async () => {
  const { url } = await server();
  const nobody = `redis://:${PASSWORD}@127.0.0.1:${await freePort()}`;
  for (const [args, message] of [
    [["run", SIEGE, "--redis", nobody], /^cannot use Redis at 127.0.0.1:\d+: .*ECONNREFUSED/],
    [["worker", "--redis", nobody], /ECONNREFUSED/],
    [["run", SIEGE, "--redis", url.replace(PASSWORD, `${PASSWORD}x`)], /WRONGPASS/],
    [["worker", url], /worker does not take "redis:\/\/\*\*\*@/],
  ]) {
    const { code, stdout, stderr } = await deadreckon(sandbox(), ...args, "--json");
    expect(code).toBeGreaterThan(1);
    expect(stderr).toMatch(message);
    expect(stderr.trim().split("\n")).toHaveLength(1);
    expect(stdout + stderr).not.toContain(PASSWORD);
  }
});
