import { allUnmodelled } from "../../engine/compile/unmodelled.js";
import { intervalScaleOf } from "../../engine/record/metric.js";
import type { Progress, Scheduler } from "../../run/scheduler.js";
import type { ScenarioInput } from "../../scenario/load.js";
import { readersOf, type Setting } from "../../scenario/read/settings.js";
import type { Scenario } from "../../scenario/scenario.js";
import { groupsOf } from "../../schema/collections.js";
import { type Estimate, estimateOf, halfWidth } from "../../stats/intervals.js";
import { possibleChange } from "../../stats/possible.js";
import { Candidate } from "../shared/candidate.js";
import { atLooks, withEvaluator } from "../shared/evaluator.js";
import { runsChangedBy } from "../shared/nudge-batches.js";
import { looksFrom, zAmong } from "../shared/race.js";
import { type Selection, type SelectionOptions, selectionOf } from "../shared/selection.js";
import type { Hosted, StudyOptions } from "../shared/session.js";
import { type Evidence, Stopping, type StudyResult, studied } from "../shared/stopping.js";
import { effectOf, LEADERS, Leaderboard } from "./leaderboard.js";
import { Nudge, nudgesOf, setAsideByPlay, usesOf, withParamsTagged } from "./nudges.js";

const SENSITIVITY_RUNS = 20_000;
/** If no runs are asked for, a leader's effect on a rate is played on until it is known to a point. */
const POINT = 0.01;
/** So many runs are always enough for that. */
const RUNS_FOR_POINT = 250_000;
/** Every nudge plays these runs unsifted. They show whether it is valid or inert, and whether it often changes a run. */
const FIRST_RUNS = 100;
/** Nudges that change no metric in any of these first runs are not played further. */
const SCREENING_RUNS = 2_000;
/** With a precision, a nudge that changes that share of the runs is expected to show this often in the screening. */
const SCREENING_SIGHTINGS = 5;

export type Influence = ReturnType<typeof influencesOf>[number];
/** What one changed value does to the metric, over its own `runs`. The intervals of all effects hold together at 95 %. */
export type Effect = Influence["effects"][number];

export interface SensitivityOptions extends StudyOptions, SelectionOptions {}

export interface Sensitivity extends StudyResult {
  /** The paths that it was kept to, if any. */
  only?: string[];
  /** The most that any nudge was played. */
  runs: number;
  base: Estimate;
  /** Paths with a significant effect, the largest first. */
  findings: Influence[];
  withinNoise: Influence[];
  /** Paths whose nudges changed nothing at all in the first `screeningRuns` runs. */
  unused: string[];
  screeningRuns: number;
  /** The nudges that are invalid. */
  skipped: { path: string; to: string; reason: string }[];
}

