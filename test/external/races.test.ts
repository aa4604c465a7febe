/** Needs redis-server. */
import { expect, onTestFinished, test } from "vitest";
import { startRedis, untilPrinted } from "../../bench/redis-server.js";
import { handout, rank, tune, worth } from "../../src/index.js";
import { duel, on } from "../study/builders.js";
import { start } from "../support/cli.js";

test("tune to goals, rank, worth and handout give the same bytes on the queue and on three threads as here", async () => {
  const { url, stop } = await startRedis("hunter2");
  onTestFinished(stop);
  await untilPrinted(start(["worker", "--threads", "1"], { env: { DEADRECKON_REDIS_URL: url } }).child, "is serving");
  for (const [study, options] of [
    [tune, { vary: { toughness: "6..12", blade: "d4..d8" }, target: ["win_rate=50%..62%", "rounds.p95=..30"] }],
    [handout, { for: { horde: "1..2" }, runs: 2_000 }],
    [rank, { builds: "Ana", runs: 1_000 }],
    [worth, { in: "toughness", runs: 2_000 }],
  ]) {
    const bytes = async (where) => JSON.stringify(await study(duel(), { ...options, ...where }));
    const expected = await bytes(on());
    for (const where of [{ redis: url }, { threads: 3 }]) expect(await bytes(where), study.name).toBe(expected);
  }
});
