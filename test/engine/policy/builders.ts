import { binOf } from "../../../dist/engine/policy/policy.js";
import { loadScenario } from "../../../dist/index.js";
import { playBatch } from "../../../dist/run/play-batch.js";
import { choiceCountsOf } from "../../../dist/study/learn/choice-counts.js";

export function talliesOf(scenario, batch) {
  const result = playBatch({ scenarios: [scenario.wire], seed: "test", first: 1, ...batch });
  if (result.problems) throw new Error(result.problems[0].message);
  return result.tallies[0];
}

/** The options that one side is offered in a run or a few, if it takes the written ones: "kind by chooser" → their names. */
export function offersIn(input, { side = "side", runs = 1 } = {}) {
  const { experience } = talliesOf(loadScenario(input), { count: runs, exercise: { side, policy: "[]" } });
  const offers = {};
  for (const { id, options } of choiceCountsOf(experience).values()) {
    const key = `${id[1]} by ${id[3]}`;
    offers[key] = [...new Set([...(offers[key] ?? []), ...options.map(({ name }) => name || "nothing")])].sort();
  }
  return offers;
}

/** A policy that takes these options wherever the side is offered them, and else the written one. */
export function preferring(scenario, wanted, side = "side") {
  let policy = [];
  // An option that is taken may open a choice that did not come up before.
  for (let pass = 0; pass < 3; pass++) {
    const exercise = { side, policy: JSON.stringify(policy) };
    const counts = choiceCountsOf(talliesOf(scenario, { count: 20, exercise }).experience);
    policy = [...counts.values()].map(({ id }) => ({
      id,
      features: [["as written", binOf(0), binOf(1)]],
      options: wanted.map((name, rank) => [name, [9_000 - 1_000 * rank, 9_000 - 1_000 * rank]]),
    }));
  }
  return scenario.playing(policy);
}

/** The mean of each metric. */
export function meansOf(scenario, count = 1) {
  const { slots } = talliesOf(scenario, { count });
  const meanOf = (histogram) => histogram.reduce((sum, [value, times]) => sum + value * times, 0) / count;
  return Object.fromEntries(scenario.layout.metrics.map(({ name }, slot) => [name, meanOf(slots[slot])]));
}
