import type { Breakdown } from "../../engine/layout.js";
import { OUTCOMES } from "../../engine/outcome.js";
import { type Histogram, histogramOf } from "../../stats/histogram.js";
import { rateOf } from "../../stats/intervals.js";
import type { StepResult } from "../../study/explain.js";
import type { Simulation } from "../../study/simulate.js";
import { counted, level, levelWithInterval, rough } from "../format.js";
import type { Chart } from "../report.js";
import {
  COLOURS,
  chart,
  colourBy,
  distinct,
  inkText,
  labelledRows,
  MOST_ROWS,
  OUTCOME_COLOURS,
  type Spec,
  TOOLTIP,
  valueAxis,
  WIDTH,
} from "./theme.js";

const MOST_BARS = 50;

function shareAxis(title: string, most?: number): Spec {
  return {
    field: "share",
    type: "quantitative",
    title,
    axis: valueAxis("rate"),
    ...(most === undefined ? {} : { scale: { domain: [0, most] } }),
  };
}

function basis({ name, runs }: Simulation): string {
  return `${name}, ${counted(runs, "run")}`;
}

const BAR_END = { align: "left", dx: 5 };

export function outcomesChart(result: Simulation): Chart {
  const values = OUTCOMES.map((outcome) => {
    const estimate = result.metrics[`${outcome}_rate`];
    return {
      outcome,
      share: estimate.mean,
      text: level(estimate, "rate"),
      tip: `${outcome}: ${levelWithInterval(estimate, "rate")}`,
    };
  });
  return chart("outcomes", "How runs end", basis(result), {
    width: WIDTH,
    height: 30 * OUTCOMES.length,
    data: { values },
    encoding: {
      y: {
        field: "outcome",
        type: "nominal",
        title: null,
        scale: { domain: OUTCOMES },
        axis: { domain: false, ticks: false, labelPadding: 6 },
      },
      x: shareAxis("Share of runs", 1),
      tooltip: TOOLTIP,
    },
    layer: [
      {
        mark: { type: "bar", height: 20 },
        encoding: { color: { ...colourBy("outcome", OUTCOME_COLOURS), legend: null } },
      },
      inkText(BAR_END, { text: { field: "text" } }),
    ],
  });
}

/** A metric's distribution as columns. Values are pooled into equal bins where there would be too many. */
function distributionChart(result: Simulation, metric: string, title: string, axisTitle: string, note: string): Chart {
  const whole: Histogram = result.distributions[metric];
  const { min, p99, max } = result.metrics[metric];
  // A long thin tail would squeeze all the rest into a corner.
  const last = max - min <= 20 ? max : Math.min(max, Math.ceil(p99 + (p99 - min) / 4));
  const bin = Math.ceil((last - min + 1) / MOST_BARS);
  const beyond = whole.reduce((sum, [value, count]) => (value > last ? sum + count : sum), 0);
  const bins = histogramOf(
    whole.filter(([value]) => value <= last).map(([value, count]) => [value - ((value - min) % bin), count]),
  );
  const values = bins.map(([value, count]) => {
    const [share, end] = [count / result.runs, Math.min(last, value + bin - 1)];
    const label = end === value ? `${value}` : `${value} to ${end}`;
    return {
      from: value - 0.42,
      to: end + 0.42,
      value,
      share,
      text: rough(share, "rate"),
      tip: `${metric} ${label}: ${levelWithInterval(rateOf(count, result.runs), "rate")}`,
    };
  });
  const x = {
    type: "quantitative",
    title: axisTitle,
    scale: { domain: [min - 0.6, last + 0.6], nice: false, zero: false },
    axis: {
      grid: false,
      format: ",d",
      ...(last - min < 13
        ? { values: Array.from({ length: last - min + 1 }, (_, i) => min + i) }
        : { tickCount: 8, tickMinStep: 1 }),
    },
  };
  const tail = beyond === 0 ? "" : ` ${rough(beyond / result.runs, "rate")} are above ${last}, up to ${max}.`;
  return chart(metric, title, `${basis(result)}.${note}${tail}`, {
    width: WIDTH,
    height: 200,
    data: { values },
    encoding: { y: shareAxis("Share of runs"), tooltip: TOOLTIP },
    layer: [
      {
        mark: { type: "bar", color: COLOURS.green },
        encoding: { x: { field: "from", ...x }, x2: { field: "to" }, y2: { datum: 0 } },
      },
      ...(last - min < 7 ? [inkText({ dy: -8 }, { x: { field: "value", ...x }, text: { field: "text" } })] : []),
    ],
  });
}

