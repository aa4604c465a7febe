import { product } from "simple-statistics";
import type { Scenario } from "../scenario/scenario.js";
import type { Estimate } from "../stats/intervals.js";
import type { Point, Sweep } from "../study/sweep.js";
import { gridChart } from "./charts/grid-chart.js";
import { estimatesCsv, metricEntries, valueEntries } from "./model/estimates.js";
import { chartName, headlineMetrics, isWithin, metricBands } from "./model/headline.js";
import { heldFixedSection } from "./model/held-fixed.js";
import { andList, band, capitalised, counted, level } from "./model/phrases.js";
import { gridScope } from "./model/play.js";
import { type Contents, notes, type Report, type Table } from "./model/report.js";
import { variedRulingsSection } from "./model/rulings.js";
import { completed } from "./model/study-digest.js";
import { tableOf } from "./model/tables.js";
import type { Words } from "./words/words.js";

/** The report's title names no more paths than this. The charts' titles name them all. */
const MOST_IN_TITLE = 2;

function chartedMetrics(scenario: Scenario, metric: string, points?: readonly Point[]): string[] {
  return [...new Set([...headlineMetrics(metric, scenario, points), ...metricBands(scenario).keys()])];
}

export function sweepContents(scenario: Scenario, metric: string): Contents {
  return {
    csvs: ["sweep"],
    charts: chartedMetrics(scenario, metric).map((each) => chartName("sweep", each, scenario)),
  };
}

export function sweepReport(result: Sweep, words: Words): Report {
  const { name, scenario } = words;
  const { metric, axes, points } = result;
  const paths = axes.map(({ path }) => path);
  const bands = metricBands(scenario);
  const [fewest, most] = [Math.min, Math.max].map((pick) => pick(...points.map(({ runs }) => runs)));
  const runs = `${fewest === most ? "" : "up to "}${counted(most, "run")} each`;
  const cautions = notes([words.precisionNote(result.precision, words.subject(metric))]);
  const hasHoles = points.length < product(axes.map(({ values }) => values.length));
  const only = hasHoles ? ` where ${result.where}` : "";
  const by = andList(paths.map((path) => words.title(path)));
  const charts = chartedMetrics(scenario, metric, points).map((each) => {
    const expected = bands.get(each);
    const marking =
      expected && ` ${axes.length === 1 ? "Green" : "Outlined"}: as expected, ${band(expected, words.kind(each))}.`;
    const reading =
      axes.length === 1 ? " Blue: 95 % interval." : words.kind(each) === "rate" ? " Cells are in percent." : "";
    return gridChart({
      name: chartName("sweep", each, scenario),
      title: `${capitalised(words.measure(each))} by ${by}`,
      subtitle: `${name}, ${runs}${only && `, only${only}`}.${reading}${marking ?? ""}`,
      metric: each,
      words,
      axes,
      points: points.flatMap(({ values, metrics }) =>
        metrics[each] === undefined ? [] : { values, estimate: metrics[each] },
      ),
      band: expected,
    });
  });
  const versions = points.map(({ values, metrics }) => [paths.map((path) => values[path]), metrics] as const);
  return completed(result, words, {
    title: `${capitalised(words.measure(metric))} in ${name}, by ${paths.length > MOST_IN_TITLE ? counted(paths.length, "setting") : by}`,
    basis: `${counted(points.length, "point")}${only}, ${runs}`,
    scope: gridScope(result.play),
    answer: answerOf(result, words),
    brief: [...pointsTable(result, words, 60), ...cautions],
    sections: [
      { title: "Charts", blocks: [...cautions, ...charts] },
      { title: "Every point", blocks: pointsTable(result, words, 400) },
      heldFixedSection(words, paths),
      variedRulingsSection(words, points),
    ],
    csvs: [estimatesCsv("sweep", paths, versions)],
  });
}

/** If it is cut to `most` rows, they are the two points that the answer names, and others from all over the grid. */
function pointsTable({ points, metric }: Sweep, words: Words, most: number): Table[] {
  const shown = headlineMetrics(metric, words.scenario, points);
  const means = points.map(({ metrics }) => metrics[metric].mean);
  const weights = means.map((_, i) => Number((i * (most - 2)) % points.length < most - 2));
  for (const pick of [Math.min, Math.max]) weights[means.indexOf(pick(...means))] = 2;
  return tableOf(
    points,
    ({ values, metrics }) => [...valueEntries(values, words), ...metricEntries(metrics, shown, words)],
    {
      file: "sweep.csv",
      most,
      keeps: ["the highest, the lowest, and points at even steps", (_, i) => weights[i]],
    },
  );
}

/** Names the points if they are few, or lie along one path, and otherwise counts them. */
function placesOf(some: readonly Point[], { points, axes: [{ path }, ...more] }: Sweep, words: Words): string {
  if (some.length === 0) return "at no point";
  if (some.length === points.length) return points.length === 1 ? "at that point" : "at every point";
  if (more.length === 0)
    return `with ${words.path(path).name} = ${andList(some.map(({ values }) => words.value(path, values[path])))}`;
  return some.length <= 3
    ? `with ${some.map(({ values }) => words.values(values)).join("; ")}`
    : `in ${some.length} of the ${counted(points.length, "combination")}`;
}

function spanOf(result: Sweep, words: Words): string {
  const { metric, points } = result;
  const ranked = points.map(({ metrics }) => metrics[metric]).sort((a, b) => b.mean - a.mean);
  const [highest, lowest] = [ranked[0], ranked[ranked.length - 1]];
  const at = (estimate: Estimate): string => {
    const there = points.filter(({ metrics }) => metrics[metric].mean === estimate.mean);
    return `${level(estimate, words.kind(metric))} ${points.length === 1 ? `with ${words.values(points[0].values)}` : placesOf(there, result, words)}`;
  };
  const subject = capitalised(words.subject(metric));
  if (highest.mean === lowest.mean) return `${subject} is ${at(highest)}.`;
  const doubt = highest.low <= lowest.high ? " Their intervals overlap, so that may be noise." : "";
  return `${subject} runs from ${at(highest)} down to ${at(lowest)}.${doubt}`;
}

function answerOf(result: Sweep, words: Words): string {
  const { metric, points } = result;
  const expected = metricBands(words.scenario).get(metric);
  if (expected === undefined) return spanOf(result, words);
  const inside = points.filter(({ metrics }) => isWithin(metrics[metric].mean, expected));
  const straddles = ({ low, high }: Estimate): boolean =>
    [expected.low, expected.high].some((edge) => edge !== undefined && low < edge && edge < high);
  const borderline = points.filter(({ metrics }) => straddles(metrics[metric]));
  const doubt =
    borderline.length === 0 ? "" : ` It is too near an edge to be sure ${placesOf(borderline, result, words)}.`;
  return `${spanOf(result, words)} It is as expected (${band(expected, words.kind(metric))}) ${placesOf(inside, result, words)}.${doubt}`;
}
