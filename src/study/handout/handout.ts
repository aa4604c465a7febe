import type { Metric } from "../../engine/record/metric.js";
import type { Fact, Script } from "../../engine/script/facts.js";
import type { ScenarioInput } from "../../scenario/load.js";
import { overriddenIn } from "../../scenario/overridden.js";
import type { Estimate } from "../../stats/intervals.js";
import type { Vary } from "../shared/axes.js";
import { Candidate } from "../shared/candidate.js";
import { withEvaluator } from "../shared/evaluator.js";
import { type Hosted, runsOf, type StudyOptions } from "../shared/session.js";
import { type StudyResult, studied } from "../shared/stopping.js";
import { changedRules } from "./changed-rules.js";
import { columnsOf } from "./columns.js";
import { type SceneOdds, sceneOdds } from "./scene-odds.js";

const HANDOUT_RUNS = 100_000;

export interface HandoutOptions extends Omit<StudyOptions, "precision"> {
  /** A column for each combination of these values, in place of one for each variant. */
  for?: Vary;
}

/** One way to play the scenario. */
export interface HandoutColumn extends Script, Pick<StudyResult, "play"> {
  name: string;
  changedRules: Fact[];
  metrics: Record<string, Estimate>;
  /** By the scene's path. */
  odds: Record<string, SceneOdds>;
}

export interface Handout extends Pick<StudyResult, "name" | "unmodelled" | "seed"> {
  variant?: string;
  credits: string[];
  /** How many runs each column has had. */
  runs: number;
  /** The metric that the odds lead with, unless that is the chance of winning. */
  metric?: Pick<Metric, "name" | "label" | "kind">;
  columns: HandoutColumn[];
}

/** All that a game master needs to run a scenario, with the odds of each scene. */
export async function handout(input: ScenarioInput, options: Hosted<HandoutOptions>): Promise<Handout> {
  const { scenario: base, metric, seed } = studied(input, options);
  const runs = runsOf(base, options, HANDOUT_RUNS);
  const columns = await columnsOf(base, options);

  const candidates = columns.map(
    ({ name, scenario }) =>
      new Candidate(scenario, { seed, label: columns.length > 1 ? `in the column "${name}"` : "" }),
  );
  return withEvaluator(options, { details: true }, async (evaluator) => {
    await evaluator.play(candidates, () => runs);
    return {
      name: base.name,
      variant: base.source.variant,
      credits: [...new Set(columns.flatMap(({ scenario }) => scenario.credits))],
      unmodelled: evaluator.unmodelled,
      runs,
      seed,
      metric: metric.name === "win_rate" ? undefined : { name: metric.name, label: metric.label, kind: metric.kind },
      columns: columns.map(({ name, scenario }, i) => ({
        name,
        ...scenario.plan.script(overriddenIn(scenario)),
        changedRules: changedRules(scenario),
        play: evaluator.policies.accountFor(scenario),
        metrics: candidates[i].estimates(),
        odds: sceneOdds(scenario.layout, candidates[i].tallies),
      })),
    };
  });
}
