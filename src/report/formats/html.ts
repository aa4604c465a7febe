/** A report or a handout as HTML. The page is complete without a script, and `page/enhance.ts` adds the rest. */
import type { Saying } from "../../engine/script/facts.js";
import { grouped } from "../../schema/limits.js";
import { mapSvgs } from "../maps/map-svg.js";
import { zoneLines } from "../maps/zone-boxes.js";
import { boxGroups, type Definition, type StatLine, type TickBoxes } from "../model/cards.js";
import {
  type Block,
  type Card,
  type Cell,
  type Chart,
  type Command,
  figureColumns,
  glossaryOf,
  type Label,
  labelText,
  type MapPicture,
  type ReportDocument,
  type ReportTerm,
  rowNameCount,
  type Section,
  type Story,
  type Table,
  termOf,
} from "../model/report.js";
import type { StoryLine, StoryText } from "../model/story-lines.js";
import { escapeMarkup } from "./markup.js";

/** Deeper cards are told apart by their numbers alone. */
const MOST_INDENTS = 3;
/** About as many letters as fill a third of a page. A longer card may be split, so as not to leave that much paper empty. */
const MOST_KEPT_TOGETHER = 1_500;
/** The spaces in `d6 + 2`, where a line must not break. */
const INSIDE_A_ROLL = /(?<=[+−×]) (?=\d)|(?<=\d) (?=[+−] \d+\b(?!d))/g;

/** A report has those of `page/`, as the build bundles them. A handout has a style for paper, and no script. */
export interface PageAssets {
  style: string;
  script?: string;
}

interface HtmlOptions {
  /** The picture that stands for each chart until a script draws it. */
  svgs?: ReadonlyMap<Chart, string>;
  /** Leaves out the JSON from which a script saves a table. */
  isScriptless?: boolean;
}

/** A script's text as it can stand between its tags. */
export function inlineScript(script: string): string {
  return script.replace(/<(?=\/script|!--)/gi, "\\x3C");
}

/** Escapes text, and stops a line from breaking inside `61 %`, `3 points` or `to 5: +3`. */
function prose(text: string): string {
  return escapeMarkup(text).replace(/(?<=\d) (?=%|points?\b)|(?<=:) (?=[-+]\d)/g, "\u00a0");
}

function labelHtml(label: Cell | ReportTerm): string {
  const { name, code, meaning } = termOf(label);
  const named =
    meaning === undefined ? prose(name) : `<dfn data-meaning="${escapeMarkup(meaning)}">${prose(name)}</dfn>`;
  return code === undefined ? named : `${named} <code>${escapeMarkup(code)}</code>`;
}

function element(tag: string, label: Label | undefined, attributes = ""): string {
  return label === undefined ? "" : `<${tag}${attributes}>${labelHtml(label)}</${tag}>`;
}

function soft(text: string | undefined): string {
  return element("p", text, ' class="soft"');
}

/** A table or a chart may be wider than the page, and a keyboard must be able to scroll it. */
function region(kind: "scroll" | "chart", name: string, contents: string): string {
  return `<div class="${kind}" role="group" aria-label="${escapeMarkup(name)}" tabindex="0">${contents}</div>`;
}

/** JSON would write `null` for a cell that is empty. */
function blankCells(this: unknown, _key: string, value: unknown): unknown {
  return value === undefined && Array.isArray(this) ? "" : value;
}

function modelHtml(block: Table | Chart): string {
  return `<script type="application/json">${JSON.stringify(block, blankCells).replaceAll("<", "\\u003c")}</script>`;
}

function glossaryHtml(block: Block): string {
  const entries = glossaryOf(block).map(({ name, meaning }) => element("dt", name) + element("dd", meaning));
  return entries.length === 0
    ? ""
    : `<details class="glossary"><summary>What these mean</summary><dl>${entries.join("")}</dl></details>`;
}

/** Lets a long path break at its dots, and not in the middle of a word. */
function breakable(html: string): string {
  return html.replace(/<[^>]*>|[^\s<]{19,}/g, (part) =>
    part.startsWith("<") ? part : part.replace(/\.(?=\p{L})/gu, ".<wbr>"),
  );
}

