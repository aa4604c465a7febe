import { type Contents, chartsOf, type Report } from "../model/report.js";
import { csvText } from "./csv.js";
import { htmlText } from "./html.js";
import { escapeMarkdown, markdownText } from "./markdown.js";

/** What a report's files need of the host. */
export interface Press {
  version: string;
  /** A package's minified build for browsers. */
  bundleOf(name: string): string;
  pngOf(svg: string): Promise<Uint8Array>;
}

export interface FileOptions {
  /** The command that reproduces the report. */
  command: string;
  /** For the games that it is about. */
  credits: readonly string[];
  png: boolean;
}

/** Every name that `filesOf` may use for a report with these contents. */
export function fileNames({ csvs, charts }: Contents, png: boolean): string[] {
  const endings = ["vl.json", "svg", ...(png ? ["png"] : [])];
  return [
    "report.html",
    "report.md",
    ...csvs.map((name) => `${name}.csv`),
    ...charts.flatMap((name) => endings.map((ending) => `${name}.${ending}`)),
  ];
}

/** A report's files, by name. */
export async function filesOf(
  report: Report,
  { command, credits, png }: FileOptions,
  { version, bundleOf, pngOf }: Press,
): Promise<Map<string, string | Uint8Array>> {
  const { specOf, svgOf } = await import("../charts/render.js");
  const imprint = [`Made by deadreckon ${version}. Intervals are 95 % unless said otherwise.`, ...new Set(credits)];
  // The command is an indented code block, which nothing inside it can end.
  const footer = ["## To reproduce this report", `    ${command}`, escapeMarkdown(imprint.join(" "))];
  const files = new Map<string, string | Uint8Array>([
    ["report.html", htmlText(report, command, imprint, ["vega", "vega-lite", "vega-embed"].map(bundleOf))],
    ["report.md", markdownText(report, true, footer)],
    ...report.csvs.map((csv): [string, string] => [`${csv.name}.csv`, csvText(csv)]),
  ]);
  for (const chart of chartsOf(report)) {
    const spec = specOf(chart);
    const svg = await svgOf(spec);
    files.set(`${chart.name}.vl.json`, `${JSON.stringify(spec, null, 2)}\n`);
    files.set(`${chart.name}.svg`, `${svg}\n`);
    if (png) files.set(`${chart.name}.png`, await pngOf(svg));
  }
  return files;
}
