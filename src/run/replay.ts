import { seedKey } from "../dice/seed.js";
import { OUTCOMES, type OutcomeName } from "../engine/record/outcome.js";
import { Trace, type TraceEvent } from "../engine/record/trace.js";
import { planOf } from "../scenario/compile.js";
import type { Scenario } from "../scenario/scenario.js";

/** One run, blow by blow. */
export interface Replay {
  run: number;
  seed: string;
  outcome: OutcomeName;
  metrics: Record<string, number>;
  events: TraceEvent[];
  /** Events that were left out after the last one listed. */
  omitted: number;
}

/** Plays one run on this thread, through the same rules as any other, and keeps its first `mostEvents` events. */
export function replayRun({ wire }: Scenario, seed: string, number: number, mostEvents: number): Replay {
  const trace = new Trace(mostEvents);
  const plan = planOf(wire, { trace });
  const { ledger, layout } = plan;
  plan.play(seedKey(seed), number);
  const metrics = Object.fromEntries(layout.metrics.map(({ name }, slot) => [name, ledger.record[slot]]));
  const { events, omitted } = trace;
  return { run: number, seed, outcome: OUTCOMES[ledger.outcome as number], metrics, events, omitted };
}
