import type { Layout } from "../../engine/record/layout.js";
import { ceilingOf, floorOf } from "../../engine/record/metric.js";
import type { Tallies } from "../../run/batch.js";
import type { Band, Expectation } from "../../scenario/expect/bands.js";
import type { Figure } from "../../scenario/expect/figures.js";
import { countOf, type Histogram, momentsOf, percentileOf } from "../../stats/histogram.js";
import { type Interval, marginOf, zFor } from "../../stats/intervals.js";
import { strictMean, strictPercentile, strictRate } from "../../stats/strict-intervals.js";
import { histogramOfFigure } from "../shared/summary.js";
import { fewestRuns, runsToJudge, SPREAD_SLACK, slackOf } from "./too-few-runs.js";

export type BandResult = ReturnType<typeof judgeHistogram>;

/** Whether every run gave the very value at which the band ends, as `..0%` asks. No interval can lie inside it then. */
export function sitsOnEdge({ low, high }: Band, [[value, , pool], ...others]: Histogram): boolean {
  return others.length === 0 && pool === undefined && (value === low || value === high);
}

function partySizeFor({ from }: Figure, { metrics }: Layout): number | undefined {
  return "slot" in from ? metrics[from.slot]?.most : undefined;
}

/** Whether a band asks for something never to happen, or always to. Any further run may be the exception. */
export function allowsNoException({ figure, band }: Expectation, layout: Layout): boolean {
  const ceiling = ceilingOf({ kind: figure.kind, most: partySizeFor(figure, layout) });
  return figure.percentile === undefined && (band.high === floorOf(figure) || band.low === ceiling);
}

/** A figure that sits on its band's end holds, once the runs are enough to check it. */
export function judgeBand({ figure, band }: Expectation, layout: Layout, tallies: Tallies, alpha: number): BandResult {
  const histogram = histogramOfFigure(figure, layout, tallies);
  const result = judgeHistogram(histogram, { ...figure, most: partySizeFor(figure, layout) }, band, alpha);
  return result.status === "borderline" && sitsOnEdge(band, histogram) ? { ...result, status: "pass" } : result;
}

/** `histogram` has the figure's value in every run, and the figure's `most` is a value that no run can pass. */
export function judgeHistogram(
  histogram: Histogram,
  figure: Pick<Figure, "path" | "kind" | "isSigned" | "percentile"> & { most?: number },
  band: Band,
  alpha: number,
) {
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
  let status: "pass" | "fail" | "borderline" = "borderline";
  if (high < least || low > most) status = "fail";
  else if (low >= least && high <= most) status = "pass";
  const kind = percentile === undefined ? figure.kind : ("quantile" as const);
  const overreach = Math.max(least - low, high - most);
  const needed = status === "fail" ? undefined : runsWanting(kind, histogram, overreach, alpha);
  return {
    figure: figure.path,
    kind,
    band,
    value,
    /** The interval that decided it, at this band's share of the false-alarm budget. No `high` if the runs give none. */
    low,
    high: Number.isFinite(high) ? high : undefined,
    runs,
    /**
     * `borderline` if the interval is neither wholly inside the band nor wholly outside it, unless every run gave the value
     * at which the band ends. `unchecked` if the runs are so few that the figure could lie far outside the band unseen.
     */
    status: needed === undefined ? status : ("unchecked" as const),
    /** If it is unchecked, the runs that would give a verdict. */
    needed,
  };
}

/** The runs needed, if these are too few. `overreach` is how far the interval reaches out of the band. */
function runsWanting(
  kind: Figure["kind"] | "quantile",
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
