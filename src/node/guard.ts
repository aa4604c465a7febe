/** `check` and `baseline` over files and folders, with each baseline beside its scenario. */
import { accessSync, constants } from "node:fs";
import { dirname } from "node:path";
import { expectationsOf } from "../scenario/load.js";
import { refuseAll, type Scenario } from "../scenario/scenario.js";
import { gather, type Problem, refusal } from "../schema/messages.js";
import { measureBaseline, refuseThin } from "../study/guard/baseline.js";
import { type Baseline, DamagedBaseline, parseBaseline, printBaseline } from "../study/guard/baseline-file.js";
import { type Check, type CheckOptions, checkSubjects } from "../study/guard/check.js";
import { type GuardOptions, tolerancesOf } from "../study/guard/power.js";
import { withEvaluator } from "../study/shared/evaluator.js";
import type { Hosted } from "../study/shared/session.js";
import { baselineFileOf, ownersOf } from "./discover.js";
import { isThere, readText, writing } from "./files.js";
import { loadTargets, type Targets } from "./targets.js";
import { VERSION } from "./version.js";
import { writeFiles } from "./write-files.js";

const MOST_BASELINE_BYTES = 50_000_000;

export interface BaselineResult {
  baselines: { scenario: string; file: string; runs: number; unguarded: string[] }[];
}

/** Holds each scenario to its `expect` and to its baseline. A failure is a result; bad input and too few runs throw. */
export async function check(targets: Targets, options: Hosted<CheckOptions>): Promise<Check> {
  const { scenarios, skipped, orphans, problems } = loadTargets(targets, { set: options.set });
  for (const file of orphans)
    problems.push({
      place: { file },
      message: "this baseline has no scenario beside it. Restore the scenario, or delete the baseline.",
    });
  const subjects = scenarios.map((scenario) => {
    const path = baselinePathOf(scenario, problems);
    const hasBaseline = path !== undefined && isThere(path);
    if (!hasBaseline && expectationsOf(scenario).length === 0) {
      const message =
        "there is nothing to check: it has neither expect nor a baseline. Add expect, or run deadreckon baseline.";
      problems.push({ place: { file: scenario.source.file ?? "scenario" }, message });
    }
    return {
      scenario,
      baseline: hasBaseline ? gather(problems, () => readBaseline(path)) : undefined,
      baselineFile: path,
    };
  });
  refuseAll(problems);
  return {
    ...(await withEvaluator(options, { details: true }, (evaluator) => checkSubjects(subjects, evaluator, options))),
    skipped,
  };
}

/** Writes `STEM.baseline.json` beside each scenario file. Once all have been played, it writes all or none. */
export async function baseline(targets: Targets, options: Hosted<GuardOptions>): Promise<BaselineResult> {
  const { scenarios, problems } = loadTargets(targets);
  const files = scenarios.map((scenario) => {
    gather(problems, () => tolerancesOf(scenario, options));
    return gather(problems, () => writablePath(baselinePathOf(scenario, problems))) ?? "";
  });
  gather(problems, () => refuseThin(options));
  refuseAll(problems);

  const measured = await withEvaluator(options, { details: true }, async (evaluator) => {
    const all = [];
    for (const scenario of scenarios) all.push(await measureBaseline(scenario, evaluator, options, VERSION));
    return all;
  });
  writeFiles(measured.map((each, i) => [files[i], printBaseline(each.baseline)]));
  const baselines = measured.map(({ baseline: { runs }, unguarded }, i) => ({
    scenario: scenarios[i].source.file ?? "",
    file: files[i],
    runs,
    unguarded,
  }));
  return { baselines };
}

export function readBaseline(file: string): Baseline {
  return parseBaseline(readText(file, undefined, MOST_BASELINE_BYTES), file);
}

/** Where a scenario's baseline belongs, if it came from a file. */
function baselinePathOf({ source: { file, isText } }: Scenario, problems: Problem[]): string | undefined {
  if (file === undefined || isText) return undefined;
  const path = baselineFileOf(file);
  const owners = ownersOf(path);
  if (owners.length > 1)
    problems.push({ place: { file: path }, message: `${owners.join(" and ")} would share this baseline. Rename one.` });
  return path;
}

function writablePath(file: string | undefined): string {
  if (file === undefined) throw refusal("a baseline lies beside a scenario's file, and this scenario has none.");
  writing(file, () => accessSync(dirname(file), constants.W_OK));
  try {
    if (isThere(file)) readBaseline(file);
  } catch (error) {
    // A damaged baseline may be replaced. A newer release's baseline, or any other file, would be lost, so it may not.
    if (!(error instanceof DamagedBaseline)) throw error;
  }
  return file;
}
