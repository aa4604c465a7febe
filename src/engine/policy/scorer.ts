/** A `Scoring`, laid out for one plan. */
import type { Row } from "../play/fight-state.js";
import type { Features } from "./features.js";
import { binOf, type ChoiceId, type ChoiceKind, NOTHING, SCORE_UNIT, type Scoring } from "./policy.js";

/** Before anything is learned, the written option leads the others by this much, and they lead doing nothing by as much. */
const HEAD_START = 1.5 * SCORE_UNIT;

/** A place at which the rules leave a choice open. */
export class ChoicePoint {
  /** By step, and then by chooser. */
  readonly scorers: (Scorer | undefined)[][] = [];

  /** `features` are its own. If they differ from option to option, `describe` observes them for one. */
  constructor(
    readonly kind: ChoiceKind,
    readonly name: string,
    readonly features: number[] = [],
    readonly describe: ((chooser: Row, answer: number) => void) | null = null,
  ) {}
}

export class ScoredOption {
  /** While it is being tallied: see `Experience.sums`. */
  sums: Float64Array | null = null;
  readonly prior: number;
  readonly defersIfTaken: boolean;
  readonly defersIfWritten: boolean;

  constructor(
    readonly name: string,
    readonly weights: Int32Array,
    defers: Scoring["defers"],
  ) {
    this.prior = name === NOTHING ? -HEAD_START : 0;
    this.defersIfTaken = defers?.taken.includes(name) ?? false;
    this.defersIfWritten = defers?.written.includes(name) ?? false;
  }
}

/** The numbers that are kept for each feature that a scorer reads. */
const enum Span {
  Feature,
  First,
  Last,
  /** Where its weights would begin if its first bin were 0. */
  Start,
  /** Its gate, or else -1. */
  Gate,
  GateBin,
  Width,
}

export class Scorer {
  /** By the number of their name. */
  readonly options: (ScoredOption | undefined)[] = [];
  /** Where the weights lie that apply just now: first those that all options share, and then those of one. */
  readonly slots: Int32Array;
  private readonly sharedCount: number;
  readonly readsShared: boolean;
  /** The weights that each option has. One more follows them, which is 0 and stands for a gate that is not met. */
  readonly size: number;
  /** While it is being surveyed: for each of `visible`, the lowest and the highest bin so far. */
  extents: Int32Array | null = null;
  private readonly spans: Int32Array;
  private readonly values: Int32Array;

  /** `shared` and `own` are the features that can be seen here. A weight for any other is passed over. */
  constructor(
    readonly id: ChoiceId,
    readonly scoring: Scoring | undefined,
    features: Features,
    readonly shared: readonly number[],
    readonly own: readonly number[],
  ) {
    let size = 0;
    const spans = (scoring?.features ?? []).map(([name, first, last, gate]) => {
      size += last - first + 1;
      return [
        features.numberOf(name),
        first,
        last,
        size - last - 1,
        gate ? features.numberOf(gate[0]) : -1,
        gate?.[1] ?? 0,
      ];
    });
    const isSeen = (feature: number): boolean => feature < 0 || shared.includes(feature) || own.includes(feature);
    const seen = spans.filter((span) => isSeen(span[Span.Feature]) && isSeen(span[Span.Gate]));
    const isOwn = (span: number[]): boolean => own.includes(span[Span.Feature]) || own.includes(span[Span.Gate]);
    const [ofAll, ofOne] = [seen.filter((span) => !isOwn(span)), seen.filter(isOwn)];
    this.readsShared = seen.some((span) => shared.includes(span[Span.Feature]) || shared.includes(span[Span.Gate]));
    this.size = size;
    this.spans = Int32Array.from([...ofAll, ...ofOne].flat());
    this.sharedCount = ofAll.length;
    this.slots = new Int32Array(ofAll.length + ofOne.length);
    this.values = features.values;
  }

  addOption(number: number, name: string): ScoredOption {
    const weights = new Int32Array(this.size + 1);
    weights.set(this.scoring?.options.find(([own]) => own === name)?.[1] ?? []);
    const option = new ScoredOption(name, weights, this.scoring?.defers);
    this.options[number] = option;
    return option;
  }

  /** Once the features that all options share have been observed. */
  readShared(): void {
    this.read(0, this.sharedCount);
  }

  /** Once its own features have been observed too. */
  score({ weights, prior }: ScoredOption, isWritten: boolean): number {
    const { slots } = this;
    this.read(this.sharedCount, slots.length);
    let score = isWritten ? HEAD_START : prior;
    for (let i = 0; i < slots.length; i++) score += weights[slots[i]];
    return score;
  }

  private read(from: number, to: number): void {
    const { spans, slots, values } = this;
    for (let i = from, at = from * Span.Width; i < to; i++, at += Span.Width) {
      const bin = binOf(values[spans[at + Span.Feature]]);
      const first = spans[at + Span.First];
      const last = spans[at + Span.Last];
      const gate = spans[at + Span.Gate];
      const isMet = gate < 0 || binOf(values[gate]) >= spans[at + Span.GateBin];
      slots[i] = isMet ? spans[at + Span.Start] + Math.min(last, Math.max(first, bin)) : this.size;
    }
  }
}
