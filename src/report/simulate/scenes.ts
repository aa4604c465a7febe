/** The scenes of an evening: which steps a game master would call one, and which are the finale and the peak. */
import { sumSimple } from "simple-statistics";
import { splitPath } from "../../scenario/compose/path.js";
import { rateOf } from "../../stats/intervals.js";
import { avoidedShare, lostIn, type StepResult } from "../../study/simulate/explain.js";
import type { Simulation } from "../../study/simulate/simulate.js";
import { counted, fixed, nameWithVariant, wholePercent } from "../model/phrases.js";

/** A scene that fewer of the runs reach is neither the peak nor worth a warning. */
const USUAL_REACH = 0.1;
const SLIGHT_CHANGE = 0.005;

export type Scene = ReturnType<typeof scenesOf>[number];

/** Every fight, and every outermost step without one in which the party's strength changes or a run is lost. */
export function scenesOf({ steps, tension, runs }: Simulation) {
  const byPath = new Map(tension.map((each) => [each.path, each]));
  const isFight = (step: StepResult): boolean => step.kind === "fight";
  const holdsFight = steps.map(isFight);
  for (let i = steps.length - 1; i >= 0; i--)
    if (holdsFight[i] && steps[i].parent >= 0) holdsFight[steps[i].parent] = true;
  return steps.flatMap((step, i) => {
    const own = byPath.get(step.path);
    if (own === undefined) return [];
    // The steps inside a fight follow it, and are scenes of their own.
    const lost = lostIn(isFight(step) ? step.own : step);
    const changes = lost > 0 || own.damage > 0 || Math.abs(own.strengthAfter - own.strength) >= SLIGHT_CHANGE;
    const isScene = isFight(step) || (changes && !holdsFight[i] && (step.parent < 0 || holdsFight[step.parent]));
    if (!isScene) return [];
    return {
      ...own,
      isFight: isFight(step),
      /** The number of visits in which the fight is not avoided. */
      fought: own.visits * (1 - avoidedShare(step)),
      /** Whether it only ends the game, so that nothing is at stake in it. */
      isEnding: step.kind === "end",
      /** The share of all runs that reach it. */
      reach: step.reached / runs,
      isUsual: step.reached / runs >= USUAL_REACH,
      /** How many of all the runs are lost in it. */
      lost,
      /** Whether some run comes to it more than once. */
      isRepeated: step.visits > step.reached,
      /** The share of all visits in which the run is lost. */
      lostHere: rateOf(lost, step.visits),
      /** The index of the step that holds it, or -1. */
      parent: step.parent,
    };
  });
}

/**
 * The last fight that at least half of the winning parties come through. If a choice of ways ends in several fights,
 * those count as one and all are returned. If no run is won, it is the last fight that is reached.
 */
export function finaleOf(scenes: readonly Scene[], { metrics, followed }: Simulation): Scene[] {
  const fights = scenes.filter(({ isFight }) => isFight);
  const wayOf = ({ path }: Scene): string => JSON.stringify(splitPath(path).slice(0, -1));
  const lastOfWays = [...new Map(fights.map((fight) => [wayOf(fight), fight])).values()];
  const withRivals = (fight: Scene): Scene[] =>
    lastOfWays.includes(fight) ? lastOfWays.filter(({ parent }) => parent === fight.parent) : [fight];
  const winners = (some: Scene[]): number => sumSimple(some.map(({ runs, losing }) => runs * (1 - losing.mean)));
  return (
    fights.map(withRivals).findLast((some) => winners(some) >= (metrics.win_rate.mean * followed) / 2) ??
    fights.slice(-1)
  );
}

/** Sorts first the scenes in which a party is likeliest to lose, and then those in which it takes the most damage. */
export function byDanger(a: Scene, b: Scene): number {
  return b.lostHere.mean - a.lostHere.mean || b.damage - a.damage;
}

/** The most dangerous scene, unless none does any harm. */
export function peakOf(scenes: readonly Scene[]): Scene | undefined {
  const [peak] = scenes.toSorted(byDanger);
  return peak !== undefined && peak.lostHere.mean + peak.damage > 0 ? peak : undefined;
}

export function withReach(scene: string, reach: number): string {
  return reach < 0.995 ? `${scene} (${wholePercent(reach)} of runs)` : scene;
}

export function followedBasis({ followed, runs }: Simulation): string {
  return followed === runs ? counted(runs, "run") : `the first ${fixed(followed, 0)} of ${counted(runs, "run")}`;
}

/** What a chart is of, so that its file can stand alone. */
export function runBasis(result: Simulation, runs = counted(result.runs, "run")): string {
  return `${nameWithVariant(result.name, result.variant)}, ${runs}`;
}
