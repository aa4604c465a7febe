/** Which nudges are worth more runs. All is decided between rounds, from runs 1 to N. */

import type { Setting } from "../../scenario/read/settings.js";
import { type Estimate, estimateOf, halfWidth, zFor } from "../../stats/intervals.js";
import type { Nudge } from "./trial.js";

/** How many paths are raced for. */
export const LEADERS = 10;
/** No nudge is judged on fewer runs, unless there are no more. */
const FIRST_LOOK = 1_000;
/** A nudge is out once its effect plus this many standard errors is below a leader's less `LEADER_DOUBT` of its own. */
const BENEFIT_OF_DOUBT = 3;
const LEADER_DOUBT = 1;

/** The numbers of runs at which nudges are judged, in rising order: `marks`, and steps of about √2 up to the last. */
export function looksUpTo(marks: readonly number[]): number[] {
  const looks = new Set(marks);
  for (let runs = FIRST_LOOK; runs < Math.max(...marks); runs *= 2) {
    // Early rounds are short, and building their plans again would cost more than a look between them saves.
    for (const look of runs < 4 * FIRST_LOOK ? [runs] : [runs, 1.5 * runs])
      if (look < Math.max(...marks) && marks.every((mark) => look > 1.25 * mark || mark > 1.25 * look)) looks.add(look);
  }
  return [...looks].sort((a, b) => a - b);
}

/** Makes all intervals at all looks hold together, 95 times in 100. So they hold whichever are picked out, and whenever. */
export function zAmong(nudges: number, looks: number): number {
  return zFor(0.05 / Math.max(1, nudges) / looks);
}

export function effectOf({ tallies }: Nudge, z: number): Estimate {
  return estimateOf(tallies.differences[0], "difference", z);
}

/** The least that each path's largest effect is likely to be, the largest first. */
export function standingsOf(nudges: readonly Nudge[]): [Setting, number][] {
  const least = new Map<Setting, number>();
  for (const nudge of nudges) {
    const effect = effectOf(nudge, LEADER_DOUBT);
    least.set(nudge.setting, Math.max(least.get(nudge.setting) ?? 0, Math.abs(effect.mean) - halfWidth(effect)));
  }
  return [...least].sort((a, b) => b[1] - a[1]);
}

/** Whether a nudge could still be among the leaders, or be the ruling that matters most, which the answer names. */
export function contendsAmong(standings: readonly [Setting, number][]): (nudge: Nudge) => boolean {
  const last = standings[LEADERS - 1]?.[1] ?? 0;
  const ruling = standings.find(([{ tag }]) => tag === "ruling")?.[1] ?? 0;
  return (nudge) => {
    const { low, high } = effectOf(nudge, BENEFIT_OF_DOUBT);
    return Math.max(high, -low) >= (nudge.setting.tag === "ruling" ? Math.min(last, ruling) : last);
  };
}
