import type { Tallies } from "../../run/batch.js";
import type { ScenarioInput } from "../../scenario/load.js";
import type { Setting, Tag } from "../../scenario/read/settings.js";
import { type Estimate, estimateOf, zFor } from "../../stats/intervals.js";
import { differenceOf } from "../shared/differences.js";
import { type Hosted, type StudyOptions, seedOf, withScheduler } from "../shared/session.js";
import { type Evidence, type Precision, Stopping, studied } from "../shared/stopping.js";
import { type Nudge, type Skipped, Trial } from "./trial.js";

const SENSITIVITY_RUNS = 20_000;
/** Nudges that change no metric in any of these first runs are not played further. */
const SCREENING_RUNS = 2_000;
/** With a precision, a nudge that changes that share of the runs is expected to show this often in the screening. */
const SCREENING_SIGHTINGS = 5;

/** What one changed value does to the metric, with its 95 % interval. */
export interface Effect extends Estimate {
  to: string;
  /** Whether it stands out from noise, once the number of nudges is allowed for. */
  significant: boolean;
}

export interface Influence {
  path: string;
  tag: Tag;
  value: string;
  effects: Effect[];
}

export interface Sensitivity {
  name: string;
  runs: number;
  seed: string;
  metric: string;
  precision?: Precision;
  base: Estimate;
  /** Paths with a significant effect, the largest first. */
  findings: Influence[];
  withinNoise: Influence[];
  /** Paths whose nudges changed nothing at all in the first `screeningRuns` runs. */
  unused: string[];
  screeningRuns: number;
  skipped: Skipped[];
}

/** Nudges every number, die, tactic and ruling, and ranks the effects on one metric. */
export async function sensitivity(input: ScenarioInput, options: Hosted<StudyOptions>): Promise<Sensitivity> {
  const scenario = studied(input, options);
  const seed = seedOf(scenario, options);
  const stopping = new Stopping(scenario, options, SENSITIVITY_RUNS);
  const { metric } = stopping;
  const slot = scenario.layout.metrics.indexOf(metric);
  const thorough = stopping.goal === undefined ? stopping.runs / 10 : SCREENING_SIGHTINGS / stopping.goal;
  const screeningRuns = Math.min(stopping.runs, Math.max(SCREENING_RUNS, Math.ceil(thorough)));
  const trial = await Trial.of(scenario, seed, options);
  const read = (jobs: readonly Tallies[][]): Evidence => {
    const all = nudgedIn(jobs).map((tallies) => differenceOf(tallies, slot));
    // A nudge that has not touched the metric would hold all the others until the cap.
    const varied = all.filter(({ sd }) => metric.kind === "rate" || sd > 0);
    return { estimates: varied.length > 0 ? varied : all, level: estimateOf(jobs[0][0].slots[slot], metric.kind).mean };
  };

  const unused = new Set<string>();
  const results = await withScheduler(options, async (scheduler) => {
    const screened = nudgedIn(await trial.play(scheduler, () => screeningRuns));
    const live = new Set(
      trial.nudges
        .filter((_, i) => screened[i].differences.some((metrics) => metrics.some(([value]) => value !== 0)))
        .map(({ setting }) => setting),
    );
    for (const { setting } of trial.nudges) if (!live.has(setting)) unused.add(setting.path);
    trial.nudges = trial.nudges.filter(({ setting }) => live.has(setting));
    return trial.play(scheduler, (sofar) => stopping.wanted(sofar[0][0].runs, () => read(sofar)));
  });

  const influences = influencesOf(trial.nudges, nudgedIn(results), slot);
  const isFinding = ({ effects }: Influence): boolean => effects.some(({ significant }) => significant);
  return {
    name: scenario.name,
    runs: results[0][0].runs,
    seed,
    metric: metric.name,
    precision: stopping.precision([read(results)]),
    base: estimateOf(results[0][0].slots[slot], metric.kind),
    findings: influences.filter(isFinding).sort((a, b) => largestEffect(b) - largestEffect(a)),
    withinNoise: influences.filter((influence) => !isFinding(influence)),
    unused: [...unused],
    screeningRuns,
    skipped: trial.skipped,
  };
}

/** Each job plays the base first. */
function nudgedIn(jobs: readonly Tallies[][]): Tallies[] {
  return jobs.flatMap((job) => job.slice(1));
}

export function largestEffect({ effects }: Influence): number {
  return Math.max(...effects.map(({ mean, significant }) => (significant ? Math.abs(mean) : 0)));
}

function influencesOf(nudges: readonly Nudge[], tallies: readonly Tallies[], slot: number): Influence[] {
  const z = zFor(0.05 / Math.max(1, nudges.length));
  const influences = new Map<Setting, Influence>();
  nudges.forEach(({ setting, to }, i) => {
    const { path, tag, value } = setting;
    const influence = influences.get(setting) ?? { path, tag, value: value ?? "", effects: [] };
    const significant = differenceOf(tallies[i], slot, false, z).verdict !== "cannot tell";
    influence.effects.push({ to, ...estimateOf(tallies[i].differences[slot], "difference"), significant });
    influences.set(setting, influence);
  });
  return [...influences.values()];
}
