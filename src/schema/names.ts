import { distance } from "fastest-levenshtein";
import { memoised } from "./collections.js";
import { clipped, cutShort } from "./wording.js";

type Spelling = readonly [other: RegExp, ours: string];

/** Other spellings that mean ours, as patterns over lower case. `names` hold in any name, `keywords` only in keys. */
export interface Spellings {
  names?: readonly Spelling[];
  keywords?: readonly Spelling[];
}

const inNames: Spelling[] = [];
const inKeywords: Spelling[] = [
  [/armor/g, "armour"],
  [/favor/g, "favour"],
  [/defense/g, "defence"],
  [/steriliz/g, "sterilis"],
];

/** For the registry of systems to call as it loads, before anything is read. */
export function teachSpellings({ names = [], keywords = [] }: Spellings): void {
  inNames.push(...names);
  inKeywords.push(...keywords);
}

function respelt(text: string, spellings: readonly Spelling[]): string {
  return spellings.reduce((sofar, [other, ours]) => sofar.replace(other, ours), text);
}

const MOST_REMEMBERED = 20_000;

/** Folding is slow, and each look-up folds every name that it passes. */
function remembering(fold: (text: string) => string): (text: string) => string {
  const known = new Map<string, string>();
  return (text) => {
    let folded = known.get(text);
    if (folded === undefined) {
      if (known.size === MOST_REMEMBERED) known.clear();
      folded = fold(text);
      known.set(text, folded);
    }
    return folded;
  };
}

/** Two names that a designer chose are the same if they fold to the same text. */
export const foldName: (name: string) => string = remembering((name) =>
  respelt(name.normalize("NFKC").toUpperCase().toLowerCase().trim().replace(/\s+/g, " "), inNames),
);

/** Keys and keywords also ignore spelling and what joins their words: `Very Hard` is `very-hard`. */
export const foldKeyword: (word: string) => string = remembering((word) => {
  const joined = foldName(word.replaceAll("_", " "))
    .replace(/[−–—‐‑]/g, "-")
    .replace(/(?<=\w)[ -]+(?=\w)/g, "");
  return respelt(joined, inKeywords);
});

const byFoldedKeyword = memoised((keywords: object) => {
  const words: string[] = Array.isArray(keywords) ? keywords : Object.keys(keywords);
  return new Map(words.map((keyword) => [foldKeyword(keyword), keyword]));
});

/** The keyword meant by `word`, among a list's entries or an object's keys. */
export function findKeyword<K extends string>(
  word: string,
  keywords: readonly K[] | Record<K, unknown>,
): K | undefined {
  return byFoldedKeyword(keywords).get(foldKeyword(word)) as K | undefined;
}

export function isSameName(a: string, b: string): boolean {
  return foldName(a) === foldName(b);
}

export function indexOfName(name: string, names: readonly string[]): number {
  const folded = foldName(name);
  return names.findIndex((candidate) => foldName(candidate) === folded);
}

/** The candidate that `word` is most likely a slip for, if any is close. */
export function nearest(word: string, candidates: readonly string[]): string | undefined {
  const folded = foldKeyword(word.slice(0, 100));
  let best: string | undefined;
  let least = folded.length < 4 ? 2 : Math.max(3, Math.floor(folded.length / 3) + 1);
  for (const candidate of candidates) {
    const edits = distance(folded, foldKeyword(candidate.slice(0, 100)));
    if (edits < least) [best, least] = [candidate, edits];
  }
  return best;
}

const MOST_LISTED = 20;
const LONGEST_QUOTED = 80;

/** Names inside a message, cut short if they are many. */
export function listed(names: readonly string[], joint = ", "): string {
  const shown = cutShort(names, MOST_LISTED, () => "…");
  return shown.map((name) => clipped(name, LONGEST_QUOTED)).join(joint);
}

/** The sentence that follows "unknown …": a likely correction, or else the choices. */
export function hint(word: string, candidates: readonly string[]): string {
  const guess = nearest(word, candidates);
  if (guess !== undefined) return `Did you mean ${quoted(guess)}?`;
  if (candidates.length === 0) return "There are none.";
  return `Choose from: ${listed(candidates)}${candidates.length > MOST_LISTED ? "" : "."}`;
}

/** The message for a name that is none of the `candidates`. */
export function unknownAmong(noun: string, name: string, candidates: readonly string[]): string {
  return `unknown ${noun} ${quoted(name)}. ${hint(name, candidates)}`;
}

/** A user's text inside a message, cut short if it is long. */
export function quoted(text: string): string {
  return `"${clipped(text, LONGEST_QUOTED)}"`;
}
