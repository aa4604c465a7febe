/** From one piece of text to the value that its key asks for. */
import type { EffectSpec } from "../../schema/effects.js";
import { type Expression, printTerm } from "../../schema/expression.js";
import { findKeyword, gather, hint, nearest, quoted, refusal } from "../../schema/messages.js";
import type { Shape, StepSpec } from "../../schema/shape.js";
import { parseTemplate, type Template } from "../../schema/template.js";
import { type Dialect, type ParamLookup, parseExpression, parseTruth } from "../parse/expression-parser.js";
import { foldFullWidth, inBounds, parseNumber, wholeNumber } from "../parse/numbers.js";
import type { Scalar } from "../parse/tree.js";
import { refuseWrittenNegative } from "../parse/written-negatives.js";

export type ScalarShape = Exclude<Shape, { type: "list" | "map" | "record" | "steps" | "free" }>;

export function isScalarShape(shape: Shape): shape is ScalarShape {
  return !["list", "map", "record", "steps", "free"].includes(shape.type);
}

/** `name` is the key, for messages. */
export function readValue(
  node: Scalar,
  shape: ScalarShape,
  name: string,
  params: ParamLookup,
  dialect: Dialect,
): unknown {
  const { text, place } = node;
  // Known params were filled in before now, so looking this one up can only report that it is unknown.
  const takesExpression = ["amount", "condition", "whole"].includes(shape.type);
  if (!takesExpression && /^\$[\p{L}_][\p{L}\p{N}_]*$/u.test(text)) params(text.slice(1), place);
  switch (shape.type) {
    case "text": {
      const readBlank = (inside: string): Expression =>
        parseExpression(inside, "either", place, params, { ...dialect, loose: true });
      return shape.hasBlanks ? parseTemplate(text, place, readBlank) : text;
    }
    case "amount": {
      const { loose, takes } = shape;
      const amount = parseExpression(text, takes === "either" ? takes : "amount", place, params, { ...dialect, loose });
      if (takes === undefined && node.param === undefined) refuseWrittenNegative(text, amount, loose === true);
      return amount;
    }
    case "condition":
      return parseExpression(text, shape.type, place, params, { ...dialect, loose: shape.loose });
    case "whole":
      return (
        (shape.rolled && !findKeyword(text, shape.words) && readRoll(node, params, dialect)) ||
        readWhole(node, shape, name, params)
      );
    case "flag": {
      const truth = parseTruth(text);
      if (truth === undefined) throw refusal(`${name} is true or false (yes or no), not ${quoted(text)}.`, place);
      return truth;
    }
    case "choice": {
      const option = findKeyword(text, shape.options);
      if (option !== undefined || shape.open) return option ?? text;
      throw refusal(`${name} cannot be ${quoted(text)}. ${hint(text, shape.options)}`, place);
    }
    case "die": {
      const size = Number(/^1? ?d ?(\d+)$/i.exec(foldFullWidth(text))?.[1]);
      if (shape.ladder.includes(size)) return size;
      const ladder = shape.ladder.map((sides) => `d${sides}`).join(", ");
      const advice = shape.ladder.includes(Number(text)) ? ` Did you mean "d${text}"?` : "";
      throw refusal(`${name} is one die of the ladder (${ladder}), not ${quoted(text)}.${advice}`, place);
    }
  }
}

/** A roll in place of a whole number. Undefined if the text comes to a plain number. */
function readRoll({ text, place }: Scalar, params: ParamLookup, dialect: Dialect): Expression | undefined {
  if (parseNumber(text) !== undefined) return undefined;
  const amount = parseExpression(text, "amount", place, params, { ...dialect, loose: true });
  return amount.term.type === "number" ? undefined : amount;
}

/** `0.5`, `0,5`, `1/2` or `50%`. */
function isFraction(text: string): boolean {
  return /^0,\d+$|^\d+ ?\/ ?\d+$|[%％]$/.test(text) || !Number.isInteger(parseNumber(text) ?? 0);
}

function readWhole(
  { text, place }: Scalar,
  shape: Shape & { type: "whole" },
  name: string,
  params: ParamLookup,
): number | string {
  const word = findKeyword(text, shape.words);
  if (word !== undefined) return word;
  if (shape.ifFraction !== undefined && isFraction(text))
    throw refusal(`${name} is a whole number, not ${quoted(text)}. ${shape.ifFraction}`, place);
  const bare = shape.percent ? text.replace(/ ?[%％]$/, "") : text;
  if (parseNumber(bare) !== undefined) return inBounds(wholeNumber(bare, place), shape.min, shape.max, place, name);
  const words = shape.words.length > 0 ? ` or one of ${shape.words.join(", ")}` : "";
  const problem = `${name} is a whole number${words}, not ${quoted(text)}`;
  if (/^[\p{L} -]+$/u.test(text)) {
    const isParam = gather([], () => params(text, place)) !== undefined;
    const guess = isParam ? `$${text}` : nearest(text, shape.words);
    throw refusal(`${problem}.${guess ? ` Did you mean "${guess}"?` : ""}`, place);
  }
  const { term } = parseExpression(bare, "number", place, params);
  if (term.type !== "number")
    throw refusal(`${problem}: it takes params and arithmetic, but no dice or readings.`, place);
  return inBounds(term.value, shape.min, shape.max, place, name);
}

/** A value in the one standard way of writing it. A step, a member or an item is written as its name. */
export function printValue(value: unknown, shape: Shape): string {
  if (shape.type === "die") return `d${value}`;
  if (shape.type === "amount" || shape.type === "condition") return printTerm((value as Expression).term);
  if (shape.type === "text" && shape.hasBlanks) {
    const { text } = value as Template;
    // Without quotes, `set` would read this as YAML.
    return /^[[{"']/.test(text) ? JSON.stringify(text) : text;
  }
  if (shape.type === "record") return (value as EffectSpec).name ?? (value as EffectSpec).use ?? "{…}";
  if (shape.type === "steps") return `[${(value as StepSpec[]).map(({ name }) => name).join(", ")}]`;
  if (shape.type !== "list") return String(value);
  const items = (value as unknown[]).map((item) => printValue(item, shape.of)).join(", ");
  return shape.bare && items !== "" ? items : `[${items}]`;
}
