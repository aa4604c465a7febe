/** Tables and CSV files that are made of a list of items, with each heading written beside its cell. */
import { present, type Some } from "../../engine/script/facts.js";
import { grouped } from "../../schema/messages.js";
import { joinSentences } from "./phrases.js";
import { type Cell, type Csv, type Label, type ReportTerm, type Table, table } from "./report.js";

/** A column's heading, and its cell in one row. */
export type Entry = readonly [heading: Label, cell: Cell | ReportTerm];

/** The rows that a table keeps when it is cut short: what they are, as in "the deadliest scenes", and what ranks them. */
export type RowPriority<T> = readonly [kept: string, weightOf: (item: T, index: number) => number];

interface TableOptions<T> {
  title?: Label;
  note?: string;
  /** Where all the rows are. With it, the table has no more than `most`: the first, unless it `keeps` others. */
  file?: string;
  most?: number;
  keeps?: RowPriority<T>;
}

/** A row for each item, or no table if there are none. All rows must have the same headings. */
export function tableOf<T>(
  items: readonly T[],
  entriesOf: (item: T, index: number) => Some<Entry>,
  { title, note, file, most = file === undefined ? items.length : 60, keeps }: TableOptions<T> = {},
): Table[] {
  const shown = heaviest([...items.keys()], most, (i) => keeps?.[1](items[i], i) ?? 0);
  const entries = shown.map((i) => present(entriesOf(items[i], i)));
  if (entries.length === 0) return [];
  const more = items.length - shown.length;
  const rest = [keeps && `These are ${keeps[0]}.`, `${grouped(more)} more in ${file}.`];
  const columns = entries[0].map(([heading]) => heading);
  const rows = entries.map((row) => row.map(([, cell]) => cell));
  return [table(title, columns, rows, more > 0 ? joinSentences([note, ...rest]) : note)];
}

/** The `most` items with the greatest weights, in their own order. Of equals, the earlier are kept. */
export function heaviest<T>(items: readonly T[], most: number, weightOf: (item: T, index: number) => number): T[] {
  const weights = items.map(weightOf);
  const kept = new Set([...items.keys()].sort((a, b) => weights[b] - weights[a]).slice(0, most));
  return items.filter((_, index) => kept.has(index));
}

/** The columns are the first record's keys, unless they are given. So only with given columns is there an empty file. */
export function csvOf(name: string, records: readonly Record<string, Cell>[], given?: string[]): Csv[] {
  const columns = given ?? Object.keys(records[0] ?? {});
  const rows = records.map((record) => columns.map((column) => record[column]));
  return columns.length === 0 ? [] : [{ name, columns, rows }];
}

/** A cell that is empty where there is nothing to divide by. */
export function ratio(part: number, whole: number): number | undefined {
  return whole === 0 ? undefined : part / whole;
}
