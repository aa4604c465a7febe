/** An author's own words, with blanks in braces: `"{self} hits {target}: {total} against {target.ac}"`. */
import type { Expression } from "./expression.js";
import { type Place, quoted, refusal } from "./messages.js";

export interface Template {
  /** As it was written. */
  text: string;
  /** Its plain words and its blanks, in their order. */
  parts: readonly (string | Expression)[];
}

/** A doubled brace; a blank, which may hold the faces of a die such as `d{0,1}`; or a brace that has no partner. */
const BRACES = /(\{\{|\}\}|\{(?:[^{}]|\{[^{}]*\})*\}|[{}])/;

/** `readBlank` parses what a pair of braces holds. A doubled brace stands for the brace itself. */
export function parseTemplate(text: string, place: Place, readBlank: (inside: string) => Expression): Template {
  const parts = text.split(BRACES).map((piece, index) => {
    const isPlain = index % 2 === 0;
    if (isPlain) return piece;
    if (piece === "{{" || piece === "}}") return piece[0];
    const inside = piece.slice(1, -1).trim();
    if (inside !== "") return readBlank(inside);
    const fault = { "{": "a { that is not closed", "}": "a } that was never opened" }[piece] ?? "empty braces";
    const advice = "Braces hold a name, as in {target}. For a brace itself, write it twice.";
    throw refusal(`${quoted(text)} has ${fault}. ${advice}`, place);
  });
  return { text, parts: parts.filter((part) => part !== "") };
}
