import { inFull, type Replay, replayRun } from "../run/replay.js";
import { compileWhere } from "../run/where.js";
import { planOf } from "../scenario/compile.js";
import { loadScenario, type ScenarioInput } from "../scenario/load.js";
import { LIMITS, refusal } from "../schema/messages.js";
import { Candidate } from "./shared/candidate.js";
import { withEvaluator } from "./shared/evaluator.js";
import { countOption, type Hosted, runsOf, type StudyOptions, seedOf } from "./shared/session.js";

const FIRST_SEARCH = 500;
const SEARCH_GROWTH = 4;

export interface ReplayOptions extends Omit<StudyOptions, "metric" | "precision"> {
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

/** Tells one run blow by blow: run 1, unless `run` or `where` says otherwise. */
export async function replay(input: ScenarioInput, options: Hosted<ReplayOptions>): Promise<Replay | NoMatch> {
  options.signal?.throwIfAborted();
  const scenario = loadScenario(input, options, options.host.files);
  const seed = seedOf(scenario, options);
  const most = runsOf(scenario, options);
  const { where } = options;
  const tell = (run: number): Replay => {
    const told = replayRun(scenario, seed, run, LIMITS.replayEvents);
    return options.full ? inFull(told) : told;
  };
  if (where === undefined) return tell(countOption(options.run, "run") ?? 1);
  if (options.run !== undefined) throw refusal("give `run` or `where`, not both.");

  // Compiled here too, so that a slip is refused before any thread starts.
  compileWhere(where, planOf(scenario.wire));
  const candidate = new Candidate(scenario);
  const untilMatch = ({ runs, tallies }: Candidate): number =>
    tallies.matches.length > 0 ? runs : Math.min(most, Math.max(FIRST_SEARCH, runs * SEARCH_GROWTH));
  await withEvaluator(options, { where }, (evaluator) => evaluator.play([candidate], untilMatch));
  const { matches, runs } = candidate.tallies;
  return matches.length === 0 ? { run: null, seed, tried: runs } : tell(matches[0].firstRun);
}
