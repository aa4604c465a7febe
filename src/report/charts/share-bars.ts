/** Plots of bars whose lengths are shares, each with its figure at its end. */
import type { Estimate } from "../../stats/intervals.js";
import { level, levelWithInterval } from "../model/phrases.js";
import { labelledRows } from "./labels.js";
import { bars, type ChartSpec, colourBy, inkText, plot, valueAxis } from "./theme.js";

interface Bar {
  label: string;
  /** One of the plot's `colours`. */
  group: string;
  share: number;
  text: string;
  tip: string;
}

type Colours = Readonly<Record<string, string>>;

/** A rate as a bar's length, label and tooltip. */
export function shareOf(rate: Estimate, subject: string): Omit<Bar, "label" | "group"> {
  return { share: rate.mean, text: level(rate, "rate"), tip: `${subject}: ${levelWithInterval(rate, "rate")}` };
}

export function shareAxis(title: string, domain?: [number, number]): ChartSpec {
  return { field: "share", type: "quantitative", title, axis: valueAxis("rate"), scale: domain && { domain } };
}

export const OF_RUNS = shareAxis("Share of runs", [0, 1]);

/** Sets each datum's `text` just past the end of its bar, or of the plot. */
export function endLabels(x?: "width"): ChartSpec {
  return inkText({ align: "left", dx: 5, x });
}

function layers(height: number, colours: Colours, legend: object | null | undefined): ChartSpec[] {
  return [bars({ height }, { color: { ...colourBy("group", colours), legend } }), endLabels()];
}

/** Shares of runs, to the right of labels that are short and all different. `pitch` is the height of a row. */
export function listedBars(rows: readonly Bar[], colours: Colours, thickness: number, pitch: number): ChartSpec {
  const axis = { domain: false, ticks: false, labelPadding: 6 };
  const y = { field: "label", type: "nominal", title: null, scale: { domain: rows.map(({ label }) => label) }, axis };
  return plot(rows, pitch * rows.length, layers(thickness, colours, null), { y, x: OF_RUNS });
}

/** Each bar below its label, which must say what its colour means. */
export function labelledBars(rows: readonly Bar[], colours: Colours, x: ChartSpec): ChartSpec {
  const { values, height, y } = labelledRows(rows, 14);
  return plot(values, height, layers(14, colours, null), { y, x });
}

/** Below each label, a bar for each of the `colours` in their order. Each takes up `pitch`. */
export function groupedBars(
  rows: readonly { label: string; bars: Omit<Bar, "label" | "group">[] }[],
  colours: Colours,
  x: ChartSpec,
  { thickness, pitch, legend }: { thickness: number; pitch: number; legend?: object },
): ChartSpec {
  const groups = Object.keys(colours);
  const { values, height, y, grouped } = labelledRows(rows, pitch * groups.length);
  const all = values.flatMap(({ label, bars }) => bars.map((bar, i) => ({ label, group: groups[i], ...bar })));
  return plot(all, height, layers(thickness, colours, legend), { y, yOffset: grouped("group", groups), x });
}
