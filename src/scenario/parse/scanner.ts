import { type InputError, type Place, quoted, refusal } from "../../schema/messages.js";

/** What a word is made of: anything that is not a space or punctuation. */
export const LETTER = String.raw`[^\s()*/+\-<>=!&|$"'“”‘’,.%^:;?#@[\]{}\\−–—×÷≤≥≠]`;
export const QUOTED = `"(?:[^"]|"")*"|'(?:[^']|'')*'|“[^”]*”|‘[^’]*’`;
export const NAME = `(?:${QUOTED}|${LETTER}+)`;

const IN_QUOTES = new RegExp(`^(?:${QUOTED})$`, "u");

export function unquote(text: string): string {
  const mark = text[0];
  if (!IN_QUOTES.test(text)) return text;
  return text.slice(1, -1).replaceAll(mark + mark, mark);
}

/** A pattern for a `Scanner`. Like all of an expression, it ignores case. */
export function lexeme(source: string): RegExp {
  return new RegExp(source, "iuy");
}

export function unreadable(text: string, reason: string, place: Place): InputError {
  return refusal(`${quoted(text)} cannot be read: ${reason}.`, place);
}

/** A position in the text of an expression. Its patterns are sticky. */
export class Scanner {
  at = 0;

  constructor(
    readonly text: string,
    readonly place: Place,
  ) {}

  get rest(): string {
    return this.text.slice(this.at);
  }

  peek(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    return pattern.exec(this.text);
  }

  take(pattern: RegExp): RegExpExecArray | null {
    const match = this.peek(pattern);
    if (match !== null) this.at += match[0].length;
    return match;
  }

  fault(reason: string): InputError {
    return unreadable(this.text, reason, this.place);
  }
}
