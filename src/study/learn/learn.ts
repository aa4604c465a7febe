/** Learns the policy of those in a scenario who are to play their best. */
import type { ChoosingSide, Policy } from "../../engine/policy/policy.js";
import type { Metric } from "../../engine/record/metric.js";
import { type Batch, slotOf } from "../../run/batch.js";
import type { Scheduler } from "../../run/scheduler.js";
import type { Scenario } from "../../scenario/scenario.js";
import { countOf, type Histogram } from "../../stats/histogram.js";
import { estimateOf, zFor } from "../../stats/intervals.js";
import { mergeHistograms } from "../../stats/pooling.js";
import { type Best, signOf } from "../shared/direction.js";
import { Training } from "./training.js";

/** With best play on both sides, each learns so many times. */
const TURNS = 2;
/** A new policy is tried against the old on up to these many fresh runs, as shares of those that it was learned from. */
const LOOKS = [0.02, 0.1, 0.5];
const Z = zFor(0.05 / LOOKS.length);

export interface LearningAim {
  /** One of the scenario's. */
  metric: Metric;
  /** The end of it that the party wants. */
  best: Best;
  /** The study's. Learning rolls other dice than any run on it. */
  seed: string;
}

/** Any policy that the scenario has is set aside. Unless a side has `improved`, it plays as written. */
export async function learn(given: Scenario, scheduler: Scheduler, { metric, best, seed }: LearningAim) {
  const scenario = given.playing(undefined);
  const { learners } = scenario.plan;
  const turns = learners.length === 1 ? learners : Array.from({ length: TURNS }, () => learners).flat();
  const playedBefore = scheduler.played;
  const policies: Record<ChoosingSide, Policy> = { side: [], foe: [] };
  const withChoices = new Set<ChoosingSide>();
  const opponentOf = (side: ChoosingSide): Policy => policies[side === "side" ? "foe" : "side"];
  const signFor = (side: ChoosingSide): number => signOf(best) * (side === "side" ? 1 : -1);

  /** The side goes back to play as written, and takes up each of the `contenders` that is shown to beat what it has. */
  const choose = async (side: ChoosingSide, contenders: Policy[], seed: string, runs: number): Promise<void> => {
    policies[side] = [];
    for (const contender of contenders.filter(({ length }) => length > 0)) {
      const pair = [policies[side], contender].map((own) => scenario.playing([...opponentOf(side), ...own]));
      if (await isBetter(scheduler, pair, { metric, sign: signFor(side), seed, runs })) policies[side] = contender;
    }
  };

  for (const [turn, side] of turns.entries()) {
    const [own, start] = [`${seed} (learning ${turn + 1})`, scheduler.played];
    const aim = { metric, sign: signFor(side), seed: own, share: learners.length / turns.length };
    const training = new Training(scheduler, { scenario, side, opponent: opponentOf(side), ...aim });
    const trained = await training.run();
    if (training.hasChoices) withChoices.add(side);
    await choose(side, [policies[side], trained], `${own} (trial)`, scheduler.played - start);
  }
  // The foes have had the last turn, and may have learned to punish what the party does.
  if (learners.length > 1)
    await choose("side", [policies.side], `${seed} (last trial)`, (scheduler.played - playedBefore) / turns.length);
  return {
    policy: [...policies.side, ...policies.foe],
    sides: learners.map((side) => ({ side, hasChoices: withChoices.has(side), improved: policies[side].length > 0 })),
    runs: scheduler.played - playedBefore,
  };
}

/** Whether the second is shown to do better than the first, on the same dice. */
export async function isBetter(
  scheduler: Scheduler,
  pair: readonly Scenario[],
  { metric, sign, seed, runs }: { metric: Metric; sign: number; seed: string; runs: number },
): Promise<boolean> {
  let differences: Histogram = [];
  for (const look of LOOKS) {
    const played = countOf(differences);
    const range = { seed, first: played + 1, count: Math.max(100, Math.ceil(look * runs) - played) };
    differences = mergeHistograms(differences, await differencesOf(scheduler, pair, metric, range));
    const { low, high } = estimateOf(differences, "difference", Z);
    if (low > 0 || high < 0) return sign * low > 0;
  }
  return false;
}

/** The second's metric less the first's, in each of a range of runs. It is empty if the second lacks the metric. */
export async function differencesOf(
  scheduler: Scheduler,
  pair: readonly Scenario[],
  { name }: Metric,
  range: Pick<Batch, "seed" | "first" | "count">,
): Promise<Histogram> {
  const [[, { differences }]] = await scheduler.play([
    { ...range, scenarios: pair.map(({ wire }) => wire), paired: name },
  ]);
  return differences[slotOf(name, pair[1].layout.metrics)] ?? [];
}
