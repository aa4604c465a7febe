import type { Combination, Playable } from "../shared/grid.js";

/** One row of a ranking, before it is played. */
export interface Entry extends Playable {
  /** Each way of choosing that comes to this row, by what the choices are called. There are several if they play alike. */
  ways: Combination[];
}

/** A row of its own for each point, whose choices are its values. */
export function entriesOf(points: readonly Playable[]): Entry[] {
  return points.map(({ values, wire, metrics }) => ({ values, wire, metrics, ways: [values] }));
}
