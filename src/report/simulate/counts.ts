/** How runs end, and how each count spreads from run to run. */
import { sumSimple } from "simple-statistics";
import { OUTCOMES } from "../../engine/record/outcome.js";
import { grouped } from "../../schema/messages.js";
import { histogramOf } from "../../stats/histogram.js";
import { rateOf } from "../../stats/intervals.js";
import { PERCENTILES, type Summary } from "../../study/shared/summary.js";
import type { Simulation } from "../../study/simulate/simulate.js";
import { listedBars, shareAxis, shareOf } from "../charts/share-bars.js";
import { bars, COLOURS, chart, inkText, OUTCOME_COLOURS, plot } from "../charts/theme.js";
import { levelEntries } from "../model/estimates.js";
import { interval, level, rough } from "../model/phrases.js";
import type { Chart, Csv, Table } from "../model/report.js";
import { csvOf, tableOf } from "../model/tables.js";
import { INTERVAL, PER_RUN } from "../words/glossary.js";
import type { Words } from "../words/words.js";
import { runBasis } from "./scenes.js";

const MOST_BARS = 50;
const SPREAD = {
  name: "spread",
  code: "sd",
  meaning: "the standard deviation: how far one run usually lies from the mean",
};
const USUAL = { name: "10th to 90th", meaning: "percentiles: about 8 runs in 10 lie between these two" };
const IN_WINS = { name: "mean in wins", meaning: "the average of the runs that are won" };

export function outcomesChart(result: Simulation): Chart {
  const rows = OUTCOMES.map((name) => ({ label: name, group: name, ...shareOf(result.metrics[`${name}_rate`], name) }));
  return chart("outcomes", "How runs end", runBasis(result), listedBars(rows, OUTCOME_COLOURS, 20, 30));
}

export function outcomesTable({ metrics }: Simulation, words: Words): Table[] {
  return tableOf(OUTCOMES, (name) => [
    ["outcome", { name, meaning: words.figure(`${name}_rate`).meaning }],
    ...levelEntries("share", metrics[`${name}_rate`], "rate"),
  ]);
}

export function ratesTable({ metrics }: Simulation, words: Words, names: readonly string[]): Table[] {
  return tableOf(names, (name) => [["figure", words.figure(name)], ...levelEntries("share", metrics[name], "rate")]);
}

export function spreadTable(result: Simulation, words: Words, names: readonly string[], withWins = false): Table[] {
  return tableOf(names, (name) => {
    const summary = result.metrics[name];
    const { sd, median, p10, p90, max } = summary;
    return [
      [PER_RUN, words.figure(name)],
      [{ name: "mean", meaning: "the average of all runs" }, sd === 0 ? grouped(max) : level(summary, "mean")],
      [INTERVAL, sd === 0 ? "" : interval(summary, "mean")],
      [SPREAD, rough(sd)],
      [{ name: "median", meaning: "half the runs have no more than this" }, median],
      [USUAL, `${grouped(p10)} to ${grouped(p90)}`],
      [{ name: "most", meaning: "the highest in any run" }, max],
      withWins && [IN_WINS, result.won && rough(result.won[name].mean)],
    ];
  });
}

/** A metric's distribution as columns. Values are pooled into equal bins where there would be too many. */
export function distributionChart(
  result: Simulation,
  metric: string,
  title: string,
  axisTitle: string,
  note: string,
): Chart {
  const whole = result.distributions[metric];
  const { min, p99, max } = result.metrics[metric];
  // A long thin tail would squeeze all the rest into a corner.
  const last = max - min <= 20 ? max : Math.min(max, Math.ceil(p99 + (p99 - min) / 4));
  const bin = Math.ceil((last - min + 1) / MOST_BARS);
  const beyond = sumSimple(whole.map(([value, count]) => (value > last ? count : 0)));
  const bins = histogramOf(
    whole.filter(([value]) => value <= last).map(([value, count]) => [value - ((value - min) % bin), count]),
  );
  const values = bins.map(([value, count]) => {
    const end = Math.min(last, value + bin - 1);
    const label = end === value ? `${value}` : `${value} to ${end}`;
    return { from: value - 0.42, to: end + 0.42, value, ...shareOf(rateOf(count, result.runs), `${metric} ${label}`) };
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
  const columns = bars({ color: COLOURS.green }, { x: { field: "from", ...x }, x2: { field: "to" }, y2: { datum: 0 } });
  const texts = last - min < 7 ? [inkText({ dy: -8 }, { x: { field: "value", ...x } })] : [];
  const body = plot(values, 200, [columns, ...texts], { y: shareAxis("Share of runs") });
  return chart(metric, title, `${runBasis(result)}.${note}${tail}`, body);
}

export function distributionCharts(result: Simulation): Chart[] {
  const title = "ally_deaths" in result.metrics ? "How many of the party die" : "How many die";
  return [
    distributionChart(result, "deaths", title, "Members dead at the end", " A wipe counts everyone."),
    distributionChart(result, "rounds", "How long the fighting lasts", "Rounds, over all fights", ""),
  ];
}

export function countCsvs({ metrics, won, distributions, runs }: Simulation): Csv[] {
  const columns = ["metric", "mean", "low", "high", "sd", "min", ...Object.keys(PERCENTILES), "max", "runs"];
  const recordsOf = (all: Record<string, Summary>) =>
    Object.entries(all).map(([metric, each]) => ({ metric, ...each }));
  const values = Object.entries(distributions).flatMap(([metric, histogram]) =>
    histogram.map(([value, count, up_to = value]) => ({ metric, value, runs: count, share: count / runs, up_to })),
  );
  return [
    ...csvOf("summary", recordsOf(metrics), columns),
    ...csvOf("summary-won", recordsOf(won ?? {}), columns),
    ...csvOf("distributions", values),
  ];
}
