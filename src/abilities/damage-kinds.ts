/** Who resists which kinds of damage, worked out once so that a harm only looks it up. */
import { DamageResponse } from "../engine/play/responses.js";
import type { Holder } from "../schema/effects.js";
import { foldName } from "../schema/messages.js";
import type { Defences, ResolvedRules } from "./resolve/form.js";

export const RESPONSES = {
  resists: DamageResponse.Resists,
  vulnerable: DamageResponse.Vulnerable,
  immune: DamageResponse.Immune,
};

export class DamageKinds {
  /** The sides on which anyone may have a defence. */
  readonly sides = new Set<Holder>();
  /** Each creature's and each status's that are not empty, numbered from 1. */
  private readonly numbers = new Map<Defences, number>();
  private readonly known = new Map<string, Uint8Array | null>();

  constructor({ innate, statuses }: ResolvedRules) {
    const add = ({ defences }: { defences: Defences }, sides: readonly Holder[]): void => {
      if (defences.length === 0) return;
      this.numbers.set(defences, this.numbers.size + 1);
      for (const side of sides) this.sides.add(side);
    };
    for (const member of innate.ofMembers) add(member, ["side"]);
    for (const foe of innate.ofKinds) add(foe, ["foe"]);
    for (const status of statuses) add(status, status.bearers);
  }

  /** 0 if they are empty. */
  numberOf(defences: Defences): number {
    return this.numbers.get(defences) ?? 0;
  }

  /** Whether any creature or status has this defence against damage of these kinds. */
  anyHas({ key, kinds }: { key: keyof typeof RESPONSES; kinds: readonly string[] }): boolean {
    return this.responsesTo(kinds)?.some((response) => (response & RESPONSES[key]) !== 0) ?? false;
  }

  /** By `numberOf`, the response to damage of these kinds; or null if nobody has any. */
  responsesTo(kinds: readonly string[]): Uint8Array | null {
    const folded = kinds.map(foldName);
    const key = JSON.stringify(folded);
    if (!this.known.has(key)) {
      const responses = new Uint8Array(this.numbers.size + 1);
      const isOfKind = (word: string): boolean => folded.includes(foldName(word));
      for (const [defences, number] of this.numbers)
        for (const { key, word, unless } of defences)
          if (isOfKind(word) && !unless.some(isOfKind)) responses[number] |= RESPONSES[key];
      this.known.set(key, responses.some((response) => response !== DamageResponse.None) ? responses : null);
    }
    return this.known.get(key) ?? null;
  }
}
