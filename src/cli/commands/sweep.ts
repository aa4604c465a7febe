import { sweepContents, sweepReport } from "../../report/sweep-report.js";
import { metricOf } from "../../study/shared/stopping.js";
import { sweep } from "../../study/sweep.js";
import { Exit } from "../console.js";
import { type Flags, withFlags } from "../flags.js";
import { assignments, load, offerFor } from "../options.js";
import { watched } from "../progress.js";
import { Publisher } from "../publish.js";

export async function main(files: string[], flags: Flags): Promise<Exit> {
  const [scenario] = load(files, flags);
  const vary = assignments(flags, "vary");
  const contents = sweepContents(scenario, metricOf(scenario, flags).name);
  const publisher = new Publisher({ command: "sweep", files, flags, scenario, contents });
  const result = await watched(flags, (options) => sweep(scenario, { ...options, vary, where: flags.where }));
  const report = sweepReport(result, scenario, withFlags, offerFor(files, flags));
  await publisher.publish(result, report, result.precision?.cap ?? result.points[0].runs);
  return Exit.Done;
}
