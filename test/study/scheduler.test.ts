import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { loadScenario } from "../../src/index.js";
import { NO_TALLIES } from "../../src/run/batch.js";
import { playBatch } from "../../src/run/play-batch.js";
import { Scheduler } from "../../src/run/scheduler.js";
import { spyOnCompiling } from "../support/compiling.js";
import { here } from "../support/here.js";
import { gamble } from "./builders.js";

const { wire } = loadScenario(gamble("100 / (luck - 7)"));
const RANGE = { scenarios: [wire], seed: "test", first: 1, count: 5_000 };

test("the refused run that is named is the first, though later batches answer sooner", async () => {
  const refused = [];
  const play = async (batch) => {
    await setTimeout(Math.max(0, 40 - batch.first / 16));
    const result = await here.play(batch);
    if (result.problems) refused.push(result.problems[0].message);
    return result;
  };
  const { problems } = await here.play(RANGE);
  await expect(new Scheduler({ ...here, width: 5, play }).play([RANGE])).rejects.toMatchObject({ problems });
  expect(refused[0]).toMatch(/^in run \d+, /);
  expect(refused[0]).not.toBe(problems[0].message);
});

test("a refusal does not wait for later batches", async () => {
  const play = (batch) => (batch.first === 1 ? here.play({ ...batch, count: 5_000 }) : new Promise(() => {}));
  await expect(new Scheduler({ ...here, width: 5, play }).play([RANGE])).rejects.toThrow(/in run \d+, /);
});

test("the total is raised before any batch is sent", async () => {
  const events = [];
  const play = (batch) => {
    events.push("sent");
    return here.play(batch);
  };
  const onProgress = ({ total }) => events.push(total);
  await new Scheduler({ ...here, play }, { onProgress }).play([
    { ...RANGE, scenarios: [loadScenario(gamble(5)).wire] },
  ]);
  expect(events.slice(0, 2)).toEqual([5_000, "sent"]);
});

test("nudges are not cut into pieces that take less time to play than to build", async () => {
  const countsWith = async (building) => {
    const counts = [];
    const play = async ({ scenarios, count }) => {
      counts.push(count);
      // A run of one scenario takes a hundredth of a millisecond.
      return { tallies: scenarios.map(() => NO_TALLIES), milliseconds: count / 50, building };
    };
    const scheduler = new Scheduler({ width: 2, batchMilliseconds: 10, play });
    const range = { ...RANGE, scenarios: [wire, "a nudge"], nudges: "alone", count: 20_000 };
    await scheduler.play([range]);
    counts.length = 0;
    await scheduler.play([range]);
    return counts;
  };
  expect(Math.max(...(await countsWith(0)))).toBeLessThan(510);
  expect(await countsWith(100)).toSatisfy((counts) => counts.length > 1 && Math.min(...counts) >= 5_000);
});

test("a program is emitted before a batch's runs are timed", () => {
  const [compile, now] = [spyOnCompiling(), vi.spyOn(performance, "now")];
  onTestFinished(() => vi.restoreAllMocks());
  // No other plan has a program like this one.
  playBatch({ ...RANGE, scenarios: [loadScenario(gamble("d4 * d6 * d8 - d4 * d4")).wire], count: 1 });
  expect(compile.mock.invocationCallOrder[0]).toBeLessThan(now.mock.invocationCallOrder[0]);
});