function tableHtml(table: Table, heading: string, { isScriptless }: HtmlOptions): string {
  const numeric = figureColumns(table);
  const names = rowNameCount(table);
  const rowHtml = (row: Table["rows"][number], scope: "col" | "row", isBold = false): string => {
    const cells = table.columns.map((_, i) => {
      const classes = [i < names && "name", numeric[i] && "figure"].filter(Boolean).join(" ");
      const [tag, heads] = scope === "col" || i < names ? ["th", ` scope="${scope}"`] : ["td", ""];
      return `<${tag}${heads}${classes && ` class="${classes}"`}>${breakable(labelHtml(row[i]))}</${tag}>`;
    });
    return `<tr${isBold ? ' class="bold"' : ""}>${cells.join("")}</tr>`;
  };
  const body = table.rows.map((row, i) => rowHtml(row, "row", i < (table.boldRows ?? 0))).join("\n");
  const grid = `<table${table.isParallel ? ' class="parallel"' : ""}><thead>${rowHtml(table.columns, "col")}</thead><tbody>\n${body}\n</tbody></table>`;
  const scrolled = region("scroll", labelText(table.title ?? heading), grid);
  return `<div class="table">${element("h3", table.title)}${scrolled}${soft(table.note)}${glossaryHtml(table)}${isScriptless ? "" : modelHtml(table)}</div>`;
}

function chartHtml(chart: Chart, svg = ""): string {
  const caption = `<figcaption>${element("h3", chart.title)}${soft(chart.subtitle)}</figcaption>`;
  return `<figure>${caption}${region("chart", chart.title, svg)}${glossaryHtml(chart)}${modelHtml(chart)}</figure>`;
}

/** The list is for a screen reader, unless the map is too sprawling to draw. */
function mapHtml(map: MapPicture): string {
  const svgs = mapSvgs(map);
  const items = zoneLines(map.zones).map((line) => element("li", line));
  const list = `<ul${svgs && ' class="unseen"'}>${items.join("")}</ul>`;
  const caption = `<figcaption>${element("h3", map.title)}${soft(map.subtitle)}</figcaption>`;
  return `<figure class="zones">${caption}${svgs && region("scroll", map.title, svgs)}${list}</figure>`;
}

function commandHtml({ title, line, where }: Command): string {
  return `<div class="command">${element("h3", title)}${soft(where)}<pre>${escapeMarkup(line)}</pre></div>`;
}

function storyLineHtml({ type, text, depth, details = [] }: StoryText & Partial<StoryLine>): string {
  const attributes = ` class="${type}" style="--depth:${depth}"`;
  if (details.length === 0) return element("p", text, attributes);
  return `<details>${element("summary", text, attributes)}<div style="--depth:${depth}">${details.map(storyLineHtml).join("")}</div></details>`;
}

function storyHtml({ title, lines, omitted }: Story): string {
  const rest = soft(omitted > 0 ? `The run goes on for ${grouped(omitted)} more events.` : undefined);
  const story = `${soft("Open a line to see its dice.")}${lines.map(storyLineHtml).join("\n")}${rest}`;
  return `<details class="replay">${element("summary", title)}<div class="story">\n${story}</div></details>`;
}

function nestedList(items: readonly Saying[]): string {
  const entries = items.map(({ text, parts }) => `<li>${prose(text)}${nestedList(parts)}</li>`);
  return items.length === 0 ? "" : `<ul>${entries.join("")}</ul>`;
}

function definitionHtml({ label, versions }: Definition): string {
  const texts = versions.map(
    ({ only, text, parts }) => `<dd>${element("span", only, ' class="only"')} ${prose(text)}${nestedList(parts)}</dd>`,
  );
  return `<div>${element("dt", label)}${texts.join("")}</div>`;
}

