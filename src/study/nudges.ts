/** The smallest changes worth trying on a setting. */
import { printTerm, type Term } from "../engine/expression.js";
import { NO_PARAMS, parseExpression } from "../scenario/expression-parser.js";
import { parseNumber } from "../scenario/numbers.js";
import type { Setting } from "../scenario/settings.js";

/** The values to try in place of a setting's, as they would be written. Some may be invalid. */
export function nudgesOf({ value, shape, tag, param, isParam, path, given }: Setting): string[] {
  // A value that is a param's is nudged through the param.
  if (value === null || param !== undefined) return [];
  // Playing a step twice, or not at all, is a nudge only where the scenario counts it.
  if (!given && /\.(times|count)$/.test(path)) return [];
  const number = parseNumber(value);
  const isRuleOrTactic = tag !== "scenario";
  switch (shape.type) {
    case "whole":
      if (number !== undefined) return [number - shape.step, number + shape.step].map(String);
      return [-1, 1].flatMap((step) =>
        shape.words.includes(value) ? (shape.words[shape.words.indexOf(value) + step] ?? []) : [],
      );
    case "die": {
      const size = Number(value.replace(/^\d*d/i, ""));
      const step = shape.ladder[1] - shape.ladder[0];
      return [`d${size - step}`, `d${size + step}`];
    }
    case "amount":
      return number === undefined
        ? [`${value} - 1`, `${value} + 1`]
        : [number - 1, number + 1].filter((next) => next >= 0).map(String);
    case "condition":
      return isParam && value.includes("$")
        ? []
        : shiftNumbers(parseExpression(value, "condition", { file: value }, NO_PARAMS).term).map((term) =>
            printTerm(term),
          );
    case "flag":
      return isRuleOrTactic ? [String(value !== "true")] : [];
    case "choice":
      return isRuleOrTactic ? shape.options.filter((option) => option !== value) : [];
    case "list": {
      const items = value.slice(1, -1).split(", ");
      if (!isRuleOrTactic || value === "[]") return [];
      return shape.of.type === "choice" ? items.map((_, i) => `[${items.toSpliced(i, 1).join(", ")}]`) : ["[]"];
    }
    default:
      return isParam && number !== undefined ? [number - 1, number + 1].map(String) : [];
  }
}

/** Each way of moving one number in a term by 1. */
function shiftNumbers(term: Term): Term[] {
  switch (term.type) {
    case "number":
      return [-1, 1].map((step) => ({ ...term, value: term.value + step }));
    case "not":
      return shiftNumbers(term.operand).map((operand) => ({ ...term, operand }));
    case "operation":
      return [
        ...shiftNumbers(term.left).map((left) => ({ ...term, left })),
        ...shiftNumbers(term.right).map((right) => ({ ...term, right })),
      ];
    default:
      return [];
  }
}
