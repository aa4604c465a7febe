/** On scenarios made at random: whatever a study's headline calls the most, the nearest or the best is so in its result. */
// @module-tag long
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compare, loadScenario, sensitivity, sweep, tune } from "../../dist/index.js";
import { compareReport } from "../../dist/report/compare-report.js";
import { sensitivityReport } from "../../dist/report/sensitivity-report.js";
import { sweepReport } from "../../dist/report/sweep-report.js";
import { tuneReport } from "../../dist/report/tune/tune-report.js";
import { Words } from "../../dist/report/words/words.js";
import { SYSTEMS } from "../../dist/systems/registry.js";
import { plainScenariosOf, scenariosOf } from "../support/arbitraries.js";
import { here } from "../support/here.js";

const SIZES = [0, 1, 2, 3, 5, 8];
const GATE = { fight: "Gate", foes: { odd: "$horde" } };
const numbersIn = (text) => text.match(/\d+/g).map(Number);
const withVariants = (sizes) => ({ variants: Object.fromEntries(sizes.map((horde) => [`v${horde}`, { horde }])) });
const largest = (effects) => Math.max(0, ...effects.map(({ mean }) => Math.abs(mean)));

describe.each(SYSTEMS.map(({ id }) => id))("%s", (system) => {
  /** A first fight against `horde` foes gives every scenario something to vary. `check` returns what it has seen. */
  async function seenIn(numRuns, check, more = () => ({})) {
    const seen = new Set();
    const property = fc.asyncProperty(
      (system === "custom" ? scenariosOf : plainScenariosOf)(system).map((input) => ({
        ...input,
        chain: input.chain.slice(0, 2),
      })),
      fc.constantFrom("win_rate", "deaths", "rounds"),
      fc.shuffledSubarray(SIZES, { minLength: 3 }),
      fc.integer({ min: 5, max: 95 }),
      async (input, metric, sizes, percent) => {
        const scenario = loadScenario({
          ...input,
          params: { horde: 2, fuel: 3 },
          supplies: { fuel: "$fuel" },
          chain: [GATE, ...input.chain],
          ...more(sizes, input),
        });
        const target = metric === "win_rate" ? `${metric}=${percent}%` : `${metric}=${percent / 20}`;
        const options = { executor: here, runs: 60 };
        for (const each of await check({ scenario, metric, sizes, target, options })) seen.add(each);
      },
    );
    await fc.assert(property, { seed: 11, numRuns });
    return [...seen];
  }

  test("a sweep's extremes are at the points that it names, and at no others", async () => {
    const seen = await seenIn(18, async ({ scenario, metric, sizes, options }) => {
      const result = await sweep(scenario, { ...options, metric, vary: { horde: sizes } });
      const { answer } = sweepReport(result, new Words(scenario));
      const means = result.points.map(({ metrics }) => metrics[metric].mean);
      if (answer.includes("at every point")) {
        expect(new Set(means).size).toBe(1);
        return ["flat"];
      }
      const named = /from .* with horde = (.*) down to .* with horde = (.*?)\./.exec(answer).slice(1).map(numbersIn);
      expect(named).toEqual([Math.max, Math.min].map((pick) => sizes.filter((_, i) => means[i] === pick(...means))));
      return ["span"];
    });
    expect(seen).toContain("span");
  });

  test("a comparison names the largest differences first, under verdicts that their printed intervals bear out", async () => {
    const seen = await seenIn(
      18,
      async ({ scenario, metric, options }) => {
        const result = await compare(scenario, { ...options, metric });
        const { answer, sections } = compareReport(result, new Words(scenario));
        const differences = new Map(result.comparisons.map(({ name, differences }) => [name, differences[metric]]));
        for (const { rows } of sections.find(({ title }) => title === "Every figure").blocks) {
          for (const [, , , , range, verdict] of rows) {
            const [low, high] = range.replaceAll(",", "").split(" to ").map(Number);
            if (low > 0) expect(verdict).toBe("higher");
            else expect(high < 0 ? ["lower"] : ["cannot tell", "identical"]).toContain(verdict);
          }
        }
        return ["higher", "lower"].filter((verdict) => {
          const named = new RegExp(`${verdict} with (.*?\\))\\.( |$)`).exec(answer)?.[1].match(/v\d/g) ?? [];
          const due = [...differences.values()].filter((each) => each.verdict === verdict).map(({ mean }) => mean);
          due.sort((a, b) => Math.abs(b) - Math.abs(a));
          expect(named.map((name) => differences.get(name).mean)).toEqual(due.slice(0, 5));
          return named.length > 1;
        });
      },
      withVariants,
    );
    expect(seen.sort()).toEqual(["higher", "lower"]);
  });

  test("no value in a tuning's table is nearer than the one that it names, unless it is named as a tie", async () => {
    const seen = await seenIn(18, async ({ scenario, metric, sizes, target, options }) => {
      const result = await tune(scenario, { ...options, target, vary: { horde: sizes.toSorted() } });
      const { answer } = tuneReport(result, new Words(scenario));
      const [first, ...ties] = answer
        .split(/(?:Nearest to .*?|closest miss) is /)[1]
        .match(/(?<=horde = )\d+/g)
        .map(Number);
      const off = ({ mean }) => Math.abs(mean - result.target.value);
      const own = result.screened.find(({ values }) => values.horde === first);
      const nearer = [
        ...result.neighbours.filter(({ metrics }) => off(metrics[metric]) < off(result.metrics[metric])),
        ...result.screened.filter((each) => off(each) < off(own)),
      ];
      expect(first).toBe(result.values.horde);
      expect(ties).toEqual(expect.arrayContaining(nearer.map(({ values }) => values.horde)));
      expect(answer.startsWith("Nearest")).toBe(result.miss === undefined);
      return [result.miss === undefined ? "hit" : "miss"];
    });
    expect(seen.sort()).toEqual(["hit", "miss"]);
  });

  test("a tuning for several cases sets only values that are near the target", async () => {
    const seen = await seenIn(9, async ({ scenario, metric, target, options }) => {
      const result = await tune(scenario, { ...options, target, vary: { horde: SIZES }, for: { fuel: "1,8" } });
      const { answer } = tuneReport(result, new Words(scenario));
      const { value } = result.target;
      const set = [...answer.matchAll(/(?:to|and) (\d+) for fuel = (\d+)/g)].map((match) => match.slice(1).map(Number));
      const hits = result.answers.filter(({ miss }) => miss === undefined);
      expect(set).toEqual(hits.map((hit) => [hit.values.horde, hit.for.fuel]));
      for (const { low, high } of hits.map(({ metrics }) => metrics[metric]))
        expect(Math.max(low - value, value - high)).toBeLessThanOrEqual(metric === "win_rate" ? 0.1 : value / 5);
      return result.answers.map(({ miss }) => (miss === undefined ? "hit" : "miss"));
    });
    expect(seen.sort()).toEqual(["hit", "miss"]);
  });

  /** Every number is a plan to build, so there is one fight, against enough foes for many numbers to matter. */
  const oneFight = (_, { party, chain: [{ map }] }) => ({
    params: { horde: system === "zsf" ? 5 : 2, fuel: 3 },
    party: party.slice(0, 2),
    // Its rules may name the zones of its first fight.
    chain: [{ ...GATE, ...(map && { map }) }],
  });

  test("what is said to move a metric most does so", async () => {
    const seen = await seenIn(
      3,
      async ({ scenario, metric, options }) => {
        const result = await sensitivity(scenario, { ...options, metric, runs: 250 });
        const { answer } = sensitivityReport(result, new Words(scenario));
        const all = [...result.findings, ...result.withinNoise];
        const clear = (some) => some.flatMap(({ effects }) => effects.filter(({ significant }) => significant));
        const sizeOf = (name) => largest(clear(all.filter(({ path }) => path === name)));
        // A param goes by its name, and anything else has its path in brackets.
        const pathIn = (named) => named && (/\(([^()]*)\)$/.exec(named)?.[1] ?? named);
        const [, hedge, leader] =
          /\. (?:What|(Of what stands out from noise, what)) moves it most is (.*?)(?:, in a tie|: going)/.exec(
            answer,
          ) ?? [];
        const most = pathIn(leader);
        expect(sizeOf(most)).toBe(largest(clear(all)));
        if (most === undefined) return [];
        if (hedge === undefined) expect(sizeOf(most)).toBe(largest(all.flatMap(({ effects }) => effects)));
        expect(/ruling|house rule/.test(answer)).toBe(system !== "custom");
        if (system === "custom") return ["finding"];
        const ruling = /None of our/.test(answer)
          ? undefined
          : (pathIn(/what matters most is (.*?)(?:, in a tie|: going)/.exec(answer)?.[1]) ?? most);
        expect(sizeOf(ruling)).toBe(largest(clear(all.filter(({ tag }) => tag === "ruling"))));
        return ["finding"];
      },
      oneFight,
    );
    expect(seen).toEqual(["finding"]);
  });
});
