import { NODE } from "../../node/host.js";
import { WORTH_CONTENTS, worthReport } from "../../report/worth/worth-report.js";
import { worth } from "../../study/worth/worth.js";
import { Exit } from "../console.js";
import { type Flags, withFlags } from "../flags.js";
import { load, offerFor, pinnedRuns } from "../options.js";
import { watched } from "../progress.js";
import { Publisher } from "../publish.js";

export async function main(files: string[], flags: Flags): Promise<Exit> {
  const [scenario] = load(files, flags);
  const own = { in: flags.in ?? "", best: flags.best };
  const publisher = new Publisher({ command: "worth", files, flags, scenario, contents: WORTH_CONTENTS });
  // The plain host, as for sensitivity: there are hundreds of plans.
  const result = await watched(flags, (options) => worth(scenario, { ...options, ...own, host: NODE }));
  await publisher.publish(
    result,
    worthReport(result, scenario, withFlags, offerFor(files, flags)),
    pinnedRuns(flags, scenario),
  );
  return Exit.Done;
}
