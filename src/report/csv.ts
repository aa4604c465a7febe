import { stringify } from "csv-stringify/sync";
import type { Csv } from "./report.js";

/** Text that a spreadsheet would run as a formula gets a leading apostrophe. Numbers, negative ones too, stay numbers. */
export function csvText({ columns, rows }: Csv): string {
  return stringify([columns, ...rows], { escape_formulas: true, cast: { boolean: String } });
}
