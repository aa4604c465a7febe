/** What a command has to say, apart from how it is shown: in a terminal, as HTML, as Markdown or as files. */

import type { TopLevelSpec } from "vega-lite";
import { distinctBy } from "../../schema/collections.js";
import { grouped } from "../../schema/messages.js";
import type { Definitions, StatLine, TickBoxes } from "./cards.js";
import type { StoryLine } from "./story-lines.js";

export type Cell = string | number | boolean | undefined;

/** A metric, a setting or a word of statistics, by its plain name. */
export interface ReportTerm {
  name: string;
  /** The metric, path or key that one would type. It is shown beside the name. */
  code?: string;
  /** A page shows the meaning on request, paper and Markdown put it below the block, and a terminal leaves it out. */
  meaning?: string;
}

export type Label = string | ReportTerm;

export interface Table {
  type: "table";
  title?: Label;
  columns: Label[];
  rows: (Cell | ReportTerm)[][];
  note?: string;
  /** How many of the first rows a page sets in bold. */
  boldRows?: number;
  /** Whether its columns are texts to be read side by side, none of which names the row. */
  isParallel?: boolean;
}

export interface Chart {
  type: "chart";
  /** The name of the chart's files, without their endings. */
  name: string;
  title: string;
  subtitle: string;
  /** The spec has no title, which a page sets as text that can wrap. */
  spec: TopLevelSpec;
  /** The spec with its axes swapped, for a page that is too narrow for `spec`. */
  turned?: TopLevelSpec;
  /** The terms that the title, axes and legend use. */
  terms?: ReportTerm[];
}

/** One zone of a map, and what is written in it. */
export interface ZoneBox {
  name: string;
  /** The places of its neighbours among the map's zones. */
  next: readonly number[];
  /** What the zone is like, and who is in it. */
  notes: string[];
  occupants: string[];
  /** Whether any of the side start in it. */
  isStart: boolean;
  /** What befalls the side or the foes in it. A bar's `share` is of the box's width. */
  bars: { text: string; share: number; of: "side" | "foes" }[];
}

export interface MapPicture {
  type: "map";
  /** The name of its files, if it has any. */
  name?: string;
  title: string;
  subtitle?: string;
  zones: ZoneBox[];
}

export interface Notes {
  type: "notes";
  title?: Label;
  items: Label[];
}

/** A command line that is there to be copied. */
export interface Command {
  type: "command";
  /** What the command does, as in `To accept the change`. */
  title: string;
  /** Each word is already quoted for a shell. */
  line: string;
  /** A sentence on where to run it. */
  where?: string;
}

/** What an offered command gets on top of the file, variant and `set` of the report's own command. */
export interface OfferOptions {
  metric?: string;
  set?: Readonly<Record<string, unknown>>;
  run?: string;
  seed?: string;
  /** Whether the command gets the file alone, without the variant and `set`. */
  asFiled?: boolean;
}

/** A host's way to offer another command on the same scenario. */
export type CommandOffer = (title: string, command: string, extras?: OfferOptions) => Command[];

export interface Story {
  type: "story";
  title: string;
  lines: StoryLine[];
  /** How many events came after the last line. */
  omitted: number;
}

/** A framed group of blocks about one creature, scene or set of rules. */
export interface Card {
  type: "card";
  title: string;
  /** What kind of thing the card describes: "Fight". */
  tag?: string;
  /** How many scenes the card lies within. */
  depth: number;
  blocks: Block[];
}

export type Block = Table | Chart | MapPicture | Notes | Command | Story | Card | Definitions | StatLine | TickBoxes;

export interface Section {
  title: string;
  note?: string;
  blocks: Block[];
  /** Whether a page shows the section only on request. */
  folded?: boolean;
}

/** What the HTML and Markdown renderers take: a study's report, or a handout. */
export interface ReportDocument extends Partial<Pick<Digest, "answer" | "caveat" | "basis">> {
  title: string;
  /** Small print below the title. */
  byline?: string;
  sections: Section[];
  /** The command that makes the document again. */
  command?: Command;
  /** Small print at the end. */
  imprint?: readonly string[];
}

export interface Csv {
  /** The name of the file, without `.csv`. */
  name: string;
  columns: string[];
  rows: Cell[][];
}

