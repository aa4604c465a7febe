import { type SeedKey, seedKey } from "../dice/seed.js";
import type { Plan } from "../engine/compile/plan.js";
import { planOf } from "../scenario/compile.js";
import { InputError } from "../schema/messages.js";
import { type Batch, type BatchResult, NO_TALLIES, type Tallies } from "./batch.js";
import { type Collector, collectorsFor } from "./collectors.js";
import { PlanCache } from "./plan-cache.js";
import { playNudges } from "./play-nudges.js";

const plans = new PlanCache();

/** Plays a batch on this thread. A refusal comes back as data, so that it survives the trip from a worker. */
export function playBatch(batch: Batch): BatchResult {
  const cursor = { scenario: 0, run: 0 };
  try {
    if (batch.nudging !== undefined) return playNudges(batch, batch.nudging, cursor);
    const lanes = batch.scenarios.map((wire, i) => {
      cursor.scenario = i;
      // A scenario that is listed twice needs two plans, since each plan has one record.
      return batch.scenarios.indexOf(wire) === i ? plans.get(wire, planOf) : planOf(wire);
    });
    const collectors = lanes.map((plan, i) => collectorsFor(batch, plan, i > 0 ? lanes[0] : undefined));
    const started = performance.now();
    playRuns(lanes, collectors, seedKey(batch.seed), batch, cursor);
    const milliseconds = performance.now() - started;
    const tallies = collectors.map(
      (own): Tallies => Object.assign({ ...NO_TALLIES, runs: batch.count }, ...own.map((each) => each.tallies())),
    );
    return { tallies, milliseconds };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // It was left in the middle of a run, and an earlier batch may yet come to this thread.
    plans.forget(batch.scenarios[cursor.scenario]);
    const when = cursor.run === 0 ? "" : `in run ${cursor.run}, `;
    return {
      problems: error.problems.map(({ place, message }) => ({ place, message: when + message })),
      scenario: cursor.scenario,
    };
  }
}

/** `cursor` follows along, to say where it was if a run is refused. */
function playRuns(
  lanes: readonly Plan[],
  byLane: readonly Collector[][],
  seed: SeedKey,
  { first, count }: Batch,
  cursor: { scenario: number; run: number },
): void {
  const collectors = byLane.flat();
  const arrivals = byLane.map(([first]) => first.arrivals);
  for (let number = first; number < first + count; number++) {
    cursor.run = number;
    for (let i = 0; i < lanes.length; i++) {
      cursor.scenario = i;
      lanes[i].play(seed, number, arrivals[i]);
    }
    for (let i = 0; i < collectors.length; i++) collectors[i].collect(number);
  }
}
