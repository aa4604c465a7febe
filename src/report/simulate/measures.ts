/** What a simulation's report says of the metric that it is about, and of the scenario's measures. */
import type { Metric } from "../../engine/record/metric.js";
import { grouped } from "../../schema/messages.js";
import type { Simulation } from "../../study/simulate/simulate.js";
import { alongChainChart, atLeastChart } from "../charts/measure-charts.js";
import { askedChart } from "../charts/run-charts.js";
import { estimateCells, isAboutWinning, measuresOf, replacesWinning } from "../model/headline.js";
import { andList, capital, level, levelWithInterval, rough } from "../model/phrases.js";
import { type Block, type Csv, type Section, type Table, table, topRows, withRows } from "../model/report.js";
import { INTERVAL } from "../words/glossary.js";
import type { Words } from "../words/words.js";
import { chainPointsOf, thresholdsOf } from "./measure-figures.js";
import { MOST_TABLE_ROWS, spreadTable } from "./run-tables.js";

const MOST_PANELS = 12;

/** Whether the report is about a count, and so gives the chance of at least each number. */
function hasThresholds({ metric }: Simulation, words: Words): boolean {
  return replacesWinning(metric, words.scenario) && words.kind(metric) === "mean";
}

/** The sentences on the metric that was asked about. The chance of winning has one of its own. */
export function askedSentences(result: Simulation, words: Words): string[] {
  const { metric, metrics } = result;
  if (metric === "win_rate") return [];
  const summary = metrics[metric];
  const kind = words.kind(metric);
  const isSteady = kind === "mean" && summary.sd === 0;
  const value = isSteady ? `${grouped(summary.max)} in every run` : levelWithInterval(summary, kind);
  if (!hasThresholds(result, words)) return [`${capital(words.subject(metric))} is ${value}.`];
  const lead = `${capital(words.figure(metric).name)}: ${value}`;
  if (isSteady) return [`${lead}.`];
  // The rows of the table that are nearest to what nine runs in ten, half of them, and one in ten reach.
  const thresholds = thresholdsOf(result);
  const nearest = (share: number) =>
    thresholds.toSorted((a, b) => Math.abs(a.atLeast.mean - share) - Math.abs(b.atLeast.mean - share)).slice(0, 1);
  const chances = [...new Set([0.9, 0.5, 0.1].flatMap(nearest))].map(
    ({ value: least, atLeast }, i) =>
      `at least ${grouped(least)} in ${level(atLeast, "rate")}${i === 0 ? " of runs" : ""}`,
  );
  return [`${lead} on average.`, ...(chances.length === 0 ? [] : [`The number is ${andList(chances)}.`])];
}

export function atLeastTables(result: Simulation, words: Words): Table[] {
  if (!hasThresholds(result, words)) return [];
  const rows = thresholdsOf(result).map(({ value, atLeast }) => [
    `at least ${grouped(value)}`,
    ...estimateCells(atLeast, "rate"),
  ]);
  return withRows(table(undefined, [words.figure(result.metric), "share of runs", INTERVAL], rows));
}

/** Every value that some run had. */
export function atLeastCsvs(result: Simulation, words: Words): Csv[] {
  if (!hasThresholds(result, words)) return [];
  const { metric, distributions, runs } = result;
  let left = runs;
  const rows = distributions[metric].map(([value, count]) => {
    left -= count;
    return [metric, value, left + count, (left + count) / runs];
  });
  return [{ name: "at-least", columns: ["metric", "at_least", "runs", "share"], rows }];
}

export function ratesTable({ metrics }: Simulation, words: Words, names: readonly string[]): Table {
  const rows = names.map((name) => [words.figure(name), ...estimateCells(metrics[name], "rate")]);
  return table(undefined, ["figure", "share", INTERVAL], rows);
}

/** The names of the measures of one kind. */
export function measuresOfKind({ scenario }: Words, kind: Metric["kind"]): string[] {
  return measuresOf(scenario).flatMap((measure) => (measure.kind === kind ? measure.name : []));
}

/** A section on the metric that was asked about. The chance of winning needs none, as the outcomes begin with it. */
export function askedSection(result: Simulation, words: Words, cautions: readonly Block[]): Section[] {
  const { metric } = result;
  if (metric === "win_rate") return [];
  const withWins = isAboutWinning(result, words.scenario);
  const atLeast = atLeastTables(result, words).flatMap((each) => [
    atLeastChart(result, words, thresholdsOf(result)),
    each,
  ]);
  const blocks =
    words.kind(metric) === "rate"
      ? [ratesTable(result, words, [metric])]
      : [askedChart(result, words), spreadTable(result, words, [metric], withWins), ...atLeast];
  return [{ title: capital(words.measure(metric)), blocks: [...blocks, ...cautions] }];
}

export function measuresSection(result: Simulation, words: Words): Section[] {
  const { scenario } = words;
  if (measuresOf(scenario).length === 0) return [];
  const others = (kind: Metric["kind"]): string[] =>
    measuresOfKind(words, kind).filter((name) => name !== result.metric);
  const tables = withRows(
    spreadTable(result, words, others("mean"), isAboutWinning(result, scenario)),
    ratesTable(result, words, others("rate")),
  );
  return [{ title: "Measures", blocks: [...tables, ...alongChainBlocks(result, words)] }];
}

/** A chain of one scene has none: they would give the start of the scenario, and repeat its end. */
function alongChainBlocks(result: Simulation, words: Words): Block[] {
  const { scenario } = words;
  const all = measuresOf(scenario).filter(({ name }) => scenario.layout.gauges.includes(name));
  const measures = all.slice(0, MOST_PANELS);
  const points = chainPointsOf(result, measures);
  if (measures.length === 0 || points.length < 3) return [];
  const rows = points.map(({ label, levels }) => [
    label,
    ...levels.map((each, i) => (each === undefined ? "–" : rough(each.mean, measures[i].kind))),
  ]);
  const more = all.length > measures.length ? " attrition.csv has the other measures." : "";
  const dash = rows.some((row) => row.includes("–", 1)) ? " A dash is a measure that had no value yet." : "";
  const note = `The mean over every visit to the scene, so a party that never gets there does not count.${dash}${more}`;
  const whole = table("On arriving", ["scene", ...measures.map(({ name }) => words.figure(name))], rows, note);
  return [alongChainChart(result, measures, points), topRows(whole, MOST_TABLE_ROWS, "attrition.csv")];
}
