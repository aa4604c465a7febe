/** Reading the values to try at a path. */

import { overrideOf, pairsOf } from "../../scenario/load.js";
import { optionPlace } from "../../scenario/option-mentions.js";
import { parseTruth } from "../../scenario/parse/expression-parser.js";
import { NUMBER, parseNumber, plainSigns, wholeNumber } from "../../scenario/parse/numbers.js";
import { printable } from "../../scenario/parse/tree.js";
import type { Setting } from "../../scenario/read/settings.js";
import type { Scenario } from "../../scenario/scenario.js";
import { findKeyword, grouped, LIMITS, type Place, quoted, refusal } from "../../schema/messages.js";

export type Value = number | string | boolean;

/** By path: a list of values, or text such as `2..12`, `0..50:5`, `d4..d12` or `a,b,c`. */
export type Vary = Readonly<Record<string, string | readonly Value[]>> | ReadonlyMap<string, string | readonly Value[]>;

export interface Axis {
  /** As the user wrote it. */
  path: string;
  values: Value[];
  /** Whether the values run from less to more, so that each has neighbours. */
  ordered: boolean;
}

export function tooManyPoints(count: number, place?: Place): Error {
  return refusal(
    `that is ${grouped(count)} points, past the limit of ${grouped(LIMITS.gridPoints)}. Use fewer values, or a step as in 0..100:5.`,
    place,
  );
}

/** Reads each of `groups`, which are keyed by the option that names them in messages. */
export function axesOf(scenario: Scenario, groups: Readonly<Record<string, Vary | undefined>>): Axis[][] {
  const varied = new Set<Setting["path"]>();
  return Object.entries(groups).map(([option, vary]) =>
    pairsOf(vary).map(([path, written]) => {
      const place = optionPlace(option, `${path}=${written}`);
      const setting = scenario.settingAt({ ...overrideOf(path, 0, option), place });
      if (setting === undefined)
        throw refusal(`${quoted(printable(path))} is not a value that changes a run, so it cannot be varied.`, place);
      if (varied.has(setting.path))
        throw refusal(`${setting.path} is varied twice. Give all its values in one flag.`, place);
      varied.add(setting.path);
      const values = typeof written === "string" ? parseValues(printable(written), setting, place) : [written].flat();
      return axisOf(printable(path), values, place);
    }),
  );
}

/** A number, or a die's faces; NaN for anything else. */
export function magnitudeOf(value: Value): number {
  return typeof value === "number" ? value : Number(/^d(\d+)$/.exec(String(value))?.[1]);
}

function axisOf(path: string, values: Value[], place: Place): Axis {
  if (values.length === 0) throw refusal("there are no values to try.", place);
  if (values.length > LIMITS.gridPoints) throw tooManyPoints(values.length, place);
  if (new Set(values).size < values.length)
    throw refusal(`the value ${values.find((value, index) => values.indexOf(value) < index)} is listed twice.`, place);
  const sizes = values.map(magnitudeOf);
  return { path, values, ordered: sizes.every((size, i) => (i === 0 ? !Number.isNaN(size) : size > sizes[i - 1])) };
}

const GROUPED_NUMBER = String.raw`(\d+|\d{1,3}(,\d{3})+)`;
const GROUPED_RANGE = new RegExp(String.raw`^${GROUPED_NUMBER}\.\.${GROUPED_NUMBER}(:${GROUPED_NUMBER})?$`);

const END = `[+-]?${NUMBER} ?%?`;
const DASHED_NUMBERS = new RegExp(`^(${END})( *- *)(${END})( *:.*)?$`, "i");
const DASHED_DICE = /^(1?d\d+)( *- *)(1?d\d+)( *:.*)?$/i;

/** `2-5` as `2..5`. `10 - 2` stays a subtraction, and so does `d4-d8` where an amount belongs. */
function withDots(text: string, { shape }: Setting): string {
  const [, from, dash, to, step = ""] =
    (shape.type === "die" ? DASHED_DICE : DASHED_NUMBERS).exec(plainSigns(text)) ?? [];
  if (dash === undefined || (dash !== "-" && Number(parseNumber(from)) > Number(parseNumber(to)))) return text;
  return `${from}..${to}${step}`;
}

const LONE_VALUE = new RegExp(String.raw`^(?:${END}|\d*d\d+)(?:(?:\.\.|[-+:])(?:${END}|\d*d\d+))*$`, "i");

