import type { Saying } from "../../engine/script/facts.js";
import { mapFile } from "../maps/map-svg.js";
import { zoneLines } from "../maps/zone-boxes.js";
import { boxGroups, type Definition, type TickBoxes } from "../model/cards.js";
import {
  type Block,
  figureColumns,
  glossaryOf,
  type Label,
  labelText,
  type ReportDocument,
  type Table,
} from "../model/report.js";

/** A web or mail address, without the punctuation after it. It holds nothing that could end a code span or a table's cell. */
const ADDRESS = /(?<![\w`.+-])((?:https?:\/\/|www\.|[\w.+-]+@[\w-]+\.)[^\s`|<>[\]\\]*[\p{L}\p{N}/=])/iu;
const BLANK = "\\_".repeat(10);

/**
 * Keeps text from becoming markup, HTML, a link, an emoji or a mention. A zero-width space stops the last three, but
 * would break an address that is copied, so an address is set as code instead.
 */
export function escapeMarkdown(text: string): string {
  const escaped = (part: string): string =>
    part
      .replace(/[&<>]/g, (char) => ({ "&": "&amp;", "<": "&lt;", ">": "&gt;" })[char] ?? char)
      .replace(/[\\`*[\]|~$#]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|^[-+=]|(?<=^\d+)[.)](?= )/gu, "\\$&")
      .replace(/@|:(?=\S)|www(?=\.)/gi, "$&&#8203;");
  return text
    .split(ADDRESS)
    .map((part, i) => (i % 2 === 0 ? escaped(part) : `\`${part}\``))
    .join("");
}

/** A space at either end would undo the emphasis. */
function bold(text: string): string {
  return `**${escapeMarkdown(text.trim())}**`;
}

function paragraph(text: Label | undefined, write = escapeMarkdown): string[] {
  return text === undefined ? [] : [write(labelText(text))];
}

function tableMarkdown(table: Table): string {
  const line = (cells: readonly string[]): string => `| ${cells.join(" | ")} |`;
  const { columns, rows } = table;
  const [head, ...body] = [columns, ...rows].map((row) => columns.map((_, i) => escapeMarkdown(labelText(row[i]))));
  return [head, figureColumns(table).map((isFigure) => (isFigure ? "--:" : "---")), ...body].map(line).join("\n");
}

function listMarkdown(items: readonly string[], bullet = "-"): string[] {
  return items.length === 0 ? [] : [items.map((item) => `${bullet} ${escapeMarkdown(item)}`).join("\n")];
}

function nestedItems(items: readonly Saying[], indent: string): string[] {
  return items.flatMap(({ text, parts }) => [
    `${indent}- ${escapeMarkdown(text)}`,
    ...nestedItems(parts, `${indent}  `),
  ]);
}

function definitionMarkdown({ label, versions }: Definition): string[] {
  const texts = versions.map(
    ({ only, text }) => `${only ? `_(${escapeMarkdown(only)})_ ` : ""}${escapeMarkdown(text)}`,
  );
  const lead = `- ${bold(label)}:`;
  if (versions.length === 1) return [`${lead} ${texts[0]}`, ...nestedItems(versions[0].parts, "  ")];
  return [lead, ...versions.flatMap(({ parts }, i) => [`  - ${texts[i]}`, ...nestedItems(parts, "    ")])];
}

function boxesMarkdown({ tracks, copies }: TickBoxes): string {
  const line = tracks.map((track) => {
    const groups = boxGroups(track).map((size) => "☐".repeat(size));
    return `${escapeMarkdown(track.label)} ${groups.join(" ") || BLANK}`;
  });
  return Array.from({ length: copies }, (_, i) => `${copies > 1 ? `${i + 1}. ` : ""}${line.join(" · ")}`).join("\n");
}

export function blockMarkdown(block: Block, linkCharts: boolean): string[] {
  const body = bodyMarkdown(block, linkCharts);
  const meanings = glossaryOf(block).map(({ name, meaning }) => `${name}: ${meaning}`);
  if (body.length === 0 || meanings.length === 0) return body;
  // With the usual bullet, any notes that follow would become part of this list.
  return [...body, "What these mean:", ...listMarkdown(meanings, "*")];
}

function bodyMarkdown(block: Block, linkCharts: boolean): string[] {
  switch (block.type) {
    case "table":
      return [...paragraph(block.title, bold), tableMarkdown(block), ...paragraph(block.note)];
    case "notes":
      return [...paragraph(block.title, bold), ...listMarkdown(block.items.map(labelText))];
    case "command":
      // An indented code block, which nothing inside it can end.
      return [...paragraph(block.title, bold), block.line.replace(/^/gm, "    "), ...paragraph(block.where)];
    case "chart":
      return linkCharts ? [`![${escapeMarkdown(block.title)}](${encodeURI(block.name)}.svg)`] : [];
    case "map": {
      const isLinked = linkCharts && block.name !== undefined && mapFile(block) !== undefined;
      const picture = isLinked ? [`![${escapeMarkdown(block.title)}](${block.name}.svg)`] : [];
      const heading = [...paragraph(block.title, bold), ...paragraph(block.subtitle)];
      return [...heading, ...picture, ...listMarkdown(zoneLines(block.zones))];
    }
    case "story":
      return [];
    case "card": {
      const title = block.tag === undefined ? block.title : `${block.title} (${block.tag.toLowerCase()})`;
      const heading = `${block.depth === 0 ? "###" : "####"} ${escapeMarkdown(title)}`;
      return [heading, ...block.blocks.flatMap((each) => blockMarkdown(each, linkCharts))];
    }
    case "definitions":
      return [block.items.flatMap(definitionMarkdown).join("\n")];
    case "stats": {
      const figures = block.figures.map(({ label, value }) => `${escapeMarkdown(label)} ${bold(value)}`);
      return [[...paragraph(block.label, bold), figures.join(" · ")].join(": ")];
    }
    case "boxes":
      return [boxesMarkdown(block)];
  }
}

/** The sections that a page keeps folded are left out. Charts are links to the SVGs beside the file. */
export function markdownText(report: ReportDocument, linkCharts: boolean): string {
  const { title, answer, caveat, basis, byline, command, imprint } = report;
  const sections = report.sections.flatMap(({ title, note, blocks, folded }) => {
    const parts = folded ? [] : blocks.flatMap((block) => blockMarkdown(block, linkCharts));
    return parts.length === 0 ? [] : [`## ${escapeMarkdown(title)}`, ...paragraph(note), ...parts];
  });
  const header = [
    `# ${escapeMarkdown(title)}`,
    ...[answer, caveat, basis && `${basis}.`, byline].flatMap((text) => paragraph(text)),
  ];
  const footer = command === undefined ? [] : [`## ${command.title}`, ...bodyMarkdown(command, false).slice(1)];
  return `${[...header, ...sections, ...footer, ...paragraph(imprint?.join(" "))].join("\n\n")}\n`;
}
