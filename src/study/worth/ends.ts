/** What the knob does by itself at the ends of its range. It says how to read a price that lies beyond one. */

import type { Estimate } from "../../stats/intervals.js";
import { excessOf } from "../shared/pairing.js";
import { type Contest, race } from "../shared/race.js";
import { estimateNamed } from "../shared/summary.js";
import type { Curve, Point } from "./curves.js";
import type { Knob } from "./knob.js";

const RUNS = 4_000;
/** A move of less than this share of the metric's standard deviation is slight: 10 points at an even chance. */
const SLIGHT = 0.2;

export interface End {
  /** The knob's value. */
  value: number;
  /** The metric there. */
  level: Estimate;
  /** Whether the metric surely moves little that way, and is not seen to go on. Even a trifle may then be beyond price. */
  stalls: boolean;
  /** Set if it stalls because the metric has surely gone far the other way. */
  turns?: true;
}

/** The lower end and the upper, where the scenario is valid. `slope` is 1 if more of the knob raises the metric. */
export async function endsOf(
  base: Curve,
  knob: Knob,
  metric: string,
  slope: number,
  contest: Omit<Contest<Point>, "judge">,
): Promise<End[]> {
  const own = base.at(0);
  const ways = (): Point[][] => [base.least, base.most].map((end) => [base.at(end), base.at(Math.trunc(end / 2))]);
  const behind = (): Point[] =>
    [...new Set(ways().flat())].filter(({ tallies }) => tallies.runs < Math.min(RUNS, own.tallies.runs));
  await race(behind(), { ...contest, judge: behind });
  const levelAt = ({ metrics, tallies }: Point): Estimate => estimateNamed(metric, metrics, tallies);
  return ways().map(([end, halfway]) => {
    const way = slope * Math.sign(end.notch);
    const { low, high } = excessOf(end, halfway);
    const goesOn = way > 0 ? low > 0 : high < 0;
    const moved = excessOf(end, own);
    const [most, slight] = [Math.max(way * moved.low, way * moved.high), SLIGHT * levelAt(own).sd];
    const stalls = way !== 0 && !goesOn && most < slight;
    return {
      value: knob.valueAt(end.notch),
      level: levelAt(end),
      stalls,
      ...(stalls && most < -slight && { turns: true }),
    };
  });
}
