/** The lessons in which one side learns its policy, while the other plays as it did. `docs/best-play.md` has the method. */

import type { Exercise, Experience, Reward } from "../../engine/policy/experience.js";
import { type ChoosingSide, keyOf, NOTHING, type Policy } from "../../engine/policy/policy.js";
import type { Metric } from "../../engine/record/metric.js";
import { slotOf } from "../../run/batch.js";
import type { Scheduler } from "../../run/scheduler.js";
import type { Scenario } from "../../scenario/scenario.js";
import { groupsOf, totalOf } from "../../schema/collections.js";
import { type Histogram, momentsOf, mostOf } from "../../stats/histogram.js";
import { marginOf } from "../../stats/intervals.js";
import { hypot } from "../../stats/portable.js";
import { choiceCountsOf, isRealChoice } from "./choice-counts.js";
import { withBonus } from "./choice-model.js";
import { Learner } from "./learner.js";

const LESSONS = 120;
/** A policy is watched for so many runs, unless each is a great deal of work. */
const WATCHED_RUNS = 2_000;
/** So many options are tried at every chance. Unless all runs end alike, each must be taken at this share of its chances already. */
const MOST_INSISTED_ON = 8;
const NEARLY_ALWAYS = 0.97;
/** More than any sum of learned weights. */
export const INSISTING = 1 << 20;
/** The lessons before which features are paired. */
const PAIRED_AT = [5, 30];
/** The shares of the training after which each choice keeps only twice its final number of features, and then that number. */
const NARROWED_AT = [0.4, 0.65];
/**
 * Early on, keeping options open is worth this many standard deviations of the reward in all. It fades to a little.
 * Where the only choice is whether to act at all, there is less to explore.
 */
const VARIETY = { first: 3.5, withoutChoices: 1.5, last: 0.05, fadedAt: 0.7 };
/** While a rate is below this, damage dealt earns some of the reward, so that there is something to learn from. */
const RARE = 0.05;
/** The critic's estimates are steady but biased. A lesson of so many `runs` can bear the noise of leaning on them less. */
const TRACE_DECAY = { runs: 500, withFewer: 0.7, withAsMany: 0.9 };

/** A training follows about so many choices, within these numbers of runs, and gives up runs before it does more work. */
const BUDGET = { choices: 9e6, leastRuns: 100_000, mostRuns: 250_000, work: 1.5e9 };
/** The choices of a run may read about so many features in all, within these numbers for each. */
const FEATURES = { inRun: 500, least: 6, most: 24 };
/** A choice that departs from the written one less often than both of these is left to be made as written. */
const SELDOM = { ofRuns: 0.01, ofChoices: 0.01 };

export interface TrainingOptions {
  /** It has no policy of its own. */
  scenario: Scenario;
  side: ChoosingSide;
  /** That of the other side. */
  opponent: Policy;
  metric: Metric;
  /** 1 if this side wants more of the metric, and -1 if less. */
  sign: number;
  seed: string;
  /** The share of the budget that is its own. */
  share: number;
}

type Watched = Awaited<ReturnType<Training["play"]>>;

export class Training {
  /** Whether there was more to choose than whether to act at all. It is known once it has been run. */
  hasChoices = false;
  private played = 0;

  constructor(
    private readonly scheduler: Scheduler,
    private readonly options: TrainingOptions,
  ) {}

  /** Gives the side's own scorings. */
  async run(): Promise<Policy> {
    const { scenario, share } = this.options;
    const glance = await this.play([], 32);
    const affordable = (work: number): number => Math.ceil((share * BUDGET.work) / LESSONS / Math.max(1, work));
    const watched = Math.min(WATCHED_RUNS, Math.max(32, affordable(glance.work)));
    const written = await this.play([], watched);
    const counts = [...choiceCountsOf(written.experience).values()];
    if (counts.length === 0) return [];
    this.hasChoices = counts.some(isRealChoice);

    const choices = totalOf(counts, "made") / watched;
    const usual = share * Math.min(BUDGET.mostRuns, Math.max(BUDGET.leastRuns, BUDGET.choices / choices));
    const asked = scenario.draft.spec.learningRuns;
    const lessonRuns = Math.ceil((asked === undefined ? usual : share * asked) / LESSONS / (this.hasChoices ? 1 : 16));
    const features = Math.min(FEATURES.most, Math.max(FEATURES.least, Math.round(FEATURES.inRun / choices)));
    const learner = new Learner();
    const afterwards = this.scheduler.foreseen;
    let last = written;
    let range = this.rangeFor(written.values);
    for (let lesson = 0; lesson < LESSONS; lesson++) {
      const progress = lesson / LESSONS;
      const runs = Math.max(8, asked === undefined ? Math.min(lessonRuns, affordable(last.work)) : lessonRuns);
      this.scheduler.foreseen = afterwards + runs * (LESSONS - lesson - 1);
      if (PAIRED_AT.includes(lesson)) learner.addPairs();
      const most = progress < NARROWED_AT[0] ? "all" : features * (progress < NARROWED_AT[1] ? 2 : 1);
      range = this.rangeFor(last.values, range);
      const reward = this.rewardFor(last.values, range, progress, choices, written.experience.damage / watched);
      last = await this.play(learner.policy(most), runs, {
        surveys: lesson < 2 || (lesson % 12 === 4 && most === "all"),
        reward: { ...reward, traceDecay: runs < TRACE_DECAY.runs ? TRACE_DECAY.withFewer : TRACE_DECAY.withAsMany },
      });
      learner.learn(last.experience);
    }
    return this.finish(learner.policy(features), watched);
  }

