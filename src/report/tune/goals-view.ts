/** The tables and the CSV files of a search for goals. */
import { sumSimple } from "simple-statistics";
import { grouped } from "../../schema/messages.js";
import { sizeOf } from "../../study/shared/grid.js";
import type { GoalAnswer, GoalTuning, Proposal } from "../../study/tune/tuning.js";
import { valueEntries } from "../model/estimates.js";
import { counted, fixed } from "../model/phrases.js";
import { type Cell, type Csv, type Label, type Table, table } from "../model/report.js";
import { type Entry, tableOf } from "../model/tables.js";
import { FRESH_DICE } from "../words/glossary.js";
import type { Words } from "../words/words.js";
import { cellsAt, hasCases, type ObjectiveView, rolesOf, tunedPaths } from "./answers.js";
import { goalsChart, searchChart } from "./goals-charts.js";
import {
  DECIDING_INTERVAL,
  decidingIntervalOf,
  goalsAdvice,
  goalsCautions,
  goalsHeadline,
  levelOf,
  wantedOf,
} from "./goals-wording.js";

export function goalsView(result: GoalTuning, words: Words): ObjectiveView {
  const { answers, axes } = result;
  const details = answers.flatMap((answer) => [...goalsTable(answer, words), ...waysTable(answer, words)]);
  const tried = sumSimple(answers.map(({ screened }) => screened.length));
  return {
    effort: `${counted(result.totalRuns, "run")} on ${grouped(tried)} of ${counted(answers.length * sizeOf(axes), "combination")}`,
    headline: goalsHeadline(result, words),
    tables: hasCases(result) ? encounterTable(result, words) : details,
    cautions: goalsCautions(result, words),
    subject: "the goals",
    sections: [
      { title: "Charts", blocks: [goalsChart(result, words), searchChart(result, words)] },
      ...(hasCases(result) ? [{ title: "Each case", folded: true, blocks: details }] : []),
    ],
    csvs: csvsOf(result),
    adviceOn: (miss: GoalAnswer, naming) => goalsAdvice(miss, axes, naming),
  };
}

function titled(title: string, answer: GoalAnswer, words: Words): string {
  return [title, words.values(answer.for)].filter(Boolean).join(", for ");
}

function goalsTable(answer: GoalAnswer, words: Words): Table[] {
  const { goals, before, changes, reachable, runs } = answer;
  const name = titled(`The goals, on ${counted(runs, "run")} of fresh dice`, answer, words);
  return tableOf(
    goals,
    (goal, i) => [
      ["goal", words.figure(goal.figure)],
      ["wanted", wantedOf(goal)],
      changes.length > 0 && before && ["before", levelOf(before[i])],
      [reachable ? "answer" : "nearest", levelOf(goal)],
      [DECIDING_INTERVAL, decidingIntervalOf(goal)],
      ["result", goal.status],
    ],
    { title: { name, meaning: `the figures are ${FRESH_DICE}` } },
  );
}

/** A column for each way, so that the knobs that it moves stand out. */
function waysTable(answer: GoalAnswer, words: Words): Table[] {
  if (answer.alternatives.length === 0) return [];
  const ways = [answer, ...answer.alternatives];
  const row = (name: Label, before: Cell | Label, cellOf: (way: Proposal) => Label): Table["rows"][number] => [
    name,
    before,
    ...ways.map(cellOf),
  ];
  const changeAt = (path: string, { changes }: Proposal) => changes.find((change) => change.path === path);
  const rows = [
    ...Object.entries(answer.values).map(([path, value]) =>
      row(words.path(path), words.cell(path, (changeAt(path, answer) ?? { from: value }).from ?? ""), (way) =>
        words.cell(path, changeAt(path, way)?.to ?? "–"),
      ),
    ),
    row("size of the change", "", ({ change }) => fixed(change, 2)),
    ...answer.goals.map(({ figure }, i) =>
      row(words.figure(figure), answer.before && levelOf(answer.before[i]), ({ goals }) => levelOf(goals[i])),
    ),
  ];
  const note = "A dash is no change. Moving one value across its whole range is a change of 1.";
  const columns = ["", "before", ...rolesOf(answer).map(({ role }) => role)];
  return [table(titled("Ways to meet them", answer, words), columns, rows, note)];
}

function encounterTable({ answers }: GoalTuning, words: Words): Table[] {
  const wanted = answers[0].goals.map((goal) => `${words.figure(goal.figure).name} ${wantedOf(goal)}`).join("; ");
  return tableOf(
    answers,
    (answer) => [
      ...valueEntries({ ...answer.for, ...answer.values }, words),
      ["result", answer.reachable ? "met" : "miss"],
      ...answer.goals.map((goal): Entry => [words.figure(goal.figure), levelOf(goal)]),
    ],
    { title: "Encounter table, on fresh dice", note: `Wanted: ${wanted}.` },
  );
}

function csvsOf(result: GoalTuning): Csv[] {
  const paths = tunedPaths(result);
  const goals = result.answers.flatMap((answer) =>
    [answer, ...answer.alternatives].flatMap((way, i) => {
      const lead = [...cellsAt(way, answer, result), rolesOf(answer)[i].role, way.change];
      return way.goals.map(({ figure, band, value, low, high, status, checkRuns = way.runs }) =>
        lead.concat(checkRuns, figure, band.low, band.high, value, low, high, status),
      );
    }),
  );
  const search = result.answers.flatMap((answer) =>
    answer.screened.flatMap((each) => {
      const lead = [...cellsAt(each, answer, result), each.change, each.runs];
      return answer.goals.map(({ figure }) => [...lead, figure, each.figures[figure]]);
    }),
  );
  const judged = ["role", "change", "runs", "goal", "at_least", "at_most", "value", "low", "high", "status"];
  return [
    { name: "goals", columns: [...paths, ...judged], rows: goals },
    { name: "search", columns: [...paths, "change", "runs", "goal", "value"], rows: search },
  ];
}
