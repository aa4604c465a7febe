import { compareContents, compareReport } from "../../report/compare-report.js";
import { compare } from "../../study/compare.js";
import { metricOf } from "../../study/stopping.js";
import { Exit } from "../console.js";
import type { Flags } from "../flags.js";
import { load, studyOptions } from "../options.js";
import { watched } from "../progress.js";
import { Publisher } from "../publish.js";

export async function main(files: string[], flags: Flags): Promise<Exit> {
  const scenarios = load(files, flags);
  const [base, ...others] = scenarios;
  const publisher = new Publisher({
    command: "compare",
    files,
    flags,
    scenario: base,
    contents: compareContents(base, metricOf(base, flags).name),
  });
  const result = await watched((watching) => compare(scenarios, { ...studyOptions(flags), ...watching }));
  const credits = scenarios.map(({ system }) => system.credit);
  await publisher.publish(result, compareReport(result, base, others), credits, {
    runs: String(result.precision?.cap ?? result.runs),
  });
  return Exit.Done;
}
