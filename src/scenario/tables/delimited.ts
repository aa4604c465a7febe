/** From the text of a .csv or .tsv file to its cells. */
import Papa from "papaparse";
import { refusal } from "../../schema/messages.js";
import { cellBudget, errorFault, placeIn, type SheetCell, type SheetGrid } from "./grid.js";
import { separatorOf } from "./separator.js";

const NOT_UTF8_TABLE =
  'this is not UTF-8 text, so its letters cannot be told for sure. Save the file as "CSV UTF-8", or include the .xlsx workbook itself.';

/** A first line such as `sep=;`. Excel shows no row for it, so it does not count in the rows' numbers. */
const SEP_LINE = /^\ufeff*(?:"?sep=([,;\t|:]?).*\r*\n?)?/i;
const SPREADSHEET_ERROR =
  /^(#(N\/A|NV|NAME\?|(REF|VALUE|NUM|NULL|DIV\/0|SPILL|CALC|ERROR|WERT|BEZUG)!|##+)|Err:\d{3})$/;

export function readDelimited(source: string, file: string): SheetGrid {
  const [sepLine = "", named] = SEP_LINE.exec(source) ?? [];
  const text = source.slice(sepLine.length).replace(/\r{1,2}\n|\r/g, "\n");
  if (text.includes("\0")) throw refusal(NOT_UTF8_TABLE, { file });
  const delimiter = separatorOf(text, named || (/\.tsv$/i.test(file) ? "\t" : undefined));
  const grid: SheetGrid = { file, hasDecimalCommas: delimiter !== ",", rows: [] };
  const budget = cellBudget();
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
        throw refusal(message, placeIn(grid, { row, column }));
      }
      const cells = data.flatMap((field, i) => (field.trim() === "" ? [] : cellOf(field.trim(), row, i + 1)));
      for (const cell of cells) budget(cell.text, placeIn(grid, cell));
      if (cells.length > 0) grid.rows.push(cells);
    },
  });
  return grid;
}

/** People put a space after each comma, and a quote opens a cell only as its first character. */
function withTightQuotes(text: string, delimiter: string): string {
  const quotedCell = `(?<=^|[${delimiter}])\\p{Zs}*("[^"]*(?:""[^"]*)*")\\p{Zs}*(?=[${delimiter}]|$)`;
  return text.replace(new RegExp(quotedCell, "gmu"), "$1");
}

/** An apostrophe keeps a spreadsheet from running text as a formula, and is no part of it. */
function cellOf(field: string, row: number, column: number): SheetCell {
  const text = field.replace(/^'(?=[=+\-@＝＋－＠])/, "").replace(/^="([^"]*)"$/, "$1");
  if (text.includes("\ufffd")) return { row, column, text, fault: NOT_UTF8_TABLE };
  return SPREADSHEET_ERROR.test(text) ? { row, column, text, fault: errorFault(text) } : { row, column, text };
}
