import { sweepContents, sweepReport } from "../../report/sweep-report.js";
import { metricOf } from "../../study/stopping.js";
import { sweep } from "../../study/sweep.js";
import { Exit } from "../console.js";
import type { Flags } from "../flags.js";
import { assignments, load, studyOptions } from "../options.js";
import { watched } from "../progress.js";
import { Publisher } from "../publish.js";

export async function main(files: string[], flags: Flags): Promise<Exit> {
  const [scenario] = load(files, flags);
  const options = { ...studyOptions(flags), vary: assignments(flags, "vary") };
  const publisher = new Publisher({
    command: "sweep",
    files,
    flags,
    scenario,
    contents: sweepContents(scenario, metricOf(scenario, flags).name),
  });
  const result = await watched((watching) => sweep(scenario, { ...options, ...watching }));
  await publisher.publish(result, sweepReport(result, scenario), [scenario.system.credit], {
    runs: String(result.precision?.cap ?? result.points[0].runs),
  });
  return Exit.Done;
}
