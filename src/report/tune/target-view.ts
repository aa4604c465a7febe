/** The tables and the chart of a tuning to one plain value. */
import type { Point } from "../../study/sweep.js";
import type { Answer, Tuning } from "../../study/tune/tuning.js";
import { gridChart } from "../charts/grid-chart.js";
import { estimatesCsv, metricEntries, valueEntries } from "../model/estimates.js";
import { headlineMetrics } from "../model/headline.js";
import { counted, joinSentences, level } from "../model/phrases.js";
import type { Chart, Table } from "../model/report.js";
import { type Entry, tableOf } from "../model/tables.js";
import { FRESH_DICE } from "../words/glossary.js";
import type { Words } from "../words/words.js";
import { cellsAt, hasCases, type ObjectiveView, pointAt, tunedPaths } from "./answers.js";
import { targetAdvice, targetCautions, targetHeadline, targetPhrase } from "./target-wording.js";

const MOST_FINALISTS = 200;
const SIDES = [
  { step: -1, heading: { name: "one down", meaning: "the value before the answer, and what it gives" } },
  { step: 1, heading: { name: "one up", meaning: "the value after the answer, and what it gives" } },
];

/** A point, and the answer that it is or that it stands beside. */
type Finalist = readonly [Point, Answer];

export function targetView(result: Tuning, words: Words): ObjectiveView {
  const { target, answers } = result;
  const screened = answers.flatMap((answer) =>
    answer.screened.map((each) => [cellsAt(each, answer, result), { [target.metric]: each }] as const),
  );
  const title = { name: finalistsTitle(result), meaning: `its figures are ${FRESH_DICE}` };
  const all = answers.flatMap((answer) => finalists(answer, result).map((point): Finalist => [point, answer]));
  const cut = hasCases(result) && { file: "tune.csv", most: MOST_FINALISTS };
  const nearby = tableOf(all, finalistEntries(all, result, words), { title, ...cut });
  return {
    effort: `${counted(result.totalRuns, "run")} in all`,
    headline: targetHeadline(result, words),
    tables: hasCases(result) ? encounterTable(result, words) : nearby,
    cautions: answers.flatMap((answer) => targetCautions(answer, result, words)),
    subject: words.subject(target.metric),
    sections: [{ title: "The search", blocks: [searchChart(result, words), ...(hasCases(result) ? nearby : [])] }],
    csvs: [estimatesCsv("search", tunedPaths(result), screened)],
    adviceOn: (miss, naming) => targetAdvice(miss, result, naming),
  };
}

function finalistsTitle({ axes, answers }: Tuning): string {
  const missed = answers.some(({ miss }) => miss !== undefined);
  if (axes.length === 1 && axes[0].ordered)
    return `The ${missed ? "closest" : "answer"} and its neighbours, on fresh dice`;
  return `The ${missed ? "closest" : "best"}, on fresh dice`;
}

/** Neighbours in the order of their values; combinations best first. */
function finalists(answer: Answer, { axes: [axis] }: Tuning): Point[] {
  const position = ({ values }: Point): number => axis.values.indexOf(values[axis.path]);
  return [...[answer, ...answer.neighbours].sort((a, b) => position(a) - position(b)), ...answer.runnersUp];
}

/** The columns of a table of these points. If the tuning has a miss, one of them marks the answers and the misses. */
function finalistEntries(all: readonly Finalist[], { answers, target }: Tuning, words: Words) {
  const shown = headlineMetrics(
    target.metric,
    words.scenario,
    all.map(([point]) => point),
  );
  return ([point, answer]: Finalist): (Entry | false)[] => [
    ...valueEntries({ ...answer.for, ...point.values }, words),
    // Where the closest is a miss, so is all that stands beside it.
    answers.some(({ miss }) => miss) && ["result", answer.miss ? "miss" : point === answer ? "answer" : ""],
    ...metricEntries(point.metrics, shown, words),
  ];
}

function encounterTable(result: Tuning, words: Words): Table[] {
  const { answers, axes, target } = result;
  const own = answers.map((answer): Finalist => [answer, answer]);
  const entriesOf = finalistEntries(own, result, words);
  const sides = answers.some(({ neighbours }) => neighbours.length > 0) ? SIDES : [];
  const beside = (answer: Answer): Entry[] =>
    sides.map(({ step, heading }) => {
      const row = finalists(answer, result);
      const point = row[row.indexOf(answer) + step];
      return [
        heading,
        point && `${point.values[axes[0].path]}: ${level(point.metrics[target.metric], words.kind(target.metric))}`,
      ];
    });
  return tableOf(own, (each) => [...entriesOf(each), ...beside(each[1])], { title: "Encounter table" });
}

function searchChart(result: Tuning, words: Words): Chart {
  const { target, answers, axes } = result;
  const cases = Object.keys(answers[0].for).map((path) => ({ path, values: [], ordered: false }));
  const curves = axes.length === 1;
  const key = [
    curves && "The green line is the target.",
    answers.some(({ miss }) => miss === undefined) && `The answer is ${curves ? "ringed" : "outlined"} in orange.`,
    answers.some(({ miss }) => miss !== undefined) &&
      `${curves ? "A cross" : "A dashed outline"} marks the closest miss, where no value will do.`,
  ];
  return gridChart({
    name: "tune",
    title: `Tuning for ${targetPhrase(result, words)}`,
    subtitle: `${words.name}. ${joinSentences(key)} The values in the table are drawn from its fresh dice. The rest had fewer runs.`,
    metric: target.metric,
    words,
    axes: [...axes, ...cases],
    curves,
    points: answers.flatMap((answer) =>
      answer.screened.map((screened) => {
        const fresh = pointAt(screened.values, finalists(answer, result));
        return {
          values: { ...answer.for, ...screened.values },
          estimate: fresh?.metrics[target.metric] ?? screened,
          chosen: fresh === answer && answer.miss === undefined,
          missed: fresh === answer && answer.miss !== undefined,
        };
      }),
    ),
    band: { low: target.value, high: target.value },
  });
}
