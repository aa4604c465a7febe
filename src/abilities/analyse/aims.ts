/** Which actions are attacks, and whom they go for. Moving and `validate` both go by this. */
import {
  behindAliases,
  operandsOf,
  type ResolvedDeck,
  type ResolvedEffect,
  type ResolvedRange,
  type ResolvedTerm,
} from "../resolve/form.js";
import { sideOf } from "./situation.js";

/** An effect that goes to the holder's enemies. `range` is missing where it is 0. */
export interface Aim {
  effect: ResolvedEffect;
  range: ResolvedRange | undefined;
}

/** Those in an effect that choose an enemy afresh, and not inside another choice. An area around the holder reaches its own zone. */
export function aimsOf(root: ResolvedEffect, side: "side" | "foe"): Aim[] {
  const drawn = new Set<ResolvedDeck>();
  const within = (effect: ResolvedEffect, drawnWith?: { range: ResolvedRange | undefined }): Aim[] => {
    const { to, verbs, else: otherwise = [] } = effect;
    // A card's own names mean nothing before it is drawn.
    const isKnown =
      drawnWith === undefined ||
      effect.range === "any" ||
      (effect.range && behindAliases(effect.range).type === "constant");
    const range = isKnown ? effect.range : drawnWith.range;
    if (to?.type === "group") {
      const isEnemy =
        to.group.type !== "refused" && to.group.type !== "one" && sideOf(to.group, { holder: { side } }) !== side;
      return isEnemy ? [{ effect, range: to.group.type === "area" ? undefined : range }] : [];
    }
    const inner = verbs.flatMap((verb): Aim[] => {
      if (verb.type === "do" || verb.type === "choose") return verb.effects.flatMap((each) => within(each, drawnWith));
      if (verb.type !== "draw" || verb.deck.type === "refused" || drawn.has(verb.deck)) return [];
      drawn.add(verb.deck);
      return verb.deck.cards.flatMap(({ effects }) => effects.flatMap((card) => within(card, { range })));
    });
    return [...inner, ...otherwise.flatMap((each) => within(each, drawnWith))];
  };
  return within(root);
}

export function rollsDice(term: ResolvedTerm): boolean {
  return term.type === "dice" || operandsOf(term).some(rollsDice);
}
