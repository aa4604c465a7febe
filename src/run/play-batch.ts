import { type SeedKey, seedKey } from "../dice/seed.js";
import type { Plan } from "../engine/compile/plan.js";
import { Allowance } from "../engine/play/work.js";
import { planOf } from "../scenario/compile.js";
import { InputError } from "../schema/messages.js";
import type { Batch, BatchResult } from "./batch.js";
import { type Collector, collectorsFor, talliesOf } from "./collectors.js";
import { PlanCache, workToBuild } from "./plan-cache.js";
import { playNudges } from "./play-nudges.js";

const cache = new PlanCache();

/** Plays a batch on this thread, but gives up after so many units of `work`, and then leaves nothing half done. */
export function playBatchWithin(batch: Batch, work: number): BatchResult | undefined {
  const allowance = new Allowance(work);
  let result: BatchResult | undefined;
  allowance.covers(() => {
    result = playBatch(batch, allowance);
  });
  return result;
}

/** Plays a batch on this thread. A refusal comes back as data, so that it survives the trip from a worker. */
export function playBatch(batch: Batch, allowance: Allowance | null = null): BatchResult {
  const options = { details: batch.details ?? false, hasSwitches: batch.without !== undefined };
  // A scenario that is listed twice needs two plans, since each plan has one record.
  const keys = batch.scenarios.map(
    (wire, i, all) => `${JSON.stringify(options)}${all.indexOf(wire) < i ? i : ""}${wire}`,
  );
  const cursor = { scenario: 0, run: 0 };
  try {
    if (batch.nudges !== undefined) return playNudges(batch, cursor, allowance);
    const build = (wire: string): Plan => {
      allowance?.spend(workToBuild(wire));
      return planOf(wire, options).ready();
    };
    const plans = batch.scenarios.map((wire, i) => {
      cursor.scenario = i;
      return cache.get(keys[i], () => build(wire));
    });
    if (batch.without !== undefined) for (const plan of plans) plan.switchOff(batch.without);
    const collectors = plans.map((plan, i) => collectorsFor(batch, plan, i > 0 ? plans[0] : undefined));
    const started = performance.now();
    playRuns(plans, collectors, seedKey(batch.seed), batch, cursor, allowance);
    const milliseconds = performance.now() - started;
    return { tallies: collectors.map((own) => talliesOf(own, batch.count)), milliseconds };
  } catch (error) {
    // These plans were left in the middle of a run, and another batch may yet come to this thread.
    for (const key of keys) cache.forget(key);
    if (!(error instanceof InputError)) throw error;
    const when = cursor.run === 0 ? "" : `in run ${cursor.run}, `;
    return {
      problems: error.problems.map(({ place, message }) => ({ place, message: when + message })),
      scenario: cursor.scenario,
    };
  }
}

/** `cursor` is kept up to date, so that a refusal can name its scenario and its run. */
function playRuns(
  plans: readonly Plan[],
  byPlan: readonly Collector[][],
  seed: SeedKey,
  { first, count }: Batch,
  cursor: { scenario: number; run: number },
  allowance: Allowance | null,
): void {
  const collectors = byPlan.flat();
  const arrivals = byPlan.map(([first]) => first.arrivals);
  for (let number = first; number < first + count; number++) {
    cursor.run = number;
    for (let i = 0; i < plans.length; i++) {
      cursor.scenario = i;
      plans[i].play(seed, number, arrivals[i], allowance);
    }
    for (let i = 0; i < collectors.length; i++) collectors[i].collect(number);
  }
}
