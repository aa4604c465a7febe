/** Numbers and lists in words. A number has no more digits than the runs can support. */

import type { Band } from "../../scenario/expect/bands.js";
import { grouped } from "../../schema/messages.js";
import { halfWidth, type Interval } from "../../stats/intervals.js";

export { andList, capitalised, counted, cutShort, plural } from "../../schema/wording.js";

/** Only a rate is written in a way of its own, as a percentage. */
export type FigureKind = "rate" | "mean" | "quantile";
export type Measured = Interval & { mean: number };

/** A rate is in percent, without the sign. */
export function scaled(value: number, kind: FigureKind): number {
  return kind === "rate" ? 100 * value : value;
}

function withUnit(text: string, kind: FigureKind): string {
  return kind === "rate" ? `${text} %` : text;
}

/** How many decimals it takes to show the first digit of a number above 0. */
function firstDecimal(value: number): number {
  return Math.max(0, -Number(value.toExponential().split("e")[1]));
}

/** Decimals that show the first digit of a half-width, and the second too if the first is 1 or 2. */
function decimalsFor(half: number): number {
  return half > 0 ? Math.min(8, firstDecimal(half / 3)) : 0;
}

export function fixed(value: number, decimals: number): string {
  const text = grouped(value, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
  return /^-[0.]*$/.test(text) ? text.slice(1) : text;
}

function isZero(text: string): boolean {
  return /^[0.]*$/.test(text);
}

/** Writes values of one estimate, all to the same digits, and without a unit. */
function writerFor(estimate: Interval, kind: FigureKind): (value: number) => string {
  return (value) => fixed(scaled(value, kind), decimalsFor(scaled(halfWidth(estimate), kind)));
}

/** An upper bound, rounded up to one digit. */
function bound(percent: number): { value: number; decimals: number } {
  const decimals = firstDecimal(percent);
  const scale = Number(`1e${decimals}`);
  return { value: Math.ceil(percent * scale) / scale, decimals };
}

/** `81.46 %` or `21.51`. Only the impossible is `0 %`: what was just never seen is `under 0.0004 %`. */
export function level(estimate: Measured, kind: FigureKind): string {
  if (kind !== "rate") return estimate.mean === 0 ? "0" : writerFor(estimate, kind)(estimate.mean);
  if (estimate.low === estimate.high) return `${100 * estimate.mean} %`;
  if (estimate.mean === 0 || estimate.mean === 1) {
    const { value, decimals } = bound(200 * halfWidth(estimate));
    return estimate.mean === 0 ? `under ${fixed(value, decimals)} %` : `over ${fixed(100 - value, decimals)} %`;
  }
  return `${writerFor(estimate, kind)(estimate.mean)} %`;
}

/** `81.38 to 81.53 %`; nothing where `level` has given a bound already. */
export function interval(estimate: Measured, kind: FigureKind): string {
  if (kind === "rate" && (estimate.mean === 0 || estimate.mean === 1)) return "";
  const write = writerFor(estimate, kind);
  return withUnit(`${write(estimate.low)} to ${write(estimate.high)}`, kind);
}

/** An interval that is held against a band, where an end that is near the band's edge gets the digits that tell them apart. */
export function intervalAgainst({ low, high }: Interval, edges: Band, kind: FigureKind): string {
  const usual = decimalsFor(scaled(halfWidth({ low, high }), kind));
  const write = (end: number): string => {
    const gaps = [edges.low ?? end, edges.high ?? end].map((edge) => scaled(Math.abs(end - edge), kind));
    return fixed(scaled(end, kind), Math.min(8, Math.max(usual, ...gaps.filter((gap) => gap > 0).map(firstDecimal))));
  };
  return withUnit(`${write(low)} to ${write(high)}`, kind);
}

export function levelWithInterval(estimate: Measured, kind: FigureKind): string {
  const range = interval(estimate, kind);
  return `${level(estimate, kind)}${range === "" ? "" : ` (${range})`}`;
}

/** A difference and its interval: `+3.2 points` and `+2.9 to +3.5`. An interval that leaves out 0 never ends at `0.0`. */
export function change(estimate: Measured, kind: FigureKind): [mean: string, range: string] {
  const isClear = estimate.low > 0 || estimate.high < 0;
  const write = (value: number): string => {
    let text = writerFor(estimate, kind)(value);
    if (isClear && isZero(text)) text = grouped(scaled(value, kind), { maximumSignificantDigits: 1 });
    return text.startsWith("-") || isZero(text) ? text : `+${text}`;
  };
  const mean = write(estimate.mean);
  const unit = /^[-+]1$/.test(mean) ? " point" : " points";
  return [mean + (kind === "rate" ? unit : ""), `${write(estimate.low)} to ${write(estimate.high)}`];
}

/** A value to the digits of a difference that is shown beside it. */
export function levelBeside(value: number, difference: Interval, kind: FigureKind): string {
  return withUnit(writerFor(difference, kind)(value), kind);
}

/** Three digits, for a figure that is shown without an interval. */
export function rough(value: number, kind: FigureKind = "mean"): string {
  const size = scaled(value, kind);
  if (Math.abs(size) >= 100) return withUnit(fixed(size, 0), kind);
  if (kind !== "rate") return grouped(size, { maximumSignificantDigits: 3 });
  if (size < 1) return `${grouped(size, { maximumSignificantDigits: 2 })} %`;
  const text = grouped(size, { minimumSignificantDigits: 3, maximumSignificantDigits: 3 });
  return text === "100" ? "over 99.9 %" : `${text} %`;
}

/** A share to the whole percent, for a figure that rests on few runs. A dash stands for a share of nothing. */
export function wholePercent(share: number | undefined): string {
  if (share === undefined) return "–";
  const whole = Math.round(Number((100 * share).toFixed(8)));
  if (whole === 0 && share > 0) return "under 1 %";
  return whole === 100 && share < 1 ? "over 99 %" : `${fixed(whole, 0)} %`;
}

/** A count to two digits, for a figure that rests on few runs. */
export function twoDigits(count: number): string {
  return count >= 10 ? fixed(count, 0) : grouped(count, { maximumSignificantDigits: 2 });
}

/** A value that the user gave, such as a target. */
export function exact(value: number, kind: FigureKind): string {
  return withUnit(grouped(scaled(value, kind), { maximumSignificantDigits: 10 }), kind);
}

export function band({ low, high }: Band, kind: FigureKind): string {
  if (low === undefined) return `at most ${exact(high ?? 0, kind)}`;
  return high === undefined ? `at least ${exact(low, kind)}` : `${exact(low, kind)} to ${exact(high, kind)}`;
}

export function nameWithVariant(name: string, variant: string | undefined): string {
  return variant === undefined ? name : `${name} (${variant})`;
}

/** Leaves out those that are empty or missing. */
export function joinSentences(sentences: readonly (string | false | undefined)[]): string {
  return sentences.filter(Boolean).join(" ");
}

/** A word that a POSIX shell reads back as it is. */
export function shellWord(word: string): string {
  return /^[\p{L}\p{N}_@%+=:,./-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** Text as part of a file's name. */
export function slug(text: string): string {
  return [...text.toLowerCase().replace(/[^\p{L}\p{N}_]+/gu, "-")].slice(0, 40).join("").replace(/^-|-$/g, "");
}
