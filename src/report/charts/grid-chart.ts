/** A metric over one, two or more varied paths. */

import { extent, max } from "simple-statistics";
import type { Band } from "../../scenario/expect/bands.js";
import type { Estimate } from "../../stats/intervals.js";
import type { Axis, Value } from "../../study/shared/axes.js";
import type { Combination } from "../../study/shared/candidate.js";
import { isWithin } from "../model/headline.js";
import { levelWithInterval, type Measured, rough } from "../model/phrases.js";
import type { Chart, Label } from "../model/report.js";
import { INTERVAL } from "../words/glossary.js";
import type { Words } from "../words/words.js";
import { AXIS_COLUMNS, CENTRED_LINES, linesOf, PANEL_COLUMNS, panelled, widthOf } from "./labels.js";
import {
  BAND,
  type ChartSpec,
  COLOURS,
  chart,
  INK,
  intervalLine,
  PLOT_WIDTH,
  TOOLTIP,
  valueAxis,
  type Widths,
} from "./theme.js";

const MOST_LABELLED_CELLS = 400;
const WIDEST_MAP = PLOT_WIDTH + 120;
const WIDEST_PANEL = 320;
const CELL_FONT = 11;
const MOST_DOTS = 80;
const ROW_LABEL_COLUMNS = 16;
const SIDE_COLUMNS = 26;

interface GridChart {
  name: string;
  title: string;
  subtitle: string;
  metric: string;
  words: Words;
  /** The first two are drawn as x and y; with `curves`, only the first is. The rest make panels. */
  axes: readonly Axis[];
  curves?: boolean;
  points: readonly { values: Combination; estimate: Estimate; chosen?: boolean; missed?: boolean }[];
  /** The band that the metric is expected in, or is tuned towards. */
  band?: Band;
}

/** A heatmap's axes are swapped if only then its cells have room for their numbers, or to fit a narrow page. */
export function gridChart(given: GridChart): Chart {
  const input = { ...given, axes: given.axes.map((axis) => inWords(axis, given.words)) };
  const [first, second, ...rest] = input.axes;
  const { words, metric, axes } = given;
  const isCurve = given.curves || second === undefined;
  const terms = [words.figure(metric), ...axes.map(({ path }) => words.path(path)), isCurve && INTERVAL];
  const usual = drawnChart(input, terms);
  if (isCurve) return usual;
  const turned = { ...input, axes: [second, first, ...rest] };
  const [before, after] = [input, turned].map(cellsOf);
  const helps = after.labelled && after.narrowest + after.margin < before.narrowest + before.margin;
  if (!helps) return usual;
  return before.labelled ? { ...usual, turned: drawnChart(turned, terms).spec } : drawnChart(turned, terms);
}

/** The axis with its values in plain words, unless two of them would then be alike. */
function inWords(axis: Axis, words: Words): Axis & { labelOf(value: Value): Value } {
  const said = (value: Value): Value => (typeof value === "number" ? value : words.value(axis.path, value));
  const labelOf = new Set(axis.values.map(said)).size === axis.values.length ? said : (value: Value) => value;
  return { ...axis, values: axis.values.map(labelOf), labelOf };
}

type Labelled = Omit<GridChart, "axes"> & { axes: readonly ReturnType<typeof inWords>[] };

function drawnChart(input: Labelled, terms: (Label | false)[]): Chart {
  const { name, title, subtitle, metric, words, axes, points, band, curves } = input;
  const kind = words.kind(metric);
  const drawn = curves || axes.length === 1 ? 1 : 2;
  const rest = axes.slice(drawn);
  const values = points.map(({ values: at, estimate, chosen, missed }, order) => {
    const { mean, low, high } = estimate;
    const inBand = band !== undefined && isWithin(mean, band);
    const others = words.values(Object.fromEntries(rest.map(({ path }) => [path, at[path]])));
    return {
      x: drawn === 1 && isNumeric(axes[0]) ? at[axes[0].path] : String(axes[0].labelOf(at[axes[0].path])),
      y: drawn === 2 ? rowLabel(axes[1].labelOf(at[axes[1].path])) : undefined,
      panel: rest.length === 0 ? undefined : linesOf(others, PANEL_COLUMNS).join("\n"),
      order,
      mean,
      low,
      high,
      marked: chosen ?? (drawn === 2 && inBand),
      missed,
      text: cellLabel(estimate, kind),
      tip: `${words.values(at)}: ${words.measure(metric)} ${levelWithInterval(estimate, kind)}${missed ? ", a miss" : ""}`,
    };
  });
  const { usermeta, ...panel } = drawn === 1 ? curve(input, rest.length > 0) : heatmap(input, rest.length > 0);
  if (rest.length === 0) return chart(name, title, subtitle, { data: { values }, usermeta, ...panel }, terms);
  const resolve = { axis: { x: "independent" } };
  const columns = drawn === 1 ? 3 : Number(panel.width) > WIDEST_PANEL ? 1 : 2;
  return chart(name, title, subtitle, { ...panelled(values, columns, 24, resolve, panel), usermeta }, terms);
}

