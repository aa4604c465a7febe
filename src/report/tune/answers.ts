/** What the reports of both objectives share: an answer's cases, what is shown beside it, and the advice to widen. */
import { type Combination, describeValues } from "../../study/shared/candidate.js";
import type { Point } from "../../study/sweep.js";
import { type Answer, isHit, type Tuning, type Widening } from "../../study/tune/tuning.js";
import { andList } from "../model/phrases.js";
import type { Cell, Csv, Section, Table } from "../model/report.js";
import type { Words } from "../words/words.js";

export const MOST_LISTED = 6;

/** The parts of a tuning's report that depend on its objective. */
export interface ObjectiveView {
  /** How many runs were played. */
  effort: string;
  headline: string;
  /** The tables that give the answer. */
  tables: Table[];
  cautions: (string | false)[];
  /** What the precision is about. */
  subject: string;
  /** Those that follow the answer. */
  sections: Section[];
  /** Those besides `tune.csv`. */
  csvs: Csv[];
  /** What to try after a miss. */
  adviceOn(miss: Answer, naming: Naming): string;
}

/** How advice speaks of paths and values: as `Words` does on a page, and by their codes in a CSV file. */
export type Naming = Pick<Words, "path" | "values" | "kind" | "reword">;

export function hasCases({ answers }: Tuning): boolean {
  return Object.keys(answers[0].for).length > 0;
}

/** The paths of `for`, and then those of `vary`. */
export function tunedPaths({ answers, axes }: Tuning): string[] {
  return [...Object.keys(answers[0].for), ...axes.map(({ path }) => path)];
}

/** A point's values at the `tunedPaths`. */
export function cellsAt({ values }: Pick<Point, "values">, answer: Answer, result: Tuning): Cell[] {
  return tunedPaths(result).map((path) => ({ ...answer.for, ...values })[path]);
}

/** An answer and all that was played on fresh dice beside it, each with its role in the tables and the CSV files. */
export function rolesOf(answer: Answer): { role: string; point: Point }[] {
  return [
    { role: isHit(answer) ? "answer" : "miss", point: answer },
    ...answer.neighbours.map((point) => ({ role: "neighbour", point })),
    ...answer.runnersUp.map((point) => ({ role: "runner-up", point })),
    ...(answer.alternatives ?? []).map((point, i) => ({ role: `alternative ${i + 1}`, point })),
  ];
}

/** Of `points`, the one with these values. */
export function pointAt<P extends Point>(values: Combination, points: readonly P[]): P | undefined {
  return points.find((point) => describeValues(point.values) === describeValues(values));
}

export function casesOf(answers: readonly Answer[], words: Words): string {
  return andList(
    answers.map((answer) => words.values(answer.for)),
    MOST_LISTED,
  );
}

/** Begins a note on one answer, if there are several. */
export function caseLead(answer: Answer, words: Words): string {
  return Object.keys(answer.for).length > 0 ? `For ${words.values(answer.for)}: ` : "";
}

/** As in "set horde to 9 for players = 3 and 12 for players = 4". */
export function settingByCase({ answers, axes }: Tuning, words: Words): string {
  const valuesOf = (answer: Answer): string[] => axes.map(({ path }) => words.value(path, answer.values[path]));
  const hits = answers
    .filter(isHit)
    .map((answer) => `${valuesOf(answer).join(" and ")} for ${words.values(answer.for)}`);
  return `set ${andList(axes.map(({ path }) => words.typed(path)))} to ${andList(hits, MOST_LISTED)}`;
}

/** Ways that reach what is wanted are all needed. Those that only come nearer each do so alone. */
export function waysOf(widen: readonly Widening[], words: Naming, withValues = true): string {
  const ways = widen.map(
    ({ path, direction, to }) =>
      `${words.path(path).name} ${direction}${withValues && to !== undefined ? ` to ${to}` : ""}`,
  );
  return widen[0].to === undefined ? ways.join(", or ") : andList(ways);
}

/** `besides` is what else to do if a wider range only comes nearer, and `instead` what to do if none helps. */
export function wideningAdvice({ widen }: Answer, words: Naming, besides: string, instead: string): string {
  if (widen.length === 0) return `No wider range was seen to help, so ${instead}.`;
  if (widen[0].to !== undefined) return `Widen ${waysOf(widen, words)}.`;
  return `Widening ${waysOf(widen, words)} comes nearer, but was not enough: ${besides}.`;
}
