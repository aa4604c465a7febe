import { groupsOf } from "../../schema/collections.js";
import type { Interval } from "../../stats/intervals.js";
import type { Position } from "./search/space.js";

/** Whether a figure is shown both to rise and to fall along an axis, among candidates that differ only on that axis. */
export function turnsAlong<C extends { position: Position }>(
  axis: number,
  candidates: readonly C[],
  rangeOf: (candidate: C) => Interval,
): boolean {
  const inOrder = candidates.toSorted((a, b) => a.position[axis] - b.position[axis]);
  return groupsOf(inOrder, ({ position }) => position.toSpliced(axis, 1).join()).some((row) => turns(row.map(rangeOf)));
}

function turns(row: readonly Interval[]): boolean {
  let lowestHigh = Number.POSITIVE_INFINITY;
  let highestLow = Number.NEGATIVE_INFINITY;
  let rises = false;
  let falls = false;
  for (const { low, high } of row) {
    rises ||= low > lowestHigh;
    falls ||= high < highestLow;
    lowestHigh = Math.min(lowestHigh, high);
    highestLow = Math.max(highestLow, low);
  }
  return rises && falls;
}
