import { parse } from "node:path";
import type { Layout } from "../engine/layout.js";
import { grouped, LIMITS } from "../engine/limits.js";
import { quoted } from "../engine/names.js";
import { describeProblem, gather, type Problem, refusal } from "../engine/problems.js";
import { type Expectation, expectationsIn } from "./expect.js";
import { asTopLevel, Layers } from "./includes.js";
import type { Override } from "./overrides.js";
import { type Draft, draftOf, refuseAll, Scenario, type Source } from "./scenario.js";
import { tolerancesIn } from "./tolerance.js";
import { entryOf, printable, printTree, scalar, treeOf } from "./tree.js";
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
  const named = { file: printable(`${flag} ${path}`) };
  const text = typeof value === "string" ? value : printTree(treeOf(value, () => named));
  const place = { file: printable(`${named.file}=${text}`) };
  return {
    path: scalar(path, place).text,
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

  const base = draft();
  const variants = variantsIn(base.tree, problems);
  const chosen =
    variant === undefined
      ? undefined
      : gather(problems, () => variantNamed(printable(variant), variants, { file: "--variant" }));

  const layouts = new Map<Variant | undefined, Layout | undefined>();
  const inBase = new Set<string>();
  let played = base;
  const examine = (each: Draft, applied?: Variant): void => {
    const found = [...each.problems];
    if (each.plan !== undefined) tolerancesIn(entryOf(each.tree, "tolerance")?.value, each.plan.layout, found);
    for (const problem of found) {
      // A path in `set` need only lead somewhere in what is played.
      if (applied !== chosen && sets.some(({ place }) => place === problem.place)) continue;
      if (applied === undefined) inBase.add(describeProblem(problem));
      problems.push(applied === undefined || inBase.has(describeProblem(problem)) ? problem : blame(applied, problem));
    }
    layouts.set(applied, each.plan?.layout);
    if (applied === chosen) played = each;
  };
  examine(base);
  gather(problems, () => {
    let values = 0;
    for (const each of variants) {
      values += (1 + each.overrides.length) * base.slots.length;
      if (values > LIMITS.valuesInVariants) throw refusal(TOO_MANY_VARIANTS, each.place);
      const applied = draft(each);
      examine(applied, each);
      values += Math.max(0, applied.slots.length - base.slots.length);
    }
  });
  expectationsIn(entryOf(base.tree, "expect")?.value, variants, (each) => layouts.get(each), problems);
  refuseAll(problems);
  return new Scenario(played);
}

const TOO_MANY_VARIANTS = `counted once for each variant and each of its paths, the scenario has more than the limit of ${grouped(LIMITS.valuesInVariants)} values. Move some variants to a file that includes this one.`;

/** Names the variant in a problem that it causes somewhere else in the file. */
function blame({ name, overrides }: Variant, problem: Problem): Problem {
  if (overrides.some(({ place, value }) => place === problem.place || value.place === problem.place)) return problem;
  return { ...problem, message: `in the variant ${quoted(name)}, ${problem.message}` };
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