/** Nudges every number, die, tactic and ruling, and ranks the effects on one metric. */
export async function sensitivity(input: ScenarioInput, options: Hosted<SensitivityOptions>): Promise<Sensitivity> {
  const { scenario, metric, seed } = studied(input, options);
  const stopping = new Stopping(scenario, options, SENSITIVITY_RUNS);
  const { goal, runs } = stopping;
  const thorough = goal === undefined ? runs / 10 : SCREENING_SIGHTINGS / goal;
  const screeningRuns = Math.min(runs, Math.max(SCREENING_RUNS, Math.ceil(thorough)));
  const isOpenEnded = metric.kind === "rate" && goal === undefined && options.runs === undefined && !scenario.setsRuns;
  const looks = looksFrom(Math.ceil(Math.max(SCREENING_RUNS, screeningRuns) / 2), [
    screeningRuns,
    runs,
    isOpenEnded ? RUNS_FOR_POINT : runs,
  ]);
  const schedule = atLooks(FIRST_RUNS < looks[0] ? [FIRST_RUNS, ...looks] : looks);
  const reference = new Candidate(scenario);
  const { chosen, only } = settingsToNudge(scenario, options);
  const tried = chosen.flatMap((setting) =>
    nudgesOf(setting).map((to, ordinal) => new Nudge(reference, setting, to, ordinal)),
  );
  /** The nudges that have proved neither invalid nor unused. */
  let live = tried;

  const baseAt = (z?: number): Estimate =>
    estimateOf(reference.tallies.slots[scenario.layout.metrics.indexOf(metric)], intervalScaleOf(metric), z);
  const z = () => zAmong(live.length, looks.length);
  const evidenceOf = (nudges: readonly Nudge[]): Evidence => {
    const { finished } = z();
    const all = nudges.map((nudge) => effectOf(nudge, finished));
    // A nudge that has not touched the metric would hold all the others until the cap.
    const varied = all.filter(({ sd }) => metric.kind === "rate" || sd > 0);
    return { estimates: varied.length > 0 ? varied : all, level: baseAt().mean };
  };
  /** Which of these nudges have had all the runs that the options ask for. */
  const finishedOf = (nudges: Nudge[], played: number): Nudge[] => {
    if (played === looks.at(-1)) return nudges;
    if (played < (goal === undefined ? runs : screeningRuns)) return [];
    if (goal !== undefined) return stopping.wanted(played, () => evidenceOf(nudges)) > played ? [] : nudges;
    const { finished } = z();
    return nudges.filter((nudge) => halfWidth(effectOf(nudge, finished)) <= POINT);
  };

  let unused: string[] = [];
  const finished = new Set<Nudge>();
  let leaders: readonly string[] = [];
  const onProgress = (progress: Progress) => options.onProgress?.({ ...progress, leaders });
  const nextRound = (nudges: readonly Nudge[], scheduler: Scheduler): Candidate[] => {
    const upTo = schedule(reference);
    const raced = goal === undefined ? Math.min(nudges.length, 2 * LEADERS) * Math.max(0, runs - upTo) : 0;
    scheduler.foreseen = raced + nudges.length * Math.max(0, screeningRuns - upTo);
    return [reference, ...nudges];
  };
  const judge = (scheduler: Scheduler): Candidate[] => {
    const look = reference.runs;
    live = live.filter(({ isValid }) => isValid);
    if (look === screeningRuns) {
      const used = new Set(live.filter((nudge) => runsChangedBy(nudge) > 0).map(({ setting }) => setting));
      unused = [...new Set(live.filter(({ setting }) => !used.has(setting)).map(({ setting }) => setting.path))];
      live = live.filter(({ setting }) => used.has(setting));
    }
    const board = new Leaderboard(live);
    leaders = board.leaders;
    if (look < looks[0]) return nextRound(live, scheduler);
    const isKept = (nudge: Nudge): boolean =>
      (look < screeningRuns && runsChangedBy(nudge) === 0) || board.contends(nudge);
    const kept = live.filter((nudge) => nudge.runs === look && isKept(nudge));
    for (const nudge of finishedOf(kept, look)) finished.add(nudge);
    const racing = kept.filter((nudge) => !finished.has(nudge) && (look < runs || board.mayLeadItsPath(nudge)));
    return racing.length === 0 && look >= (goal === undefined ? runs : screeningRuns)
      ? []
      : nextRound(racing, scheduler);
  };
  const sampling = { metric: metric.name, paired: true };
  const play = await withEvaluator({ ...options, onProgress }, sampling, async (evaluator) => {
    const { scheduler } = evaluator;
    await evaluator.play(nextRound(await evaluator.build(tried), scheduler), schedule, () => judge(scheduler));
    onProgress({ done: evaluator.played, total: evaluator.played });
    return evaluator.policies.account;
  });

  const widths = z();
  const influences = influencesOf(live, (nudge) => {
    const width = finished.has(nudge) ? widths.finished : widths.out;
    if (metric.isSigned) return effectOf(nudge, width);
    // The level that bounds an effect must be as sure as the effect is.
    const level = baseAt(width);
    // A nudge may enlarge the party, so a count has no ceiling here.
    return possibleChange(effectOf(nudge, width), metric.kind === "rate" ? 1 : Number.POSITIVE_INFINITY, level);
  });
  const isFinding = ({ effects }: Influence): boolean => effects.some(({ significant }) => significant);
  return {
    name: scenario.name,
    unmodelled: allUnmodelled([reference, ...live].map(({ unmodelled }) => unmodelled)),
    runs: reference.runs,
    seed,
    metric: metric.name,
    only,
    precision: stopping.precision([evidenceOf([...finished])]),
    play,
    base: baseAt(),
    findings: influences.filter(isFinding).sort((a, b) => largestEffect(b) - largestEffect(a)),
    withinNoise: influences.filter((influence) => !isFinding(influence)),
    unused,
    screeningRuns,
    skipped: tried
      .flatMap(({ setting: { path }, to, refusal }) =>
        refusal ? { path, to, reason: refusal.problems[0].message } : [],
      )
      .sort((a, b) => (`${a.path}=${a.to}` > `${b.path}=${b.to}` ? 1 : -1)),
  };
}

/** A value that is a param's is nudged through the param, so a path that holds that value brings the param in. */
function settingsToNudge(scenario: Scenario, options: SelectionOptions): Selection<Setting> {
  const settings = withParamsTagged(scenario.settings);
  const pathsOf = (setting: Setting): string[] =>
    [setting, ...(setting.isParam ? usesOf(setting, settings) : [])].map(({ path }) => path);
  const isSetAside = setAsideByPlay(settings);
  const nudgeable = settings.filter(
    (setting) => nudgesOf(setting).length > 0 && !onlyMeasures(setting, settings) && !isSetAside(setting),
  );
  return selectionOf(scenario, options, nudgeable, pathsOf, "holds no number, die, tactic or ruling to nudge");
}

/** Whether it is a measure, or a param that nothing else reads. To nudge it would change the yardstick, and not the game. */
function onlyMeasures(setting: Setting, settings: readonly Setting[]): boolean {
  const isMeasure = ({ path, isParam }: Setting): boolean => !isParam && path.startsWith("measures.");
  if (!setting.isParam || !settings.some(isMeasure)) return isMeasure(setting);
  const uses = [...usesOf(setting, settings), ...readersOf(setting.path, settings)];
  return uses.length > 0 && uses.every(isMeasure);
}

export function largestEffect({ effects }: Influence): number {
  return Math.max(...effects.map(({ mean, significant }) => (significant ? Math.abs(mean) : 0)));
}

function influencesOf(nudges: readonly Nudge[], measure: (nudge: Nudge) => Estimate) {
  return groupsOf(nudges, ({ setting }) => setting).map((own) => {
    const { path, tag, value } = own[0].setting;
    const effects = own.map((nudge) => {
      const effect = measure(nudge);
      return { to: nudge.to, ...effect, significant: effect.low > 0 || effect.high < 0 };
    });
    return { path, tag, value: value ?? "", effects };
  });
}
