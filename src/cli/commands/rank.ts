import { NODE } from "../../node/host.js";
import { RANK_CONTENTS, rankReport } from "../../report/rank/rank-report.js";
import { rank } from "../../study/rank/rank.js";
import { Exit } from "../console.js";
import { type Flags, withFlags } from "../flags.js";
import { assignments, load, offerFor, pinnedRuns } from "../options.js";
import { watched } from "../progress.js";
import { Publisher } from "../publish.js";

export async function main(files: string[], flags: Flags): Promise<Exit> {
  const [scenario] = load(files, flags);
  const { builds, tactics, where, best } = flags;
  const own = { builds, tactics, where, best, vary: assignments(flags, "vary") };
  const publisher = new Publisher({ command: "rank", files, flags, scenario, contents: RANK_CONTENTS });
  // The plain host, as for sensitivity: there are hundreds of plans.
  const result = await watched(flags, (options) => rank(scenario, { ...options, ...own, host: NODE }));
  await publisher.publish(
    result,
    rankReport(result, scenario, withFlags, offerFor(files, flags)),
    pinnedRuns(flags, scenario),
  );
  return Exit.Done;
}
