import { beforeAll, describe, expect, test } from "vitest";
import { loadScenario, replay, simulate } from "../../src/index.js";
import { causeInWords } from "../../src/scenario/cause-words.js";
import { histogramOf } from "../../src/stats/histogram.js";
import { CASES } from "../scenario/builders.js";
import { describeMany, sized } from "../support/sizes.js";
import { duel, gamble, on, refusalOf } from "./builders.js";

async function replaysOf(scenario, count) {
  const replays = [];
  for (let run = 1; run <= count; run++) replays.push(await replay(scenario, { run }));
  return replays;
}

/** Each "a + b - c = d" in a line, once the labels in brackets are gone. */
function sumsIn(text) {
  const bare = text.replace(/\((-\d+)\)/g, "$1").replace(/ \([^)]*\)/g, "");
  return [...bare.matchAll(/(-?\d+(?: [+-] -?\d+)*) = (-?\d+)/g)].map(([, left, right]) => ({
    left: left.replaceAll("- -", "+ ").replaceAll("+ ", "").replaceAll("- ", "-").split(" ").map(Number),
    right: Number(right),
  }));
}

const total = (numbers) => numbers.reduce((sum, each) => sum + each, 0);

/** The name of the step in hand at each event, from the steps that enclose it. */
function withSteps(events) {
  const open = [];
  return events.map((event) => {
    while (open.length > 0 && open.at(-1).depth >= event.depth) open.pop();
    if (event.type === "step") open.push(event);
    return { ...event, step: open.at(-1)?.target };
  });
}

describeMany(4, CASES)("%s", { tags: "sampled" }, (name) => {
  // Ten runs hold a win in every case.
  const runs = Math.max(10, sized(/campaign|road/.test(name) ? 500 : 40));
  const scenario = loadScenario(`test/cases/${name}`);
  const result = {};
  const replays = [];
  beforeAll(async () => {
    Object.assign(result, await simulate(scenario, on({ runs })));
    replays.push(...(await replaysOf(scenario, runs)));
  });

  test(`the metrics of replays 1 to ${runs} add up exactly to the run's, and those of the won to the won`, () => {
    const won = replays.filter(({ outcome }) => outcome === "win");
    for (const [metric, histogram] of Object.entries(result.distributions)) {
      expect(histogramOf(replays.map(({ metrics }) => [metrics[metric], 1]))).toEqual(histogram);
      expect(result.metrics[metric].mean).toBe(total(replays.map(({ metrics }) => metrics[metric])) / runs);
      expect(result.won[metric].mean).toBe(total(won.map(({ metrics }) => metrics[metric])) / won.length);
    }
  });

  test("each defeat's cause has the count and first run that the replays give", () => {
    const { defeats } = result.causes;
    expect(total(defeats.map(({ count }) => count))).toBe(replays.filter(({ outcome }) => outcome !== "win").length);
    for (const { outcome, cause, step, path, run } of defeats) {
      const { events } = replays[run - 1];
      expect(events.at(-1).text).toBe(`The run ends in a ${outcome}: ${causeInWords(scenario, cause, path)}.`);
      expect(events.filter(({ type }) => type === "step").map(({ target }) => target)).toContain(step);
    }
  });

  test("each death's cause replays to that cause, in that step", () => {
    const { deaths } = result.causes;
    expect(total(deaths.map(({ count }) => count))).toBe(total(replays.map(({ metrics }) => metrics.deaths)));
    expect(deaths.map(({ count }) => count)).toEqual(deaths.map(({ count }) => count).sort((a, b) => b - a));
    for (const { cause, step, path, run } of deaths) {
      const told = withSteps(replays[run - 1].events).filter(({ type }) => type === "death");
      const ending = `: ${causeInWords(scenario, cause, path)}.`;
      expect(told.filter(({ text }) => text.endsWith(ending)).map((event) => event.step)).toContain(step);
    }
  });

  test("every roll's natural and modifiers make its total, and every written sum is true", () => {
    const events = replays.flatMap((each) => each.events);
    const rolls = events.filter(({ roll }) => roll !== undefined);
    const sums = events.flatMap(({ text }) => sumsIn(text).map((sum) => ({ ...sum, text })));
    const ofExpressions = events.filter(({ type }) => type === "dice");
    expect((name.startsWith("custom") ? ofExpressions : rolls).length).toBeGreaterThan(runs);
    const comesTo = (text) => Number(/(-?\d+)(?: \([^)]*\))?\.$/.exec(text)[1]);
    expect(ofExpressions.filter(({ text, amount }) => comesTo(text) !== amount)).toEqual([]);
    expect(sums).toHaveLength(total(events.map(({ text }) => text.split(/[\d)] = /).length - 1)));
    expect(
      rolls.filter(({ roll }) => roll.natural + total(roll.modifiers.map(({ value }) => value)) !== roll.total),
    ).toEqual([]);
    expect(rolls.filter(({ roll, text }) => !text.includes(`${roll.natural} (${roll.die})`))).toEqual([]);
    expect(sums.filter(({ left, right }) => total(left) !== right)).toEqual([]);
  });
});

describe("where", () => {
  const scenario = loadScenario(duel());

  test.each([
    ["deaths >= 1 and rounds <= 3", ({ metrics }) => metrics.deaths >= 1 && metrics.rounds <= 3],
    ["outcome == wipe", ({ outcome }) => outcome === "wipe"],
    ["win and rounds > 8", ({ outcome, metrics }) => outcome === "win" && metrics.rounds > 8],
    ["not win or rounds == 1", ({ outcome, metrics }) => outcome !== "win" || metrics.rounds === 1],
  ])("finds the first run in which %s", async (where, holds) => {
    const found = await replay(scenario, on({ where }));
    const replays = await replaysOf(scenario, found.run);
    expect(replays.find(holds)).toEqual(found);
  });

  test("looks as far as it must, and no further than it may", async () => {
    const lottery = gamble(0, { chain: [{ group: "Draw", gain: { luck: "1d9000" } }] });
    const where = "luck_left == 9000";
    const { run, seed } = await replay(lottery, on({ where }));
    const best = async (runs) => (await simulate(lottery, on({ runs }))).metrics.luck_left.max;
    expect(await best(run)).toBe(9000);
    expect(await best(run - 1)).toBeLessThan(9000);
    expect(await replay(lottery, on({ where, runs: run - 1 }))).toEqual({ run: null, seed, tried: run - 1 });
  });

  test.each([
    [{ where: "deths > 1" }, /unknown metric or outcome "deths"/],
    [{ where: "rounds > d6" }, /cannot roll dice/],
    [{ where: "wipe", run: 2 }, /not both/],
    [{ run: 0 }, /at least 1/],
  ])("%j is refused", async (options, message) => {
    expect(await refusalOf(replay, scenario, options)).toMatch(message);
  });
});

test("a late run is told without playing those before it", async () => {
  const executor = { play: () => Promise.reject(new Error("A batch was played")) };
  expect(await replay(duel(), { run: 900_000_000, executor })).toMatchObject({ run: 900_000_000, omitted: 0 });
});
