import { NODE } from "../../node/host.js";
import { SENSITIVITY_CONTENTS, sensitivityReport } from "../../report/sensitivity-report.js";
import { sensitivity } from "../../study/sensitivity/sensitivity.js";
import { Exit } from "../console.js";
import { type Flags, withFlags } from "../flags.js";
import { load, offerFor } from "../options.js";
import { watched } from "../progress.js";
import { Publisher } from "../publish.js";

export async function main(files: string[], flags: Flags): Promise<Exit> {
  const [scenario] = load(files, flags);
  const publisher = new Publisher({ command: "sensitivity", files, flags, scenario, contents: SENSITIVITY_CONTENTS });
  // The plain host, since with hundreds of plans generous inlining costs more in compiling than it gains.
  const result = await watched(flags, (options) => sensitivity(scenario, { ...options, host: NODE }));
  const report = sensitivityReport(result, scenario, withFlags, offerFor(files, flags));
  // Without `runs`, each leader is played for as long as it needs, and no number of runs would repeat that.
  const runs = flags.runs !== undefined || scenario.setsRuns ? result.runs : undefined;
  await publisher.publish(result, report, result.precision?.cap ?? runs);
  return Exit.Done;
}
