import { gather, type Problem } from "../../engine/problems.js";
import { baselineFileOf, type Discovery, discover, ownersOf } from "../../scenario/discover.js";
import { type LoadOptions, loadScenario, type ScenarioInput } from "../../scenario/load.js";
import type { Scenario } from "../../scenario/scenario.js";

/** Files and folders to search, or scenarios themselves. */
export type Targets = ScenarioInput | readonly ScenarioInput[];

/** Loads every scenario among the targets. What is wrong with any of them is in the result's `problems`. */
export function loadTargets(
  targets: Targets,
  options: LoadOptions = {},
): Omit<Discovery, "scenarios"> & { scenarios: Scenario[] } {
  const inputs: readonly ScenarioInput[] = Array.isArray(targets) ? targets : [targets];
  const paths = inputs.filter((input) => typeof input === "string");
  const others = inputs.filter((input) => typeof input !== "string");
  const found: Discovery =
    paths.length === 0 && others.length > 0
      ? { scenarios: [], skipped: [], orphans: [], read: [], problems: [] }
      : discover(paths);
  const scenarios = [...found.scenarios, ...others].flatMap(
    (input) => gather(found.problems, () => loadScenario(input, options)) ?? [],
  );
  return { ...found, scenarios };
}

/** Where a scenario's baseline belongs, if it came from a file. */
export function baselinePathOf({ source: { file } }: Scenario, problems: Problem[]): string | undefined {
  if (file === undefined) return undefined;
  const path = baselineFileOf(file);
  const owners = ownersOf(path);
  if (owners.length > 1)
    problems.push({ place: { file: path }, message: `${owners.join(" and ")} would share this baseline. Rename one.` });
  return path;
}
