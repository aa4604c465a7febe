import { sumSimple } from "simple-statistics";
import type { Layout } from "../engine/record/layout.js";
import { memoised } from "../schema/collections.js";
import { describeProblem, gather, LIMITS, type Problem, quota, quoted } from "../schema/messages.js";
import { type Content, type Files, filesFrom } from "./compose/files.js";
import { asTopLevel, Layers } from "./compose/includes.js";
import { type Override, overwritesAmong } from "./compose/overrides.js";
import { type Variant, variantNamed, variantsIn, withBandsExpanded } from "./compose/variants.js";
import { expectationsIn, type WrittenExpectation } from "./expect/bands.js";
import { metricNamed } from "./expect/figures.js";
import { tolerancesIn } from "./expect/tolerance.js";
import { optionPlace } from "./option-mentions.js";
import { type MapEntry, printable, printTree, scalar, treeOf, valueUnder } from "./parse/tree.js";
import { parseValue } from "./parse/yaml-to-tree.js";
import { draftOf, refuseAll, Scenario, type ScenarioDraft, type ScenarioSource } from "./scenario.js";

/** A file's name, a plain object with a file's keys, or a scenario that is already loaded. */
export type ScenarioInput = string | Scenario | Readonly<Record<string, unknown>>;

export interface LoadOptions {
  /** Values to set, by path. Text is read as it would be in a flag. */
  set?: Readonly<Record<string, unknown>> | ReadonlyMap<string, unknown>;
  /** One of the scenario's `variants`, applied before `set`. */
  variant?: string;
}

export interface TextOptions extends LoadOptions {
  /** What messages call the text. Its includes are named from here. */
  file?: string;
  /** Gives the text or the bytes of an included file, or undefined if there is none. */
  read?: (file: string) => Content | undefined;
}

/** `option` is the one that messages point to. */
export function overrideOf(path: string, value: unknown, option: string): Override {
  const named = optionPlace(option, path);
  const text = typeof value === "string" ? value : printTree(treeOf(value, () => named));
  const place = { file: printable(`${named.file}=${text}`) };
  const node = typeof value === "string" ? parseValue(value, place) : treeOf(value, () => place);
  return { path: scalar(path, place).text, place, value: node };
}

export function pairsOf<T>(paths: Readonly<Record<string, T>> | ReadonlyMap<string, T> = {}): [string, T][] {
  return paths instanceof Map ? [...paths] : Object.entries(paths);
}

const NO_FILES = filesFrom(() => undefined);

function sourceOf(input: ScenarioInput, files: Files): ScenarioSource {
  if (input instanceof Scenario) return input.source;
  const layers = new Layers(files);
  const { warnings } = layers;
  if (typeof input === "string") {
    layers.addFile(input);
    return { file: input, stem: printable(files.stemOf(input)), tree: layers.merged(), overrides: [], warnings };
  }
  layers.add(asTopLevel(treeOf(input, (keys) => ({ file: ["scenario", ...keys].join(".") }))));
  return { file: undefined, stem: "scenario", tree: layers.merged(), overrides: [], warnings };
}

/** Reads and checks a scenario, its variants and its expectations. Throws an `InputError` with every problem found. */
export function loadScenario(input: ScenarioInput, options: LoadOptions = {}, files = NO_FILES): Scenario {
  const isAsLoaded = input instanceof Scenario && pairsOf(options.set).length === 0 && options.variant === undefined;
  return isAsLoaded ? input : loadSource(sourceOf(input, files), options);
}

/** The same for a file's text. Nothing is read but through `read`. */
export function loadScenarioText(text: string, options: TextOptions = {}): Scenario {
  const { file = "scenario", read } = options;
  const files = filesFrom((name) => (name === file ? text : read?.(name)));
  return loadSource({ ...sourceOf(file, files), isText: true }, options);
}

