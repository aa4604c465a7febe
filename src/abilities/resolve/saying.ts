/** Resolves the blanks of an effect's `say`. */
import type { Expression } from "../../schema/expression.js";
import { findKeyword } from "../../schema/messages.js";
import type { Template } from "../../schema/template.js";
import { type ResolvedSaying, refused } from "./form.js";
import { type NameScope, NO_GIVER } from "./scope.js";
import { resolveTerm } from "./terms.js";

/** The words that stand for a creature's name, and which creature of the effect each is. */
const CREATURES = { self: "holder", target: "target", subject: "subject", giver: "giver" } as const;

export function resolveSaying(outer: NameScope, { parts }: Template): ResolvedSaying {
  // A stat that is only spoken of plays no part in the rules.
  const scope = { ...outer, statsNamed: new Set<number>(), otherNames: Object.keys(CREATURES) };
  return parts.map((part) => (typeof part === "string" ? part : resolveBlank(scope, part)));
}

/** A scenario's own names come first, so a stat may be called `target`. */
function resolveBlank(scope: NameScope, blank: Expression): ResolvedSaying[number] {
  const { term, place } = blank;
  const value = resolveTerm(scope, blank, "either");
  const isBareName = term.type === "reading" && Object.keys(term).length === 2;
  const word = isBareName && value.type === "refused" ? findKeyword(term.name, CREATURES) : undefined;
  if (word === "giver" && scope.status === undefined) return { term, ...refused(place, () => NO_GIVER) };
  return word === undefined ? value : { type: "creature", place, of: CREATURES[word as keyof typeof CREATURES] };
}
