/** The peak memory of a whole `deadreckon run`, report included. */
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { caseFile, MAIN, SCRATCH, table, times, verdict } from "./tools.js";

const REPORT_PEAK = 'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))';

function peakMegabytes(name, runs) {
  const args = [
    "--import",
    REPORT_PEAK,
    MAIN,
    "run",
    caseFile(name),
    "--runs",
    String(runs),
    "--threads",
    "2",
    "--out",
    join(SCRATCH, name),
  ];
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  if (status !== 0) throw new Error(stderr);
  return Number(stderr.trim().split("\n").at(-1)) / 1024;
}

export function measure() {
  const rows = Object.entries({ "squad-skirmish": 1_000_000, "zsf-road": 1_000_000 }).map(([name, runs]) => {
    const [few, many] = [runs, 10 * runs].map((count) => peakMegabytes(name, count));
    return [name, runs, few.toFixed(0), many.toFixed(0), times(many / few), verdict(many / few <= 1.1 && many < 300)];
  });
  return [
    table(
      "Peak memory, on two threads",
      ["workload", "runs", "MB", "MB at ten times the runs", "ratio", "within 10 %, under 300 MB"],
      rows,
    ),
  ];
}
