/** Makes the choices of those who do not play as written. A rule asks whether one `opens`, offers the options, and has one picked. */

import type { Dice } from "../../dice/dice.js";
import type { SeedKey } from "../../dice/seed.js";
import { cells, NOBODY, Offset, type Row } from "../play/fight-state.js";
import type { RuntimeParts } from "../play/runtime-parts.js";
import { Features, Names } from "./features.js";
import {
  type ChoiceId,
  type ChoiceKind,
  keyOf,
  NOTHING,
  Play,
  Player,
  type Policy,
  type Scoring,
  stepsSharing,
} from "./policy.js";
import { ChoicePoint, type ScoredOption, Scorer } from "./scorer.js";
import { Softmax } from "./softmax.js";

/** What `pick` gives for doing nothing, and when nothing was offered. */
export const NO_OPTION = -1;

/** For a choice that is made only once, in place of where its struck answers begin. */
export const NONE_STRUCK = 1 << 30;

/** Follows the choices of some runs, to learn from them or to count them. */
export interface Student {
  /** Whether all features are to be observed in this run, and not only those that have weights. */
  readonly isSurveying: boolean;
  /** Whether it follows this chooser. All its choices are then open. */
  follows(chooser: Row): boolean;
  /** Before the options are scored, and after each is. */
  begin(scorer: Scorer): void;
  note(scorer: Scorer, option: ScoredOption): void;
  /** Gives the place of the option to take. The policy would take `best`, and play as written `written`, which may be -1. */
  settle(scorer: Scorer, best: number, written: number): number;
}

export class Choices {
  readonly features = new Features();
  /** Of options and of choosers. */
  readonly names = new Names();
  /** By `Creature.kind`. Those of the side are in their `enlistment`. */
  readonly ofKinds: Player[] = [];
  /** The plays other than `Written` that anyone of the side, and any foe, has in some fight. */
  readonly plays = { side: new Set<Play>(), foe: new Set<Play>() };
  /** The same, with `Written` where someone plays so. It is for reports. */
  readonly ways = { side: new Set<Play>(), foe: new Set<Play>() };
  readonly softmax = new Softmax();
  isInPlay = false;
  student: Student | null = null;
  /** The answers that were picked and then proved impossible. Each choice has those from the `struckTop` that it found. */
  struckTop = 0;
  /** Whether the last option that was picked goes against its own `tactics`. */
  overrules = false;
  private readonly struck: number[] = [];
  private readonly points: ChoicePoint[] = [];
  readonly actionPoint = this.point("action", "action");
  /** Null until there is a policy. Those who are to play their best then play as written. */
  private scorings: Map<string, Scoring> | null = null;
  private readonly nothing = this.names.numberOf(NOTHING);

  /** The choice in hand. `scorer` is null for one that is made at random. */
  private inHand = new ChoicePoint("action", "");
  private chooser: Row = NOBODY;
  private scorer: Scorer | null = null;
  private struckBase = 0;
  private size = 0;
  private written = -1;
  private isComplete = false;
  private readonly offered: number[] = [];
  private readonly answers: number[] = [];
  private readonly favoured: boolean[] = [];
  private readonly usesLeft: number[] = [];

  /** `dice` are their own, so that choosing shifts no roll. */
  constructor(
    private readonly runtime: RuntimeParts,
    readonly dice: Dice,
  ) {}

  player(name: string, play: Play, ofFoes: boolean): Player {
    if (play !== Play.Written) this.plays[ofFoes ? "foe" : "side"].add(play);
    this.isInPlay ||= play !== Play.Written;
    return new Player(this.names.numberOf(name), play);
  }

  point(kind: ChoiceKind, name: string, features?: number[], describe?: ChoicePoint["describe"]): ChoicePoint {
    const point = new ChoicePoint(kind, name, features, describe);
    this.points.push(point);
    return point;
  }

  /** A point at which a creature is chosen. */
  targetPoint(kind: "enemy" | "friend", name: string): ChoicePoint {
    return this.point(kind, name, [], (chooser, target) =>
      this.lookAt(chooser, target === NO_OPTION ? chooser : target),
    );
  }

  adopt(policy: Policy | null): void {
    this.scorings = policy && new Map(policy.map((scoring) => [keyOf(scoring.id), scoring]));
    for (const point of this.points) point.scorers.length = 0;
  }

  beginRun(seed: SeedKey, number: number): void {
    this.dice.beginRun(seed, number);
    this.struckTop = 0;
  }

  /** All that have been needed since the policy was adopted. */
  scorers(): Scorer[] {
    return [...new Set(this.points.flatMap(({ scorers }) => scorers.flat()))].filter((scorer) => scorer !== undefined);
  }

  playerOf(creature: Row): Player {
    const kind = cells[creature + Offset.Kind];
    return kind < 0 ? this.runtime.state.at(creature).enlistment.player : this.ofKinds[kind];
  }

  /** Begins a choice, unless it is to be made as written. One that is made anew gives the `struckTop` that it first found. */
  opens(point: ChoicePoint, chooser: Row, struckBase = NONE_STRUCK): boolean {
    const { play, name } = this.playerOf(chooser);
    if (play === Play.Written || (play === Play.Best && this.scorings === null)) return false;
    const scorer = play === Play.Best ? this.scorerOf(point, name, cells[chooser + Offset.Kind] >= 0) : null;
    if (scorer !== null && scorer.scoring === undefined && !this.student?.follows(chooser)) return false;
    this.inHand = point;
    this.chooser = chooser;
    this.scorer = scorer;
    this.struckBase = struckBase;
    this.size = 0;
    this.written = -1;
    this.isComplete = false;
    return true;
  }

