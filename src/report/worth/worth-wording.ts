/** Prices in words. */

import { grouped } from "../../schema/messages.js";
import type { End } from "../../study/worth/ends.js";
import { LEAP } from "../../study/worth/price-search.js";
import type { Thing } from "../../study/worth/things.js";
import type { PricedThing, Pricing } from "../../study/worth/worth.js";
import { opening } from "../model/excerpts.js";
import { andList, capitalised, change, counted, level, levelWithInterval, plural } from "../model/phrases.js";
import type { Words } from "../words/words.js";

/** `Riot gear (Cy)`, `one Survivor of 4` or `Cy's Survival d6 → d8`. */
export function labelOf({ path, kind, name, owner, count, from, to }: Thing, words: Words): string {
  if (kind === "member") return count === undefined ? name : `one ${name} of ${grouped(count)}`;
  const every = count === undefined ? "" : "every ";
  if (kind !== "stat") return `${opening(name)} (${every}${owner})`;
  const step = [from, to].flatMap((value) => (value === undefined ? [] : opening(words.value(path, value))));
  return `${every}${words.path(path).name}${step.length === 2 ? ` ${step.join(" → ")}` : ""}`;
}

/** What follows a number of the knob: `zombies`, or `in toughness`. */
export function unitOf({ path, noun }: Pricing["knob"], words: Words): string {
  if (noun === undefined) return `in ${words.path(path).name}`;
  if (/(ss|x|z|ch|sh)$/.test(noun)) return `${noun}es`;
  return noun.endsWith("s") ? noun : plural(noun).replace(/lfs$/, "lves");
}

/** A price and its interval, to the digits that the runs support: `2.4` and `2.2 to 2.6`, or `over 15` and nothing. */
export function priceCells(thing: PricedThing): [price: string, interval: string] {
  const { worth, bound, unused } = thing;
  if (unused) return ["0", ""];
  const { mean, low, high } = worth;
  if (low !== null && high !== null)
    return change({ mean, low, high }, "mean").map((text) => text.replaceAll("+", "")) as [string, string];
  const rounded = (value: number, roundingMode: "floor" | "ceil" | "halfExpand"): string =>
    grouped(value, { maximumFractionDigits: 1, roundingMode, signDisplay: "negative" });
  let range = "unknown";
  if (low !== null) range = `over ${rounded(low, "floor")}`;
  else if (high !== null) range = `under ${rounded(high, "ceil")}`;
  if (bound === undefined) return [rounded(mean, "halfExpand"), range];
  // Of a price beyond the knob's range, only one end of the interval is known, and that may lie inside the range.
  return isSure(thing) ? [range, ""] : ["unknown", range === "unknown" ? "" : range];
}

function isSure({ worth: { low, high } }: PricedThing): boolean {
  return (low !== null && low > 0) || (high !== null && high < 0);
}

function sentenceOf(thing: PricedThing, { knob }: Pricing, words: Words): string {
  const [price, range] = priceCells(thing);
  const label = labelOf(thing, words);
  const subject = thing.kind === "stat" ? `Raising ${label}` : label.replace(/^one /, "One ");
  return `${subject} is worth ${price} ${unitOf(knob, words)}${range && ` (${range})`}.`;
}

/** The end of the knob's range that a price lies beyond, if it does. */
function endPassedBy({ kind, bound }: PricedThing, { helps, ends }: Pricing["knob"]): End | undefined {
  const needsEasing = (bound === "at least") !== (kind === "stat");
  return bound && ends?.[Number(needsEasing === helps)];
}

/** Whether a price is beyond the range only because the knob stops working that way. */
export function isStalled(thing: PricedThing, { knob }: Pricing): boolean {
  return endPassedBy(thing, knob)?.stalls ?? false;
}

function levelAt({ value, level: there }: End, { metric }: Pricing, words: Words): string {
  return `${level(there, words.kind(metric))} at ${grouped(value)}`;
}

/** Names the thing of each kind that is worth most, and the one that harms the party most. */
export function worthAnswer(result: Pricing, words: Words): string {
  const { metric, base, knob, things } = result;
  const now = `${capitalised(words.subject(metric))} is ${levelWithInterval(base, words.kind(metric))} with ${words.caption(knob.path)} at ${knob.value}.`;
  const sure = things.filter((thing) => isSure(thing) && !isStalled(thing, result));
  const dearest = (["item", "ability", "member", "stat"] as const).flatMap(
    (kind) => sure.find((thing) => thing.kind === kind && thing.worth.mean > 0) ?? [],
  );
  const prices = [...dearest, ...sure.filter(({ worth }) => worth.mean < 0).slice(-1)].map((thing) =>
    sentenceOf(thing, result, words),
  );
  const stalls = (knob.ends ?? []).flatMap((end) => {
    const { length } = things.filter((thing) => endPassedBy(thing, knob) === end);
    if (!end.stalls || length === 0) return [];
    const isAbove = end.value > knob.value;
    const { name } = words.path(knob.path);
    const fault = end.turns
      ? `${capitalised(words.subject(metric))} turns round as ${name} ${isAbove ? "rises" : "falls"}`
      : `${isAbove ? "Raising" : "Lowering"} ${name} ${isAbove === knob.helps ? "helps" : "hurts"} little if at all`;
    return `${fault} (${levelAt(end, result, words)}), so ${end.turns ? name : "it"} cannot price ${counted(length, "thing")}: go by what ${length === 1 ? "that adds" : "those add"} to ${words.subject(metric)}, or take another knob.`;
  });
  const none = prices.length === 0 ? ["No price is known well enough to name."] : [];
  return [now, ...prices, ...none, ...stalls].join(" ");
}

export function rangeNote(result: Pricing, words: Words): string | undefined {
  const { metric, knob } = result;
  if (knob.ends === undefined) return undefined;
  const levels = knob.ends.map((end) => levelAt(end, result, words));
  return `"Over" and "under" mark where the range of ${words.path(knob.path).name} ran out. At its ends, ${words.subject(metric)} is ${andList(levels)}. ${words.reword("`in` takes another range, as in")} ${knob.path}=LOW..HIGH.`;
}

export function leapNote({ things, knob, metric }: Pricing, words: Words): string | false {
  const leaping = things.filter(({ leaps }) => leaps).map((thing) => labelOf(thing, words));
  return (
    leaping.length > 0 &&
    `For ${andList(leaping, 4)}, ${words.subject(metric)} leaps by over ${100 * LEAP} points from one value of ${words.path(knob.path).name} to the next, so all that is known is that the price lies between those two.`
  );
}

/** Says what a price is, and what its sign means. */
export function meaningOf({ knob: { path, helps }, metric, best }: Pricing, words: Words): string {
  const [easier, harder] = helps ? ["rise", "fall"] : ["fall", "rise"];
  return `A price is how far ${words.caption(path)} must ${easier} to bring ${words.subject(metric)} back once the thing is taken away, or may ${harder} once the stat is raised. It is below 0 for what makes it ${best === "highest" ? "lower" : "higher"}. Prices do not add up.`;
}
