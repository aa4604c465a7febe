/** The sentences of a tuning to one plain value. A miss is never worded as a value to set. */

import type { Point } from "../../study/sweep.js";
import { type Answer, isHit, type Tuning } from "../../study/tune/tuning.js";
import { andList, capitalised, exact, joinSentences, level, levelWithInterval } from "../model/phrases.js";
import type { Words } from "../words/words.js";
import {
  caseLead,
  casesOf,
  hasCases,
  MOST_LISTED,
  type Naming,
  settingByCase,
  waysOf,
  wideningAdvice,
} from "./answers.js";

const MOST_COMBINATIONS = 2;

export function targetPhrase({ target: { metric, value } }: Tuning, words: Words): string {
  const [amount, measure] = [exact(value, words.kind(metric)), words.measure(metric)];
  if (measure.startsWith("chance of ")) return `${/^(8|1[18]\b)/.test(amount) ? "an" : "a"} ${amount} ${measure}`;
  if (metric.includes(".")) return `${amount} for ${words.subject(metric)}`;
  // A count's name is a plural, which can follow 1.0 but not 1.
  return `${amount === "1" ? "1.0" : amount} ${measure}`;
}

function tiesOf({ values, ties }: Answer, words: Words): string {
  const named = ties.map((tie) => words.values(tie));
  if (Object.keys(values).length === 1) return andList(named, MOST_LISTED);
  // A combination is long, and has commas of its own.
  return andList(
    named.map((tie) => `(${tie})`),
    MOST_COMBINATIONS,
  );
}

export function targetHeadline(result: Tuning, words: Words): string {
  if (hasCases(result)) return casesHeadline(result, words);
  const { metric } = result.target;
  const [answer] = result.answers;
  const ties = tiesOf(answer, words);
  const found = `${words.typedValues(answer.values)}, which gives ${levelWithInterval(answer.metrics[metric], words.kind(metric))}${ties && `, in a tie with ${ties}`}`;
  if (answer.miss === undefined) return `Nearest to ${targetPhrase(result, words)} is ${found}.`;
  const verdict = answer.reachable
    ? `No value tried comes near ${targetPhrase(result, words)}.`
    : `The target of ${targetPhrase(result, words)} cannot be reached in this range: every value leaves it ${answer.miss}.`;
  return `${verdict} ${targetAdvice(answer, result, words)} The closest miss is ${found}.`;
}

function casesHeadline(result: Tuning, words: Words): string {
  const { answers } = result;
  const hasHit = answers.some(isHit);
  const beyond = answers.filter(({ reachable }) => !reachable);
  const between = answers.filter(({ reachable, miss }) => reachable && miss !== undefined);
  const subject = hasHit ? "The target" : `The target of ${targetPhrase(result, words)}`;
  // Where the cases need different things, each has a note of its own.
  const [way, ...others] = new Set(beyond.map(({ widen }) => widen.length > 0 && waysOf(widen, words, false)));
  const advice = way && others.length === 0 ? `: widen ${way}` : "";
  return joinSentences([
    hasHit && `To get ${targetPhrase(result, words)}, ${settingByCase(result, words)}.`,
    beyond.length > 0 && `${subject} cannot be reached in this range for ${casesOf(beyond, words)}${advice}.`,
    between.length > 0 && `${subject} is far from every value tried for ${casesOf(between, words)}.`,
  ]);
}

export function targetAdvice(miss: Answer, result: Tuning, words: Naming): string {
  if (miss.reachable) return gapAdvice(miss, result, words);
  return wideningAdvice(miss, words, "vary something else as well", "vary something else");
}

function gapAdvice(answer: Answer, { target: { metric, value }, axes: [{ path }] }: Tuning, words: Naming): string {
  const isAbove = ({ metrics }: Point): boolean => metrics[metric].mean > value;
  const across = answer.neighbours.find((point) => isAbove(point) !== isAbove(answer));
  if (across === undefined) return "Try more values, or vary something else as well.";
  const at = ({ metrics, values }: Point): string =>
    `${level(metrics[metric], words.kind(metric))} at ${words.values(values)}`;
  const hasRoom = Math.abs(Number(answer.values[path]) - Number(across.values[path])) > 1;
  return `It jumps from ${at(answer)} to ${at(across)}, so ${hasRoom ? "try the values between" : "vary something else as well"}.`;
}

export function targetCautions(answer: Answer, result: Tuning, words: Words): (string | false)[] {
  const { values, miss, ties, monotonic } = answer;
  const subject = words.subject(result.target.metric);
  const lead = caseLead(answer, words);
  const turns =
    !monotonic &&
    `${lead ? lead + subject : capitalised(subject)} both rises and falls over this range, so other values may come close too.`;
  // The headline of a single answer has its miss or its ties already.
  if (!hasCases(result)) return [turns];
  const chosen = lead + words.values(values);
  if (miss !== undefined) return [`${chosen} leaves ${subject} ${miss}. ${targetAdvice(answer, result, words)}`, turns];
  return [ties.length > 0 && `${chosen} ties with ${tiesOf(answer, words)}.`, turns];
}
