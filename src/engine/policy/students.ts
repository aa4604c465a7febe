/** Following one side's choices through a batch of runs: to count them, or to find which way each weight should move. */

import { cells, FightCell, Offset, type Row } from "../play/fight-state.js";
import type { RuntimeParts } from "../play/runtime-parts.js";
import type { Choices, Student } from "./choices.js";
import { Count, type Exercise, type Experience, FeatureScope, type Reward } from "./experience.js";
import { binOf, keyOf, NOTHING, SCORE_UNIT } from "./policy.js";
import { Rivalries } from "./rivalries.js";
import type { ChoicePoint, ScoredOption, Scorer } from "./scorer.js";
import { decay } from "./softmax.js";

/** Gradients are rounded to multiples of one over this, so that their sums are exact. */
const PRECISION = 1 << 20;
/** A choice whose other options are together less likely than this teaches too little to be kept. */
const LEAST_DOUBT = 0.001;
/** Information needs far fewer runs than a gradient does. */
const INFORMED_RUNS = 8;

/** Sets one plan's choices up for each batch. */
export class Lessons {
  private readonly critic = this.choices.point("value", "value");
  private policy: string | undefined;

  constructor(
    private readonly choices: Choices,
    private readonly runtime: RuntimeParts,
  ) {}

  begin(exercise: Exercise | undefined): Watcher | null {
    const { choices, runtime, critic } = this;
    if (exercise?.policy !== this.policy) choices.adopt(exercise === undefined ? null : JSON.parse(exercise.policy));
    this.policy = exercise?.policy;
    let student: Watcher | null = null;
    if (exercise !== undefined)
      student = exercise.reward
        ? new Explorer(choices, runtime, exercise, critic)
        : new Watcher(choices, runtime, exercise);
    choices.student = student;
    return student;
  }
}

/** Counts what a policy does. */
export class Watcher implements Student {
  isSurveying: boolean;
  protected size = 0;
  /** The options of the choices that are kept, each with where its scorer's `slots` are copied to. */
  protected readonly options: ScoredOption[] = [];
  protected readonly starts: number[] = [0];
  protected slots = new Int32Array(1 << 14);
  /** Where the options of the choice in hand begin. */
  protected first = 0;
  private damage = 0;
  private work = 0;
  private readonly ofFoes: boolean;
  private readonly rivalries: Rivalries | null;

  constructor(
    protected readonly choices: Choices,
    protected readonly runtime: RuntimeParts,
    { side, surveys = false, compares }: Exercise,
  ) {
    this.ofFoes = side === "foe";
    this.isSurveying = surveys;
    this.rivalries = compares ? new Rivalries(choices.features) : null;
  }

  follows(chooser: Row): boolean {
    return cells[chooser + Offset.Kind] >= 0 === this.ofFoes;
  }

  begin(_scorer: Scorer): void {
    this.first = this.size;
  }

  note(scorer: Scorer, option: ScoredOption): void {
    const start = this.starts[this.size];
    const own = scorer.slots;
    if (start + own.length > this.slots.length) this.makeRoom();
    const { slots } = this;
    for (let i = 0; i < own.length; i++) slots[start + i] = own[i];
    option.sums ??= new Float64Array(Count.Width + 2 * (scorer.size + 1));
    this.rivalries?.note(this.size);
    this.options[this.size++] = option;
    this.starts[this.size] = start + own.length;
    if (this.isSurveying) this.survey(scorer);
  }

  settle(_scorer: Scorer, best: number, written: number): number {
    this.count(best, written);
    this.rivalries?.add(this.options, this.size, best, written);
    for (let i = this.first; i < this.size; i++) {
      this.add(i, 0, Number(i === this.first + best));
      this.add(i, 1, 1);
    }
    this.size = this.first;
    return best;
  }

  /** `metric` is the run's value of the one that is rewarded. */
  endRun(_number: number, _metric: number): void {
    this.damage += this.damageDealt();
    this.work += this.runtime.work.spent;
  }

  protected damageDealt(): number {
    const { everyone } = this.runtime.side;
    let damage = 0;
    for (let i = 0; i < everyone.length; i++) damage += everyone[i].totals.harmDealt;
    return damage;
  }

  /** Leaves nothing behind for the next batch. */
  experience(): Experience {
    const rivalries = this.rivalries?.byKey(this.choices.scorers()) ?? {};
    const experience: Experience = { sums: {}, extents: {}, rivalries, damage: this.damage, work: this.work };
    const { all, ofChooser } = this.choices.features;
    for (const scorer of this.choices.scorers()) {
      const { id, options, extents, shared, own } = scorer;
      for (const option of options) {
        if (option?.sums) experience.sums[keyOf(id, option.name)] = Array.from(option.sums);
        if (option) option.sums = null;
      }
      if (extents === null) continue;
      for (const [i, feature] of [...shared, ...own].entries()) {
        const scope = ofChooser.includes(feature)
          ? FeatureScope.Chooser
          : i < shared.length
            ? FeatureScope.Table
            : FeatureScope.Option;
        experience.extents[keyOf(id, all[feature])] = [extents[2 * i], extents[2 * i + 1], scope];
      }
      scorer.extents = null;
    }
    return experience;
  }

  protected count(taken: number, written: number): void {
    for (let i = 0; i < this.size - this.first; i++) {
      const sums = this.options[this.first + i].sums as Float64Array;
      sums[Count.Offered]++;
      sums[Count.Taken] += Number(i === taken);
      sums[Count.TakenAsWritten] += Number(i === taken && i === written);
    }
  }

