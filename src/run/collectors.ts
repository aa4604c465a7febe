/** Collectors read each finished run's record. None allocates once it has seen the range of values. */

import type { Plan } from "../engine/compile/plan.js";
import { Cause } from "../engine/record/causes.js";
import { Outcome } from "../engine/record/outcome.js";
import { figureAt, readerOf } from "../scenario/expect/figures.js";
import { getOrMake, memoised } from "../schema/collections.js";
import type { Formula } from "../schema/expression.js";
import { barsFor, mergeHistograms, mirrored } from "../stats/pooling.js";
import { Sightings } from "../stats/sightings.js";
import { STRIPES } from "../stats/stripes.js";
import { Tally } from "../stats/tally.js";
import { type Batch, eventKey, lengthKey, NO_TALLIES, slotOf, type Tallies } from "./batch.js";
import { compileWhere } from "./where.js";

export interface Collector {
  /** The plan fills this tally while it plays a run. */
  readonly arrivals?: Tally;
  collect(number: number): void;
  tallies(): Partial<Tallies>;
}

/** `base` is the plan of the batch's first scenario, unless `plan` is that one. */
export function collectorsFor(batch: Batch, plan: Plan, base?: Plan): Collector[] {
  const { details, paired, pairedFigures = [], where, exercise } = batch;
  const collectors: Collector[] = [details ? detailsCollector(plan) : metricsCollector(plan)];
  const pairedSlot = slotOf(paired, plan.layout.metrics);
  if (pairedSlot >= 0) collectors.push(stripesCollector(plan.runTotals.record, pairedSlot));
  if (paired !== undefined && base !== undefined) collectors.push(differencesCollector(plan, base, pairedFigures));
  if (where !== undefined) collectors.push(matchesCollector(compileWhere(where, plan)));
  const student = plan.follow(exercise);
  if (student !== null) {
    const { record } = plan.runTotals;
    const slot = Math.max(0, slotOf(exercise?.reward?.metric, plan.layout.metrics));
    collectors.push({
      collect: (number) => student.endRun(number, record[slot]),
      tallies: () => ({ experience: student.experience() }),
    });
  }
  return collectors;
}

/** What one scenario's collectors have gathered over `runs`. */
export function talliesOf(collectors: readonly Collector[], runs: number): Tallies {
  return Object.assign({ ...NO_TALLIES, runs }, ...collectors.map((each) => each.tallies()));
}

/** A plan's tallies are kept from batch to batch. Their tables are large, and V8 is slow to free those. */
const talliesKeptFor = memoised((_: Plan) => new Map<string, Tally>());

/** The number of bars depends on the metrics alone, so that a metric's histogram is the same with details and without. */
function barsOf({ layout }: Plan): number {
  return barsFor(layout.metrics.length);
}

function emptyTally(plan: Plan, purpose: string, columns: number, bars = barsOf(plan)): Tally {
  const tally = getOrMake(talliesKeptFor(plan), purpose, () => new Tally(columns, bars));
  tally.clear();
  return tally;
}

function metricsCollector(plan: Plan): Collector {
  const { record } = plan.runTotals;
  const { metrics } = plan.layout;
  const tally = emptyTally(plan, "metrics", metrics.length);
  const isSigned = metrics.some((metric) => metric.isSigned);
  return {
    collect: isSigned
      ? () => tally.addSigned(record, 0, metrics.length, 0)
      : () => tally.addAll(record, 0, metrics.length, 0),
    tallies: () => ({ slots: tally.histograms() }),
  };
}

