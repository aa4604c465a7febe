/** The workbench as one file. The command writes it, and so does the page when it copies itself. */
import { inlineScript } from "../report/formats/html.js";
import { escapeMarkup } from "../report/formats/markup.js";
import type { Work } from "./project.js";

/** The parts that the build makes. In the page, each is the text of the element with that id. */
export const PARTS = ["style", "report-style", "policy", "examples", "worker", "player", "renderer", "app"] as const;
export type Parts = Record<(typeof PARTS)[number], string>;

/**
 * The page runs only its own two scripts, given by their hashes, and may load and send nothing. It needs `eval` because
 * abilities are compiled to functions, whose source never holds text from a scenario.
 */
export function policyFor(hashes: readonly string[]): string {
  const scripts = hashes.map((hash) => `'sha256-${hash}'`).join(" ");
  return `default-src 'none'; script-src ${scripts} 'unsafe-eval'; worker-src blob:; style-src 'unsafe-inline'; img-src data: blob:; base-uri 'none'; form-action 'none'`;
}

export function jsonInPage(value: unknown): string {
  return JSON.stringify(value).replaceAll("<", "\\u003c");
}

/** A page without `work` opens on the choice of a game. */
export function workbenchPage(parts: Parts, work: Work | null): string {
  const held = (id: keyof Parts): string => `<script type="text/plain" id="${id}">${inlineScript(parts[id])}</script>`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${escapeMarkup(parts.policy)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<link rel="icon" href="data:,">
<title>deadreckon workbench</title>
<style id="report-style">${parts["report-style"]}</style>
<style id="style">${parts.style}</style>
</head>
<body>
<noscript><p class="answer">The workbench plays the scenario in your browser, and needs scripts for that. If this is a mail's preview, save the file and open it.</p></noscript>
<div id="root"></div>
<script type="application/json" id="work">${jsonInPage(work)}</script>
${(["policy", "examples", "worker", "player", "renderer"] as const).map(held).join("\n")}
<script id="app">${inlineScript(parts.app)}</script>
</body>
</html>
`;
}
