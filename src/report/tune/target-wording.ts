/** The sentences of a tuning. A miss is never worded as a value to set. */
import { describeValues } from "../../study/shared/grid.js";
import type { Point } from "../../study/sweep.js";
import type { Answer, Tuning, Widening } from "../../study/tune/tuning.js";
import { exact, level, levelWithInterval, listed, metricKind } from "../model/phrases.js";

const MOST_LISTED = 6;
const MOST_COMBINATIONS = 2;

export function aimOf({ target }: Tuning): string {
  return `${target.metric} = ${exact(target.value, metricKind(target.metric))}`;
}

function hasCases({ answers }: Tuning): boolean {
  return Object.keys(answers[0].for).length > 0;
}

/** A combination has commas of its own, and is long. */
function tiesOf({ values, ties }: Answer): string {
  if (Object.keys(values).length === 1) return listed(ties.map(describeValues), MOST_LISTED);
  return listed(
    ties.map((tie) => `(${describeValues(tie)})`),
    MOST_COMBINATIONS,
  );
}

export function headlineOf(result: Tuning): string {
  if (hasCases(result)) return casesHeadline(result);
  const { metric } = result.target;
  const [answer] = result.answers;
  const ties = tiesOf(answer);
  const found = `${describeValues(answer.values)}, which gives ${levelWithInterval(answer.metrics[metric], metricKind(metric))}${ties && `, in a tie with ${ties}`}`;
  if (answer.miss === undefined) return `Nearest to ${aimOf(result)} is ${found}.`;
  const verdict = answer.reachable
    ? `No value tried comes near ${aimOf(result)}.`
    : `${aimOf(result)} cannot be reached in this range: every value leaves it ${answer.miss}.`;
  return `${verdict} ${adviceOf(answer, result)} The closest miss is ${found}.`;
}

function casesHeadline(result: Tuning): string {
  const { answers, axes } = result;
  const caseOf = (answer: Answer): string => describeValues(answer.for);
  const casesOf = (some: Answer[]): string => listed(some.map(caseOf), MOST_LISTED);
  const hits = answers
    .filter(({ miss }) => miss === undefined)
    .map((answer) => `${Object.values(answer.values).join(" and ")} for ${caseOf(answer)}`);
  const beyond = answers.filter(({ reachable }) => !reachable);
  const between = answers.filter(({ reachable, miss }) => reachable && miss !== undefined);
  const subject = hits.length > 0 ? "The target" : aimOf(result);
  const ways = new Set(beyond.flatMap(({ widen }) => widen.map(({ path, direction }) => `${path} ${direction}`)));
  // Where the cases need different things, each has a note of its own.
  const oneWay = ways.size > 0 && beyond.every(({ widen }) => widen.length === ways.size);
  return [
    hits.length > 0 &&
      `For ${aimOf(result)}, set ${listed(axes.map(({ path }) => path))} to ${listed(hits, MOST_LISTED)}.`,
    beyond.length > 0 &&
      `${subject} cannot be reached in this range for ${casesOf(beyond)}${oneWay ? `: widen ${[...ways].join(", or ")}` : ""}.`,
    between.length > 0 && `${subject} is far from every value tried for ${casesOf(between)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function wayOf({ path, direction, to }: Widening): string {
  return `${path} ${direction}${to === undefined ? "" : ` to ${to}`}`;
}

/** What to try after a miss; nothing after a hit. */
export function adviceOf(answer: Answer, result: Tuning): string | undefined {
  const { miss, reachable, widen } = answer;
  if (miss === undefined) return undefined;
  if (reachable) return gapAdvice(answer, result);
  if (widen.length === 0) return "No wider range was seen to help, so vary something else.";
  const enough = widen.filter(({ to }) => to !== undefined);
  return enough.length > 0
    ? `Widen ${enough.map(wayOf).join(", or ")}.`
    : `Widen ${widen.map(wayOf).join(", or ")}, though that alone may not be enough.`;
}

function gapAdvice(answer: Answer, { target: { metric, value }, axes: [{ path }] }: Tuning): string {
  const isAbove = ({ metrics }: Point): boolean => metrics[metric].mean > value;
  const across = answer.neighbours.find((point) => isAbove(point) !== isAbove(answer));
  if (across === undefined) return "Try more values, or vary something else as well.";
  const at = ({ metrics, values }: Point): string =>
    `${level(metrics[metric], metricKind(metric))} at ${describeValues(values)}`;
  const hasRoom = Math.abs(Number(answer.values[path]) - Number(across.values[path])) > 1;
  return `It jumps from ${at(answer)} to ${at(across)}, so ${hasRoom ? "try the values between" : "vary something else as well"}.`;
}

export function cautionsOf(answer: Answer, result: Tuning): (string | false)[] {
  const { metric } = result.target;
  const { values, miss, ties, monotonic } = answer;
  const lead = hasCases(result) && `For ${describeValues(answer.for)}: `;
  return [
    lead &&
      miss !== undefined &&
      `${lead}${describeValues(values)} leaves ${metric} ${miss}. ${adviceOf(answer, result)}`,
    lead && miss === undefined && ties.length > 0 && `${lead}${describeValues(values)} ties with ${tiesOf(answer)}.`,
    !monotonic &&
      `${lead || ""}${metric} is not monotonic over this range: it both rises and falls, so other values may come close too.`,
  ];
}
