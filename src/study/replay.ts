import { inFull, type Replay, replayRun } from "../run/replay.js";
import { compileWhere } from "../run/where.js";
import { planOf } from "../scenario/compile.js";
import { loadScenario, type ScenarioInput } from "../scenario/load.js";
import type { Scenario } from "../scenario/scenario.js";
import { LIMITS, refusal } from "../schema/messages.js";
import { accountOf, needsPolicy, type PlayAccount } from "./learn/account.js";
import { Candidate } from "./shared/candidate.js";
import { withEvaluator } from "./shared/evaluator.js";
import { countOption, type Hosted, runsOf, type StudyOptions, seedOf } from "./shared/session.js";
import { metricOf } from "./shared/stopping.js";

const FIRST_SEARCH = 500;
const SEARCH_GROWTH = 4;

export interface ReplayOptions extends Omit<StudyOptions, "precision"> {
  /** The run to tell, from 1. */
  run?: number | string;
  /** Tells the first run that meets this condition over the metrics and the outcome, among the first `runs`. */
  where?: string;
  /** Gives the full account in `lines`: one for each event, and so for each die. */
  full?: boolean;
}

/** No run met the condition. */
export interface NoMatch {
  run: null;
  seed: string;
  tried: number;
}

/** A run, and how its choices were made, unless that was as written. */
export type ToldRun = Replay & { play?: PlayAccount };

/** Tells one run blow by blow: run 1, unless `run` or `where` says otherwise. */
export async function replay(input: ScenarioInput, options: Hosted<ReplayOptions>): Promise<ToldRun | NoMatch> {
  options.signal?.throwIfAborted();
  const scenario = loadScenario(input, options, options.host.files);
  const seed = seedOf(scenario, options);
  const most = runsOf(scenario, options);
  const { where } = options;
  const asked = countOption(options.run, "run");
  if (where !== undefined && asked !== undefined) throw refusal("give `run` or `where`, not both.");
  // Both are looked at here too, so that a slip is refused before any thread starts.
  if (options.metric !== undefined) metricOf(scenario, options);
  if (where !== undefined) compileWhere(where, planOf(scenario.wire));

  const tell = (played: Scenario, run: number, play?: PlayAccount): ToldRun => {
    const told = replayRun(played, seed, run, LIMITS.replayEvents);
    return { ...(options.full ? inFull(told) : told), ...(play && { play }) };
  };
  if (where === undefined && !needsPolicy(scenario)) return tell(scenario, asked ?? 1, accountOf(scenario.plan.plays));
  return withEvaluator(options, { where }, async (evaluator) => {
    const { policies } = evaluator;
    const played = await policies.taught(scenario);
    if (where === undefined) return tell(played, asked ?? 1, policies.account);
    const candidate = new Candidate(played);
    const untilMatch = ({ runs, tallies }: Candidate): number =>
      tallies.matches.length > 0 ? runs : Math.min(most, Math.max(FIRST_SEARCH, runs * SEARCH_GROWTH));
    await evaluator.play([candidate], untilMatch);
    const { matches, runs } = candidate.tallies;
    return matches.length === 0
      ? { run: null, seed, tried: runs }
      : tell(played, matches[0].firstRun, policies.account);
  });
}
