/** What a command has to say, apart from how it is shown: in a terminal, as HTML, as Markdown or as files. */
import type { TopLevelSpec } from "vega-lite";
import type { TraceEvent } from "../../engine/record/trace.js";

export type Cell = string | number | boolean | undefined;

export interface Table {
  type: "table";
  title?: string;
  columns: string[];
  rows: Cell[][];
  note?: string;
}

export interface Chart {
  type: "chart";
  /** Its files' stem. */
  name: string;
  title: string;
  subtitle: string;
  /** Without its title, which a page sets as text that can wrap. */
  spec: TopLevelSpec;
}

export interface Notes {
  type: "notes";
  title?: string;
  items: string[];
}

export interface Story {
  type: "story";
  title: string;
  events: TraceEvent[];
  omitted: number;
}

export type Block = Table | Chart | Notes | Story;

export interface Section {
  title: string;
  blocks: Block[];
  /** Whether a page shows it only on request. */
  folded?: boolean;
}

export interface Csv {
  /** Its file's stem. */
  name: string;
  columns: string[];
  rows: Cell[][];
}

export interface Report {
  title: string;
  /** The runs and the seed. */
  basis: string;
  /** A sentence or two. */
  answer: string;
  /** What the terminal shows below the answer. */
  brief: (Table | Notes)[];
  sections: Section[];
  csvs: Csv[];
}

/** The stems of all that a report may hold. They are known before anything is played, so that a folder can be checked. */
export interface Contents {
  csvs: string[];
  charts: string[];
}

export function table(title: string | undefined, columns: string[], rows: Cell[][], note?: string): Table {
  return { type: "table", title, columns, rows, note };
}

/** Leaves out the tables that are empty. */
export function withRows(...tables: Table[]): Table[] {
  return tables.filter(({ rows }) => rows.length > 0);
}

/** Each record's cells go under the columns of their names. Where it has none, the cell is empty. */
export function csvOf(name: string, columns: string[], records: readonly Record<string, Cell>[]): Csv {
  return { name, columns, rows: records.map((record) => columns.map((column) => record[column])) };
}

/** Leaves out what is falsy; no block at all if nothing remains. */
export function notes(items: (string | false | undefined)[], title?: string): Notes[] {
  const kept = items.filter((item) => typeof item === "string").filter(Boolean);
  return kept.length === 0 ? [] : [{ type: "notes", title, items: kept }];
}

/** A table of no more than `most` rows, which says where the rest are. */
export function topRows(whole: Table, most: number, where: string): Table {
  const more = whole.rows.length - most;
  if (more <= 0) return whole;
  return {
    ...whole,
    rows: whole.rows.slice(0, most),
    note: [whole.note, `${cellText(more)} more in ${where}.`].filter(Boolean).join(" "),
  };
}

export function chartsOf({ sections }: Report): Chart[] {
  return sections.flatMap(({ blocks }) => blocks.filter((block) => block.type === "chart"));
}

/** Each row's text under each column, and whether each column holds figures, which are set flush right. */
export function laidOut({ columns, rows }: Table): { texts: string[][]; numeric: boolean[] } {
  const isFigure = (cell: Cell): boolean =>
    typeof cell !== "string" ||
    /^(|–|(\S+: )?((under|over) )?[-+]?[\d.,]+( ?%| points?)?( to [-+]?[\d.,]+( ?%| points?)?)?)$/.test(cell);
  const texts = rows.map((row) => columns.map((_, column) => cellText(row[column])));
  return { texts, numeric: columns.map((_, column) => rows.every((row) => isFigure(row[column]))) };
}

function cellText(cell: Cell): string {
  if (typeof cell === "boolean") return cell ? "yes" : "no";
  return typeof cell === "number" ? cell.toLocaleString("en-US") : (cell ?? "");
}
