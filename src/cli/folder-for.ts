import type { Scenario } from "../scenario/scenario.js";
import { ownerOf, scenarioFolder, sharedFolder } from "./default-folder.js";
import type { Flags } from "./flags.js";
import { fileLabel, isElsewhere } from "./options.js";
import { ReportFolder } from "./report-folder.js";

/** The folder that a command writes `names` into. It is refused now, before any runs are spent, if it could not. */
export function folderFor(
  { command, files, flags, scenario }: { command: string; files: readonly string[]; flags: Flags; scenario?: Scenario },
  names: readonly string[],
): ReportFolder {
  return new ReportFolder(
    flags.out ?? (scenario === undefined ? sharedFolder(command) : scenarioFolder(command, files[0], scenario)),
    {
      scenario: files.map(fileLabel).join(", "),
      // Where a file lies outside the working folder is recorded only if a default folder depends on it.
      owner: scenario && (flags.out === undefined || !isElsewhere(files[0])) ? ownerOf(files[0]) : undefined,
    },
    names,
  );
}
