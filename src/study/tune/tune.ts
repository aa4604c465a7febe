import type { Metric } from "../../engine/record/metric.js";
import { NO_TALLIES } from "../../run/batch.js";
import type { Scheduler } from "../../run/scheduler.js";
import { splitAssignment } from "../../scenario/compose/path.js";
import { metricNamed } from "../../scenario/expect/figures.js";
import { loadScenario, type ScenarioInput } from "../../scenario/load.js";
import { optionPlace } from "../../scenario/option-mentions.js";
import { parseLevel } from "../../scenario/parse/numbers.js";
import { printable } from "../../scenario/parse/tree.js";
import type { Scenario } from "../../scenario/scenario.js";
import { refusal } from "../../schema/messages.js";
import { halfWidth } from "../../stats/intervals.js";
import { type Axis, axesOf, type Vary } from "../shared/axes.js";
import { blamePoint, gridOf, requireMetric } from "../shared/grid.js";
import { race, wholeScenarios } from "../shared/race.js";
import { countOption, type Hosted, type StudyOptions, seedOf, withScheduler } from "../shared/session.js";
import { PRECISION_CAP, parsePrecision, runsFor } from "../shared/stopping.js";
import { estimateNamed, estimatesOf } from "../shared/summary.js";
import { looksFor } from "./nearest.js";
import { type Answer, TargetSearch } from "./search.js";
import { Scout } from "./widening.js";

const TUNE_PRECISION = "0.5%";

const FIRST_CONFIRMATION = 2_000;
/** Those shown beside the answer need not be as precise, so they get this share of its runs. */
const OTHERS_SHARE = 1 / 2;

export interface TuneOptions extends Omit<StudyOptions, "metric"> {
  vary: Vary;
  /** Such as `win_rate=70%`. */
  target?: string | readonly string[];
  /** Only the combinations that meet this condition over the params. */
  where?: string;
  /** Solves once for each of these values. */
  for?: Vary;
}

/** Without `for`, the one answer's keys stand at the top as well. */
export interface Tuning extends Partial<Answer> {
  name: string;
  seed: string;
  /** The seed of the fresh dice. */
  confirmationSeed: string;
  target: { metric: string; value: number };
  precision: { goal: number; cap: number; reached: boolean };
  /** All the runs that were played. */
  totalRuns: number;
  axes: Axis[];
  reachable: boolean;
  answers: Answer[];
}

function parseTarget(written: string, { layout }: Scenario): { metric: Metric; value: number } {
  const place = optionPlace("target", written);
  const [name, level] = splitAssignment(printable(written), place, "win_rate=70%");
  const metric = metricNamed(name, layout, place);
  return { metric, value: parseLevel(level, metric.kind, place) };
}

/** Finds the values that bring a metric nearest a target. */
export async function tune(input: ScenarioInput, options: Hosted<TuneOptions>): Promise<Tuning> {
  const loaded = loadScenario(input, options, options.host.files);
  const targets = [options.target ?? []].flat();
  if (targets.length !== 1) throw refusal("tuning needs a target, as in `target` win_rate=70%.");
  const { metric, value: target } = parseTarget(targets[0], loaded);
  const scenario = loaded.measuring(metric);
  const seed = seedOf(scenario, options);
  const confirmationSeed = `${seed}/confirm`;
  const precision = parsePrecision(options.precision ?? TUNE_PRECISION);
  const cap = countOption(options.runs, "runs") ?? PRECISION_CAP;
  const goal = {
    kind: metric.kind,
    target,
    slack: metric.kind === "rate" ? precision : precision * (target || 1),
    cap,
  };
  const [cases, axes] = axesOf(scenario, { for: options.for, vary: options.vary });
  if (axes.length === 0) throw refusal("tuning needs something to vary, as in `vary` horde=2..12.");
  const grid = await gridOf(scenario, [...cases, ...axes], options);
  requireMetric(grid, metric);

  const size = axes.reduce((product, { values }) => product * values.length, 1);
  const searches = Array.from(
    { length: grid.length / size },
    (_, i) => new TargetSearch(grid.slice(i * size, (i + 1) * size), cases, axes, metric, goal),
  );
  const { answers, totalRuns } = await withScheduler(options, async (scheduler) => {
    const field = grid.map((point) => ({ ...point, tallies: NO_TALLIES }));
    await race(field, {
      looks: looksFor(goal),
      track: wholeScenarios(scheduler, { seed }),
      judge: () =>
        searches.flatMap((search, i) => {
          const own = field.slice(i * size, (i + 1) * size);
          const estimates = own.map(({ metrics, tallies }) => estimateNamed(metric.name, metrics, tallies));
          return search.race.advance(estimates).map((index) => own[index]);
        }),
    });
    const answers = await confirm(searches, scheduler, confirmationSeed);
    const scout = new Scout(scenario, scheduler, { metric: metric.name, target, cap, seed });
    for (const [i, answer] of answers.entries()) {
      if (answer.reachable) continue;
      answer.widen = await scout.widenings(axes, { ...answer.for, ...answer.values }, answer.metrics[metric.name]);
      if (searches[i].lean(answer.widen)) [answers[i]] = await confirm([searches[i]], scheduler, confirmationSeed);
    }
    return { answers, totalRuns: scheduler.played };
  }).catch((error) => blamePoint(grid, error));

  const reached = answers.every(({ metrics }) => halfWidth(metrics[metric.name]) <= goal.slack);
  return {
    name: scenario.name,
    seed,
    confirmationSeed,
    target: { metric: metric.name, value: target },
    precision: { goal: precision, cap, reached },
    totalRuns,
    axes,
    ...(cases.length === 0 ? answers[0] : {}),
    reachable: answers.every(({ reachable }) => reachable),
    answers,
  };
}

/** Plays each search's finalists on dice that had no part in choosing them, so that luck in the search cannot flatter them. */
async function confirm(searches: readonly TargetSearch[], scheduler: Scheduler, seed: string): Promise<Answer[]> {
  const finals = searches.map((search) => search.finalists());
  const entries = finals.flatMap((points, search) =>
    points.map((point, rank) => ({ point, search: searches[search], rank })),
  );
  const results = await scheduler.playUntil(
    entries.map(({ point }) => ({ scenarios: [point.wire], seed })),
    (sofar) =>
      entries.map(({ search: { metric, goal }, rank }, i) => {
        const [best] = sofar[i - rank];
        if (best.runs === 0) return Math.min(goal.cap, FIRST_CONFIRMATION);
        const runs = Math.min(
          goal.cap,
          runsFor(estimateNamed(metric.name, entries[i - rank].point.metrics, best), goal.kind, goal.slack),
        );
        return rank === 0 ? runs : Math.ceil(runs * OTHERS_SHARE);
      }),
  );
  const confirmed = entries.map(({ point, search }, i) => ({
    values: search.valuesOf(point),
    runs: results[i][0].runs,
    metrics: estimatesOf(point.metrics, results[i][0]),
  }));
  return searches.map((search, i) => search.answer(confirmed.splice(0, finals[i].length)));
}
