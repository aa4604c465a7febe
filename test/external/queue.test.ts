/** Needs redis-server and openssl. */
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync, symlinkSync } from "node:fs";
import { connect } from "node:net";
import { join, resolve } from "node:path";
import { createServer } from "node:tls";
import { Queue } from "bullmq";
import { Redis } from "ioredis";
import { expect, onTestFinished, test, vi } from "vitest";
import { freePort, startRedis, untilPrinted } from "../../bench/redis-server.js";
import { loadScenario, sensitivity, simulate, sweep } from "../../src/index.js";
import { CLIENT_PREFIX, QUEUE, rollCallChannel } from "../../src/node/queue/protocol.js";
import { VERSION } from "../../src/node/version.js";
import { playBatch } from "../../src/run/play-batch.js";
import { deadreckon, filesIn, sandbox, start } from "../support/cli.js";
import { PATIENCE } from "../support/patience.js";

const PASSWORD = "hunter2";
const SIEGE = resolve("test/cases/squad-siege.yaml");
const SCENARIO = `${readFileSync(SIEGE, "utf8")}variants: { more: { horde: 7 } }\nexpect: { win_rate: 10%.. }\n`;
/** Each run does four fifths of the work that a run may, so a job's first batch outlasts every wait in these tests. */
const SLOW = `system: zombie-squad
rules: { maxRounds: 200, hitOn: 1000 }
foes: { average: { difficulty: 1000 } }
party: [{ name: Kit, count: 4 }]
chain: [{ fight: Yard, foes: { average: 100000 } }]
`;
const SLOWLY = { timeout: PATIENCE, interval: 20 };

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
  const pid = Number(/process_id:(\d+)/.exec(await redis.info("server"))[1]);
  return { url, stop, pid, redis, leftovers, active };
}

async function worker(url, options = {}) {
  const started = start(["worker", "--threads", "1"], { env: { DEADRECKON_REDIS_URL: url }, ...options });
  await untilPrinted(started.child, "is serving");
  return started;
}

test("best play is learned to the same bytes on the queue as on the pool", async () => {
  const { url } = await server();
  await Promise.all([worker(url), worker(url)]);
  const folder = sandbox({ "a.yaml": SCENARIO });
  const args = [
    "run",
    "a.yaml",
    "--set",
    "tactics.play=best",
    "--set",
    "learningRuns=1000",
    "--runs",
    "2000",
    "--json",
  ];
  const local = await deadreckon(folder, ...args, "--out", "local");
  expect(JSON.parse(local.stdout).play.learned).toHaveLength(1);
  expect(await deadreckon(folder, ...args, "--out", "remote", "--redis", url)).toEqual(local);
});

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

test("a worker plays a scenario's own rules, with a number in an ability varied", async () => {
  const { url } = await server();
  await worker(url);
  const options = { vary: { "party.Fighter.abilities.Greatsword.with.bonus": [0, 9] }, runs: 2000 };
  const remote = await sweep("test/cases/custom-d20.yaml", { ...options, redis: url });
  expect(remote).toEqual(await sweep("test/cases/custom-d20.yaml", options));
  const [weak, strong] = remote.points.map(({ metrics }) => metrics.win_rate);
  expect(strong.low).toBeGreaterThan(weak.high);
});

