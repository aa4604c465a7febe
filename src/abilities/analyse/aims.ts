/** Which actions are attacks, and whom they go for. Moving and `validate` both go by this. */
import type { ResolvedDeck, ResolvedEffect, ResolvedRange, ResolvedTerm, ResolvedVerb } from "../resolve/form.js";
import { behindAliases, cardsOf } from "../resolve/queries.js";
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
    const isFixed = effect.range === "any" || (effect.range && behindAliases(effect.range).type === "constant");
    const range = drawnWith === undefined || isFixed ? effect.range : drawnWith.range;
    if (to?.type === "group") {
      const isEnemy =
        to.group.type !== "refused" && to.group.type !== "one" && sideOf(to.group, { holder: { side } }) !== side;
      return isEnemy ? [{ effect, range: to.group.type === "area" ? undefined : range }] : [];
    }
    const inner = verbs.flatMap((verb): Aim[] => {
      if (verb.type === "do" || verb.type === "choose") return verb.effects.flatMap((each) => within(each, drawnWith));
      if (verb.type !== "draw" || verb.deck.type === "refused" || drawn.has(verb.deck)) return [];
      drawn.add(verb.deck);
      return cardsOf(verb.deck).flatMap((card) => within(card, { range }));
    });
    return [...inner, ...otherwise.flatMap((each) => within(each, drawnWith))];
  };
  return within(root);
}

/**
 * Whether an effect would be wasted with no enemy in range. It would not if it has an option, a branch or a card without an
 * attack, or if it first moves someone.
 */
export function needsEnemy(effect: ResolvedEffect, side: "side" | "foe"): boolean {
  const attacks = (effects: readonly ResolvedEffect[]): boolean => {
    const first = effects.find((each) => moves(each) || needsEnemy(each, side));
    return first !== undefined && needsEnemy(first, side);
  };
  if (effect.to?.type === "group") return aimsOf(effect, side).length > 0;
  const isAttack = (verb: ResolvedVerb): boolean => {
    if (verb.type === "do") return attacks(verb.effects);
    if (verb.type === "choose") return verb.effects.every((option) => needsEnemy(option, side));
    if (verb.type !== "draw" || verb.deck.type === "refused") return false;
    return cardsOf(verb.deck).every((card) => aimsOf(card, side).length > 0);
  };
  return effect.verbs.some(isAttack) && (effect.else === undefined || attacks(effect.else));
}

function moves({ verbs }: ResolvedEffect): boolean {
  return verbs.some((verb) => verb.type === "move" || (verb.type === "do" && verb.effects.some(moves)));
}

/** Whether an amount can be worked out before its ability is used: it rolls no dice, and reads no name from `let`. */
export function isForeseeable(term: ResolvedTerm): boolean {
  const isOpen = ["dice", "local", "matches", "highest"].includes(term.type);
  return !isOpen && term.operands.every(isForeseeable);
}
