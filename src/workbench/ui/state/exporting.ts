/** What can be taken away from the page. */
import { fromBase64 } from "@exodus/bytes/base64.js";
import { saveFile } from "../../../report/page/save-file.js";
import type { Printable } from "../../messages.js";
import { workbenchPage } from "../../page.js";
import { baseName, type ProjectFile } from "../../project.js";
import { ownParts, partOf, press, VERSION } from "../own-parts.js";
import type { Bench } from "./bench.js";
import { fragmentOf } from "./link.js";

function savePage(bench: Bench, kind: string, html: string): void {
  const stem = baseName(bench.work.value.project.main).replace(/\.[^.]*$/, "");
  saveFile(`${stem}-${kind}.html`, new Blob([html], { type: "text/html" }));
}

/** A spreadsheet program takes a table for UTF-8 only if it begins with a byte-order mark. */
export function saveSource(file: ProjectFile): void {
  const mark = /\.[ct]sv$/i.test(file.name) ? "\ufeff" : "";
  const contents = "text" in file ? mark + file.text : fromBase64(file.base64);
  saveFile(baseName(file.name), new Blob([contents], { type: "application/octet-stream" }));
}

export async function savePrintable(bench: Bench, kind: string, { report, ...options }: Printable): Promise<void> {
  const script = `${partOf("press")}\ndeadreckonPress.enliven(document.body);`;
  const pageAssets = () => ({ style: partOf("report-style"), script });
  const files = await press().filesOf(report, options, { version: VERSION, pageAssets });
  savePage(bench, kind, String(files.get("report.html")));
}

export async function saveReport(bench: Bench, runs: number): Promise<void> {
  const outcome = await bench.engine.call((desk) => desk.report(bench.subject, runs));
  const printable = bench.accept(outcome, "There is no report");
  if (printable !== undefined) await savePrintable(bench, "report", printable);
}

export async function saveHandout(bench: Bench): Promise<void> {
  const html = bench.accept(await bench.engine.call((desk) => desk.handout(bench.subject)), "There is no handout");
  if (html !== undefined) savePage(bench, "handout", html);
}

export function saveCopy(bench: Bench): void {
  savePage(bench, "workbench", workbenchPage(ownParts(), bench.work.value));
}

export async function linkTo(bench: Bench): Promise<string> {
  return location.href.replace(/#.*/, "") + (await fragmentOf(bench.work.value));
}
