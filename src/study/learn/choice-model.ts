/** What has been learned of one choice: which features it reads, and their weights for each option. */
import { Count, type Extent, FeatureScope } from "../../engine/policy/experience.js";
import {
  AS_WRITTEN,
  binOf,
  type ChoiceId,
  type FeatureSpan,
  type Gate,
  SCORE_UNIT,
  type Scoring,
} from "../../engine/policy/policy.js";
import { FeatureWeights, weightAt } from "./feature-weights.js";

/** A feature that moves the scores by less than this is dropped, once any are. */
const LEAST_IMPORTANCE = 0.03;
/** How many of the features that matter most are paired, with one another and with how many of the chooser's own flags. */
const [LEADING, FLAGS] = [3, 4];

/** Some options that share weights. It has those of each feature, by name. */
export type SharedWeights = Map<string, FeatureWeights>;

export class ChoiceModel {
  /** How often an option of it has been offered. */
  offers = 0;
  /** Those that it reads just now. */
  private features: FeatureSpan[] = [];
  /** By feature. */
  private readonly extents = new Map<string, Extent>();
  private readonly pairs = new Map<string, [name: string, gate: Gate]>();
  /** An option's weights are the sum of those of its groups, the last of which is its own. */
  private readonly options = new Map<string, SharedWeights[]>();

  constructor(
    readonly id: ChoiceId,
    private readonly groupsOf: (option: string) => SharedWeights[],
  ) {}

  /** `sums` are those of `Experience`, from playing its latest `scoring`. */
  addLesson(option: string, sums: readonly number[]): void {
    const groups = this.options.get(option) ?? this.groupsOf(option);
    this.options.set(option, groups);
    this.offers += sums[Count.Offered];
    let at: number = Count.Width;
    for (const span of this.features) {
      const [, first, last] = span;
      for (const weights of weightsIn(groups, span)) weights.add(first, last, sums, at);
      at += 2 * (last - first + 1);
    }
  }

  addExtent(feature: string, [low, high, scope]: Extent): void {
    const [first, last] = this.extents.get(feature) ?? [low, high];
    this.extents.set(feature, [Math.min(low, first), Math.max(high, last), scope]);
  }

  /** From now on it also reads its leading features in pairs. */
  addPairs(): void {
    const leading = this.ranked(this.single(), -1).slice(0, LEADING);
    const flags = this.varying().filter(
      ([name, first, last]) => this.scopeOf(name) === FeatureScope.Chooser && last - first <= 2,
    );
    const [own] = [...this.options.values()].map((groups) => groups.slice(-1));
    if (own === undefined) return;
    for (const span of [...leading, ...flags.slice(0, FLAGS)]) {
      const [other, first, last] = span;
      const gate: Gate = [other, Math.min(last, Math.max(first + 1, weightsIn(own, span)[0].median))];
      for (const [name] of leading) if (name !== other) this.pairs.set(`${name} ${gate}`, [name, gate]);
    }
  }

  /** With at most so many features, besides whether an option is the written one; or with all that vary. */
  scoring(most: number | "all"): Scoring {
    const pairs = [...this.pairs.values()].map(([name, gate]): FeatureSpan => {
      const [first, last] = this.extents.get(name) as Extent;
      return [name, first, last, gate];
    });
    const all = [...this.single(), ...pairs];
    const kept = most === "all" ? all : this.ranked(all, LEAST_IMPORTANCE).slice(0, most);
    this.features = [[AS_WRITTEN, binOf(0), binOf(1)], ...kept];
    const weightsOf = (groups: readonly SharedWeights[]): number[] => {
      const weights: number[] = [];
      for (const span of this.features) {
        const parts = weightsIn(groups, span);
        for (let bin = span[1]; bin <= span[2]; bin++) weights.push(Math.round(SCORE_UNIT * weightAt(parts, bin)) | 0);
      }
      return weights;
    };
    const options = [...this.options].map(([name, groups]) => [name, weightsOf(groups)] as const);
    return { id: this.id, features: this.features, options };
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
  private ranked(spans: readonly FeatureSpan[], least: number): FeatureSpan[] {
    const importanceOf = (span: FeatureSpan): number => {
      let most = 0;
      for (const groups of this.options.values()) {
        const parts = weightsIn(groups, span);
        most = Math.max(most, parts[parts.length - 1].spreadOf(parts, span[3] === undefined));
      }
      return most;
    };
    return spans
      .map((span) => ({ span, importance: importanceOf(span) }))
      .filter(({ importance }) => importance > least)
      .sort((a, b) => b.importance - a.importance)
      .map(({ span }) => span);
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

function weightsIn(groups: readonly SharedWeights[], [name, , , gate]: FeatureSpan): FeatureWeights[] {
  const key = gate === undefined ? name : `${name} ${gate}`;
  return groups.map((group) => {
    const weights = group.get(key) ?? new FeatureWeights(name === AS_WRITTEN || gate !== undefined);
    group.set(key, weights);
    return weights;
  });
}
