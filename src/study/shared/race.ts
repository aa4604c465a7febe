/**
 * Racing: many versions of a scenario play the same runs, and only those that could still matter play on. All is decided
 * between rounds, from runs 1 to N, so threads cannot change who wins.
 */

import { mergeTallies, type Tallies } from "../../run/batch.js";
import type { Job, Scheduler } from "../../run/scheduler.js";
import { type Interval, zFor } from "../../stats/intervals.js";

export interface Entrant {
  /** Of runs 1 to `tallies.runs`. */
  tallies: Tallies;
}

/** The runs that an entrant is to play next. */
export interface Leg<E> {
  entrant: E;
  first: number;
  count: number;
}

export interface Contest<E> {
  /** The numbers of runs at which entrants are judged, in rising order. None plays beyond the last. */
  looks: readonly number[];
  /** Plays a round, and adds each leg to its entrant's tallies. */
  track(legs: readonly Leg<E>[]): Promise<void>;
  /** Hears who has just played, and returns who is to play on to their next look. */
  judge(played: readonly E[]): readonly E[];
}

export async function race<E extends Entrant>(field: readonly E[], { looks, track, judge }: Contest<E>): Promise<void> {
  for (let going = field; ; ) {
    const legs = going.flatMap((entrant) => {
      const { runs } = entrant.tallies;
      const look = looks.find((each) => each > runs);
      return look === undefined ? [] : { entrant, first: runs + 1, count: look - runs };
    });
    if (legs.length === 0) return;
    await track(legs);
    going = judge(legs.map(({ entrant }) => entrant));
  }
}

/** From `first`, each so many times the last, up to and including `most`. */
export function looksUpTo(most: number, first: number, growth: number): number[] {
  const looks: number[] = [];
  for (let runs = first; runs < most; runs = Math.ceil(runs * growth)) looks.push(runs);
  return [...looks, most];
}

/** Up to these runs the looks double, since many plans must be built again for each. After them few are left. */
const CROWDED = 8_000;
const LATE_GROWTH = 1.2;
const ALPHA = 0.05;

/** The numbers of runs at which entrants are judged, in rising order: `marks`, and steps from `first` to the last mark. */
export function looksFrom(first: number, marks: readonly number[]): number[] {
  const looks = new Set(marks);
  const most = Math.max(...marks);
  for (let runs = first; runs < most; runs = runs < CROWDED ? 2 * runs : Math.ceil((runs * LATE_GROWTH) / 1000) * 1000)
    if (marks.every((mark) => Math.max(runs / mark, mark / runs) > LATE_GROWTH)) looks.add(runs);
  return [...looks].sort((a, b) => a - b);
}

/**
 * Makes all intervals hold together 95 times in 100, so that they hold for whichever are picked out. Where an
 * entrant finishes does not depend on how it ranks, so that takes half of the risk. One that is out could have gone at
 * any look.
 */
export function zAmong(entrants: number, looks: number): { finished: number; out: number } {
  const each = ALPHA / Math.max(1, entrants) / Math.min(2, looks);
  return { finished: zFor(each), out: zFor(each / looks) };
}

/** A track on which each entrant is a whole scenario. */
export function wholeScenarios<E extends Entrant & { wire: string }>(
  scheduler: Scheduler,
  job: Omit<Job, "scenarios">,
): Contest<E>["track"] {
  return async (legs) => {
    const results = await scheduler.play(
      legs.map(({ entrant, first, count }) => ({ ...job, scenarios: [entrant.wire], first, count })),
    );
    for (const [i, { entrant }] of legs.entries()) entrant.tallies = mergeTallies(entrant.tallies, results[i][0]);
  };
}

/** Those that could still be the best: none is surely better. More `merit` is better. */
export function contendersAmong<E>(field: readonly E[], meritOf: (entrant: E) => Interval): E[] {
  const merits = field.map(meritOf);
  const bar = merits.reduce((most, { low }) => Math.max(most, low), Number.NEGATIVE_INFINITY);
  return field.filter((_, i) => merits[i].high >= bar);
}
