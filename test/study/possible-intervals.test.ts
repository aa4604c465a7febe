/** No study gives an interval that passes what is possible. */
import { expect, test } from "vitest";
import { compare, rank, sensitivity, simulate, worth } from "../../dist/index.js";
import { ANA, BO, harmAna, squad } from "../engine/builders.js";
import { gamble, on } from "./builders.js";

/** Always won as it stands, and never with a lower `x`. */
const CLIFF = gamble("(100 if $x >= 1 else 0)", { system: "custom", variants: { doomed: { x: 0 } } });

test("a fall from certainty to nothing is of 100 points at most", async () => {
  const options = on({ runs: 250 });
  const { differences } = await compare(CLIFF, options);
  const { findings } = await sensitivity(CLIFF, options);
  const { current } = await rank(CLIFF, { ...options, vary: { x: "0..1" }, best: "lowest" });
  const falls = [differences.win_rate, findings[0].effects.find(({ significant }) => significant), current.difference];
  for (const { mean, low, high } of falls) {
    expect([mean, low]).toEqual([-1, -1]);
    expect(high).toBeGreaterThan(-1);
  }
});

test("a count of members stays within the party", async () => {
  const { metrics } = await simulate(squad([ANA, BO], [harmAna(1)]), on({ runs: 50 }));
  expect(metrics.survivors).toMatchObject({ mean: 2, high: 2 });
  expect(metrics.survivors.low).toBeLessThan(2);
});

test("nothing adds more than the whole chance of winning", { tags: "long" }, async () => {
  const options = on({ in: "horde", set: { horde: 12 }, runs: 2_000 });
  const { base, things } = await worth("scenarios/zombie-squad/gas-station.yaml", options);
  expect(things[0].adds.mean).toBeCloseTo(base.mean, 1);
  for (const { adds } of things) {
    expect(adds.mean).toBeLessThanOrEqual(base.mean);
    expect(adds.high).toBeLessThanOrEqual(base.high);
  }
});
