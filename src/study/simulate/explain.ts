/** From a scenario's detailed tallies to the figures that explain its result. */
import { type Layout, StepFigure, type StepLayout, waveSlot } from "../../engine/record/layout.js";
import { OUTCOMES, Outcome, type OutcomeName } from "../../engine/record/outcome.js";
import { splitEventKey, splitLengthKey, type Tallies } from "../../run/batch.js";
import { countOf, histogramOf, percentileOf, sumOf } from "../../stats/histogram.js";
import { type Estimate, estimateOf } from "../../stats/intervals.js";
import type { Sighting } from "../../stats/sightings.js";
import { runsEnding, runsReaching } from "../shared/summary.js";

export interface SubjectResult {
  name: string;
  figures: Record<string, Estimate>;
}

export type Explanation = ReturnType<typeof explain>;
export type StepResult = ReturnType<typeof stepsOf>[number];
export type StepTotals = StepResult["own"];
export type CauseResult = ReturnType<typeof causesOf>["deaths"][number];

export function explain(layout: Layout, tallies: Tallies) {
  const steps = stepsOf(layout, tallies);
  const causes = causesOf(layout, tallies);
  const usual = usualDefeat(steps, causes.defeats);
  const breakdowns = breakdownsOf(layout, tallies);
  return {
    /** Figures by member under `party`, and by whatever else the scenario has: `allies`, `vehicles` and `abilities`. */
    breakdowns,
    steps,
    causes,
    neverUsed: neverUsed(layout, steps, breakdowns.abilities ?? [], tallies),
    /** Run numbers to replay. The defeat is of the kind that `usualDefeat` names. */
    typical: { win: typicalRun(layout, tallies), defeat: usual && typicalRun(layout, tallies, usual) },
  };
}

export function stepLabels({ steps }: Layout): string[] {
  const seen = new Map<string, number>();
  return steps.map(({ name }) => {
    const number = (seen.get(name) ?? 0) + 1;
    seen.set(name, number);
    return number === 1 ? name : `${name} (${number})`;
  });
}

