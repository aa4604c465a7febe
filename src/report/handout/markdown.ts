import type { Saying, Track } from "../../engine/script/facts.js";
import { escapeMarkdown as escaped } from "../formats/markdown.js";
import { type Booklet, boxGroups, type Card, type Line, type Part, rowTitle } from "./booklet.js";

const BLANK = "\\_".repeat(10);

/** Space at either end would undo the emphasis. */
function bold(text: string): string {
  return `**${escaped(text.trim())}**`;
}

function itemsOf(parts: readonly Saying[], depth: number): string[] {
  return parts.flatMap(({ text, parts }) => [`${"  ".repeat(depth)}- ${escaped(text)}`, ...itemsOf(parts, depth + 1)]);
}

function lineMarkdown({ label, versions }: Line): string[] {
  const texts = versions.map(
    ({ only, text }) => `${only === undefined ? "" : `_(${escaped(only)})_ `}${escaped(text)}`,
  );
  const lead = `- ${bold(label)}:`;
  if (versions.length === 1) return [`${lead} ${texts[0]}`, ...itemsOf(versions[0].parts, 1)];
  return [lead, ...versions.flatMap(({ parts }, i) => [`  - ${texts[i]}`, ...itemsOf(parts, 2)])];
}

function trackMarkdown(track: Track): string {
  const groups = boxGroups(track).map((size) => "☐".repeat(size));
  return `${escaped(track.label)} ${groups.join(" ") || BLANK}`;
}

function partMarkdown(part: Part): string {
  switch (part.type) {
    case "lines":
      return part.lines.flatMap(lineMarkdown).join("\n");
    case "strip": {
      const figures = part.figures.map(({ label, value }) => `${escaped(label)} ${bold(value)}`).join(" · ");
      return part.label === undefined ? figures : `${bold(part.label)}: ${figures}`;
    }
    case "grid": {
      const head = ["", ...part.columns].map(escaped);
      const body = part.rows.map((row) => [rowTitle(row), ...row.cells].map(escaped));
      const rule = head.map((_, column) => (column === 0 ? "---" : ":-:"));
      return [head, rule, ...body].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
    }
    case "tallies":
      return part.tallies
        .map(({ name, tracks }) => `${name === undefined ? "" : `${name}. `}${tracks.map(trackMarkdown).join(" · ")}`)
        .join("\n");
  }
}

function cardMarkdown({ title, tag, depth, parts }: Card): string[] {
  const heading = `${depth === 0 ? "###" : "####"} ${escaped(title)}${tag === undefined ? "" : ` (${tag.toLowerCase()})`}`;
  return [heading, ...parts.map(partMarkdown)];
}

export function bookletMarkdown({ title, chapters, imprint }: Booklet, command?: string): string {
  const body = chapters.flatMap(({ title, note, cards }) => [
    `## ${title}`,
    ...(note === undefined ? [] : [note]),
    ...cards.flatMap(cardMarkdown),
  ]);
  // The command is an indented code block, which nothing inside it can end.
  const footer = command === undefined ? [] : ["Made with:", `    ${command}`];
  return `${[`# ${escaped(title)}`, escaped(imprint.join(" ")), ...body, ...footer].join("\n\n")}\n`;
}
