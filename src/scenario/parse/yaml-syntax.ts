/** From YAML or JSON text to the YAML library's nodes, or to a plain account of why it is neither. */

import { Composer, CST, Lexer, LineCounter, type ParsedNode, Parser, type YAMLError } from "yaml";
import { InputError, LIMITS, type Place, type Problem, quota, quoted, refusal } from "../../schema/messages.js";
import { refuseDeep } from "./budget.js";
import { splitValue } from "./split-values.js";
import { printable } from "./tree.js";

export type PlaceAt = (offset: number) => Place;

export const NOT_UTF8 = "this is not UTF-8 text. Save the file as UTF-8.";

const ADVICE: Partial<Record<YAMLError["code"], string>> = {
  TAB_AS_INDENT: "this line is indented with a tab. YAML takes spaces only.",
  BLOCK_AS_IMPLICIT_KEY:
    "this cannot be read as one key and its value. Check the indentation, and quote text that holds a colon.",
  MULTILINE_IMPLICIT_KEY:
    "this cannot be read as a key. Check its indentation, and that a colon and a space follow it.",
};

/** Advice on `hp:10`, which YAML takes for one word. Undefined for any other text. */
export function tightColon(text: string): string | undefined {
  const [, key, value] = /^([\p{L}\p{N}_ -]+):([^\s,]+)/u.exec(text) ?? [];
  return key && `${quoted(`${key}:${value}`)} needs a space after its colon: ${key}: ${value}`;
}

const NAME_LIKE_COMMENT = / +(#\d[^#\n]*|#[\p{L}\p{N}]+|# \d+)(?= *$| +#)/muy;

/** The comment that follows `offset`, if it reads like the rest of a name: `#2`, `#B`, `# 2`. */
export function nameLikeComment(text: string, offset: number): string | undefined {
  NAME_LIKE_COMMENT.lastIndex = offset;
  const comment = NAME_LIKE_COMMENT.exec(text)?.[1];
  return comment && printable(comment);
}

/** A name's `#` in a key, or inside a bracket that is closed only after it. */
const SWALLOWING = /^([^#:]*[^#:\s] +(?=#\S*:)|[^#]*[[{][^#\]}]* (?=#.*[\]}]))#[\p{L}\p{N}]/u;

/** Finds a name's `#` that began a comment and hid syntax. The YAML error then shows on that line or the next. */
function swallowedSyntax(text: string, { pos: [offset] }: YAMLError, placeAt: PlaceAt): Problem | undefined {
  for (const end of [offset, text.slice(0, offset).trimEnd().length]) {
    const start = text.slice(0, end).lastIndexOf("\n") + 1;
    const before = SWALLOWING.exec(text.slice(start, start + LIMITS.textLength).split("\n")[0])?.[1];
    if (before === undefined) continue;
    const message = "a # after a space begins a comment, which hides the rest of this line. Put the name in quotes.";
    return { place: placeAt(start + before.length), message };
  }
  return undefined;
}

export function parseSyntax(text: string, file: string): { contents: ParsedNode | null; placeAt: PlaceAt } {
  const lines = new LineCounter();
  lines.addNewLine(0);
  for (const { index } of text.matchAll(/\n/g)) lines.addNewLine(index + 1);
  const placeAt: PlaceAt = (offset) => {
    const { line, col } = lines.linePos(offset);
    return { file, line, column: col };
  };
  if (text.includes("\0")) throw refusal(NOT_UTF8, placeAt(text.indexOf("\0")));

  // The failsafe schema leaves every value as text: 1e6, "yes" and 007 are read by the key that they belong to.
  const composer = new Composer({ schema: "failsafe", uniqueKeys: false, resolveKnownTags: false, merge: false });
  const [{ contents, errors }, second] = composer.compose(boundedTokens(text, placeAt), true, text.length);
  if (errors.length > 0) {
    const swallowed = errors[0].code === "TAB_AS_INDENT" ? undefined : swallowedSyntax(text, errors[0], placeAt);
    if (swallowed !== undefined) throw new InputError([swallowed]);
    // Later syntax errors are mostly echoes of the first, unless they are further tabs.
    const tabs = errors.filter(({ code }) => code === "TAB_AS_INDENT");
    const shown = tabs.length > 0 ? tabs : errors.slice(0, 1);
    throw new InputError(shown.map((error) => ({ place: placeAt(error.pos[0]), message: explain(error, text) })));
  }
  if (second !== undefined)
    throw refusal("a second document begins here. Keep one scenario to a file.", placeAt(second.range[0]));
  return { contents, placeAt };
}

const UNCOUNTED: readonly (CST.TokenType | null)[] = ["space", "comment", "scalar"];

/** The library takes a kilobyte for a token and a stack frame for a level, so both are limited as it reads. */
function* boundedTokens(text: string, placeAt: PlaceAt): Generator<CST.Token> {
  const parser = new Parser();
  const count = quota(
    LIMITS.tokensInFile,
    (most) => `the file has more than ${most} lines, keys, values and punctuation marks.`,
  );
  let previous = "";
  for (const lexeme of new Lexer().lex(text)) {
    const place = placeAt(parser.offset);
    const split = previous === CST.SCALAR ? splitValue(text, parser.offset, lexeme) : undefined;
    if (split !== undefined) throw refusal(split, place);
    previous = lexeme;
    // Each escape may be an error of its own.
    const escapes = lexeme.startsWith('"') ? lexeme.split("\\").length - 1 : 0;
    count(UNCOUNTED.includes(CST.tokenType(lexeme)) ? 0 : 1 + escapes, place);
    // The stack also holds the document, the outermost map and the value in hand.
    refuseDeep(parser.stack.length - 3, place);
    for (const token of parser.next(lexeme)) {
      yield token;
      if (token.type === "error") return;
    }
  }
  yield* parser.end();
}

/** An author's own words, in which YAML takes a blank for a map. */
const UNQUOTED_BLANK = /\b(say|text): +(?![ "'])[^,{]*\{[^,:]*$/;

function explain({ code, message, pos: [offset] }: YAMLError, text: string): string {
  if (code === "TAB_AS_INDENT") return ADVICE[code] ?? message;
  const [rest] = text.slice(offset, offset + 80).split("\n");
  const before = text.slice(Math.max(0, offset - 80), offset).trimEnd();
  const key = UNQUOTED_BLANK.exec(
    text.slice(text.lastIndexOf("\n", offset) + 1, offset + 1).slice(-LIMITS.textLength),
  )?.[1];
  if (key !== undefined) return `words with braces in them must be in quotes, as in ${key}: "{self} hits {target}".`;
  if (code === "UNEXPECTED_TOKEN" && /["']$/.test(before))
    return `a value that begins with a quote must end with it. Put the whole value in quotes, as in '"fuel cans" == 0'.`;
  if (code === "UNEXPECTED_TOKEN" && rest.startsWith("- ") && before.endsWith(":"))
    return "a dash and a space begin an entry of a list, which goes on a line of its own. For a negative, leave out the space, as in -health.";
  return tightColon(printable(rest)) ?? ADVICE[code] ?? `this is not valid YAML: ${printable(message.slice(0, 200))}.`;
}
