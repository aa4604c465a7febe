import { type ScenarioInput, variantsOf } from "../scenario/load.js";
import { refuseAll, type Scenario } from "../scenario/scenario.js";
import { gather, type Problem, quoted, refusal } from "../schema/messages.js";
import type { Estimate } from "../stats/intervals.js";
import { needsPolicy } from "./learn/account.js";
import { Candidate } from "./shared/candidate.js";
import { areIdentical, type Difference, differenceFromReference, possibleDifference } from "./shared/differences.js";
import { withEvaluator } from "./shared/evaluator.js";
import { type Hosted, type StudyOptions, seedOf } from "./shared/session.js";
import { type Evidence, metricOf, Stopping, type StudyResult, studied } from "./shared/stopping.js";

const COMPARE_RUNS = 200_000;

export interface ComparedScenario {
  name: string;
  metrics: Record<string, Estimate>;
}

export interface Alternative extends ComparedScenario {
  /** Whether it comes to the same plan as the base. */
  identical: boolean;
  /** Its metrics less the base's, for those that both have. */
  differences: Record<string, Difference>;
}

export interface Comparison extends Omit<StudyResult, "name"> {
  runs: number;
  base: ComparedScenario;
  comparisons: Alternative[];
  /** With just two scenarios: the second less the first. */
  differences?: Record<string, Difference>;
}

/** Several scenarios, the first being the base; or one, whose variants are compared with it. */
function namedScenarios(
  inputs: ScenarioInput | readonly ScenarioInput[],
  options: Hosted<StudyOptions>,
): [string, Scenario][] {
  const problems: Problem[] = [];
  const list: readonly ScenarioInput[] = Array.isArray(inputs) ? inputs : [inputs];
  const scenarios: Scenario[] = [];
  // All are judged by the base's metric, whichever they name themselves.
  for (const input of list)
    gather(problems, () =>
      scenarios.push(studied(input, { ...options, metric: options.metric ?? scenarios[0]?.metric }).scenario),
    );
  refuseAll(problems);
  const named: [string, Scenario][] =
    scenarios.length === 1 ? [["base", scenarios[0]], ...variantsOf(scenarios[0])] : labelled(scenarios);
  if (named.length < 2)
    throw refusal("there is nothing to compare. Name two scenarios, or give this one some variants.");
  return named.map(([name, scenario], index) => [
    named.findIndex(([other]) => other === name) < index ? `${name} (${index + 1})` : name,
    scenario,
  ]);
}

function labelled(scenarios: readonly Scenario[]): [string, Scenario][] {
  const distinct = new Set(scenarios.map(({ name }) => name)).size === scenarios.length;
  return scenarios.map((scenario) => [distinct ? scenario.name : scenario.source.stem, scenario]);
}

function refuseUnlikeMeasures([baseName, base]: [string, Scenario], [name, other]: [string, Scenario]): void {
  const kinds = new Map(base.layout.metrics.map((metric) => [metric.name, metric.kind]));
  const odd = other.layout.metrics.find((metric) => (kinds.get(metric.name) ?? metric.kind) !== metric.kind);
  if (odd === undefined) return;
  const [asRate, asNumber] = odd.kind === "rate" ? [name, baseName] : [baseName, name];
  throw refusal(
    `the measure ${quoted(odd.name)} is a condition in ${quoted(asRate)} and a number in ${quoted(asNumber)}, so the two cannot be compared. Rename one.`,
  );
}

/** Plays scenarios on the same dice, and measures how they differ run by run. */
export async function compare(
  inputs: ScenarioInput | readonly ScenarioInput[],
  options: Hosted<StudyOptions>,
): Promise<Comparison> {
  const [[baseName, base], ...others] = namedScenarios(inputs, options);
  const seed = seedOf(base, options);
  const stopping = new Stopping(base, options, COMPARE_RUNS);
  const metric = stopping.metric.name;
  const reference = new Candidate(base);
  const learnsAlike = (other: Scenario): boolean =>
    !needsPolicy(other) ||
    (seedOf(other, options) === seed && other.draft.spec.learningRuns === base.draft.spec.learningRuns);
  const alternatives = others.map(([name, scenario]) => {
    // A variant that has lost the metric is refused here.
    metricOf(scenario, { metric: options.metric ?? base.metric });
    refuseUnlikeMeasures([baseName, base], [name, scenario]);
    return {
      name,
      identical: areIdentical(base, scenario) && learnsAlike(scenario),
      candidate: new Candidate(scenario, { reference }),
    };
  });
  const read = (): Evidence => ({
    estimates: alternatives.flatMap(({ candidate, identical }) =>
      identical ? [] : differenceFromReference(candidate, metric),
    ),
    level: reference.estimate(metric).mean,
  });

  const candidates = [reference, ...alternatives.map(({ candidate }) => candidate)];
  const { unmodelled, policies } = await withEvaluator(options, { metric, paired: true }, async (evaluator) => {
    await evaluator.play(candidates, ({ runs }) => stopping.wanted(runs, read));
    return evaluator;
  });

  const comparisons = alternatives.map(({ name, identical, candidate }): Alternative => {
    const shared = candidate.metrics.filter((_, slot) => candidate.tallies.differences[slot].length > 0);
    const differences = shared.map((each) => {
      const difference = differenceFromReference(candidate, each.name, identical);
      return [each.name, possibleDifference(difference, each, reference, candidate)];
    });
    return { name, identical, metrics: candidate.estimates(), differences: Object.fromEntries(differences) };
  });
  return {
    runs: reference.runs,
    seed,
    unmodelled,
    metric,
    precision: stopping.precision([read()]),
    play: policies.account,
    differences: comparisons.length === 1 ? comparisons[0].differences : undefined,
    base: { name: baseName, metrics: reference.estimates() },
    comparisons,
  };
}