function cellLabel({ mean, low, high }: Measured, kind: "rate" | "mean"): string {
  if (kind === "mean") return Math.abs(mean) < 10 ? mean.toFixed(2) : rough(mean);
  if (mean < 0.005) return `<${Math.max(1, Math.ceil(100 * high))}`;
  return mean >= 0.995 ? `>${Math.min(99, Math.floor(100 * low))}` : (mean * 100).toFixed(0);
}

/** A long value is broken into lines, or it would leave a phone no room for the cells. */
function rowLabel(value: Value): string {
  return linesOf(String(value), ROW_LABEL_COLUMNS).join("\n");
}

/** The y axis's title, broken into lines so that it is not much taller than the heatmap. */
function sideTitle(caption: string, height: number): string[] {
  return linesOf(caption, Math.max(SIDE_COLUMNS, Math.min(AXIS_COLUMNS, Math.floor(height / 7))));
}

function isNumeric({ values }: Axis): boolean {
  return values.every((value) => typeof value === "number");
}

/** Whether an axis's values are too long to stand side by side, and so are slanted. */
function isCrowded({ values }: Axis): boolean {
  const labels = values.map(String);
  return labels.some((label) => label.length > 6) && labels.join("").length > 40;
}

function categories(field: string, varied: Axis, words: Words, axis: ChartSpec = {}): ChartSpec {
  const { path, values } = varied;
  const labels = values.map(field === "y" ? rowLabel : String);
  const crowded = field === "x" && isCrowded(varied);
  return {
    field,
    type: "ordinal",
    title: linesOf(words.caption(path), AXIS_COLUMNS),
    scale: { domain: labels },
    axis: { labelAngle: crowded ? -40 : 0, labelOverlap: !crowded, ...axis },
  };
}

const MARKED = { filter: "datum.marked" };
const MISSED = { filter: "datum.missed" };
const CROSS = "M-1,-1L1,1M-1,1L1,-1";

function curve({ metric, words, axes: [axis], points, band }: GridChart, small: boolean): ChartSpec {
  const kind = words.kind(metric);
  const numeric = isNumeric(axis);
  const x = numeric
    ? {
        field: "x",
        type: "quantitative",
        title: linesOf(words.caption(axis.path), small ? PANEL_COLUMNS : AXIS_COLUMNS),
        scale: { zero: false, nice: false, padding: 10 },
        axis: { grid: false, format: ",d", tickMinStep: 1, ...(axis.values.length <= 12 && { values: axis.values }) },
      }
    : categories("x", axis, words);
  const highest = Math.max(band?.low ?? 0, band?.high ?? 0, ...points.map(({ estimate }) => estimate.high));
  const top = kind === "rate" && highest > 0.5 ? 1 : highest * 1.05;
  const bottom = 1.05 * Math.min(0, band?.low ?? 0, band?.high ?? 0, ...points.map(({ estimate }) => estimate.low));
  const y = {
    type: "quantitative",
    title: linesOf(words.axis(metric), small ? PANEL_COLUMNS : AXIS_COLUMNS),
    axis: valueAxis(kind),
    scale: { domain: [bottom, top] },
  };
  const joined = (numeric || axis.ordered) && axis.values.length > 1;
  const ribbon = joined && { type: "area", opacity: 0.25, strokeWidth: undefined };
  const opacity = axis.values.length > MOST_DOTS ? 0 : 1;
  const encoding = { x, y: { field: "mean", ...y }, tooltip: TOOLTIP };
  return {
    width: small ? 200 : PLOT_WIDTH,
    height: small ? 150 : 260,
    layer: [
      band && bandLayer(band, bottom, top, y),
      intervalLine("y", y, { x }, { ...ribbon, color: COLOURS.blue }),
      joined && { mark: { type: "line", color: COLOURS.blue }, encoding: { x, y: { field: "mean", ...y } } },
      { mark: { type: "circle", size: small ? 25 : 45, opacity, color: COLOURS.blue }, encoding },
      points.some(({ chosen }) => chosen) && {
        transform: [MARKED],
        mark: { type: "point", size: 220, strokeWidth: 2.5, opacity: 1, color: COLOURS.vermilion },
        encoding,
      },
      points.some(({ missed }) => missed) && {
        name: "stroke",
        transform: [MISSED],
        mark: { type: "point", shape: CROSS, size: 160, strokeWidth: 2, opacity: 1, color: INK },
        encoding,
      },
    ].filter(Boolean),
  };
}

