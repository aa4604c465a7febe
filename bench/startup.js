/** Short commands against Node doing nothing. */
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { bestOf, caseFile, MAIN, SCRATCH, table, times } from "./tools.js";

export async function measure() {
  const commands = {
    "node -e 0": ["-e", "0"],
    "--help": [MAIN, "--help"],
    "run --runs 1000, with its report": [
      MAIN,
      "run",
      caseFile("squad-skirmish"),
      "--runs",
      "1000",
      "--out",
      join(SCRATCH, "startup"),
    ],
  };
  const seconds = await bestOf(7, ...Object.values(commands).map((args) => () => execFileSync(process.execPath, args)));
  return [
    table(
      "Start-up",
      ["command", "ms", "against Node"],
      Object.keys(commands).map((name, i) => [name, Math.round(seconds[i] * 1000), times(seconds[i] / seconds[0])]),
    ),
  ];
}
