import type { Place, Problem } from "./problems.js";

/** A key of a record, a name in a map or an index into a list. */
export type Key = string | number;

export type Settled<T, D> = {
  readonly [K in keyof T]: K extends keyof D ? (undefined extends D[K] ? T[K] : NonNullable<T[K]>) : T[K];
};

export type DefiningKey = "foes" | "abilities" | "statuses" | "decks";
/** The names of what a scenario's kits define and it does not name. Any of them could be named. */
export type Offered = Partial<Record<DefiningKey, string[]>>;

/** Reports on the scenario as it was written. An `owner` is any record, map or list in the spec. */
export interface Checks {
  readonly problems: Problem[];
  readonly warnings: Problem[];
  /** Rules that can never come into play. They are refused only in the scenario as written, since a study may take away what one needs. */
  readonly idleRules: Problem[];
  /** For the hint to a misspelt name. */
  readonly offered: Offered;
  refuse(owner: object, key: Key | undefined, message: string): void;
  /** Points out something that is allowed, but is probably a slip. */
  warn(owner: object, key: Key | undefined, message: string): void;
  /** Whether the user wrote this key. */
  isGiven(owner: object, key: Key): boolean;
  /** Whether all that the user wrote here could be read. */
  isSound(owner: object): boolean;
  /** The index of `name`, written at `key`, among `names`. Refuses it and gives -1 if it is not there. */
  resolve(owner: object, key: Key, name: string, names: readonly string[], noun: string, section?: DefiningKey): number;
  /** A copy of a record with `defaults` for the keys that it leaves out. The list of settings shows them too. */
  settle<T extends object, const D extends Partial<T>>(owner: T, defaults: D): Settled<T, D>;
  placeOf(owner: object, key?: Key): Place;
  pathOf(owner: object): string;
}
