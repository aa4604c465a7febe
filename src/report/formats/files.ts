import { specOf } from "../charts/standalone.js";
import { mapFile } from "../maps/map-svg.js";
import { type Chart, type Contents, chartsOf, command, type Report } from "../model/report.js";
import { csvText } from "./csv.js";
import { htmlText, type PageAssets } from "./html.js";
import { inlineSvg } from "./inline-svg.js";
import { markdownText } from "./markdown.js";

/** What a report's files need of the host. */
export interface ReportHost {
  version: string;
  pageAssets(): PageAssets;
  /** The workbench lacks this. There, a reader saves each picture with its button. */
  pngOf?(svg: string): Promise<Uint8Array>;
}

export interface FileOptions {
  /** The command that reproduces the report. */
  command: string;
  /** The files that the command names. */
  operands?: readonly string[];
  /** The credits of the games that the report is about. */
  credits: readonly string[];
  png?: boolean;
}

/** Every name that `reportFiles` may use for a report with these contents. */
export function fileNames({ csvs, charts, maps = [] }: Contents, png: boolean): string[] {
  const endings = ["svg", ...(png ? ["png"] : [])];
  return [
    "report.html",
    "report.md",
    ...csvs.map((name) => `${name}.csv`),
    ...charts.flatMap((name) => ["vl.json", ...endings].map((ending) => `${name}.${ending}`)),
    ...maps.flatMap((name) => endings.map((ending) => `${name}.${ending}`)),
  ];
}

/** A report's files, by name. */
export async function reportFiles(
  report: Report,
  { command: line, operands, credits, png }: FileOptions,
  { version, pageAssets, pngOf }: ReportHost,
): Promise<Map<string, string | Uint8Array>> {
  const { drawingOf } = await import("../charts/render.js");
  const pictures = new Map<string, string | Uint8Array>();
  const svgs = new Map<Chart, string>();
  const addPicture = async (name: string, svg: string): Promise<void> => {
    pictures.set(`${name}.svg`, `${svg}\n`);
    if (png && pngOf) pictures.set(`${name}.png`, await pngOf(svg));
  };
  for (const chart of chartsOf(report)) {
    const spec = specOf(chart);
    const drawing = await drawingOf(spec);
    svgs.set(chart, inlineSvg(drawing, `still${svgs.size}`));
    pictures.set(`${chart.name}.vl.json`, `${JSON.stringify(spec, null, 2)}\n`);
    await addPicture(chart.name, drawing.svg);
  }
  for (const map of report.sections.flatMap(({ blocks }) => blocks.filter((block) => block.type === "map"))) {
    const svg = mapFile(map);
    if (map.name !== undefined && svg !== undefined) await addPicture(map.name, svg);
  }
  const imprint = [`Made by deadreckon ${version}. Intervals are 95 % unless said otherwise.`, ...new Set(credits)];
  const whole = { ...report, command: command("To reproduce this report", line, operands), imprint };
  return new Map([
    ["report.html", htmlText(whole, { ...pageAssets(), svgs })],
    ["report.md", markdownText(whole, true)],
    ...report.csvs.map((csv): [string, string] => [`${csv.name}.csv`, csvText(csv)]),
    ...pictures,
  ]);
}
