/** Finding the table in a sheet: its header, and the rows and columns that count. That needs no system. */
import { foldKeyword, gather, InputError, nearest, type Problem, quoted, refusal } from "../../schema/messages.js";
import { isKnownKey } from "../compose/system-keys.js";
import { printable } from "../parse/tree.js";
import { type Cell, type Grid, placeIn } from "./grid.js";
import { KINDS, type Kind, kindNamed } from "./kinds.js";
import { doubtAbout, isComment, nameIn } from "./row-names.js";

export interface Row {
  name: Cell;
  /** Each is under one of the headings. */
  values: Cell[];
}

export interface Table {
  grid: Grid;
  kind: Kind;
  /** The cell that says what the rows are. */
  corner: Cell;
  headings: Cell[];
  rows: Row[];
}

const FIRST_HEADING = "A table's first column is headed foe, member, weapon or item, and holds the names.";
const OR_PASS_OVER = "To have a sheet passed over, begin its name with #.";

/** The tables of one file. A workbook may have sheets with none. */
export function tablesIn(file: string, grids: readonly Grid[], warnings: Problem[]): Table[] {
  const problems: Problem[] = [];
  const tables = grids
    .filter(({ sheet }) => sheet === undefined || !isForPeople(sheet))
    .flatMap((grid) => gather(problems, () => tableIn(grid, problems, warnings)) ?? []);
  if (problems.length > 0) throw new InputError(problems);
  if (tables.length === 0) throw refusal(`the file has no table. ${FIRST_HEADING}`, { file });
  return tables;
}

/** Of a column's heading, or a sheet's name. */
function isForPeople(heading: string): boolean {
  return heading.startsWith("#") || foldKeyword(heading) === "notes";
}

/** The cells of a row that count, if it is a header. */
function headingsIn(row: readonly Cell[]): Cell[] {
  return row
    .filter(({ isCovered }) => !isCovered)
    .map((cell) => ({ ...cell, text: printable(cell.text) }))
    .filter(({ text }) => text !== "" && !isForPeople(text));
}

function keysAmong([, ...headings]: readonly Cell[]): number {
  return headings.filter(({ text }) => isKnownKey(text.split(".")[0])).length;
}

function isMostlyKeys(headings: readonly Cell[]): boolean {
  return headings.length > 1 && 2 * keysAmong(headings) >= headings.length - 1;
}

/** Not the title "Foes", nor a line of notes that explains the word. */
function mayBeHeader([first, ...rest]: readonly Cell[]): boolean {
  if (first === undefined || kindNamed(first.text) === undefined) return false;
  // A column of weapons that stands before the names is not the table's corner.
  if (isPlural(first) && rest.some((cell) => kindNamed(cell.text) !== undefined && !isPlural(cell))) return false;
  return rest.length === 0 ? !isPlural(first) : rest.some(({ text }) => text.split(" ", 4).length < 4);
}

function isPlural({ text }: Cell): boolean {
  return /s$/i.test(text);
}

/** A title may look like a header too: "Foes", with "second edition" beside it. */
function headerAmong(lines: readonly Cell[][]): Cell[] | undefined {
  const candidates = lines.filter(mayBeHeader);
  const isSure = (line: Cell[]): boolean => keysAmong(line) > 0 || (line.length > 1 && !isPlural(line[0]));
  return candidates.find(isSure) ?? candidates.sort((a, b) => b.length - a.length).at(0);
}