export function deathsChart(result: Simulation): Chart {
  return distributionChart(result, "deaths", "How many die", "Members dead at the end", " A wipe counts everyone.");
}

export function roundsChart(result: Simulation): Chart {
  return distributionChart(result, "rounds", "How long the fighting lasts", "Rounds, over all fights", "");
}

function firstRows(count: number, noun: string): string {
  return count > MOST_ROWS ? ` The first ${MOST_ROWS} of ${counted(count, noun)}.` : "";
}

/** The rates of each member, or of each subject of another breakdown. Its counts are in its label. */
export function fateChart(result: Simulation, { key, noun, figures }: Breakdown): Chart {
  const all = result.breakdowns[key];
  const rates = figures.filter(({ kind }) => kind === "rate");
  const palette = [COLOURS.wine, COLOURS.sand, COLOURS.green];
  const subjects = all.slice(0, MOST_ROWS);
  const labels = subjects.map(({ name, figures: own }) => {
    const counts = figures
      .filter(({ kind }) => kind === "mean")
      .map((figure) => `${figure.name} ${rough(own[figure.name].mean)}`);
    return `${name} (per run: ${counts.join(", ")})`;
  });
  const values = subjects.flatMap(({ name, figures: own }, i) =>
    rates.map(({ name: figure, meaning: fate }) => {
      const { mean: share } = own[figure];
      const text = share === 0 ? level(own[figure], "rate") : rough(share, "rate");
      return {
        label: labels[i],
        fate,
        share,
        text,
        tip: `${name}, ${fate}: ${levelWithInterval(own[figure], "rate")}`,
      };
    }),
  );
  const fates = rates.map(({ meaning }) => meaning);
  const rowHeight = 15 * rates.length + 28;
  return chart(`${noun}s`, `Fate by ${noun}`, `${basis(result)}.${firstRows(all.length, noun)}`, {
    width: WIDTH,
    height: rowHeight * subjects.length,
    data: { values },
    encoding: {
      y: labelledRows(labels, rowHeight / 2 - 21),
      yOffset: {
        field: "fate",
        scale: { domain: fates, range: [22, rowHeight - 6], paddingInner: 0, paddingOuter: 0 },
      },
      x: shareAxis("Share of runs", 1),
      tooltip: TOOLTIP,
    },
    layer: [
      {
        mark: { type: "bar", height: 13 },
        encoding: {
          color: {
            ...colourBy("fate", Object.fromEntries(fates.map((fate, i) => [fate, palette[i]]))),
            legend: { columns: 1 },
          },
        },
      },
      inkText(BAR_END, { text: { field: "text" } }),
    ],
  });
}

/** No more than `MOST_ROWS` items, evenly spaced, with the last among them. */
function sampled<T>(items: readonly T[]): T[] {
  const stride = Math.ceil(items.length / MOST_ROWS);
  return items.filter((_, i) => (items.length - 1 - i) % stride === 0);
}

