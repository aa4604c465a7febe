import type { Scenario } from "../scenario/scenario.js";
import { describeValues } from "../study/grid.js";
import type { Point, Sweep } from "../study/sweep.js";
import { gridChart } from "./charts/grid-chart.js";
import { band, counted, interval, kindOf, level, listed, precisionNote } from "./format.js";
import { chartName, ESTIMATE_COLUMNS, estimateRows, headlineMetrics, isWithin, metricBands } from "./headline.js";
import { type Contents, notes, type Report, shortened, type Table, table } from "./report.js";
import { rulingsSection } from "./rulings.js";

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
    level(metrics[metric], kindOf(metric)),
    interval(metrics[metric], kindOf(metric)),
    ...others.map((other) => level(metrics[other], kindOf(other))),
  ]);
  return table(title, [...paths, metric, "95 % interval", ...others], rows);
}

export function sweepReport(result: Sweep, scenario: Scenario): Report {
  const { name, metric, axes, points } = result;
  const bands = metricBands(scenario);
  const [fewest, most] = [Math.min, Math.max].map((pick) => pick(...points.map(({ runs }) => runs)));
  const runs = `${fewest === most ? "" : "up to "}${counted(most, "run")} each`;
  const whole = pointsTable(undefined, points, metric);
  const cautions = notes([precisionNote(result.precision)]);
  const charts = chartedMetrics(scenario, metric).map((each) => {
    const expected = bands.get(each);
    const marking = expected && ` ${axes.length === 1 ? "Green" : "Outlined"}: as expected.`;
    const reading =
      axes.length === 1 ? " Blue: 95 % interval." : kindOf(each) === "rate" ? " Cells are in percent." : "";
    return gridChart({
      name: chartName("sweep", each, scenario),
      title: `${each} by ${listed(axes.map(({ path }) => path))}`,
      subtitle: `${name}, ${runs}.${reading}${marking ?? ""}`,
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
    basis: `${counted(points.length, "point")}, ${runs}, seed "${result.seed}"`,
    answer: answerOf(result, scenario),
    brief: [shortened(whole, 60, "sweep.csv"), ...cautions],
    sections: [
      { title: "Charts", blocks: [...cautions, ...charts] },
      { title: "Every point", blocks: [shortened(whole, 400, "sweep.csv")] },
      rulingsSection(scenario),
    ],
    csvs: [
      {
        name: "sweep",
        columns: [...axes.map(({ path }) => path), ...ESTIMATE_COLUMNS],
        rows: points.flatMap(({ values, metrics }) =>
          estimateRows(
            axes.map(({ path }) => values[path]),
            metrics,
          ),
        ),
      },
    ],
  };
}

function answerOf({ metric, points, axes }: Sweep, scenario: Scenario): string {
  const kind = kindOf(metric);
  const ranked = points.toSorted((a, b) => b.metrics[metric].mean - a.metrics[metric].mean);
  const [highest, lowest] = [ranked[0], ranked[ranked.length - 1]];
  const at = ({ metrics, values }: Point): string => `${level(metrics[metric], kind)} at ${describeValues(values)}`;
  let span = `${metric} runs from ${at(highest)} down to ${at(lowest)}.`;
  if (points.length === 1) span = `${metric} is ${at(highest)}.`;
  else if (highest.metrics[metric].mean === lowest.metrics[metric].mean)
    span = `${metric} is ${level(highest.metrics[metric], kind)} at every point.`;

  const expected = metricBands(scenario).get(metric);
  if (expected === undefined) return span;
  const inside = points.filter(({ metrics }) => isWithin(metrics[metric].mean, expected));
  let where = counted(inside.length, "point");
  if (inside.length === 0) where = "no point";
  else if (inside.length === points.length) where = points.length === 1 ? "that point" : "every point";
  else if (axes.length === 1)
    where = `${axes[0].path}=${listed(inside.map(({ values }) => String(values[axes[0].path])))}`;
  else if (inside.length <= 3) where = inside.map(({ values }) => describeValues(values)).join("; ");
  return `${span} It is within the expected ${band(expected, kind)} at ${where}.`;
}
