import type { Played } from "../../report/moved.js";
import { runContents, runReport } from "../../report/run-report.js";
import { simulate } from "../../study/simulate.js";
import { Exit } from "../console.js";
import type { Flags } from "../flags.js";
import { load, studyOptions } from "../options.js";
import { watched } from "../progress.js";
import { Publisher } from "../publish.js";

export async function main(files: string[], flags: Flags): Promise<Exit> {
  if (flags.watch)
    await (await import("../watch.js")).watch(files[0], flags, (signal) => runOnce(files, flags, signal));
  else await runOnce(files, flags);
  return Exit.Done;
}

async function runOnce(files: string[], flags: Flags, signal?: AbortSignal): Promise<Played> {
  const [scenario] = load(files, flags);
  const publisher = new Publisher({ command: "run", files, flags, scenario, contents: runContents(scenario) });
  const result = await watched((watching) => simulate(scenario, { ...studyOptions(flags), ...watching }), signal);
  await publisher.publish(result, runReport(result, scenario), [scenario.system.credit], {
    runs: String(result.precision?.cap ?? result.runs),
  });
  return { result, inputs: scenario.inputs() };
}
