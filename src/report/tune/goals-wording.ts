/** The sentences of a search for goals. A miss is never worded as values to set. */

import { sumSimple } from "simple-statistics";
import { grouped } from "../../schema/messages.js";
import type { Axis } from "../../study/shared/axes.js";
import { sizeOf } from "../../study/shared/grid.js";
import type { Conflict, Goal, GoalAnswer, GoalResult, GoalTuning, Proposal } from "../../study/tune/tuning.js";
import { FIRST_VERDICT, isMet, isMissed, isUnbroken } from "../../study/tune/verdicts.js";
import { andList, band, capitalised, counted, exact, intervalAgainst, joinSentences, level } from "../model/phrases.js";
import type { ReportTerm } from "../model/report.js";
import type { Words } from "../words/words.js";
import { caseLead, casesOf, hasCases, type Naming, settingByCase, wideningAdvice } from "./answers.js";

export const DECIDING_INTERVAL: ReportTerm = {
  name: "deciding interval",
  meaning:
    "where the true figure lies, with more caution than a 95 % interval. A goal is met if all of it is inside the band, and missed if all of it is outside",
};

export function wantedOf({ band: edges, kind }: Goal): string {
  return edges.low !== undefined && edges.low === edges.high ? exact(edges.low, kind) : band(edges, kind);
}

export function levelOf(goal: GoalResult): string {
  const { kind, value, low, high = value } = goal;
  return kind === "quantile" ? grouped(value) : level({ mean: value, low, high }, kind);
}

export function decidingIntervalOf({ kind, band: edges, low, high }: GoalResult): string {
  if (high === undefined) return `${grouped(low)} or more`;
  return kind === "quantile" ? `${grouped(low)} to ${grouped(high)}` : intervalAgainst({ low, high }, edges, kind);
}

/** The object of "to meet". */
function goalsPhrase({ goals }: Proposal, words: Words): string {
  if (goals.length === 1) return `the goal for ${words.subject(goals[0].figure)} (${wantedOf(goals[0])})`;
  return goals.length === 2 ? "both goals" : `all ${goals.length} goals`;
}

export function goalsHeadline(result: GoalTuning, words: Words): string {
  if (hasCases(result)) return casesHeadline(result, words);
  const [answer] = result.answers;
  const already =
    answer.before !== undefined &&
    isMet(answer.before) &&
    `As it stands, the scenario already meets ${goalsPhrase(answer, words)}.`;
  if (!answer.reachable) return joinSentences([already, missOf(answer, result, words)]);
  if (answer.changes.length === 0)
    return `As it stands, the scenario meets ${goalsPhrase(answer, words)}: change nothing.`;
  const changes = answer.changes.map(
    ({ path, from, to }) =>
      `${words.typed(path)} to ${words.value(path, to)}${from === undefined ? "" : ` (from ${words.value(path, from)})`}`,
  );
  const { length } = answer.alternatives;
  const others =
    length === 0
      ? ""
      : ` That is the least change found, and ${counted(length, "other way")} ${length === 1 ? "is" : "are"} listed.`;
  const setting = `set ${andList(changes, changes.length)}`;
  return already
    ? `${already} It also does if you ${setting}.`
    : `To meet ${goalsPhrase(answer, words)}, ${setting}.${others}`;
}

function casesHeadline(result: GoalTuning, words: Words): string {
  const { answers, axes } = result;
  const hits = answers.filter(({ reachable }) => reachable);
  const misses = answers.filter(({ reachable }) => !reachable);
  const setting =
    axes.length === 1
      ? settingByCase(result, words)
      : `take the values from the table, which has them for ${casesOf(hits, words)}`;
  const goals = goalsPhrase(answers[0], words);
  return joinSentences([
    hits.length > 0 && `To meet ${goals}, ${setting}.`,
    misses.length > 0 &&
      `No values were found ${hits.length > 0 ? "" : `that meet ${goals} `}for ${casesOf(misses, words)}.`,
  ]);
}

