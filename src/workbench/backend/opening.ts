/** Files that the reader has chosen or dropped. */
import { pathFrom, tooLarge } from "../../scenario/compose/files.js";
import { treeOfText } from "../../scenario/edit/edit.js";
import { withIncludes } from "../../scenario/edit/including.js";
import { loadScenario } from "../../scenario/load.js";
import { type Node, textIn, valueUnder } from "../../scenario/parse/tree.js";
import { isSpreadsheet, type SheetText, sheetsAsText } from "../../scenario/tables/spreadsheet.js";
import { gather, LIMITS, nearest, quoted, refusal } from "../../schema/messages.js";
import { baseName, fileIn, mentions, type Project, type ProjectFile } from "../project.js";
import { projectFile } from "../project-file.js";
import { contentOf, projectFiles, scenarioOf } from "./loading.js";

export interface GivenFile {
  name: string;
  bytes: Uint8Array;
}

/** A baseline lies beside its scenario, and so is easily picked up with it. A second download has a number in its name. */
const BASELINE = /\.baseline\b[^.]*\.json$/i;

/** Whether a text has a chain or an include. It may have errors, so it is not parsed, and a misspelt `chain` counts. */
function isWhole(text: string): boolean {
  const outermost = text.match(/^\w+(?= *:)/gm) ?? [];
  return (
    /(^|[{,]) *["']?(chain|include)["']? *:/im.test(text) ||
    outermost.some((key) => nearest(key, ["chain"]) !== undefined)
  );
}

/** `main` is the whole scenario among the files that no other includes. It is undefined if they are all parts. */
export function givenFiles(all: readonly GivenFile[]): { files: ProjectFile[]; main: string | undefined } {
  const given = all.filter(({ name }) => !BASELINE.test(name));
  if (given.length === 0) throw refusal(`${all[0].name} is a baseline, which only check reads. Open its scenario.`);
  const files = given.map(({ name, bytes }, i) => {
    if (given.findIndex((other) => other.name === name) < i)
      throw refusal(`two of these files are called ${name}. Rename one of them.`);
    if (/\.zip$/i.test(name)) throw refusal(`${quoted(name)} is a zip. Unpack it, and open the files in it.`);
    if (bytes.length > LIMITS.fileBytes) throw tooLarge(name, LIMITS.fileBytes);
    // A spreadsheet is read here only so that a bad one is refused, such as for its kind or its encoding.
    if (isSpreadsheet(name)) sheetsAsText(name, bytes);
    else if (!/\.(ya?ml|json|txt)$/i.test(name))
      throw refusal(`${quoted(name)} is neither a scenario (.yaml or .json) nor a spreadsheet (.csv, .tsv or .xlsx).`);
    return projectFile(name, bytes);
  });
  const wholes = files.filter(
    (file) =>
      "text" in file &&
      !isSpreadsheet(file.name) &&
      isWhole(file.text) &&
      !files.some((other) => other !== file && mentions(other, file.name)),
  );
  if (wholes.length > 1)
    throw refusal(
      `${wholes[0].name} and ${wholes[1].name} are both scenarios. Open one at a time, with the files that it includes.`,
    );
  return { files, main: wholes[0]?.name };
}

/** The top-level keys of an included file that other files override completely. */
export function hiddenIn(project: Project, included: string): string[] {
  const { system, source } = scenarioOf({ project });
  const text = JSON.stringify({ system: system.id, include: [included] });
  const alone = treeOfText(text, { file: project.main, files: projectFiles(project) });
  const isFromIt = (node: Node | undefined): boolean => {
    if (node?.type === "map") return node.entries.some(({ value }) => isFromIt(value));
    return node?.place.file === included;
  };
  return alone.entries
    .filter(({ key, value }) => isFromIt(value) && !isFromIt(valueUnder(source.tree, key)))
    .map(({ key }) => key);
}

/** The project without a file, and without the includes of it. */
export function withoutFile(project: Project, name: string): Project {
  const readAs = pathsReadIn(project);
  const files = project.files
    .filter((file) => file.name !== name)
    .map((file) => {
      if (!("text" in file) || isSpreadsheet(file.name) || !mentions(file, baseName(name))) return file;
      const isKept = (item: Node) => fileIn(project, pathFrom(textIn(item) ?? "", readAs.get(file)))?.name !== name;
      return { ...file, text: withIncludes(file.text, file.name, (included) => included.filter(isKept)) };
    });
  return { ...project, files };
}

/** The path by which the scenario reads each file. One that it does not get to, as after an error, has its own name. */
function pathsReadIn(project: Project): Map<ProjectFile, string> {
  const readAs = new Map<ProjectFile, string>();
  gather([], () => loadScenario(project.main, {}, projectFiles(project, readAs)));
  return new Map(project.files.map((file) => [file, readAs.get(file) ?? file.name]));
}

/** Where each file goes in a zip. If includes lead up with `..`, the scenario goes so many folders down, and none leads out. */
export function pathsToSave(project: Project): string[] {
  const paths = [...pathsReadIn(project).values()].map((path) =>
    pathFrom(path.replaceAll("\\", "/").replace(/^([a-z]:)?\/+/i, "")),
  );
  const depth = Math.max(...paths.map((path) => path.split("/").filter((part) => part === "..").length));
  return paths.map((path) => pathFrom(path, "this-scenario/".repeat(depth)));
}

export function sheetsIn(file: ProjectFile): SheetText[] {
  return sheetsAsText(file.name, contentOf(file));
}
