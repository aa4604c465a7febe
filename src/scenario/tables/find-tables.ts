/** Finding the table in a sheet: its header, and the rows and columns that count. */
import { foldKeyword, gather, InputError, type Problem, quoted, refusal } from "../../schema/messages.js";
import { printable } from "../parse/tree.js";
import type { DeclaredNames } from "./declared.js";
import { placeIn, type SheetCell, type SheetGrid, type SheetRow, type SheetTable } from "./grid.js";
import { HeaderFinder, isForPeople, NAME_HEADING, OR_PASS_OVER } from "./header.js";
import { doubtAbout, isComment, nameInCell } from "./row-names.js";

/** The tables of one file. A workbook may have sheets with none. */
export function tablesIn(
  file: string,
  grids: readonly SheetGrid[],
  declared: DeclaredNames,
  warnings: Problem[],
): SheetTable[] {
  const problems: Problem[] = [];
  const sheets = grids.filter(({ sheet, rows }) => rows.length > 0 && !isForPeople(sheet ?? ""));
  const tables = sheets.flatMap((grid) => {
    const finder = new HeaderFinder(grid, sheets.length === 1, declared);
    return gather(problems, () => tableIn(grid, finder, problems, warnings)) ?? [];
  });
  if (problems.length > 0) throw new InputError(problems);
  if (tables.length === 0) throw refusal(`the file has no table. ${NAME_HEADING}`, { file });
  return tables;
}

function tableIn(
  grid: SheetGrid,
  finder: HeaderFinder,
  problems: Problem[],
  warnings: Problem[],
): SheetTable | undefined {
  const lines = grid.rows.map((row) => finder.lineOf(row));
  const header = finder.headerAmong(lines);
  if (header === undefined) {
    const [top, next] = lines.filter((line) => line.length > 1);
    if (next !== undefined) {
      const message = `this sheet is not used, since no row of it is a header. ${NAME_HEADING} ${OR_PASS_OVER}`;
      warnings.push({ place: placeIn(grid, top[0]), message });
    }
    return undefined;
  }

  const at = lines.indexOf(header.line);
  const { nameHeading, kind } = header;
  const headings = header.line.filter((cell) => cell !== nameHeading);
  const firstColumn = header.line[0].column;
  const headed = new Set(grid.rows[at].filter(({ text }) => printable(text) !== "").map(({ column }) => column));
  const read = new Set(headings.map(({ column }) => column));
  const covered = grid.rows[at].filter(({ isCovered, text }) => isCovered && !finder.isNotes(text));
  for (const { column } of covered) headed.delete(column);
  const refuse = (cell: SheetCell, message: string): [] => {
    problems.push({ place: placeIn(grid, cell), message });
    return [];
  };
  const spelling = (cells: readonly SheetCell[]): string =>
    cells.map(({ column, text }) => `${column} ${foldKeyword(text)}`).join();

  // Sorting a sheet can leave rows above its header. Unlike a title, such a row has numbers in the headings' columns.
  for (const line of lines.slice(0, at)) {
    const values = line.filter(({ column }) => read.has(column));
    const figures = values.filter(({ text }) => /^\d*d?\d+([.,]0+)?$/i.test(text)).length;
    const name = line[0]?.column >= firstColumn ? line.find(({ column }) => column === nameHeading.column) : undefined;
    if (name !== undefined && figures >= (values.length === headings.length ? 1 : 2))
      refuse(
        name,
        `${quoted(name.text)} looks like a row of the table, and is above its header in row ${nameHeading.row}. Move the header to the top, or begin this row with # to have it passed over.`,
      );
  }
  const rows = grid.rows.slice(at + 1).flatMap((all, i): SheetRow | [] => {
    const cells = all.filter(({ text }) => printable(text) !== "");
    const name = cells.find(({ column }) => column === nameHeading.column);
    const values = cells.filter(({ column }) => read.has(column));
    const line = lines[at + 1 + i];
    const isMerged = name?.isCovered || values[0]?.isCovered;
    const isBanner = line.length === 1 && isMerged && name !== undefined && values[0]?.text === name.text;
    const leading = [name, cells.find(({ column }) => column === firstColumn)];
    if (isBanner || leading.some((cell) => cell && cell.fault === undefined && isComment(cell.text))) return [];
    if (line.length > 1 && spelling(line) === spelling(header.line)) return [];
    if (finder.isAnotherHeader(line)) {
      const message = "a second table begins here. Give it a sheet or a file of its own.";
      throw refusal(message, placeIn(grid, line[0]));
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
    return refuse({ ...values[0], column: nameHeading.column }, "this row has values, and no name. Give it one.");
  });
  // A subheading that is read as a foe or a weapon does no harm, but one that is read as a member would fight.
  if (kind === "member" && rows.some(({ values }) => values.length > 0))
    for (const { name, values } of rows)
      if (values.length === 0 && nameInCell(name.text) === name.text) refuse(name, bareName(name));
  return { grid, kind, nameHeading, headings, rows };
}

function bareName({ text }: SheetCell): string {
  return `${quoted(printable(text))} has no values where other rows do, so it may be a heading. Begin it with # to have the row passed over. If it is a member, fill in any one of its cells.`;
}
