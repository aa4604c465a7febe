import { seedKey } from "../dice/seed.js";
import type { Unmodelled } from "../engine/compile/unmodelled.js";
import { lineInWords } from "../engine/record/line-words.js";
import { OUTCOMES, type OutcomeName } from "../engine/record/outcome.js";
import type { Tableau } from "../engine/record/tableau.js";
import { Trace, type TraceEvent } from "../engine/record/trace.js";
import { planOf } from "../scenario/compile.js";
import type { Scenario } from "../scenario/scenario.js";
import { type Milestone, MilestoneRecorder } from "./milestones.js";

/** One line of a replay: an action, a reaction, a status, a fall, or a heading. */
export interface ReplayLine {
  type: string;
  text: string;
  /** How many steps, rounds and unfinished actions enclose it. */
  depth: number;
  /** The places, in the replay's `events`, of those that it sums up. */
  events: number[];
  /** Only if it is asked for: how everyone stands as the line ends, and whose deed that tells. */
  tableau?: Tableau & { actor?: string };
}

/** One run, blow by blow. */
export interface Replay {
  run: number;
  seed: string;
  outcome: OutcomeName;
  /** What its creatures have in their game and lack here. Missing if they lack nothing. */
  unmodelled?: Unmodelled[];
  metrics: Record<string, number>;
  /** The run as the table would tell it. */
  lines: ReplayLine[];
  /** Its full account, with every die. */
  events: TraceEvent[];
  /** Events that were left out after the last one listed. */
  omitted: number;
  /** In order, and of the whole run, however many events were left out. */
  milestones: Milestone[];
}

/** Plays one run on this thread, through the same rules as any other, and keeps its first `mostEvents` events. */
export function replayRun(
  scenario: Scenario,
  seed: string,
  number: number,
  mostEvents: number,
  hasTableaux = false,
): Replay {
  const trace = new Trace(mostEvents);
  const plan = planOf(scenario.wire, { trace, hasTableaux });
  const { runTotals, layout } = plan;
  const recorder = new MilestoneRecorder(plan);
  trace.listener = (event) => recorder.hear(event);
  plan.play(seedKey(seed), number);
  const metrics = Object.fromEntries(layout.metrics.map(({ name }, slot) => [name, runTotals.record[slot]]));
  const { events, omitted } = trace;
  const lines = trace.finish().map((line) => ({
    type: line.type,
    text: lineInWords(line),
    depth: line.depth,
    events: line.events,
    ...(line.tableau && { tableau: { ...line.tableau, actor: line.deed?.actor } }),
  }));
  return {
    run: number,
    seed,
    outcome: OUTCOMES[runTotals.outcome as number],
    unmodelled: plan.unmodelled(),
    metrics,
    lines,
    events,
    omitted,
    milestones: recorder.milestones,
  };
}

/** The same run, with a line for each event. */
export function inFull(replay: Replay): Replay {
  return { ...replay, lines: replay.events.map(({ type, text, depth }, i) => ({ type, text, depth, events: [i] })) };
}
