/** What can happen in a scenario, so that a rule that cannot come into play is not printed. */
import { findKeyword } from "../../schema/names.js";
import type { Powers } from "../compile/rule-compiler.js";
import type { Breed } from "../play/creature.js";
import type { Gear } from "../play/gear.js";
import type { ScenarioSpec } from "../scenario-fields.js";

export interface InPlay<S extends ScenarioSpec = ScenarioSpec> {
  scenario: S;
  /** The foes, the gear, and the entries of the party and of allies that a run could meet. */
  breeds: readonly Breed[];
  equipment: readonly Gear[];
  members: readonly S["party"][number][];
  /** The keys of each step of a kind that a run could come to. */
  stepsOf<V>(kind: string): V[];
  hasStep(kind: string): boolean;
  mayFlee: boolean;
  hasMap: boolean;
  /** Whether any day can pass, and whether a day of rest can. */
  hasDays: boolean;
  hasRestDays: boolean;
  /** What the scenario's own rules can do. */
  powers: Powers;
}

/** Whether each rule can come into play, by its path or its section under `rules`. A rule that is not listed can. */
export type RulesInPlay = Readonly<Record<string, boolean>>;

/** Whether some `roll` has an outcome of this name that leaves its percent to the rules. */
export function takesUsualPercent(outcome: string, { stepsOf }: Pick<InPlay, "stepsOf">): boolean {
  return stepsOf<{ outcomes: ReadonlyMap<string, { percent?: number }> }>("roll").some(({ outcomes }) =>
    [...outcomes].some(([name, { percent }]) => percent === undefined && findKeyword(name, [outcome]) !== undefined),
  );
}
