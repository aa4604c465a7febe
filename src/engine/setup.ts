/** What a system is given to build its runs with. */
import type { Dice } from "../dice/dice.js";
import type { Layout } from "./layout.js";
import type { Place, Problem } from "./problems.js";

/** A key of a record, a name in a map or an index into a list. */
export type Key = string | number;

/** Reports on the scenario as it was written. An `owner` is any record, map or list in the spec. */
export interface Checks {
  readonly problems: Problem[];
  refuse(owner: object, key: Key | undefined, message: string): void;
  /** Points out something that is allowed, but is probably a slip. */
  warn(owner: object, key: Key | undefined, message: string): void;
  /** Whether the user wrote this key. */
  isGiven(owner: object, key: Key): boolean;
  /** The index of `name`, written at `key`, among `names`. Refuses it and gives -1 if it is not there. */
  resolve(owner: object, key: Key, name: string, names: readonly string[], noun: string): number;
  placeOf(owner: object, key?: Key): Place;
  pathOf(owner: object): string;
}

export interface Setup {
  dice: Dice;
  layout: Layout;
  checks: Checks;
}
