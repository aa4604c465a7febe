/** Finding the scenarios among files and folders. */
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join, parse } from "node:path";
import { foldKeyword } from "../engine/names.js";
import { gather, type Problem } from "../engine/problems.js";
import { SYSTEM_IDS } from "./grammar.js";
import { Layers, readFileTree } from "./includes.js";
import { fileTrouble, readText } from "./text.js";
import { entryOf, type MapNode, printTree } from "./tree.js";

const SCENARIO = /\.(ya?ml|json)$/i;
const BASELINE = /\.baseline\.json$/i;
const GENERATED = /\.(baseline|vl|schema)\.json$/i;
/** What gives away a scenario whose YAML cannot be read: a top-level key of ours, or a system's name. */
const YAML_KEYS = new RegExp(
  String.raw`^["']?(system|chain|party|variants|expect|include)\b|\b(${SYSTEM_IDS.join("|")})\b`,
  "im",
);

export interface Discovery {
  scenarios: string[];
  /** Files that could have been scenarios, with why they are not. */
  skipped: { file: string; reason: string }[];
  /** Baselines with no scenario beside them. */
  orphans: string[];
  problems: Problem[];
}

export function baselineFileOf(file: string): string {
  const { dir, name } = parse(file);
  return join(dir, `${name}.baseline.json`);
}

export function discover(paths: readonly string[]): Discovery {
  const problems: Problem[] = [];
  const files = new Map<string, { file: string; named: boolean }>();
  const folders = new Map<string, string[]>();
  for (const path of paths) {
    try {
      const named = !statSync(path).isDirectory();
      const reals = (named ? [path] : filesUnder(path)).map((file) => {
        const real = realpathSync(file);
        if (named || !files.has(real)) files.set(real, { file, named });
        return real;
      });
      if (!named) folders.set(path, reals);
    } catch (error) {
      problems.push({
        message: `cannot read ${(error as NodeJS.ErrnoException).path ?? path}: ${fileTrouble(error)}.`,
      });
    }
  }

  const candidates = [...files].filter(([, { file }]) => !GENERATED.test(file));
  const included = new Set(candidates.flatMap(([, { file }]) => includesOf(file)));
  const discovery: Discovery = { scenarios: [], skipped: [], orphans: [], problems };
  for (const [real, { file, named }] of candidates) {
    const tree = gather([], () => readFileTree(file));
    let reason: string | undefined;
    if (included.has(real)) reason = "only included by others";
    else if (!named && !looksLikeScenario(file, tree)) reason = "not a scenario";
    if (reason === undefined || existsSync(baselineFileOf(file)) || (tree && entryOf(tree, "expect")))
      discovery.scenarios.push(file);
    else discovery.skipped.push({ file, reason });
  }
  discovery.orphans = [...files.values()]
    .map(({ file }) => file)
    .filter((file) => BASELINE.test(file) && ownersOf(file).length === 0);
  // A folder of parts is checked through the scenarios that include them.
  const inPlay = new Set([...included, ...discovery.scenarios.map((file) => realpathSync(file))]);
  const empty =
    discovery.scenarios.length + problems.length === 0
      ? [paths.join(", ")]
      : [...folders].filter(([, reals]) => !reals.some((real) => inPlay.has(real))).map(([folder]) => folder);
  for (const path of empty) problems.push({ message: `there is no scenario in ${path}.` });
  return discovery;
}

/** The scenario files that a baseline would belong to. */
export function ownersOf(baseline: string): string[] {
  const { dir, base } = parse(baseline);
  return readdirSync(dir || ".").filter(
    (name) => SCENARIO.test(name) && parse(name).name === base.replace(BASELINE, ""),
  );
}

/** Hidden entries, `node_modules` and links to folders are passed over. */
function filesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith(".") && name !== "node_modules")
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return filesUnder(path);
      return SCENARIO.test(entry.name) ? [path] : [];
    });
}

function includesOf(file: string): string[] {
  const layers = new Layers();
  layers.addFile(file);
  // Files that include each other in a ring would all be skipped, and the ring never reported.
  const reals = layers.files.filter((each) => existsSync(each)).map((each) => realpathSync(each));
  return reals.lastIndexOf(reals[0]) > 0 ? [] : reals.slice(1);
}

/** In doubt it is one, so that a broken scenario is reported and not passed over. */
function looksLikeScenario(file: string, tree: MapNode | undefined): boolean {
  const isJson = /\.json$/i.test(file);
  if (tree === undefined) {
    const text = gather([], () => readText(file));
    return isJson ? /"(chain|party)"\s*:/i.test(text ?? "") : text === undefined || YAML_KEYS.test(text);
  }
  const keys = ["chain", "party", "variants", ...(isJson ? [] : ["system"])];
  return tree.entries.some(
    ({ key, value }) =>
      keys.includes(foldKeyword(key)) ||
      (foldKeyword(key) === "include" && /^[^*{]*\.(ya?ml|json)\b[^*{]*$/i.test(printTree(value))),
  );
}
