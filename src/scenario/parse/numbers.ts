/** Numbers as people type them, in files and in flags alike. */
import { grouped, type Place, quoted, refusal } from "../../schema/messages.js";

/** `1,000,000`, `1_000_000`, `1 000 000`, `1e6`, `10k`, `1.5M`, `0.25`. Has no capturing group. */
export const NUMBER = String.raw`(?:[1-9]\d{0,2}(?:[,' ]\d{3})+(?!\d)|\d+(?:_\d+)*|(?=\.\d))(?:\.\d+)?(?:e[+-]?\d+|[km])?`;

const SIGNED_NUMBER = new RegExp(`^([+-]?) ?(${NUMBER})$`, "i");

/** Folds the full-width digits, letters and signs of an East Asian keyboard to their plain forms. */
export function foldFullWidth(text: string): string {
  return text.replace(/[！-～]/g, (char) => char.normalize("NFKC"));
}

/** Folds the minus signs, full-width digits and operators of word processors to their plain forms. */
export function plainSigns(text: string): string {
  return foldFullWidth(text)
    .replace(/[−–—‐‑]/g, "-")
    .replace(/[×÷≤≥≠…]/g, (sign) => ({ "×": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!=", "…": ".." })[sign] ?? sign);
}

/** Undefined if the text is not a number. `shift` moves the decimal point, exactly. */
export function parseNumber(text: string, shift = 0): number | undefined {
  const match = SIGNED_NUMBER.exec(plainSigns(text).trim());
  if (match === null) return undefined;
  const [digits, exponent = "0"] = match[2]
    .toLowerCase()
    .replace(/[,_' ]/g, "")
    .replace("k", "e3")
    .replace("m", "e6")
    .split("e");
  const value = Number(`${match[1]}${digits}e${Number(exponent) + shift}`);
  return Number.isFinite(value) ? value + 0 : undefined;
}

export function wholeNumber(text: string, place: Place): number {
  const value = parseNumber(text);
  if (value === undefined) throw refusal(`${quoted(text)} is not a number.`, place);
  if (/^\D? ?\d{1,3}\.\d{3}$/.test(foldFullWidth(text).trim())) {
    throw refusal(`${quoted(text)} could be a fraction or thousands. Write a whole number without a dot.`, place);
  }
  if (!Number.isInteger(value)) throw refusal(`${quoted(text)} is a fraction, and a whole number belongs here.`, place);
  return value;
}

export function inBounds(value: number, min: number, max: number, place: Place, name: string): number {
  if (value < min) throw refusal(`${name} must be at least ${grouped(min)}, and is ${grouped(value)}.`, place);
  if (value > max) throw refusal(`${name} is ${grouped(value)}, past its limit of ${grouped(max)}.`, place);
  return value;
}

/** A number that may be written as a percentage: `70%` has the value 0.7. */
export function parseQuantity(text: string, place: Place): { value: number; percent: boolean } {
  const plain = plainSigns(text).trim();
  const percent = plain.endsWith("%");
  const value = percent ? parseNumber(plain.slice(0, -1), -2) : parseNumber(plain);
  if (value !== undefined) return { value, percent };
  const advice = /\d,\d/.test(plain) ? " Write decimals with a dot." : "";
  throw refusal(`${quoted(text)} is not a number.${advice}`, place);
}

/** `70%` or `0.7`. */
export function parseRate(text: string, place: Place): number {
  const { value, percent } = parseQuantity(text, place);
  if (!percent && value > 1 && value <= 100) {
    throw refusal(`${quoted(text)} is ambiguous for a rate. Write ${text.trim()}% or ${parseNumber(text, -2)}.`, place);
  }
  if (value < 0 || value > 1) throw refusal(`a rate lies between 0% and 100%, and ${quoted(text)} does not.`, place);
  return value;
}

/** A value of a metric: a rate, or for a mean a plain number. */
export function parseLevel(
  text: string,
  { kind, isSigned }: { kind: "rate" | "mean"; isSigned?: true },
  place: Place,
): number {
  if (kind === "rate") return parseRate(text, place);
  const { value, percent } = parseQuantity(text, place);
  if (percent) throw refusal(`${quoted(text)} is a percentage, and this figure is a count. Leave out the %.`, place);
  if (value < 0 && !isSigned) throw refusal(`a count is never below 0, and ${quoted(text)} is.`, place);
  return value;
}
