import type { GearSpec } from "../../engine/compile/rule-compiler.js";
import type { HarmSource } from "../../engine/play/gear.js";
import type { Runtime } from "../../engine/play/runtime.js";
import type { MemberSpec } from "../../engine/scenario-fields.js";
import type { System } from "../../engine/system.js";
import type { Checks } from "../../schema/checks.js";
import type { RuleFacts } from "../analyse/facts.js";
import type { Reach } from "../analyse/reach.js";
import type { PartyEntry, ResolvedRules } from "../resolve/form.js";

/** A weapon, an item or another source of harm, with whether a run could meet it. `kind` is that of the foe that bears it, or -1. */
export type WrittenSource = { source: HarmSource; kind: number; spec: GearSpec; owner: string; isMet(): boolean };

export interface ScenarioRules {
  system: System;
  runtime: Runtime;
  checks: Checks;
  rules: ResolvedRules;
  facts: RuleFacts;
  reach: Reach;
  entries: ReadonlyMap<MemberSpec, PartyEntry>;
  sources: readonly WrittenSource[];
}
