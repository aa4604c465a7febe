/** How a run goes from step to step. */
import { OUTCOMES } from "../../engine/record/outcome.js";
import { rateOf } from "../../stats/intervals.js";
import type { StepResult } from "../../study/simulate/explain.js";
import type { Simulation } from "../../study/simulate/simulate.js";
import { levelWithInterval, rough } from "../model/phrases.js";
import type { Chart } from "../model/report.js";
import { endLabels, labelledRows, labelsOf, MOST_ROWS, PANEL_COLUMNS, panelled } from "./labels.js";
import { basis } from "./run-charts.js";
import { bars, COLOURS, chart, colourBy, OUTCOME_COLOURS, plot, shareAxis, TOOLTIP } from "./theme.js";

/** No more than `MOST_ROWS` items, evenly spaced, with the last among them. */
function sampled<T>(items: readonly T[]): T[] {
  const stride = Math.ceil(items.length / MOST_ROWS);
  return items.filter((_, i) => (items.length - 1 - i) % stride === 0);
}

export function survivalChart(result: Simulation): Chart {
  const { runs, steps } = result;
  const ended = { win: 0, retreat: 0, stalemate: 0, loss: 0, wipe: 0 };
  const after: { label: string; ended: typeof ended }[] = [];
  for (const step of steps.filter(({ parent }) => parent < 0)) {
    for (const outcome of OUTCOMES) ended[outcome] += step.ended[outcome];
    after.push({ label: step.label, ended: { ...ended } });
  }
  const rows = sampled(after);
  const names = rows.map(({ label }) => label);
  const { labels, height, y } = labelledRows(names, 16);
  const GOING = "still going or won";
  const defeats = OUTCOMES.filter((outcome) => outcome !== "win" && ended[outcome] > 0);
  const values = rows.flatMap((row, i) => {
    const going = runs - defeats.reduce((sum, outcome) => sum + row.ended[outcome], 0);
    return [[GOING, going] as const, ...defeats.map((outcome) => [outcome, row.ended[outcome]] as const)].map(
      ([state, count], order) => ({
        label: labels[i],
        state,
        order,
        share: count / runs,
        text: order === 0 ? rough(count / runs, "rate") : "",
        tip: `After ${row.label}, ${state}: ${levelWithInterval(rateOf(count, runs), "rate")}`,
      }),
    );
  });
  const colours = {
    [GOING]: OUTCOME_COLOURS.win,
    ...Object.fromEntries(defeats.map((outcome) => [outcome, OUTCOME_COLOURS[outcome]])),
  };
  const subtitle = `${basis(result)}. After each step${rows.length < after.length ? " shown" : ""}.`;
  const stack = { x: shareAxis("Share of runs", 1), color: colourBy("state", colours), order: { field: "order" } };
  const body = plot(values, height, [bars({ height: 16 }, stack), endLabels("width")], { y });
  return chart("survival", "Survival along the chain", subtitle, body);
}

/** The gauges that some party has some of, at some step. */
export function liveGauges(steps: readonly StepResult[]): string[] {
  const all = steps.find(({ arriving }) => arriving.length > 0)?.arriving ?? [];
  return all.filter((_, i) => steps.some(({ arriving }) => arriving[i]?.p90 > 0)).map(({ gauge }) => gauge);
}

export function attritionChart(result: Simulation): Chart[] {
  const steps = sampled(result.steps.filter(({ parent, reached }) => parent < 0 && reached > 0));
  const gauges = liveGauges(steps);
  const names = steps.map(({ label }) => label);
  const { labels, height, y } = labelledRows(names, 10, PANEL_COLUMNS);
  const panels = labelsOf(gauges, PANEL_COLUMNS);
  const values = steps.flatMap(({ arriving, label }, i) =>
    arriving
      .filter(({ gauge }) => gauges.includes(gauge))
      .map(({ gauge, p10, p50, p90 }) => ({
        label: labels[i],
        panel: panels[gauges.indexOf(gauge)],
        order: gauges.indexOf(gauge),
        p10,
        p50,
        p90,
        tip: `${gauge} at ${label}: ${p50} (${p10} to ${p90})`,
      })),
  );
  const x = {
    type: "quantitative",
    title: null,
    axis: { tickCount: 4, tickMinStep: 1, format: ",d" },
    scale: { zero: true },
  };
  const layer = [
    bars({ height: 6, color: COLOURS.sky }, { x: { field: "p10", ...x }, x2: { field: "p90" } }),
    { mark: { type: "circle", size: 70, opacity: 1, color: COLOURS.blue }, encoding: { x: { field: "p50", ...x } } },
  ];
  const resolve = { scale: { x: "independent" }, axis: { y: "independent" } };
  const body = panelled(values, 3, 30, resolve, { width: 200, height, encoding: { y, tooltip: TOOLTIP }, layer });
  const subtitle = `${basis(result)}. The median, and the 10th to 90th percentile.`;
  return steps.length < 2 ? [] : [chart("attrition", "What the party has on arriving", subtitle, body)];
}
