/** The smallest changes worth trying on a setting. */

import { memberLevel } from "../../engine/scenario-fields.js";
import type { Override } from "../../scenario/compose/overrides.js";
import { childPath } from "../../scenario/compose/path.js";
import { overrideOf } from "../../scenario/load.js";
import { AS_PRINTED, NO_PARAMS, parseExpression } from "../../scenario/parse/expression-parser.js";
import { parseNumber } from "../../scenario/parse/numbers.js";
import { scalar } from "../../scenario/parse/tree.js";
import { readersOf, type Setting } from "../../scenario/read/settings.js";
import { isCondition, isNumber, mapParts, partsOf, printTerm, type Term } from "../../schema/expression.js";
import { folded } from "../../schema/folding.js";
import { gather } from "../../schema/messages.js";
import type { Shape } from "../../schema/shape.js";
import { Candidate } from "../shared/candidate.js";

/** The reference's scenario with one setting changed `to` a value nearby. `ordinal` says which of its values that is. */
export class Nudge extends Candidate {
  constructor(
    reference: Candidate,
    readonly setting: Setting,
    readonly to: string,
    ordinal: number,
  ) {
    // A level is a template's param, so the whole scenario is put together anew for it too.
    const nudge = { ordinal, isParam: setting.isParam || setting.shape === memberLevel.shape };
    super(reference.base, { overrides: () => [overrideFor(setting, to)], skippable: true, reference, nudge });
  }
}

/** Only a list is read as YAML: an expression may begin with a quoted name, which YAML would take for the whole. */
export function overrideFor({ path, shape }: Setting, to: string): Override {
  if (shape.type === "list") return overrideOf(path, to, "nudge");
  const override = overrideOf(path, 0, "nudge");
  return { ...override, value: scalar(to, override.place) };
}

/** The settings that take their whole value from this one, which is a param. */
export function usesOf({ path }: Setting, settings: readonly Setting[]): Setting[] {
  return settings.filter(({ param }) => param !== undefined && childPath("", param) === path);
}

/** A param that stands only for tactics, say, is a tactic: it is nudged and tagged as one. */
export function withParamsTagged(settings: readonly Setting[]): Setting[] {
  return settings.map((setting) => {
    if (!setting.isParam) return setting;
    const uses = usesOf(setting, settings);
    const tags = new Set(uses.map(({ tag }) => tag));
    return tags.size === 0 || tags.has("scenario") ? setting : { ...setting, tag: uses[0].tag };
  });
}

/** Tells the ways of playing, to change which is no nudge, and the tactics of those who do not play as written. */
export function setAsideByPlay(settings: readonly Setting[]): (setting: Setting) => boolean {
  const isPlay = ({ path, tag }: Setting): boolean => tag === "tactic" && path.endsWith(".play");
  const plays = new Map(settings.filter((each) => isPlay(each) && each.value).map(({ path, value }) => [path, value]));
  const isAside = (setting: Setting): boolean => {
    const { path, tag } = setting;
    if (tag !== "tactic") return false;
    if (isPlay(setting)) return true;
    const holders = [...path.matchAll(/\./g)].map(({ index }) => path.slice(0, index)).reverse();
    const nearest = holders.flatMap(
      (holder) => plays.get(`${holder}.play`) ?? plays.get(`${holder}.tactics.play`) ?? [],
    );
    const isOfSide = /^party\.|\.allies\.|\.tactics\.party\./.test(path);
    const play = nearest[0] ?? (isOfSide ? plays.get("tactics.play") : undefined) ?? "written";
    // Tactics may pass to others, or hold in a fight, where those play as written.
    return play !== "written" && ![...plays.values()].includes("written");
  };
  return (setting) => {
    if (plays.size === 0) return false;
    const uses = setting.isParam ? [...usesOf(setting, settings), ...readersOf(setting.path, settings)] : [setting];
    return uses.length > 0 && uses.every(isAside);
  };
}

