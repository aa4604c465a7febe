/** Measures in each study. `debt` is d4 − 2·x − 3, so its mean is exactly −2·x − 0.5. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { baseline, check, compare, rank, replay, sensitivity, sweep, tune, worth } from "../../src/index.js";
import { on, refusalOf } from "./builders.js";

const debts = (rest = {}) => ({
  system: "custom",
  params: { x: 1, bar: 3 },
  supplies: { gold: 0 },
  party: [{ name: "Ana" }],
  chain: [{ group: "Loan", gain: { gold: "2 * $x" } }],
  measures: { debt: "d4 - gold - $bar" },
  metric: "debt",
  ...rest,
});

const holds = ({ low, high }, value) => low < value && value < high && high - low < 0.5;

test("a sweep and a comparison go by the scenario's metric, and their intervals do not stop at 0", async () => {
  const { metric, points } = await sweep(debts(), on({ vary: { x: "1..2" }, precision: "2%" }));
  expect([metric, ...points.map(({ metrics }, i) => holds(metrics.debt, -2.5 - 2 * i))]).toEqual(["debt", true, true]);
  expect(points[0].runs).toBeLessThan(10_000);
  const { differences } = await compare(
    [debts(), debts({ params: { x: 4, bar: 3 }, metric: "kills" })],
    on({ runs: 500 }),
  );
  expect(differences.debt).toMatchObject({ mean: -6, verdict: "lower" });
});

test("a condition is not compared with a number of the same name", async () => {
  const variants = { odd: { "measures.debt": "gold > 1" } };
  expect(await refusalOf(compare, debts({ variants }))).toContain('a condition in "odd" and a number in "base"');
});

test.each([
  ["debt=-8.5", 4],
  ["debt=-11..-10", 5],
  ["debt=..-12", 6],
  ["debt.p90=-7..-7", 4],
])("tuning to %s", async (target, x) => {
  const answer = await tune(debts(), on({ vary: { x: "0..9" }, target, runs: 20_000, precision: "5%" }));
  expect(answer).toMatchObject({ reachable: true, values: { x } });
});

test("sensitivity nudges the game, and neither a measure nor a param that only measures read", async () => {
  const { base, findings, withinNoise, unused } = await sensitivity(debts(), on({ runs: 2000 }));
  expect(holds(base, -2.5)).toBe(true);
  expect(findings.find(({ path }) => path === "x").effects.map(({ mean }) => mean)).toEqual([2, -2]);
  const paths = [...unused, ...[...findings, ...withinNoise].map(({ path }) => path)];
  expect(paths.filter((path) => /^(bar|measures)/.test(path))).toEqual([]);
});

test("a ranking and a pricing ask which end is better, and go by the answer", async () => {
  const vary = { x: "1..3" };
  expect(await refusalOf(rank, debts(), { vary })).toContain("debt: { is: …, better: higher }");
  expect(await refusalOf(worth, debts(), { in: "x" })).toContain("debt: { is: …, better: higher }");
  const best = async (options) => (await rank(debts(), on({ vary, runs: 500, ...options }))).candidates[0].values.x;
  expect(await best({ set: { "measures.debt.better": "lower" } })).toBe(3);
  expect(await best({ set: { "measures.debt.better": "higher" } })).toBe(1);
  expect(await best({ best: "lowest" })).toBe(3);
});

test("a replay is found by a measure", async () => {
  const { metrics } = await replay(debts(), on({ where: "debt <= -4" }));
  expect(metrics.debt).toBe(-4);
});

test.each([
  ["-2.6..-2.4", "pass"],
  ["..-2", "pass"],
  ["..0", "pass"],
  ["..-3", "fail"],
  ["0..", "fail"],
])("the band %s is a %s", async (band, status) => {
  const { scenarios } = await check([debts({ expect: { debt: band } })], on({ runs: 20_000 }));
  expect(scenarios[0].findings[0].bands[0].status).toBe(status);
});

test("a baseline keeps a mean below 0, and holds it to a share of its size", async () => {
  const folder = mkdtempSync(join(tmpdir(), "measures-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "debts.json");
  writeFileSync(file, JSON.stringify(debts({ params: { x: 10, bar: 3 }, tolerance: { debt: "15%" } })));
  await baseline([file], on({ runs: 20_000 }));
  expect(JSON.parse(readFileSync(join(folder, "debts.baseline.json"), "utf8")).metrics.debt.mean).toBeCloseTo(-20.5, 1);
  const shiftAt = async (x) => {
    const { scenarios } = await check([file], on({ runs: 20_000, set: { x } }));
    return scenarios[0].findings[0].shifts.find(({ metric }) => metric === "debt");
  };
  expect(await shiftAt(11)).toMatchObject({ status: "pass", tolerance: expect.closeTo(3.075, 1) });
  expect(await shiftAt(12)).toMatchObject({ status: "fail" });
});
