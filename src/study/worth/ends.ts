/** What the knob does by itself at the ends of its range. It says how to read a price that lies beyond one. */

import { excessOf } from "../shared/differences.js";
import type { Curve, CurvePoint, PlayPoints } from "./curves.js";

const RUNS = 4_000;
/** A move of less than this share of the metric's standard deviation is slight: 10 points at an even chance. */
const SLIGHT = 0.2;

export type End = Awaited<ReturnType<typeof endsOf>>[number];

/** The lower end and the upper, where the scenario is valid. `slope` is 1 if more of the knob raises the metric. */
export async function endsOf(base: Curve, metric: string, slope: number, play: PlayPoints) {
  const own = base.at(0);
  const ways = (): CurvePoint[][] => [base.least, base.most].map((end) => [base.at(end), base.at(Math.trunc(end / 2))]);
  const behind = (): CurvePoint[] => [...new Set(ways().flat())].filter(({ runs }) => runs < Math.min(RUNS, own.runs));
  await play(behind(), behind);
  return ways().map(([end, halfway]) => {
    const way = slope * Math.sign(end.notch);
    const { low, high } = excessOf(end, halfway);
    const goesOn = way > 0 ? low > 0 : high < 0;
    const moved = excessOf(end, own);
    const [most, slight] = [Math.max(way * moved.low, way * moved.high), SLIGHT * own.estimate(metric).sd];
    const stalls = way !== 0 && !goesOn && most < slight;
    return {
      /** The knob's value, and the metric there. */
      value: base.versions.knob.valueAt(end.notch),
      level: end.estimate(metric),
      /** Whether the metric surely moves little towards this end, and has stopped. Even a small thing's price may then lie beyond it. */
      stalls,
      // It may stall because the metric has surely gone far the other way.
      ...(stalls && most < -slight && { turns: true }),
    };
  });
}
