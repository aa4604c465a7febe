import { max } from "simple-statistics";
import stringWidth from "string-width";
import { type Digest, figureColumns, labelText, type Notes, type Table, termOf } from "../model/report.js";

export const WIDTH = 100;
const GAP = "  ";

/** Breaks a sentence at spaces, but never before a percent sign. */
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

function tableText(table: Table, width: number): string {
  const numeric = figureColumns(table);
  // Code words are narrower than plain names, and in a terminal one goes on to type them.
  const rows = [table.columns, ...table.rows].map((row) =>
    table.columns.map((_, i) => termOf(row[i]).code ?? termOf(row[i]).name),
  );
  const widths = table.columns.map((_, i) => max([0, ...rows.map((row) => stringWidth(row[i]))]));
  const pad = (cell: string, i: number): string => {
    const space = " ".repeat(widths[i] - stringWidth(cell));
    return numeric[i] ? space + cell : cell + space;
  };
  const lines = rows.map((row) => (GAP + row.map(pad).join(GAP)).trimEnd());
  return [labelText(table.title), ...lines, table.note && GAP + wrap(table.note, GAP, width)]
    .filter(Boolean)
    .join("\n");
}

function notesText({ title, items }: Notes, width: number): string {
  return [labelText(title), ...items.map((item) => `- ${wrap(labelText(item), GAP, width)}`)]
    .filter(Boolean)
    .join("\n");
}

function blockText(block: Digest["brief"][number], width: number): string {
  if (block.type === "command") return `${wrap(`${block.title}:`, "", width)}\n${GAP}${block.line}`;
  return block.type === "table" ? tableText(block, width) : notesText(block, width);
}

export function blocksText(blocks: Readonly<Digest["brief"]>, width = WIDTH): string {
  return blocks.map((block) => blockText(block, width)).join("\n\n");
}

export function terminalText({ title, basis, answer, caveat = "", brief }: Digest, width = WIDTH): string {
  return [
    wrap(`${title}: ${basis}`, "", width),
    wrap(answer, "", width),
    wrap(caveat, "", width),
    blocksText(brief, width),
  ]
    .filter(Boolean)
    .join("\n\n");
}
