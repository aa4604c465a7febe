import { expect, test } from "vitest";
import { loadScenario, sensitivity } from "../../../dist/index.js";
import { sensitivityReport } from "../../../dist/report/sensitivity-report.js";
import { Words } from "../../../dist/report/words/words.js";
import { halfWidth } from "../../../src/stats/intervals.js";
import { gamble, on, otherExecutors, seeds } from "../builders.js";

/** One step of the param `pN` moves the win rate by exactly `WEIGHTS[N]` in 1,000. Close rivals stand behind the tenth. */
const WEIGHTS = [120, 100, 90, 80, 70, 60, 55, 50, 45, 40, 32, 32, 30, 30, 20, 20, 10, 10, 5, 5];
const NAMES = WEIGHTS.map((_, i) => `p${i}`);
const TRUTH = Object.fromEntries(NAMES.map((name, i) => [name, WEIGHTS[i] / 1_000]));

/** The weights are params too, but ones that cannot be nudged, so that there are no effects but these. */
const WEIGHTED = loadScenario(
  gamble(0, {
    params: {
      ...Object.fromEntries(NAMES.map((name) => [name, 0])),
      ...Object.fromEntries(WEIGHTS.map((weight, i) => [`w${i}`, `(${weight})`])),
    },
    supplies: { luck: 0, bar: 0 },
    chain: [
      {
        group: "Draw",
        gain: { luck: "1d1000", bar: `500 + ${NAMES.map((name, i) => `$${name} * $w${i}`).join(" + ")}` },
      },
      { end: "Bust", when: "luck > bar" },
    ],
  }),
);

test(
  "over many seeds the ten largest are found, each to within a point, and all intervals hold",
  { tags: "long" },
  async () => {
    let [found, missed] = [0, 0];
    const all = seeds(20);
    for (const seed of all) {
      const { findings, withinNoise } = await sensitivity(WEIGHTED, on({ seed }));
      const leaders = findings.slice(0, 10);
      found += Number(leaders.every(({ path }) => TRUTH[path] >= 0.04) && leaders.length === 10);
      for (const { effects } of leaders) expect(Math.min(...effects.map(halfWidth))).toBeLessThanOrEqual(0.01);
      const known = [...findings, ...withinNoise].filter(({ path }) => path in TRUTH);
      expect(known).toHaveLength(NAMES.length);
      missed += Number(
        known.some(({ path, effects }) =>
          effects.some(({ to, low, high }) => to * TRUTH[path] < low || to * TRUTH[path] > high),
        ),
      );
      for (const { runs } of known.find(({ path }) => path === "p19").effects) expect(runs).toBeLessThanOrEqual(2_000);
    }
    expect(found).toBeGreaterThanOrEqual(all.length - 1);
    expect(missed).toBeLessThanOrEqual(2);
  },
  120_000,
);

test("more runs go to the small effects too, and the report says how few they had", { tags: "long" }, async () => {
  const result = await sensitivity(WEIGHTED, on({ runs: 40_000 }));
  const effects = [...result.findings, ...result.withinNoise].flatMap((each) => each.effects);
  expect(Math.min(...effects.map(({ runs }) => runs))).toBe(2_000);
  const report = sensitivityReport(result, new Words(WEIGHTED));
  expect(report.basis).toMatch(/^up to 40,000 runs of each small change/);
  expect(JSON.stringify(report.brief)).toMatch(
    /as few as 2,000 runs.*None moves the chance of winning by more than [\d.]+ point/,
  );
});

test("progress names the leaders before the end, and ends full", async () => {
  const seen = [];
  await sensitivity(WEIGHTED, on({ runs: 4_000, onProgress: (progress) => seen.push(progress) }));
  expect(seen.find(({ leaders }) => leaders.length > 0)).toSatisfy(
    ({ done, total, leaders }) => done < total && leaders.includes("p0"),
  );
  expect(seen.at(-1).done).toBe(seen.at(-1).total);
});

test(
  "a race with sieves is the same on any executor",
  { tags: "long" },
  async () => {
    const options = { runs: 2_500 };
    const usual = await sensitivity("test/cases/zsf-duel.yaml", on(options));
    const [wide] = otherExecutors();
    expect(await sensitivity("test/cases/zsf-duel.yaml", { ...options, executor: wide })).toEqual(usual);
  },
  120_000,
);
