import { seedKey } from "../dice/seed.js";
import { lineInWords } from "../engine/record/line-words.js";
import { OUTCOMES } from "../engine/record/outcome.js";
import { Trace } from "../engine/record/trace.js";
import { planOf } from "../scenario/compile.js";
import type { Scenario } from "../scenario/scenario.js";
import { MilestoneRecorder } from "./milestones.js";

export type Replay = ReturnType<typeof replayRun>;
/** An action, a reaction, a status, a fall, or a heading. */
export type ReplayLine = Replay["lines"][number];

/** Plays one run on this thread, through the same rules as any other, and keeps its first `mostEvents` events. */
export function replayRun(scenario: Scenario, seed: string, number: number, mostEvents: number, hasTableaux = false) {
  const trace = new Trace(mostEvents);
  const plan = planOf(scenario.wire, { trace, hasTableaux });
  const { runTotals, layout } = plan;
  const recorder = new MilestoneRecorder(plan);
  trace.listener = (event) => recorder.hear(event);
  plan.play(seedKey(seed), number);
  const metrics = Object.fromEntries(layout.metrics.map(({ name }, slot) => [name, runTotals.record[slot]]));
  const { events, omitted } = trace;
  const lines = trace.finish().map((line) => ({
    type: line.type as string,
    text: lineInWords(line),
    /** How many steps, rounds and unfinished actions enclose it. */
    depth: line.depth,
    /** The places, in the replay's `events`, of those that it sums up. */
    events: line.events,
    // How everyone stands as the line ends, and whose deed that tells.
    ...(line.tableau && { tableau: { ...line.tableau, actor: line.deed?.actor } }),
  }));
  return {
    run: number,
    seed,
    outcome: OUTCOMES[runTotals.outcome as number],
    /** What its creatures have in their game and lack here. Missing if they lack nothing. */
    unmodelled: plan.unmodelled(),
    metrics,
    /** The run as the table would tell it. */
    lines,
    /** Its full account, with every die. */
    events,
    /** Events that were left out after the last one listed. */
    omitted,
    /** In order, and of the whole run, however many events were left out. */
    milestones: recorder.milestones,
  };
}

/** The same run, with a line for each event. */
export function inFull(replay: Replay): Replay {
  return { ...replay, lines: replay.events.map(({ type, text, depth }, i) => ({ type, text, depth, events: [i] })) };
}
