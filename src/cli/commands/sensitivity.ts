import { SENSITIVITY_CONTENTS, sensitivityReport } from "../../report/sensitivity-report.js";
import { sensitivity } from "../../study/sensitivity.js";
import { Exit } from "../console.js";
import type { Flags } from "../flags.js";
import { load, studyOptions } from "../options.js";
import { watched } from "../progress.js";
import { Publisher } from "../publish.js";

export async function main(files: string[], flags: Flags): Promise<Exit> {
  const [scenario] = load(files, flags);
  const publisher = new Publisher({ command: "sensitivity", files, flags, scenario, contents: SENSITIVITY_CONTENTS });
  const result = await watched((watching) => sensitivity(scenario, { ...studyOptions(flags), ...watching }));
  await publisher.publish(result, sensitivityReport(result, scenario), [scenario.system.credit], {
    runs: String(result.precision?.cap ?? result.runs),
  });
  return Exit.Done;
}
