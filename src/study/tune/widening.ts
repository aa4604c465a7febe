/**
 * Which way to widen a range that lies all on one side of its target. The range itself often cannot say, since it may
 * be flat, so a few values beyond each end are played.
 */

import type { Scheduler } from "../../run/scheduler.js";
import { overrideOf } from "../../scenario/load.js";
import type { Scenario } from "../../scenario/scenario.js";
import { InputError } from "../../schema/messages.js";
import type { Estimate } from "../../stats/intervals.js";
import { type Axis, magnitudeOf, type Value } from "../shared/axes.js";
import { type Combination, withValues } from "../shared/grid.js";
import { estimateNamed } from "../shared/summary.js";
import type { Widening } from "./tuning.js";

const PROBE_RUNS = 1_000;
/** How far beyond an end to look, in lengths of the range. */
const REACH = 8;
export const DIRECTIONS = ["upwards", "downwards"] as const;

/** Outwards from one end: the rest of a die's ladder, or numbers in strides that grow by `growth`. */
export function beyond(
  scenario: Scenario,
  { path, values }: { path: string; values: readonly Value[] },
  direction: Widening["direction"],
  growth = 2,
): Value[] {
  const sign = direction === "upwards" ? 1 : -1;
  const [end, ...rest] = values.map(magnitudeOf).sort((a, b) => sign * (b - a));
  if (values.every((value) => typeof value === "number")) {
    const step = rest.length === 0 ? 1 : Math.abs(end - rest[0]);
    const length = Math.abs(end - (rest.at(-1) ?? end)) + step;
    const numbers: number[] = [];
    for (let steps = 1; steps * step <= REACH * length; steps = Math.max(steps + 1, Math.floor(steps * growth)))
      numbers.push(end + sign * steps * step);
    return numbers;
  }
  const shape = scenario.settingAt(overrideOf(path, 0, "vary"))?.shape;
  const faces = shape?.type === "die" ? shape.ladder.filter((size) => sign * (size - end) > 0) : [];
  return faces.sort((a, b) => sign * (a - b)).map((size) => `d${size}`);
}

interface Errand {
  metric: string;
  target: number;
  cap: number;
  seed: string;
  /** Whether a combination meets `where`. */
  passes(values: Combination): boolean;
}

export class Scout {
  constructor(
    private readonly scenario: Scenario,
    private readonly scheduler: Scheduler,
    private readonly aim: Errand,
  ) {}

  /** Moves one path at a time from `closest`, the point that came nearest, which gave `reached`. */
  async widenings(axes: readonly Axis[], closest: Combination, reached: Estimate): Promise<Widening[]> {
    const found: Widening[] = [];
    for (const axis of axes) {
      const widening = await this.along(axis, closest, reached);
      if (widening !== undefined) found.push(widening);
    }
    return found;
  }

  private async along(axis: Axis, closest: Combination, reached: Estimate): Promise<Widening | undefined> {
    const { path } = axis;
    const { target } = this.aim;
    const tooHigh = reached.mean > target;
    let nearer: Widening | undefined;
    for (const direction of DIRECTIONS) {
      for (const value of beyond(this.scenario, axis, direction)) {
        const seen = await this.play({ ...closest, [path]: value });
        if (seen === undefined) break;
        if (tooHigh ? seen.mean <= target : seen.mean >= target) return { path, direction, to: value };
        if (tooHigh ? seen.high < reached.low : seen.low > reached.high) nearer ??= { path, direction };
      }
    }
    return nearer;
  }

  /** Undefined where the scenario cannot be played: nobody asked for this value, so that is no error. */
  private async play(values: Combination): Promise<Estimate | undefined> {
    const { metric, cap, seed, passes } = this.aim;
    try {
      if (!passes(values)) return undefined;
      const { wire, layout } = withValues(this.scenario, values);
      if (layout.metrics.every(({ name }) => name !== metric)) return undefined;
      const runs = Math.min(cap, PROBE_RUNS);
      const [[tallies]] = await this.scheduler.playUntil([{ scenarios: [wire], seed }], () => [runs]);
      return estimateNamed(metric, layout.metrics, tallies);
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }
}
