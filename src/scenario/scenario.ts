import type { Plan } from "../engine/compile/plan.js";
import type { RuleInWords } from "../engine/compile/rule-compiler.js";
import type { Policy } from "../engine/policy/policy.js";
import type { Layout } from "../engine/record/layout.js";
import type { Metric } from "../engine/record/metric.js";
import { studyFields } from "../engine/scenario-fields.js";
import type { System } from "../engine/system.js";
import type { Offered } from "../schema/checks.js";
import { foldKeyword, gather, InputError, inOrder, type Problem } from "../schema/messages.js";
import { free, record } from "../schema/shape.js";
import { type Compiled, compileTree, systemOf } from "./compile.js";
import { merge } from "./compose/merge.js";
import { mendTopLevel } from "./compose/misspelt-keys.js";
import { withChangedTaken, withoutUnnamed } from "./compose/on-demand.js";
import { type KeyPath, type Override, paramAt, setParam, setPath } from "./compose/overrides.js";
import { Params } from "./compose/params.js";
import { childPath, splitPath } from "./compose/path.js";
import { Templates } from "./compose/templates.js";
import { type Variant, variantsIn, withBandsExpanded } from "./compose/variants.js";
import { AS_PRINTED, NO_PARAMS, parseExpression } from "./parse/expression-parser.js";
import { BUILT_IN, entryOf, type MapEntry, type MapNode, type Node, treeOf, valueUnder } from "./parse/tree.js";
import { type Setting, settingsOf } from "./read/settings.js";
import { warningsWithoutMap } from "./read/without-map.js";

/** What a scenario is made from. */
export interface ScenarioSource {
  /** The file as it was named, unless the scenario was given as an object. */
  file: string | undefined;
  /** Set if it was given as text, so that `file` is only a name. */
  isText?: true;
  /** The name to use if it has none. */
  stem: string;
  /** Its tree, with its includes laid under it. */
  tree: MapNode;
  overrides: readonly Override[];
  variant?: string;
  /** Warnings about the files that it includes. */
  warnings?: readonly Problem[];
  /** A figure of a step or a member, to be tallied as one more metric. */
  measured?: Metric;
  /** What has been learned for those who play their best. */
  policy?: Policy;
}

/** A source put together and checked. It may have problems. */
export interface ScenarioDraft extends Compiled {
  source: ScenarioSource;
  params: Params;
  /** What its kits define and it does not name, which `tree` leaves out and `wholeTree` still has. */
  offered: Offered;
  wholeTree: MapNode;
  /** The keys that each override's path led through. One whose path names nothing is left out. */
  keyPaths: ReadonlyMap<Override, KeyPath>;
}

/** Keys whose `$name`s wait until they are used. */
const UNEXPANDED = ["params", "variants", "templates"];
/** Keys that workers do not need. */
const UNSENT = ["variants", "expect", "tolerance"];

export function draftOf(source: ScenarioSource): ScenarioDraft {
  const problems: Problem[] = [];
  let tree = mendTopLevel(source.tree, systemOf(source.tree), problems);
  new Params(tree).check(problems);

  const keyPaths = new Map<Override, KeyPath>();
  const others = source.overrides.filter((override) =>
    gather(problems, () => {
      const param = paramAt(tree, override);
      if (param === undefined) return true;
      tree = setParam(tree, param, override.value);
      keyPaths.set(override, ["params", param.key]);
      return false;
    }),
  );

  const system = systemOf(tree);
  tree = withChangedTaken(tree, Object.keys(system.builtInFoes), others);
  const params = new Params(tree);
  const entries = tree.entries.map((entry) =>
    UNEXPANDED.includes(foldKeyword(entry.key)) ? entry : { ...entry, value: params.expand(entry.value) },
  );
  const builtIns = treeOf({ foes: system.builtInFoes }, () => ({ file: BUILT_IN }));
  const withBuiltIns = (own: MapNode): MapNode => merge(builtIns, own, record(system.fields)) as MapNode;
  tree = withBuiltIns({ ...tree, entries });
  const apply = (override: Override): void =>
    gather(problems, () => {
      const set = setPath(tree, system, { ...override, value: params.expand(override.value) });
      keyPaths.set(override, set.keyPath);
      // The built-ins are laid under it again, since the path may have replaced one of them whole.
      tree = withBuiltIns(set.root);
    });
  const templates = new Templates(tree, system, params, problems);
  const late = others.filter((override) => templates.mayLeadInto(override));
  for (const override of others) if (!late.includes(override)) apply(override);
  tree = templates.layUnderMembers(tree);
  for (const override of late) apply(override);

  const { tree: named, offered } = withoutUnnamed(tree, params);
  const compiled = compileTree(named, params, { measured: source.measured, offered });
  problems.push(...compiled.problems);
  if (problems.length === 0 && source.overrides.length === 0) problems.push(...compiled.reader.origins.idleRules);
  compiled.warnings.push(...warningsWithoutMap(compiled.slots, named));
  return { ...compiled, problems, source, params, offered, wholeTree: tree, keyPaths };
}

/** Throws the problems, if there are any: each once, in the order of the files. */
export function refuseAll(problems: readonly Problem[]): void {
  if (problems.length > 0) throw new InputError(inOrder(problems));
}

/** A checked scenario, ready to play. */
export class Scenario {
  readonly source: ScenarioSource;
  readonly name: string;
  readonly system: System;
  /** Whose game it is, and what its sources ask to have said. */
  readonly credits: readonly string[];
  readonly seed: string;
  readonly runs: number;
  /** Whether the scenario sets `runs` itself. */
  readonly setsRuns: boolean;
  readonly layout: Layout;
  /** The name of the figure that studies go by, unless they are asked about another. */
  readonly metric: string;

