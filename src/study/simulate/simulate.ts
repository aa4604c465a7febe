import type { Policy } from "../../engine/policy/policy.js";
import { FOLLOWED_RUNS } from "../../engine/record/round-observer.js";
import type { Tallies } from "../../run/batch.js";
import { type Replay, replayRun } from "../../run/replay.js";
import type { ScenarioInput } from "../../scenario/load.js";
import type { Scenario } from "../../scenario/scenario.js";
import { countOf } from "../../stats/histogram.js";
import type { PlayAccount } from "../learn/account.js";
import { Candidate } from "../shared/candidate.js";
import { withEvaluator } from "../shared/evaluator.js";
import type { Hosted, StudyOptions } from "../shared/session.js";
import { type Precision, Stopping, type StudyResult, studied } from "../shared/stopping.js";
import { byMetric, type Summary, summarise } from "../shared/summary.js";
import { type Explanation, explain } from "./explain.js";
import { type MapResult, mapResultsOf } from "./maps.js";
import { type PossibleSlip, possibleSlipsOf } from "./possible-slips.js";
import { type StatusResult, statusTimesOf } from "./statuses.js";
import { type SceneTension, tensionOf } from "./tension.js";
import { type WeaponResult, weaponsOf } from "./weapons.js";

const MOST_STORY_EVENTS = 3_000;

export interface Simulation extends StudyResult, Explanation {
  system: string;
  variant?: string;
  runs: number;
  /** What best play went by, for replays of these runs. It is not enumerable, and so is left out of JSON. */
  readonly policy?: Policy;
  metrics: Record<string, Summary>;
  /** The metrics of the won runs alone, if there were any. */
  won?: Record<string, Summary>;
  /** Won runs in which the party fled at least once. */
  winsAfterFlight: number;
  /** Conditions that always came out one way, amounts that fell below 0, and the like. */
  possibleSlips: PossibleSlip[];
  /** How many runs, from the first, were followed round by round. `tension`, `weapons`, `statuses` and `maps` are of those. */
  followed: number;
  tension: SceneTension[];
  weapons: WeaponResult[];
  /** Only where anyone can bear a status. */
  statuses?: StatusResult[];
  /** Only where a fight has a map. */
  maps?: MapResult[];
  /** The runs with each value; where there are very many values, with those from one up to another. */
  distributions: Record<string, [value: number, runs: number, upTo?: number][]>;
}

/** Plays a scenario many times. */
export async function simulate(input: ScenarioInput, options: Hosted<StudyOptions>): Promise<Simulation> {
  const { scenario, metric, seed } = studied(input, options);
  const stopping = new Stopping(scenario, options);
  const candidate = new Candidate(scenario);
  return withEvaluator(options, { details: true }, async (evaluator) => {
    await evaluator.play([candidate], stopping.schedule);
    const precision = stopping.precision([stopping.evidenceOf(candidate)]);
    const { policies } = evaluator;
    const played = await policies.taught(scenario);
    return simulationOf(played, seed, metric.name, candidate.tallies, precision, policies.account);
  });
}

/** `tallies` must have details. */
export function simulationOf(
  scenario: Scenario,
  seed: string,
  metric: string,
  tallies: Tallies,
  precision?: Precision,
  play?: PlayAccount,
): Simulation {
  const { layout } = scenario;
  const { metrics } = layout;
  const fledInWins = tallies.won[metrics.findIndex(({ name }) => name === "fled")];
  const explanation = explain(layout, tallies);
  const simulation: Simulation = {
    name: scenario.name,
    system: scenario.system.id,
    variant: scenario.source.variant,
    unmodelled: scenario.plan.unmodelled(),
    runs: tallies.runs,
    seed,
    metric,
    precision,
    play,
    metrics: byMetric(metrics, tallies.slots, summarise),
    won: fledInWins.length === 0 ? undefined : byMetric(metrics, tallies.won, summarise),
    winsAfterFlight: countOf(fledInWins, (flights) => flights > 0),
    ...explanation,
    possibleSlips: possibleSlipsOf(layout, tallies),
    followed: Math.min(tallies.runs, FOLLOWED_RUNS),
    tension: tensionOf(explanation.steps, tallies),
    weapons: weaponsOf(layout, explanation.steps, tallies),
    statuses: layout.statuses.length === 0 ? undefined : statusTimesOf(layout, tallies),
    maps: layout.maps.size === 0 ? undefined : mapResultsOf(layout, explanation.steps, tallies),
    distributions: byMetric(metrics, tallies.slots, (histogram) =>
      histogram.map(([value, count, pool]) => (pool === undefined ? [value, count] : [value, count, pool.most])),
    ),
  };
  return Object.defineProperty(simulation, "policy", { value: scenario.source.policy });
}

/** The beginnings of the typical win and the typical defeat, for a report to tell. */
export function typicalReplays({ typical, seed, policy }: Simulation, scenario: Scenario): Replay[] {
  const played = policy === undefined ? scenario : scenario.playing(policy);
  return Object.values(typical).flatMap((run) => (run ? replayRun(played, seed, run, MOST_STORY_EVENTS) : []));
}
