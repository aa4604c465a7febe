/** Finds what can happen in a compiled scenario. */
import { type Expression, mayHold } from "../../schema/expression.js";
import type { Compiler } from "../compile/compiler.js";
import { RULE_COMPILER } from "../compile/setup.js";
import type { MemberSpec } from "../scenario-fields.js";
import type { System } from "../system.js";
import type { InPlay } from "./in-play.js";

export function inPlayOf(system: System, { runtime, setup, playable }: Compiler): InPlay {
  const { spec, field, layout } = runtime;
  const stepsOf = <V>(kind: string): V[] =>
    playable.filter((step) => step.kind === kind).map(({ values }) => values as V);
  const allies = stepsOf<{ members: MemberSpec[] }>("allies").flatMap(({ members }) => members);
  const withDays = playable.filter(({ values }) => values.days !== 0);
  const kinds = new Set(playable.map(({ kind }) => kind));
  return {
    scenario: spec,
    breeds: field.packsMet.map(({ breed }) => breed),
    equipment: [...layout.equipment.keys()],
    members: [...spec.party, ...allies].filter(({ count }) => count > 0),
    stepsOf,
    hasStep: (kind) => kinds.has(kind),
    mayFlee: stepsOf<{ fleeWhen?: Expression }>("fight").some(({ fleeWhen }) => mayHold(fleeWhen)),
    hasMap: runtime.zones.isInPlay,
    hasDays: withDays.length > 0,
    hasRestDays: withDays.some(({ kind }) => system.steps[kind].restful),
    powers: setup[RULE_COMPILER].powers(),
  };
}

/** Gives the test of whether the rule at a path, such as `rules.wound.bite`, can come into play. */
export function ruleTestOf(system: System, inPlay: InPlay): (path: string) => boolean {
  const rules = system.words.rulesInPlay(inPlay);
  return (path) => {
    const [, key, part] = path.split(".");
    return rules[`${key}.${part}`] ?? rules[key] ?? true;
  };
}
