import { type LoadOptions, loadScenario, type ScenarioInput } from "../scenario/load.js";
import type { Scenario } from "../scenario/scenario.js";
import { gather } from "../schema/messages.js";
import { type Discovery, discover } from "./discover.js";
import { DISK } from "./files.js";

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
    (input) => gather(found.problems, () => loadScenario(input, options, DISK)) ?? [],
  );
  return { ...found, scenarios };
}
