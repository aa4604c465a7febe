import { AbilityCompiler } from "../abilities/ability-compiler.js";
import { Plan, type PlanOptions } from "../engine/compile/plan.js";
import type { Layout } from "../engine/record/layout.js";
import type { Metric } from "../engine/record/metric.js";
import type { ScenarioSpec } from "../engine/scenario-fields.js";
import type { System } from "../engine/system.js";
import type { Offered } from "../schema/checks.js";
import { gather, InputError, type Problem } from "../schema/messages.js";
import { type Override, setPath } from "./compose/overrides.js";
import { Params } from "./compose/params.js";
import { childPath } from "./compose/path.js";
import { systemIn, systemNodeOf } from "./compose/system-keys.js";
import { figureAt, readerOf } from "./expect/figures.js";
import type { MapNode } from "./parse/tree.js";
import { Reader, type Slot } from "./read/reader.js";
import { areAlike, playedValuesOf } from "./same-plan.js";

export interface Compiled {
  tree: MapNode;
  system: System;
  spec: ScenarioSpec;
  /** Missing only if there are problems. */
  plan: Plan | undefined;
  slots: Slot[];
  problems: Problem[];
  warnings: Problem[];
  reader: Reader;
}

interface CompileOptions extends Omit<PlanOptions, "measured"> {
  /** A figure of a step or a member, to be tallied as one more metric. */
  measured?: Metric;
  /** The reader of a tree that differs from this one only in some values: see `Reader`. */
  earlier?: Reader;
  offered?: Offered;
}

export function systemOf(tree: MapNode): System {
  return systemIn(systemNodeOf(tree));
}

/** Checks a finished tree, one with its includes, built-ins and overrides in place, and builds its plan. */
export function compileTree(tree: MapNode, params: Params, given: CompileOptions = {}): Compiled {
  const { measured, earlier, offered, ...options } = given;
  const system = systemOf(tree);
  const reader = new Reader(system, tree, params, earlier);
  Object.assign(reader.origins.offered, offered);
  const spec = reader.record(tree, { type: "record", fields: system.fields }, "") as ScenarioSpec;
  const { problems, warnings } = reader.origins;
  const readerIn = (layout: Layout) => readerOf(figureAt(measured?.name ?? "", layout));
  const planOptions = { ...options, measured: measured && { ...measured, readerIn } };
  const build = () => new Plan(system, spec, reader.origins, AbilityCompiler, planOptions);
  const plan = reader.lostNames ? undefined : gather(problems, build);
  const settled = new Map(reader.origins.settled.map(({ path, key, value }) => [childPath(path, key), value]));
  const slots = reader.slots.map((slot) =>
    settled.has(slot.path) ? { ...slot, value: settled.get(slot.path) } : slot,
  );
  return { tree, system, spec, plan, slots, problems, warnings, reader };
}

/** The plan of a scenario that has been sent as text: see `Scenario.wire`. */
export function planOf(wire: string, options?: PlanOptions): Plan {
  return soundPlan(compileWire(wire, options));
}

function compileWire(wire: string, options?: PlanOptions): Compiled & Pick<CompileOptions, "measured" | "policy"> {
  const { measured, policy, ...tree } = JSON.parse(wire);
  return { ...compileTree(tree, new Params(tree), { ...options, measured, policy }), measured, policy };
}

function soundPlan({ plan, problems }: Compiled): Plan {
  if (plan === undefined || problems.length > 0) throw new InputError(problems);
  return plan;
}

/**
 * A scenario that has been sent as text and is read once, to build many plans that differ from it in a few values.
 * A change that comes to the same plan gives `plan` itself.
 */
export class PlanTemplate {
  readonly plan: Plan;
  private readonly compiled: ReturnType<typeof compileWire>;
  private readonly playedValues: unknown;

  constructor(readonly wire: string) {
    this.compiled = compileWire(wire, { details: false });
    this.plan = soundPlan(this.compiled);
    this.playedValues = playedValuesOf(this.compiled.spec, this.plan);
  }

  /** Rereads only the records on each override's path, so none may set a param or a name. Throws an `InputError`. */
  planWith(overrides: readonly Override[]): Plan {
    const { tree: original, system, measured, policy, reader } = this.compiled;
    const tree = overrides.reduce((root, override) => setPath(root, system, override).root, original);
    return this.planFrom(compileTree(tree, new Params(tree), { measured, policy, earlier: reader, details: false }));
  }

  /** For a change to a param: reads the whole of the changed scenario, given as `wire`. Throws an `InputError`. */
  planOf(wire: string): Plan {
    return this.planFrom(compileWire(wire, { details: false }));
  }

  private planFrom(compiled: Compiled): Plan {
    const plan = soundPlan(compiled);
    return areAlike(playedValuesOf(compiled.spec, plan), this.playedValues) ? this.plan : plan;
  }
}
