/** What has been learned of one choice: which features it reads, and their weights for each option. */

import { Count, type Extent, FeatureScope } from "../../engine/policy/experience.js";
import {
  AS_WRITTEN,
  BIN_FLOORS,
  binOf,
  type ChoiceId,
  type FeatureSpan,
  isGated,
  type Partner,
  SCORE_UNIT,
  type Scoring,
} from "../../engine/policy/policy.js";
import { getOrMake, groupsOf } from "../../schema/collections.js";
import { FeatureWeights, weightAt } from "./feature-weights.js";

/** A feature that moves the scores by less than this is dropped, once any are. */
const LEAST_IMPORTANCE = 0.03;
/** How many of the features that matter most are paired, with one another and with how many of the chooser's own flags. */
const [LEADING, FLAGS] = [3, 4];
/** Two leading features are also read as a sum and as a difference, if each has more bins than this. */
const FEW_BINS = 5;

/** Some options that share weights. It has those of each feature, by name. */
export type SharedWeights = Map<string, FeatureWeights>;

/**
 * Features that have had equal values all along, as the lowest and the total hit points of a single foe do. Only the first
 * is read, with the weights of all.
 */
type Twins = readonly FeatureSpan[];

export class ChoiceModel {
  /** How often an option of it has been offered. */
  offers = 0;
  /** Those that it reads just now. */
  private features: Twins[] = [];
  /** By feature. */
  private readonly extents = new Map<string, Extent>();
  private readonly pairs = new Map<string, [name: string, partner: Partner]>();
  /** An option's weights are the sum of those of its groups, the last of which is its own. */
  private readonly options = new Map<string, SharedWeights[]>();

  constructor(
    readonly id: ChoiceId,
    private readonly groupsOf: (option: string) => SharedWeights[],
  ) {}

  /** `sums` are those of `Experience`, from playing its latest `scoring`. */
  addLesson(option: string, sums: readonly number[]): void {
    const groups = getOrMake(this.options, option, () => this.groupsOf(option));
    this.offers += sums[Count.Offered];
    let at: number = Count.Width;
    for (const twins of this.features) {
      const [[, first, last]] = twins;
      for (const weights of weightsIn(groups, twins)) weights.add(first, last, sums, at);
      at += 2 * (last - first + 1);
    }
  }

  addExtent(feature: string, [low, high, scope]: Extent): void {
    const [first, last] = this.extents.get(feature) ?? [low, high];
    this.extents.set(feature, [Math.min(low, first), Math.max(high, last), scope]);
  }

  /** From now on it also reads its leading features in pairs. */
  addPairs(): void {
    const [own] = [...this.options.values()].map((groups) => groups.slice(-1));
    if (own === undefined) return;
    const leading = this.ranked(this.single(), -1)
      .slice(0, LEADING)
      .map(([span]) => span);
    const flags = this.varying().filter(
      ([name, first, last]) => this.scopeOf(name) === FeatureScope.Chooser && last - first <= 2,
    );
    const pair = (name: string, partner: Partner) => this.pairs.set(`${name} ${partner}`, [name, partner]);
    for (const span of [...leading, ...flags.slice(0, FLAGS)]) {
      const [other, first, last] = span;
      const gate = Math.min(last, Math.max(first + 1, weightsIn(own, [span])[0].median));
      for (const [name] of leading) if (name !== other) pair(name, [other, gate]);
    }
    const amounts = leading.flatMap(([name, first, last]) => (last - first >= FEW_BINS ? name : [])).sort();
    for (const [i, name] of amounts.entries())
      for (const other of amounts.slice(i + 1)) for (const how of ["plus", "minus"] as const) pair(name, [other, how]);
  }

