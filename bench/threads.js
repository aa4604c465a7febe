/** Two threads against one, starting the pool included. */
import { simulate } from "../dist/index.js";
import { bestOf, caseFile, table, times, verdict } from "./tools.js";

const RUNS = 20_000_000;

export async function measure() {
  const results = new Set();
  const on = (threads) => async () =>
    results.add(JSON.stringify(await simulate(caseFile("squad-skirmish"), { runs: RUNS, threads })));
  const [one, two] = await bestOf(2, on(1), on(2));
  const row = [RUNS, one.toFixed(1), two.toFixed(1), times(one / two), verdict(one / two >= 1.9), results.size === 1];
  return [
    table("Threads, on squad-skirmish", ["runs", "one, s", "two, s", "speed-up", "at least 1.9×", "same bytes"], [row]),
  ];
}
