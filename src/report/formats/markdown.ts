import { type Block, laidOut, type Report, type Table } from "../model/report.js";

/** Keeps text from becoming markup, HTML, a link, an emoji or a mention. */
export function escapeMarkdown(text: string): string {
  return text
    .replace(/[&<>]/g, (char) => ({ "&": "&amp;", "<": "&lt;", ">": "&gt;" })[char] ?? char)
    .replace(/[\\`*[\]|~$#]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|^[-+=]|(?<=^\d+)[.)](?= )/gu, "\\$&")
    .replace(/@|:(?=\S)|(?<=www)\./gi, "$&&#8203;");
}

function tableMarkdown(table: Table): string {
  const line = (cells: readonly string[]): string => `| ${cells.join(" | ")} |`;
  const { texts, numeric } = laidOut(table);
  const [head, ...body] = [table.columns, ...texts].map((row) => row.map(escapeMarkdown));
  return [head, numeric.map((isFigure) => (isFigure ? "--:" : "---")), ...body].map(line).join("\n");
}

function blockMarkdown(block: Block, linkCharts: boolean): string[] {
  const title = block.title === undefined ? [] : [`**${escapeMarkdown(block.title)}**`];
  switch (block.type) {
    case "table":
      return [...title, tableMarkdown(block), ...(block.note === undefined ? [] : [escapeMarkdown(block.note)])];
    case "notes":
      return [...title, block.items.map((item) => `- ${escapeMarkdown(item)}`).join("\n")];
    case "chart":
      return linkCharts ? [`![${escapeMarkdown(block.title)}](${encodeURI(block.name)}.svg)`] : [];
    case "story":
      return [];
  }
}

/** A summary: what a page keeps folded is left out. Charts are links to the SVGs beside the file. */
export function markdownText(report: Report, linkCharts: boolean, footer: readonly string[] = []): string {
  const sections = report.sections.flatMap(({ title, blocks, folded }) => {
    const parts = folded ? [] : blocks.flatMap((block) => blockMarkdown(block, linkCharts));
    return parts.length === 0 ? [] : [`## ${escapeMarkdown(title)}`, ...parts];
  });
  return `${[`# ${escapeMarkdown(report.title)}`, escapeMarkdown(report.answer), escapeMarkdown(`${report.basis}.`), ...sections, ...footer].join("\n\n")}\n`;
}
