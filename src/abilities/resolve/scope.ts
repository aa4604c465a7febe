/** Where a term or an effect is written, and so which names it knows. */

import { foldName, isSameName, LIMITS, type Place, type Quota, quota } from "../../schema/messages.js";
import type { Alias, CarriedName, Local, ResolvedStatus } from "./form.js";
import type { NameTable } from "./names.js";

/** The names of a `with`, by their folded names; and those around it. */
interface Aliases {
  own: ReadonlyMap<string, Alias>;
  outer: Aliases | null;
}

export interface NameScope {
  readonly names: NameTable;
  /** A run's expression, outside a fight or in one; a measure; one over a creature; or part of an ability, a step or a card. */
  readonly setting: "run" | "fight" | "measure" | "creature" | "effect";
  readonly isCard?: boolean;
  /** Whether it is in the `where` of a `count(…)`. */
  readonly hasCandidate?: boolean;
  readonly locals: ReadonlyMap<string, Local>;
  /** The names that its events carry. One is hidden by a `let` of that name, once that is among the `reached`. */
  readonly carried?: { names: readonly CarriedName[]; reached: Set<Local> };
  /** The status in which it is written. */
  readonly status?: ResolvedStatus;
  /** The kinds of damage of the effect in which it is written. */
  readonly kinds?: readonly string[];
  /** Whether it is inside a `give`. */
  readonly isGiving?: boolean;
  readonly aliases: Aliases | null;
  /** In the expression of a name from `with`: the names of that `with`, which it cannot read. */
  readonly beside?: Aliases["own"];
  /** Words that also mean something here, which an unknown name may be a slip for. */
  readonly otherNames?: readonly string[];
  /** Missing outside effects, where nothing is spelled out. */
  readonly size?: BlockSize;
  /** Gathers the stats that are named in it. */
  readonly statsNamed: Set<number>;
}

/** `beside` is there from the start, since V8 is slow to add a key to a copy. */
export function bareScope(names: NameTable, setting: NameScope["setting"]): NameScope {
  return { names, setting, locals: new Map(), aliases: null, beside: undefined, statsNamed: new Set() };
}

/** A name from `with`, and the scope in which it is read: one without the names of that `with`. */
export function aliasNamed(scope: NameScope, name: string): [Alias, NameScope] | undefined {
  for (let aliases = scope.aliases; aliases !== null; aliases = aliases.outer) {
    const alias = aliases.own.get(foldName(name));
    if (alias !== undefined) return [alias, { ...scope, aliases: aliases.outer, beside: aliases.own }];
  }
  return undefined;
}

/** A name from `let`, or one that the ability's event carries. */
export function variableNamed({ locals, carried }: NameScope, name: string): Local | CarriedName | undefined {
  const local = locals.get(foldName(name));
  if (local !== undefined && carried?.reached.has(local)) return local;
  return carried?.names.find((each) => isSameName(each.name, name)) ?? local;
}

export const NO_GIVER = "only a status has a giver, and this is not written in one.";

const WRITTEN_OUT = "with use, with and decks written out";

/** For the effects and terms of all the abilities, which `use` and `with` can multiply. */
export function quotaOfAllParts(): Quota {
  return quota(
    LIMITS.partsInAbilities,
    (most) => `${WRITTEN_OUT}, the abilities have more than ${most} effects and terms.`,
  );
}

/** Counts those of one ability, step or card. A comparison is not counted, since it is part of what it decides. */
export class BlockSize {
  private readonly own = quota(
    LIMITS.partsInAbility,
    (most) => `${WRITTEN_OUT}, this ability has more than ${most} effects and terms.`,
  );
  private readonly depth = quota(
    LIMITS.depthInAbility,
    (most) => `with use and with written out, this is nested more than ${most} deep.`,
  );

  constructor(private readonly all: Quota = () => {}) {}

  /** Counts one part, while `resolve` is in it. */
  part<T>(place: Place, resolve: () => T): T {
    for (const count of [this.all, this.own, this.depth]) count(1, place);
    const resolved = resolve();
    this.depth(-1, place);
    return resolved;
  }
}
