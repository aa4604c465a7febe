/** What best play costs to learn, and to play. */
import { costOf, DAY, inProject, table, times, verdict } from "./tools.js";

const EXAMPLES = {
  crypt: inProject("scenarios/custom/crypt.yaml"),
  campaign: inProject("scenarios/zombie-squad/campaign.yaml"),
  day: DAY,
};
const RUNS = 400_000;
const MOST = { plainRuns: 3_000_000, megabytes: 400, perRun: 3 };

/** The CPU of a command with next to no runs, which at best is that of learning; and that of each further run. */
function costsOf(file, play) {
  const [few, many] = [100, 100 + RUNS].map((runs) =>
    costOf("run", file, "--set", `tactics.play=${play}`, "--runs", String(runs)),
  );
  return { ...few, perRun: (many.seconds - few.seconds) / RUNS };
}

export function measure() {
  const rows = Object.entries(EXAMPLES).map(([name, file]) => {
    const [written, best] = [costsOf(file, "written"), costsOf(file, "best")];
    const plainRuns = (best.seconds - written.seconds) / written.perRun;
    const ratio = best.perRun / written.perRun;
    return [
      name,
      `${best.seconds.toFixed(1)} s`,
      `${(plainRuns / 1e6).toFixed(2)} million: ${verdict(plainRuns <= MOST.plainRuns)}`,
      `${best.megabytes.toFixed(0)} MB: ${verdict(best.megabytes < MOST.megabytes)}`,
      `${times(ratio)}: ${verdict(ratio <= MOST.perRun)}`,
    ];
  });
  const columns = ["example", "CPU to learn", "in plain runs, at most 3 million", "under 400 MB", "a run, at most 3×"];
  return [table("Best play", columns, rows)];
}
