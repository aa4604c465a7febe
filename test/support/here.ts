/** Playing runs on the test's own thread. The built rules are used, since they run several times faster. */
import { playBatch } from "../../dist/run/play-batch.js";
import { loadScenario } from "../../src/index.js";
import { InputError } from "../../src/schema/problems.js";
import { momentsOf } from "../../src/stats/histogram.js";

/** An executor without threads, for tests that play many small studies. */
export const here = {
  width: 1,
  batchMilliseconds: 100,
  play: async (batch) => playBatch(batch),
  close: async () => {},
};

/** Each metric's mean and standard deviation, by name. */
export function metricsOf(input, runs, { seed = "test", ...options } = {}) {
  const { wire, layout } = loadScenario(input, options);
  const result = playBatch({ scenarios: [wire], seed, first: 1, count: runs });
  if (result.problems) throw new InputError(result.problems);
  return Object.fromEntries(layout.metrics.map(({ name }, slot) => [name, momentsOf(result.tallies[0].slots[slot])]));
}

/** The lines of the error with which a scenario is refused; none if it is accepted. */
export function problemsOf(input, options = {}) {
  try {
    loadScenario(input, options);
    return [];
  } catch (error) {
    if (error instanceof InputError) return error.message.split("\n");
    throw error;
  }
}
