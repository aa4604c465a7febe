/** A spreadsheet's cells as text, whichever kind of file they came from, and the tables among them. */

import { columnLetters, LIMITS, type Place } from "../../schema/messages.js";
import type { Budget } from "../parse/budget.js";
import { textBudget } from "../parse/budget.js";
import type { RowKind } from "./kinds.js";

export interface SheetCell {
  /** Both from 1. */
  row: number;
  column: number;
  text: string;
  /** Why the cell's text cannot be used, as with `#REF!`. It is reported only if the cell is read. */
  fault?: string;
  /** Set where a merged cell only covers this place, and begins in another. */
  isCovered?: true;
}

export interface SheetGrid {
  file: string;
  /** Only a workbook's sheets have names. */
  sheet?: string;
  /** Whether its numbers may have been written with a decimal comma, so that `1,000` could be 1. */
  hasDecimalCommas: boolean;
  /** The cells that hold something, row by row. No row is empty. */
  rows: SheetCell[][];
}

export interface SheetRow {
  name: SheetCell;
  /** Each is under one of the headings. */
  values: SheetCell[];
}

/** A table as it stands in a sheet: the headings, rows and cells that count. */
export interface SheetTable {
  grid: SheetGrid;
  kind: RowKind;
  /** The heading of the names. */
  nameHeading: SheetCell;
  headings: SheetCell[];
  rows: SheetRow[];
}

export function placeIn(
  { file, sheet }: Pick<SheetGrid, "file" | "sheet">,
  { row, column }: Pick<SheetCell, "row" | "column">,
): Place {
  return { file, ...(sheet !== undefined && { sheet }), line: row, column, cell: `${columnLetters(column)}${row}` };
}

export function dateFault(shown: string): string {
  return `the spreadsheet has turned this cell into a date or a time (${shown}). Format the column as Text, and type the value again.`;
}

export function errorFault(shown: string): string {
  return `the spreadsheet shows the error ${shown} here. Put that right, and save again.`;
}

/** Holds all the sheets of one file to the limits of a file of text. */
export function cellBudget(): Budget {
  return textBudget("the file", [LIMITS.tokensInFile, "filled cells"], [LIMITS.fileBytes, "characters in its cells"]);
}
