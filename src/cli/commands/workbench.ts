import { readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { shippedText, writing } from "../../node/files.js";
import { projectOf } from "../../node/projects.js";
import { writeFiles } from "../../node/write-files.js";
import { printable } from "../../scenario/parse/tree.js";
import { refusal } from "../../schema/messages.js";
import { workbenchPage } from "../../workbench/page.js";
import { workOn } from "../../workbench/project.js";
import { Exit, printProblems, printResult } from "../console.js";
import type { Flags } from "../flags.js";
import { hashOf } from "../manifest.js";
import { fileLabel } from "../options.js";

/**
 * Ends a page that may be overwritten, as long as it is what the hash says. A copy that the page saves of itself has no
 * mark: it may hold someone's work.
 */
function markFor(text: string): string {
  return `<!-- Written by the deadreckon command, which may write it again unless it is changed. ${hashOf(text)} -->\n`;
}

export async function workbenchCommand([file]: string[], flags: Flags): Promise<Exit> {
  const { project = null, scenario } = file === undefined ? {} : projectOf(file);
  printProblems(scenario?.warnings ?? [], "warning: ");
  const page = flags.out ?? join("reports", scenario ? `${scenario.source.stem}-workbench.html` : "workbench.html");
  if (!/\.html?$/i.test(page)) throw refusal(`the workbench is one page, so --out names a file that ends in .html.`);
  writing(page, () => {
    const old = statSync(page, { throwIfNoEntry: false });
    if (old !== undefined && !(old.isFile() && (old.size === 0 || isAsWritten(page))))
      throw refusal(
        `${page} is in the way: this command did not write it, or it may have been changed since. Move it, or choose another --out.`,
      );
  });
  // Without a project, it opens on the choice of a game.
  const parts = JSON.parse(shippedText("dist/browser/workbench.json"));
  const text = workbenchPage(parts, project && workOn(project)).replaceAll("\r\n", "\n");
  writeFiles([[page, text + markFor(text)]]);
  printResult(flags, { page: fileLabel(page) }, () =>
    printable(`Wrote ${page}. It works in a current browser, with no server, and can be mailed as it is.`),
  );
  if (!flags.noOpen) await openInBrowser(page);
  return Exit.Done;
}

/** Line ends do not count, since Git may change them. */
function isAsWritten(page: string): boolean {
  const found = readFileSync(page, "utf8").replaceAll("\r\n", "\n");
  const text = found.slice(0, found.lastIndexOf("<!--"));
  return found === text + markFor(text);
}

/** A machine without a browser has still written the page. */
async function openInBrowser(page: string): Promise<void> {
  const { default: open } = await import("open");
  await open(pathToFileURL(resolve(page)).href).catch(({ message }: Error) =>
    printProblems([{ message: `the page could not be opened from here (${message}). Open it yourself.` }], "warning: "),
  );
}
