/** Needs redis-server. */
import { expect, onTestFinished, test } from "vitest";
import { startRedis, untilPrinted } from "../../bench/redis-server.js";
import { rank, worth } from "../../src/index.js";
import { duel, on } from "../study/builders.js";
import { start } from "../support/cli.js";

test("rank and worth give the same bytes on the queue as here", async () => {
  const { url, stop } = await startRedis("hunter2");
  onTestFinished(stop);
  await untilPrinted(start(["worker", "--threads", "1"], { env: { DEADRECKON_REDIS_URL: url } }).child, "is serving");
  for (const [study, options] of [
    [rank, { builds: "Ana", runs: 1_000 }],
    [worth, { in: "toughness", runs: 2_000 }],
  ])
    expect(JSON.stringify(await study(duel(), { ...options, redis: url }))).toBe(
      JSON.stringify(await study(duel(), on(options))),
    );
});
