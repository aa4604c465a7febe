/** How much the way of playing matters, and what the best play that can be found does differently. */
import type { Policy } from "../../engine/policy/policy.js";
import type { Metric } from "../../engine/record/metric.js";
import type { ScenarioInput } from "../../scenario/load.js";
import type { Scenario } from "../../scenario/scenario.js";
import { Candidate } from "../shared/candidate.js";
import { type Difference, differenceFromReference, possibleDifference } from "../shared/differences.js";
import { type Best, bestOf, signOf } from "../shared/direction.js";
import { type Evaluator, withEvaluator } from "../shared/evaluator.js";
import { type Hosted, runsOf, type StudyOptions } from "../shared/session.js";
import { type StudyResult, studied } from "../shared/stopping.js";
import { byMetric, type Summary, summarise } from "../shared/summary.js";
import { type Counsel, counselOf } from "./advice.js";
import { type Parting, partingOf } from "./parting.js";
import { type PlayName, withFoesPlaying, withPartyPlaying } from "./plays.js";

export const COACH_RUNS = 100_000;
/** Each piece of advice is measured on no more runs than the figures are, or than this. */
const MOST_TRIAL_RUNS = 10_000;

export interface CoachOptions extends Omit<StudyOptions, "precision"> {
  /** Also plays each way against foes who play their best. */
  foes?: boolean;
  /** Which end of the metric the party wants, where it is not the one that the metric declares. */
  best?: Best;
}

/** The party's three ways of playing, against the same kind of foes. */
export interface ThreePlays extends Record<PlayName, { metrics: Record<string, Summary> }> {
  /** Whether the party had more to choose than whether to act at all. */
  hasChoices: boolean;
  /** Whether a better play than the written one was found. If not, `best` has the figures of `written`. */
  improved: boolean;
  /** With that: the metric at best less that as written, run by run. */
  gain?: Difference;
  /** Only where foes play their best: whether they had choices, and whether they found anything better than their written play. */
  foes?: { hasChoices: boolean; improved: boolean };
}

export interface Coaching extends Omit<StudyResult, "precision">, ThreePlays, Counsel {
  /** The end of the metric that the party played for. */
  wanted: Best;
  /** For each way of playing. */
  runs: number;
  /** With those of learning, and of trying the advice. */
  totalRuns: number;
  parting?: Parting;
  /** With the option `foes`. */
  againstBestFoes?: ThreePlays;
}

export async function coach(input: ScenarioInput, options: Hosted<CoachOptions>): Promise<Coaching> {
  const { scenario, metric, seed } = studied(input, options);
  const runs = runsOf(scenario, options, COACH_RUNS);
  const wanted = bestOf(metric, options.best);
  return withEvaluator({ ...options, wanted }, { metric: metric.name, paired: true }, async (evaluator) => {
    const { plays, best, written } = await playThreeWays(scenario, evaluator, metric, runs);
    const trialRuns = Math.min(runs, MOST_TRIAL_RUNS);
    const trials = { evaluator, best, metric, sign: signOf(wanted), seed, runs: trialRuns };
    const hasCounsel = plays.hasChoices || plays.improved;
    const { chief, ...counsel } = hasCounsel
      ? await counselOf(trials, written.source.policy ?? [])
      : { advice: [], uses: [], chief: undefined };
    // The foes keep one policy in both, so that it is the party's choice at which the two part.
    const parting = plays.improved ? await partingOf(written.playing(ofFoes(best)), chief, trials) : undefined;
    const against = options.foes
      ? await playThreeWays(withFoesPlaying(scenario, "best"), evaluator, metric, runs)
      : undefined;
    return {
      name: scenario.name,
      unmodelled: evaluator.unmodelled,
      seed,
      metric: metric.name,
      wanted,
      runs,
      totalRuns: evaluator.played,
      ...plays,
      ...counsel,
      parting,
      againstBestFoes: against?.plays,
    };
  });
}

function ofFoes({ source }: Scenario): Policy {
  return source.policy?.filter(({ id }) => id[0] === "foe") ?? [];
}

/** Foes who play their best learn against each way anew. `best` is a scenario in which the party is to play its best. */
async function playThreeWays(scenario: Scenario, evaluator: Evaluator, metric: Metric, runs: number) {
  const { policies } = evaluator;
  const versions = (["best", "written", "random"] as const).map((play) => withPartyPlaying(scenario, play));
  const taught: Scenario[] = [];
  for (const version of versions) taught.push(await policies.taught(version));
  const [best, written, random] = taught;
  const sides = versions.flatMap((version) => policies.accountFor(version)?.learned[0]?.sides ?? []);
  const { hasChoices = false, improved = false } = sides.find(({ side }) => side === "side") ?? {};
  const foes = sides.filter(({ side }) => side === "foe");

  const reference = new Candidate(written);
  const atRandom = new Candidate(random, { reference });
  const atBest = improved ? new Candidate(best, { reference }) : reference;
  await evaluator.play([...new Set([reference, atRandom, atBest])], () => runs);
  const figuresOf = ({ metrics, tallies }: Candidate) => ({ metrics: byMetric(metrics, tallies.slots, summarise) });
  const plays: ThreePlays = {
    random: figuresOf(atRandom),
    written: figuresOf(reference),
    best: figuresOf(atBest),
    hasChoices,
    improved,
    gain: improved
      ? possibleDifference(differenceFromReference(atBest, metric.name), metric, reference, atBest)
      : undefined,
    foes:
      foes.length === 0
        ? undefined
        : { hasChoices: foes.some((each) => each.hasChoices), improved: foes.some((each) => each.improved) },
  };
  return { plays, written, best: improved ? best : best.playing(ofFoes(written)) };
}
