import stringWidth from "string-width";
import { cellText, type Notes, numericColumns, type Report, type Table } from "./report.js";

const WIDTH = 100;
const GAP = "  ";

/** Breaks a sentence at spaces, but never between a number and its percent sign. */
export function wrap(text: string, indent = "", width = WIDTH): string {
  const lines = [""];
  for (const word of text.split(/ (?!%)/)) {
    const line = lines[lines.length - 1];
    if (line === "") lines[lines.length - 1] = word;
    else if (stringWidth(`${indent}${line} ${word}`) <= width) lines[lines.length - 1] = `${line} ${word}`;
    else lines.push(word);
  }
  return lines.join(`\n${indent}`);
}

function tableText(table: Table): string {
  const rows = [table.columns, ...table.rows.map((row) => table.columns.map((_, i) => cellText(row[i])))];
  const widths = table.columns.map((_, i) => rows.reduce((widest, row) => Math.max(widest, stringWidth(row[i])), 0));
  const numeric = numericColumns(table);
  const pad = (cell: string, i: number): string => {
    const space = " ".repeat(widths[i] - stringWidth(cell));
    return numeric[i] ? space + cell : cell + space;
  };
  const lines = rows.map((row) => (GAP + row.map(pad).join(GAP)).trimEnd());
  return [table.title, ...lines, table.note && GAP + wrap(table.note, GAP)].filter(Boolean).join("\n");
}

function notesText({ title, items }: Notes): string {
  return [title, ...items.map((item) => `- ${wrap(item, GAP)}`)].filter(Boolean).join("\n");
}

export function blocksText(blocks: readonly (Table | Notes)[]): string {
  return blocks.map((block) => (block.type === "table" ? tableText(block) : notesText(block))).join("\n\n");
}

export function terminalText({ title, basis, answer, brief }: Report): string {
  return [`${title}: ${basis}`, wrap(answer), blocksText(brief)].filter(Boolean).join("\n\n");
}
