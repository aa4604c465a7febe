import { sumSimple } from "simple-statistics";
import { pairsOf, type ScenarioInput } from "../../scenario/load.js";
import { printable } from "../../scenario/parse/tree.js";
import type { Scenario } from "../../scenario/scenario.js";
import { refusal } from "../../schema/messages.js";
import { type Estimate, zFor } from "../../stats/intervals.js";
import { within } from "../../stats/possible.js";
import { withTeachers } from "../learn/teachers.js";
import { axesOf, type Vary } from "../shared/axes.js";
import { Candidate, type Combination } from "../shared/candidate.js";
import { excessOf, possibleDifference } from "../shared/differences.js";
import { type Best, bestOf, signOf } from "../shared/direction.js";
import { atLooks, type Evaluator, withBase, withEvaluator } from "../shared/evaluator.js";
import { type GridOptions, gridOf } from "../shared/grid.js";
import type { Hosted, StudyOptions } from "../shared/session.js";
import { finishOf, type StudyResult, studied } from "../shared/stopping.js";
import { buildRows, type Seat } from "./builds.js";
import { type Choice, choicesOf } from "./choices.js";
import { type RankRow, rowOf } from "./rows.js";
import { Standings } from "./standings.js";
import { tacticRows } from "./tactics.js";

/** Without `least`, a rate near 0 or 100 % would soon be known to half a point, with its leaders not yet told apart. */
const USUAL = { goal: 0.005, cap: 100_000, least: 20_000 };

export interface RankOptions extends StudyOptions, GridOptions {
  /** The name of a member: ranks every legal new character in its seat. */
  builds?: string;
  /** Ranks every combination of the side's tactics. */
  tactics?: boolean;
  /** Ranks every combination of these values. */
  vary?: Vary;
  /** `highest` or `lowest`. Unless given, the lowest is best for a cost such as `deaths` or `rounds`. */
  best?: string;
}

export interface RankedCandidate {
  /** By path: setting these, in this order, gives the row. */
  values: Combination;
  /** Those values as a player would say them. */
  choices: Combination;
  /** Other choices that play exactly alike. */
  alike: Combination[];
  /** Counted from 1. Every row of a later tier is surely worse than the first row of this one. */
  tier: number;
  runs: number;
  metrics: Record<string, Estimate>;
}

/** What is ranked, and what is known of it before the race. */
interface Subject {
  of: "builds" | "tactics" | "values";
  seat?: Seat;
  where?: string;
  /** Tactics that were left as they are, since none of their values changed a run. */
  idle?: string[];
}

export interface Ranking extends StudyResult, Subject {
  best: Best;
  totalRuns: number;
  /** Best first. */
  candidates: RankedCandidate[];
  /** How many legal combinations the candidates stand for. */
  combinations: number;
  choices: Choice[];
  /** The scenario as it stands, and how much higher the metric is for the first candidate. */
  current: { runs: number; metrics: Record<string, Estimate>; difference: Estimate };
  /** With `tactics`: how far apart the best and the worst are. */
  gap?: Estimate;
}

/** Orders builds, tactics or combinations of values by one metric, in tiers of those that cannot be told apart. */
export async function rank(input: ScenarioInput, options: Hosted<RankOptions>): Promise<Ranking> {
  const { scenario, metric, seed } = studied(input, options);
  refuseUnclear(options);
  const best = bestOf(metric, options.best);
  const finish = finishOf(scenario, options, USUAL);

  return withEvaluator(options, { metric: metric.name, paired: true }, async (evaluator) => {
    const { rows, ...subject } = await rowsOf(scenario, evaluator, options);
    const current = new Candidate(scenario);
    const standings = new Standings(rows, metric, signOf(best), finish);
    const bothEnds = subject.of === "tactics";
    await evaluator.play([current, ...rows], atLooks(standings.looks), () =>
      withBase(current, standings.going(bothEnds)),
    );

    const tiers = standings.tiers();
    const [top] = tiers;
    const candidates = tiers.flatMap((tier, i) =>
      tier.map((row) => {
        const [choices, ...alike] = row.ways;
        return { values: row.values, choices, alike, tier: i + 1, runs: row.runs, metrics: row.estimates() };
      }),
    );
    const scale = metric.kind === "rate" ? 1 : Math.abs(candidates[0].metrics[metric.name].mean);
    // No choice can add more than lies between the lowest row and the highest.
    const levels = candidates.map(({ metrics }) => metrics[metric.name]);
    const span = Math.max(...levels.map(({ high }) => high)) - Math.min(...levels.map(({ low }) => low));
    const { goal = USUAL.goal, cap } = finish;
    const reached = top.every((row) => standings.isPrecise(row));
    return {
      name: scenario.name,
      unmodelled: evaluator.unmodelled,
      seed,
      metric: metric.name,
      best,
      ...subject,
      precision: options.precision === undefined ? undefined : { metric: metric.name, goal, cap, reached },
      play: evaluator.policies.account,
      totalRuns: evaluator.played,
      candidates,
      combinations: sumSimple(rows.map(({ ways }) => ways.length)),
      choices: choicesOf(rows, tiers, signOf(best), goal * scale).map((choice) => ({
        ...choice,
        adds: within(choice.adds, -span, span),
      })),
      // The first row was picked from its tier for being ahead, so its interval must hold for any row of that tier.
      current: {
        runs: current.runs,
        metrics: current.estimates(),
        difference: possibleDifference(excessOf(top[0], current, zFor(0.05 / top.length)), metric, current, top[0]),
      },
      gap: bothEnds ? standings.gap() : undefined,
    };
  });
}

function refuseUnclear({ builds, tactics, vary, where }: RankOptions): void {
  if (builds !== undefined && typeof builds !== "string") throw refusal("`builds` is the name of a member.");
  const varies = pairsOf(vary).length > 0;
  const asked = [builds !== undefined, tactics, varies].filter(Boolean).length;
  if (asked === 0)
    throw refusal("say what to rank: `builds` with a member's name, `tactics`, or `vary` with some values.");
  if (asked > 1) throw refusal("rank one thing at a time: `builds`, `tactics` or `vary`. Hold the rest with `set`.");
  if (where !== undefined && !varies) throw refusal("`where` chooses among the values of `vary`, and there are none.");
}

async function rowsOf(
  scenario: Scenario,
  evaluator: Evaluator,
  options: Hosted<RankOptions>,
): Promise<Subject & { rows: RankRow[] }> {
  const { builds, tactics, vary, where } = options;
  if (builds !== undefined) return { of: "builds", ...buildRows(scenario, builds) };
  if (tactics) return { of: "tactics", ...(await tacticRows(scenario, evaluator)) };
  const [axes] = axesOf(scenario, { vary });
  const points = withTeachers(await gridOf(scenario, axes, options), axes);
  return { of: "values", where: where && printable(where), rows: points.map((point) => rowOf(point)) };
}