export function survivalChart(result: Simulation): Chart {
  const { runs, steps } = result;
  const ended = { win: 0, retreat: 0, stalemate: 0, loss: 0, wipe: 0 };
  const after: { label: string; ended: typeof ended }[] = [];
  // A step's own steps follow it in the list, so the running totals are complete when the next top-level step begins.
  for (const step of steps) {
    if (step.parent < 0) after.push({ label: step.label, ended });
    for (const outcome of OUTCOMES) ended[outcome] += step.ended[outcome];
    after[after.length - 1].ended = { ...ended };
  }
  const rows = sampled(after);
  const labels = distinct(rows.map(({ label }) => label));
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
        tip: `After ${labels[i]}, ${state}: ${levelWithInterval(rateOf(count, runs), "rate")}`,
      }),
    );
  });
  const colours = {
    [GOING]: OUTCOME_COLOURS.win,
    ...Object.fromEntries(defeats.map((outcome) => [outcome, OUTCOME_COLOURS[outcome]])),
  };
  return chart(
    "survival",
    "Survival along the chain",
    `${basis(result)}. After each step${rows.length < after.length ? " shown" : ""}.`,
    {
      width: WIDTH,
      height: 38 * labels.length,
      data: { values },
      encoding: { y: labelledRows(labels, 9), tooltip: TOOLTIP },
      layer: [
        {
          mark: { type: "bar", height: 16 },
          encoding: { x: shareAxis("Share of runs", 1), color: colourBy("state", colours), order: { field: "order" } },
        },
        inkText({ ...BAR_END, x: "width" }, { text: { field: "text" } }),
      ],
    },
  );
}

const MOST_CAUSES = 10;

export function causesChart(result: Simulation): Chart[] {
  const { deaths } = result.causes;
  const total = deaths.reduce((sum, { count }) => sum + count, 0);
  const shown = deaths.slice(0, MOST_CAUSES);
  const labels = distinct(shown.map(({ step, cause }) => `${step}: ${cause}`));
  const values = shown.map(({ count, run }, i) => ({
    label: labels[i],
    share: count / total,
    text: rough(count / total, "rate"),
    tip: `${labels[i]}. ${counted(count, "death")}, the first in run ${run}.`,
  }));
  const body = {
    width: WIDTH,
    height: 36 * labels.length,
    data: { values },
    encoding: { y: labelledRows(labels), x: shareAxis("Share of all deaths"), tooltip: TOOLTIP },
    layer: [{ mark: { type: "bar", height: 14, color: COLOURS.wine } }, inkText(BAR_END, { text: { field: "text" } })],
  };
  return total === 0 ? [] : [chart("causes", "What kills members", `${basis(result)}. By step and cause.`, body)];
}

/** The gauges that some party has some of, at some step. */
export function liveGauges(steps: readonly StepResult[]): string[] {
  const all = steps.find(({ arriving }) => arriving.length > 0)?.arriving ?? [];
  return all.filter((_, i) => steps.some(({ arriving }) => arriving[i]?.p90 > 0)).map(({ gauge }) => gauge);
}

export function attritionChart(result: Simulation): Chart[] {
  const steps = sampled(result.steps.filter(({ parent, reached }) => parent < 0 && reached > 0));
  const gauges = liveGauges(steps);
  const labels = distinct(steps.map(({ label }) => label));
  const values = steps.flatMap(({ arriving }, i) =>
    arriving
      .filter(({ gauge }) => gauges.includes(gauge))
      .map(({ gauge, p10, p50, p90 }) => ({
        label: labels[i],
        gauge,
        order: gauges.indexOf(gauge),
        p10,
        p50,
        p90,
        tip: `${gauge} at ${labels[i]}: ${p50} (${p10} to ${p90})`,
      })),
  );
  const x = {
    type: "quantitative",
    title: null,
    axis: { tickCount: 4, tickMinStep: 1, format: ",d" },
    scale: { zero: true },
  };
  const body = {
    data: { values },
    facet: { field: "gauge", type: "nominal", title: null, sort: { field: "order", op: "min" } },
    columns: 3,
    spacing: 30,
    resolve: { scale: { x: "independent" }, axis: { y: "independent" } },
    spec: {
      width: 200,
      height: 30 * labels.length,
      encoding: { y: labelledRows(labels, 5), tooltip: TOOLTIP },
      layer: [
        {
          mark: { type: "bar", height: 6, color: COLOURS.sky },
          encoding: { x: { field: "p10", ...x }, x2: { field: "p90" } },
        },
        {
          mark: { type: "circle", size: 70, opacity: 1, color: COLOURS.blue },
          encoding: { x: { field: "p50", ...x } },
        },
      ],
    },
  };
  const subtitle = `${basis(result)}. The median, and the 10th to 90th percentile.`;
  return steps.length < 2 ? [] : [chart("attrition", "What the party has on arriving", subtitle, body)];
}
