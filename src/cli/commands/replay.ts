import { counted } from "../../report/format.js";
import { replayText } from "../../report/replay-text.js";
import { replay } from "../../study/replay.js";
import { Exit, print, printJson, useColour } from "../console.js";
import type { Flags } from "../flags.js";
import { load, studyOptions } from "../options.js";
import { watched } from "../progress.js";

export async function main(files: string[], flags: Flags): Promise<Exit> {
  const [scenario] = load(files, flags);
  const result = await watched((watching) =>
    replay(scenario, { ...studyOptions(flags), run: flags.run, where: flags.where, ...watching }),
  );
  if (flags.json) printJson(result);
  else if (result.run === null)
    print(`No run meets that condition in ${counted(result.tried, "run")}. Try more with --runs.`);
  else print(replayText(scenario.name, result, useColour()));
  return result.run === null ? Exit.Failed : Exit.Done;
}
