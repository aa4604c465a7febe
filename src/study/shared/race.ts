/**
 * The arithmetic of a race, in which many candidates play the same runs and only those that could still matter play on.
 * A look is a number of runs at which they are judged.
 */

import { type Interval, zFor } from "../../stats/intervals.js";

/** Looks from `first` up to and including `most`, each `growth` times the one before, rounded up to whole `unit`s. */
export function looksUpTo(most: number, first: number, growth: number, unit = 1): number[] {
  const looks: number[] = [];
  for (let runs = first; runs < most; runs = Math.ceil((runs * growth) / unit) * unit) looks.push(runs);
  return [...looks, most];
}

/** Up to these runs the looks double, since each builds many plans again. After them, few candidates are left. */
const CROWDED = 8_000;
const LATE_GROWTH = 1.2;
const ALPHA = 0.05;

/** Looks in rising order: each of `marks`, and steps from `first` up to the last mark. */
export function looksFrom(first: number, marks: readonly number[]): number[] {
  const looks = new Set(marks);
  const most = Math.max(...marks);
  for (let runs = first; runs < most; runs = runs < CROWDED ? 2 * runs : Math.ceil((runs * LATE_GROWTH) / 1000) * 1000)
    if (marks.every((mark) => Math.max(runs / mark, mark / runs) > LATE_GROWTH)) looks.add(runs);
  return [...looks].sort((a, b) => a - b);
}

/**
 * The widths at which all candidates' intervals hold together 95 times in 100, and so hold for any that are picked out.
 * Those that finish share half of the risk, since the look at which one finishes does not depend on how it ranks.
 * Those that drop out share the other half, divided among all the looks at which they could have.
 */
export function zAmong(candidates: number, looks: number): { finished: number; out: number } {
  const each = ALPHA / Math.max(1, candidates) / Math.min(2, looks);
  return { finished: zFor(each), out: zFor(each / looks) };
}

/** The candidates that could still be the best, because no other surely has more merit. */
export function contendersAmong<E>(candidates: readonly E[], meritOf: (candidate: E) => Interval): E[] {
  const merits = candidates.map(meritOf);
  const bar = merits.reduce((most, { low }) => Math.max(most, low), Number.NEGATIVE_INFINITY);
  return candidates.filter((_, i) => merits[i].high >= bar);
}