function bandLayer(band: Band, bottom: number, top: number, y: ChartSpec): ChartSpec {
  const { low = bottom, high } = band;
  const data = { values: [{ low, high: high ?? top }] };
  const encoding = { y: { field: "low", ...y } };
  if (low !== high) return { data, mark: BAND, encoding: { ...encoding, y2: { field: "high" } } };
  return { data, mark: { type: "rule", color: COLOURS.green, strokeWidth: 1.5, strokeDash: [5, 4] }, encoding };
}

/** The room that a heatmap needs to show each cell's number, and whether it has it. `narrowest` leaves out the axis. */
function cellsOf({ metric, words, axes: [across, down], points }: GridChart) {
  const numbers = new Set(points.map(({ estimate }) => cellLabel(estimate, words.kind(metric))));
  const heads = across.values.map((value) => widthOf(String(value)));
  const cell =
    6 + Math.max(18, ...[...numbers].map((text) => widthOf(text, CELL_FONT)), ...(isCrowded(across) ? [] : heads));
  const narrowest = cell * across.values.length;
  const rowLabels = down.values.map(rowLabel);
  const lines = Math.max(...rowLabels.map((label) => label.split("\n").length));
  const rowHeight = lines === 1 ? Math.min(32, 640 / down.values.length) : 16 * lines + 4;
  const titleLines = sideTitle(words.caption(down.path), rowHeight * down.values.length).length;
  const rowHeads = 30 + 14 * titleLines + Math.max(...rowLabels.map((label) => widthOf(label)));
  // A slanted label reaches to the left of its column.
  const margin = Math.max(rowHeads, ...(isCrowded(across) ? heads.map((head, i) => 0.77 * head - i * cell) : []));
  const fits = narrowest <= WIDEST_MAP && rowHeight >= 16;
  const labelled = fits && across.values.length * down.values.length <= MOST_LABELLED_CELLS;
  return { narrowest, margin: Math.ceil(margin), rowHeight, labelled };
}

function heatmap(input: GridChart, small: boolean): ChartSpec {
  const { metric, words, axes, points } = input;
  const kind = words.kind(metric);
  const [across, down] = axes.map(({ values }) => values.length);
  const means = points.map(({ estimate }) => estimate.mean);
  const [least, most] = kind === "rate" && max(means) > 0.25 ? [0, 1] : extent(means);
  const { narrowest, margin, rowHeight, labelled } = cellsOf(input);
  const needed = labelled ? narrowest : 0;
  const width = Math.max(160, needed, Math.min(small ? WIDEST_PANEL : WIDEST_MAP, across * 56));
  const usermeta: Widths = { narrowest: needed + margin, widest: width + margin, margin };
  const colour = {
    field: "mean",
    type: "quantitative",
    title: linesOf(words.axis(metric), AXIS_COLUMNS),
    scale: { scheme: "viridis", domain: [least, most] },
    legend: { format: kind === "rate" ? ".3~%" : ",.3~r", gradientLength: 140, tickCount: 3 },
  };
  const onLight = { test: `datum.mean > ${least + 0.6 * (most - least)}`, value: INK };
  return {
    width,
    height: rowHeight * down,
    usermeta,
    encoding: {
      x: categories("x", axes[0], words, { domain: false }),
      y: {
        ...categories("y", axes[1], words, { domain: false, ...CENTRED_LINES }),
        title: sideTitle(words.caption(axes[1].path), rowHeight * down),
      },
      tooltip: TOOLTIP,
    },
    layer: [
      { mark: "rect", encoding: { color: colour } },
      { transform: [MARKED], mark: { type: "rect", filled: false, stroke: COLOURS.vermilion, strokeWidth: 3 } },
      points.some(({ missed }) => missed) && {
        transform: [MISSED],
        mark: { type: "rect", filled: false, stroke: COLOURS.grey, strokeWidth: 3, strokeDash: [5, 4] },
      },
      labelled && {
        mark: { type: "text", fontSize: CELL_FONT },
        encoding: { text: { field: "text" }, color: { condition: onLight, value: "white" } },
      },
    ].filter(Boolean),
  };
}
