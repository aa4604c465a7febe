/**
 * The vocabulary in which the engine and the systems declare their keys. A key is declared once; checking, paths,
 * the list of rules, sensitivity nudges and the JSON Schema are all read off these declarations.
 */
import type { Expression } from "./expression.js";
import { LIMITS } from "./limits.js";
import type { Template } from "./template.js";

/** Whether the game's authors printed a rule, or it is our ruling. */
export type Mark = "printed" | "ruling";

/** A value that people are apt to write, and what to tell them. `$&` in the advice stands for what they wrote. */
export type Slip = readonly [written: RegExp, advice: string];

/** What a file's value looks like. `T` is the value once read; it exists only for the type checker. */
export type Shape<T = unknown> = { readonly yields?: T; slips?: readonly Slip[] } & (
  | Whole
  | { type: "die"; ladder: readonly number[] }
  | { type: "flag" }
  /** An `open` one may also be a name that the scenario declares, which is left as it is written. */
  | { type: "choice"; options: readonly string[]; open?: true }
  | { type: "text"; hasBlanks?: true }
  | { type: "amount"; loose?: true; takes?: "signed" | "either" }
  | { type: "condition"; loose?: true }
  | { type: "list"; of: Shape; bare?: true }
  /**
   * With `none`, a single name is short for one of it, and that word for an empty map. With `linkedBy`, a list of names is
   * short for those in a row, each of which names the next under that key.
   */
  | { type: "map"; of: Shape; open: boolean; none?: string; linkedBy?: string }
  | RecordShape
  | { type: "steps" }
  | { type: "free" }
);

interface Whole {
  type: "whole";
  min: number;
  max: number;
  step: number;
  words: readonly string[];
  percent: boolean;
  /** Whether an amount may stand in place of the number. */
  rolled?: true;
  /** What to tell someone who writes a fraction or a percentage. */
  ifFraction?: string;
}

export interface RecordShape {
  type: "record";
  fields: Fields;
  /** Its name in the JSON Schema. Set for a record that holds itself, or that is used in many places. */
  name?: string;
  /** The key that a single value in place of the map is short for. */
  shorthand?: string;
  /** Whether a single value replaces the whole map, and not just its `shorthand` key. */
  isReplacedWhole?: true;
  /** Keys that only qualify the `shorthand` key. A map of these alone merges with a single value, and does not replace it. */
  qualifiers?: readonly string[];
  /** The keys that must come first, in their order. If it is set, the record's keys are read in the order written. */
  leading?: readonly string[];
  /** Keys that people are apt to write here, and where they belong. */
  misplaced?: readonly { keys: readonly string[]; advice: string }[];
}

/** A value as it would be written in a file. */
export type Written = string | number | boolean | readonly Written[] | { readonly [key: string]: Written };

export interface Field<T = unknown> {
  readonly yields?: T;
  shape: Shape;
  meaning: string;
  /** What people call it, where that is not the words of its key. */
  label?: string;
  required?: boolean;
  fallback?: Written;
  mark?: Mark;
  /** Whether it is listed among the settings only where it is given. */
  sparse?: true;
  /** Whether it matters only on a map. One that is `listed` is among the settings of every scenario that has one. */
  onMap?: true | "listed";
  /** Keys that people are apt to write in its place, on a map or for one. */
  mistakenAs?: RecordShape["misplaced"];
}

export type Fields = Readonly<Record<string, Field>>;
export type Values<F extends Fields> = { readonly [K in keyof F]: F[K] extends Field<infer T> ? T : never };

/** A step as read: its kind's own keys stand beside these. */
export interface StepSpec {
  kind: string;
  name: string;
  values: Record<string, unknown>;
}

interface WholeOptions<W> {
  min?: number;
  max?: number;
  /** The smallest change that a designer would try. */
  step?: number;
  /** Words that may stand in place of a number. */
  words?: readonly W[];
}

export function whole<const W extends string = never>(options: WholeOptions<W> = {}): Shape<number | NoInfer<W>> {
  const { min = 0, max = LIMITS.stat, step = 1, words = [] } = options;
  return { type: "whole", min, max, step, words, percent: false };
}