  /** With at most so many features, besides whether an option is the written one; or with all that vary. */
  scoring(most: number | "all"): Scoring {
    const pairs = [...this.pairs.values()].map(([name, partner]) => this.spanOf(name, partner));
    const all = [...this.single(), ...pairs];
    const kept = most === "all" ? all.map((span) => [span]) : this.ranked(all, LEAST_IMPORTANCE).slice(0, most);
    this.features = [[[AS_WRITTEN, binOf(0), binOf(1)]], ...kept];
    const weightsOf = (groups: readonly SharedWeights[]): number[] => {
      const weights: number[] = [];
      for (const twins of this.features) {
        const [[, first, last]] = twins;
        const parts = weightsIn(groups, twins);
        for (let bin = first; bin <= last; bin++) weights.push(Math.round(SCORE_UNIT * weightAt(parts, bin)) | 0);
      }
      return weights;
    };
    const options = [...this.options].map(([name, groups]) => [name, weightsOf(groups)] as const);
    return { id: this.id, features: this.features.map(([span]) => span), options };
  }

  private spanOf(name: string, partner: Partner): FeatureSpan {
    const [other, how] = partner;
    const [first, last] = this.extents.get(name) as Extent;
    if (typeof how === "number") return [name, first, last, partner];
    const [least, most] = (this.extents.get(other) as Extent).slice(0, 2).map((bin) => BIN_FLOORS[bin]);
    const [low, high] = how === "plus" ? [least, most] : [-most, -least];
    return [name, binOf(BIN_FLOORS[first] + low), binOf(BIN_FLOORS[last] + high), partner];
  }

  private varying(): FeatureSpan[] {
    return [...this.extents].flatMap(([name, [first, last]]) =>
      name !== AS_WRITTEN && first < last ? [[name, first, last] as const] : [],
    );
  }

  /** Targets are told apart by their own features. The rest of the table bears on them only in pairs. */
  private single(): FeatureSpan[] {
    const isOfTargets = this.id[1] === "enemy" || this.id[1] === "friend";
    return this.varying().filter(([name]) => !isOfTargets || this.scopeOf(name) === FeatureScope.Option);
  }

  private scopeOf(feature: string): FeatureScope | undefined {
    return this.extents.get(feature)?.[2];
  }

  /** Those that move some option's score by more than `least`, the most important first. */
  private ranked(spans: readonly FeatureSpan[], least: number): Twins[] {
    const importanceOf = (twins: Twins): number => {
      let most = 0;
      for (const groups of this.options.values()) {
        const parts = weightsIn(groups, twins);
        most = Math.max(most, parts[parts.length - 1].spreadOf(parts, !isGated(twins[0])));
      }
      return most;
    };
    const fingerprintOf = (span: FeatureSpan): string => {
      const ofOptions = [...this.options.values()].map((groups) => weightsIn(groups.slice(-1), [span])[0].fingerprint);
      return `${span[1]} ${span[2]} ${isGated(span)} ${ofOptions}`;
    };
    // What a chooser has of its own is quicker to read than a total over its side, and plainer in advice.
    const ownFirst = spans.toSorted((a, b) => Number(this.scopeOf(b[0])) - Number(this.scopeOf(a[0])));
    return groupsOf(ownFirst, fingerprintOf)
      .map((twins) => ({ twins, importance: importanceOf(twins) }))
      .filter(({ importance }) => importance > least)
      .sort((a, b) => b.importance - a.importance)
      .map(({ twins }) => twins);
  }
}

/** Adds to the scores of some options. It goes on the first two weights, of which one always applies. */
export function withBonus(scoring: Scoring, names: readonly string[], bonus: number): Scoring {
  const options = new Map(scoring.options);
  for (const name of names) {
    const [otherwise = 0, asWritten = 0, ...rest] = options.get(name) ?? [];
    options.set(name, [otherwise + bonus, asWritten + bonus, ...rest]);
  }
  return { ...scoring, options: [...options] };
}

function weightsIn(groups: readonly SharedWeights[], twins: Twins): FeatureWeights[] {
  return twins.flatMap((span) => {
    const [name, , , partner] = span;
    const key = partner === undefined ? name : `${name} ${partner}`;
    return groups.map((group) => getOrMake(group, key, () => new FeatureWeights(name === AS_WRITTEN || isGated(span))));
  });
}
