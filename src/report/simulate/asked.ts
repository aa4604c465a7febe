/** What a simulation's report says of the metric that it is about, if that is not the chance of winning. */
import { sumSimple } from "simple-statistics";
import { grouped } from "../../schema/messages.js";
import { type Estimate, rateOf } from "../../stats/intervals.js";
import type { Simulation } from "../../study/simulate/simulate.js";
import { listedBars, shareOf } from "../charts/share-bars.js";
import { COLOURS, chart } from "../charts/theme.js";
import { levelEntries } from "../model/estimates.js";
import { isAboutWinning, replacesWinning } from "../model/headline.js";
import { andList, capitalised, level, levelWithInterval } from "../model/phrases.js";
import type { Block, Chart, Csv, Table } from "../model/report.js";
import { csvOf, tableOf } from "../model/tables.js";
import type { Words } from "../words/words.js";
import { distributionChart, ratesTable, spreadTable } from "./counts.js";
import { runBasis } from "./scenes.js";

const MOST_THRESHOLDS = 25;

/** Whether the report is about a count, and so gives the chance of at least each number. */
function hasThresholds({ metric }: Simulation, words: Words): boolean {
  return replacesWinning(metric, words.scenario) && words.kind(metric) === "mean";
}

/**
 * The chance that the result's metric is at least each number above its lowest. Where those are many, it is round
 * numbers; one that would split a pooled bar gives way to the start of the next.
 */
function thresholdsOf(result: Simulation, words: Words): { label: string; chance: Estimate }[] {
  if (!hasThresholds(result, words)) return [];
  const { metric, metrics, distributions, runs } = result;
  const bars = distributions[metric];
  const { min, p5, p99, max } = metrics[metric];
  // Long thin tails would take up all the rows.
  const first = max - min <= MOST_THRESHOLDS ? min : Math.max(min, p5 - 1);
  const last = Math.min(max, Math.max(p99, first + MOST_THRESHOLDS));
  const step = roundStep((last - first) / MOST_THRESHOLDS);
  const values = new Set<number>();
  for (let value = (Math.floor(first / step) + 1) * step; value <= last; value += step) {
    const split = bars.findIndex(([from, , upTo = from]) => from < value && value <= upTo);
    if (split + 1 < bars.length) values.add(split < 0 ? value : bars[split + 1][0]);
  }
  return [...values].map((value) => ({
    label: `at least ${grouped(value)}`,
    chance: rateOf(sumSimple(bars.map(([from, count]) => (from >= value ? count : 0))), runs),
  }));
}

/** The first of 1, 2, 5, 10, 20, … that is no less than `least`. */
function roundStep(least: number): number {
  for (let power = 1; ; power *= 10) {
    const digit = [1, 2, 5].find((each) => each * power >= least);
    if (digit !== undefined) return digit * power;
  }
}

/** The sentences on the metric that was asked about. The chance of winning has one of its own. */
export function askedSentences(result: Simulation, words: Words): string[] {
  const { metric, metrics } = result;
  if (metric === "win_rate") return [];
  const summary = metrics[metric];
  const kind = words.kind(metric);
  const isSteady = kind === "mean" && summary.sd === 0;
  const value = isSteady ? `${grouped(summary.max)} in every run` : levelWithInterval(summary, kind);
  if (!hasThresholds(result, words)) return [`${capitalised(words.subject(metric))} is ${value}.`];
  const lead = `${capitalised(words.figure(metric).name)}: ${value}`;
  if (isSteady) return [`${lead}.`];
  // The rows of the table that are nearest to what nine runs in ten, half of them, and one in ten reach.
  const thresholds = thresholdsOf(result, words);
  const nearest = (share: number) =>
    thresholds.toSorted((a, b) => Math.abs(a.chance.mean - share) - Math.abs(b.chance.mean - share)).slice(0, 1);
  const chances = [...new Set([0.9, 0.5, 0.1].flatMap(nearest))].map(
    ({ label, chance }, i) => `${label} in ${level(chance, "rate")}${i === 0 ? " of runs" : ""}`,
  );
  return [`${lead} on average.`, ...(chances.length === 0 ? [] : [`The number is ${andList(chances)}.`])];
}

export function atLeastTable(result: Simulation, words: Words): Table[] {
  return tableOf(thresholdsOf(result, words), ({ label, chance }) => [
    [words.figure(result.metric), label],
    ...levelEntries("share of runs", chance, "rate"),
  ]);
}

function atLeastChart(result: Simulation, words: Words): Chart[] {
  const { name } = words.figure(result.metric);
  const rows = thresholdsOf(result, words).map(({ label, chance }) => ({
    label,
    group: "runs",
    ...shareOf(chance, `${name}, ${label}`),
  }));
  const body = listedBars(rows, { runs: COLOURS.blue }, 15, 22);
  return rows.length === 0
    ? []
    : [chart("at-least", `The chance of at least each number: ${name}`, runBasis(result), body)];
}

/** Every value that some run had. */
export function atLeastCsv(result: Simulation, words: Words): Csv[] {
  if (!hasThresholds(result, words)) return [];
  const { metric, distributions, runs } = result;
  let left = runs;
  const records = distributions[metric].map(([at_least, count]) => {
    left -= count;
    return { metric, at_least, runs: left + count, share: (left + count) / runs };
  });
  return csvOf("at-least", records);
}

export function askedBlocks(result: Simulation, words: Words): Block[] {
  const { metric } = result;
  if (words.kind(metric) === "rate") return ratesTable(result, words, [metric]);
  const name = capitalised(words.figure(metric).name);
  return [
    { ...distributionChart(result, metric, `${name}, from run to run`, name, ""), name: "metric" },
    ...spreadTable(result, words, [metric], isAboutWinning(result, words.scenario)),
    ...atLeastChart(result, words),
    ...atLeastTable(result, words),
  ];
}
