/** Saving and sharing: the scenario's files, reports, the handout, a copy of the page, and a link. */
import { fromBase64 } from "@exodus/bytes/base64.js";
import { saveFile } from "../../../report/page/save-file.js";
import { bytesWith } from "../../../scenario/edit/unread.js";
import type { ExportableReport } from "../../backend/reports.js";
import { workbenchPage } from "../../page.js";
import { baseName, fileIn, type ProjectFile } from "../../project.js";
import { ownParts, partOf, renderer, VERSION } from "../own-parts.js";
import { bench } from "../page-state.js";
import { fragmentOf } from "./link.js";

function stemOf(): string {
  return baseName(bench.work.value.project.main).replace(/\.[^.]*$/, "");
}

function savePage(kind: string, html: string): void {
  saveFile(`${stemOf()}-${kind}.html`, new Blob([html], { type: "text/html" }));
}

async function saveZip(stem: string, files: ReadonlyMap<string, string | Uint8Array>): Promise<void> {
  saveFile(`${stem}.zip`, new Blob([(await renderer()).zipOf(files)], { type: "application/zip" }));
}

export async function saveSource(name: string): Promise<void> {
  const file = fileIn((await bench.settled()).project, name);
  if (file !== undefined) saveFile(baseName(name), new Blob([bytesOf(file)], { type: "application/octet-stream" }));
}

/** Saves the scenario's one file, or else all its files as a zip, each in the folder where its include looks for it. */
export async function saveScenario(): Promise<void> {
  const { project } = await bench.settled();
  if (project.files.length === 1) return saveSource(project.main);
  const paths = bench.accept(await bench.engine.call("pathsToSave", project), "Nothing was saved");
  if (paths !== undefined) await saveZip(stemOf(), new Map(project.files.map((file, i) => [paths[i], bytesOf(file)])));
}

/** A spreadsheet program takes a table for UTF-8 only if it begins with a byte-order mark. */
function bytesOf(file: ProjectFile): Uint8Array<ArrayBuffer> {
  if (!("text" in file)) return fromBase64(file.base64);
  const mark = /\.[ct]sv$/i.test(file.name) && file.unread === undefined ? "\ufeff" : "";
  return bytesWith(mark + file.text, file.unread ?? []);
}

/** A report's page alone, or all the files of its folder. */
export type Packing = "html" | "zip";

export async function exportReport(
  kind: string,
  { report, ...options }: ExportableReport,
  packing: Packing,
): Promise<void> {
  const loaded = await renderer();
  const script = `${loaded.script}\ndeadreckonRenderer.enhance(document.body);`;
  const pageAssets = () => ({ style: partOf("report-style"), script });
  const files = await loaded.reportFiles(report, options, { version: VERSION, pageAssets });
  if (packing === "html") savePage(kind, String(files.get("report.html")));
  else await saveZip(`${stemOf()}-${kind}`, files);
}

export async function saveReport(runs: number, packing: Packing): Promise<void> {
  const outcome = await bench.engine.call("report", bench.snapshot, runs);
  const exportable = bench.accept(outcome, "There is no report");
  if (exportable !== undefined) await exportReport("report", exportable, packing);
}

export async function saveHandout(): Promise<void> {
  const html = bench.accept(await bench.engine.call("handout", bench.snapshot), "There is no handout");
  if (html !== undefined) savePage("handout", html);
}

export async function saveCopy(): Promise<void> {
  savePage("workbench", workbenchPage(ownParts(), await bench.settled()));
}

export async function linkTo(): Promise<string> {
  return location.href.replace(/#.*/, "") + (await fragmentOf(await bench.settled()));
}
