import type { Scenario } from "../scenario/scenario.js";
import { describeValues } from "../study/grid.js";
import type { Answer } from "../study/search.js";
import type { Point } from "../study/sweep.js";
import type { Tuning } from "../study/tune.js";
import { gridChart } from "./charts/grid-chart.js";
import { counted, exact, kindOf, levelWithInterval, listed, precisionNote, rough } from "./format.js";
import { ESTIMATE_COLUMNS, estimateRows } from "./headline.js";
import { type Chart, type Contents, notes, type Report, shortened, type Table } from "./report.js";
import { rulingsSection } from "./rulings.js";
import { pointsTable } from "./sweep-report.js";

export const TUNE_CONTENTS: Contents = { csvs: ["tune", "search"], charts: ["tune"] };

export function tuneReport(result: Tuning, scenario: Scenario): Report {
  const { name, target, answers, axes, precision } = result;
  const { metric } = target;
  const cases = Object.keys(answers[0].for);
  const paths = [...cases, ...axes.map(({ path }) => path)];
  const cells = (answer: Answer, { values }: Pick<Point, "values">) => [
    ...cases.map((path) => answer.for[path]),
    ...axes.map(({ path }) => values[path]),
  ];
  const cautions = notes([
    ...answers.flatMap((answer) => cautionsOf(answer, result)),
    precisionNote({ metric, ...precision }),
  ]);
  const around = answers.flatMap((answer) =>
    finalists(answer, result).map((point) => ({ ...point, values: { ...answer.for, ...point.values } })),
  );
  const nearby = pointsTable(
    axes.length === 1 && axes[0].ordered ? "The answer and its neighbours, on fresh dice" : "The best, on fresh dice",
    around,
    metric,
  );
  const main = cases.length === 0 ? nearby : encounterTable(result);
  return {
    title: name,
    basis: `${counted(result.totalRuns, "run")} in all, seed "${result.seed}"`,
    answer: answerOf(result),
    brief: [main, ...cautions],
    sections: [
      { title: "The answer", blocks: [main, ...cautions] },
      {
        title: "The search",
        blocks: [searchChart(result), ...(cases.length === 0 ? [] : [shortened(nearby, 200, "tune.csv")])],
      },
      rulingsSection(scenario),
    ],
    csvs: [
      {
        name: "tune",
        columns: [...paths, "role", ...ESTIMATE_COLUMNS],
        rows: answers.flatMap((answer) => {
          const roles = { answer: [answer], neighbour: answer.neighbours, "runner-up": answer.runnersUp };
          return Object.entries(roles).flatMap(([role, points]) =>
            points.flatMap((point) => estimateRows([...cells(answer, point), role], point.metrics)),
          );
        }),
      },
      {
        name: "search",
        columns: [...paths, ...ESTIMATE_COLUMNS],
        rows: answers.flatMap((answer) =>
          answer.screened.flatMap((each) => estimateRows(cells(answer, each), { [metric]: each })),
        ),
      },
    ],
  };
}

/** Neighbours in the order of their values; combinations best first. */
function finalists(answer: Answer, { axes: [axis] }: Tuning): Point[] {
  const position = ({ values }: Point): number => axis.values.indexOf(values[axis.path]);
  return [...[answer, ...answer.neighbours].sort((a, b) => position(a) - position(b)), ...answer.runnersUp];
}

function aim({ target }: Tuning): string {
  return `${target.metric} = ${exact(target.value, kindOf(target.metric))}`;
}

function answerOf(result: Tuning): string {
  const { metric } = result.target;
  const { answers } = result;
  const [first] = answers;
  if (Object.keys(first.for).length > 0) {
    const missed = answers.filter(({ reachable }) => !reachable).length;
    const pairs = answers.map(
      (answer) => `${Object.values(answer.values).join(" and ")} for ${describeValues(answer.for)}`,
    );
    return `For ${aim(result)}, set ${listed(Object.keys(first.values))} to ${listed(pairs, 6)}.${missed > 0 ? ` The target cannot be reached in ${counted(missed, "case")}.` : ""}`;
  }
  const found = `${describeValues(first.values)}, which gives ${levelWithInterval(first.metrics[metric], kindOf(metric))}`;
  return first.reachable
    ? `Nearest to ${aim(result)} is ${found}.`
    : `${aim(result)} cannot be reached in this range. The closest is ${found}.`;
}

function cautionsOf(answer: Answer, { target: { metric } }: Tuning): (string | false)[] {
  const lead = Object.keys(answer.for).length === 0 ? "" : `For ${describeValues(answer.for)}: `;
  return [
    !answer.reachable && lead !== "" && `${lead}the target cannot be reached in this range, and the closest is shown.`,
    answer.ties.length > 0 &&
      `${lead}${describeValues(answer.values)} ties with ${listed(answer.ties.map(describeValues), 6)}.`,
    !answer.monotonic &&
      `${lead}${metric} is not monotonic over this range: it both rises and falls, so other values may come close too.`,
  ];
}

function encounterTable(result: Tuning): Table {
  const { answers, axes, target } = result;
  const whole = pointsTable(
    "Encounter table",
    answers.map((answer) => ({ ...answer, values: { ...answer.for, ...answer.values } })),
    target.metric,
  );
  if (answers.every(({ neighbours }) => neighbours.length === 0)) return whole;
  const sides = answers.map((answer) => {
    const row = finalists(answer, result);
    return [-1, 1].map((side) => {
      const point = row[row.indexOf(answer) + side];
      return (
        point && `${point.values[axes[0].path]}: ${rough(point.metrics[target.metric].mean, kindOf(target.metric))}`
      );
    });
  });
  return {
    ...whole,
    columns: [...whole.columns, "one down", "one up"],
    rows: whole.rows.map((row, i) => [...row, ...sides[i]]),
  };
}

function searchChart(result: Tuning): Chart {
  const { name, target, answers, axes } = result;
  const cases = Object.keys(answers[0].for).map((path) => ({ path, values: [], ordered: false }));
  return gridChart({
    name: "tune",
    title: `Tuning for ${aim(result)}`,
    subtitle: `${name}. The answer is marked in red. Values far from the target had few runs.`,
    metric: target.metric,
    axes: [...axes, ...cases],
    curves: axes.length === 1,
    points: answers.flatMap((answer) =>
      answer.screened.map((estimate) => ({
        values: { ...answer.for, ...estimate.values },
        estimate,
        chosen: describeValues(estimate.values) === describeValues(answer.values),
      })),
    ),
    band: { low: target.value, high: target.value },
  });
}
