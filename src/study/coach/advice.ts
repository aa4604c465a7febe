/** What the best play that was found does differently, and what it makes of each ability and item. */
import { NOTHING, type Policy } from "../../engine/policy/policy.js";
import { groupsOf, totalOf } from "../../schema/collections.js";
import type { Estimate } from "../../stats/intervals.js";
import { type BothHabits, isAlwaysTaken, isNeverTaken, isRarelyTaken, isShunned } from "./claims.js";
import { type Adherence, shareIfAny } from "./conditions.js";
import { type Habit, habitsOf } from "./habits.js";
import { PlayerWords } from "./player-words.js";
import { deedsOf, tipsOf } from "./tips.js";
import { alwaysTaking, avoiding, lossesOf, type Trials, withoutTip } from "./trials.js";

const WATCHED_RUNS = 4_000;
const MOST_ADVICE = 8;
/** So many options, those that are offered most, are tried for a verdict. */
const MOST_JUDGED = 32;

export interface Advice {
  text: string;
  /** The ability, item, zone or target that it is about, if it is about one. */
  subject?: string;
  /** The metric at best, less that when the choices which this is about are made as written. */
  worth: Estimate;
  followed?: Adherence;
}

export type UseCounts = ReturnType<typeof useCountsOf>;

export interface OptionUse {
  name: string;
  written: UseCounts;
  best: UseCounts;
  verdict?: "trap" | "always right";
  /** With a verdict: the metric at best, less that when the trap is taken at every chance, or what is always right is avoided. */
  worth?: Estimate;
}

export interface Counsel {
  /** The most valuable first. */
  advice: Advice[];
  /** Each ability and item that the party had a choice of. */
  uses: OptionUse[];
}

/** The most valuable piece of advice, with the policy that goes without it. */
export interface ChiefAdvice extends Advice {
  without: Policy;
}

/** `asWritten` is the policy of any foes who play their best, while the party plays as written. */
export async function counselOf(trials: Trials, asWritten: Policy): Promise<Counsel & { chief?: ChiefAdvice }> {
  const { evaluator, best, seed, sign } = trials;
  const policy = best.source.policy ?? [];
  const words = new PlayerWords(best);
  const runs = Math.min(WATCHED_RUNS, trials.runs);
  const isTold = (feature: string): boolean => words.condition(feature) !== undefined;
  const watch = { scenario: best.playing(undefined), seed: `${seed} (watching)`, runs, isTold };
  const written = await habitsOf(evaluator.scheduler, asWritten, watch);
  const quirks = new Set<string>();
  const evidence: BothHabits = {
    best: await habitsOf(evaluator.scheduler, policy, watch),
    written,
    runs,
    words,
    quirks,
  };
  const means = deedsOf(evidence).filter(({ deed }) => deed.isMeans);
  const rare = means.filter((each) => isRarelyTaken(each) && !isNeverTaken(each)).slice(0, MOST_JUDGED);
  const withoutRare = rare.map((each) => avoiding(policy, each.best));
  const missed = await lossesOf(withoutRare, { ...trials, seed: `${seed} (rare)` });
  for (const [i, each] of rare.entries()) if (missed[i] === undefined) quirks.add(each.best[0].name);

  const tips = tipsOf(evidence);
  const bare = best.layout.arms.filter(({ isBare }) => isBare).map(({ name }) => name);
  const suspects = means
    .filter((each) => hasRival(each.best) && !bare.includes(each.deed.name))
    .map((each) => ({ each, isTrap: isShunned(each) }))
    .filter(({ each, isTrap }) => isTrap || isAlwaysTaken(each))
    .sort((a, b) => totalOf(b.each.best, "offered") - totalOf(a.each.best, "offered"))
    .slice(0, MOST_JUDGED);
  const changed = [
    ...tips.map((tip) => withoutTip(policy, tip)),
    ...suspects.map(({ each, isTrap }) => (isTrap ? alwaysTaking : avoiding)(policy, each.best)),
  ];
  const losses = await lossesOf(changed, trials);

  const borneOut = tips.flatMap(({ text, subject, followed }, i): ChiefAdvice[] => {
    const worth = losses[i];
    return worth === undefined ? [] : [{ text, subject, worth, followed, without: changed[i] }];
  });
  borneOut.sort((a, b) => sign * (b.worth.mean - a.worth.mean));
  const uses = means.map((own): OptionUse => {
    const place = suspects.findIndex(({ each }) => each === own);
    const worth = place < 0 ? undefined : losses[tips.length + place];
    return {
      name: own.deed.name,
      written: useCountsOf(own.written, evidence),
      best: useCountsOf(own.best, evidence),
      verdict: worth && (suspects[place].isTrap ? "trap" : "always right"),
      worth,
    };
  });
  return { advice: borneOut.slice(0, MOST_ADVICE).map(({ without, ...advice }) => advice), uses, chief: borneOut[0] };
}

/** Whether there was ever anything else to do than this, besides wasting the turn. */
function hasRival(habits: readonly Habit[]): boolean {
  return habits.some(({ id: [, kind], wins, losses }) => {
    const others = [...wins.map(({ rival }) => rival), ...losses.map(({ taken }) => taken)];
    return others.some((other) => other !== NOTHING || (kind !== "action" && kind !== "usual"));
  });
}

/** How often one play chooses something: in a run, of the choices that offered it if there were any, and by scene. */
function useCountsOf(habits: readonly Habit[], { runs, words }: BothHabits) {
  const used = habits.filter(({ taken }) => taken > 0);
  const scenes = groupsOf(used, ({ id }) => id[4])
    .sort(([a], [b]) => words.placeOf(a.id[4]) - words.placeOf(b.id[4]))
    .map((group) => ({ scene: words.scene(group[0].id[4]), perRun: totalOf(group, "taken") / runs }));
  const taken = totalOf(habits, "taken");
  return { perRun: taken / runs, ofChances: shareIfAny(taken, totalOf(habits, "offered")), scenes };
}
