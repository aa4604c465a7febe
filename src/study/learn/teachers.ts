/** At which of many combinations of values best play is learned. */
import { sumSimple } from "simple-statistics";
import type { Axis } from "../shared/axes.js";
import { withValues } from "../shared/candidate.js";
import type { GridPoint } from "../shared/grid.js";

/** Each learning takes seconds, so a larger grid shares this many policies. */
export const MOST_TEACHERS = 12;

/** The points, each taught by itself; or, if they are many, by the nearest of some that lie as far apart as they can. */
export function withTeachers(points: readonly GridPoint[], axes: readonly Axis[]): GridPoint[] {
  const pupils = points.filter(({ hasLearners }) => hasLearners);
  // Two words, such as two weapons, are taken to differ by more than the two ends of a range.
  const distance = (a: GridPoint, b: GridPoint): number =>
    sumSimple(
      axes.map(({ ordered, values }, axis) => {
        const steps = Math.abs(a.position[axis] - b.position[axis]);
        return ordered ? steps / values.length : Math.min(steps, 1) * axes.length;
      }),
    );
  const gaps = new Map(pupils.map((pupil) => [pupil, Number.POSITIVE_INFINITY]));
  const taught = new Map<GridPoint, GridPoint>();
  for (let count = 0; count < Math.min(MOST_TEACHERS, pupils.length); count++) {
    const [furthest] = [...gaps].reduce((most, each) => (each[1] > most[1] ? each : most));
    const teacher = withValues(furthest.base, furthest.values);
    for (const [pupil, gap] of gaps) {
      if (distance(pupil, furthest) >= gap) continue;
      gaps.set(pupil, distance(pupil, furthest));
      taught.set(pupil, pupil.taughtBy(teacher));
    }
  }
  return points.map((point) => taught.get(point) ?? point);
}