  get isAtRandom(): boolean {
    return this.scorer === null;
  }

  /** `name` is a number among `names`. Play as written takes the first option that `isFavoured`. */
  offer(name: number, answer: number, isFavoured: boolean, usesLeft = 0): void {
    if (this.isComplete) return;
    for (let i = this.struckBase; i < this.struckTop; i++) if (this.struck[i] === answer) return;
    if (isFavoured && this.written < 0) this.written = this.size;
    this.offered[this.size] = name;
    this.favoured[this.size] = isFavoured;
    this.usesLeft[this.size] = usesLeft;
    this.answers[this.size++] = answer;
  }

  /** If this answer has just been offered, and is favoured, no further option is. */
  compel(answer: number): void {
    const last = this.size - 1;
    this.isComplete ||= last >= 0 && this.answers[last] === answer && this.favoured[last];
  }

  /** Comes last: play as written does nothing only if it favours no other option. */
  offerNothing(): void {
    this.offer(this.nothing, NO_OPTION, true);
  }

  /** The same for ending a turn, which careless play does not do while it could attack. */
  offerToPass(attacks: number): void {
    if (attacks === 0 || !this.isAtRandom) this.offerNothing();
  }

  offerTarget(target: Row, isFavoured: boolean): void {
    this.offer(this.playerOf(target).name, target, isFavoured);
  }

  get isAnyFavoured(): boolean {
    return this.written >= 0;
  }

  strike(answer: number): void {
    this.struck[this.struckTop++] = answer;
  }

  /** Gives the answer of the option that is taken. */
  pick(): number {
    const { scorer, size } = this;
    if (size === 0) return NO_OPTION;
    this.runtime.work.spend(size);
    const taken = scorer === null ? this.dice.pick(size) : this.pickBest(scorer);
    this.overrules = !this.favoured[taken];
    return this.answers[taken];
  }

  /** Whether to do something, once that choice has been opened. */
  decides(name: number, isFavoured: boolean): boolean {
    this.offer(name, 1, isFavoured);
    this.offerNothing();
    return this.pick() === 1;
  }

  /** Shows a policy the creature that a choice is about. */
  lookAt(chooser: Row, target: Row): void {
    this.runtime.rules.observeTarget(chooser, target);
  }

  scorerOf(point: ChoicePoint, player: number, isFoe: boolean): Scorer {
    const step = this.runtime.runTotals.step.index;
    const slot = 2 * player + Number(isFoe);
    const ofStep = step < point.scorers.length ? point.scorers[step] : undefined;
    return (
      (ofStep !== undefined && slot < ofStep.length ? ofStep[slot] : undefined) ?? this.addScorer(point, step, slot)
    );
  }

  private addScorer(point: ChoicePoint, index: number, slot: number): Scorer {
    const { steps } = this.runtime.layout;
    const step = index - (index % stepsSharing(steps.length));
    point.scorers[step] ??= [];
    point.scorers[step][slot] ??= this.newScorer(point, steps[step].path, slot >> 1, slot % 2 === 1);
    point.scorers[index] = point.scorers[step];
    return point.scorers[step][slot];
  }

  private newScorer(point: ChoicePoint, step: string, chooser: number, isFoe: boolean): Scorer {
    const { features, names } = this;
    const id: ChoiceId = [isFoe ? "foe" : "side", point.kind, point.name, names.all[chooser], step];
    const ofTargets = point.kind === "enemy" || point.kind === "friend";
    const shared = [...features.ofTable, ...(point.kind === "value" ? features.ofMembers : features.ofChooser)];
    const seesTarget = ofTargets || point.kind === "use" || point.kind === "option";
    const own = [features.asWritten, ...(seesTarget ? features.ofTarget : []), ...point.features];
    return new Scorer(id, this.scorings?.get(keyOf(id)), features, shared, own);
  }

  private pickBest(scorer: Scorer): number {
    const { chooser, size, written, offered, features } = this;
    const { describe } = this.inHand;
    const { values } = features;
    const student = this.student?.follows(chooser) ? this.student : null;
    if (size === 1 && student === null) return 0;
    student?.begin(scorer);
    if (scorer.readsShared || student?.isSurveying) {
      this.runtime.rules.observeChooser(chooser);
      scorer.readShared();
    }
    let best = 0;
    let highest = 0;
    for (let i = 0; i < size; i++) {
      const option = scorer.options[offered[i]] ?? scorer.addOption(offered[i], this.names.all[offered[i]]);
      values[features.asWritten] = Number(i === written);
      values[features.usesLeft] = this.usesLeft[i];
      if (describe !== null) describe(chooser, this.answers[i]);
      const score = scorer.score(option, i === written);
      student?.note(scorer, option);
      this.softmax.scores[i] = score;
      if (i > 0 && score <= highest) continue;
      best = i;
      highest = score;
    }
    const { options, scoring } = scorer;
    if (scoring?.isMixed && size > 1) best = this.softmax.draw(size, best, this.dice);
    if (written >= 0 && (options[offered[best]]?.defersIfTaken || options[offered[written]]?.defersIfWritten))
      best = written;
    return student === null ? best : student.settle(scorer, best, written);
  }
}
