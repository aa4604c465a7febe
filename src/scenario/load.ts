import { parse } from "node:path";
import { gather, type Problem } from "../engine/problems.js";
import { type Expectation, expectationsIn } from "./expect.js";
import { asTopLevel, Layers } from "./includes.js";
import type { Override } from "./overrides.js";
import { type Draft, draftOf, refuseAll, Scenario, type Source } from "./scenario.js";
import { tolerancesIn } from "./tolerance.js";
import { entryOf, printable, treeOf } from "./tree.js";
import { type Variant, variantNamed, variantsIn } from "./variants.js";
import { parseValue } from "./yaml.js";

/** A file's name, a plain object with a file's keys, or a scenario that is already loaded. */
export type ScenarioInput = string | Scenario | Readonly<Record<string, unknown>>;

export interface LoadOptions {
  /** Values to set, by path. Text is read as it would be in a flag. */
  set?: Readonly<Record<string, unknown>> | ReadonlyMap<string, unknown>;
  /** One of the scenario's `variants`, applied before `set`. */
  variant?: string;
}

/** `flag` is how messages point to it: `--set`. */
export function overrideOf(path: string, value: unknown, flag: string): Override {
  const place = { file: printable(`${flag} ${path}=${typeof value === "object" ? JSON.stringify(value) : value}`) };
  return {
    path: printable(path),
    place,
    value: typeof value === "string" ? parseValue(value, place) : treeOf(value, () => place),
  };
}

function sourceOf(input: ScenarioInput): Source {
  if (input instanceof Scenario) return input.source;
  const layers = new Layers();
  if (typeof input === "string") {
    layers.addFile(input);
    return { file: input, stem: printable(parse(input).name), tree: layers.merged(), overrides: [] };
  }
  layers.add(asTopLevel(treeOf(input, (keys) => ({ file: ["scenario", ...keys].join(".") }))), ".");
  return { file: undefined, stem: "scenario", tree: layers.merged(), overrides: [] };
}

/** Reads and checks a scenario, its variants and its expectations. Throws an `InputError` with every problem found. */
export function loadScenario(input: ScenarioInput, { set = {}, variant }: LoadOptions = {}): Scenario {
  const pairs = set instanceof Map ? [...set] : Object.entries(set);
  if (input instanceof Scenario && pairs.length === 0 && variant === undefined) return input;
  const problems: Problem[] = [];
  const sets = pairs.flatMap(([path, value]) => gather(problems, () => overrideOf(path, value, "--set")) ?? []);
  const source = sourceOf(input);
  const draft = (applied?: Variant): Draft => {
    const overrides = [...source.overrides, ...(applied?.overrides ?? []), ...sets];
    return draftOf({ ...source, overrides, variant: applied?.name ?? source.variant });
  };

  const variants = variantsIn(source.tree, problems);
  const base = draft();
  const drafts = new Map(variants.map((each) => [each, gather(problems, () => draft(each))]));
  for (const each of [base, ...drafts.values()]) for (const problem of each?.problems ?? []) problems.push(problem);
  expectationsIn(
    entryOf(base.tree, "expect")?.value,
    variants,
    (each) => (each ? drafts.get(each) : base)?.plan?.layout,
    problems,
  );
  if (base.plan !== undefined) tolerancesIn(entryOf(base.tree, "tolerance")?.value, base.plan.layout, problems);
  const chosen =
    variant === undefined
      ? undefined
      : gather(problems, () => variantNamed(printable(variant), variants, { file: "--variant" }));
  refuseAll(problems);
  return new Scenario((chosen && drafts.get(chosen)) ?? base);
}

/** Each of a scenario's variants, laid over it, by name. */
export function variantsOf(scenario: Scenario): Map<string, Scenario> {
  return new Map(variantsIn(scenario.source.tree).map(({ name, overrides }) => [name, scenario.with(overrides, name)]));
}

/** The bands of a scenario and of its variants, given those variants. */
export function expectationsOf(scenario: Scenario, variants = variantsOf(scenario)): Expectation[] {
  const problems: Problem[] = [];
  const layoutOf = (variant?: Variant) => (variant ? variants.get(variant.name) : scenario)?.layout;
  const expectations = expectationsIn(scenario.written("expect"), variantsIn(scenario.source.tree), layoutOf, problems);
  refuseAll(problems);
  return expectations;
}
