/** Finds a run in which the best play does better than play as written, and tells both from where they part. */
import { seedKey } from "../../dice/seed.js";
import type { OutcomeName } from "../../engine/record/outcome.js";
import { slotOf } from "../../run/batch.js";
import { type Replay, type ReplayLine, replayRun } from "../../run/replay.js";
import { planOf } from "../../scenario/compile.js";
import type { Scenario } from "../../scenario/scenario.js";
import type { Trials } from "./trials.js";

const MOST = { tried: 2_000, told: 12, events: 10_000, lines: 40 };

export interface PartedRun {
  outcome: OutcomeName;
  /** The run's value of the metric. */
  value: number;
  /** From the first that differs. */
  lines: Omit<ReplayLine, "events">[];
  /** Whether the run goes on after those. */
  goesOn: boolean;
}

export interface Parting {
  run: number;
  /** The headings of the scene and the round in which they part. */
  at: string[];
  written: PartedRun;
  best: PartedRun;
}

/** Of the first few such runs, it prefers one that parts over the earliest of `subjects`. */
export async function partingOf(
  written: Scenario,
  subjects: readonly string[],
  trials: Trials,
): Promise<Parting | undefined> {
  const { evaluator, best, metric, sign, seed, runs } = trials;
  const plans = [written, best].map(({ wire }) => planOf(wire));
  const [key, slot] = [seedKey(seed), slotOf(metric, best.layout.metrics)];
  const found: { parting: Parting; rank: number }[] = [];
  for (let run = 1, told = 0; run <= Math.min(runs, MOST.tried) && told < MOST.told; run++) {
    await evaluator.pause();
    for (const plan of plans) plan.play(key, run);
    const [before, after] = plans.map(({ runTotals }) => runTotals.record[slot]);
    if (sign * (after - before) <= 0) continue;
    told++;
    const parting = partingIn(
      replayRun(written, seed, run, MOST.events),
      replayRun(best, seed, run, MOST.events),
      metric,
    );
    if (parting === undefined) continue;
    const opening = [parting.written, parting.best].map(({ lines }) => lines[0].text).join(" ");
    const rank = subjects.findIndex((subject) => opening.includes(subject));
    if (rank === 0 || subjects.length === 0) return parting;
    found.push({ parting, rank: rank < 0 ? subjects.length : rank });
  }
  return found.sort((a, b) => a.rank - b.rank)[0]?.parting;
}

function partingIn(written: Replay, best: Replay, metric: string): Parting | undefined {
  const first = written.lines.findIndex(({ text }, i) => text !== best.lines[i]?.text);
  if (first < 0 || first >= best.lines.length) return undefined;
  const shared = written.lines.slice(0, first);
  const scene = shared.findLastIndex(({ type }) => type === "step");
  const round = shared.slice(scene + 1).findLast(({ type }) => type === "round");
  const wayOf = ({ outcome, metrics, lines, omitted }: Replay): PartedRun => ({
    outcome,
    value: metrics[metric],
    lines: lines.slice(first, first + MOST.lines).map(({ type, text, depth }) => ({ type, text, depth })),
    goesOn: omitted > 0 || lines.length > first + MOST.lines,
  });
  const at = [shared[scene], round].flatMap((line) => line?.text ?? []);
  return { run: written.run, at, written: wayOf(written), best: wayOf(best) };
}
