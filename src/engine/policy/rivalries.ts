/** Counts, for each two options of a choice, how the one that was taken stood to the other. */
import type { Experience, Rivalry } from "./experience.js";
import type { Features } from "./features.js";
import { keyOf } from "./policy.js";
import type { ScoredOption, Scorer } from "./scorer.js";

export class Rivalries {
  private readonly counts = new Map<ScoredOption, Map<ScoredOption, Rivalry>>();
  /** Of the targets of the choice in hand. */
  private readonly healths: number[] = [];
  /** A system has one of these two features, and the other stays 0. */
  private readonly hitPoints = this.features.numberOf("target's hit points");
  private readonly health = this.features.numberOf("target's health");

  constructor(private readonly features: Features) {}

  /** Once the option in this place has been observed. */
  note(place: number): void {
    const { values } = this.features;
    this.healths[place] = values[this.hitPoints] + values[this.health];
  }

  /** The choice's options are the first `size`. */
  add(options: readonly ScoredOption[], size: number, taken: number, written: number): void {
    const rivals = this.counts.get(options[taken]) ?? new Map<ScoredOption, Rivalry>();
    this.counts.set(options[taken], rivals);
    for (let i = 0; i < size; i++) {
      if (i === taken) continue;
      const rivalry = rivals.get(options[i]) ?? [0, 0, 0, 0];
      rivals.set(options[i], rivalry);
      rivalry[0] += Number(options.indexOf(options[i]) === i);
      rivalry[1] += Number(i === written);
      rivalry[2] += Number(this.healths[taken] < this.healths[i]);
      rivalry[3] += Number(this.healths[taken] > this.healths[i]);
    }
  }

  byKey(scorers: readonly Scorer[]): Experience["rivalries"] {
    const all: Record<string, Rivalry> = {};
    for (const { id, options } of scorers)
      for (const option of options.filter((each) => each !== undefined))
        for (const [rival, counts] of this.counts.get(option) ?? []) all[keyOf(id, option.name, rival.name)] = counts;
    return all;
  }
}
