/** The English that messages, handouts and reports share: capitals, plurals and lists. */

import { grouped } from "./limits.js";

export function capitalised(text: string): string {
  return text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}

/** With a true minus sign, as a rulebook prints it. */
export function numeral(value: number): string {
  return grouped(value).replace("-", "−");
}

export function plural(noun: string): string {
  return `${noun.replace(/(?<![aeiou])y$/, "ie")}s`;
}

/** `1 foe` or `1,200 foes`. */
export function counted(count: number, one: string, many = plural(one)): string {
  return `${numeral(count)} ${count === 1 ? one : many}`;
}

/** `a, b and c`. */
export function inARow(items: readonly string[], joint = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${joint} ${items.at(-1)}`;
}

/** `a, b and 3 more`. */
export function andList(items: readonly string[], most = 8): string {
  return inARow(cutShort(items, most, (more) => `${more} more`));
}

/** The first `most` items, and then one that stands for the rest, if there are any. */
export function cutShort<T>(items: readonly T[], most: number, rest: (count: number) => T): T[] {
  return items.length > most ? [...items.slice(0, most), rest(items.length - most)] : [...items];
}

/** A text of more than `most` characters is cut there, and gets an `ellipsis`. */
export function clipped(text: string, most: number, ellipsis = "…"): string {
  // The cut may fall inside an emoji.
  return text.length > most ? text.slice(0, most).replace(/\p{Cs}$/u, "") + ellipsis : text;
}

/** For an author's own words, which may or may not end a sentence. */
export function withFullStop(text: string): string {
  return /[.!?…。]["'”’)]?$/.test(text) ? text : `${text}.`;
}

/** Whether a name ends in what is surely a plural: "1st-level slots" and "hit dice", but not "bonus" or "stress". */
export function isPlural(name: string): boolean {
  return /(?:^| )(?:\p{L}{2,}[b-hj-rtv-z]s|dice)$/u.test(name);
}