function breakdownsOf({ breakdowns }: Layout, { slots }: Tallies): Record<string, SubjectResult[]> {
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

/** What happened in each step, as totals over all runs. They include the steps inside it, except under `own`. */
export function stepsOf(layout: Layout, tallies: Tallies) {
  const labels = stepLabels(layout);
  return layout.steps.map((step) => {
    const total = (figure: number): number => sumOf(tallies.slots[step.slot + figure]);
    const reached = runsReaching(step, tallies);
    const endedUpTo = (last: number) =>
      Object.fromEntries(
        OUTCOMES.map((name, outcome) => [name, runsEnding({ first: step.index, last, outcome }, layout, tallies)]),
      ) as Record<OutcomeName, number>;
    return {
      /** Its name, numbered if others share it. */
      label: labels[step.index],
      path: step.path,
      kind: step.kind,
      /** The index of the step that holds it, or -1. */
      parent: step.parent,
      /** Runs in which it was played at all, and those that ended in it. */
      reached,
      ended: endedUpTo(step.last),
      /** How often it was played. */
      visits: total(StepFigure.Visits),
      /** Members' deaths; allies' are apart. */
      deaths: total(StepFigure.AllDeaths),
      allyDeaths: total(StepFigure.AllAllyDeaths),
      rounds: total(StepFigure.AllRounds),
      kills: total(StepFigure.AllKills),
      own: {
        ended: endedUpTo(step.index),
        deaths: total(StepFigure.Deaths),
        allyDeaths: total(StepFigure.AllyDeaths),
        rounds: total(StepFigure.Rounds),
        kills: total(StepFigure.Kills),
      },
      /** A fight's `waves`, each with the runs in which it came. */
      waves: step.waves.map((wave, i) => ({
        ...wave,
        runs: countOf(tallies.slots[waveSlot(step, i)], (times) => times > 0),
      })),
      /** Visits by how they turned out. */
      results: step.results.map((name, i) => ({ name, visits: total(StepFigure.FirstResult + i) })),
      arriving: reached === 0 ? [] : arrivingAt(step, layout, tallies),
    };
  });
}

/** What the party has on arriving, over all visits. Only a measure has a `mean`, which for a condition is its rate. */
function arrivingAt({ index }: StepLayout, { gauges, metrics }: Layout, { arrivals }: Tallies) {
  return gauges.flatMap((gauge, i) => {
    const histogram = arrivals[index * gauges.length + i];
    if (histogram.length === 0) return [];
    const [p10, p50, p90] = [10, 50, 90].map((percent) => percentileOf(histogram, percent));
    const isMeasure = metrics.some((metric) => metric.isMeasure && metric.name === gauge);
    return { gauge, p10, p50, p90, ...(isMeasure && { mean: sumOf(histogram) / countOf(histogram) }) };
  });
}

/** Most frequent first, each with the first `run` in which it happened. Only the cause of a defeat has an `outcome`. */
function causesOf(layout: Layout, { deaths, allyDeaths, endings }: Tallies) {
  const labels = stepLabels(layout);
  const ranked = (sightings: readonly Sighting[], areEndings: boolean) =>
    sightings
      .flatMap(({ key, count, firstRun }) => {
        const { step, cause, outcome } = splitEventKey(layout.steps.length, key);
        if (areEndings && outcome === Outcome.Win) return [];
        const how = areEndings ? { outcome: OUTCOMES[outcome] } : {};
        const { path } = layout.steps[step];
        return { step: labels[step], path, cause: layout.causes.labelOf(cause), ...how, count, run: firstRun };
      })
      .sort((a, b) => b.count - a.count);
  return { deaths: ranked(deaths, false), allyDeaths: ranked(allyDeaths, false), defeats: ranked(endings, true) };
}

function neverUsed({ equipment }: Layout, steps: StepResult[], abilities: SubjectResult[], { used }: Tallies) {
  const all = [...equipment.values()];
  const labels = new Set(all);
  for (const { key } of used) labels.delete(all[key]);
  const rolls = steps.filter(({ kind, reached }) => kind === "roll" && reached > 0);
  return {
    steps: steps.filter(({ reached }) => reached === 0).map(({ label }) => label),
    // Percents that add up to 100 leave nothing for neutral, and that is no slip.
    outcomes: rolls.flatMap(({ label, results }) =>
      results.filter(({ name, visits }) => visits === 0 && name !== "neutral").map(({ name }) => `${name} (${label})`),
    ),
    waves: steps.flatMap(({ label, waves, reached }) =>
      waves.filter(({ runs }) => runs === 0 && reached > 0).map(({ round }) => `round ${round} (${label})`),
    ),
    equipment: [...labels],
    abilities: abilities.filter(({ figures }) => figures.uses.mean === 0).map(({ name }) => name),
  };
}

export function lostIn({ ended }: StepTotals): number {
  return ended.retreat + ended.stalemate + ended.loss + ended.wipe;
}

/** The share of the visits to a fight in which the fight was avoided. */
export function avoidedShare({ kind, results, visits }: StepResult): number {
  const avoided = kind === "fight" ? (results.find(({ name }) => name === "avoided")?.visits ?? 0) : 0;
  return avoided === 0 ? 0 : avoided / visits;
}

/** The commonest cause of the commonest kind of defeat, in the step that itself loses the most runs. */
export function usualDefeat(steps: readonly StepResult[], defeats: readonly CauseResult[]): CauseResult | undefined {
  const { path, own } = steps.reduce((a, b) => (lostIn(b.own) > lostIn(a.own) ? b : a));
  const usual = OUTCOMES.filter((name) => name !== "win").reduce((a, b) => (own.ended[b] > own.ended[a] ? b : a));
  return defeats.find((defeat) => defeat.path === path && defeat.outcome === usual);
}

/** The first run of median length among the won runs, or among those that ended in `defeat`. */
function typicalRun(layout: Layout, { lengths }: Tallies, defeat?: CauseResult): number | undefined {
  const group = lengths.flatMap(({ key, count, firstRun }) => {
    const { length, event } = splitLengthKey(key);
    const { step, cause, outcome } = splitEventKey(layout.steps.length, event);
    const belongs =
      OUTCOMES[outcome] === (defeat?.outcome ?? "win") &&
      (defeat === undefined ||
        (layout.steps[step].path === defeat.path && layout.causes.labelOf(cause) === defeat.cause));
    return belongs ? [{ length, count, firstRun }] : [];
  });
  if (group.length === 0) return undefined;
  const median = percentileOf(histogramOf(group.map(({ length, count }) => [length, count])), 50);
  return Math.min(...group.filter(({ length }) => length === median).map(({ firstRun }) => firstRun));
}
