/** How many runs racing saves `rank --builds`, against playing each of its rows to the same precision. */
import { rank, simulate } from "../dist/index.js";
import { caseFile, table, times, verdict } from "./tools.js";

const precision = "0.5%";
const WORKLOADS = [
  ["squad-skirmish", "Cy", { "chain.Forecourt.foes.average": 13 }],
  ["squad-siege", "Ana", {}],
];

async function rowOf([name, builds, set]) {
  const { candidates, totalRuns } = await rank(caseFile(name), { builds, set, precision });
  let each = 0;
  for (const { values } of candidates)
    each += (await simulate(caseFile(name), { set: { ...set, ...values }, precision })).runs;
  const target = `at most 0.2×: ${verdict(totalRuns <= each / 5)}`;
  return [name, builds, candidates.length, totalRuns, each, times(totalRuns / each), target];
}

export async function measure() {
  const rows = [];
  for (const workload of WORKLOADS) rows.push(await rowOf(workload));
  return [
    table(
      `Runs of rank --builds, against run --precision ${precision} for each row`,
      ["workload", "seat", "rows", "rank", "each row", "ratio", "target"],
      rows,
    ),
  ];
}