/** As much of a report as a terminal shows. */
export interface Digest {
  title: string;
  /** The runs and the seed. */
  basis: string;
  /** A sentence or two. */
  answer: string;
  /** What the figures leave out. It stands right below the answer. */
  caveat?: string;
  /** What the terminal shows below the answer. */
  brief: (Table | Notes | Command)[];
}

export interface Report extends Digest {
  sections: Section[];
  csvs: Csv[];
}

/** The names of every CSV and chart that a report may have. They are known before play, so that the folder can be checked. */
export interface Contents {
  csvs: string[];
  charts: string[];
  maps?: string[];
}

export function table(title: Label | undefined, columns: Label[], rows: Table["rows"], note?: string): Table {
  return { type: "table", title, columns, rows, note };
}

export function card(title: string, blocks: Block[], depth = 0, tag?: string): Card {
  return { type: "card", title, tag, depth, blocks };
}

/** `files` are the command's operands, as written. The first tells which folder to run it in. */
export function command(title: string, line: string, files: readonly string[] = []): Command {
  const [first, ...inside] = files[0]?.replace(/^\.\//, "").split("/") ?? [];
  const folder =
    first === undefined || /^\.*$/.test(first)
      ? "where this report was made"
      : `that holds ${inside.length > 0 ? `the folder ${first}` : first}`;
  return { type: "command", title, line, where: `Run it in a terminal, in the folder ${folder}.` };
}

/** Leaves out the tables that are empty. */
export function withRows(...tables: Table[]): Table[] {
  return tables.filter(({ rows }) => rows.length > 0);
}

/** Leaves out the items that are falsy, and gives no block if none remains. */
export function notes(items: (Label | false | undefined)[], title?: Label): Notes[] {
  const kept = items.filter((item): item is Label => Boolean(item));
  return kept.length === 0 ? [] : [{ type: "notes", title, items: kept }];
}

export function chartsOf({ sections }: Report): Chart[] {
  return sections.flatMap(({ blocks }) => blocks.filter((block) => block.type === "chart"));
}

/** A label or a cell as a term, with no code word that only repeats its name. */
export function termOf(cell: Cell | ReportTerm): ReportTerm {
  if (typeof cell !== "object") return { name: cellText(cell) };
  return cell.code === cell.name ? { ...cell, code: undefined } : cell;
}

/** `Wins (win_rate)`. */
export function labelText(cell: Cell | ReportTerm): string {
  const { name, code } = termOf(cell);
  return code === undefined ? name : `${name} (${code})`;
}

/** The terms of a block that have a meaning, once each. */
export function glossaryOf(block: Block): Required<Pick<ReportTerm, "name" | "meaning">>[] {
  const entries = labelsIn(block).flatMap((label) =>
    typeof label === "object" && label.meaning !== undefined ? { name: labelText(label), meaning: label.meaning } : [],
  );
  return distinctBy(entries, ({ name, meaning }) => `${name}\n${meaning}`);
}

function labelsIn(block: Block): (Cell | ReportTerm)[] {
  if (block.type === "table") return [block.title, ...block.columns, ...block.rows.flat()];
  if (block.type === "notes") return [block.title, ...block.items];
  return block.type === "chart" ? (block.terms ?? []) : [];
}

/** Whether each column holds only figures, which are set flush right. */
export function figureColumns({ columns, rows }: Table): boolean[] {
  const isFigure = (cell: Cell | ReportTerm): boolean =>
    typeof cell === "string"
      ? /^(|–|(\S+: )?((under|over) )?[-+]?[\d.,]+( ?%| points?)?( to [-+]?[\d.,]+( ?%| points?)?)?)$/.test(cell)
      : typeof cell !== "object";
  return columns.map((_, column) => rows.every((row) => isFigure(row[column])));
}

const MOST_NAME_COLUMNS = 4;

/** How many columns name a row: the fewest, from the left, that tell all rows apart. */
export function rowNameCount({ columns, rows, isParallel }: Table): number {
  if (isParallel) return 0;
  for (let count = 1; count < columns.length && count <= MOST_NAME_COLUMNS; count++)
    if (new Set(rows.map((row) => JSON.stringify(row.slice(0, count)))).size === rows.length) return count;
  return 1;
}

function cellText(cell: Cell): string {
  if (typeof cell === "boolean") return cell ? "yes" : "no";
  return typeof cell === "number" ? grouped(cell) : (cell ?? "");
}
