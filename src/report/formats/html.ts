import { type Block, chartsOf, labelText, laidOut, type Report, type Section, type Table } from "../model/report.js";
import { SCRIPT, STYLE } from "./page-assets.js";

/** The page may load nothing and send nothing. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";

/** For HTML and XML alike. */
export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"]/g, (char) => ({ "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" })[char] ?? char);
}

/** A unit stays on the line of its number, and a change on the line of its cause. */
function element(tag: string, text: string | undefined, attributes = ""): string {
  return text === undefined
    ? ""
    : `<${tag}${attributes}>${escapeMarkup(text).replace(/(?<=\d) (?=%|points?\b)|(?<=:) (?=[-+]\d)/g, "\u00a0")}</${tag}>`;
}

function soft(text: string | undefined): string {
  return element("p", text, ' class="soft"');
}

function tableHtml(table: Table): string {
  const { texts, numeric } = laidOut(table);
  const cells = (tag: string, row: string[]): string =>
    row.map((text, i) => element(tag, text, numeric[i] ? ' class="figure"' : "")).join("");
  const head = cells("th", table.columns.map(labelText));
  const body = texts.map((row) => `<tr>${cells("td", row)}</tr>`);
  return `<div class="scroll"><table><thead><tr>${head}</tr></thead><tbody>\n${body.join("\n")}\n</tbody></table></div>`;
}

function blockHtml(block: Block): string {
  switch (block.type) {
    case "table":
      return element("h3", block.title && labelText(block.title)) + tableHtml(block) + soft(block.note);
    case "notes":
      return `${element("h3", block.title && labelText(block.title))}<ul>${block.items.map((item) => element("li", labelText(item))).join("")}</ul>`;
    case "command":
      return `${element("h3", block.title)}<pre>${escapeMarkup(block.line)}</pre>${soft(block.where)}`;
    case "chart":
      return `<figure><figcaption>${element("h3", block.title)}${soft(block.subtitle)}</figcaption><div class="chart"></div></figure>`;
    case "story": {
      const lines = block.events.map(({ type, text, depth }) =>
        element("p", text, ` class="${type}" style="--depth:${depth}"`),
      );
      const rest = soft(block.omitted > 0 ? `${block.omitted} more lines follow in the full replay.` : undefined);
      return `<details>${element("summary", block.title)}<div class="story">\n${lines.join("\n")}${rest}</div></details>`;
    }
  }
}

function sectionHtml({ title, blocks, folded }: Section): string {
  const body = blocks.map(blockHtml).join("\n");
  return folded
    ? `<details class="section">${element("summary", title)}${body}</details>`
    : `<section>${element("h2", title)}\n${body}</section>`;
}

function scriptHtml(bundle: string): string {
  return `<script>${bundle.replace(/^\/\/# sourceMappingURL=.*$/m, "").replace(/<(?=\/script|!--)/gi, "\\x3C")}</script>`;
}

/** One page that works offline. `command` reproduces it, and `imprint` says what made it. */
export function htmlText(report: Report, command: string, imprint: readonly string[], bundles: string[]): string {
  const specs = JSON.stringify(chartsOf(report).map(({ spec }) => spec)).replaceAll("<", "\\u003c");
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
${element("title", report.title)}
<style>${STYLE}</style>
</head>
<body>
<header>${element("h1", report.title)}${element("p", report.answer, ' class="answer"')}${soft(`${report.basis}.`)}</header>
<main>
${report.sections
  .filter(({ blocks }) => blocks.length > 0)
  .map(sectionHtml)
  .join("\n")}
</main>
<footer><h3>To reproduce this report</h3><pre>${escapeMarkup(command)}</pre>${imprint.map(soft).join("")}</footer>
<script type="application/json" id="specs">${specs}</script>
${bundles.map(scriptHtml).join("\n")}
<script type="module">${SCRIPT}</script>
</body>
</html>
`;
}
