/** The policies that a study's scenarios are played by. Each is learned once, when it is first needed. */
import type { Policy } from "../../engine/policy/policy.js";
import type { Metric } from "../../engine/record/metric.js";
import { RunRefused, type Scheduler } from "../../run/scheduler.js";
import { playedBy } from "../../scenario/read/settings.js";
import type { Scenario } from "../../scenario/scenario.js";
import { getOrMake } from "../../schema/collections.js";
import { quoted, refusal } from "../../schema/messages.js";
import { type Best, bestOf } from "../shared/direction.js";
import { seedOf } from "../shared/session.js";
import { metricOf } from "../shared/stopping.js";
import { accountOf, type Learning, needsPolicy, type PlayAccount } from "./account.js";
import { differencesOf, isBetter, type LearningAim, learn } from "./learn.js";

/** The runs that show whether a change to a scenario touches its metric at all. */
const GLANCE_RUNS = 2_000;

/** What has been learned, by all that it depends on. It may outlive a study. */
export type PolicyStore = Map<string, { learning: Learning; policy: Policy }>;

export interface PolicyOptions {
  seed?: string | number;
  /** Unless given, each scenario's own. */
  metric?: string;
  /** Counts only for a metric that does not say which end is better for the party. */
  best?: string;
  /** The end that the party plays for, whatever the metric says. */
  wanted?: Best;
  policyStore?: PolicyStore;
}

/** It is equal for scenarios in which the same creatures play in the same ways. */
function castOf({ draft, plan }: Scenario): string {
  const plays = draft.slots.filter(({ path, value }) => value !== undefined && path.endsWith(".play"));
  return JSON.stringify([plan.learners, plays.map(({ path, value }) => [path, value])]);
}

export class Policies {
  private readonly store: PolicyStore;
  /** What this study has used, in order. */
  private readonly used = new Set<Learning>();
  /** By a teacher and a cast that is not its own: the first scenario with that cast, which teaches in its place. */
  private readonly standIns = new Map<string, Scenario>();
  private readonly settings = new WeakMap<Scenario, string>();
  private readonly plays = { side: new Set<number>(), foe: new Set<number>() };

  constructor(
    private readonly scheduler: Scheduler,
    private readonly options: PolicyOptions,
  ) {
    this.store = options.policyStore ?? new Map();
  }

  /** For a study's result. */
  get account(): PlayAccount | undefined {
    return accountOf(this.plays, [...this.used]);
  }

  /** The same for one scenario, which has taught itself. */
  accountFor(scenario: Scenario, seed?: string): PlayAccount | undefined {
    const known = needsPolicy(scenario) ? this.store.get(this.keyOf(scenario, seed)) : undefined;
    return accountOf(scenario.plan.plays, known && [{ ...known.learning, variant: scenario.source.variant }]);
  }

  /** Takes note of the ways of playing in something that is played. */
  note(plays: Scenario["plan"]["plays"]): void {
    for (const side of ["side", "foe"] as const) for (const play of plays[side]) this.plays[side].add(play);
  }

  /**
   * The scenario, ready to play. Its policy is the one learned on `teacher`, a version of it with other values; but that
   * can teach nobody who does not play its best there. One that has a policy already comes back as it is.
   */
  async taught(scenario: Scenario, teacher = scenario, seed?: string): Promise<Scenario> {
    this.note(scenario.plan.plays);
    if (!needsPolicy(scenario)) return scenario;
    const cast = castOf(scenario);
    if (cast === castOf(teacher)) return scenario.playing(await this.policyOf(teacher, seed));
    const role = this.settingsOf(teacher) + cast;
    const standIn = getOrMake(this.standIns, role, () => scenario);
    return scenario.playing(await this.policyOf(standIn, seed));
  }

  /**
   * Which of the two should teach a `changed` scenario. It is the `original` unless learning anew is shown to do better,
   * since two learnings differ a little by chance, and that would pass for an effect of the change.
   */
  async betterTeacher(changed: Scenario, original: Scenario): Promise<Scenario> {
    if (!needsPolicy(changed)) return original;
    const { metric, best, seed: own } = this.aimOf(original);
    const seed = `${own} (second trial)`;
    const kept = await this.taught(changed, original);
    const glance = { seed, first: 1, count: GLANCE_RUNS };
    const changes = await differencesOf(this.scheduler, [await this.taught(original), kept], metric, glance);
    if (changes.every(([value]) => value === 0)) return original;

    const pair = [kept, await this.taught(changed)];
    const isOfParty = changed.plan.learners.includes("side");
    const trial = { metric, sign: (best === "highest") === isOfParty ? 1 : -1, seed };
    const runs = this.store.get(this.keyOf(changed))?.learning.runs ?? GLANCE_RUNS;
    return (await isBetter(this.scheduler, pair, { ...trial, runs })) ? changed : original;
  }

  private async policyOf(teacher: Scenario, givenSeed?: string): Promise<Policy> {
    const key = this.keyOf(teacher, givenSeed);
    const stored = this.store.get(key);
    // A study counts the runs behind its policies, so that its result is the same if an earlier one has learned them.
    if (stored !== undefined && !this.used.has(stored.learning)) this.scheduler.played += stored.learning.runs;
    const known = stored ?? (await this.learnedOn(teacher, this.aimOf(teacher, givenSeed)));
    this.store.set(key, known);
    this.used.add(known.learning);
    return known.policy;
  }

  private async learnedOn(teacher: Scenario, aim: LearningAim) {
    const { scheduler } = this;
    const { metric, best } = aim;
    scheduler.isLearning = true;
    try {
      const { policy, sides, runs } = await learn(teacher.measuring(metric), scheduler, aim);
      return { learning: { variant: teacher.source.variant, metric: metric.name, best, sides, runs }, policy };
    } catch (error) {
      if (!(error instanceof RunRefused)) throw error;
      // The run that it names is not the study's run of that number.
      const problems = error.problems.map((each) => ({ ...each, message: `while learning to play, ${each.message}` }));
      throw new RunRefused(problems, error.wire);
    } finally {
      scheduler.isLearning = false;
    }
  }

  private aimOf(scenario: Scenario, seed = seedOf(scenario, this.options)): LearningAim {
    const metric = metricOf(scenario, this.options);
    return { metric, best: this.options.wanted ?? partysEndOf(metric, this.options.best), seed };
  }

  /** It is the same however the scenario is written, so that a new comment or band calls for no learning. */
  private keyOf(scenario: Scenario, givenSeed?: string): string {
    const { metric, best, seed } = this.aimOf(scenario, givenSeed);
    const { system, draft } = scenario;
    const aim = [system.id, metric.name, best, seed, draft.spec.learningRuns];
    return JSON.stringify(aim) + this.settingsOf(scenario);
  }

  private settingsOf(scenario: Scenario): string {
    return getOrMake(this.settings, scenario, () => playedBy(scenario.settings));
  }
}

/** To rank the worst first is not to ask that the party play to lose, so what the metric declares comes first. */
function partysEndOf(metric: Metric, asked: string | undefined): Best {
  const { name, better, isMeasure } = metric;
  if (isMeasure && (better ?? asked) === undefined)
    throw refusal(
      `best play needs to know whether more of the measure ${quoted(name)} is better for the party. Write it as ${name}: { is: …, better: higher } or with better: lower.`,
    );
  return bestOf(metric, better === undefined ? asked : undefined);
}
