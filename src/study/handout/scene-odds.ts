import { type Layout, StepFigure } from "../../engine/record/layout.js";
import type { Tallies } from "../../run/batch.js";
import { padded } from "../../stats/histogram.js";
import { type Estimate, estimateOf, rateOf } from "../../stats/intervals.js";
import { lostIn, type StepResult, stepsOf } from "../simulate/explain.js";

export type SceneOdds = ReturnType<typeof sceneOdds>[string];

/** By the scene's path. One that no run reaches, or that is an ending, has only the chance of reaching it. */
export function sceneOdds(layout: Layout, tallies: Tallies) {
  const entries = stepsOf(layout, tallies).map((step, index) => {
    const isPlayed = step.reached > 0 && step.kind !== "end";
    const odds = isPlayed ? oddsOnceReached(step, layout.steps[index].slot, layout, tallies) : undefined;
    return [step.path, { reached: rateOf(step.reached, tallies.runs), ...odds }] as const;
  });
  return Object.fromEntries(entries);
}

/** Each figure is over the runs that reach the scene. */
function oddsOnceReached(step: StepResult, slot: number, { hasAllies }: Layout, { slots }: Tallies) {
  const { reached, visits, results } = step;
  const meanOf = (figure: StepFigure): Estimate => estimateOf(padded(slots[slot + figure], reached), "mean");
  const fights = step.kind === "fight" ? visits - (results.find(({ name }) => name === "avoided")?.visits ?? 0) : 0;
  return {
    /** How often it is played. */
    visits: meanOf(StepFigure.Visits),
    /** Over all its visits: in the scene itself, and with the scenes inside it. */
    lost: rateOf(lostIn(step.own), reached),
    deaths: meanOf(StepFigure.Deaths),
    lostWithin: rateOf(lostIn(step), reached),
    deathsWithin: meanOf(StepFigure.AllDeaths),
    // The deaths above are the party's alone.
    ...(hasAllies && { allyDeaths: meanOf(StepFigure.AllyDeaths), allyDeathsWithin: meanOf(StepFigure.AllAllyDeaths) }),
    // How long one fight lasts.
    ...(fights > 0 && { rounds: scaled(meanOf(StepFigure.Rounds), reached / fights) }),
    /** How one visit turns out. */
    results: Object.fromEntries(results.map(({ name, visits: count }) => [name, rateOf(count, visits)])),
  };
}

/** A run with more fights has more rounds, so this errs on the wide side for the rounds of one. */
function scaled({ mean, low, high, sd, runs }: Estimate, factor: number): Estimate {
  return { mean: mean * factor, low: low * factor, high: high * factor, sd: sd * factor, runs };
}
