/** How many runs racing saves `rank --builds`, against playing each of its rows to the same precision. */
import { rank } from "../dist/index.js";
import { Z95 } from "../dist/stats/intervals.js";
import { caseFile, table, times, verdict } from "./tools.js";

const PRECISION = 0.005;
const WORKLOADS = [
  ["squad-skirmish", "Cy", { "chain.Forecourt.foes.average": 13 }],
  ["squad-siege", "Guard 1", {}],
];

async function rowOf([name, builds, set]) {
  const { candidates, totalRuns } = await rank(caseFile(name), { builds, set });
  // The fewest runs that would bring each row's half-width down to the precision, from the spread that it showed.
  const each = candidates.reduce(
    (sum, { metrics }) => sum + Math.ceil(((Z95 * metrics.win_rate.sd) / PRECISION) ** 2),
    0,
  );
  const target = `at most 0.2×: ${verdict(totalRuns <= each / 5)}`;
  return [name, builds, candidates.length, totalRuns, each, times(totalRuns / each), target];
}

export async function measure() {
  const rows = [];
  for (const workload of WORKLOADS) rows.push(await rowOf(workload));
  return [
    table(
      "Runs of rank --builds, against those that each row would need for the same precision, 0.5 %",
      ["workload", "seat", "rows", "rank", "each row", "ratio", "target"],
      rows,
    ),
  ];
}
