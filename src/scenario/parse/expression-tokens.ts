import { type Place, quoted, refusal } from "../../schema/messages.js";
import { halfWidth, NUMBER, plainSigns } from "./numbers.js";

export interface Token {
  type: "dice" | "number" | "param" | "word" | "name" | "sign" | "end";
  /** As written; for a param or a quoted name, the name alone. */
  text: string;
  /** What stands in brackets after a word: `Doctor` in `dead(Doctor)`. */
  argument?: string;
  /** Whether a space comes before it. */
  spaced: boolean;
}

const LETTER = String.raw`[^\s()*/+\-<>=!&|$"'“”‘’,.%^:;?#@[\]{}\\−–—×÷≤≥≠]`;
export const QUOTED = `"(?:[^"]|"")*"|'(?:[^']|'')*'|“[^”]*”|‘[^’]*’`;
const LEXEMES: readonly (readonly [Token["type"], RegExp])[] = [
  ["dice", new RegExp(String.raw`\d*d\d+(?!${LETTER})`, "iuy")],
  ["number", new RegExp(`${NUMBER}(?!${LETTER}|[.,]\\d)`, "iuy")],
  ["param", new RegExp(`\\$(?:${QUOTED}|${LETTER}+)`, "uy")],
  ["word", new RegExp(`${LETTER}+`, "uy")],
  ["name", new RegExp(QUOTED, "uy")],
  ["sign", /[<>=!]=|[()*/+\-<>−–—×÷≤≥≠]/y],
];
const ARGUMENT = new RegExp(String.raw` *\((?: *(${QUOTED}) *|([^()]*))\)`, "uy");
const IN_QUOTES = new RegExp(`^(?:${QUOTED})$`, "u");

const ADVICE: Readonly<Record<string, string>> = {
  "=": "Write == to compare, or >= and <=.",
  "&": "Write and.",
  "|": "Write or.",
  "!": "Write not.",
  "%": "A percentage does not belong here.",
  ",": "Numbers here are whole, and a list needs [ ].",
};

export function unquote(text: string): string {
  const mark = text[0];
  if (!IN_QUOTES.test(text)) return text;
  return text.slice(1, -1).replaceAll(mark + mark, mark);
}

export function tokensOf(written: string, place: Place): Token[] {
  const text = halfWidth(written);
  const tokens: Token[] = [];
  let at = 0;
  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match !== null) at = pattern.lastIndex;
    return match;
  };
  for (take(/ +/y); at < text.length; take(/ +/y)) {
    const from = at;
    const type = LEXEMES.find(([, pattern]) => take(pattern) !== null)?.[0];
    if (type === undefined)
      throw refusal(
        `${quoted(text)} cannot be read at ${quoted(text.slice(at))}. ${ADVICE[text[at]] ?? ""}`.trim(),
        place,
      );
    const token: Token = { type, text: text.slice(from, at), spaced: text[from - 1] === " " };
    if (type === "param") token.text = unquote(token.text.slice(1));
    else if (type === "name") token.text = unquote(token.text);
    else if (type === "sign") token.text = plainSigns(token.text);
    else if (type === "word" && /^(and|or|not)$/i.test(token.text))
      Object.assign(token, { type: "sign", text: token.text.toLowerCase() });
    else if (type === "word") {
      const [, inQuotes, bare] = take(ARGUMENT) ?? [];
      const argument = inQuotes ?? bare?.trim();
      if (argument !== undefined) token.argument = unquote(argument);
    }
    tokens.push(token);
  }
  return [...tokens, { type: "end", text: "", spaced: false }];
}