  /** Always to take the best option may go round in circles where a rare slip would not. It then goes on drawing them. */
  private async finish(pure: Policy, runs: number): Promise<Policy> {
    const mixed = pure.map((scoring) => ({ ...scoring, isMixed: true as const }));
    const [ofPure, ofMixed] = [await this.play(pure, runs), await this.play(mixed, runs)];
    const [a, b] = [momentsOf(ofPure.values), momentsOf(ofMixed.values)];
    const doesBetter = this.options.sign * (b.mean - a.mean) > hypot(marginOf(a), marginOf(b));
    const { policy, experience } = doesBetter ? ofMixed : await this.withoutQuirks(ofPure);
    const counts = choiceCountsOf(experience);
    return policy.filter(({ id }) => {
      const { made = 0, departures = 0 } = counts.get(keyOf(id)) ?? {};
      return departures > Math.min(SELDOM.ofRuns * runs, SELDOM.ofChoices * made);
    });
  }

  /**
   * Nothing is learned of a choice that decides nothing, as in a run that is as good as won, and what a policy does there
   * means nothing. So an option that is usually taken is taken always, if the same runs then end just as they did.
   */
  private async withoutQuirks(watched: Watched): Promise<Watched> {
    const { runs, sd } = momentsOf(watched.values);
    if (runs < WATCHED_RUNS) return watched;
    const offers = [...choiceCountsOf(watched.experience).values()].flatMap(({ id: [, kind], options }) =>
      options.map((option) => ({ kind, ...option })),
    );
    const usual = groupsOf(offers, ({ kind, name }) => `${kind} ${name}`).filter((own) => {
      const share = totalOf(own, "taken") / totalOf(own, "offered");
      return own[0].name !== NOTHING && share > (sd > 0 ? NEARLY_ALWAYS : 0.5) && share < 1;
    });
    let kept = watched;
    for (const [{ kind, name }] of usual.slice(0, MOST_INSISTED_ON)) {
      const policy = kept.policy.map((each) => (each.id[1] === kind ? withBonus(each, [name], INSISTING) : each));
      const tried = await this.play(policy, runs, {}, watched.first);
      if (String(tried.values) === String(watched.values)) kept = tried;
    }
    return kept;
  }

  /** A span with room to spare around the metric's values. It changes only when they outgrow it. */
  private rangeFor(values: Histogram, earlier?: [number, number]): [number, number] {
    if (this.options.metric.kind === "rate") return [0, 1];
    const [low, high] = [values[0][0], mostOf(values[values.length - 1])];
    if (earlier !== undefined && low >= earlier[0] && high <= earlier[1]) return earlier;
    const spare = Math.max(1, high - low) / 4;
    return [Math.min(low - spare, earlier?.[0] ?? low), Math.max(high + spare, earlier?.[1] ?? high)];
  }

  private rewardFor(
    values: Histogram,
    [low, high]: [number, number],
    progress: number,
    choices: number,
    damage: number,
  ): Omit<Reward, "traceDecay"> {
    const { metric, sign, side } = this.options;
    const { mean, sd } = momentsOf(values);
    const [worst, best] = sign > 0 ? [low, high] : [high, low];
    const isHard = side === "side" && metric.kind === "rate" && progress < 0.5;
    const spread = Math.max(0.02, sd / (high - low));
    const variety = this.hasChoices ? VARIETY.first : VARIETY.withoutChoices;
    return {
      metric: metric.name,
      worst,
      best,
      forDamage: isHard ? Math.max(0, 1 - Math.abs(mean - worst) / RARE) / 2 : 0,
      usualDamage: Math.max(1, damage),
      forVariety: (spread * Math.max(VARIETY.last, variety * (1 - progress / VARIETY.fadedAt))) / choices,
      forWaiting: -spread / 100,
    };
  }

  /** The runs are fresh ones, unless the `first` is given. `work` is that of one. */
  private async play(
    own: Policy,
    count: number,
    more: Pick<Exercise, "surveys" | "reward"> = {},
    first = this.played + 1,
  ) {
    const { scenario, side, opponent, metric, seed } = this.options;
    const exercise = { side, policy: JSON.stringify([...opponent, ...own]), ...more };
    this.played += count;
    const [[tallies]] = await this.scheduler.play([{ scenarios: [scenario.wire], seed, first, count, exercise }]);
    const experience = tallies.experience as Experience;
    return {
      policy: own,
      first,
      experience,
      values: tallies.slots[slotOf(metric.name, scenario.layout.metrics)],
      work: experience.work / count,
    };
  }
}
