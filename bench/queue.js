/** The Redis queue against the local pool, with the same threads on this machine. */
import { spawn, spawnSync } from "node:child_process";
import { simulate } from "../dist/index.js";
import { Pool } from "../dist/node/pool.js";
import { startRedis, untilPrinted } from "./redis-server.js";
import { bestOf, caseFile, MAIN, notes, table, verdict } from "./tools.js";

const RUNS = 5_000_000;

export async function measure() {
  if (spawnSync("redis-server", ["--version"]).status !== 0)
    return notes(["The queue is skipped: there is no redis-server."]);
  const redis = await startRedis("bench");
  const worker = spawn(process.execPath, [MAIN, "worker", "--threads", "2", "--redis", redis.url]);
  // Kept open between tries, as the worker's is, so that both are warm.
  const executor = new Pool(2);
  try {
    await untilPrinted(worker, "is serving");
    const results = new Set();
    const by = (options) => async () =>
      results.add(JSON.stringify(await simulate(caseFile("squad-skirmish"), { runs: RUNS, ...options })));
    const [local, queued] = await bestOf(3, by({ executor }), by({ redis: redis.url }));
    const row = [
      RUNS,
      local.toFixed(2),
      queued.toFixed(2),
      `${(100 * (queued / local - 1)).toFixed(1)} %`,
      verdict(queued < 1.1 * local),
      results.size === 1,
    ];
    return [
      table(
        "The queue, on squad-skirmish",
        ["runs", "pool, s", "queue, s", "overhead", "under 10 %", "same bytes"],
        [row],
      ),
    ];
  } finally {
    await executor.close();
    worker.kill("SIGKILL");
    redis.stop();
  }
}
