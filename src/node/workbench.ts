import { readFileSync } from "node:fs";
import { type Parts, workbenchPage } from "../workbench/page.js";
import { type Project, workOn } from "../workbench/project.js";

/** The workbench's HTML page. Without a project, it opens on the choice of a game. */
export function workbenchText(project: Project | null): string {
  const parts: Parts = JSON.parse(readFileSync(new URL("../../dist/browser/workbench.json", import.meta.url), "utf8"));
  return workbenchPage(parts, project && workOn(project));
}
