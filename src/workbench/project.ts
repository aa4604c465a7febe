/** A scenario with all that it includes, as plain data: what a page holds, stores and puts into a link. */

/** A workbook is kept as its bytes, and so is each word of a text that is not UTF-8: see `unreadIn`. */
export type ProjectFile = { name: string; text: string; unread?: string[] } | { name: string; base64: string };

export interface Project {
  /** The name of the scenario's own file. */
  main: string;
  files: ProjectFile[];
}

/** A scenario, and how it is being looked at. */
export interface Work {
  project: Project;
  variant?: string;
  /** Empty until one is chosen, for the scenario's own. */
  metric: string;
  /** The paths that are knobs besides the params. */
  knobs: string[];
  pinned?: { project: Project; variant?: string };
}

export function workOn(project: Project): Work {
  return { project, metric: "", knobs: [] };
}

export interface Example {
  title: string;
  about: string;
  /** The title of one of the games in `kits/workbench/games.yaml`. */
  game: string;
  project: Project;
}

export function baseName(file: string): string {
  return file.replace(/^.*[/\\]/, "");
}

/** A browser is not told the folder of a file that it is given, so a file is also found by its last name alone. */
export function fileIn({ files }: Project, name: string): ProjectFile | undefined {
  return files.find((file) => file.name === name) ?? files.find((file) => file.name === baseName(name));
}

/** The project with another text for one of its files, which keeps its name there and any bytes beside its text. */
export function withFileText(project: Project, name: string, text: string): Project {
  return withFile(project, { name, ...fileIn(project, name), text });
}

export function withFile(project: Project, file: ProjectFile): Project {
  const at = project.files.findIndex(({ name }) => name === file.name);
  return { ...project, files: at < 0 ? [...project.files, file] : project.files.with(at, file) };
}

/** A file's text with plain line ends, as an editor has it. Empty for a workbook, or if there is no such file. */
export function linesIn(project: Project, name: string): string {
  const file = fileIn(project, name);
  return file !== undefined && "text" in file ? file.text.replace(/\r\n?/g, "\n") : "";
}

/** The one stretch in which two texts differ. It ends at `end` in the second. */
export function differenceOf(before: string, after: string) {
  const shortest = Math.min(before.length, after.length);
  let from = 0;
  let back = 0;
  while (from < shortest && before[from] === after[from]) from++;
  while (back < shortest - from && before.at(-1 - back) === after.at(-1 - back)) back++;
  const end = after.length - back;
  return { from, to: before.length - back, insert: after.slice(from, end), end };
}

/** The names of the files that differ between two projects, or that only one of them has. */
export function changedFiles(before: Project, after: Project): string[] {
  const contentIn = ({ files }: Project, name: string): string | undefined => {
    const file = files.find((each) => each.name === name);
    return file && ("text" in file ? file.text : file.base64);
  };
  const names = new Set([...after.files, ...before.files].map(({ name }) => name));
  return [...names].filter((name) => contentIn(before, name) !== contentIn(after, name));
}

/** An FNV-1a hash. */
export function fingerprint(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}

/** Whether a file names another, outside its comments. The file may have errors, so it is searched and not parsed. */
export function mentions(file: ProjectFile, name: string): boolean {
  const pieces = "text" in file ? file.text.replace(/(^|\s)#.*/g, "").split(name) : [];
  return pieces.slice(0, -1).some((before) => /[\s[,"'/\\]/.test(before.slice(-1)));
}

/** Whether another of the project's files names this one. */
export function isNamedIn({ files }: Pick<Project, "files">, name: string): boolean {
  return files.some((file) => baseName(file.name) !== baseName(name) && mentions(file, baseName(name)));
}
