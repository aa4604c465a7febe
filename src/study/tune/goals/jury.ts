/** Verdicts, from dice that had no part in the search. */
import { NO_TALLIES } from "../../../run/batch.js";
import { estimateOf, halfWidth } from "../../../stats/intervals.js";
import { strictPercentile } from "../../../stats/strict-intervals.js";
import { judgeBand } from "../../guard/bands.js";
import type { Combination } from "../../shared/grid.js";
import { looksUpTo, race } from "../../shared/race.js";
import type { Point } from "../../sweep.js";
import type { GoalResult } from "../tuning.js";
import { sitsOnEdge } from "./readings.js";
import type { Runner, Stage } from "./stage.js";

export const FIRST_VERDICT = 10_000;
/**
 * `judgeBand`'s bounds are cautious, and only one side of them can flatter: a figure that is just outside its band passes
 * a look about once in 400 times at worst. All goals must pass, so more goals add no risk.
 */
const ALPHA = 0.02;

export interface Verdict extends Point {
  goals: GoalResult[];
}

export function isMet({ goals }: Pick<Verdict, "goals">): boolean {
  return goals.every(({ status }) => status === "met");
}

export function isMissed({ status }: GoalResult): boolean {
  return status === "too high" || status === "too low";
}

export class Jury {
  private readonly runners = new Map<string, Runner>();

  constructor(private readonly stage: Stage) {}

  /** Plays until every goal is met, one is missed, or `most` runs have been played. */
  verdictOn(values: Combination, most: number): Promise<Verdict> {
    return this.play(values, most, (goals) => isMet({ goals }) || goals.some(isMissed));
  }

  /** Plays on until each rate and mean is known to within `precision`. */
  sharpen(values: Combination, precision: number): Promise<Verdict> {
    return this.play(
      values,
      this.stage.cap,
      (goals) => goals.some(isMissed) || (isPrecise(goals, precision) && isMet({ goals })),
    );
  }

  private async play(values: Combination, most: number, isDone: (goals: GoalResult[]) => boolean): Promise<Verdict> {
    const { stage } = this;
    const runner = this.runners.get(JSON.stringify(values)) ?? { values, tallies: NO_TALLIES };
    this.runners.set(JSON.stringify(values), runner);
    const judge = (): Runner[] => (runner.tallies.runs > 0 && isDone(this.resultsOf(runner)) ? [] : [runner]);
    await race(judge(), { looks: looksUpTo(Math.min(most, stage.cap), FIRST_VERDICT, 2), track: stage.fresh, judge });
    const { runs, slots } = runner.tallies;
    const figures = stage.aims.flatMap(({ figure, kind }, slot) =>
      kind === "quantile" ? [] : [[figure, estimateOf(slots[slot], kind)] as const],
    );
    const metrics = stage.metricsOf(runner);
    for (const [figure, estimate] of figures) metrics[figure] ??= estimate;
    return { values, runs, metrics, goals: this.resultsOf(runner) };
  }

  private resultsOf({ tallies }: Runner): GoalResult[] {
    const { aims, staging } = this.stage;
    return aims.map(({ figure, kind, band, path, percentile }, slot) => {
      const histogram = tallies.slots[slot];
      const scale = kind === "rate" ? kind : "mean";
      const expectation = { figure: { path, kind: scale, from: { slot }, percentile }, band } as const;
      const judged = judgeBand(expectation, staging.scenario.layout, tallies, ALPHA);
      const { low, high } =
        percentile === undefined ? estimateOf(histogram, scale) : strictPercentile(histogram, percentile, 0.05);
      let status: GoalResult["status"] = "undecided";
      if (judged.status === "fail") status = judged.value < (band.low ?? 0) ? "too low" : "too high";
      else if (judged.status === "pass" || (tallies.runs >= FIRST_VERDICT && sitsOnEdge(band, histogram)))
        status = "met";
      return { figure, kind, band, value: judged.value, low, high: Number.isFinite(high) ? high : undefined, status };
    });
  }
}

export function isPrecise(goals: readonly GoalResult[], precision: number): boolean {
  return goals.every(
    ({ kind, value, low, high = low }) =>
      kind === "quantile" || halfWidth({ low, high }) <= precision * (kind === "rate" ? 1 : value || 1),
  );
}
