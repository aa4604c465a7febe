// The usual build needs Node's Buffer. This one runs anywhere.
import { stringify } from "csv-stringify/browser/esm/sync";
import type { Cell, Csv } from "../model/report.js";

/** A setting's value is text even when it is a number. Text that would not read back the same, such as `-007`, stays text. */
function numberOrText(cell: Cell): Cell {
  return typeof cell === "string" && Number.isFinite(Number(cell)) && String(Number(cell)) === cell
    ? Number(cell)
    : cell;
}

/**
 * Text that a spreadsheet would run as a formula gets a leading apostrophe. Numbers, negative ones too, stay numbers.
 * Without the byte-order mark, Excel reads the file in a legacy code page.
 */
export function csvText({ columns, rows }: Csv): string {
  return stringify([columns, ...rows.map((row) => row.map(numberOrText))], {
    bom: true,
    escape_formulas: true,
    cast: { boolean: String },
  });
}
