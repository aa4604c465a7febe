/** Small scenarios, and what the reader makes of them. */
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { loadScenario } from "../../src/index.js";
import { sandbox } from "../support/cli.js";
import { problemsOf } from "../support/here.js";

export const SYSTEM = "system: zombie-squad\n";
export const PARTY = "party: [{ name: Ana }]\n";
export const CHAIN = "chain: [{ fight: Yard, foes: { weak: 2 } }]\n";
/** A whole scenario in three lines, so that whatever is added to it begins on line 4. */
export const BARE = SYSTEM + PARTY + CHAIN;

export const EXAMPLES = ["scenarios", "test/cases"].flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(".yaml"))
    .sort()
    .map((name) => join(folder, name)),
);

/** The names of the files in test/cases. */
export const CASES = readdirSync("test/cases").filter((name) => name.endsWith(".yaml"));

/** Those that are more than a file for others to include. */
export const WHOLE_EXAMPLES = EXAMPLES.filter((file) => /^chain:/m.test(readFileSync(file, "utf8")));

/** The path of `a.yaml` in a new folder. `files` is its text, or a folder's files by name. */
export function fileOf(files) {
  return join(sandbox(typeof files === "string" || Buffer.isBuffer(files) ? { "a.yaml": files } : files), "a.yaml");
}

export function load(files, options) {
  return loadScenario(fileOf(files), options);
}

/** Every value that can change a run, by path. */
export function inputsOf(files, options) {
  return Object.fromEntries(load(files, options).inputs());
}

/** The lines of the refusal, without the folder in file names. */
export function errorsOf(files, options) {
  const file = fileOf(files);
  const folder = file.slice(0, file.lastIndexOf(sep) + 1);
  return problemsOf(file, options).map((line) => line.replaceAll(folder, ""));
}

/** The settings under `rules`. */
export function rulesOf(scenario) {
  return loadScenario(scenario).settings.filter(({ path }) => path.startsWith("rules."));
}

export function lines(count, line) {
  return Array.from({ length: count }, (_, i) => `${line(i)}\n`).join("");
}