function missOf(answer: GoalAnswer, result: GoalTuning, words: Words): string {
  const nearest = words.typedValues(answer.values);
  const missed = answer.goals.filter(isMissed);
  if (missed.length === 0) {
    const open = answer.goals.filter(({ status }) => status === "undecided");
    const where = andList(open.map((goal) => `${words.subject(goal.figure)} (${decidingIntervalOf(goal)})`));
    return `No values were shown to meet ${goalsPhrase(answer, words)}. The nearest, ${nearest}, may do, but ${counted(answer.runs, "run")} could not tell which side of the edge ${where} ${open.length === 1 ? "is" : "are"} on. ${goalsAdvice(answer, result.axes, words)}`;
  }
  const { screened, passedOver } = answer;
  const isAll = screened.length + passedOver.where + passedOver.invalid >= sizeOf(result.axes);
  const noun = result.axes.length === 1 ? "value" : "combination";
  const allowed = passedOver.where > 0 ? words.reword(" that `where` allows") : "";
  const verdict = isAll
    ? `No ${noun} in ${result.axes.length === 1 ? "this range" : "these ranges"}${allowed} was found to meet ${goalsPhrase(answer, words)}.`
    : `None of the ${counted(screened.length, noun)} tried was found to meet ${goalsPhrase(answer, words)}.`;
  const faults = andList(missed.map((goal) => `${words.subject(goal.figure)} ${goal.status} (${levelOf(goal)})`));
  const reasons = answer.conflicts.map((conflict) => capitalised(conflictOf(conflict, answer, words)));
  const advice = goalsAdvice(answer, result.axes, words);
  return joinSentences([verdict, ...reasons, advice, `The nearest miss is ${nearest}, which leaves ${faults}.`]);
}

function conflictOf({ goals: figures, always }: Conflict, answer: GoalAnswer, words: Words): string {
  const goals = figures.map((figure) => words.subject(figure));
  if (goals.length > 1) {
    const apart =
      goals.length === 2 ? "each can be met, but not both" : `any ${goals.length - 1} can be met, but not all`;
    return `${andList(goals)} pull against each other: ${apart}.`;
  }
  if (always !== undefined) return `${goals[0]} stays ${always} throughout.`;
  return `${goals[0]} falls on either side of its band, but never clearly in it${answer.goals.length > 1 ? ", even alone" : ""}.`;
}

/** Whether an axis of whole numbers skips some. */
function hasGaps({ values }: Axis): boolean {
  return (
    values.every(Number.isInteger) && Math.max(...values.map(Number)) - Math.min(...values.map(Number)) >= values.length
  );
}

function undecidedAdvice(goals: readonly GoalResult[], runs: number): string {
  if (goals.some((goal) => goal.status === "undecided" && isUnbroken(goal)))
    return "It takes all the runs of a check to show that something never happens, so drop `runs`.";
  return runs < FIRST_VERDICT ? "Allow more with `runs`." : "Widen the band a little, or allow more with `runs`.";
}

export function goalsAdvice(answer: GoalAnswer, axes: readonly Axis[], words: Naming): string {
  const { miss, conflicts, runs, passedOver, goals } = answer;
  if (miss === undefined) return words.reword(undecidedAdvice(goals, runs));
  const which = conflicts.some(({ goals }) => goals.length > 1) ? "one of those goals" : "the goal";
  const isInGap = conflicts.some(({ goals, always }) => goals.length === 1 && always === undefined);
  const coarse = isInGap ? axes.filter(hasGaps).map(({ path }) => words.path(path).name) : [];
  const tries = [
    coarse.length > 0 && `try the values between those of ${andList(coarse)}`,
    passedOver.where > 0 && words.reword("loosen `where`"),
    `loosen ${which}`,
  ];
  return wideningAdvice(
    answer,
    words,
    "loosen a goal too",
    `${tries.filter(Boolean).join(", ")}, or vary something else`,
  );
}

export function goalsCautions(result: GoalTuning, words: Words): (string | false)[] {
  const { answers } = result;
  const [where, invalid] = (["where", "invalid"] as const).map((why) =>
    sumSimple(answers.map(({ passedOver }) => passedOver[why])),
  );
  const reason = answers.find(({ passedOver }) => passedOver.reason !== undefined)?.passedOver.reason;
  return [
    ...answers.flatMap((answer) => [
      hasCases(result) && !answer.reachable && caseLead(answer, words) + missOf(answer, result, words),
      ...answer.goals.map(
        ({ figure, checkRuns }) =>
          checkRuns !== undefined &&
          `${caseLead(answer, words)}The result for ${words.subject(figure)} is from ${counted(checkRuns, "run")} of a check's own dice, since fresh dice showed no exception and a check can fail on one.`,
      ),
      answer.reachable &&
        answer.rejected > 0 &&
        `${caseLead(answer, words)}Fresh dice did not confirm ${counted(answer.rejected, "other combination")} that the search favoured. Since those dice had a part in the choice, a figure near an edge may be a little nearer to it than is shown.`,
    ]),
    invalid > 0 &&
      `Passed over ${counted(invalid, "combination")} that made the scenario invalid. The first was ${reason}`,
    where > 0 && `Passed over ${counted(where, "combination")} that failed ${words.reword("`where`")}.`,
  ];
}
