import { Dice } from "../dice/dice.js";
import type { Expression } from "../engine/expression.js";
import type { Metric } from "../engine/metric.js";
import { Plan } from "../engine/plan.js";
import { gather, InputError, type Problem } from "../engine/problems.js";
import type { ScenarioSpec } from "../engine/scenario-fields.js";
import type { System } from "../engine/system.js";
import { figureNamed, readerOf } from "./figures.js";
import { systemNamed } from "./grammar.js";
import { Params } from "./params.js";
import { splitPath } from "./path.js";
import { Reader, type Slot } from "./reader.js";
import { respellReadings } from "./respell.js";
import { entryOf, type MapNode } from "./tree.js";

export interface Compiled {
  system: System;
  spec: ScenarioSpec;
  /** Missing only if there are problems. */
  plan: Plan | undefined;
  slots: Slot[];
  problems: Problem[];
  warnings: Problem[];
}

export function systemOf(tree: MapNode): System {
  const node = entryOf(tree, "system")?.value ?? tree;
  const named = new Params(tree).expand(node);
  return systemNamed({ text: named.type === "scalar" ? named.text : "", place: named.place });
}

/** Checks a finished tree, one with its includes, built-ins and overrides in place, and builds its plan. */
export function compileTree(tree: MapNode, params = new Params(tree), dice = new Dice(), measured?: Metric): Compiled {
  const system = systemOf(tree);
  const reader = new Reader(system, params);
  const spec = reader.record(tree, system.fields, "") as ScenarioSpec;
  const terms = reader.slots.flatMap(({ shape, value }) =>
    shape.type === "amount" || shape.type === "condition" ? ((value() as Expression | undefined)?.term ?? []) : [],
  );
  respellReadings(terms, spec);
  const { problems, warnings } = reader.origins;
  const plan = reader.lostNames
    ? undefined
    : gather(problems, () => new Plan(system, spec, reader.origins, dice, measured));
  if (plan !== undefined && measured !== undefined) {
    const place = { file: measured.name };
    gather(problems, () => {
      plan.measure = readerOf(figureNamed(splitPath(measured.name, place), plan.layout, place), plan);
    });
  }
  return { system, spec, plan, slots: reader.slots, problems, warnings };
}

/** The plan of a scenario that has been sent as text: see `Scenario.wire`. */
export function planOf(wire: string, dice?: Dice): Plan {
  const { measured, ...tree } = JSON.parse(wire);
  const { plan, problems } = compileTree(tree, undefined, dice, measured);
  if (plan === undefined || problems.length > 0) throw new InputError(problems);
  return plan;
}
