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
  [/\bdeath save/, "fallen turn"],
  [/\b(about to|would) die\b/, "dying"],
  [/\b(dies|died|dead|killed)\b/, "death"],
  [/\b(falls|fell|down)\b/, "fall"],
  [/\bdamaged\b/, "hurt"],
  [/\battacks\b/, "attack"],
  [/\bhits\b/, "hit"],
  [/\b(leaves|leaving|exits?)\b/, "leave"],
  [/\b(arrives|arrival|enters? (a )?zone)\b/, "arrive"],
] as const;

/** Words that name no event, and for which the nearest event would be the wrong one. */
const MISTAKES = [
  [
    /^mov(es?|ed|ing|ement)$/,
    "Write on: leave for when it is about to leave a zone, or on: arrive for when it has come into one.",
  ],
  [/^reaction$/, "A reaction is on the event that it answers, such as hurt, with takes: reaction beside it."],
  [/^(bonus|free)( action)?$/, "Write on: action, and say what it takes beside it, as in takes: bonus."],
  [
    /\battacked\b/,
    "For a blow that is about to land, write on: defend. To answer the roll, declare it under events, and signal it in the attack.",
  ],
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
  const advice = MISTAKES.find(([each]) => each.test(rest))?.[1];
  if (event === undefined && advice !== undefined) return `${problem} ${advice}`;
  if (event === undefined) return `${problem} ${hint(written, all)} (An event of your own is declared under events.)`;
  if (of === undefined) return `${problem} Write on: ${event}.`;
  const struck = event === "hit" ? ` That is when one of them lands a hit. For when one is hit, write on: hurt.` : "";
  return `${problem} Write on: ${event}, and beside it of: ${of}.${struck}`;
}
