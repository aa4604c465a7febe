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
  readonly prior = this.name === NOTHING ? -HEAD_START : 0;
  readonly defersIfTaken: boolean;
  readonly defersIfWritten: boolean;

  constructor(
    readonly name: string,
    readonly weights: Int32Array,
    defers: Scoring["defers"],
  ) {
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
  /** Its partner, or else itself; the bin from which that lets it count; and how many times that is added to it. */
  Partner,
  GateBin,
  Times,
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
    const spans = (scoring?.features ?? []).map(([name, first, last, [partner, how] = [name, 0]]) => {
      size += last - first + 1;
      const [gateBin, times] = typeof how === "number" ? [how, 0] : [0, how === "plus" ? 1 : -1];
      return [features.numberOf(name), first, last, size - last - 1, features.numberOf(partner), gateBin, times];
    });
    const readBy = (span: number[]): number[] => [span[Span.Feature], span[Span.Partner]];
    const seen = spans.filter((span) => readBy(span).every((each) => shared.includes(each) || own.includes(each)));
    const isOwn = (span: number[]): boolean => readBy(span).some((each) => own.includes(each));
    const [ofAll, ofOne] = [seen.filter((span) => !isOwn(span)), seen.filter(isOwn)];
    this.readsShared = seen.flatMap(readBy).some((each) => shared.includes(each));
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
      const partner = values[spans[at + Span.Partner]];
      const bin = binOf(values[spans[at + Span.Feature]] + Math.imul(spans[at + Span.Times], partner));
      const first = spans[at + Span.First];
      const last = spans[at + Span.Last];
      const gateBin = spans[at + Span.GateBin];
      const isMet = gateBin === 0 || binOf(partner) >= gateBin;
      slots[i] = isMet ? spans[at + Span.Start] + Math.min(last, Math.max(first, bin)) : this.size;
    }
  }
}
