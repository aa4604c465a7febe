/**
 * What a candidate's runs say of a goal, on a scale where knobs act in nearly straight lines and noise is nearly normal:
 * the log of the odds for a rate, and the log for a count. These steer the search. No verdict rests on them.
 */
import { floorOf } from "../../../engine/record/metric.js";
import { countOf, type Histogram, momentsOf, mostOf } from "../../../stats/histogram.js";
import { ln, square } from "../../../stats/portable.js";
import { sitsOnEdge } from "../../guard/bands.js";
import type { TunedGoal } from "../targets.js";

export interface GoalReading {
  level: number;
  /** The level's standard error, and the spread of one run that it comes from. */
  error: number;
  spread: number;
  /** How far the level is above the band's low end, and below its high end. Negative outside the band. */
  above: number;
  below: number;
}

const OPEN = Number.POSITIVE_INFINITY;
/** Stands in for 0, which has no log. */
const NEVER = 1e-7;
/** A figure that has sat on its band's edge in every run counts as this far inside, to within an error that shrinks. */
const ON_EDGE = { margin: 1e-3, spread: 0.02 };
/** The most room that a level needs inside its band, however wide its spread. */
const MOST_ROOM = 0.25;

export function readingOf(goal: TunedGoal, histogram: Histogram): GoalReading {
  const runs = countOf(histogram);
  const { level, error, above, below } =
    goal.percentile === undefined
      ? (goal.isSigned ? ofSignedMean : ofMean)(goal, histogram)
      : ofQuantile(goal, goal.percentile / 100, histogram);
  if (goal.percentile !== undefined || !sitsOnEdge(goal.band, histogram))
    return { level, error, spread: error * Math.sqrt(runs), above, below };
  const { margin, spread } = ON_EDGE;
  return { level, error: spread / Math.sqrt(runs), spread, above: margin, below: margin };
}

function ofMean(
  { kind, band: { low = 0, high = OPEN } }: TunedGoal,
  histogram: Histogram,
): Omit<GoalReading, "spread"> {
  const { mean, sd, runs } = momentsOf(histogram);
  const isRate = kind === "rate";
  const scaled = (value: number): number => ln(Math.max(NEVER, value) / (isRate ? Math.max(NEVER, 1 - value) : 1));
  // Half an occurrence keeps what has not happened yet on the scale.
  const sum = mean * runs + 0.5;
  const rest = isRate ? runs + 1 - sum : runs;
  const level = ln(sum / rest);
  const above = low === 0 ? OPEN : level - scaled(low);
  const below = high === OPEN || (isRate && high === 1) ? OPEN : scaled(high) - level;
  return {
    level,
    error: isRate ? Math.sqrt(1 / sum + 1 / rest) : Math.sqrt(square(sd) * runs + 1) / sum,
    // What has never happened is not yet known to happen too often.
    above: isRate && mean === 1 ? Math.max(0, above) : above,
    below: mean === 0 ? Math.max(0, below) : below,
  };
}

/** The log for what may be of either sign. Near 0 it is a straight line. */
function signedLog(value: number): number {
  return value === OPEN ? OPEN : Math.sign(value) * ln(1 + Math.abs(value));
}

function ofSignedMean({ band: { low, high = OPEN } }: TunedGoal, histogram: Histogram): Omit<GoalReading, "spread"> {
  const { mean, sd, runs } = momentsOf(histogram);
  const level = signedLog(mean);
  return {
    level,
    error: Math.sqrt(square(sd) * runs + 1) / runs / (1 + Math.abs(mean)),
    above: low === undefined ? OPEN : level - signedLog(low),
    below: signedLog(high) - level,
  };
}

/** A quantile moves in whole steps, which show no slope. So each value's runs are spread over the step below it. */
function ofQuantile(goal: TunedGoal, share: number, histogram: Histogram): Omit<GoalReading, "spread"> {
  const { low = floorOf(goal), high = OPEN } = goal.band;
  const runs = countOf(histogram);
  const scaled = goal.isSigned ? signedLog : (value: number): number => ln(value + 2);
  const at = (part: number): number => {
    let left = Math.max(0, part) * runs;
    for (const bar of histogram) {
      if (left <= bar[1]) return scaled(bar[0] - 1 + ((mostOf(bar) - bar[0] + 1) * left) / bar[1]);
      left -= bar[1];
    }
    return scaled(mostOf(histogram[histogram.length - 1]));
  };
  const level = at(share);
  const noise = 2 * Math.sqrt((share * (1 - share)) / runs);
  const isTailUnseen = share + noise > 1 || share - noise < 0;
  return {
    level,
    error: Math.max(at(share + noise) - level, level - at(share - noise)) / (isTailUnseen ? 1 : 2),
    above: low === floorOf(goal) ? OPEN : level - scaled(Math.ceil(low) - 1),
    below: scaled(Math.floor(high)) - level,
  };
}

export function marginToBand({ above, below }: GoalReading): number {
  return Math.min(above, below);
}

/** How far inside its band a level must lie to be worth the runs that would show it: `fineness` of one run's spread. */
export function roomFor({ spread, above, below }: GoalReading, fineness: number): number {
  return Math.min(fineness * spread, (above + below) / 4, MOST_ROOM);
}

/** The chance that the true level has that room, as far as the runs so far can tell. */
export function chanceOf(reading: GoalReading, fineness: number): number {
  const { above, below, error } = reading;
  const room = roomFor(reading, fineness);
  const [near, far] = [Math.min(above, below), Math.max(above, below)];
  return Math.max(0, beyond((room - near) / error) - beyond((far - room) / error));
}

/** The normal tail, by Abramowitz and Stegun's formula 26.2.18, which needs no exponential. */
function beyond(z: number): number {
  if (z < 0) return 1 - beyond(-z);
  return 0.5 / square(square(1 + z * (0.196854 + z * (0.115194 + z * (0.000344 + z * 0.019527)))));
}
