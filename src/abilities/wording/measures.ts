/** A scenario's measures, said back in plain words. */
import type { RuleInWords } from "../../engine/compile/rule-compiler.js";
import type { Runtime } from "../../engine/play/runtime.js";
import { isCondition } from "../../schema/expression.js";
import type { ResolvedRules } from "../resolve/form.js";
import { sayTerm } from "./terms.js";

export function measuresInWords({ standalone }: ResolvedRules, { spec, layout }: Runtime): RuleInWords[] {
  return standalone.flatMap((rule): RuleInWords | [] => {
    if (rule.type !== "formula" || rule.measure === undefined) return [];
    const { measure: name, value } = rule;
    const when = layout.gauges.includes(name) ? "as a run ends, and on arriving at each scene" : "as a run ends";
    const what = isCondition(value.term) ? `whether ${sayTerm(value)}` : sayTerm(value);
    const better = spec.measures?.get(name)?.better;
    const text = `${what}, taken ${when}${better === undefined ? "" : `; ${better} is better for the party`}.`;
    return { kind: "measure", name, of: "the run", text, parts: [] };
  });
}
