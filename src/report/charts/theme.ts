/**
 * What all charts share. A scenario's text goes only into data values, scale domains and titles, never into a field's
 * name or an expression.
 */
import type { OutcomeName } from "../../engine/record/outcome.js";
import type { FigureKind } from "../model/phrases.js";
import type { Chart, Label } from "../model/report.js";

/** From Okabe and Ito's palette and Paul Tol's, which were made for colour-blind readers. */
export const COLOURS = {
  blue: "#0072b2",
  sky: "#56b4e9",
  green: "#009e73",
  orange: "#e69f00",
  vermilion: "#d55e00",
  purple: "#cc79a7",
  grey: "#8c959f",
  wine: "#aa3377",
  sand: "#ccbb44",
};
export const INK = "#1d2329";
export const FONT = "Helvetica, Arial, sans-serif";

export const OUTCOME_COLOURS: Record<OutcomeName, string> = {
  win: COLOURS.blue,
  retreat: COLOURS.sky,
  stalemate: COLOURS.grey,
  loss: COLOURS.orange,
  wipe: COLOURS.vermilion,
};

/** The mark of the range that a figure is wanted in. */
export const BAND = { type: "rect", color: COLOURS.green, opacity: 0.18 };

export const PLOT_WIDTH = 520;

const LETTERS = { fontSize: 12, fill: INK };

const CONFIG = {
  font: FONT,
  // Vega-Lite would otherwise build each mark's description as an expression, from titles that may be a user's text.
  aria: false,
  view: { stroke: null },
  // Axes, legends and the headings of panels all take their letters from these.
  style: { "guide-label": LETTERS, "guide-title": { ...LETTERS, fontWeight: "normal" } },
  axis: { titlePadding: 8, labelLimit: 0, gridColor: "#e6e9ec", domainColor: "#aab2ba", tickColor: "#aab2ba" },
  legend: { orient: "top", labelLimit: 0, titleLimit: 0, offset: 10 },
  header: { labelFontWeight: "bold", labelAnchor: "start", labelLimit: 0 },
  title: {
    anchor: "start",
    fontSize: 16,
    color: INK,
    subtitleFontSize: 12,
    subtitleColor: "#59636e",
    subtitlePadding: 6,
    offset: 12,
  },
  text: { fontSize: 12, color: INK },
};

/** A part of a Vega-Lite spec. It has no type: the tests check each chart by compiling it. */
export type ChartSpec = Record<string, unknown>;

/** The `usermeta` of a chart that a page may not give just any width. */
export interface Widths {
  narrowest: number;
  widest: number;
  /** How much of either width the y axis takes. */
  margin: number;
}

/** `terms` are what the chart speaks of, for its glossary. */
export function chart(
  name: string,
  title: string,
  subtitle: string,
  body: ChartSpec,
  terms?: (Label | false)[],
): Chart {
  const spec = {
    $schema: "https://vega.github.io/schema/vega-lite/v6.json",
    description: title,
    background: "white",
    padding: 12,
    ...body,
    config: CONFIG,
  };
  return {
    type: "chart",
    name,
    title,
    subtitle,
    spec: JSON.parse(JSON.stringify(spec, apartFromPrototype)),
    terms: terms?.filter((term) => typeof term === "object"),
  };
}

/** Vega looks text up in plain objects, and takes `constructor` or `__proto__` for something of its own. */
function apartFromPrototype(_key: string, value: unknown): unknown {
  return typeof value === "string" && value in Object.prototype ? `${value}\u00a0` : value;
}

/** Every datum has a `tip`, already worded. */
export const TOOLTIP = { field: "tip", type: "nominal" };

/** A plot of the usual width. Layers that have a `shared` encoding share the tooltip too. */
export function plot(values: readonly object[], height: number, layer: ChartSpec[], shared?: ChartSpec): ChartSpec {
  return { width: PLOT_WIDTH, height, data: { values }, encoding: shared && { ...shared, tooltip: TOOLTIP }, layer };
}

export function bars(mark: ChartSpec, encoding?: ChartSpec): ChartSpec {
  return { mark: { type: "bar", ...mark }, encoding };
}

/** The line of each datum's interval, from its `low` to its `high`. `encoding` places it on the other axis. */
export function intervalLine(along: "x" | "y", axis: ChartSpec, encoding: ChartSpec, mark?: ChartSpec): ChartSpec {
  return {
    mark: { type: "rule", strokeWidth: 2, ...mark },
    encoding: { ...encoding, [along]: { field: "low", ...axis }, [`${along}2`]: { field: "high" } },
  };
}

/** With `shown`, the legend has only the groups that are among those. */
export function colourBy(
  field: string,
  colours: Readonly<Record<string, string>>,
  shown?: readonly string[],
): ChartSpec {
  const domain = Object.keys(colours).filter((group) => shown?.includes(group) ?? true);
  const scale = { domain, range: domain.map((group) => colours[group]) };
  return { field, type: "nominal", title: null, scale };
}

export function valueAxis(kind: FigureKind): ChartSpec {
  return { format: kind === "rate" ? ".4~%" : ",.6~r", tickCount: 5, labelFlush: true, labelSeparation: 8 };
}

/** A text layer in the page's own ink, whatever its colour scheme. */
export function inkText(mark: ChartSpec, encoding?: ChartSpec): ChartSpec {
  return { name: "ink", mark: { type: "text", ...mark }, encoding: { ...encoding, text: { field: "text" } } };
}
