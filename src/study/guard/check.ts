import { sumSimple } from "simple-statistics";
import { allUnmodelled } from "../../engine/compile/unmodelled.js";
import { guardedFigures } from "../../scenario/expect/guarded.js";
import { expectationsOf, type LoadOptions, variantsOf } from "../../scenario/load.js";
import { refuseAll, type Scenario } from "../../scenario/scenario.js";
import { foldName, grouped, type Problem } from "../../schema/messages.js";
import { zFor } from "../../stats/intervals.js";
import { atLooks, type Evaluator } from "../shared/evaluator.js";
import { type Baseline, DamagedBaseline } from "./baseline-file.js";
import { budgetOf, type GuardOptions, looksOf, tolerancesOf } from "./power.js";
import { type Alphas, type Findings, SequentialCheck } from "./sequential-check.js";
import { momentsIn, snapshotIn } from "./snapshot.js";
import { isHopeless, remedyFor, runsToCompare, type Shortfall, UNSEEN, worstOf } from "./too-few-runs.js";

export interface CheckOptions extends GuardOptions, Pick<LoadOptions, "set"> {}

export interface ScenarioCheck extends Omit<Planned, "checks"> {
  passed: boolean;
  /** The base's first, if anything holds it; then each variant's. */
  findings: Findings[];
}

export interface Check {
  passed: boolean;
  falseAlarms: number;
  cap: number;
  scenarios: ScenarioCheck[];
  skipped: { file: string; reason: string }[];
}

export interface Subject {
  scenario: Scenario;
  baseline: Baseline | undefined;
  baselineFile?: string;
}

/** Holds each scenario to its `expect`, and to its baseline if it has one. Too few runs throw. `evaluator` must tally details. */
export async function checkSubjects(
  subjects: readonly Subject[],
  evaluator: Evaluator,
  options: GuardOptions,
): Promise<Omit<Check, "skipped">> {
  const looks = looksOf(options);
  const cap = looks[looks.length - 1];
  const falseAlarms = budgetOf(options);
  const planned = subjects.map((subject) => plan(subject, options));
  const all = planned.flatMap(({ checks }) => checks);
  const alphas = split(falseAlarms, all);
  refuseAll(planned.flatMap((each) => thinBaseline(each, zFor(Math.min(alphas.main, alphas.part)), cap)));

  await evaluator.play(all, atLooks(looks), (played) => played.filter((check) => check.look(alphas, looks.length)));

  const scenarios = planned.map(({ checks, ...about }): ScenarioCheck => {
    const findings = checks.map((check) => check.findings(alphas, evaluator.policies));
    const hasGap = about.baselineBy !== undefined && about.unguardedVariants.length > 0;
    return { ...about, passed: !hasGap && findings.every(({ passed }) => passed), findings };
  });
  const passed = scenarios.every((scenario) => scenario.passed);
  // A failure stands however few the runs, but a pass would vouch for what was not seen.
  if (passed) refuseAll(scenarios.flatMap(tooFewRuns));
  return { passed, falseAlarms, cap, scenarios };
}

/** Members and steps share half the budget, so that however many they are, bands and metrics keep the other half. */
function split(budget: number, checks: readonly SequentialCheck[]): Alphas {
  const count = (kind: keyof Alphas): number => sumSimple(checks.map(({ tests }) => tests[kind]));
  const [main, part] = [count("main"), count("part")];
  if (part === 0) return { main: budget / main, part: budget / main };
  return { main: budget / 2 / main, part: budget / 2 / part };
}

type Planned = ReturnType<typeof plan>;

function thinBaseline({ name, file, checks }: Planned, z: number, cap: number): Problem[] {
  const runs = Math.min(...checks.flatMap(({ before }) => before?.runs ?? []));
  if (!Number.isFinite(runs) || !isHopeless(runs, z)) return [];
  const needed = runsToCompare(z);
  const remedy = remedyFor({ needed, inCheck: cap < needed, inBaseline: true });
  const message = `its baseline has too few runs to check against: with ${grouped(runs)}, ${UNSEEN}. ${remedy}`;
  return [{ place: { file: file ?? name }, message }];
}

function tooFewRuns({ name, file, findings }: ScenarioCheck): Problem[] {
  const shortfalls = findings.flatMap(({ shortfall }): Shortfall[] => (shortfall ? [shortfall] : []));
  if (shortfalls.length === 0) return [];
  const message = `the runs are too few to check it: ${UNSEEN}. ${remedyFor(worstOf(shortfalls))}`;
  return [{ place: { file: file ?? name }, message }];
}

/** The snapshot of the base or of a variant. Only the scenario can tell which of its figures are rates. */
function checkedSnapshot(
  { baseline, baselineFile = "baseline" }: Subject,
  variant: string | undefined,
  play: Scenario,
) {
  const snapshot = baseline && snapshotIn(baseline, variant);
  if (snapshot === undefined) return undefined;
  for (const figure of guardedFigures(play.layout)) {
    // A measure may have been defined otherwise then.
    if (figure.isMeasure) continue;
    const mean = momentsIn(snapshot, figure)?.mean ?? 0;
    if (mean < 0) throw new DamagedBaseline(`${figure.name}: its mean is below 0`, baselineFile);
    if (figure.kind === "rate" && mean > 1)
      throw new DamagedBaseline(`${figure.name}: a rate is above 1`, baselineFile);
  }
  return snapshot;
}

function plan(subject: Subject, options: GuardOptions) {
  const { scenario, baseline } = subject;
  const variants = variantsOf(scenario);
  const expectations = expectationsOf(scenario, variants);
  const checks = [[undefined, scenario] as const, ...variants].map(
    ([name, play]) =>
      new SequentialCheck(
        play,
        expectations.filter(({ variant }) => variant === name),
        checkedSnapshot(subject, name, play),
        tolerancesOf(play, options),
        // Another seed would learn another policy, and the difference would pass for a shift.
        baseline?.seed,
      ),
  );
  const current = [...variants.keys()];
  const stored = baseline?.variants.map(({ name }) => name) ?? current;
  const without = (names: string[], others: string[]): string[] =>
    names.filter((name) => !others.map(foldName).includes(foldName(name)));
  return {
    name: scenario.name,
    file: scenario.source.file,
    /** What its creatures have in their game and lack here. Missing if they lack nothing. */
    unmodelled: allUnmodelled(
      [scenario, ...variants.values()].filter((_, i) => checks[i].tests.main > 0).map(({ plan }) => plan.unmodelled()),
    ),
    /** What wrote its baseline, if it has one. */
    baselineBy: baseline?.simulator,
    /** Set if its baseline is from before baselines had the figures of members. */
    membersUnguarded: (baseline !== undefined && baseline.members === undefined) || undefined,
    /** Variants that the baseline lacks, and those that only it has. */
    newVariants: without(current, stored),
    lostVariants: without(stored, current),
    /** Variants that neither a band nor the baseline holds. Where there is a baseline, each is a failure. */
    unguardedVariants: current.filter((_, i) => checks[i + 1].tests.main === 0),
    checks: checks.filter(({ tests }) => tests.main > 0),
  };
}
