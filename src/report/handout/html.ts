import type { Saying, Track } from "../../engine/script/facts.js";
import { escapeMarkup, pageHead } from "../formats/html.js";
import { type Booklet, boxGroups, type Card, type Grid, type Line, type Part, rowTitle } from "./booklet.js";
import { STYLE } from "./style.js";

/** The page may run nothing, load nothing and send nothing. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";
/** Deeper scenes are told apart by their numbers alone. */
const MOST_INDENTS = 3;
/** Roughly what fills a third of a page. A larger card may be split, or it would leave as much of one empty. */
const MOST_KEPT_TOGETHER = 1_500;

/** A die stays on the line of what is added to it. */
function element(tag: string, text: string | undefined, className?: string): string {
  if (text === undefined) return "";
  const attribute = className === undefined ? "" : ` class="${className}"`;
  return `<${tag}${attribute}>${escapeMarkup(text).replace(/(?<=\d) (?=%)|(?<=[+−×]) (?=\d)|(?<=\d) (?=[+−] \d+\b(?!d))/g, "\u00a0")}</${tag}>`;
}

function listHtml(parts: readonly Saying[]): string {
  const items = parts.map(({ text, parts }) => `<li>${element("span", text)}${listHtml(parts)}</li>`);
  return items.length === 0 ? "" : `<ul>${items.join("")}</ul>`;
}

function lineHtml({ label, versions }: Line): string {
  const texts = versions.map(
    ({ only, text, parts }) =>
      `<dd>${only === undefined ? "" : `${element("span", only, "only")} `}${element("span", text)}${listHtml(parts)}</dd>`,
  );
  return `<div>${element("dt", label)}${texts.join("")}</div>`;
}

function gridHtml({ columns, rows }: Grid): string {
  const head = columns.map((name) => element("th", name)).join("");
  const body = rows.map((row) => {
    const cells = row.cells.map((cell) => element("td", cell)).join("");
    return `<tr${row.group === undefined ? "" : ' class="foes"'}>${element("th", rowTitle(row))}${cells}</tr>`;
  });
  return `<div class="scroll"><table style="--columns:${columns.length}"><thead><tr><td></td>${head}</tr></thead><tbody>\n${body.join("\n")}\n</tbody></table></div>`;
}

function trackHtml(track: Track): string {
  const groups = boxGroups(track).map((size) => `<span class="boxes">${"<i></i>".repeat(size)}</span>`);
  return `<span class="track">${element("small", track.label)}${groups.join("") || '<span class="blank"></span>'}</span>`;
}

function partHtml(part: Part): string {
  switch (part.type) {
    case "lines":
      return `<dl>\n${part.lines.map(lineHtml).join("\n")}\n</dl>`;
    case "strip": {
      const figures = part.figures.map(
        ({ label, value }) => `<span>${element("span", label)} ${element("b", value)}</span>`,
      );
      const strip = figures.join(" ");
      return part.label === undefined
        ? `<p class="strip">${strip}</p>`
        : `<dl><div>${element("dt", part.label)}<dd class="strip">${strip}</dd></div></dl>`;
    }
    case "grid":
      return gridHtml(part);
    case "tallies": {
      const tallies = part.tallies.map(
        ({ name, tracks }) => `<p>${element("b", name)}${tracks.map(trackHtml).join("")}</p>`,
      );
      return `<div class="tallies">\n${tallies.join("\n")}\n</div>`;
    }
  }
}

function cardHtml({ title, tag, depth, parts }: Card): string {
  const body = parts.map(partHtml).join("\n");
  const grids = parts.filter(({ type }) => type === "grid");
  const isLong = grids.length > 1 || body.replace(/<[^>]*>/g, "").length > MOST_KEPT_TOGETHER;
  const heading = `<h3>${element("span", title)} ${element("small", tag)}</h3>`;
  return `<article${isLong ? ' class="long"' : ""} style="--depth:${Math.min(depth, MOST_INDENTS)}">${heading}\n${body}</article>`;
}

export function bookletHtml({ title, chapters, imprint }: Booklet, command?: string): string {
  const sections = chapters.map(
    ({ title, note, cards }) =>
      `<section>${element("h2", title)}${element("p", note, "note")}\n${cards.map(cardHtml).join("\n")}</section>`,
  );
  return `${pageHead(title, POLICY, STYLE)}
<body>
<header>${element("h1", title)}${element("p", imprint.join(" "), "note")}</header>
<main>
${sections.join("\n")}
</main>
${command === undefined ? "" : `<footer class="note">Made with <code>${escapeMarkup(command)}</code></footer>`}
</body>
</html>
`;
}
