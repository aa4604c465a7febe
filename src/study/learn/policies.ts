/** The policies that a study's scenarios are played by. Each is learned once, when it is first needed. */
import type { Policy } from "../../engine/policy/policy.js";
import type { Metric } from "../../engine/record/metric.js";
import { slotOf } from "../../run/batch.js";
import { playedBy } from "../../scenario/read/settings.js";
import type { Scenario } from "../../scenario/scenario.js";
import { quoted, refusal } from "../../schema/messages.js";
import { type Best, bestOf } from "../shared/direction.js";
import { seedOf } from "../shared/session.js";
import { metricOf } from "../shared/stopping.js";
import { accountOf, type Learning, needsPolicy, type PlayAccount } from "./account.js";
import { isBetter, learn } from "./learn.js";
import type { RangePlayer } from "./range-player.js";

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
    private readonly evaluator: RangePlayer,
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
    const standIn = this.standIns.get(role) ?? scenario;
    this.standIns.set(role, standIn);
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
    const scenarios = [await this.taught(original), kept].map(({ wire }) => wire);
    const glance = { scenarios, seed, first: 1, count: GLANCE_RUNS, paired: metric.name };
    const [, { differences }] = await this.evaluator.playRange(glance);
    const changes = differences[slotOf(metric.name, changed.layout.metrics)] ?? [];
    if (changes.every(([value]) => value === 0)) return original;

    const pair = [kept, await this.taught(changed)];
    const isOfParty = changed.plan.learners.includes("side");
    const trial = { metric, sign: (best === "highest") === isOfParty ? 1 : -1, seed };
    const runs = this.store.get(this.keyOf(changed))?.learning.runs ?? GLANCE_RUNS;
    return (await isBetter(this.evaluator, pair, { ...trial, runs })) ? changed : original;
  }

  private async policyOf(teacher: Scenario, givenSeed?: string): Promise<Policy> {
    const key = this.keyOf(teacher, givenSeed);
    let known = this.store.get(key);
    if (known === undefined) {
      const { metric, best, seed } = this.aimOf(teacher, givenSeed);
      const { evaluator } = this;
      const { scenario, sides, runs } = await evaluator.whileLearning(() =>
        learn(teacher.measuring(metric), evaluator, { metric, best, seed }),
      );
      const { variant } = teacher.source;
      known = { learning: { variant, metric: metric.name, best, sides, runs }, policy: scenario.source.policy ?? [] };
      this.store.set(key, known);
    }
    this.used.add(known.learning);
    return known.policy;
  }

  private aimOf(scenario: Scenario, seed = seedOf(scenario, this.options)) {
    const metric = metricOf(scenario, this.options);
    return { metric, best: partysEndOf(metric, this.options.best), seed };
  }

  /** It is the same however the scenario is written, so that a new comment or band calls for no learning. */
  private keyOf(scenario: Scenario, givenSeed?: string): string {
    const { metric, best, seed } = this.aimOf(scenario, givenSeed);
    const { system, draft } = scenario;
    const aim = [system.id, metric.name, best, seed, draft.spec.learningRuns];
    return JSON.stringify(aim) + this.settingsOf(scenario);
  }

  private settingsOf(scenario: Scenario): string {
    const text = this.settings.get(scenario) ?? playedBy(scenario.settings);
    this.settings.set(scenario, text);
    return text;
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
