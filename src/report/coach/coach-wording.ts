/** The sentences of a coach's report. None says more of the best play than that it is the best that was found. */
import { sumSimple } from "simple-statistics";
import type { Coaching, ThreePlays } from "../../study/coach/coach.js";
import { signOf } from "../../study/shared/direction.js";
import { andList, capitalised, change, joinSentences, levelWithInterval } from "../model/phrases.js";
import { type Notes, notes } from "../model/report.js";
import type { Words } from "../words/words.js";

const MOST_NAMED = 4;

/** Foes that found no better play keep to their written one, and the figures against them would only be repeats. */
export function againstBetterFoes({ againstBestFoes }: Coaching): ThreePlays | undefined {
  return againstBestFoes?.foes?.improved ? againstBestFoes : undefined;
}

export function coachAnswer(result: Coaching, words: Words): string {
  const { metric, advice, gain } = result;
  const againstBestFoes = againstBetterFoes(result);
  const kind = words.kind(metric);
  const subject = words.subject(metric);
  if (!result.hasChoices && !result.improved)
    return joinSentences([
      "The party has no choices to make, so there is nothing to coach.",
      `${capitalised(subject)} is ${levelWithInterval(result.written.metrics[metric], kind)}.`,
      againstBestFoes &&
        `Against the best play found for the foes, it is ${levelWithInterval(againstBestFoes.written.metrics[metric], kind)}.`,
    ]);
  const [first] = advice;
  const passesGain =
    first && gain && (result.wanted === "highest" ? first.worth.low > gain.high : first.worth.high < gain.low);
  const inAll = sumSimple(advice.map(({ worth }) => worth.mean));
  const isLittleOfGain = gain && 2 * Math.abs(inAll) < Math.abs(gain.mean);
  return joinSentences([
    `${capitalised(subject)} is ${threeFigures(result, metric, words)}`,
    gain?.verdict === "cannot tell" && "These runs are too few to tell the last two apart.",
    first && `The advice that is worth most (${change(first.worth, kind)[0]}): ${first.text}.`,
    passesGain && "That is more than the whole gain, since the rest of the best play found relies on it.",
    first && isLittleOfGain && "The worths of all the advice come to less than half of the gain.",
    againstBestFoes &&
      `Against the best play found for the foes, ${subject} is ${threeFigures(againstBestFoes, metric, words)}`,
  ]);
}

function threeFigures(plays: ThreePlays, metric: string, words: Words): string {
  const [random, written, best] = [plays.random, plays.written, plays.best].map(({ metrics }) =>
    levelWithInterval(metrics[metric], words.kind(metric)),
  );
  return plays.improved
    ? `${random} with careless play, ${written} as written, and ${best} with the best play found.`
    : `${random} with careless play, and ${written} as written. No better play than that was found.`;
}

export function trapNotes({ uses }: Coaching): Notes[] {
  const named = (wanted: string): string =>
    andList(
      uses.filter(({ verdict }) => verdict === wanted).map(({ name }) => name),
      MOST_NAMED,
    );
  const [traps, musts] = ["trap", "always right"].map(named);
  return notes([
    traps &&
      `Traps, which the best play found all but never uses, and which do harm if used at every chance: ${traps}.`,
    musts && `Always right, as far as was found, and missed if avoided: ${musts}.`,
  ]);
}

export function coachCautions(result: Coaching, words: Words): Notes[] {
  const { metric, wanted, againstBestFoes } = result;
  const all = againstBestFoes === undefined ? [result] : [result, againstBestFoes];
  const sign = signOf(wanted);
  const isBeaten = ({ random, best }: ThreePlays): boolean => {
    const [careless, found] = [random, best].map(({ metrics }) => metrics[metric]);
    return sign > 0 ? careless.low > found.high : careless.high < found.low;
  };
  const foes = againstBestFoes?.foes ?? result.foes;
  const mayLearn = result.hasChoices || result.improved;
  return notes([
    mayLearn &&
      `The best play found aims only at the ${wanted} ${words.measure(metric)}. A perfect player may do better.`,
    result.improved && result.advice.length === 0 && "No one piece of advice was shown to account for the gain.",
    mayLearn &&
      all.some(isBeaten) &&
      "Careless play does better than the best found, so the learning has fallen short here.",
    againstBestFoes?.foes?.improved &&
      result.foes === undefined &&
      (result.advice.length > 0 || result.uses.some(({ verdict }) => verdict)) &&
      "The advice and the verdicts hold against the scenario's own foes. Foes at their best may punish them.",
    result.foes && "The scenario has foes play their best. They learned anew against each way of playing.",
    foes?.improved === false &&
      (foes.hasChoices
        ? "No better play was found for the foes than their written one."
        : "The foes have no choices to make, so they play as written."),
    mayLearn &&
      foes?.hasChoices &&
      "With the best play found on both sides, the result is no equilibrium: either side might do better by learning once more.",
  ]);
}