/** The metrics, and all that explains them. */
function detailsCollector(plan: Plan): Collector {
  const { runTotals, layout, observer } = plan;
  const { steps, metrics } = layout;
  /** A column for every slot, and then one more for each metric. A won run's metrics go only into those last columns. */
  const tally = emptyTally(plan, "slots", layout.slots + metrics.length);
  const gauges = steps.length * layout.gauges.length;
  const arrivals = emptyTally(plan, "arrivals", gauges, barsFor(gauges));
  const [deaths, allyDeaths, endings, lengths] = Array.from({ length: 4 }, () => new Sightings());
  const isSigned = metrics.some((metric) => metric.isSigned);
  for (const gear of layout.equipment.keys()) gear.wasUsed();
  observer.clear();
  layout.probes.clear();

  return {
    arrivals,

    collect(number) {
      const { record, outcome } = runTotals;
      const won = Number(outcome === Outcome.Win);
      if (isSigned) tally.addSigned(record, 0, metrics.length, won * layout.slots);
      else tally.addAll(record, 0, metrics.length, won * layout.slots);
      tally.addAll(record, metrics.length, steps[0].slot, 0);
      const { end } = steps[steps.length - 1];
      if (end < layout.slots) tally.addAll(record, end, layout.slots, 0);
      for (let i = 0; i < runTotals.visitedCount; i++)
        tally.addAll(record, runTotals.visited[i].slot, runTotals.visited[i].end, 0);

      const ending =
        runTotals.cause === Cause.None ? 0 : eventKey(steps.length, runTotals.step.index, runTotals.cause, outcome);
      lengths.add(lengthKey(ending, runTotals.rounds), number);
      if (runTotals.cause !== Cause.None) endings.add(ending, number);
      for (let i = 0; i < runTotals.deaths; i++)
        deaths.add(eventKey(steps.length, runTotals.deathSteps[i], runTotals.deathCauses[i], 0), number);
      for (let i = 0; i < runTotals.allyDeaths; i++)
        allyDeaths.add(eventKey(steps.length, runTotals.allyDeathSteps[i], runTotals.allyDeathCauses[i], 0), number);
    },

    tallies() {
      const columns = tally.histograms();
      const won = columns.splice(layout.slots);
      return {
        slots: columns.map((histogram, slot) => mergeHistograms(histogram, won[slot], barsOf(plan))),
        won,
        arrivals: arrivals.histograms(),
        tension: observer.tension.sums.list(),
        arms: observer.arms.sums.list(),
        statuses: observer.statuses.sums.list(),
        zones: observer.zones.sums.list(),
        probes: layout.probes.list(),
        deaths: deaths.list(),
        allyDeaths: allyDeaths.list(),
        endings: endings.list(),
        lengths: lengths.list(),
        used: [...layout.equipment.keys()].flatMap((gear, key) =>
          gear.wasUsed() ? [{ key, count: 0, firstRun: 0 }] : [],
        ),
      };
    },
  };
}

function figureReader(path: string, { layout, runTotals }: Plan): () => number {
  const read = readerOf(figureAt(path, layout));
  return () => read(runTotals);
}

function differencesCollector(plan: Plan, base: Plan, figures: readonly string[]): Collector {
  const { record } = plan.runTotals;
  const baseRecord = base.runTotals.record;
  /** For each metric, its slot in the base's record, or -1 if the base lacks it. */
  const baseSlots = plan.layout.metrics.map(({ name }) => slotOf(name, base.layout.metrics));
  const readers = figures.map((path) => ({ own: figureReader(path, plan), ofBase: figureReader(path, base) }));
  const count = baseSlots.length + readers.length;
  /** Two columns for each figure, the rises and the falls, since a tally is quickest with small values from 0 up. */
  const tally = emptyTally(plan, `${count} differences`, 2 * count);
  return {
    collect() {
      for (let slot = 0; slot < baseSlots.length; slot++) {
        if (baseSlots[slot] < 0) continue;
        const difference = record[slot] - baseRecord[baseSlots[slot]];
        tally.add(2 * slot + Number(difference < 0), Math.abs(difference));
      }
      for (let i = 0; i < readers.length; i++) {
        const difference = readers[i].own() - readers[i].ofBase();
        tally.add(2 * (baseSlots.length + i) + Number(difference < 0), Math.abs(difference));
      }
    },

    tallies() {
      const columns = tally.histograms();
      return {
        differences: Array.from({ length: count }, (_, i) =>
          mergeHistograms(mirrored(columns[2 * i + 1]), columns[2 * i], barsOf(plan)),
        ),
      };
    },
  };
}

function matchesCollector(holds: Formula): Collector {
  const matches = new Sightings();
  return {
    collect(number) {
      if (holds() !== 0) matches.add(0, number);
    },
    tallies: () => ({ matches: matches.list() }),
  };
}

function stripesCollector(record: Float64Array, slot: number): Collector {
  const sums = new Float64Array(STRIPES);
  return {
    collect(number) {
      sums[(number - 1) % STRIPES] += record[slot];
    },
    tallies: () => ({ stripes: [...sums] }),
  };
}
