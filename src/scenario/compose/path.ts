/** The syntax of a path: keys and names joined by dots. */

import { quoteName } from "../../schema/expression.js";
import { type Place, quoted, refusal } from "../../schema/messages.js";
import { refuseDeep } from "../parse/budget.js";
import { QUOTED, unquote } from "../parse/scanner.js";

export interface Segment {
  text: string;
  /** Set for a bare number, which picks a list's entry from 1. */
  position?: number;
}

const SEGMENT = new RegExp(String.raw` *(?:(${QUOTED}) *|([^.]*))(\.|$)`, "y");

/** A refusal points to `place`, or else to the path itself. */
export function splitPath(path: string, place: Place = { file: path }): Segment[] {
  const segments: Segment[] = [];
  SEGMENT.lastIndex = 0;
  for (let more = true; more; ) {
    const [, inQuotes, bare = "", dot = ""] = SEGMENT.exec(path) ?? [];
    const written = inQuotes ?? bare.trimEnd();
    refuseDeep(segments.length + 1, place);
    if (written === "")
      throw refusal(`${quoted(path)} is not a path. Join keys with single dots, as in party.Ana.hp.`, place);
    segments.push(/^\d+$/.test(written) ? { text: written, position: Number(written) } : { text: unquote(written) });
    more = dot !== "";
  }
  return segments;
}

/** The keys and names of a path, with any position as its digits. */
export function keysOfPath(path: string, place?: Place): string[] {
  return splitPath(path, place).map(({ text }) => text);
}

/** The path of a key or name inside `parent`; a number is an index into a list. */
export function childPath(parent: string, key: string | number): string {
  let segment = String(key);
  if (typeof key === "number") segment = String(key + 1);
  else if (/[.="]|^['“‘]|^\d+$/.test(key)) segment = quoteName(key);
  return parent === "" ? segment : `${parent}.${segment}`;
}

/** Whether a path is `outer`, or leads through it. Both are spelt as the list of settings has them. */
export function leadsThrough(path: string, outer: string): boolean {
  return path === outer || path.startsWith(`${outer}.`);
}

/** Splits `PATH=VALUE` at the first `=` outside quotes. */
export function splitAssignment(text: string, place: Place, example: string): [path: string, value: string] {
  const match = /^((?:"[^"]*"|[^="])+)=(.*)$/s.exec(text);
  if (match === null) throw refusal(`this needs a name, an = and a value, as in ${example}.`, place);
  return [match[1].trim(), match[2].trim()];
}
