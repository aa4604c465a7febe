/** What some runs have shown about a policy's choices. It is all whole numbers, so it merges in any order. */
import type { ChoosingSide } from "./policy.js";

/** Asks for the choices of one side to be followed. It is plain data. */
export interface Exercise {
  side: ChoosingSide;
  /** A `Policy` for both sides, as JSON. It takes the place of the scenario's. */
  policy: string;
  /** Whether to note what values each feature takes. */
  surveys?: boolean;
  /** Whether to count `rivalries`, while the policy is only watched. */
  compares?: boolean;
  /** Without it the policy is only watched. With it the side explores, and each choice is credited with what follows. */
  reward?: Reward;
}

/** A run's reward is from 0 to 1: a metric's place between `worst` and `best`, with a little for damage dealt. */
export interface Reward {
  metric: string;
  worst: number;
  best: number;
  /** The share that is for damage, and the damage that earns half of that share. */
  forDamage: number;
  usualDamage: number;
  /** What a choice gains by keeping its options open, for each unit of entropy. */
  forVariety: number;
  /** What it gains by doing nothing, where that is not the written choice. If that were free, a policy might wait for ever. */
  forWaiting: number;
  /** How much of the credit for a round's choices goes by what really followed, and not by the critic's estimate. */
  traceDecay: number;
}

/** The first numbers that are kept for an option: how often it was offered, taken, and taken as the written one. */
export const enum Count {
  Offered,
  Taken,
  TakenAsWritten,
  Width,
}

/** What a feature is observed of. */
export const enum FeatureScope {
  Table,
  Chooser,
  Option,
}

/** The lowest and the highest bin that a feature was seen in. */
export type Extent = readonly [low: number, high: number, scope: FeatureScope];

/** How often an option was taken while another was offered; while that was the written one; and while it was the weaker target, and the stronger. */
export type Rivalry = [preferred: number, replaced: number, weaker: number, stronger: number];

export interface Experience {
  /**
   * By the key of an option: its `Count`s, and then two numbers for each of its weights. While exploring, those are the
   * gradient of the reward and the information about it. While watched, they are how often it was taken, and offered.
   */
  sums: Record<string, number[]>;
  /** By the key of a feature. */
  extents: Record<string, Extent>;
  /** By the key of a choice, with the option that was taken and then the other. */
  rivalries: Record<string, Rivalry>;
  /** All the damage that the side dealt, and all the work that the runs took. */
  damage: number;
  work: number;
}

export function mergeExperience(a: Experience | undefined, b: Experience | undefined): Experience | undefined {
  if (a === undefined || b === undefined) return a ?? b;
  const [sums, rivalries, extents] = [addedUp(a.sums, b.sums), addedUp(a.rivalries, b.rivalries), { ...a.extents }];
  for (const [key, [low, high, scope]] of Object.entries(b.extents))
    extents[key] = [Math.min(low, extents[key]?.[0] ?? low), Math.max(high, extents[key]?.[1] ?? high), scope];
  return { sums, extents, rivalries, damage: a.damage + b.damage, work: a.work + b.work };
}

function addedUp<T extends number[]>(a: Record<string, T>, b: Record<string, T>): Record<string, T> {
  const sums = { ...a };
  for (const [key, more] of Object.entries(b)) sums[key] = (sums[key]?.map((sum, i) => sum + more[i]) as T) ?? more;
  return sums;
}
