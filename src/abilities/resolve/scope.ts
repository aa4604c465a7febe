/** Where a term or an effect is written, and so which names it knows. */

import { findKeyword, foldName, grouped, LIMITS, type Place } from "../../schema/messages.js";
import { ONES } from "./expanded.js";
import {
  type Alias,
  type CarriedName,
  type Local,
  type Refused,
  type ResolvedGroup,
  type ResolvedStatus,
  refused,
} from "./form.js";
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
  /** Whether it is inside a `give`. */
  readonly isGiving?: boolean;
  readonly aliases: Aliases | null;
  /** In the expression of a name from `with`: the names of that `with`, which it cannot read. */
  readonly beside?: Aliases["own"];
  /** Words that also mean something here, which an unknown name may be a slip for. */
  readonly otherNames?: readonly string[];
  /** Null outside effects, where nothing is spelled out. */
  readonly size: BlockSize | null;
  /** Gathers the stats that are named in it. */
  readonly statsNamed: Set<number>;
}

export function bareScope(names: NameTable, setting: NameScope["setting"]): NameScope {
  return { names, setting, locals: new Map(), aliases: null, size: null, statsNamed: new Set() };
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
  return carried?.names.find((each) => foldName(each.name) === foldName(name)) ?? local;
}

export const NO_GIVER = "only a status has a giver, and this is not written in one.";

/** `subject` or `giver` under `to`. A foe or an entry of the party with that name comes first. */
export function oneNamed(
  { names, status }: NameScope,
  name: string,
  place: Place,
): ResolvedGroup | Refused | undefined {
  const who = findKeyword(name, ONES) as (typeof ONES)[number] | undefined;
  if (who === undefined || names.isCreatureName(name)) return undefined;
  return who === "giver" && status === undefined ? refused(place, () => NO_GIVER) : { type: "one", who };
}

/** Counts the effects and terms of one ability, step or card, which `use` and `with` can multiply. */
export class BlockSize {
  private parts = 0;
  private depth = 0;

  /** `all` counts those of the whole scenario. `slack` multiplies the limits. */
  constructor(
    private readonly all: { parts: number },
    private readonly slack = 1,
  ) {}

  get isOverfull(): boolean {
    const { slack } = this;
    return this.all.parts > slack * LIMITS.partsInAbilities || this.parts > slack * LIMITS.partsInAbility;
  }

  /** Counts one part, while `visit` is in it. Past a limit, `refuse` is called in its place. */
  part<T>(visit: () => T, refuse: (message: string) => T): T {
    const { partsInAbility, partsInAbilities, depthInAbility } = LIMITS;
    const tooLarge = (what: string, limit: number): T =>
      refuse(
        `with use, with and decks written out, ${what} more than the limit of ${grouped(limit)} effects and terms.`,
      );
    if (++this.all.parts > this.slack * partsInAbilities) return tooLarge("the abilities have", partsInAbilities);
    if (++this.parts > this.slack * partsInAbility) return tooLarge("this ability has", partsInAbility);
    if (this.depth >= this.slack * depthInAbility)
      return refuse(`with use and with written out, this is nested more than the limit of ${depthInAbility} deep.`);
    this.depth++;
    try {
      return visit();
    } finally {
      this.depth--;
    }
  }
}
