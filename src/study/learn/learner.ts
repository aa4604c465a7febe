/** One side's policy while it is learned, with its critic. The experience of each lesson moves their weights. */
import type { Experience } from "../../engine/policy/experience.js";
import { type ChoiceId, keyOf, type Policy, partsOfKey } from "../../engine/policy/policy.js";
import { getOrMake } from "../../schema/collections.js";
import { ChoiceModel, type SharedWeights } from "./choice-model.js";
import type { Pace } from "./feature-weights.js";

const PACES: Record<"actor" | "critic", Pace> = {
  actor: { rate: 0.15, threshold: 1.5 },
  critic: { rate: 0.08, threshold: 0.5 },
};

/** Past so many weights, the choices that come up least are learned without features. */
const MOST_WEIGHTS = 300_000;
const MOST_OF_CRITIC = 40;

export class Learner {
  private readonly models = new Map<string, ChoiceModel>();
  private readonly groups = { actor: new Map<string, SharedWeights>(), critic: new Map<string, SharedWeights>() };

  /** Takes in what came of playing the latest `policy`. The keys are sorted, since their order depends on the threads. */
  learn({ sums, extents }: Experience): void {
    for (const key of Object.keys(sums).sort()) {
      const [id, option] = partsOfKey(key);
      this.modelOf(id).addLesson(option, sums[key]);
    }
    for (const key of Object.keys(extents).sort()) {
      const [id, feature] = partsOfKey(key);
      this.modelOf(id).addExtent(feature, extents[key]);
    }
    for (const role of ["actor", "critic"] as const)
      for (const group of this.groups[role].values()) for (const weights of group.values()) weights.learn(PACES[role]);
  }

  addPairs(): void {
    for (const model of this.models.values()) model.addPairs();
  }

  /** In which each choice reads at most so many features. The critic's scorings are among it. */
  policy(most: number | "all"): Policy {
    let room = MOST_WEIGHTS;
    const commonestFirst = [...this.models.values()].sort((a, b) => b.offers - a.offers);
    return commonestFirst.map((model) => {
      const own = model.id[1] === "value" && most !== "all" ? MOST_OF_CRITIC : most;
      const scoring = model.scoring(room > 0 ? own : 0);
      for (const [, weights] of scoring.options) room -= weights.length;
      return scoring;
    });
  }

  private modelOf(id: ChoiceId): ChoiceModel {
    return getOrMake(this.models, keyOf(id), () => new ChoiceModel(id, (option) => this.groupsOf(id, option)));
  }

  /** What one member learns of a foe or an ability, in one fight, is a start for the others and for other fights. */
  private groupsOf([, kind, point, chooser, step]: ChoiceId, option: string): SharedWeights[] {
    const groups = this.groups[kind === "value" ? "critic" : "actor"];
    const ofAnyOption = kind === "enemy" || kind === "friend" || kind === "move" ? [[kind]] : [];
    const ofOption = [
      [kind, option],
      [kind, option, point, chooser],
      [kind, option, point, chooser, step],
    ];
    return (kind === "value" ? [[], [step]] : [...ofAnyOption, ...ofOption]).map((names) =>
      getOrMake(groups, JSON.stringify(names), () => new Map()),
    );
  }
}
