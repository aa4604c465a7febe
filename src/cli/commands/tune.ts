import { tune } from "../../node/tune.js";
import { TUNE_CONTENTS, tuneReport } from "../../report/tune/tune-report.js";
import { Exit } from "../console.js";
import { type Flags, withFlags } from "../flags.js";
import { assignments, load, offerFor } from "../options.js";
import { watched } from "../progress.js";
import { Publisher } from "../publish.js";

export async function main(files: string[], flags: Flags): Promise<Exit> {
  const [scenario] = load(files, flags);
  const { target, where, write } = flags;
  const own = { vary: assignments(flags, "vary"), for: assignments(flags, "for"), target, where, write };
  const publisher = new Publisher({ command: "tune", files, flags, scenario, contents: TUNE_CONTENTS });
  const result = await watched(flags, (options) => tune(scenario, { ...options, ...own }));
  await publisher.publish(result, tuneReport(result, scenario, withFlags, offerFor(files, flags)));
  return result.reachable ? Exit.Done : Exit.Failed;
}