/** PowerShell hands `2,3,4` over as `2 3 4`. Read as one value, `10 100` would be 10,100 and `-20 -10` would be -30. */
function refuseSpacedValues(text: string, { shape }: Setting, place: Place): void {
  const words = plainSigns(text).split(/ +/);
  const keywords = shape.type === "choice" ? shape.options : shape.type === "whole" ? shape.words : [];
  const isValue = (word: string): boolean =>
    LONE_VALUE.test(word) || (shape.type === "flag" ? parseTruth(word) : findKeyword(word, keywords)) !== undefined;
  // Thousands as in 1 000, or dice with a modifier as in 2d6 +1.
  const isOne = /\d 0\d\d(?!\d)|d\d+ +[+-]/i.test(words.join(" ")) || findKeyword(text, keywords) !== undefined;
  if (words.length > 1 && !isOne && words.every(isValue)) {
    throw refusal(
      `${quoted(text)} has only spaces between its values. Write ${quoted(words.join(","))}, and in PowerShell put the whole PATH=VALUES in quotes.`,
      place,
    );
  }
}

function parseValues(written: string, setting: Setting, place: Place): Value[] {
  // Only as a whole can 1,000-2,000 be told from a list.
  const text = GROUPED_RANGE.test(withDots(written, setting)) ? withDots(written, setting) : written;
  // No value is written 000 or 050, so such a comma marks thousands. In 1..2,500 it could as well begin a value.
  const hasThousands = /\d,0\d\d(?!\d)/.test(text);
  if (hasThousands && GROUPED_RANGE.test(text)) return parseRange(text, setting, place);
  if (hasThousands || (GROUPED_RANGE.test(text) && text.includes(",")))
    throw refusal(
      "commas separate values here. Write thousands as 1000 or 1_000, or put a space after a comma between values.",
      place,
    );
  return splitAtCommas(text).flatMap((part) => {
    if (part === "") throw refusal("a value is empty. Write 2..12, 0..50:5, d4..d12 or a,b,c.", place);
    refuseSpacedValues(part, setting, place);
    const range = plainSigns(withDots(part, setting));
    if (!/^[[{"']/.test(part) && range.includes("..")) return parseRange(range, setting, place);
    if (setting.shape.type === "die") return part.toLowerCase().replace(/^1d/, "d");
    return (setting.shape.type === "flag" ? parseTruth(part) : parseNumber(withoutPercent(part, setting))) ?? part;
  });
}

function withoutPercent(text: string, { shape }: Setting): string {
  return shape.type === "whole" && shape.percent ? text.replace(/ ?%$/, "") : text;
}

/** Commas inside brackets or quotes do not count. */
function splitAtCommas(text: string): string[] {
  const parts = [""];
  let depth = 0;
  for (const [piece] of text.matchAll(/"[^"]*"|./gu)) {
    if (piece === "," && depth === 0) parts.push("");
    else parts[parts.length - 1] += piece;
    if ("[{(".includes(piece)) depth++;
    else if (")}]".includes(piece)) depth--;
  }
  return parts.map((part) => part.trim());
}

function parseRange(text: string, setting: Setting, place: Place): Value[] {
  const match = /^([^:]+?) *\.\. *([^:]+?)(?: *: *(.+))?$/.exec(text);
  if (match === null)
    throw refusal(`${quoted(text)} is not a range. It needs both ends, as in 2..12 or 0..50:5.`, place);
  const step = wholeNumber(withoutPercent(match[3] ?? "1", setting), place);
  if (step < 1) throw refusal("a range's step is 1 or more.", place);

  const { shape } = setting;
  const ladder = /^1?d\d+$/i.test(match[1]) ? (shape.type === "die" ? shape.ladder : []) : undefined;
  const [from, to] = [match[1], match[2]].map((end) => {
    if (ladder === undefined) return wholeNumber(withoutPercent(end, setting), place);
    const rung = ladder.indexOf(Number(/^1?d(\d+)$/i.exec(end)?.[1]));
    if (rung >= 0) return rung;
    throw refusal(
      ladder.length === 0
        ? `${setting.path} is not a die of a ladder. List its values, as in d4,d6,d8.`
        : `${quoted(end)} is not on the ladder (${ladder.map((size) => `d${size}`).join(", ")}).`,
      place,
    );
  });
  if (from > to) throw refusal(`the range ${quoted(text)} is empty. Put the lower end first.`, place);
  const length = Math.floor((to - from) / step) + 1;
  if (length > LIMITS.gridPoints) throw tooManyPoints(length, place);
  return Array.from({ length }, (_, i) => (ladder === undefined ? from + i * step : `d${ladder[from + i * step]}`));
}
