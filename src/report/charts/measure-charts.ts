/** The chance of at least each number, and a scenario's measures from scene to scene. */
import type { Metric } from "../../engine/record/metric.js";
import { grouped } from "../../schema/messages.js";
import type { Simulation } from "../../study/simulate/simulate.js";
import { counted, rough } from "../model/phrases.js";
import type { Chart } from "../model/report.js";
import type { ChainPoint, Threshold } from "../simulate/measure-figures.js";
import type { Words } from "../words/words.js";
import { sampled } from "./chain-charts.js";
import { endLabels, labelledRows, labelsOf, PANEL_COLUMNS, panelled } from "./labels.js";
import { runBasis, shareOf } from "./run-charts.js";
import { bars, COLOURS, chart, plot, shareAxis, TOOLTIP } from "./theme.js";

export function atLeastChart(result: Simulation, words: Words, thresholds: readonly Threshold[]): Chart {
  const { name } = words.figure(result.metric);
  const values = thresholds.map(({ value, atLeast }) => {
    const label = `at least ${grouped(value)}`;
    return { label, ...shareOf(atLeast, `${name}, ${label}`) };
  });
  const scale = { domain: values.map(({ label }) => label) };
  const body = plot(values, 22 * values.length, [bars({ height: 15, color: COLOURS.blue }), endLabels()], {
    y: { field: "label", type: "nominal", title: null, scale, axis: { domain: false, ticks: false, labelPadding: 6 } },
    x: shareAxis("Share of runs", 1),
  });
  return chart("at-least", `The chance of at least each number: ${name}`, runBasis(result), body);
}

/** A panel for each measure. Each point's `levels` are in the order of `measures`. */
export function alongChainChart(result: Simulation, measures: readonly Metric[], all: readonly ChainPoint[]): Chart {
  const points = sampled(all);
  const panels = labelsOf(
    measures.map(({ label, kind }) => (kind === "rate" ? `${label}, in %` : label)),
    PANEL_COLUMNS,
  );
  const { labels, height, y } = labelledRows(
    points.map(({ label }) => label),
    10,
    PANEL_COLUMNS,
  );
  const values = points.flatMap(({ label, levels }, i) =>
    levels.flatMap((level, order) => {
      if (level === undefined) return [];
      const { kind, label: name } = measures[order];
      const { mean, p10, p90 } = level;
      const place = { label: labels[i], panel: panels[order], order };
      const tip = `${label}, ${name}: ${rough(mean, kind)}`;
      return kind === "rate"
        ? { ...place, mean: 100 * mean, p10: 100 * mean, p90: 100 * mean, tip }
        : { ...place, mean, p10, p90, tip: `${tip} (${grouped(p10)} to ${grouped(p90)})` };
    }),
  );
  const x = { type: "quantitative", title: null, axis: { tickCount: 4, format: ",.6~r" }, scale: { zero: true } };
  const layer = [
    bars({ height: 6, color: COLOURS.sky }, { x: { field: "p10", ...x }, x2: { field: "p90" } }),
    { mark: { type: "circle", size: 70, opacity: 1, color: COLOURS.blue }, encoding: { x: { field: "mean", ...x } } },
  ];
  const resolve = { scale: { x: "independent" }, axis: { y: "independent" } };
  const body = panelled(values, 3, 40, resolve, { width: 200, height, encoding: { y, tooltip: TOOLTIP }, layer });
  const bar = measures.some(({ kind }) => kind === "mean") ? " Bar: where 8 parties in 10 lie." : "";
  const cut = points.length < all.length ? ` Of ${counted(all.length - 1, "scene")}, some at even steps.` : "";
  const subtitle = `${runBasis(result)}. Dot: the mean on arriving at a scene, among those who get there.${bar}${cut}`;
  return chart("measures", "Measures along the chain", subtitle, body);
}
