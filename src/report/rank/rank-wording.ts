/** A ranking in sentences. */

import { grouped } from "../../schema/messages.js";
import type { Choice } from "../../study/rank/choices.js";
import type { RankedCandidate, Ranking } from "../../study/rank/rank.js";
import { SCREENING_RUNS } from "../../study/rank/tactics.js";
import { andList, capitalised, change, counted, joinSentences, level, levelWithInterval } from "../model/phrases.js";
import { type Label, type ReportTerm, termOf } from "../model/report.js";
import type { Words } from "../words/words.js";

/** If the median candidate's rate is nearer than this to certainty, the rates cannot differ by much. */
const SATURATED = 0.99;

/** What is chosen: a path, or a part of a build, whose abilities are printed with a capital. */
export function headingOf(of: string, result: Ranking, words: Words): ReportTerm {
  return result.of === "builds" ? { name: /\d/.test(of) ? of : capitalised(of), code: of } : words.path(of);
}

export function optionOf({ of, option }: Pick<Choice, "of" | "option">, result: Ranking, words: Words): Label {
  return result.of === "builds" ? String(option) : words.cell(of, option);
}

export function describeChoice(choice: Pick<Choice, "of" | "option">, result: Ranking, words: Words): string {
  return `${headingOf(choice.of, result, words).name} = ${termOf(optionOf(choice, result, words)).name}`;
}

export function describeCandidate({ choices }: RankedCandidate, result: Ranking, words: Words): string {
  return Object.entries(choices)
    .map(([of, option]) => describeChoice({ of, option }, result, words))
    .join(", ");
}

/** `108 builds for Ana`. */
export function describeCandidates({ of, seat, where, candidates: { length } }: Ranking): string {
  if (seat !== undefined) return `${counted(length, "build")} for ${seat.count > 1 ? `every ${seat.name}` : seat.name}`;
  return `${counted(length, "combination")}${of === "tactics" ? " of tactics" : ""}${where ? ` where ${where}` : ""}`;
}

export function rankAnswer(result: Ranking, words: Words): string {
  return joinSentences([bestSentence, currentSentence, gapSentence].map((write) => write(result, words)));
}

function bestSentence(result: Ranking, words: Words): string {
  const { candidates, metric } = result;
  const [first] = candidates;
  const has = `${describeCandidate(first, result, words)}: ${words.subject(metric)} is ${levelWithInterval(first.metrics[metric], words.kind(metric))}`;
  const tied = candidates.filter(({ tier }) => tier === 1).length;
  if (candidates.length === 1) return `There is only ${has}.`;
  if (tied === candidates.length)
    return `None of the ${describeCandidates(result)} can be told from the rest. The first is ${has}.`;
  if (tied === 1) return `The best of ${describeCandidates(result)} is ${has}.`;
  return `Of ${describeCandidates(result)}, the best ${grouped(tied)} cannot be told apart. The first is ${has}.`;
}

function currentSentence({ current: { metrics, difference }, metric, best }: Ranking, words: Words): string {
  const kind = words.kind(metric);
  const own = `the scenario as it stands (${level(metrics[metric], kind)})`;
  if (difference.low <= 0 && difference.high >= 0) return `That cannot be told from ${own}.`;
  const [size] = change(difference, kind);
  const isBetter = difference.mean > 0 === (best === "highest");
  return `That is ${size.replace(/^[-+]/, "")} ${isBetter ? "better" : "worse"} than ${own}.`;
}

/** The sentence speaks only of the tactics that were tried: play has other choices, such as when to use an ability. */
function gapSentence({ gap, metric, candidates }: Ranking, words: Words): string | undefined {
  if (gap === undefined) return undefined;
  const kind = words.kind(metric);
  const [size, range] = change(gap, kind).map((text) => text.replaceAll("+", ""));
  const worst = level(candidates[candidates.length - 1].metrics[metric], kind);
  const tried = Object.keys(candidates[0].choices).map((path) => `"${words.path(path).name}"`);
  const only = `Only ${andList(tried)} ${tried.length === 1 ? "was" : "were"} varied.`;
  if (gap.low > 0) return `${only} The best row and the worst (${worst}) are ${size} apart (${range}).`;
  return `${only} The best row and the worst are at most ${range.split(" to ")[1]}${kind === "rate" ? " points" : ""} apart, and perhaps level.`;
}

export function verdictNotes(result: Ranking, words: Words): (string | false)[] {
  const named = (verdict: Choice["verdict"]): string[] =>
    result.choices
      .filter((choice) => choice.verdict === verdict)
      .map((choice) => describeChoice(choice, result, words));
  const [dominant, traps] = [named("dominates"), named("trap")];
  if (dominant.length + traps.length === 0)
    return [result.choices.length > 0 && "No choice is shown to dominate, or to be a trap."];
  return [
    dominant.length > 0 && `Dominant, being in all of the top tier and better than average: ${andList(dominant)}.`,
    traps.length > 0 && `Traps, being in none of the top tier and worse than average: ${andList(traps, 12)}.`,
  ];
}

export function rankCautions(result: Ranking, words: Words): (string | false | undefined)[] {
  const { metric, best, candidates, combinations, seat, idle = [] } = result;
  const own = words.scenario.settings.filter(
    ({ path, tag, given }) => tag === "tactic" && given && /^(party|chain)\./.test(path),
  );
  const middle = candidates[Math.floor(candidates.length / 2)].metrics[metric].mean;
  const isSaturated = words.kind(metric) === "rate" && Math.max(middle, 1 - middle) > SATURATED;
  return [
    words.better(metric) === undefined &&
      `The ${best} ${words.measure(metric)} is taken as best. ${words.reword(`\`best\` ${best === "highest" ? "lowest" : "highest"} turns that round.`)}`,
    combinations > candidates.length &&
      `The ${grouped(combinations)} legal builds make ${counted(candidates.length, "row")}, since those that differ only in what this scenario never calls on play alike.`,
    seat !== undefined &&
      seat.count > 1 &&
      `All ${grouped(seat.count)} take the same build. For one seat, name ${seat.name} 1.`,
    result.of === "tactics" &&
      "tactics.play" in candidates[0].values &&
      "Only play as written goes by tactics, so every row is played as written. The scenario as it stands is not.",
    result.of === "tactics" &&
      words.reword(
        "Other choices of play, such as when an ability or a weapon is used, were not tried, and may be worth far more. Make them params, and rank those with `vary`.",
      ),
    idle.length > 0 &&
      `Left as they are, since no value that was tried changed any of ${counted(SCREENING_RUNS, "run")}: ${andList(idle.map((path) => words.typed(path)))}.`,
    result.of === "tactics" &&
      own.length > 0 &&
      `These win over the side's tactics, and stay as they are: ${andList(
        own.map(({ path }) => words.typed(path)),
        4,
      )}.`,
    isSaturated &&
      candidates[1]?.tier === 1 &&
      `${capitalised(words.subject(metric))} is within a point of ${middle > SATURATED ? 100 : 0} % for half the rows or more. ${words.reword("Another `metric`, or a closer fight, would tell them apart better.")}`,
    words.precisionNote(result.precision, words.subject(metric)),
  ];
}
