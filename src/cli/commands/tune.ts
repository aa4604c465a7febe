import { refusal } from "../../engine/problems.js";
import { TUNE_CONTENTS, tuneReport } from "../../report/tune-report.js";
import { tune } from "../../study/tune.js";
import { Exit } from "../console.js";
import type { Flags } from "../flags.js";
import { assignments, load, studyOptions } from "../options.js";
import { watched } from "../progress.js";
import { Publisher } from "../publish.js";

export async function main(files: string[], flags: Flags): Promise<Exit> {
  const [scenario] = load(files, flags);
  if (flags.target === undefined) throw refusal("tuning needs a target, as in --target win_rate=70%.");
  const options = {
    ...studyOptions(flags),
    vary: assignments(flags, "vary"),
    for: assignments(flags, "for"),
    target: flags.target,
  };
  const publisher = new Publisher({ command: "tune", files, flags, scenario, contents: TUNE_CONTENTS });
  const result = await watched((watching) => tune(scenario, { ...options, ...watching }));
  await publisher.publish(result, tuneReport(result, scenario), [scenario.system.credit]);
  return result.reachable ? Exit.Done : Exit.Failed;
}
