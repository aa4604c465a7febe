/** A range of runs to play, and what comes of it. Both are plain data. */
import { type Exercise, type Experience, mergeExperience } from "../engine/policy/experience.js";
import type { Problem } from "../schema/messages.js";
import { type Histogram, padded } from "../stats/histogram.js";
import { barsFor, mergeHistograms } from "../stats/pooling.js";
import { mergeSightings, type Sighting } from "../stats/sightings.js";
import { mergeSums, type Sums } from "../stats/sums.js";

export interface Batch {
  /** Each a `Scenario.wire`. All are played on the same runs. */
  scenarios: readonly string[];
  seed: string;
  /** The first run's number, from 1. */
  first: number;
  count: number;
  /** Whether to tally members, steps, causes and attrition as well as the metrics. */
  details?: boolean;
  /**
   * The path of an ability that is switched off, or empty for none. Batches that differ only in this share a plan and a
   * program, which are warm.
   */
  without?: string;
  /** Has one side's choices followed, under a policy that is being learned. The scenario keeps its plan and its program. */
  exercise?: Exercise;
  /** A condition over a run's metrics: the runs that meet it are noted. */
  where?: string;
  /**
   * Asks for pairing, and names the metric that the study is about. Each scenario then gets that metric's `stripes`,
   * and each later one gets its `differences` from the first.
   */
  paired?: string;
  /** Figures of members and steps, which every scenario has. Their `differences` follow those of the metrics. */
  pairedFigures?: string[];
  /**
   * Set if the later scenarios are nudges: small changes of the first, each a wire or an `Override` as JSON. A nudge's
   * `differences` hold only the paired metric, and its `matches` are the runs in which it changed any metric.
   * If they are `sifted`, they are tried in groups, and each is played alone only in the runs that its groups change.
   */
  nudges?: "alone" | "sifted";
}

/** What one scenario's runs come to, before there are any. Parts that a batch does not ask for stay empty. */
const EMPTY = {
  runs: 0,
  /** By slot of the record. A step's slots count only the runs that reached it. */
  slots: [] as Histogram[],
  /** By metric, for the won runs alone. */
  won: [] as Histogram[],
  /** By step and then gauge, for every visit. */
  arrivals: [] as Histogram[],
  /** These four cover only the runs that were followed round by round: see `RoundObserver`. */
  tension: [] as Sums,
  arms: [] as Sums,
  statuses: [] as Sums,
  zones: [] as Sums,
  /** Keyed by index into the layout's probes. */
  probes: [] as Sums,
  /** By metric: this scenario's value less the first's. */
  differences: [] as Histogram[],
  /** The deaths of members and of allies, keyed by `eventKey`, with an outcome of 0. */
  deaths: [] as Sighting[],
  allyDeaths: [] as Sighting[],
  /** Keyed by `eventKey`. A run that plays the chain to its end has no entry. */
  endings: [] as Sighting[],
  /** Keyed by `lengthKey`. */
  lengths: [] as Sighting[],
  /** Keyed by index into the layout's equipment. */
  used: [] as Sighting[],
  /** The runs that met `where`, under the key 0. */
  matches: [] as Sighting[],
};

export interface Tallies extends Readonly<typeof EMPTY> {
  /** One metric's sums, with the runs dealt round `STRIPES` stripes. They pair scenarios that were played apart. */
  stripes?: number[];
  experience?: Experience;
  /** Why a nudge could not be played. Its other tallies then mean nothing. */
  refusal?: string;
  /** Set if a nudge compiles to the first scenario's plan, and so was not played. */
  inert?: true;
}

/** `milliseconds` went on playing. A batch of nudges also says how many went on `building` plans, which a shorter one would take too. */
export type BatchResult =
  | { tallies: Tallies[]; milliseconds: number; building?: number }
  | { problems: readonly Problem[] /** Which scenario was refused. */; scenario: number };

export const NO_TALLIES: Tallies = EMPTY;

/** Where the metric of this name is in a record and in its tallies; -1 if there is none. */
export function slotOf(name: string | undefined, metrics: readonly { name: string }[]): number {
  return metrics.findIndex((metric) => metric.name === name);
}

/** The tallies of a nudge that has changed none of these runs. */
export function unchangedIn(runs: number): Tallies {
  return { ...NO_TALLIES, runs, differences: [padded([], runs)] };
}

/** The result is the same in any order, which is why threads and machines cannot change a result. */
export function mergeTallies(a: Tallies, b: Tallies): Tallies {
  const metrics = Math.max(...[a, b].map(({ won, slots }) => won.length || slots.length));
  const columns = (x: Histogram[], y: Histogram[], bars = barsFor(metrics)): Histogram[] =>
    (x.length > y.length ? x : y).map((_, i) => mergeHistograms(x[i], y[i], bars));
  const refusal = a.refusal ?? b.refusal;
  const stripes = a.stripes?.map((sum, i) => sum + (b.stripes?.[i] ?? 0)) ?? b.stripes;
  const experience = mergeExperience(a.experience, b.experience);
  return {
    runs: a.runs + b.runs,
    slots: columns(a.slots, b.slots),
    won: columns(a.won, b.won),
    arrivals: columns(a.arrivals, b.arrivals, barsFor(Math.max(a.arrivals.length, b.arrivals.length))),
    tension: mergeSums(a.tension, b.tension),
    arms: mergeSums(a.arms, b.arms),
    statuses: mergeSums(a.statuses, b.statuses),
    zones: mergeSums(a.zones, b.zones),
    probes: mergeSums(a.probes, b.probes),
    differences: columns(a.differences, b.differences),
    deaths: mergeSightings(a.deaths, b.deaths),
    allyDeaths: mergeSightings(a.allyDeaths, b.allyDeaths),
    endings: mergeSightings(a.endings, b.endings),
    lengths: mergeSightings(a.lengths, b.lengths),
    used: mergeSightings(a.used, b.used),
    matches: mergeSightings(a.matches, b.matches),
    ...(stripes && { stripes }),
    ...(experience && { experience }),
    ...(refusal !== undefined && { refusal }),
    ...((a.inert ?? b.inert) && { inert: true }),
  };
}

const OUTCOME_SPAN = 8;

/** One number for something that happened in a step, from a cause. */
export function eventKey(steps: number, step: number, cause: number, outcome: number): number {
  return (cause * steps + step) * OUTCOME_SPAN + outcome;
}

export function splitEventKey(steps: number, key: number): { step: number; cause: number; outcome: number } {
  const rest = Math.floor(key / OUTCOME_SPAN);
  return { step: rest % steps, cause: Math.floor(rest / steps), outcome: key % OUTCOME_SPAN };
}

const LENGTH_SPAN = 4_096;

/** One number for how a run ended and how long it took. Very long runs share a length, which keeps the keys few. */
export function lengthKey(event: number, rounds: number): number {
  const length = rounds < 1_024 ? rounds : Math.min(LENGTH_SPAN - 1, 992 + Math.floor(Math.sqrt(rounds)));
  return event * LENGTH_SPAN + length;
}

export function splitLengthKey(key: number): { event: number; length: number } {
  return { event: Math.floor(key / LENGTH_SPAN), length: key % LENGTH_SPAN };
}
