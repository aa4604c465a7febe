/** Rows of estimates with their intervals, on one axis. */
import { extent } from "simple-statistics";
import type { Band } from "../../scenario/expect/bands.js";
import { change, type FigureKind, level, levelWithInterval, type Measured, scaled } from "../model/phrases.js";
import type { Chart, Label } from "../model/report.js";
import type { Words } from "../words/words.js";
import { AXIS_COLUMNS, labelledRows, linesOf } from "./labels.js";
import {
  bars,
  type ChartSpec,
  COLOURS,
  chart,
  colourBy,
  INK,
  intervalLine,
  plot,
  TOOLTIP,
  valueAxis,
} from "./theme.js";

interface IntervalRow extends Measured {
  label: string;
  /** One of the chart's `colours`. */
  group: string;
  tip: string;
  /** The band that the row is expected to lie in. An open end reaches to the edge of the plot. */
  band?: Band;
}

interface IntervalChart {
  name: string;
  title: string;
  subtitle: string;
  axis: { title: string; kind?: FigureKind };
  /**
   * Bars start at 0. Dots do not, and so can show small differences between large figures. Differences are bars with a
   * line at 0, room on both sides of it, and every colour in the legend.
   */
  mark: "bar" | "dot" | "difference";
  colours: Readonly<Record<string, string>>;
  rows: readonly IntervalRow[];
  terms: (Label | false)[];
}

export const ZERO_LINE = {
  name: "stroke",
  data: { values: [{}] },
  mark: { type: "rule", color: INK, opacity: 0.35 },
  encoding: { x: { datum: 0 } },
};

/** A change as it is drawn: that of a rate is in points. */
export function inPoints({ mean, low, high }: Measured, kind: FigureKind): Measured {
  return { mean: scaled(mean, kind), low: scaled(low, kind), high: scaled(high, kind) };
}

export function changeTitle(metric: string, words: Words): string {
  return `Change in ${words.typedSubject(metric)}${words.kind(metric) === "rate" ? ", in points" : ""}`;
}

/** The row of a level, with its figure in its label. */
export function levelRow(subject: string, estimate: Measured, kind: FigureKind, aside = "") {
  const tip = `${subject}: ${levelWithInterval(estimate, kind)}${aside}`;
  return { ...estimate, label: `${subject}: ${level(estimate, kind)}`, tip };
}

/** The row of a change, with its size in its label. `aside` ends its tooltip. */
export function changeRow(subject: string, estimate: Measured, kind: FigureKind, aside = "") {
  const [size, range] = change(estimate, kind);
  return { label: `${subject}: ${size}`, ...inPoints(estimate, kind), tip: `${subject}: ${size} (${range})${aside}` };
}

/** A domain that holds all `ends`, with the share `room` of their span to spare on either side. */
export function domainAround(ends: number[], room: number): [number, number] {
  const [least, most] = extent(ends);
  const margin = (most - least || 1) * room;
  return [least - margin, most + margin];
}

export function linearAxis({ title, kind = "mean" }: IntervalChart["axis"], domain: readonly number[]): ChartSpec {
  const scale = { domain, nice: false, zero: false };
  return { type: "quantitative", title: linesOf(title, AXIS_COLUMNS), axis: valueAxis(kind), scale };
}

export function intervalChart({ name, title, subtitle, axis, mark, colours, rows, terms }: IntervalChart): Chart {
  const isDifference = mark === "difference";
  const labelled = labelledRows(rows, isDifference ? 18 : 14);
  const ends = rows.flatMap(({ low, high, band }) => [low, high, band?.low ?? low, band?.high ?? high]);
  if (mark !== "dot" || rows.length === 0) ends.push(0);
  const domain = domainAround(ends, isDifference ? 0.05 : 0.03);
  if (!isDifference && Math.min(...ends) === 0) domain[0] = 0;
  const values = labelled.values.map(({ band, ...row }) => ({
    ...row,
    ...(band && { from: band.low ?? domain[0], to: band.high ?? domain[1] }),
  }));
  const [x, y] = [linearAxis(axis, domain), mark === "dot" ? labelled.y : labelled.besideZero(domain)];
  const color = colourBy("group", colours, isDifference ? undefined : rows.map(({ group }) => group));
  const encoding = { x: { field: "mean", ...x }, y, color, tooltip: TOOLTIP };
  const interval = { name: "interval", ...intervalLine("x", x, { y }, { color: INK }) };
  // A dot may lie far from its label, so a dotted line leads to it.
  const guide = {
    name: "stroke",
    mark: { type: "rule", color: INK, opacity: 0.2, strokeDash: [2, 3] },
    encoding: { y },
  };
  const layers =
    mark === "dot"
      ? [guide, interval, { mark: { type: "circle", size: 90, opacity: 1 }, encoding }]
      : [...(isDifference ? [ZERO_LINE] : []), bars({ height: 14 }, encoding), interval];
  const bands = {
    transform: [{ filter: "isValid(datum.from)" }],
    ...bars({ height: 16, color: COLOURS.green, opacity: 0.3 }, { y, x: { field: "from", ...x }, x2: { field: "to" } }),
  };
  const body = plot(values, labelled.height, rows.some(({ band }) => band) ? [bands, ...layers] : layers);
  return chart(name, title, subtitle, body, terms);
}