function statsHtml({ label, figures }: StatLine): string {
  const line = figures.map((figure) => `<span>${prose(figure.label)} ${element("b", figure.value)}</span>`).join(" ");
  if (label === undefined) return `<p class="stats">${line}</p>`;
  return `<dl><div>${element("dt", label)}<dd class="stats">${line}</dd></div></dl>`;
}

function boxesHtml({ tracks, copies }: TickBoxes): string {
  const line = tracks.map((track) => {
    const groups = boxGroups(track).map((size) => `<span class="boxes">${"<i></i>".repeat(size)}</span>`);
    return `<span class="track">${element("small", track.label)}${groups.join("") || '<span class="blank"></span>'}</span>`;
  });
  const lines = Array.from(
    { length: copies },
    (_, i) => `<p>${copies > 1 ? `<b>${i + 1}</b>` : ""}${line.join("")}</p>`,
  );
  return `<div class="tracks">\n${lines.join("\n")}\n</div>`;
}

function cardHtml({ title, tag, depth, blocks }: Card, options: HtmlOptions): string {
  const body = blocks.map((block) => blockHtml(block, title, options).replace(INSIDE_A_ROLL, "\u00a0")).join("\n");
  const tables = blocks.filter(({ type }) => type === "table");
  const isLong = tables.length > 1 || body.replace(/<svg.*?<\/svg>|<[^>]*>/gs, "").length > MOST_KEPT_TOGETHER;
  const heading = `<h3>${prose(title)} ${element("small", tag)}</h3>`;
  return `<article${isLong ? ' class="long"' : ""} style="--depth:${Math.min(depth, MOST_INDENTS)}">${heading}\n${body}</article>`;
}

/** `heading` is the title of the section or card that holds the block. */
function blockHtml(block: Block, heading: string, options: HtmlOptions): string {
  switch (block.type) {
    case "table":
      return tableHtml(block, heading, options);
    case "notes":
      return `${element("h3", block.title)}<ul>${block.items.map((item) => element("li", item)).join("")}</ul>${glossaryHtml(block)}`;
    case "chart":
      return chartHtml(block, options.svgs?.get(block));
    case "map":
      return mapHtml(block);
    case "command":
      return commandHtml(block);
    case "story":
      return storyHtml(block);
    case "card":
      return cardHtml(block, options);
    case "definitions":
      return `<dl>\n${block.items.map(definitionHtml).join("\n")}\n</dl>`;
    case "stats":
      return statsHtml(block);
    case "boxes":
      return boxesHtml(block);
  }
}

/** The markup holds no id, so a page may have the sections of several reports. */
export function sectionsHtml(sections: readonly Section[], options: HtmlOptions = {}): string {
  const parts = sections.flatMap(({ title, note, blocks, folded }) => {
    if (blocks.length === 0) return [];
    const body = soft(note) + blocks.map((block) => blockHtml(block, title, options)).join("\n");
    return folded
      ? `<details class="section">${element("summary", title)}${body}</details>`
      : `<section>${element("h2", title)}\n${body}</section>`;
  });
  return parts.join("\n");
}

/** One page that works offline. Its policy lets it load nothing and send nothing. */
export function htmlText(report: ReportDocument, { style, script, svgs }: PageAssets & HtmlOptions): string {
  const { title, answer, caveat, basis, byline, sections, command, imprint = [] } = report;
  const isScriptless = script === undefined;
  const policy = `default-src 'none'; ${isScriptless ? "" : "script-src 'unsafe-inline'; "}style-src 'unsafe-inline'; img-src data:`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
${element("title", title)}
<style>${style}</style>
</head>
<body>
<header>${element("h1", title)}${element("p", answer, ' class="answer"')}${element("p", caveat, ' class="caveat"')}${soft(basis && `${basis}.`)}${soft(byline)}</header>
<main>
${sectionsHtml(sections, { svgs, isScriptless })}
</main>
<footer>${command === undefined ? "" : commandHtml(command)}${imprint.map(soft).join("")}</footer>
${isScriptless ? "" : `<script type="module">${inlineScript(script)}</script>`}
</body>
</html>
`;
}
