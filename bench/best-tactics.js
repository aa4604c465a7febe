/** Best play against the best of `rank --tactics`, on every example. */
import { readdirSync } from "node:fs";
import { InputError, rank, simulate } from "../dist/index.js";
import { inProject, table, verdict } from "./tools.js";

const RUNS = 100_000;

/** Those with a baseline. `ONLY=crypt,mall` names some. */
const EXAMPLES = readdirSync(inProject("scenarios"), { recursive: true })
  .filter((file) => file.endsWith(".baseline.json"))
  .map((file) => file.replace(".baseline.json", ""))
  .filter((name) => process.env.ONLY?.split(",").some((only) => name.endsWith(only)) ?? true)
  .sort();

/** None where tactics change no run. */
async function bestTactics(file) {
  try {
    return (await rank(file, { tactics: true, metric: "win_rate", runs: 20_000 })).candidates[0].values;
  } catch (error) {
    if (error instanceof InputError) return {};
    throw error;
  }
}

export async function measure() {
  const rows = [];
  for (const name of EXAMPLES) {
    const file = inProject(`scenarios/${name}.yaml`);
    const rates = [];
    for (const set of [{}, await bestTactics(file), { "tactics.play": "best" }]) {
      const { metrics } = await simulate(file, { set, runs: RUNS, metric: "win_rate" });
      rates.push(100 * metrics.win_rate.mean);
    }
    rows.push([name, ...rates.map((rate) => `${rate.toFixed(1)} %`), verdict(rates[2] >= rates[1] - 0.5)]);
    if (process.env.SHOW) console.log(rows.at(-1).join("  "));
  }
  return [table("Against tactics", ["example", "as written", "best tactics", "best play", "at most 0.5 less"], rows)];
}
