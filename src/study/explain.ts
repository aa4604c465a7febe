/** From a scenario's detailed tallies to the figures that explain its result. */
import { type Layout, StepFigure, type StepLayout } from "../engine/layout.js";
import { OUTCOMES, Outcome, type OutcomeName } from "../engine/outcome.js";
import { splitEventKey, type Tallies } from "../run/batch.js";
import { histogramOf, percentileOf, sumOf } from "../stats/histogram.js";
import { type Estimate, estimateOf } from "../stats/intervals.js";
import type { Sighting } from "../stats/sightings.js";
import { runsEndingIn, runsReaching } from "./summary.js";

export interface SubjectResult {
  name: string;
  figures: Record<string, Estimate>;
}

export interface StepResult {
  /** Its name, numbered if others share it. */
  label: string;
  path: string;
  kind: string;
  /** The index of the step that holds it, or -1. */
  parent: number;
  /** Runs in which it was played at all. */
  reached: number;
  /** Runs that ended in it, and not in a step inside it. */
  ended: Record<OutcomeName, number>;
  /** The rest are totals over all runs. */
  visits: number;
  deaths: number;
  rounds: number;
  kills: number;
  /** Visits by how they turned out. */
  results: { name: string; visits: number }[];
  /** What the party has on arriving, over all visits. */
  arriving: { gauge: string; p10: number; p50: number; p90: number }[];
}

export interface CauseResult {
  step: string;
  path: string;
  cause: string;
  /** Of a defeat. */
  outcome?: OutcomeName;
  count: number;
  /** The first run in which it happened. */
  run: number;
}

export interface NeverUsed {
  steps: string[];
  outcomes: string[];
  equipment: string[];
}

function stepLabels({ steps }: Layout): string[] {
  const seen = new Map<string, number>();
  return steps.map(({ name }) => {
    const number = (seen.get(name) ?? 0) + 1;
    seen.set(name, number);
    return number === 1 ? name : `${name} (${number})`;
  });
}

/** By the scenario key that lists the subjects: `party`, and any that the system adds. */
export function breakdownsOf({ breakdowns }: Layout, { slots }: Tallies): Record<string, SubjectResult[]> {
  return Object.fromEntries(
    breakdowns.map(({ key, figures, subjects }) => [
      key,
      subjects.map(({ name, slot }) => ({
        name,
        figures: Object.fromEntries(
          figures.map((figure, i) => [figure.name, estimateOf(slots[slot + i], figure.kind)]),
        ),
      })),
    ]),
  );
}

export function stepsOf(layout: Layout, tallies: Tallies): StepResult[] {
  const labels = stepLabels(layout);
  return layout.steps.map((step) => {
    const total = (figure: number): number => sumOf(tallies.slots[step.slot + figure]);
    const reached = runsReaching(step, tallies);
    const ended = OUTCOMES.map((name, outcome) => [name, runsEndingIn(step, outcome, layout, tallies)]);
    return {
      label: labels[step.index],
      path: step.path,
      kind: step.kind,
      parent: step.parent,
      reached,
      ended: Object.fromEntries(ended),
      visits: total(StepFigure.Visits),
      deaths: total(StepFigure.Deaths),
      rounds: total(StepFigure.Rounds),
      kills: total(StepFigure.Kills),
      results: step.results.map((name, i) => ({ name, visits: total(StepFigure.FirstResult + i) })),
      arriving: reached === 0 ? [] : arrivingAt(step, layout, tallies),
    };
  });
}

function arrivingAt({ index }: StepLayout, { gauges }: Layout, { arrivals }: Tallies): StepResult["arriving"] {
  return gauges.map((gauge, i) => {
    const [p10, p50, p90] = [10, 50, 90].map((percent) => percentileOf(arrivals[index * gauges.length + i], percent));
    return { gauge, p10, p50, p90 };
  });
}

/** Most frequent first. */
export function causesOf(
  layout: Layout,
  { deaths, endings }: Tallies,
): { deaths: CauseResult[]; defeats: CauseResult[] } {
  const labels = stepLabels(layout);
  const ranked = (sightings: readonly Sighting[], areEndings: boolean): CauseResult[] =>
    sightings
      .flatMap(({ key, count, firstRun }) => {
        const { step, cause, outcome } = splitEventKey(layout.steps.length, key);
        if (areEndings && outcome === Outcome.Win) return [];
        const how = areEndings ? { outcome: OUTCOMES[outcome] } : {};
        return [
          {
            step: labels[step],
            path: layout.steps[step].path,
            cause: layout.causes[cause],
            ...how,
            count,
            run: firstRun,
          },
        ];
      })
      .sort((a, b) => b.count - a.count);
  return { deaths: ranked(deaths, false), defeats: ranked(endings, true) };
}

export function neverUsed({ equipment }: Layout, steps: readonly StepResult[], { used }: Tallies): NeverUsed {
  const labels = new Set(equipment.map(({ label }) => label));
  for (const label of ["", ...used.map(({ key }) => equipment[key].label)]) labels.delete(label);
  const rolls = steps.filter(({ kind, reached }) => kind === "roll" && reached > 0);
  return {
    steps: steps.filter(({ reached }) => reached === 0).map(({ label }) => label),
    // Percents that add up to 100 leave nothing for neutral, and that is no slip.
    outcomes: rolls.flatMap(({ label, results }) =>
      results.filter(({ name, visits }) => visits === 0 && name !== "neutral").map(({ name }) => `${name} (${label})`),
    ),
    equipment: [...labels],
  };
}

/** The first run, among the won or among the rest, whose rounds are the median of theirs. */
export function typicalRun({ lengths }: Tallies, won: boolean): number | undefined {
  const group = lengths.filter(({ key }) => key % 2 === Number(won));
  if (group.length === 0) return undefined;
  const median = percentileOf(histogramOf(group.map(({ key, count }) => [key, count])), 50);
  return group.find(({ key }) => key === median)?.firstRun;
}