/** The values to try in place of a setting's, as they would be written. Some may be invalid. */
export function nudgesOf({ value, shape, tag, param, isParam, path, given, isIdle }: Setting): string[] {
  // A value that is a param's is nudged through the param.
  if (value === null || param !== undefined) return [];
  if (isIdle) return [];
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
      if (number === undefined) return shiftsOfAmount(value, termOf(value, shape, isParam), shape.takes === "either");
      return [number - 1, number + 1].filter((next) => next >= 0 || shape.takes !== undefined).map(String);
    case "condition": {
      const term = termOf(value, shape, isParam);
      return term === undefined ? [] : shiftNumbers(term).map((shifted) => printTerm(shifted));
    }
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
      return /^\d*d\d+\b/i.test(value) ? shiftsOfWhole(value) : [];
  }
}

/** Parses a param as its user wrote it, and any other value as it was printed. A param that holds others has no term. */
function termOf(value: string, shape: Shape & { type: "amount" | "condition" }, isParam: boolean): Term | undefined {
  const wanted = shape.type === "amount" && shape.takes === "either" ? "either" : shape.type;
  const dialect = isParam ? { loose: shape.loose } : AS_PRINTED;
  return gather([], () => parseExpression(value, wanted, { file: value }, NO_PARAMS, dialect).term);
}

/** A choice binds loosest, so without brackets only its last branch would move. */
function shiftsOfWhole(value: string, term?: Term): string[] {
  const isChoice = term === undefined ? /\belse\b/i.test(value) : term.type === "choice";
  if (isChoice) return [`(${value}) - 1`, `(${value}) + 1`];
  // Without a term, only a number at the very end is known to add to the whole.
  const [, start = value, last = "0"] = /^(.*[\p{L}\p{N})])\s*([-+]\s*\d+)$/u.exec(value) ?? [];
  return [-1, 1].map((step) => {
    if (term !== undefined)
      return printTerm(
        folded({ type: "operation", operator: "+", left: term, right: { type: "number", value: step } }),
      );
    const sum = Number(last.replace(/\s/g, "")) + step;
    return sum === 0 ? start : `${start} ${sum < 0 ? "-" : "+"} ${Math.abs(sum)}`;
  });
}

/** Moves the whole amount by 1, and also each number in it that is not simply added to the rest. */
function shiftsOfAmount(value: string, term: Term | undefined, mayBeCondition: boolean): string[] {
  if (term === undefined) return shiftsOfWhole(value);
  const isAmount = !mayBeCondition || isCondition(term) === false;
  const inner = (isAmount ? shiftFactors(term) : shiftNumbers(term)).map((shifted) => printTerm(shifted));
  return isAmount ? [...shiftsOfWhole(value, term), ...inner] : inner;
}

function shiftFactors(term: Term): Term[] {
  if (term.type === "number") return [];
  const isSum = term.type === "operation" && (term.operator === "+" || term.operator === "-");
  return isSum ? shiftParts(term, shiftFactors) : shiftNumbers(term);
}

/** Each way of moving one number in a term by 1. */
function shiftNumbers(term: Term): Term[] {
  if (term.type === "number") return [-1, 1].map((step) => ({ ...term, value: term.value + step }));
  if (isFlagTest(term)) return shiftParts(term, (part) => (part.type === "number" ? [] : shiftNumbers(part)));
  if (term.type !== "dice") return shiftParts(term, shiftNumbers);
  const { count, sides, keep, successes } = term;
  return shiftParts(term, (part) => {
    if (part.type !== "number" || (part !== count && part !== sides && part !== keep?.count)) return shiftNumbers(part);
    // One more die is a small step only in a pool, and a d7 is no step at all.
    const isStep = part !== sides && (keep ?? successes) !== undefined;
    return isStep ? shiftNumbers(part).filter((shifted) => shifted.type === "number" && shifted.value > 0) : [];
  });
}

/** Whether a term only asks if there is any of something, as `held > 0` and `count(foes) == 0` do. That 0 is no choice of design. */
function isFlagTest(term: Term): boolean {
  if (term.type !== "operation" || !isCondition(term)) return false;
  const tests = (subject: Term, limit: Term): boolean =>
    (subject.type === "reading" || subject.type === "headcount") && isNumber(limit, 0);
  return tests(term.left, term.right) || tests(term.right, term.left);
}

/** The term with one of its parts replaced, in each way that `shift` offers. */
function shiftParts(term: Term, shift: (part: Term) => Term[]): Term[] {
  return partsOf(term).flatMap((part, index) =>
    shift(part).map((shifted) => {
      let at = 0;
      return mapParts(term, (each) => (at++ === index ? shifted : each));
    }),
  );
}
