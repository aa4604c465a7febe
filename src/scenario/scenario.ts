import type { Layout } from "../engine/layout.js";
import { foldKeyword } from "../engine/names.js";
import type { Plan } from "../engine/plan.js";
import { gather, InputError, type Problem } from "../engine/problems.js";
import type { Sheet } from "../engine/run.js";
import { record } from "../engine/shape.js";
import type { System } from "../engine/system.js";
import { type Compiled, compileTree, systemOf } from "./compile.js";
import { merge } from "./merge.js";
import { type Override, paramAt, setParam, setPath } from "./overrides.js";
import { Params } from "./params.js";
import { childPath } from "./path.js";
import { BUILT_IN } from "./reader.js";
import { type Setting, settingsOf } from "./settings.js";
import { entryOf, type MapNode, type Node, treeOf } from "./tree.js";

/** What a scenario is made from. */
export interface Source {
  /** The file as it was named, unless the scenario was given as an object. */
  file: string | undefined;
  /** The name to use if it has none. */
  stem: string;
  /** Its tree, with its includes laid under it. */
  tree: MapNode;
  overrides: readonly Override[];
  variant?: string;
}

/** A source put together and checked. It may have problems. */
export interface Draft extends Compiled {
  source: Source;
  tree: MapNode;
  params: Params;
  /** For each override, its path as the list of settings writes it. */
  paths: string[];
}

/** Keys whose `$name`s wait until they are used. */
const UNEXPANDED = ["params", "variants"];
/** Keys that workers do not need. */
const UNSENT = ["variants", "expect", "tolerance"];

export function draftOf(source: Source): Draft {
  const problems: Problem[] = Params.problemsIn(source.tree);
  const paths = source.overrides.map(({ path }) => path);
  let { tree } = source;
  const others = [...source.overrides.entries()].filter(([index, override]) =>
    gather(problems, () => {
      const param = paramAt(tree, override);
      if (param === undefined) return true;
      tree = setParam(tree, param, override.value);
      paths[index] = childPath("", param.key);
      return false;
    }),
  );

  const system = systemOf(tree);
  const params = new Params(tree);
  const entries = tree.entries.map((entry) =>
    UNEXPANDED.includes(foldKeyword(entry.key)) ? entry : { ...entry, value: params.expand(entry.value) },
  );
  const builtIns = treeOf({ foes: system.builtInFoes }, () => ({ file: BUILT_IN }));
  const withBuiltIns = (own: MapNode): MapNode => merge(builtIns, own, record(system.fields)) as MapNode;
  tree = withBuiltIns({ ...tree, entries });
  for (const [index, override] of others) {
    gather(problems, () => {
      const set = setPath(tree, system, { ...override, value: params.expand(override.value) });
      // Again, since a path may have replaced a built-in whole.
      tree = withBuiltIns(set.root);
      paths[index] = set.path;
    });
  }

  const compiled = compileTree(tree, params);
  return { ...compiled, problems: [...problems, ...compiled.problems], source, tree, params, paths };
}

/** Throws the problems, if there are any: each once, in the order of the files. */
export function refuseAll(problems: readonly Problem[]): void {
  if (problems.length === 0) return;
  const distinct = [
    ...new Map(problems.map((problem) => [JSON.stringify([problem.place, problem.message]), problem])).values(),
  ];
  const files = [...new Set(distinct.map(({ place }) => place?.file))];
  const rank = ({ place }: Problem): number[] => [files.indexOf(place?.file), place?.line ?? 0, place?.column ?? 0];
  throw new InputError(
    distinct.sort(
      (a, b) =>
        rank(a)
          .map((part, i) => part - rank(b)[i])
          .find((lead) => lead !== 0) ?? 0,
    ),
  );
}

/** A checked scenario, ready to play. */
export class Scenario {
  readonly source: Source;
  readonly name: string;
  readonly system: System;
  readonly seed: string;
  readonly runs: number;
  /** Whether the scenario sets `runs` itself. */
  readonly setsRuns: boolean;
  readonly layout: Layout;
  readonly settings: readonly Setting[];
  /** For each of the source's overrides, its path as `settings` writes it. */
  readonly overriddenPaths: readonly string[];
  /** Things that are allowed, but are probably slips. */
  readonly warnings: readonly Problem[];
  /** The scenario as plain data for a worker, which checks it again: see `planOf`. */
  readonly wire: string;
  private readonly tree: MapNode;
  private readonly plan: Plan;

  constructor({ source, system, spec, plan, slots, problems, warnings, tree, params, paths }: Draft) {
    refuseAll(problems);
    if (plan === undefined) throw new Error("A scenario without problems has no plan");
    this.source = source;
    this.name = spec.name ?? source.stem;
    this.system = system;
    this.seed = spec.seed;
    this.runs = spec.runs;
    this.setsRuns = entryOf(tree, "runs") !== undefined;
    this.layout = plan.layout;
    this.settings = settingsOf(slots, params);
    this.overriddenPaths = paths;
    const unused = params.entries.filter((entry) => !params.used.has(entry));
    this.warnings = [
      ...warnings,
      ...unused.map(({ key, place }) => ({ place, message: `nothing uses the param $${key}.` })),
    ];
    this.wire = JSON.stringify({
      ...tree,
      entries: tree.entries.filter(({ key }) => !UNSENT.includes(foldKeyword(key))),
    });
    this.tree = tree;
    this.plan = plan;
  }

  /** The same scenario with more values set. Throws an `InputError` if that makes it invalid. */
  with(overrides: readonly Override[], variant = this.source.variant): Scenario {
    return new Scenario(draftOf({ ...this.source, overrides: [...this.source.overrides, ...overrides], variant }));
  }

  /** One of the keys that have a reader of their own, as written. */
  written(key: "variants" | "expect" | "tolerance"): Node | undefined {
    return entryOf(this.tree, key)?.value;
  }

  /** The party and foes as the simulator understands them. */
  sheets(): Sheet[] {
    return this.plan.run.sheets();
  }

  /** Every input that has a value, by path. */
  inputs(): Map<string, string> {
    return new Map(this.settings.flatMap(({ path, value }) => (value === null ? [] : [[path, value]])));
  }
}