function tableIn(grid: Grid, problems: Problem[], warnings: Problem[]): Table | undefined {
  const lines = grid.rows.map(headingsIn);
  const header = headerAmong(lines);
  if (header === undefined) {
    // Keys, or a near miss in the corner, show a table that would be lost in silence.
    const isSlip = (line: readonly Cell[]): boolean =>
      keysAmong(line) > 0 && nearest(line[0].text, KINDS) !== undefined;
    const meant = lines.find((line) => isMostlyKeys(line) || isSlip(line));
    if (meant !== undefined) throw strayHeader(grid, meant);
    const [top, next] = lines.filter((line) => line.length > 1);
    if (next !== undefined) {
      const message = `this sheet is not used, since no row of it is a header. ${FIRST_HEADING} ${OR_PASS_OVER}`;
      warnings.push({ place: placeIn(grid, top[0].row, top[0].column), message });
    }
    return undefined;
  }

  const at = lines.indexOf(header);
  const [corner, ...headings] = header;
  const headed = new Set(grid.rows[at].filter(({ text }) => printable(text) !== "").map(({ column }) => column));
  const read = new Set(headings.map(({ column }) => column));
  const covered = grid.rows[at].filter(({ isCovered, text }) => isCovered && !isForPeople(text));
  for (const { column } of covered) headed.delete(column);
  const refuse = ({ row, column }: Cell, message: string): [] => {
    problems.push({ place: placeIn(grid, row, column), message });
    return [];
  };
  const spelling = (cells: readonly Cell[]): string =>
    cells.map(({ column, text }) => `${column} ${foldKeyword(text)}`).join();

  // Sorting a sheet can take its header along, and a title has no numbers under the headings.
  for (const line of lines.slice(0, at)) {
    const values = line.filter(({ column }) => read.has(column));
    const figures = values.filter(({ text }) => /^\d*d?\d+([.,]0+)?$/i.test(text)).length;
    if (line[0]?.column === corner.column && figures >= (values.length === headings.length ? 1 : 2))
      refuse(
        line[0],
        `${quoted(line[0].text)} looks like a row of the table, and is above its header in row ${corner.row}. Move the header to the top, or begin this row with # to have it passed over.`,
      );
  }
  const kind = kindNamed(corner.text) as Kind;
  const rows = grid.rows.slice(at + 1).flatMap((all, i): Row | [] => {
    const cells = all.filter(({ text }) => printable(text) !== "");
    const name = cells.find(({ column }) => column === corner.column);
    const values = cells.filter(({ column }) => read.has(column));
    const line = lines[at + 1 + i];
    const isBanner = line.length === 1 && values[0]?.isCovered && values[0].text === name?.text;
    if (isBanner || (name !== undefined && name.fault === undefined && isComment(name.text))) return [];
    if (mayBeHeader(line) && isMostlyKeys(line)) {
      if (spelling(line) === spelling(header)) return [];
      const message = "a second table begins here. Give it a sheet or a file of its own.";
      throw refusal(message, placeIn(grid, line[0].row, line[0].column));
    }
    const stray = cells.find(({ column, isCovered }) => !headed.has(column) && !isCovered);
    if (stray !== undefined) {
      const orQuote = grid.hasDecimalCommas ? "" : " If a cell in this row holds a comma, put that cell in quotes.";
      const what = `${quoted(printable(stray.text))} is in a column with no heading`;
      return refuse(stray, `${what}. Head it with a key, or with notes to have it passed over.${orQuote}`);
    }
    const doubt = name && doubtAbout(name.text, headings.length > 0 && values.length === 0, kind === "member" && i > 1);
    if (name !== undefined) return doubt ? refuse(name, doubt) : { name, values };
    if (values.length === 0) return [];
    return refuse({ ...values[0], column: corner.column }, "this row has values, and no name. Give it one.");
  });
  // A heading that is read as a foe or a weapon is never used, but as a member it would fight.
  if (kind === "member" && rows.some(({ values }) => values.length > 0))
    for (const { name, values } of rows)
      if (values.length === 0 && nameIn(name.text) === name.text) refuse(name, bareName(name));
  return { grid, kind, corner, headings, rows };
}

function bareName({ text }: Cell): string {
  return `${quoted(printable(text))} has no values where other rows do, so it may be a heading. Begin it with # to have the row passed over. If it is a member, fill in any one of its cells.`;
}

function strayHeader(grid: Grid, [first, ...rest]: readonly Cell[]): InputError {
  const later = rest.find(({ text }) => kindNamed(text) !== undefined);
  const guess = nearest(first.text, KINDS);
  const advice = [
    later ? `Is ${quoted(later.text)} meant to come first?` : guess && `Did you mean ${quoted(guess)}?`,
    FIRST_HEADING,
    grid.sheet !== undefined && OR_PASS_OVER,
  ];
  return refusal(
    `${quoted(first.text)} does not say what the rows are. ${advice.filter(Boolean).join(" ")}`,
    placeIn(grid, first.row, first.column),
  );
}
