/** From the text of a .csv or .tsv file to its cells. */
import Papa from "papaparse";
import { LIMITS, refusal } from "../../schema/messages.js";
import { type Cell, CellCount, errorFault, type Grid, placeIn } from "./grid.js";
import { KINDS } from "./kinds.js";

const NOT_UTF8_TABLE =
  'this is not UTF-8 text, so its letters cannot be told for sure. Save the file as "CSV UTF-8", or include the .xlsx workbook itself.';

const SEPARATORS = [",", ";", "\t", "|"];
const GAP = String.raw`[,;\t|"\p{Zs}]*`;
/** A line that begins as a header does, after any columns of notes. */
const HEADER = new RegExp(
  String.raw`^${GAP}(?:(?:#|notes)[^,;\t|]*[,;\t|]${GAP})*(?:${KINDS.join("|")})(s?)[\p{Zs}"]*[,;\t|]`,
  "iu",
);
const SPREADSHEET_ERROR =
  /^(#(N\/A|NV|NAME\?|(REF|VALUE|NUM|NULL|DIV\/0|SPILL|CALC|ERROR|WERT|BEZUG)!|##+)|Err:\d{3})$/;

export function readDelimited(source: string, file: string): Grid {
  // Excel shows no row for the line that names the separator.
  const text = source.replace(/^\ufeff*("?sep=.*\r*\n?)?/i, "").replace(/\r{1,2}\n|\r/g, "\n");
  if (text.includes("\0")) throw refusal(NOT_UTF8_TABLE, { file });
  const delimiter = separatorOf(text, file);
  const grid: Grid = { file, hasDecimalCommas: delimiter !== ",", rows: [] };
  const count = new CellCount();
  let row = 0;
  Papa.parse<string[]>(withTightQuotes(text, delimiter), {
    delimiter,
    newline: "\n",
    step: ({ data, errors }) => {
      row++;
      if (errors.length > 0) {
        const column = 1 + data.findIndex((field, i) => field.includes('"') || i === data.length - 1);
        const message =
          "a cell that begins with a quote must end with one. Put the whole cell in quotes, and double each quote inside it.";
        throw refusal(message, placeIn(grid, row, column));
      }
      const cells = data.flatMap((field, i) => (field.trim() === "" ? [] : cellOf(field.trim(), row, i + 1)));
      for (const cell of cells) count.add(grid, cell);
      if (cells.length > 0) grid.rows.push(cells);
    },
  });
  return grid;
}

/** The header is the best sample: a title has no separators, and rows have commas in their lists and numbers. */
function separatorOf(text: string, file: string): string {
  const headers = text.split("\n", 1_000).filter((line) => HEADER.test(line.slice(0, LIMITS.textLength)));
  // A title is more likely to say "Foes" than "foe".
  const header = headers.find((line) => HEADER.exec(line)?.[1] === "") ?? headers.at(-1);
  if (header === undefined && /\.tsv$/i.test(file)) return "\t";
  const sample = (header?.replaceAll('"', "") ?? text).slice(0, 10_000);
  return Papa.parse(sample, { delimitersToGuess: SEPARATORS, skipEmptyLines: true, preview: 1 }).meta.delimiter;
}

/** People put a space after each comma, and a quote opens a cell only as its first character. */
function withTightQuotes(text: string, delimiter: string): string {
  const quotedCell = `(?<=^|[${delimiter}])\\p{Zs}*("[^"]*(?:""[^"]*)*")\\p{Zs}*(?=[${delimiter}]|$)`;
  return text.replace(new RegExp(quotedCell, "gmu"), "$1");
}

/** An apostrophe keeps a spreadsheet from running text as a formula, and is no part of it. */
function cellOf(field: string, row: number, column: number): Cell {
  const text = field.replace(/^'(?=[=+\-@＝＋－＠])/, "").replace(/^="([^"]*)"$/, "$1");
  if (text.includes("\ufffd")) return { row, column, text, fault: NOT_UTF8_TABLE };
  return SPREADSHEET_ERROR.test(text) ? { row, column, text, fault: errorFault(text) } : { row, column, text };
}
