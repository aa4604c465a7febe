import { type Block, glossaryOf, labelText, laidOut, type Report, type Table } from "../model/report.js";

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
  const [head, ...body] = [table.columns.map(labelText), ...texts].map((row) => row.map(escapeMarkdown));
  return [head, numeric.map((isFigure) => (isFigure ? "--:" : "---")), ...body].map(line).join("\n");
}

function listMarkdown(items: readonly string[]): string[] {
  return items.length === 0 ? [] : [items.map((item) => `- ${escapeMarkdown(item)}`).join("\n")];
}

export function blockMarkdown(block: Block, linkCharts: boolean): string[] {
  const body = bodyMarkdown(block, linkCharts);
  const meanings = listMarkdown(glossaryOf(block).map(({ name, meaning }) => `${name}: ${meaning}`));
  return body.length === 0 || meanings.length === 0 ? body : [...body, "What these mean:", ...meanings];
}

function bodyMarkdown(block: Block, linkCharts: boolean): string[] {
  const title = block.title === undefined ? [] : [`**${escapeMarkdown(labelText(block.title))}**`];
  switch (block.type) {
    case "table":
      return [...title, tableMarkdown(block), ...(block.note === undefined ? [] : [escapeMarkdown(block.note)])];
    case "notes":
      return [...title, ...listMarkdown(block.items.map(labelText))];
    case "command":
      // An indented code block, which nothing inside it can end.
      return [...title, block.line.replace(/^/gm, "    "), escapeMarkdown(block.where)];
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