function loadSource(source: ScenarioSource, { set, variant }: LoadOptions): Scenario {
  const problems: Problem[] = [];
  const sets = pairsOf(set).flatMap(([path, value]) => gather(problems, () => overrideOf(path, value, "set")) ?? []);
  const draft = (applied?: Variant): ScenarioDraft => {
    const overrides = [...source.overrides, ...(applied?.overrides ?? []), ...sets];
    return draftOf({ ...source, overrides, variant: applied?.name ?? source.variant });
  };

  const base = draft();
  const variants = gather(problems, () => withBandsExpanded(variantsIn(base.tree, problems), base.params)) ?? [];
  const chosen =
    variant === undefined
      ? undefined
      : gather(problems, () => variantNamed(printable(variant), variants, optionPlace("variant")));

  const layouts = new Map<Variant | undefined, Layout | undefined>();
  const inBase = new Set<string>();
  const used = new Set<MapEntry>();
  let played = base;
  const examine = (each: ScenarioDraft, applied?: Variant): void => {
    const found = [...each.problems];
    if (each.plan !== undefined) tolerancesIn(valueUnder(each.tree, "tolerance"), each.plan.layout, found);
    if (found.length === 0) gather(found, () => checkMetric(each));
    for (const problem of found) {
      // A path in `set` must name something in the variant that is played, but need not in the others.
      if (applied !== chosen && sets.some(({ place }) => place === problem.place)) continue;
      if (applied === undefined) inBase.add(describeProblem(problem));
      problems.push(
        applied === undefined || inBase.has(describeProblem(problem)) ? problem : attributedTo(applied, problem),
      );
    }
    layouts.set(applied, each.plan?.layout);
    for (const param of each.params.used) used.add(param);
    if (applied === chosen) played = each;
  };
  examine(base);
  gather(problems, () => {
    const size = sizeOf(base);
    const spend = quota(LIMITS.valuesInVariants, tooManyVariants);
    // As much as can be foreseen is counted first, so that the refusal is quick.
    for (const each of variants) spend((1 + each.overrides.length) * size, each.place);
    for (const each of variants) {
      const applied = draft(each);
      examine(applied, each);
      spend(Math.max(0, sizeOf(applied) - size), each.place);
    }
  });
  problems.push(...overwritesAmong(sets, played.keyPaths));
  expectationsIn(valueUnder(base.tree, "expect"), variants, (each) => layouts.get(each), problems);
  refuseAll(problems);
  // A param that only a variant uses is not reported as unused.
  for (const param of used) played.params.used.add(param);
  return new Scenario(played);
}

function checkMetric({ spec, plan, reader }: ScenarioDraft): void {
  if (spec.metric !== undefined && plan !== undefined)
    metricNamed(spec.metric, plan.layout, reader.origins.placeOf(spec, "metric"));
}

/** A measure of the work of building a draft: its values, and the members that each `count` makes. */
function sizeOf({ slots }: ScenarioDraft): number {
  const counts = slots.filter(({ path, field }) => field.shape.type === "whole" && path.endsWith(".count"));
  return slots.length + sumSimple(counts.map(({ value }) => Number(value)));
}

function tooManyVariants(most: string): string {
  return `counted once for each variant and each of its paths, the scenario has more than ${most} values. Move some variants to a file that includes this one.`;
}

/** Names the variant in a problem that it causes somewhere else in the file. */
function attributedTo({ name, overrides }: Variant, problem: Problem): Problem {
  if (overrides.some(({ place, value }) => place === problem.place || value.place === problem.place)) return problem;
  return { ...problem, message: `in the variant ${quoted(name)}, ${problem.message}` };
}

/** Each of a scenario's variants, laid over it, by name. */
export function variantsOf(scenario: Scenario): Map<string, Scenario> {
  return new Map(variantsIn(scenario.source.tree).map(({ name, overrides }) => [name, scenario.with(overrides, name)]));
}

/**
 * The bands of a scenario and of its variants. A `variant` or `set` may have taken away what a band is about. Such a
 * band is refused if `variants` is given, as it is for a check, and is otherwise left out.
 */
export function expectationsOf(scenario: Scenario, variants?: Map<string, Scenario>): WrittenExpectation[] {
  const problems: Problem[] = [];
  const layoutOfVariant = memoised(
    ({ name, overrides }: Variant) =>
      (variants === undefined ? gather([], () => scenario.with(overrides, name)) : variants.get(name))?.layout,
  );
  const layoutOf = (variant?: Variant) => (variant === undefined ? scenario.layout : layoutOfVariant(variant));
  const expectations = expectationsIn(scenario.written("expect"), scenario.variantsWithBands(), layoutOf, problems);
  if (variants !== undefined) refuseAll(problems);
  return expectations;
}
