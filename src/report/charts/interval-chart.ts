/** Rows of figures with their intervals, on one axis. */
import type { Chart } from "../model/report.js";
import { AXIS_COLUMNS, labelledRows, linesOf } from "./labels.js";
import { bars, type ChartSpec, chart, colourBy, INK, plot, TOOLTIP } from "./theme.js";

export interface IntervalRow {
  label: string;
  mean: number;
  low: number;
  high: number;
  /** One of the chart's `colours`. */
  group: string;
  tip: string;
}

export interface IntervalChart {
  name: string;
  title: string;
  subtitle: string;
  axis: { title: string; format: string };
  /** Bars start at 0. Dots do not, and so can show small differences between large figures. */
  mark: "bar" | "dot";
  colours: Readonly<Record<string, string>>;
  rows: readonly IntervalRow[];
}

export function intervalChart({ name, title, subtitle, axis, mark, colours, rows }: IntervalChart): Chart {
  const {
    labels,
    height,
    y: flushLeft,
    besideZero,
  } = labelledRows(
    rows.map(({ label }) => label),
    14,
  );
  const values = rows.map((row, i) => ({ ...row, label: labels[i] }));
  const ends = [...rows.flatMap(({ low, high }) => [low, high]), ...(mark === "bar" || rows.length === 0 ? [0] : [])];
  const [least, most] = [Math.min(...ends), Math.max(...ends)];
  const margin = (most - least || 1) * 0.03;
  const domain = [least === 0 ? 0 : least - margin, most + margin] as const;
  const y = mark === "bar" ? besideZero(domain) : flushLeft;
  const x = (field: string): ChartSpec => ({
    field,
    type: "quantitative",
    title: linesOf(axis.title, AXIS_COLUMNS),
    axis: { format: axis.format, tickCount: 5, labelFlush: true },
    scale: { domain, nice: false, zero: false },
  });
  const used = Object.entries(colours).filter(([group]) => rows.some((row) => row.group === group));
  const encoding = { x: x("mean"), y, color: colourBy("group", Object.fromEntries(used)), tooltip: TOOLTIP };
  const interval = {
    name: "interval",
    mark: { type: "rule", strokeWidth: 2, color: INK },
    encoding: { y, x: x("low"), x2: { field: "high" } },
  };
  // A dot may lie far from its label.
  const guide = {
    name: "stroke",
    mark: { type: "rule", color: INK, opacity: 0.2, strokeDash: [2, 3] },
    encoding: { y },
  };
  const layers =
    mark === "bar"
      ? [bars({ height: 14 }, encoding), interval]
      : [guide, interval, { mark: { type: "circle", size: 90, opacity: 1 }, encoding }];
  return chart(name, title, subtitle, plot(values, height, layers));
}