  /** Things that are allowed, but are probably slips. */
  readonly warnings: readonly Problem[];
  /** The scenario as plain data for a worker, which checks it again: see `planOf`. */
  readonly wire: string;
  /** The names of the params that something in it takes its value from. */
  readonly usedParams: readonly string[];
  /** The params that `warnings` names. */
  private readonly unused: readonly MapEntry[];
  /** It describes the scenario, as with `sheets` and `script`. Runs are played on plans of their own. */
  readonly plan: Plan;

  constructor(readonly draft: ScenarioDraft) {
    const { source, system, spec, plan, problems, warnings, tree, params } = draft;
    refuseAll(problems);
    if (plan === undefined) throw new Error("A scenario without problems has no plan");
    this.source = source;
    this.name = spec.name ?? source.stem;
    this.system = system;
    this.credits = [system.credit, ...(spec.attribution?.values() ?? [])];
    this.seed = spec.seed;
    this.runs = spec.runs;
    this.setsRuns = entryOf(tree, "runs") !== undefined;
    this.layout = plan.layout;
    this.metric = spec.metric ?? "win_rate";
    this.plan = plan;

    // An included file may offer more params than any one scenario takes.
    const isOwn = ({ place, value }: MapEntry): boolean => place.file === source.file || value.place.line === undefined;
    this.unused = params.entries.filter((entry) => !params.used.has(entry) && isOwn(entry));
    this.usedParams = params.entries.filter((entry) => params.used.has(entry)).map(({ key }) => key);
    this.warnings = [
      ...(source.warnings ?? []),
      ...warnings,
      ...this.unused.map(({ key, place }) => ({ place, message: `nothing uses the param $${key}.` })),
    ];
    const entries = tree.entries.filter(({ key }) => !UNSENT.includes(foldKeyword(key)));
    this.wire = JSON.stringify({ ...tree, entries, measured: source.measured, policy: source.policy });
  }

  /** Every path that can be set. */
  get settings(): Setting[] {
    return settingsOf(this.draft);
  }

  /** The setting that an override would change; undefined if that changes no run. Refuses a path that names nothing. */
  settingAt(override: Override): Setting | undefined {
    const param = paramAt(this.draft.tree, override);
    const path =
      param === undefined ? setPath(this.draft.wholeTree, this.system, override).path : childPath("", param.key);
    if (param === undefined && Object.hasOwn(studyFields, splitPath(path, override.place)[0].text)) return undefined;
    const setting = this.settings.find((each) => each.path === path && each.isParam === (param !== undefined));
    // A map, or an entry that a map does not have yet, is not listed.
    return setting ?? { path, value: null, meaning: "", tag: "scenario", given: false, isParam: false, shape: free };
  }

  /** What the scenario has at an override's path, with its params filled in. */
  writtenAt(override: Override): Node | undefined {
    return setPath(this.draft.wholeTree, this.system, override).old;
  }

  /** Whether a path names a param that `warnings` already reports as unused. */
  warnsOfUnused(override: Override): boolean {
    const param = paramAt(this.draft.tree, override);
    return this.unused.some(({ key }) => key === param?.key);
  }

  /** The same scenario with more values set. Throws an `InputError` if that makes it invalid. */
  with(overrides: readonly Override[], variant = this.source.variant): Scenario {
    return new Scenario(draftOf({ ...this.source, overrides: [...this.source.overrides, ...overrides], variant }));
  }

  /** The same scenario with `metric` among its metrics. */
  measuring(metric: Metric): Scenario {
    return this.layout.metrics.includes(metric) ? this : new Scenario(draftOf({ ...this.source, measured: metric }));
  }

  /** The same scenario, in which those who play their best go by `policy`. Without one they play as written. */
  playing(policy: Policy | undefined): Scenario {
    return new Scenario({ ...this.draft, source: { ...this.source, policy } });
  }

  /** The value of a top-level key as it is written, for the keys that have a reader of their own. */
  written(key: "variants" | "expect" | "tolerance"): Node | undefined {
    return valueUnder(this.draft.tree, key);
  }

  /** Its variants, as `expectationsIn` takes them. */
  variantsWithBands(): Variant[] {
    return withBandsExpanded(variantsIn(this.draft.tree), new Params(this.draft.tree));
  }

  /** Whether its game has a rule for what a new character is. */
  hasBuilds(): boolean {
    const { spec } = this.draft;
    return this.system.builds(spec.party[0], spec).length > 0;
  }

  /** Its own foes, its kits' and the built-in ones. A foe is met if a fight or an ability may bring on it or a foe based on it. */
  foes(): { name: string; isMet: boolean }[] {
    const met = this.plan.foesMet();
    const { spec, offered } = this.draft;
    return [...spec.foes.keys(), ...(offered.foes ?? [])].map((name) => ({ name, isMet: met.has(name) }));
  }

  /** The stats, abilities and cards that it brings, in plain words. */
  rulesInWords(): RuleInWords[] {
    return this.plan.rulesInWords();
  }

  /**
   * An amount or a condition, as a setting, a wave or a cause prints it, in plain words: "1d2 − 2" for `1d2 - 1 - 1`,
   * and "at most one member stands" for `standing <= 1`. Text that is no such expression comes back as it is.
   */
  inWords(printed: string): string {
    const expression = gather([], () => parseExpression(printed, "either", { file: printed }, NO_PARAMS, AS_PRINTED));
    return expression === undefined ? printed : this.plan.say(expression);
  }

  /** Every input that has a value, by path. Params are under `params`, since one may share its name with a key. */
  inputs(): Map<string, string> {
    return new Map(
      this.settings.flatMap(({ path, value, isParam }) =>
        value === null ? [] : [[isParam ? `params.${path}` : path, value]],
      ),
    );
  }
}
