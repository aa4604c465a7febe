import { accessSync, constants } from "node:fs";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { gather, refusal } from "../../engine/problems.js";
import type { Tallies } from "../../run/batch.js";
import type { Scheduler } from "../../run/scheduler.js";
import { VERSION } from "../../run/version.js";
import { isThere } from "../../scenario/discover.js";
import { variantsOf } from "../../scenario/load.js";
import { refuseAll, type Scenario } from "../../scenario/scenario.js";
import { fileTrouble } from "../../scenario/text.js";
import { momentsOf } from "../../stats/histogram.js";
import { zFor } from "../../stats/intervals.js";
import { seedOf, withScheduler } from "../session.js";
import { type Baseline, DamagedBaseline, FORMAT_VERSION, printBaseline, readBaseline } from "./baseline-file.js";
import { budgetOf, type GuardOptions, isGuarded, looksOf, tolerancesOf } from "./power.js";
import { changedInputs, snapshotOf } from "./snapshot.js";
import { baselinePathOf, loadTargets, type Targets } from "./targets.js";
import { remedyFor, runsToRecord, UNSEEN } from "./thinness.js";

/** A baseline cannot know how many comparisons will share a later check's budget, so it plans for very many. */
const COMPARISONS_PLANNED_FOR = 10_000;

function plannedZ(options: GuardOptions): number {
  return zFor(budgetOf(options) / COMPARISONS_PLANNED_FOR);
}

export interface Measured {
  baseline: Baseline;
  /** Metrics for which the cap on runs is too low to catch twice the tolerance. */
  unguarded: string[];
}

export interface BaselineResult {
  baselines: { scenario: string; file: string; runs: number; unguarded: string[] }[];
}

/** Plays a scenario and each of its variants until every metric is guarded, or up to the cap. */
export async function measureBaseline(
  scenario: Scenario,
  scheduler: Scheduler,
  options: GuardOptions,
): Promise<Measured> {
  const seed = seedOf(scenario, options);
  const looks = looksOf(options);
  const z = plannedZ(options);
  const plays = [scenario, ...variantsOf(scenario).values()];
  const tolerances = plays.map((play) => tolerancesOf(play, options));
  const unguardedIn = ({ slots }: Tallies, play: number): string[] =>
    plays[play].layout.metrics
      .filter((metric, slot) => {
        const moments = momentsOf(slots[slot]);
        return !isGuarded(metric, moments, moments, tolerances[play](metric, moments), z);
      })
      .map(({ name }) => (play === 0 ? name : `${name} (${plays[play].source.variant})`));

  const results = await scheduler.playUntil(
    plays.map(({ wire }) => ({ scenarios: [wire], seed, details: true })),
    (sofar) =>
      sofar.map(([tallies], play) =>
        tallies.runs > 0 && unguardedIn(tallies, play).length === 0
          ? tallies.runs
          : (looks.find((look) => look > tallies.runs) ?? tallies.runs),
      ),
  );
  const [base, ...variants] = plays.map((play, i) => snapshotOf(play, results[i][0]));
  const baseline: Baseline = {
    formatVersion: FORMAT_VERSION,
    simulator: `deadreckon ${VERSION}`,
    seed,
    ...base,
    variants: variants.map((variant, i) => ({
      name: plays[i + 1].source.variant ?? "",
      ...variant,
      inputs: Object.fromEntries(changedInputs(base.inputs, variant.inputs).map((change) => [change.path, change.new])),
    })),
  };
  return { baseline, unguarded: results.flatMap(([tallies], play) => unguardedIn(tallies, play)) };
}

/** Writes `STEM.baseline.json` beside each scenario file. Nothing is written until all have been played. */
export async function baseline(targets: Targets, options: GuardOptions = {}): Promise<BaselineResult> {
  const { scenarios, problems } = loadTargets(targets);
  const files = scenarios.map((scenario) => {
    gather(problems, () => tolerancesOf(scenario, options));
    return gather(problems, () => writablePath(baselinePathOf(scenario, problems))) ?? "";
  });
  gather(problems, () => refuseThin(options));
  refuseAll(problems);

  const measured = await withScheduler(options, async (scheduler) => {
    const all: Measured[] = [];
    for (const scenario of scenarios) all.push(await measureBaseline(scenario, scheduler, options));
    return all;
  });
  const baselines = measured.map(({ baseline: contents, unguarded }, i) => {
    writing(files[i], () => writeFileAtomic.sync(files[i], printBaseline(contents)));
    return { scenario: scenarios[i].source.file ?? "", file: files[i], runs: contents.runs, unguarded };
  });
  return { baselines };
}

function refuseThin(options: GuardOptions): void {
  const needed = runsToRecord(plannedZ(options));
  if (Math.max(...looksOf(options)) >= needed) return;
  const remedy = remedyFor({ needed, inCheck: true, inBaseline: false });
  throw refusal(`the runs are too few for a baseline: ${UNSEEN}. ${remedy}`, { file: "--runs" });
}

function writablePath(file: string | undefined): string {
  if (file === undefined) throw refusal("a baseline lies beside a scenario's file, and this scenario has none.");
  writing(file, () => accessSync(dirname(file), constants.W_OK));
  try {
    if (isThere(file)) readBaseline(file);
  } catch (error) {
    // A damaged baseline is what this command mends. A newer one, or any other file, holds what it cannot write.
    if (!(error instanceof DamagedBaseline)) throw error;
  }
  return file;
}

function writing(file: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    throw refusal(`cannot write ${file}: ${fileTrouble(error)}.`);
  }
}
