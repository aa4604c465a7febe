/** What the party has on arriving at each scene: its gauges, and the scenario's measures. */
import { grouped } from "../../schema/messages.js";
import type { StepResult } from "../../study/simulate/explain.js";
import type { Simulation } from "../../study/simulate/simulate.js";
import { labelledRows, labelsOf, PANEL_COLUMNS, panelled, sampled } from "../charts/labels.js";
import { bars, type ChartSpec, COLOURS, chart, TOOLTIP } from "../charts/theme.js";
import { measuresOf } from "../model/headline.js";
import { counted, joinSentences, rough } from "../model/phrases.js";
import type { Block, Csv } from "../model/report.js";
import { csvOf, type Entry, tableOf } from "../model/tables.js";
import { PERCENTILES_MEANING } from "../words/glossary.js";
import type { Words } from "../words/words.js";
import { runBasis } from "./scenes.js";
import { COSTLIEST, indentedLabel } from "./steps.js";

const MOST_PANELS = 12;

/** A dot, on a bar from the 10th percentile to the 90th. */
interface Level {
  dot: number;
  p10: number;
  p90: number;
  tip: string;
}

/** A panel for each heading, with a row for each scene. A scene's `levels` are in the order of the headings. */
function levelPanels(
  headings: readonly string[],
  scenes: readonly { label: string; levels: (Level | undefined)[] }[],
  ticks: ChartSpec,
  spacing: number,
): ChartSpec {
  const panels = labelsOf(headings, String);
  const { values: rows, height, y } = labelledRows(scenes, 10, PANEL_COLUMNS);
  const values = rows.flatMap(({ label, levels }) =>
    levels.flatMap((level, order) => (level === undefined ? [] : { label, panel: panels[order], order, ...level })),
  );
  const x = { type: "quantitative", title: null, axis: { tickCount: 4, ...ticks }, scale: { zero: true } };
  const layer = [
    bars({ height: 6, color: COLOURS.sky }, { x: { field: "p10", ...x }, x2: { field: "p90" } }),
    { mark: { type: "circle", size: 70, opacity: 1, color: COLOURS.blue }, encoding: { x: { field: "dot", ...x } } },
  ];
  const resolve = { scale: { x: "independent" }, axis: { y: "independent" } };
  return panelled(values, 3, spacing, resolve, { width: 200, height, encoding: { y, tooltip: TOOLTIP }, layer });
}

function levelAt({ arriving }: StepResult, name: string) {
  return arriving.find(({ gauge }) => gauge === name);
}

/** The gauges whose 90th percentile is above 0 at some step. Measures have a chart of their own. */
function liveGauges(steps: readonly StepResult[]): string[] {
  const all = steps.flatMap(({ arriving }) => arriving).filter(({ mean }) => mean === undefined);
  const live = new Set(all.filter(({ p90 }) => p90 > 0).map(({ gauge }) => gauge));
  return [...new Set(all.map(({ gauge }) => gauge))].filter((gauge) => live.has(gauge));
}

function attritionChart(result: Simulation): Block[] {
  const chain = result.steps.filter(({ parent, reached }) => parent < 0 && reached > 0);
  const steps = sampled(chain);
  const gauges = liveGauges(steps);
  const scenes = steps.map((step) => ({
    label: step.label,
    levels: gauges.map((gauge) => {
      const at = levelAt(step, gauge);
      if (at === undefined) return undefined;
      const { p10, p50, p90 } = at;
      return { dot: p50, p10, p90, tip: `${gauge} at ${step.label}: ${p50} (${p10} to ${p90})` };
    }),
  }));
  const body = levelPanels(gauges, scenes, { tickMinStep: 1, format: ",d" }, 30);
  const cut = steps.length < chain.length ? ` Of ${counted(chain.length, "scene")}, some at even steps.` : "";
  const subtitle = `${runBasis(result)}. Dot: the median. Bar: where 8 parties in 10 lie.${cut}`;
  return steps.length < 2 ? [] : [chart("attrition", "What the party has on arriving", subtitle, body)];
}

