/** What creatures have in their game and lack in the scenario, which every result that rests on them repeats. */

import type { Runtime } from "../play/runtime.js";
import type { MemberSpec } from "../scenario-fields.js";
import { withBases } from "./base-foe.js";

export interface Unmodelled {
  /** A foe, a member or an ally. */
  name: string;
  lacks: string[];
}

/** Each creature once, with all that it lacks in any of the lists. Undefined if none lacks anything. */
export function allUnmodelled(lists: readonly (readonly Unmodelled[] | undefined)[]): Unmodelled[] | undefined {
  const byName = new Map<string, string[]>();
  for (const { name, lacks } of lists.flatMap((list) => list ?? []))
    if (lacks.length > 0) byName.set(name, [...new Set([...(byName.get(name) ?? []), ...lacks])]);
  return byName.size === 0 ? undefined : [...byName].map(([name, lacks]) => ({ name, lacks }));
}

export function unmodelledOfMember({ name, count, unmodelled = [] }: MemberSpec): Unmodelled {
  return { name, lacks: count === 0 ? [] : [...unmodelled] };
}

/** A foe lacks what its bases do, and then what it lists itself. */
export function unmodelledOfFoe(name: string, { spec, field }: Runtime): Unmodelled {
  const lacks = withBases(name, field.packs)
    .reverse()
    .flatMap((foe) => spec.foes.get(foe)?.unmodelled ?? []);
  return { name, lacks: [...new Set(lacks)] };
}
