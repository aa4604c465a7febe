import type { Layout } from "../../engine/layout.js";
import type { Tallies } from "../../run/batch.js";
import type { Band, Expectation } from "../../scenario/expect.js";
import { momentsOf, percentileOf } from "../../stats/histogram.js";
import type { Interval } from "../../stats/intervals.js";
import { strictMean, strictPercentile, strictRate } from "../../stats/strict-intervals.js";
import { histogramOfFigure } from "../summary.js";

export interface BandResult {
  figure: string;
  kind: "rate" | "mean" | "quantile";
  band: Band;
  value: number;
  /** The interval that decided it, at this band's share of the false-alarm budget. No `high` if the runs give none. */
  low: number;
  high?: number;
  runs: number;
  /** `borderline` if the interval is neither wholly inside the band nor wholly outside it. */
  status: "pass" | "fail" | "borderline";
}

export function judgeBand({ figure, band }: Expectation, layout: Layout, tallies: Tallies, alpha: number): BandResult {
  const histogram = histogramOfFigure(figure, layout, tallies);
  const { percentile } = figure;
  const value = percentile === undefined ? momentsOf(histogram).mean : percentileOf(histogram, percentile);
  let interval: Interval;
  if (percentile !== undefined) interval = strictPercentile(histogram, percentile, alpha);
  else interval = figure.kind === "rate" ? strictRate(value, tallies.runs, alpha) : strictMean(histogram, alpha);

  const { low, high } = interval;
  const { low: least = 0, high: most = Number.POSITIVE_INFINITY } = band;
  let status: BandResult["status"] = "borderline";
  if (high < least || low > most) status = "fail";
  else if (low >= least && high <= most) status = "pass";
  const kind = percentile === undefined ? figure.kind : "quantile";
  return {
    figure: figure.path,
    kind,
    band,
    value,
    low,
    high: Number.isFinite(high) ? high : undefined,
    runs: tallies.runs,
    status,
  };
}
