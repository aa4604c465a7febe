/** Estimates as the columns of a table, and as the tidy rows of a CSV file. */
import type { Estimate } from "../../stats/intervals.js";
import type { Combination } from "../../study/shared/candidate.js";
import { INTERVAL } from "../words/glossary.js";
import type { Words } from "../words/words.js";
import { change, type FigureKind, interval, level, type Measured } from "./phrases.js";
import type { Cell, Csv, Label } from "./report.js";
import type { Entry } from "./tables.js";

type Metrics = Record<string, Estimate>;

export function levelEntries(heading: Label, estimate: Measured, kind: FigureKind): Entry[] {
  return [
    [heading, level(estimate, kind)],
    [INTERVAL, interval(estimate, kind)],
  ];
}

export function changeEntries(heading: Label, estimate: Measured, kind: FigureKind, range: Label = INTERVAL): Entry[] {
  return change(estimate, kind).map((cell, i) => [[heading, range][i], cell]);
}

/** A study's own metric with its interval, and then the levels of the others. */
export function metricEntries(metrics: Metrics, [own, ...others]: readonly string[], words: Words): Entry[] {
  return [
    ...levelEntries(words.figure(own), metrics[own], words.kind(own)),
    ...others.map((each): Entry => [words.figure(each), metrics[each] && level(metrics[each], words.kind(each))]),
  ];
}

export function valueEntries(values: Combination, words: Words): Entry[] {
  return Object.entries(values).map(([path, value]) => [words.path(path), words.cell(path, value)]);
}

const FIGURES = ["mean", "low", "high", "sd", "runs"] as const;

/** A row for each metric of each version, between that version's cells under the columns `before` and `after`. */
export function estimatesCsv(
  name: string,
  before: readonly string[],
  versions: readonly (readonly [before: readonly Cell[], metrics: Metrics, ...after: Cell[]])[],
  ...after: string[]
): Csv {
  const rows = versions.flatMap(([lead, metrics, ...rest]) =>
    Object.entries(metrics).map(([metric, each]) => [...lead, metric, ...FIGURES.map((key) => each[key]), ...rest]),
  );
  return { name, columns: [...before, "metric", ...FIGURES, ...after], rows };
}
