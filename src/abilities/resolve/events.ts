/** Finds the event that a word under `on` names. */
import { EVENTS } from "../../schema/effects.js";
import { findKeyword, foldName, hint, quoted } from "../../schema/messages.js";

/** Words that people put into an event's name to say whose it is, and the `of` that says so. */
const WHOSE = [
  [/\b(all(y|ies)|friends?)\b/, "friends"],
  [/\b(enem(y|ies)|opponents?)\b/, "enemies"],
  [/\bfoes?\b/, "foes"],
  [/\bmembers?\b/, "members"],
  [/\b(anyone|others?)\b/, "anyone"],
] as const;

/** Other ways of saying an event, the more particular first. */
const SAYINGS = [
  [/^(?=.*\bturn)(?=.*\b(end|after))/, "turn end"],
  [/\bturn\b/, "turn"],
  [/^(?=.*\bround)(?=.*\b(end|after))/, "round"],
  [/\b(dies|died|dead|killed)\b/, "death"],
  [/\b(falls|fell|down)\b/, "fall"],
  [/\bdamaged\b/, "hurt"],
  [/\battacks\b/, "attack"],
  [/\bhits\b/, "hit"],
] as const;

/** Says what to write in place of `written`, which is neither built in nor among the scenario's `own` events. */
export function unknownEvent(written: string, own: readonly string[]): string {
  const all = [...EVENTS, ...own];
  const words = foldName(written)
    .replace(/['’]s\b/g, "")
    .replace(/[-_]/g, " ");
  const [pattern, of] = WHOSE.find(([each]) => each.test(words)) ?? [];
  const rest = (pattern ? words.replace(pattern, "") : words).trim();
  const event = findKeyword(rest, all) ?? SAYINGS.find(([each]) => each.test(rest))?.[1];
  const problem = `on cannot be ${quoted(written)}.`;
  if (event === undefined) return `${problem} ${hint(written, all)} (An event of your own is declared under events.)`;
  if (of === undefined) return `${problem} Write on: ${event}.`;
  const struck = event === "hit" ? ` That is when one of them lands a hit. For when one is hit, write on: hurt.` : "";
  return `${problem} Write on: ${event}, and beside it of: ${of}.${struck}`;
}
