/** Finds a run in which the best play does better than play as written, and tells both from where they part. */
import { seedKey } from "../../dice/seed.js";
import { slotOf } from "../../run/batch.js";
import { type Replay, replayRun } from "../../run/replay.js";
import { planOf } from "../../scenario/compile.js";
import type { Scenario } from "../../scenario/scenario.js";
import type { ChiefAdvice } from "./advice.js";
import type { Trials } from "./trials.js";

const MOST = { tried: 2_000, told: 12, events: 10_000, lines: 40 };

export type PartedRun = ReturnType<typeof toldFrom>;

export interface Parting {
  run: number;
  /** The headings of the scene and the round in which they part. */
  at: string[];
  /** If it is set, `written` makes only the choices that this advice is about as written, and all others at best. */
  without?: string;
  written: PartedRun;
  best: PartedRun;
}

/**
 * The two are to part over the `chief` advice. Where they always part sooner, over something that matters less, play as
 * written gives way to the best play without that advice.
 */
export async function partingOf(
  written: Scenario,
  chief: ChiefAdvice | undefined,
  trials: Trials,
): Promise<Parting | undefined> {
  const subject = chief === undefined ? "" : chief.subject;
  const isOverSubject = (parting: Parting): boolean =>
    [parting.written, parting.best].some(({ lines }) => subject !== undefined && lines[0].text.includes(subject));
  const found = subject === undefined ? undefined : await firstParting(written, trials, isOverSubject);
  if (found !== undefined || chief === undefined) return found;
  const parting = await firstParting(trials.best.playing(chief.without), trials, () => true);
  return parting && { ...parting, without: chief.text };
}

/** Among the first few runs in which the best play does better than the `other`. */
async function firstParting(other: Scenario, trials: Trials, isWanted: (parting: Parting) => boolean) {
  const { evaluator, best, metric, sign, seed, runs } = trials;
  const plans = [other, best].map(({ wire }) => planOf(wire));
  const [key, slot] = [seedKey(seed), slotOf(metric.name, best.layout.metrics)];
  for (let run = 1, told = 0; run <= Math.min(runs, MOST.tried) && told < MOST.told; run++) {
    await evaluator.pause();
    for (const plan of plans) plan.play(key, run);
    const [before, after] = plans.map(({ runTotals }) => runTotals.record[slot]);
    if (sign * (after - before) <= 0) continue;
    told++;
    const [worse, better] = [other, best].map((scenario) => replayRun(scenario, seed, run, MOST.events));
    const parting = partingIn(worse, better, metric.name);
    if (parting !== undefined && isWanted(parting)) return parting;
  }
  return undefined;
}

function partingIn(written: Replay, best: Replay, metric: string): Parting | undefined {
  const first = written.lines.findIndex(({ text }, i) => text !== best.lines[i]?.text);
  if (first < 0 || first >= best.lines.length) return undefined;
  const shared = written.lines.slice(0, first);
  const scene = shared.findLastIndex(({ type }) => type === "step");
  const round = shared.slice(scene + 1).findLast(({ type }) => type === "round");
  const at = [shared[scene], round].flatMap((line) => line?.text ?? []);
  return { run: written.run, at, written: toldFrom(first, written, metric), best: toldFrom(first, best, metric) };
}

function toldFrom(first: number, { outcome, metrics, lines, omitted }: Replay, metric: string) {
  return {
    outcome,
    value: metrics[metric],
    lines: lines.slice(first, first + MOST.lines).map(({ type, text, depth }) => ({ type, text, depth })),
    /** Whether the run goes on after those lines. */
    goesOn: omitted > 0 || lines.length > first + MOST.lines,
  };
}
