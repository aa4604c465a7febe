/** The smallest changes worth trying on a setting. */

import { childPath } from "../../scenario/compose/path.js";
import { NO_PARAMS, parseExpression } from "../../scenario/parse/expression-parser.js";
import { parseNumber } from "../../scenario/parse/numbers.js";
import type { Setting } from "../../scenario/read/settings.js";
import { printTerm, type Term } from "../../schema/expression.js";

/** A param that stands only for tactics, say, is a tactic: it is nudged and tagged as one. */
export function withParamsTagged(settings: readonly Setting[]): Setting[] {
  return settings.map((setting) => {
    if (!setting.isParam) return setting;
    const uses = settings.filter(({ param }) => param !== undefined && childPath("", param) === setting.path);
    const tags = new Set(uses.map(({ tag }) => tag));
    return tags.size === 0 || tags.has("scenario") ? setting : { ...setting, tag: uses[0].tag };
  });
}

/** The values to try in place of a setting's, as they would be written. Some may be invalid. */
export function nudgesOf({ value, shape, tag, param, isParam, path, given }: Setting): string[] {
  // A value that is a param's is nudged through the param.
  if (value === null || param !== undefined) return [];
  // Playing a step twice, or not at all, is a nudge only where the scenario counts it.
  if (!given && /\.(times|count)$/.test(path)) return [];
  const number = parseNumber(value);
  const isRuleOrTactic = tag !== "scenario";
  switch (shape.type) {
    case "whole": {
      if (number !== undefined) return [number - shape.step, number + shape.step].map(String);
      const at = shape.words.indexOf(value);
      const beside = at < 0 ? [] : [-1, 1].flatMap((step) => shape.words[at + step] ?? []);
      // The alternative to a lone word such as "never" is a number.
      return beside.length === 0 && isRuleOrTactic ? [String(shape.min)] : beside;
    }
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
      if (!isParam) return [];
      if (number !== undefined) return [number - 1, number + 1].map(String);
      return /^\d*d\d+\b/i.test(value) ? [`${value} - 1`, `${value} + 1`] : [];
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
