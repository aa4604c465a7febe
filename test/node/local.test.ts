import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { playBatchWithin as playHere } from "../../dist/run/play-batch.js";
import { loadScenario, simulate } from "../../src/index.js";
import { Pool } from "../../src/node/pool.js";
import { testMany } from "../support/sizes.js";

const DUEL = "test/cases/squad-duel.yaml";

/** The library with no memory of earlier tests, in which this thread plays batches with `playBatch`. Threads play as ever. */
async function libraryWith(playBatch) {
  vi.resetModules();
  vi.doMock("../../src/run/play-batch.js", () => ({ playBatchWithin: playBatch }));
  onTestFinished(() => {
    vi.doUnmock("../../src/run/play-batch.js");
    vi.resetModules();
  });
  return import("../../src/index.js");
}

async function onThreads(runs) {
  const executor = new Pool(2);
  return simulate(DUEL, { runs, executor }).finally(() => executor.close());
}

/** Hands back batches that were played beforehand, so that a busy machine cannot make them slow. */
function ready(runs) {
  const batch = { scenarios: [loadScenario(DUEL).wire], seed: loadScenario(DUEL).seed, details: true };
  const played = Array.from({ length: runs }, (_, i) => playHere({ ...batch, first: i + 1, count: 1 }, 1e6));
  return vi.fn(({ first }) => played[first - 1]);
}

const started = vi.fn();
beforeEach(() => {
  started.mockClear();
  process.on("worker", started);
});
afterEach(() => {
  process.off("worker", started);
});

test("a small job starts no thread", async () => {
  const library = await libraryWith(ready(2));
  const result = await library.simulate(DUEL, { runs: 2 });
  expect(started).not.toHaveBeenCalled();
  expect(result).toEqual(await onThreads(2));
});

test("a small job gives the bytes that threads give", async () => {
  const spy = vi.fn(playHere);
  const result = await (await libraryWith(spy)).simulate(DUEL, { runs: 3000 });
  expect(spy).toHaveBeenCalled();
  expect(JSON.stringify(result)).toBe(JSON.stringify(await onThreads(3000)));
});

test("a large job goes straight to the threads", async () => {
  const playBatch = vi.fn();
  await (await libraryWith(playBatch)).simulate(DUEL, { runs: 20_001, threads: 2 });
  expect(playBatch).not.toHaveBeenCalled();
  expect(started).toHaveBeenCalledTimes(2);
});

test("a job of few runs moves to the threads once it has used much time", async () => {
  const playBatch = ready(1);
  const library = await libraryWith(playBatch);
  const clock = vi.spyOn(process, "cpuUsage").mockReturnValue({ user: 1e6, system: 0 });
  onTestFinished(() => clock.mockRestore());
  expect(await library.simulate(DUEL, { runs: 2, threads: 1 })).toEqual(await onThreads(2));
  expect(playBatch).toHaveBeenCalledTimes(1);
});

testMany(1, [
  ["takes too much work", (batch) => playHere(batch, 1000)],
  [
    "runs out of stack",
    function deeper() {
      return deeper() + 1;
    },
  ],
])("a batch that %s here is played on a thread, as is the rest of its job", async (_, play) => {
  const playBatch = vi.fn(play);
  const library = await libraryWith(playBatch);
  const expected = JSON.stringify(await onThreads(200));
  for (let job = 1; job <= 2; job++) {
    expect(JSON.stringify(await library.simulate(DUEL, { runs: 200, threads: 1 }))).toBe(expected);
    expect(playBatch).toHaveBeenCalledTimes(job);
  }
});

test("the event loop turns during a small job, and an abort stops it", async () => {
  const playBatch = ready(2);
  const library = await libraryWith(playBatch);
  const controller = new AbortController();
  const onProgress = () => setImmediate(() => controller.abort(new Error("enough")));
  await expect(library.simulate(DUEL, { runs: 2, signal: controller.signal, onProgress })).rejects.toThrow("enough");
  await new Promise(setImmediate);
  expect(playBatch).not.toHaveBeenCalled();
  expect(started).not.toHaveBeenCalled();
});
