/** How near best play comes to an exact optimum, over ten seeds. */
import { readFileSync } from "node:fs";
import { simulate } from "../dist/index.js";
import { caseFile, inProject, table, verdict } from "./tools.js";

const OPTIMA = JSON.parse(readFileSync(inProject("test/cases/best-play/optima.json"), "utf8"));
const SEEDS = 10;
const RUNS = 200_000;

export async function measure() {
  const rows = [];
  for (const [name, optimum] of Object.entries(OPTIMA)) {
    const gaps = [];
    for (let seed = 1; seed <= SEEDS; seed++) {
      const options = { set: { "tactics.play": "best" }, seed, runs: RUNS };
      const { metrics } = await simulate(caseFile(`best-play/${name}`), options);
      gaps.push(100 * (metrics.win_rate.mean - optimum));
    }
    const near = gaps.filter((gap) => gap >= -1.5).length;
    const [worst, best] = [Math.min(...gaps), Math.max(...gaps)].map((gap) => gap.toFixed(2));
    rows.push([name, `${(100 * optimum).toFixed(2)} %`, `${worst} to ${best}`, `${near}: ${verdict(near >= 9)}`]);
  }
  return [table("Against exact optima", ["game", "optimum", "points from it", "seeds within 1.5, of 10"], rows)];
}
