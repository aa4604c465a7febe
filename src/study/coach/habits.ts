/** Watches the party play, and counts what it does with each option of each choice. */
import { Count, type Exercise, type Experience } from "../../engine/policy/experience.js";
import {
  AS_WRITTEN,
  binOf,
  type ChoiceId,
  type FeatureSpan,
  keyOf,
  type Policy,
  partsOfKey,
  type Scoring,
} from "../../engine/policy/policy.js";
import type { Scheduler } from "../../run/scheduler.js";
import type { Scenario } from "../../scenario/scenario.js";
import { groupBy } from "../../schema/collections.js";
import { choiceCountsOf } from "../learn/choice-counts.js";

/** One option of a choice that was taken while another was offered. The counts are those of a `Rivalry`. */
export interface Preference {
  taken: string;
  rival: string;
  preferred: number;
  replaced: number;
  weaker: number;
  stronger: number;
}

export interface BinCounts {
  bin: number;
  taken: number;
  offered: number;
}

/** What one chooser does with one option in one step. */
export interface Habit {
  id: ChoiceId;
  name: string;
  offered: number;
  taken: number;
  /** Where it was the one taken, and where it was passed over. */
  wins: Preference[];
  losses: Preference[];
  /** By feature. */
  bins: Map<string, BinCounts[]>;
}

export interface Watch {
  /** The party in it is to play its best, and has no policy. */
  scenario: Scenario;
  seed: string;
  runs: number;
  /** Whether to count by the bins of this feature. */
  isTold(feature: string): boolean;
}

/** The same runs are played twice: first to find what values each feature takes, and then to count by them. */
export async function habitsOf(scheduler: Scheduler, policy: Policy, watch: Watch): Promise<Habit[]> {
  const play = async (own: Policy, more: Partial<Exercise>): Promise<Experience> => {
    const exercise: Exercise = { side: "side", policy: JSON.stringify(own), ...more };
    const batch = { scenarios: [watch.scenario.wire], seed: watch.seed, first: 1, count: watch.runs, exercise };
    const [[{ experience }]] = await scheduler.play([batch]);
    return experience as Experience;
  };
  const { extents } = await play(policy, { surveys: true });
  const scorings = new Map(policy.map((scoring) => [keyOf(scoring.id), scoring]));
  for (const key of Object.keys(extents).sort()) {
    const [id, feature] = partsOfKey(key);
    if (!watch.isTold(feature)) continue;
    // It has no weights, and so changes no choice.
    const span: FeatureSpan = [feature, extents[key][0], extents[key][1]];
    const scoring = scorings.get(keyOf(id)) ?? scoringAsWritten(id);
    scorings.set(keyOf(id), { ...scoring, features: [...scoring.features, span] });
  }

  const experience = await play([...scorings.values()], { compares: true });
  const preferences = preferencesOf(experience);
  return [...choiceCountsOf(experience)].flatMap(([key, { id, options }]) =>
    options.map(({ name, offered, taken, sums }) => ({
      id,
      name,
      offered,
      taken,
      wins: preferences.get(key)?.filter((each) => each.taken === name) ?? [],
      losses: preferences.get(key)?.filter(({ rival }) => rival === name) ?? [],
      bins: binsOf(scorings.get(key)?.features ?? [], sums, watch),
    })),
  );
}

/** One that makes its choice as written. Like any that is learned, it begins with whether an option is the written one. */
export function scoringAsWritten(id: ChoiceId): Scoring {
  return { id, features: [[AS_WRITTEN, binOf(0), binOf(1)]], options: [] };
}

function preferencesOf({ rivalries }: Experience): Map<string, Preference[]> {
  const all = Object.keys(rivalries)
    .sort()
    .map((key) => {
      const parts = JSON.parse(key);
      const [taken, rival] = parts.splice(-2);
      const [preferred, replaced, weaker, stronger] = rivalries[key];
      return { choice: keyOf(parts), taken, rival, preferred, replaced, weaker, stronger };
    });
  return groupBy(all, ({ choice }) => choice);
}

/** Of two spans of one feature, the later is the one that was added here, and has all its values. */
function binsOf(features: readonly FeatureSpan[], sums: readonly number[], { isTold }: Watch): Habit["bins"] {
  const bins = new Map<string, BinCounts[]>();
  let at: number = Count.Width;
  for (const [name, first, last, partner] of features) {
    const own: BinCounts[] = [];
    for (let bin = first; bin <= last; bin++, at += 2)
      if (sums[at + 1] > 0) own.push({ bin, taken: sums[at], offered: sums[at + 1] });
    if (partner === undefined && isTold(name)) bins.set(name, own);
  }
  return bins;
}
