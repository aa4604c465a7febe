/** Holding results to their baseline, and saying where a change arises. */
import { max } from "simple-statistics";
import type { GuardedFigure } from "../../scenario/expect/guarded.js";
import type { Moments } from "../../stats/histogram.js";
import { zFor } from "../../stats/intervals.js";
import type { BaselineSnapshot } from "./baseline-file.js";
import { isGuarded, noiseBetween } from "./power.js";
import { type InputChange, measuresAtSteps } from "./snapshot.js";
import { slackOf } from "./too-few-runs.js";

export type Shift = ReturnType<typeof shiftBetween>;

export function shiftBetween(figure: GuardedFigure, old: Moments, current: Moments, tolerance: number, z: number) {
  const { name: metric, label, part, kind, ceiling } = figure;
  const change = current.mean - old.mean;
  const noise = noiseBetween(old, current, z);
  // At twice the noise the shift is caught beyond doubt, however much wider it has made the spread.
  const isPlain = Math.abs(change) > 2 * Math.max(noise, tolerance);
  const slack = Math.max(slackOf(kind, Math.max(old.sd, current.sd)), 2 * tolerance);
  // A baseline above the ceiling is that of a larger party, from which the figure can fall further.
  const furthestFall = old.mean > ceiling ? Number.POSITIVE_INFINITY : ceiling;
  let status: "pass" | "fail" | "unchecked" = "pass";
  if (Math.abs(change) > Math.max(noise, tolerance)) status = "fail";
  else if (Math.abs(change) + noise > slack) status = "unchecked";
  return {
    /** A metric's name, or the path of a member's or a step's figure. */
    metric,
    /** The same in plain words: "Ana's chance of dying". */
    label,
    /** The member or step whose figure it is. */
    part,
    kind,
    old: old.mean,
    new: current.mean,
    /** The change, and its interval at this comparison's share of the false-alarm budget. */
    change,
    low: Math.max(-furthestFall, change - noise),
    high: Math.min(ceiling, change + noise),
    tolerance,
    /** Whether the runs were enough to catch twice the tolerance, or did catch more. */
    guarded: status !== "unchecked" && (isPlain || isGuarded(figure, old, current, tolerance, z)),
    /** `unchecked` if it has not failed, but the runs are so few that it could have moved far unseen. */
    status,
  };
}

export interface ChangeSite {
  /** The step's path. */
  step: string;
  /** The figure of that step's own share that moved most, per run, if any moved. */
  moved?: { figure: string; old: number; new: number };
}

/**
 * The earliest step whose figures have clearly moved: what follows it may only be feeling the effect. A step early
 * in a loop feels the effect too, so it counts only if it moved at least a third as much as the one that moved most.
 * If every changed input lies in a step, only those steps count, since a step may weaken the party without its own figures moving.
 * If none has moved, as when only a supply has, it is the first step with a changed input.
 */
export function changeSiteOf(
  before: BaselineSnapshot,
  after: BaselineSnapshot,
  changes: readonly InputChange[],
): ChangeSite | undefined {
  const paths = [...new Set([...Object.keys(after.steps), ...Object.keys(before.steps)])];
  const changedSteps = changes
    // A param shows again in the inputs that use it.
    .filter(({ path }) => !path.startsWith("params."))
    .map(({ path }) => paths.findLast((step) => path.startsWith(`${step}.`)));
  const confined = changedSteps.length > 0 && !changedSteps.includes(undefined);
  const suspects = confined ? paths.filter((step) => changedSteps.includes(step)) : paths;
  const moves = suspects.flatMap((step) => {
    const [old, current] = [before, after].map(({ steps }) => steps[step] ?? {});
    const measured = Object.keys({ ...old, ...current }).filter((figure) => measuresAtSteps(before, figure));
    const figures = measured.map((figure) => {
      const [[oldMean, oldSd], [mean, sd]] = [old, current].map((own) => own[figure] ?? [0, 0]);
      const size =
        Math.abs(mean - oldMean) /
        noiseBetween({ mean: oldMean, sd: oldSd, runs: before.runs }, { mean, sd, runs: after.runs }, 1);
      return { step, size, moved: { figure, old: oldMean, new: mean } };
    });
    return figures.sort((a, b) => b.size - a.size);
  });
  const largest = max([0, ...moves.map(({ size }) => size)]);
  const first = moves.find(({ size }) => size >= Math.max(zFor(0.01 / moves.length), largest / 3));
  if (first !== undefined) return { step: first.step, moved: first.moved };
  const changed = paths.find((step) => changedSteps.includes(step));
  return changed === undefined ? undefined : { step: changed };
}
