import { compareContents, compareReport } from "../../report/compare-report.js";
import { compare } from "../../study/compare.js";
import { metricOf } from "../../study/shared/stopping.js";
import { Exit } from "../console.js";
import { type Flags, withFlags } from "../flags.js";
import { load, offerFor } from "../options.js";
import { watched } from "../progress.js";
import { Publisher } from "../publish.js";

export async function main(files: string[], flags: Flags): Promise<Exit> {
  const scenarios = load(files, flags);
  const [base, ...others] = scenarios;
  const contents = compareContents(base, metricOf(base, flags).name);
  const publisher = new Publisher({ command: "compare", files, flags, scenario: base, contents, credited: scenarios });
  const result = await watched(flags, (options) => compare(scenarios, options));
  await publisher.publish(
    result,
    compareReport(result, base, others, withFlags, offerFor(files, flags)),
    result.precision?.cap ?? result.runs,
  );
  return Exit.Done;
}