test("a default sensitivity, with its race and sieves, is the same on one thread, on three and on the queue", async () => {
  const { url } = await server();
  await Promise.all([worker(url), worker(url)]);
  const bytes = async (options) => JSON.stringify(await sensitivity("test/cases/squad-duel.yaml", options));
  const remote = await bytes({ redis: url });
  expect(JSON.parse(remote).runs).toBeGreaterThanOrEqual(20_000);
  for (const threads of [1, 3]) expect(await bytes({ threads })).toBe(remote);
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
  const manifest = { ...JSON.parse(readFileSync("package.json", "utf8")), version: "9.9.9" };
  const copy = sandbox({ "package.json": JSON.stringify(manifest) });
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

test.each(["SIGINT", "SIGKILL"])(
  "a client waits aloud behind a slow job, until %s ends that job's client",
  async (signal) => {
    const { url, leftovers, active } = await server();
    const serving = await worker(url);
    const cwd = sandbox({ "slow.yaml": SLOW });
    const slow = start(["run", "slow.yaml", "--redis", url], { cwd });
    await vi.waitFor(async () => expect(await active()).toBe(2), SLOWLY);
    const args = ["run", SIEGE, "--runs", "2000", "--json"];
    const next = start([...args, "--redis", url], { cwd });
    await vi.waitFor(() => expect(next.output.stderr).not.toBe(""), SLOWLY);
    expect(slow.output.stderr).toBe("");
    slow.child.kill(signal);
    expect(await next.done).toEqual({
      ...(await deadreckon(cwd, ...args)),
      stderr: "Waiting: the workers are busy with other jobs.\n",
    });
    await vi.waitFor(async () => expect(await leftovers()).toEqual([]), SLOWLY);
    expect(serving.output.stderr).toBe("");
  },
);

test("a frozen Redis is reported as that, and a worker outlasts it or can be stopped", async () => {
  const { url, pid } = await server();
  const [serving, stopped] = [await worker(url), await worker(url)];
  const silence = /^cannot use Redis at 127.0.0.1:\d+: it does not answer\n?$/;
  const onProgress = ({ done }) => done > 0 && process.kill(pid, "SIGSTOP");
  await expect(simulate(SIEGE, { runs: 1e9, redis: url, onProgress })).rejects.toThrow(silence);
  await vi.waitFor(() => expect(serving.output.stderr).toMatch(silence), SLOWLY);
  stopped.child.kill("SIGINT");
  expect((await stopped.done).code).toBe(0);
  process.kill(pid, "SIGCONT");
  expect((await simulate(SIEGE, { runs: 1_000, redis: url })).runs).toBe(1_000);
});

test("under an eviction policy a worker warns once, a client is silent, and a lost batch names the policy", async () => {
  const { url, redis, active } = await server();
  await redis.config("SET", "maxmemory-policy", "allkeys-lru");
  const serving = await worker(url);
  const cwd = sandbox({ "slow.yaml": SLOW });
  expect(await deadreckon(cwd, "run", SIEGE, "--redis", url)).toMatchObject({ code: 0, stderr: "" });
  expect(serving.output.stderr).toMatch(/^warning: .* from allkeys-lru to noeviction\.\n$/);

  await vi.waitFor(async () => expect(await active()).toBe(0), SLOWLY);
  const robbed = simulate(join(cwd, "slow.yaml"), { redis: url });
  await vi.waitFor(async () => expect(await active()).toBe(2), SLOWLY);
  await redis.flushdb();
  await expect(robbed).rejects.toThrow(/vanished from the queue\. .* noeviction/);
});

test("the manual's ACL user can play, cancel, and take over from a killed worker", async () => {
  const { url: admin, redis, leftovers, active } = await server();
  const [rule] = /^ACL SETUSER .*/m.exec(readFileSync("docs/many-machines.md", "utf8"));
  await redis.call(...rule.split(" "));
  await redis.select(3);
  const url = `redis://deadreckon:PASSWORD@${new URL(admin).host}/3`;
  const doomed = await worker(url);
  const cwd = sandbox({ "slow.yaml": SLOW });
  const slow = start(["run", "slow.yaml", "--redis", url], { cwd });
  await vi.waitFor(async () => expect(await active()).toBe(2), SLOWLY);
  slow.child.kill("SIGINT");
  await vi.waitFor(async () => expect(await leftovers()).toEqual([]), SLOWLY);

  const heir = await worker(url);
  const onProgress = ({ done }) => done > 0 && doomed.child.kill("SIGKILL");
  expect((await simulate(SIEGE, { runs: 300_000, redis: url, onProgress })).runs).toBe(300_000);
  expect(await redis.acl("LOG")).toEqual([]);
  expect(doomed.output.stderr + heir.output.stderr).toBe("");

  await redis.acl("SETUSER", "deadreckon", "-info");
  const { stderr } = await deadreckon(cwd, "run", SIEGE, "--redis", url);
  expect(stderr).toMatch(/^cannot use Redis .*NOPERM.*'info'.*\n$/);
});

test("rediss:// names the host on every connection, and checks its certificate", async () => {
  const { url: plain } = await server();
  const cwd = sandbox();
  const request = "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=localhost";
  execFileSync("openssl", request.split(" "), { cwd, stdio: "ignore" });
  const { "key.pem": key, "cert.pem": cert } = filesIn(cwd);
  const names = new Set();
  const front = createServer({ key, cert }, (socket) => {
    names.add(socket.servername);
    const back = connect(Number(new URL(plain).port), "127.0.0.1");
    socket
      .on("error", () => back.destroy())
      .pipe(back.on("error", () => socket.destroy()))
      .pipe(socket);
  }).listen(0, "localhost");
  onTestFinished(() => void front.close());
  await once(front, "listening");
  const url = `rediss://:${PASSWORD}@localhost:${front.address().port}`;
  const env = { DEADRECKON_REDIS_URL: url, NODE_EXTRA_CA_CERTS: join(cwd, "cert.pem") };
  await worker(url, { env });
  expect(await start(["run", SIEGE], { cwd, env }).done).toMatchObject({ code: 0, stderr: "" });
  expect([...names]).toEqual(["localhost"]);
  await expect(simulate(SIEGE, { redis: url })).rejects.toThrow(/cannot use Redis at localhost:\d+: self.signed/);
});
