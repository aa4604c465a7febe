import type { Reword } from "../scenario/option-mentions.js";
import type { Scenario } from "../scenario/scenario.js";
import type { Estimate } from "../stats/intervals.js";
import { describeValues } from "../study/shared/grid.js";
import type { Point, Sweep } from "../study/sweep.js";
import { gridChart } from "./charts/grid-chart.js";
import { chartName, estimateCells, estimatesCsv, headlineMetrics, isWithin, metricBands } from "./model/headline.js";
import { band, counted, level, listed, metricKind, precisionNote } from "./model/phrases.js";
import { type Contents, notes, type Report, type Table, table, topRows } from "./model/report.js";
import { variedRulingsSection } from "./model/rulings.js";

function chartedMetrics(scenario: Scenario, metric: string): string[] {
  return [...new Set([...headlineMetrics(metric), ...metricBands(scenario).keys()])];
}

export function sweepContents(scenario: Scenario, metric: string): Contents {
  return {
    csvs: ["sweep"],
    charts: chartedMetrics(scenario, metric).map((each) => chartName("sweep", each, scenario)),
  };
}

/** A row for each point: its values, the metric with its interval, and the other headline metrics. */
export function pointsTable(title: string | undefined, points: readonly Point[], metric: string): Table {
  const paths = Object.keys(points[0].values);
  const others = headlineMetrics(metric).slice(1);
  const rows = points.map(({ values, metrics }) => [
    ...paths.map((path) => String(values[path])),
    ...estimateCells(metrics, metric),
    ...others.map((other) => level(metrics[other], metricKind(other))),
  ]);
  return table(title, [...paths, metric, "95 % interval", ...others], rows);
}

export function sweepReport(result: Sweep, scenario: Scenario, reword: Reword): Report {
  const { name, metric, axes, points } = result;
  const paths = axes.map(({ path }) => path);
  const bands = metricBands(scenario);
  const [fewest, most] = [Math.min, Math.max].map((pick) => pick(...points.map(({ runs }) => runs)));
  const runs = `${fewest === most ? "" : "up to "}${counted(most, "run")} each`;
  const whole = pointsTable(undefined, points, metric);
  const cautions = notes([precisionNote(result.precision, reword)]);
  const hasHoles = points.length < axes.reduce((product, { values }) => product * values.length, 1);
  const only = hasHoles ? ` where ${result.where}` : "";
  const charts = chartedMetrics(scenario, metric).map((each) => {
    const expected = bands.get(each);
    const marking = expected && ` ${axes.length === 1 ? "Green" : "Outlined"}: as expected.`;
    const reading =
      axes.length === 1 ? " Blue: 95 % interval." : metricKind(each) === "rate" ? " Cells are in percent." : "";
    return gridChart({
      name: chartName("sweep", each, scenario),
      title: `${each} by ${listed(paths)}`,
      subtitle: `${name}, ${runs}${only && `, only${only}`}.${reading}${marking ?? ""}`,
      metric: each,
      axes,
      points: points.flatMap(({ values, metrics }) =>
        metrics[each] === undefined ? [] : { values, estimate: metrics[each] },
      ),
      band: expected,
    });
  });
  return {
    title: name,
    basis: `${counted(points.length, "point")}${only}, ${runs}, seed "${result.seed}"`,
    answer: answerOf(result, scenario),
    brief: [topRows(whole, 60, "sweep.csv"), ...cautions],
    sections: [
      { title: "Charts", blocks: [...cautions, ...charts] },
      { title: "Every point", blocks: [topRows(whole, 400, "sweep.csv")] },
      variedRulingsSection(scenario, points),
    ],
    csvs: [estimatesCsv("sweep", paths, points)],
  };
}

/** Names the points if they are few, or lie along one path, and otherwise counts them. */
function placesOf(some: readonly Point[], { points, axes: [{ path }, ...more] }: Sweep): string {
  if (some.length === 0) return "no point";
  if (some.length === points.length) return points.length === 1 ? "that point" : "every point";
  if (more.length === 0) return `${path}=${listed(some.map(({ values }) => String(values[path])))}`;
  return some.length <= 3 ? some.map(({ values }) => describeValues(values)).join("; ") : counted(some.length, "point");
}

function spanOf(result: Sweep): string {
  const { metric, points } = result;
  const ranked = points.map(({ metrics }) => metrics[metric]).sort((a, b) => b.mean - a.mean);
  const [highest, lowest] = [ranked[0], ranked[ranked.length - 1]];
  const at = (estimate: Estimate): string => {
    const there = points.filter(({ metrics }) => metrics[metric].mean === estimate.mean);
    return `${level(estimate, metricKind(metric))} at ${points.length === 1 ? describeValues(points[0].values) : placesOf(there, result)}`;
  };
  if (highest.mean === lowest.mean) return `${metric} is ${at(highest)}.`;
  const doubt = highest.low <= lowest.high ? " Their intervals overlap, so that may be noise." : "";
  return `${metric} runs from ${at(highest)} down to ${at(lowest)}.${doubt}`;
}

function answerOf(result: Sweep, scenario: Scenario): string {
  const { metric, points } = result;
  const expected = metricBands(scenario).get(metric);
  if (expected === undefined) return spanOf(result);
  const inside = points.filter(({ metrics }) => isWithin(metrics[metric].mean, expected));
  const straddles = ({ low, high }: Estimate): boolean =>
    [expected.low, expected.high].some((edge) => edge !== undefined && low < edge && edge < high);
  const borderline = points.filter(({ metrics }) => straddles(metrics[metric]));
  const doubt = borderline.length === 0 ? "" : ` It is too near an edge to be sure at ${placesOf(borderline, result)}.`;
  return `${spanOf(result)} It is within the expected ${band(expected, metricKind(metric))} at ${placesOf(inside, result)}.${doubt}`;
}
