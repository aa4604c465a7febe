/** Resolves the blanks of an author's words: a `text`, or a `say`. */

import { findKeyword, foldName, type Problem, quoted } from "../../schema/messages.js";
import type { Template } from "../../schema/template.js";
import type { ResolvedSaying, ResolvedTerm, ResolvedText } from "./form.js";
import { refused } from "./form.js";
import { BlockSize, type NameScope, NO_GIVER } from "./scope.js";
import { resolveTerm } from "./terms.js";

/** A scope for what is only put into words, which neither brings a stat into play nor counts towards a rule's size. */
export function scopeForWords(scope: NameScope): NameScope {
  return { ...scope, statsNamed: new Set(), size: new BlockSize() };
}

/** An ability's text has `tags`: its kinds of damage. */
export function resolveText(outer: NameScope, { parts }: Template, tags?: readonly string[]): ResolvedText {
  const scope = scopeForWords(outer);
  return parts.map((part) => {
    if (typeof part === "string") return part;
    const term = resolveTerm(scope, part, "either");
    return tags !== undefined && term.type === "refused" && isTagsBlank(part) ? tags.join(" ") : term;
  });
}

export function showsTags(text: Template | undefined): boolean {
  return text?.parts.some(isTagsBlank) ?? false;
}

function isTagsBlank(part: Template["parts"][number]): boolean {
  return typeof part !== "string" && part.term.type === "reading" && foldName(part.term.name) === "tags";
}

/** Nothing plays the blanks of a `text`, so they are checked here. */
export function problemsIn(text: ResolvedText = []): Problem[] {
  return text.flatMap((part) => (typeof part === "string" ? [] : problemsOf(part)));
}

/** The expression behind a name from `with` is a rule's, and is checked with that rule. */
function problemsOf(term: ResolvedTerm): Problem[] {
  const { place } = term;
  if (term.type === "alias") return [];
  if (term.type === "local") {
    const message = `${quoted(term.local.name)} is from let, and has no value until the ability is played. In text, name something from with, a param or a stat. For a replay's line, write say.`;
    return [{ place, message }];
  }
  const parts = [term, "trait" in term && term.trait, "group" in term && term.group, "roll" in term && term.roll];
  const own = parts.flatMap((part) => (part && part.type === "refused" ? { place, message: part.why() } : []));
  return [...own, ...term.operands.flatMap(problemsOf)];
}

/** The words that stand for a creature's name, and which creature of the effect each is. */
const CREATURES = { self: "holder", target: "target", subject: "subject", giver: "giver" } as const;

/** A scenario's own names come first, so a stat may be called `target`. */
export function resolveSaying(outer: NameScope, { parts }: Template): ResolvedSaying {
  // A stat that is only spoken of plays no part in the rules.
  const scope = { ...outer, statsNamed: new Set<number>(), otherNames: Object.keys(CREATURES) };
  return parts.map((part) => {
    if (typeof part === "string") return part;
    const { term, place } = part;
    const value = resolveTerm(scope, part, "either");
    const isBareName = term.type === "reading" && Object.keys(term).length === 2;
    const word = isBareName && value.type === "refused" ? findKeyword(term.name, CREATURES) : undefined;
    if (word === "giver" && scope.status === undefined) return { ...value, ...refused(place, () => NO_GIVER) };
    return word === undefined ? value : { type: "creature", place, of: CREATURES[word] };
  });
}
