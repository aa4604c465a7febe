/** The live answer in words. */

import { intervalScaleOf, type Metric } from "../../engine/record/metric.js";
import { OUTCOMES } from "../../engine/record/outcome.js";
import { OUTCOME_COLOURS } from "../../report/charts/theme.js";
import { isAboutWinning } from "../../report/model/headline.js";
import { band, change, exact, interval, level, levelWithInterval } from "../../report/model/phrases.js";
import { playSentences } from "../../report/model/play.js";
import { runAnswer } from "../../report/simulate/run-wording.js";
import { figureTerm } from "../../report/words/figure-names.js";
import { Words } from "../../report/words/words.js";
import type { Tallies } from "../../run/batch.js";
import { causeInWords } from "../../scenario/cause-words.js";
import type { Expectation } from "../../scenario/expect/bands.js";
import type { Scenario } from "../../scenario/scenario.js";
import { estimateOf, rateOf } from "../../stats/intervals.js";
import { judgeBand } from "../../study/guard/bands.js";
import type { Candidate } from "../../study/shared/candidate.js";
import { areIdentical, differenceFromReference, possibleDifference } from "../../study/shared/differences.js";
import { histogramOfFigure } from "../../study/shared/summary.js";
import type { Simulation } from "../../study/simulate/simulate.js";
import type { Named } from "../messages.js";

const MOST_CAUSES = 8;
/** A band is looked at again and again as the runs grow, so it is called only when that is this safe. */
const BAND_RISK = 0.01;
const STATUSES = {
  pass: "met",
  fail: "missed",
  borderline: "too close to call",
  unchecked: "too close to call",
} as const;

export function namedFigure(code: string, scenario: Scenario): Named {
  return { code, name: figureTerm(scenario, code).name };
}

export function figuresOf(result: Simulation, scenario: Scenario, { name, kind }: Metric) {
  const { metrics, runs, causes, typical } = result;
  const words = new Words(scenario);
  const withWins = isAboutWinning(result, scenario);
  const outcomes = OUTCOMES.flatMap((outcome) => {
    const rate = metrics[`${outcome}_rate`];
    const bar = { name: outcome, share: rate.mean, text: level(rate, "rate"), colour: OUTCOME_COLOURS[outcome] };
    return withWins && rate.mean > 0 ? bar : [];
  });
  const defeats = causes.defeats.slice(0, MOST_CAUSES).map(({ step, path, outcome, cause, count, run }) => ({
    text: `A ${outcome} at ${step}: ${causeInWords(scenario, cause, path)}`,
    share: level(rateOf(count, runs), "rate"),
    run,
  }));
  const win = { text: withWins ? "A win" : "A run played to its end", share: level(metrics.win_rate, "rate") };
  return {
    runs,
    /** How many runs there will be in the end. */
    allRuns: scenario.runs,
    metric: namedFigure(name, scenario),
    level: level(metrics[name], kind),
    /** Empty where the level is a bound. */
    interval: interval(metrics[name], kind),
    headline: [runAnswer(result, words), ...playSentences(result.play, (metric) => words.subject(metric))].join(" "),
    outcomes,
    /** Runs to replay: one for each common cause of defeat, and a typical win. */
    stories: typical.win === undefined ? defeats : [...defeats, { ...win, run: typical.win }],
  };
}

export function bandsOf(expected: readonly Expectation[], scenario: Scenario, tallies: Tallies) {
  const { layout } = scenario;
  return expected.map((expectation) => {
    const { figure } = expectation;
    const { value, status } = judgeBand(expectation, layout, tallies, BAND_RISK);
    const estimate = estimateOf(histogramOfFigure(figure, layout, tallies), intervalScaleOf(figure));
    return {
      ...namedFigure(figure.path, scenario),
      band: band(expectation.band, figure.kind),
      value: figure.percentile === undefined ? levelWithInterval(estimate, figure.kind) : exact(value, "mean"),
      status: STATUSES[status],
    };
  });
}

/** `pinned` is the reference of `current`, and is played on the same dice. */
export function differenceFrom(pinned: Candidate, current: Candidate, metric: Metric) {
  const { name, kind } = metric;
  if (pinned.metrics.every((each) => each.name !== name)) return undefined;
  const isSame = areIdentical(pinned.base, current.base);
  const difference = possibleDifference(differenceFromReference(current, name, isSame), metric, pinned, current);
  const [mean, range] = change(difference, kind);
  const verdict = difference.verdict === "cannot tell" ? "not clearly different from" : `${difference.verdict} than`;
  return {
    pinned: level(pinned.estimate(name), kind),
    change: isSame ? "" : mean,
    interval: isSame ? "" : range,
    verdict: isSame ? "the same as" : verdict,
  };
}