export function attritionBlocks(result: Simulation): Block[] {
  const { steps } = result;
  const gauges = liveGauges(steps);
  const entriesOf = (step: StepResult): Entry[] => [
    ["scene", indentedLabel(step, steps)],
    ...gauges.map((gauge): Entry => {
      const at = levelAt(step, gauge);
      return [gauge, at && [at.p10, at.p50, at.p90].join("\u00a0/\u00a0")];
    }),
  ];
  const note = `The 10th percentile, the median and the 90th percentile, over every visit to the scene. ${PERCENTILES_MEANING}.`;
  const reached = steps.filter(({ arriving }) => arriving.length > 0);
  const options = { title: "On arriving", note, file: "attrition.csv", keeps: COSTLIEST };
  return [...attritionChart(result), ...tableOf(reached, entriesOf, options)];
}

/** A chain of one scene has none: they would give the start of the scenario, and repeat its end. */
export function measureBlocks(result: Simulation, words: Words): Block[] {
  const { scenario } = words;
  const all = measuresOf(scenario).filter(({ name }) => scenario.layout.gauges.includes(name));
  const measures = all.slice(0, MOST_PANELS);
  const pointOf = (label: string, at: (name: string) => { mean?: number; p10: number; p90: number } | undefined) => ({
    label,
    means: measures.map(({ name }) => at(name)?.mean),
    levels: measures.map(({ name, label: measure, kind }) => {
      const { mean, p10 = 0, p90 = 0 } = at(name) ?? {};
      if (mean === undefined) return undefined;
      const tip = `${label}, ${measure}: ${rough(mean, kind)}`;
      if (kind === "rate") return { dot: 100 * mean, p10: 100 * mean, p90: 100 * mean, tip };
      return { dot: mean, p10, p90, tip: `${tip} (${grouped(p10)} to ${grouped(p90)})` };
    }),
  });
  // A group is passed over for its first scene.
  const scenes = result.steps.filter(({ reached, kind }) => reached > 0 && kind !== "group");
  if (measures.length === 0 || scenes.length < 2) return [];
  const points = [
    ...scenes.map((step) => pointOf(step.label, (name) => levelAt(step, name))),
    pointOf("At the end, in all runs", (name) => result.metrics[name]),
  ];

  const drawn = sampled(points);
  const headings = measures.map(({ label, kind }) => (kind === "rate" ? `${label}, in %` : label));
  const subtitle = joinSentences([
    `${runBasis(result)}. Dot: the mean on arriving at a scene, among those who get there.`,
    measures.some(({ kind }) => kind === "mean") && "Bar: where 8 parties in 10 lie.",
    drawn.length < points.length && `Of ${counted(scenes.length, "scene")}, some at even steps.`,
  ]);
  const note = joinSentences([
    "The mean over every visit to the scene, so a party that never gets there does not count.",
    points.some(({ means }) => means.includes(undefined)) && "A dash is a measure that had no value yet.",
    all.length > measures.length && "attrition.csv has the other measures.",
  ]);
  const entriesOf = ({ label, means }: (typeof points)[number]): Entry[] => [
    ["scene", label],
    ...measures.map(
      ({ name, kind }, i): Entry => [words.figure(name), means[i] === undefined ? "–" : rough(means[i], kind)],
    ),
  ];
  return [
    chart("measures", "Measures along the chain", subtitle, levelPanels(headings, drawn, { format: ",.6~r" }, 40)),
    ...tableOf(points, entriesOf, { title: "On arriving", note, file: "attrition.csv" }),
  ];
}

/** Only measures have a mean. */
export function attritionCsv({ steps }: Simulation): Csv[] {
  const records = steps.flatMap(({ label: step, path, arriving, visits }) =>
    arriving.map(({ gauge, ...figures }) => ({ step, path, on_arriving: gauge, ...figures, visits })),
  );
  const means = records.some(({ mean }) => mean !== undefined) ? ["mean"] : [];
  return csvOf("attrition", records, ["step", "path", "on_arriving", "p10", "p50", "p90", "visits", ...means]);
}
