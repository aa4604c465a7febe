import { expect, onTestFinished, test } from "vitest";
import { loadScenario } from "../../../src/index.js";
import { HeldJobs } from "../../../src/node/queue/held-jobs.js";
import { playBatch } from "../../../src/run/play-batch.js";

const SHORT = { scenarios: [loadScenario("test/cases/squad-duel.yaml").wire], seed: "1", first: 1, count: 100 };
const ENDLESS = { ...SHORT, count: 1e9 };

test("dropping a client's batches frees its thread, again and again, and spoils nobody else's", async () => {
  const held = new HeldJobs(1);
  onTestFinished(() => held.close());
  for (let round = 0; round < 3; round++) {
    const dropped = [held.play("ana", ENDLESS), held.play("ben", ENDLESS), held.play("ana", ENDLESS)];
    const kept = held.play("cy", SHORT);
    expect([held.keepsWaiting("ana"), held.keepsWaiting("cy")]).toEqual([false, true]);
    held.drop("ana");
    held.drop("ben");
    expect(await Promise.all(dropped)).toEqual([undefined, undefined, undefined]);
    expect((await kept).tallies).toEqual(playBatch(SHORT).tallies);
    expect([held.clients.size, held.keepsWaiting("cy")]).toEqual([0, false]);
  }
});

test("a batch that fails spoils nobody else's", async () => {
  const held = new HeldJobs(1);
  onTestFinished(() => held.close());
  const [failed, kept] = [held.play("ana", { ...SHORT, scenarios: ["{"] }), held.play("ben", SHORT)];
  await expect(failed).rejects.toThrow(/worker thread failed/);
  expect((await kept).tallies).toEqual(playBatch(SHORT).tallies);
});
