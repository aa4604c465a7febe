/** A cell in which a number, a die or an expression belongs, as a spreadsheet writes it out. */
import { type Place, quoted, refusal } from "../../schema/messages.js";
import { plainSigns } from "../parse/numbers.js";
import { dateFault } from "./grid.js";

/** The name of a month, whole or cut short, in the languages of western Europe. */
const MONTH = String.raw`(?:jan|ene|gen|f[eé][bv]|m[aä]r|mrz|mrt|a[pbv]r|ma[yijg]|mei|ju[nli]|giu|lug|aug|ago|aoû|se[pt]|o[ckut]t|nov|d[eéi][cz])\p{L}{0,6}\.?`;
const TIME = String.raw`\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m|z)?`;
const DATES = [
  String.raw`\d{1,2}\.?[-/ ]?${MONTH}(?:,?[-/ ]\d{2,4})?`,
  String.raw`${MONTH}(?:[-/]\d\d(?:\d\d)?| \d{1,4}(?:, \d{4})?)`,
  String.raw`\d{1,2}(?:[-/]|\. ?)\d{1,2}(?:[-/]|\. ?)\d\d(?:\d\d)?`,
  String.raw`\d{4}(?:[-/]|\. ?)\d{1,2}(?:[-/]|\. ?)\d{1,2}\.?`,
  // Nobody pads a division or a subtraction with zeros.
  String.raw`0\d[-/]\d{1,4}|\d{1,4}[-/]0\d`,
  String.raw`\d{1,2}\.\d{1,2}\.`,
  String.raw`(?:\d{4}年)?\d{1,2}月\d{1,2}日`,
];
const DATE = new RegExp(`^(?:(?:${DATES.join("|")})(?:[ T]${TIME})?|${TIME})$`, "iu");

/** `8,0`, `1.000,00` and `1,00E+03`. A comma before three digits is not among them. */
const DECIMAL_COMMA = /^([+-]?(?:\d+|\d{1,3}(?:[. ']\d{3})+)),(\d{1,2}|\d{4,})((?:e[+-]?\d+)? ?%?)$/i;

/**
 * A stat block's `12 (2d8 + 3)` or `13 (natural armor)`, where the number counts. `2(1d6 + 1)`, `2 (d6 + 1)` and
 * `2 ($players)` are likelier to be products, and are left to be refused.
 */
const ANNOTATED = /^([+-]?\d+(?:[.,]\d+)*) +\((?! *d\d)[^()$]+\)$/i;

/** The text that YAML would have for it. `isDeclared` knows the scenario's own names, since a stat may be called `mar`. */
export function numericText(
  text: string,
  place: Place,
  hasDecimalCommas: boolean,
  isDeclared: (word: string) => boolean,
): string {
  const plain = plainSigns(text);
  const figure = ANNOTATED.exec(plain)?.[1];
  if (figure !== undefined) return numericText(figure, place, hasDecimalCommas, isDeclared);
  if (DATE.test(plain) && !isDeclared(/\p{L}*(?=\P{L}*$)/u.exec(plain)?.[0] ?? ""))
    throw refusal(dateFault(text), place);
  if (/^n\/a$/i.test(plain) && !isDeclared("n"))
    throw refusal(`${quoted(text)} is not a value. Leave the cell empty for the default.`, place);
  if (/^\d+ *(?:ft|feet)\b/i.test(plain)) {
    const advice = "Write the number alone; for a range, that is the number of zones.";
    throw refusal(`${quoted(text)} has a unit. ${advice}`, place);
  }
  const bracketed = /^\(([\d.,]+)\)$/.exec(plain)?.[1];
  if (bracketed !== undefined) {
    const advice = `Write -${bracketed} or ${bracketed}.`;
    throw refusal(`${quoted(text)} is how some spreadsheets show a negative number. ${advice}`, place);
  }
  if (hasDecimalCommas && /^[+-]?[1-9]\d{0,2},\d{3}$/.test(plain))
    throw refusal(`${quoted(text)} could be a fraction or thousands. Write a whole number without a comma.`, place);
  const [, whole, fraction, rest] = DECIMAL_COMMA.exec(plain) ?? [];
  const number = whole === undefined ? text : `${whole.replace(/[. ']/g, "")}.${fraction}${rest}`;
  return number.replace(/^([+-]?\d+)\.(?:0{1,2}|0{4,})(?= ?%?$)/, "$1");
}
