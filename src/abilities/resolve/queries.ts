/** Questions about the typed form that the analysis, the emitter and the wording share. */

import { type ComparisonOperator, compares } from "../../schema/expression.js";
import type {
  FoeKind,
  PartyEntry,
  Refused,
  ResolvedDeck,
  ResolvedEffect,
  ResolvedRules,
  ResolvedTerm,
  ResolvedVerb,
  Role,
  Store,
  TermOf,
} from "./form.js";

/** The index of the stat that a term reads, or that a store is. With `whose`, only if it is that one's. */
export function statIn(part: ResolvedTerm | Store | Refused, whose?: Role): number | undefined {
  if (part.type !== "trait" || (whose !== undefined && part.of !== whose)) return undefined;
  return part.trait.type === "stat" ? part.trait.index : undefined;
}

/** Each entry of the party or of allies, and each foe that may appear. */
export function ownersMet({ side, kinds }: ResolvedRules): (PartyEntry | FoeKind)[] {
  return [...side, ...kinds.filter((kind) => kind.isMet())];
}

export function isAddedTo(stat: number, { statuses }: ResolvedRules): boolean {
  return statuses.some(({ adds }) => adds.some((each) => each.stat === stat));
}

/** The effects under its `do` and its `choose`. */
export function innerOf({ verbs }: ResolvedEffect): ResolvedEffect[] {
  return verbs.flatMap((verb) => ("effects" in verb ? verb.effects : []));
}

/** Some effects, with all that are inside them and those of the cards that they draw. One that fails `keep` is left out whole. */
export function withInner(roots: readonly ResolvedEffect[], keep = (_: ResolvedEffect) => true): ResolvedEffect[] {
  const effects = new Set(roots.filter(keep));
  const ofVerb = (verb: ResolvedVerb): readonly ResolvedEffect[] =>
    verb.type === "draw" ? cardsOf(verb.deck) : "effects" in verb ? verb.effects : [];
  for (const effect of effects)
    for (const inner of [...effect.verbs.flatMap(ofVerb), ...(effect.else ?? [])]) if (keep(inner)) effects.add(inner);
  return [...effects];
}

export function cardsOf(deck: ResolvedDeck | Refused): ResolvedEffect[] {
  return deck.type === "deck" ? deck.cards.flatMap(({ effects }) => effects) : [];
}

/** Whether it chooses among several, so that its range limits it. */
export function choosesInRange({ to }: Pick<ResolvedEffect, "to">): boolean {
  return to?.type === "group" && to.group.type !== "one" && to.group.type !== "area";
}

/** Whether all that an effect can do is to `choose`. */
export function onlyChooses({ verbs, if: condition }: ResolvedEffect): boolean {
  const chooses = (verb: ResolvedVerb): boolean =>
    verb.type === "choose" || (verb.type === "do" && verb.effects.length > 0 && verb.effects.every(onlyChooses));
  return condition === undefined && verbs.length > 0 && verbs.every(chooses);
}

/** The term itself, unless it is only a name from `with`. */
export function behindAliases(term: ResolvedTerm): ResolvedTerm {
  return term.type === "alias" ? behindAliases(term.meaning) : term;
}

export function isComparison(
  term: ResolvedTerm,
): term is TermOf<"operation"> & { operator: ComparisonOperator | "!=" } {
  return compares(term.term);
}
