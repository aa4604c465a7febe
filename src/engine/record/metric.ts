import { LIMITS } from "../../schema/limits.js";
import type { Scale } from "../../stats/intervals.js";

/** How a metric is to be judged. Many have no trait: more kills may be a good sign or a bad one. */
export interface MetricTraits {
  /** The end that is plainly better for the party, if one is. */
  better?: "higher" | "lower";
  /** The party pays it, as it does time or ammunition. Less is not plainly better, but a ranking puts the least first. */
  isCost?: boolean;
  /** Set if it is what is left of a supply, or of a stat such as hit points, and so does not add up "per run". */
  leftOf?: "supply" | "stat";
}

/** A whole number that each run yields. A `rate` is 0 or 1. */
export interface Metric extends MetricTraits {
  name: string;
  /** What people call it. That of a rate is a "chance of" something. */
  label: string;
  kind: "rate" | "mean";
  meaning: string;
  /** Set where the scenario leaves it no other value. */
  certain?: number;
  /** Of a count of members: the size of the party. */
  most?: number;
  /** Set if it is one of the scenario's `measures`. */
  isMeasure?: true;
  /** Set if a run's value may be below 0, as only a measure's can. */
  isSigned?: true;
}

/** A metric's declaration alone: without how it is read, or what one scenario makes of it. */
export function declarationOf(metric: Metric): Metric {
  const { name, label, kind, meaning, better, isCost, leftOf, isMeasure, isSigned } = metric;
  return { name, label, kind, meaning, better, isCost, leftOf, isMeasure, isSigned };
}

/** What no run's value can fall below. */
export function floorOf({ isSigned }: Pick<Metric, "isSigned">): number {
  return isSigned ? -LIMITS.amount : 0;
}

/** How its interval is found. */
export function intervalScaleOf({ kind, isSigned }: Pick<Metric, "kind" | "isSigned">): Scale {
  return isSigned ? "difference" : kind;
}

/** What no run's value can pass, as far as that is known. */
export function ceilingOf({ kind, most = Number.POSITIVE_INFINITY }: Pick<Metric, "kind" | "most">): number {
  return kind === "rate" ? 1 : most;
}

/** A metric, with how to read it off its subject once a run is over. */
export interface ReadableMetric<S> extends Metric {
  read(subject: S): number;
}

/** A name that is plain as it stands, or one with its label. */
type Naming = string | readonly [name: string, label: string];

function named(naming: Naming): Pick<Metric, "name" | "label"> {
  const [name, label] = typeof naming === "string" ? [naming, naming.replaceAll("_", " ")] : naming;
  return { name, label };
}

export function rate<S>(
  naming: Naming,
  meaning: string,
  holds: (subject: S) => number,
  traits?: MetricTraits,
): ReadableMetric<S> {
  return { ...named(naming), ...traits, kind: "rate", meaning, read: holds };
}

export function mean<S>(
  naming: Naming,
  meaning: string,
  read: (subject: S) => number,
  traits?: MetricTraits,
): ReadableMetric<S> {
  return { ...named(naming), ...traits, kind: "mean", meaning, read };
}

/** Something that the party has, read on arriving at each step. */
export interface Gauge<S> {
  name: string;
  read(subject: S): number;
}

/** Things to read off each of some subjects, into an array: one subject's after another's, from `first`. */
export interface FigureRows<S = never> {
  columns: readonly Gauge<S>[];
  subjects: readonly S[];
  first: number;
}

export function rows<S>(columns: readonly Gauge<S>[], subjects: readonly S[], first = 0): FigureRows {
  return { columns, subjects, first } as FigureRows;
}

/** Lays the figures of single subjects end to end. */
export function inOneRow(...parts: readonly FigureRows[]): FigureRows[] {
  let first = 0;
  return parts.map((part) => {
    first += part.columns.length;
    return { ...part, first: first - part.columns.length };
  });
}
