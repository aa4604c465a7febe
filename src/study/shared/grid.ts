/** The combinations of some axes' values, and those of them that a study plays. */
import { product } from "simple-statistics";
import type { Watching } from "../../run/scheduler.js";
import { optionPlace } from "../../scenario/option-mentions.js";
import type { Scenario } from "../../scenario/scenario.js";
import { grouped, LIMITS, refusal } from "../../schema/messages.js";
import { type Axis, tooManyPoints, type Value } from "./axes.js";
import { Candidate, type Combination } from "./candidate.js";
import { IdleAxes } from "./idle-axes.js";
import type { Hosted } from "./session.js";
import { whereOf } from "./where.js";

/** An axis, or anything else that lists the values of a path. */
type Listing = Readonly<{ path: string; values: readonly Value[] }>;

export function sizeOf(axes: readonly Listing[]): number {
  return product(axes.map(({ values }) => values.length));
}

/** The position with this number, the last axis changing fastest. */
export function positionAt(axes: readonly Listing[], number: number): number[] {
  const position = axes.map(() => 0);
  for (let axis = axes.length - 1, rest = number; axis >= 0; axis--) {
    const { length } = axes[axis].values;
    position[axis] = rest % length;
    rest = (rest - position[axis]) / length;
  }
  return position;
}

export function valuesAt(axes: readonly Listing[], position: readonly number[]): Combination {
  return Object.fromEntries(axes.map(({ path, values }, axis) => [path, values[position[axis]]]));
}

/** Every combination, the last axis changing fastest. With no axes there is one, which is empty. */
export function* combinationsOf(axes: readonly Listing[]): Generator<Combination> {
  for (let i = 0, size = sizeOf(axes); i < size; i++) yield valuesAt(axes, positionAt(axes, i));
}

export class GridPoint extends Candidate {
  /**
   * `position` has the index of its value on each axis. With `where` the grid has holes: a point's index in the list says
   * nothing of its position, the next position along an axis may be missing, and the cases of `for` may differ in size.
   */
  constructor(
    scenario: Scenario,
    private readonly axes: readonly Axis[],
    readonly position: number[],
    teacher?: Scenario,
  ) {
    super(scenario, { values: valuesAt(axes, position), teacher });
  }

  /** The same point, yet to be played. See `CandidateOptions.teacher`. */
  taughtBy(teacher: Scenario): GridPoint {
    return new GridPoint(this.base, this.axes, this.position, teacher);
  }
}

const POINTS_BETWEEN_PAUSES = 50;
const SIFTED_BETWEEN_PAUSES = 50_000;
/** The most combinations that a condition is tried on: some seconds' work. */
const MOST_SIFTED = 20_000_000;

export interface GridOptions extends Watching {
  /** Only the combinations that meet this condition over the params, such as `str + dex <= 10`. */
  where?: string;
}

/** The positions of the combinations that meet `where`, the last axis changing fastest. */
async function positionsOf(
  scenario: Scenario,
  axes: readonly Axis[],
  options: Hosted<GridOptions>,
): Promise<number[][]> {
  const { where, host, signal } = options;
  const size = sizeOf(axes);
  if (where === undefined && size > LIMITS.gridPoints) throw tooManyPoints(size);
  if (size > MOST_SIFTED)
    throw refusal(
      `that is ${grouped(size)} combinations, past the limit of ${grouped(MOST_SIFTED)} that \`where\` can sift. Use fewer values.`,
    );
  const passes = whereOf(scenario, where, axes);
  const position = axes.map(() => 0);
  const values = valuesAt(axes, position);
  const positions: number[][] = [];
  let passed = 0;
  for (let tried = 1; tried <= size; tried++) {
    if (tried % SIFTED_BETWEEN_PAUSES === 0) await host.pause().then(() => signal?.throwIfAborted());
    if (passes(values) && ++passed <= LIMITS.gridPoints) positions.push([...position]);
    for (let axis = axes.length - 1; axis >= 0; axis--) {
      position[axis] = (position[axis] + 1) % axes[axis].values.length;
      values[axes[axis].path] = axes[axis].values[position[axis]];
      if (position[axis] > 0) break;
    }
  }
  if (passed > LIMITS.gridPoints) throw tooManyPoints(passed);
  if (passed === 0)
    throw refusal("no combination of the values meets this. Loosen it, or widen a range.", optionPlace("where", where));
  return positions;
}

/** Every combination that meets `where`, the last axis changing fastest. Refuses the first that makes the scenario invalid. */
export async function gridOf(
  scenario: Scenario,
  axes: readonly Axis[],
  options: Hosted<GridOptions>,
): Promise<GridPoint[]> {
  const positions = await positionsOf(scenario, axes, options);
  const idle = new IdleAxes(scenario, axes);
  const points = positions.map((position) => new GridPoint(scenario, axes, position));
  for (const [index, point] of points.entries()) {
    if (index % POINTS_BETWEEN_PAUSES === 0) await options.host.pause();
    options.signal?.throwIfAborted();
    idle.see(point.position, point.build() as Scenario);
  }
  idle.refuse();
  return points;
}
