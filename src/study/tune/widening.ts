/**
 * Which ranges to widen when what is wanted is out of reach. The ranges themselves often cannot say, since the figures
 * may be flat over them, so values beyond their ends are played.
 */
import { overrideOf } from "../../scenario/load.js";
import type { Scenario } from "../../scenario/scenario.js";
import { distinctBy } from "../../schema/collections.js";
import { InputError } from "../../schema/messages.js";
import { type Axis, magnitudeOf, type Value } from "../shared/axes.js";
import type { Combination } from "../shared/candidate.js";
import type { TuningCase } from "./objective.js";
import { GoalCandidate } from "./search/goal-candidate.js";
import { shortfallOf } from "./search/pool.js";
import type { GoalReading } from "./search/readings.js";
import { BRIEF, Search } from "./search/search.js";
import { type Position, type SearchKnob, searchKnobOf } from "./search/space.js";
import type { TunedGoal } from "./targets.js";
import type { Widening } from "./tuning.js";

/** The standard errors by which a value must meet the goals to be named, and by which it must come nearer. */
const PROOF = { meets: 3, nearer: 1.5 };
const PROBE_RUNS = 800;
/** How far beyond an end to look, in lengths of the range. */
const REACH = 8;
const STRIDE_GROWTH = 1.2;
/** What a move inside the given ranges costs, beside one as long outside them. */
const INSIDE_COST = 0.02;
const EFFORT = { ...BRIEF, patience: 3, runs: 200_000 };

export interface NearestMiss {
  values: Combination;
  /** What a wider range would have to meet. */
  goals: readonly TunedGoal[];
  /** Where the miss stands on each of those goals. */
  readings: readonly GoalReading[];
}

/**
 * Searches with every range made wider, for the least step outside the given ones that meets the goals. Failing that, it
 * names the paths that bring the miss nearer alone.
 */
export async function wideningsFor(miss: NearestMiss, tuningCase: TuningCase): Promise<Widening[]> {
  const { axes } = tuningCase.setup;
  const knobs: SearchKnob[] = [];
  for (const axis of axes) knobs.push(await widened(axis, miss, tuningCase));
  const search = new Search(knobs, miss.goals, tuningCase);
  const { pool } = search;
  const { home } = pool.space;
  const given = axes.map(({ values }) => new Set(values));
  const outside = (position: Position): Required<Widening>[] =>
    knobs.flatMap(({ path, values }, i) => {
      const to = values[position[i]];
      return given[i].has(to) ? [] : { path, direction: position[i] < home[i] ? "downwards" : "upwards", to };
    });
  const criteria = pool.allGoals(PROOF.meets, (position) => outside(position).length > 0);
  const alone = knobs.flatMap(({ values }, knob) => values.map((_, i) => home.with(knob, i))).filter(criteria.allows);
  if (alone.length === 0) return [];
  try {
    const [start, ...probes] = await pool.enter([home, ...alone]);
    await search.descend(criteria, EFFORT);
    const best = pool.best(criteria);
    if (best !== undefined) return outside(best.position);

    const units = pool.units();
    const hopeful = probes.filter((probe) => shortfallOf(probe, units) < shortfallOf(start, units));
    await pool.playUpTo([start, ...hopeful], PROBE_RUNS);
    const ways = hopeful
      .filter((probe) => shortfallOf(probe, units, PROOF.nearer) < shortfallOf(miss, units, -PROOF.meets))
      .sort((a, b) => shortfallOf(a, units) - shortfallOf(b, units))
      .flatMap(({ position }) => outside(position));
    return distinctBy(ways, ({ path }) => path).map(({ path, direction }) => ({ path, direction }));
  } catch (error) {
    // Nobody asked for these values, so it is no error if their dice pass a limit.
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** A knob with as many values beyond each end as the scenario takes. Its cheapest value is that of the miss. */
async function widened(axis: Axis, miss: NearestMiss, tuningCase: TuningCase): Promise<SearchKnob> {
  const { path, values: given, sizes } = searchKnobOf(axis, undefined);
  const own = miss.values[path];
  if (sizes === undefined)
    return { path, values: given, costs: given.map((value) => (value === own ? 0 : INSIDE_COST)) };
  const values = [...given];
  for (const sign of [1, -1]) {
    for (const value of beyond(tuningCase.setup.scenario, axis, sign)) {
      const probe = new GoalCandidate(tuningCase, miss.goals, { ...miss.values, [path]: value });
      if (!(await tuningCase.canPlay(probe))) break;
      values.splice(sign > 0 ? values.length : 0, 0, value);
    }
  }
  const [least, most] = [given[0], given[given.length - 1]].map(magnitudeOf);
  const length = most - least || 1;
  const costOf = (size: number): number =>
    (Math.max(0, least - size, size - most) + INSIDE_COST * Math.abs(size - magnitudeOf(own))) / length;
  const magnitudes = values.map(magnitudeOf);
  return { path, values, sizes: magnitudes.map((size) => size / length), costs: magnitudes.map(costOf) };
}

/** Outwards from one end, upwards if `sign` is 1: the rest of a die's ladder, or numbers in growing strides. */
function beyond(scenario: Scenario, { path, values }: Axis, sign: number): Value[] {
  const [end, ...rest] = values.map(magnitudeOf).sort((a, b) => sign * (b - a));
  if (values.every((value) => typeof value === "number")) {
    const step = rest.length === 0 ? 1 : Math.abs(end - rest[0]);
    const length = Math.abs(end - (rest.at(-1) ?? end)) + step;
    const numbers: number[] = [];
    for (let steps = 1; steps * step <= REACH * length; steps = Math.max(steps + 1, Math.floor(steps * STRIDE_GROWTH)))
      numbers.push(end + sign * steps * step);
    return numbers;
  }
  const shape = scenario.settingAt(overrideOf(path, 0, "vary"))?.shape;
  const faces = shape?.type === "die" ? shape.ladder.filter((size) => sign * (size - end) > 0) : [];
  return faces.sort((a, b) => sign * (a - b)).map((size) => `d${size}`);
}