export const count: Shape<number> = whole();
export const positive: Shape<number> = whole({ min: 1 });
export const signed: Shape<number> = whole({ min: -LIMITS.stat });
export const percent: Shape<number> = { type: "whole", min: 0, max: 100, step: 5, words: [], percent: true };
export const flag: Shape<boolean> = { type: "flag" };
export const text: Shape<string> = { type: "text" };
/** Text with blanks in braces, each of which holds an expression. */
export const template: Shape<Template> = { type: "text", hasBlanks: true };
export const amount: Shape<Expression> = { type: "amount" };
export const condition: Shape<Expression> = { type: "condition" };
/** Expressions over a creature's readings. They are `loose`: only the compiler knows which readings are conditions. */
export const creatureAmount: Shape<Expression> = { type: "amount", loose: true };
export const creatureNumber: Shape<Expression> = { type: "amount", loose: true, takes: "signed" };
export const creatureValue: Shape<Expression> = { type: "amount", loose: true, takes: "either" };
export const creatureCondition: Shape<Expression> = { type: "condition", loose: true };
/** A number from 1 up, or an amount to roll for it. */
export const positiveOrRolled: Shape<number | Expression> = { ...(positive as Whole), rolled: true };
/** A share of a total, which is the sum of all such. */
export const weight: Shape<number> = {
  ...(whole({ max: LIMITS.weight }) as Whole),
  ifFraction: "It is a weight against the others', which are 1 unless given: for half their chance, give them 2.",
};
/** One name or several. It is printed without brackets, since it is most often one. */
export const nameOrNames: Shape<readonly string[]> = { type: "list", of: text, bare: true };
export const steps: Shape<readonly StepSpec[]> = { type: "steps" };
/** Left as written, for a reader of its own. */
export const free: Shape = { type: "free" };

/** One die of a ladder, read as its size. */
export function die(ladder: readonly number[]): Shape<number> {
  return { type: "die", ladder };
}

export function choice<const O extends string>(options: readonly O[]): Shape<O> {
  return { type: "choice", options };
}

export function list<T>(of: Shape<T>): Shape<readonly T[]> {
  return { type: "list", of };
}

/** A map that declares names. A path can change an entry, but not add one. */
export function declarations<T>(of: Shape<T>): Shape<ReadonlyMap<string, T>> {
  return { type: "map", of, open: false };
}

/** A map whose names were declared elsewhere. A path can add an entry. */
export function references<T>(of: Shape<T>): Shape<ReadonlyMap<string, T>> {
  return { type: "map", of, open: true };
}

export function record<F extends Fields>(fields: F): Shape<Values<F>> {
  return { type: "record", fields };
}

export function required<T>(shape: Shape<T>, meaning: string): Field<T> {
  return { shape, meaning, required: true };
}

/** A key that may be left out. `mark` is that of the value that a built-in foe has for it. */
export function optional<T>(shape: Shape<T>, meaning: string, mark?: Mark): Field<T | undefined> {
  return { shape, meaning, mark };
}

/** A key that may be left out, and that most leave out. */
export function sparse<T>(shape: Shape<T>, meaning: string): Field<T | undefined> {
  return { shape, meaning, sparse: true };
}

export function key<T>(shape: Shape<T>, fallback: Written, meaning: string): Field<T> {
  return { shape, meaning, fallback };
}

export function printed<T>(shape: Shape<T>, fallback: Written, meaning: string): Field<T> {
  return { shape, meaning, fallback, mark: "printed" };
}

export function ruling<T>(shape: Shape<T>, fallback: Written, meaning: string): Field<T> {
  return { shape, meaning, fallback, mark: "ruling" };
}

export function called<T>(label: string, field: Field<T>): Field<T> {
  return { ...field, label };
}

/** A key that matters only on a map. */
export function onMap<T>(field: Field<T>): Field<T> {
  return { ...field, onMap: true };
}

export function section<F extends Fields>(fields: F, meaning: string): Field<Values<F>> {
  return key(record(fields), {}, meaning);
}

/** One field for each of `names`. */
export function fieldsFor<const N extends string, T>(
  names: readonly N[],
  field: (name: N) => Field<T>,
): Record<N, Field<T>> {
  return Object.fromEntries(names.map((name) => [name, field(name)])) as Record<N, Field<T>>;
}

/** One field for each row of a table of printed numbers. */
export function printedTable<const N extends string>(
  shape: Shape<number>,
  rows: Record<N, number>,
  meaning: (row: N) => string,
): Record<N, Field<number>> {
  return fieldsFor(Object.keys(rows) as N[], (row) => printed(shape, rows[row], meaning(row)));
}
