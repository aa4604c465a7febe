/** Learns the policy of those in a scenario who are to play their best. */
import type { ChoosingSide, Policy } from "../../engine/policy/policy.js";
import type { Metric } from "../../engine/record/metric.js";
import { slotOf } from "../../run/batch.js";
import type { Scenario } from "../../scenario/scenario.js";
import type { Histogram } from "../../stats/histogram.js";
import { estimateOf, zFor } from "../../stats/intervals.js";
import { mergeHistograms } from "../../stats/pooling.js";
import { type Best, bestOf, signOf } from "../shared/direction.js";
import type { RangePlayer } from "./range-player.js";
import { Training } from "./training.js";

/** With best play on both sides, each learns so many times. */
const TURNS = 2;
/** A new policy is tried against the old on up to these many fresh runs, as shares of those that it was learned from. */
const LOOKS = [0.02, 0.1, 0.5];
const Z = zFor(0.05 / LOOKS.length);

export interface LearningOptions {
  /** One of the scenario's. */
  metric: Metric;
  /** The end of it that the party wants, where it is not the one that the metric declares. */
  best?: Best;
  /** The study's. Learning rolls other dice than any run on it. */
  seed: string;
}

/** What came of one side's learning. Unless it `improved`, that side plays as written. */
export interface SideLearned {
  side: ChoosingSide;
  hasChoices: boolean;
  improved: boolean;
}

export interface Learned {
  /** The one that was given, with its policy. */
  scenario: Scenario;
  /** Empty if nobody is to play its best. */
  sides: SideLearned[];
  runs: number;
}

/** Any policy that the scenario has is set aside. The evaluator's own sampling plays no part. */
export async function learn(given: Scenario, evaluator: RangePlayer, options: LearningOptions): Promise<Learned> {
  const sides = given.plan.learners.map((side) => ({ side, hasChoices: false, improved: false }));
  if (sides.length === 0) return { scenario: given, sides, runs: 0 };
  const { metric } = options;
  const scenario = given.playing(undefined);
  const turns = sides.length === 1 ? sides : Array.from({ length: TURNS }, () => sides).flat();
  const playedBefore = evaluator.played;
  let policy: Policy = [];
  for (const [turn, learned] of turns.entries()) {
    const { side } = learned;
    const sign = signOf(bestOf(metric, options.best)) * (side === "side" ? 1 : -1);
    const opponent = policy.filter(({ id }) => id[0] !== side);
    const seed = `${options.seed} (learning ${turn + 1})`;
    const start = evaluator.played;
    const training = new Training(evaluator, {
      scenario,
      side,
      opponent,
      metric,
      sign,
      seed,
      share: sides.length / turns.length,
    });
    const own = await training.run();
    learned.hasChoices ||= training.hasChoices;
    if (own.length === 0) continue;
    const [before, after] = [policy, [...opponent, ...own]];
    const trial = { metric, sign, seed: `${seed} (trial)`, runs: evaluator.played - start };
    if (!(await isBetter(evaluator, [scenario.playing(before), scenario.playing(after)], trial))) continue;
    policy = after;
    learned.improved = true;
  }
  return { scenario: scenario.playing(policy), sides, runs: evaluator.played - playedBefore };
}

/** Whether the second is shown to do better than the first, on the same dice. */
export async function isBetter(
  evaluator: RangePlayer,
  pair: readonly Scenario[],
  { metric, sign, seed, runs }: { metric: Metric; sign: number; seed: string; runs: number },
): Promise<boolean> {
  const slot = slotOf(metric.name, pair[0].layout.metrics);
  const scenarios = pair.map(({ wire }) => wire);
  let differences: Histogram = [];
  let played = 0;
  for (const look of LOOKS) {
    const count = Math.max(100, Math.ceil(look * runs) - played);
    const [, tallies] = await evaluator.playRange({ scenarios, seed, first: played + 1, count, paired: metric.name });
    played += count;
    differences = mergeHistograms(differences, tallies.differences[slot]);
    const { low, high } = estimateOf(differences, "difference", Z);
    if (low > 0 || high < 0) return sign * low > 0;
  }
  return false;
}