  /** Adds to the first or the second number of each weight that made up a kept option's score. */
  protected add(kept: number, which: 0 | 1, amount: number): void {
    const { slots } = this;
    const sums = this.options[kept].sums as Float64Array;
    const end = this.starts[kept + 1];
    for (let i = this.starts[kept]; i < end; i++) sums[Count.Width + which + 2 * slots[i]] += amount;
  }

  private makeRoom(): void {
    const larger = new Int32Array(2 * this.slots.length);
    larger.set(this.slots);
    this.slots = larger;
  }

  private survey(scorer: Scorer): void {
    const { shared, own } = scorer;
    const { values } = this.choices.features;
    const isNew = scorer.extents === null;
    scorer.extents ??= new Int32Array(2 * (shared.length + own.length));
    const { extents } = scorer;
    for (let i = 0; i < shared.length + own.length; i++) {
      const bin = binOf(values[i < shared.length ? shared[i] : own[i - shared.length]]);
      if (isNew || bin < extents[2 * i]) extents[2 * i] = bin;
      if (isNew || bin > extents[2 * i + 1]) extents[2 * i + 1] = bin;
    }
  }
}

/**
 * An actor and a critic. It draws each choice by the softmax of the scores. Once in a round the critic estimates the
 * run's reward, and the round's choices are credited with how much better than that things then went.
 */
class Explorer extends Watcher {
  /** For each kept option: how far being taken, or not, strayed from its chance; and the variance of that. */
  private readonly surprises: number[] = [];
  private readonly variances: number[] = [];
  /** The part of its gradient that is known at once, from the rewards for variety and for waiting. */
  private readonly pulls: number[] = [];
  /** For each round so far: the critic's estimate, and where its option is kept. The round's choices follow that. */
  private readonly estimates: number[] = [];
  private readonly rounds: number[] = [];
  private roundCount = 0;
  private lastMoment = -1;
  private readonly reward: Reward;

  constructor(
    choices: Choices,
    runtime: RuntimeParts,
    exercise: Exercise,
    private readonly critic: ChoicePoint,
  ) {
    super(choices, runtime, exercise);
    this.reward = exercise.reward as Reward;
  }

  override begin({ id }: Scorer): void {
    const { rounds, stepsPlayed, fights } = this.runtime.runTotals;
    const moment = rounds + stepsPlayed + fights + Number(cells[FightCell.Round] > 0) / 2;
    if (moment !== this.lastMoment) this.estimate(id[0] === "foe");
    this.lastMoment = moment;
    this.first = this.size;
  }

  override settle({ id }: Scorer, best: number, written: number): number {
    const { first, surprises, variances } = this;
    const { softmax, dice } = this.choices;
    const { scores, chances } = softmax;
    const { forVariety, forWaiting } = this.reward;
    const size = this.size - first;
    const taken = softmax.draw(size, best, dice);
    const isWaiting = id[1] === "action" && this.options[first + taken].name === NOTHING && taken !== written;
    let meanScore = 0;
    for (let i = 0; i < size; i++) meanScore += chances[i] * scores[i];
    for (let i = 0; i < size; i++) {
      const surprise = Number(i === taken) - chances[i];
      const towardsVariety = (chances[i] * (meanScore - scores[i])) / SCORE_UNIT;
      surprises[first + i] = surprise;
      variances[first + i] = chances[i] * (1 - chances[i]);
      this.pulls[first + i] = forVariety * towardsVariety + (isWaiting ? forWaiting * surprise : 0);
    }
    this.count(taken, written);
    if (chances[best] > 1 - LEAST_DOUBT) this.size = first;
    return taken;
  }

  override endRun(number: number, metric: number): void {
    const damage = this.damageDealt();
    const { rounds, estimates, surprises, variances } = this;
    const { worst, best, forDamage, usualDamage, traceDecay } = this.reward;
    const place = Math.min(1, Math.max(0, (metric - worst) / (best - worst)));
    let outcome = (1 - forDamage) * place + (forDamage * damage) / (damage + usualDamage);
    let end = this.size;
    for (let round = this.roundCount - 1; round >= 0; round--) {
      const estimate = estimates[round];
      for (let i = rounds[round]; i < end; i++) {
        this.add(i, 0, Math.round(PRECISION * ((outcome - estimate) * surprises[i] + this.pulls[i])));
        if (number % INFORMED_RUNS === 0) this.add(i, 1, Math.round(PRECISION * variances[i]));
      }
      end = rounds[round];
      outcome = estimate + traceDecay * (outcome - estimate);
    }
    this.size = 0;
    this.roundCount = 0;
    this.lastMoment = -1;
    super.endRun(number, metric);
  }

  private estimate(ofFoes: boolean): void {
    const { choices, size } = this;
    const nothing = choices.names.numberOf(NOTHING);
    const scorer = choices.scorerOf(this.critic, nothing, ofFoes);
    const option = scorer.options[nothing] ?? scorer.addOption(nothing, NOTHING);
    this.runtime.rules.observeMembers();
    choices.features.values[choices.features.asWritten] = 0;
    scorer.readShared();
    const logit = (scorer.score(option, false) - option.prior) / SCORE_UNIT;
    const odds = decay(Math.abs(logit));
    const estimate = (logit < 0 ? odds : 1) / (1 + odds);
    this.note(scorer, option);
    (option.sums as Float64Array)[Count.Offered]++;
    this.surprises[size] = 1;
    this.pulls[size] = 0;
    this.variances[size] = estimate * (1 - estimate);
    this.estimates[this.roundCount] = estimate;
    this.rounds[this.roundCount++] = size;
  }
}
