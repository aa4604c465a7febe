/** Inside `{ }` and `[ ]`, YAML ends a value at a comma or a brace, even in the middle of `max(1, d6)` or `2d{0,1}`. */
import { LIMITS } from "../../schema/messages.js";
import { printable } from "./tree.js";

const CLOSING: Readonly<Record<string, string>> = { "(": ")", "{": "}" };

/** Advice, if the unquoted `value` that begins at `offset` was cut short in that way. */
export function splitValue(text: string, offset: number, value: string): string | undefined {
  const end = offset + value.length;
  const opensFaces = text[end] === "{" && /(?<!\p{L})d$/iu.test(value);
  const opensBracket = value.includes("(") && /^ *,/.test(text.slice(end, end + 10));
  const whole = opensFaces || opensBracket ? wholeValue(text.slice(offset, offset + LIMITS.textLength)) : undefined;
  if (whole === undefined || whole.length <= value.length) return undefined;
  const inQuotes = /["\\]/.test(whole) ? `'${whole.replaceAll("'", "''")}'` : `"${whole}"`;
  return `inside { } or [ ], YAML ends a value at a ${opensFaces ? "brace" : "comma"}. Quote it: ${printable(inQuotes)}`;
}

/** Up to the first comma or closing mark that is in no bracket. Undefined if its brackets do not match by then. */
function wholeValue(rest: string): string | undefined {
  const open: string[] = [];
  for (const { 0: mark, index } of rest.matchAll(/[(){},\]\n]|: | #|$/g)) {
    if (Object.hasOwn(CLOSING, mark)) open.push(CLOSING[mark]);
    else if (open.length === 0) return rest.slice(0, index).trimEnd();
    else if (mark !== "," && mark !== open.pop()) break;
  }
  return undefined;
}
