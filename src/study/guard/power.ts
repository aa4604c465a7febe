/** How many runs it takes to tell a real shift from noise. */

import type { GuardedFigure } from "../../scenario/expect/guarded.js";
import { tolerancesIn } from "../../scenario/expect/tolerance.js";
import { optionPlace } from "../../scenario/option-mentions.js";
import { parseRate } from "../../scenario/parse/numbers.js";
import { printable } from "../../scenario/parse/tree.js";
import { parseValue } from "../../scenario/parse/yaml-to-tree.js";
import { refuseAll, type Scenario } from "../../scenario/scenario.js";
import { gather, type Problem, refusal } from "../../schema/messages.js";
import type { Moments } from "../../stats/histogram.js";
import { marginOf, zFor } from "../../stats/intervals.js";
import { hypot, square } from "../../stats/portable.js";
import { looksUpTo } from "../shared/race.js";
import { countOption, type ExecutionOptions } from "../shared/session.js";

/** The most runs that a check or a baseline plays, unless `runs` is given. */
export const GUARD_CAP = 2_000_000;
const FALSE_ALARMS = "0.1%";
const FIRST_LOOK = 20_000;
const GROWTH = 1.5;
/** A shift of twice the tolerance is to be caught 99 times in 100. Planning for 99.5 allows for estimated spreads. */
const Z_POWER = zFor(2 * 0.005);

export interface GuardOptions extends ExecutionOptions {
  /** The most runs of any one scenario or variant. */
  runs?: number | string;
  seed?: string | number;
  /** In place of the scenario's own `tolerance`, and written the same way. */
  tolerance?: number | string;
  /** The chance that a whole check fails although nothing is wrong. */
  falseAlarms?: number | string;
}

/** The run counts at which anything is decided. */
export function looksOf({ runs }: GuardOptions): number[] {
  return looksUpTo(countOption(runs, "runs") ?? GUARD_CAP, FIRST_LOOK, GROWTH, 1_000);
}

export function budgetOf({ falseAlarms = FALSE_ALARMS }: GuardOptions): number {
  const place = optionPlace("falseAlarms");
  const budget = parseRate(printable(String(falseAlarms)), place);
  if (budget < 1e-9 || budget > 0.5) throw refusal("the false-alarm budget lies above 0% and at most at 50%.", place);
  return budget;
}

/** Gives a figure's tolerance in its own units, from its moments in the baseline. */
export type Tolerances = (figure: GuardedFigure, old: Moments) => number;

export function tolerancesOf(scenario: Scenario, { tolerance }: GuardOptions): Tolerances {
  const problems: Problem[] = [];
  const node =
    tolerance === undefined
      ? scenario.written("tolerance")
      : gather(problems, () => parseValue(String(tolerance), optionPlace("tolerance")));
  const { byKind, byName } = tolerancesIn(node, scenario.layout, problems);
  refuseAll(problems);
  return ({ name, kind, part, shareOf = name }, { mean, sd }) => {
    const given = byName.get(name) ?? byName.get(shareOf) ?? byKind.get(kind);
    if (given !== undefined && (!given.relative || given.amount === 0)) return given.amount;
    if (kind === "rate") return 0.01;
    const share = (given?.amount ?? 0.02) * Math.abs(mean);
    // No number of runs can guard a share of a mean of 0, and many figures of members and steps are all but 0.
    const isAsGiven = given !== undefined && mean !== 0 && (part === undefined || byName.has(name));
    return isAsGiven ? share : Math.max(share, 0.01, 0.02 * sd);
  };
}

/**
 * How far two results can differ by chance alone. If nothing has changed they share one spread, and the result with
 * fewer runs may not have met the rare events that make it up, so the pooled spread sets a floor.
 */
export function noiseBetween(old: Moments, current: Moments, z: number): number {
  const sd = Math.sqrt((old.runs * square(old.sd) + current.runs * square(current.sd)) / (old.runs + current.runs));
  const noise = (a: Moments, b: Moments): number => hypot(marginOf(a, z), marginOf(b, z));
  return Math.max(noise(old, current), noise({ ...old, sd }, { ...current, sd }));
}

/** Whether these runs would catch a shift of twice the tolerance. */
export function isGuarded(
  { kind }: GuardedFigure,
  old: Moments,
  current: Moments,
  tolerance: number,
  z: number,
): boolean {
  // A rate that shifts towards a half spreads more.
  const offCentre = Math.max(0, Math.abs(old.mean - 0.5) - 2 * tolerance);
  const shifted = kind === "rate" ? { ...current, sd: Math.sqrt(0.25 - square(offCentre)) } : current;
  const error = Math.sqrt(square(old.sd) / old.runs + square(shifted.sd) / shifted.runs);
  return Math.max(tolerance, noiseBetween(old, shifted, z)) + Z_POWER * error <= 2 * tolerance;
}
