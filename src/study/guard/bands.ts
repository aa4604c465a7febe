import type { Layout } from "../../engine/record/layout.js";
import { floorOf } from "../../engine/record/metric.js";
import type { Tallies } from "../../run/batch.js";
import type { Band, Expectation } from "../../scenario/expect/bands.js";
import type { Figure } from "../../scenario/expect/figures.js";
import { countOf, type Histogram, momentsOf, percentileOf } from "../../stats/histogram.js";
import { type Interval, marginOf, zFor } from "../../stats/intervals.js";
import { strictMean, strictPercentile, strictRate } from "../../stats/strict-intervals.js";
import { histogramOfFigure } from "../shared/summary.js";
import { fewestRuns, runsToJudge, SPREAD_SLACK, slackOf } from "./too-few-runs.js";

export interface BandResult {
  figure: string;
  kind: "rate" | "mean" | "quantile";
  band: Band;
  value: number;
  /** The interval that decided it, at this band's share of the false-alarm budget. No `high` if the runs give none. */
  low: number;
  high?: number;
  runs: number;
  /**
   * `borderline` if the interval is neither wholly inside the band nor wholly outside it. `unchecked` if the runs are
   * so few that the figure could lie far outside the band unseen.
   */
  status: "pass" | "fail" | "borderline" | "unchecked";
  /** If it is unchecked, the runs that would give a verdict. */
  needed?: number;
}

export function judgeBand({ figure, band }: Expectation, layout: Layout, tallies: Tallies, alpha: number): BandResult {
  const partySize = "slot" in figure.from ? layout.metrics[figure.from.slot]?.most : undefined;
  return judgeHistogram(histogramOfFigure(figure, layout, tallies), { ...figure, most: partySize }, band, alpha);
}

/** `histogram` has the figure's value in every run, and the figure's `most` is a value that no run can pass. */
export function judgeHistogram(
  histogram: Histogram,
  figure: Pick<Figure, "path" | "kind" | "isSigned" | "percentile"> & { most?: number },
  band: Band,
  alpha: number,
): BandResult {
  const runs = countOf(histogram);
  const { percentile } = figure;
  const value = percentile === undefined ? momentsOf(histogram).mean : percentileOf(histogram, percentile);
  const floor = floorOf(figure);
  let interval: Interval;
  if (percentile !== undefined) interval = strictPercentile(histogram, percentile, alpha, floor);
  else interval = figure.kind === "rate" ? strictRate(value, runs, alpha) : strictMean(histogram, alpha, floor);

  const { low } = interval;
  const high = Math.min(interval.high, figure.most ?? interval.high);
  const { low: least = floor, high: most = Number.POSITIVE_INFINITY } = band;
  let status: BandResult["status"] = "borderline";
  if (high < least || low > most) status = "fail";
  else if (low >= least && high <= most) status = "pass";
  const kind = percentile === undefined ? figure.kind : "quantile";
  const overreach = Math.max(least - low, high - most);
  const needed = status === "fail" ? undefined : runsWanting(kind, histogram, overreach, alpha);
  return {
    figure: figure.path,
    kind,
    band,
    value,
    low,
    high: Number.isFinite(high) ? high : undefined,
    runs,
    status: needed === undefined ? status : "unchecked",
    needed,
  };
}

/** The runs needed, if these are too few. `overreach` is how far the interval reaches out of the band. */
function runsWanting(
  kind: BandResult["kind"],
  histogram: Histogram,
  overreach: number,
  alpha: number,
): number | undefined {
  const moments = momentsOf(histogram);
  const { sd, runs } = moments;
  const slack = slackOf(kind === "rate" ? "rate" : "mean", sd);
  const enough = runsToJudge(alpha);
  // A quantile moves in whole steps, so at a band's edge no number of runs brings its interval within the slack.
  if (kind !== "mean") return overreach > slack && runs < enough ? enough : undefined;
  const z = zFor(alpha / 2);
  // A mean's interval rests on the spread, which a handful of runs does not show.
  const isSpreadUnknown = z / Math.sqrt(runs) > SPREAD_SLACK;
  if (overreach <= slack && !isSpreadUnknown) return undefined;
  const jump = Math.max(1, histogram[histogram.length - 1][0] - histogram[0][0]);
  const width = (more: number): number => 2 * marginOf({ ...moments, runs: more }, z, jump);
  return Math.max(
    enough,
    fewestRuns((more) => width(more) <= slack),
  );
}
