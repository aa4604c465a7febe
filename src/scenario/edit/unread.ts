/** A comment may be in an old code page, and is then read with U+FFFD in it. Saving gives such a word its bytes back. */
import { latin1fromString, latin1toString } from "@exodus/bytes/single-byte.js";
import { utf8fromStringLoose, utf8toStringLoose } from "@exodus/bytes/utf8.js";
import { groupBy } from "../../schema/collections.js";

const WORD = /[a-zA-Z\P{ASCII}]+/gu;

function asRead(word: string): string {
  return utf8toStringLoose(latin1fromString(word));
}

/** The words that are not UTF-8, with a character for each byte. */
export function unreadIn(bytes: Uint8Array): string[] {
  return (latin1toString(bytes).match(WORD) ?? []).filter((word) => asRead(word).includes("\ufffd"));
}

/** Encodes as UTF-8, but gives the `unread` words their old bytes. Words that read alike take theirs in order. */
export function bytesWith(text: string, unread: readonly string[]): Uint8Array<ArrayBuffer> {
  const spellings = groupBy(unread.toReversed(), asRead);
  const spelt = (word: string): string => spellings.get(word)?.pop() ?? latin1toString(utf8fromStringLoose(word));
  return latin1fromString(text.replace(WORD, spelt));
}
