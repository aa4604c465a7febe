/** The sentences of a simulation's report. Each must be borne out by a table beside it. */
import { Cause } from "../../engine/record/causes.js";
import { causeInWords } from "../../scenario/cause-words.js";
import type { Scenario } from "../../scenario/scenario.js";
import { grouped } from "../../schema/messages.js";
import { rateOf } from "../../stats/intervals.js";
import { avoidedShare, lostIn, usualDefeat } from "../../study/simulate/explain.js";
import type { Simulation } from "../../study/simulate/simulate.js";
import { isAboutWinning } from "../model/headline.js";
import {
  andList,
  capitalised,
  counted,
  cutShort,
  joinSentences,
  level,
  levelWithInterval,
  rough,
} from "../model/phrases.js";
import { type Notes, notes } from "../model/report.js";
import type { Words } from "../words/words.js";
import { askedSentences } from "./asked.js";
import { wavesOf } from "./steps.js";

/** The answer mentions infection only if at least this many members end a run infected, on average. */
const FEW_INFECTED = 0.01;
const MOST_WAVES = 4;
const MOST_PARLEYS = 4;
const MOST_ALLIES = 3;

export function runAnswer(result: Simulation, words: Words): string {
  const { scenario } = words;
  const withWins = isAboutWinning(result, scenario);
  return joinSentences([
    ...askedSentences(result, words),
    withWins && winsSentence(result, scenario),
    alliesSentence(result),
    infectionSentence(result),
    ...(withWins ? defeatSentences(result, scenario) : []),
  ]);
}

function winsSentence({ metric, metrics }: Simulation, { layout: { hasAllies } }: Scenario): string {
  const wins = `The party wins ${levelWithInterval(metrics.win_rate, "rate")} of the time`;
  // The sentence before has given the deaths then.
  if (metric === "deaths") return `${wins}.`;
  const { mean, sd, max } = metrics.deaths;
  const [brief] = [rough(mean), level(metrics.deaths, "mean")].sort((a, b) => a.length - b.length);
  const [death, nobody] = hasAllies ? ["party death", "no member"] : ["death", "nobody"];
  const toll = sd === 0 ? counted(max, death) : `${brief} ${death}s`;
  return `${wins}, ${max === 0 ? `and ${nobody} died` : `with ${toll} a run`}.`;
}

/** Names the allies who die most often. */
function alliesSentence({ breakdowns: { allies = [] } }: Simulation): string {
  const joined = allies.filter(({ figures }) => figures.join_rate.mean > 0);
  const dying = joined
    .map(({ name, figures }) => ({ name, rate: figures.death_rate }))
    .filter(({ rate }) => rate.mean > 0)
    .sort((a, b) => b.rate.mean - a.rate.mean);
  if (dying.length === 0) return joined.length > 0 ? "No ally died." : "";
  const [first, ...rest] = dying;
  const most = `${first.name} dies in ${level(first.rate, "rate")} of runs`;
  if (rest.length === 0) return `The ally ${most}.`;
  const others = rest.slice(0, MOST_ALLIES - 1).map(({ name, rate }) => `${name} in ${level(rate, "rate")}`);
  const more = dying.length > MOST_ALLIES ? `; ${grouped(dying.length - MOST_ALLIES)} more may die too` : "";
  return `Of the allies, ${andList([most, ...others])}${more}.`;
}

/** The mean number of members who end a run neither dead nor free of infection. */
function stillInfected({ metrics, breakdowns }: Simulation): number {
  return breakdowns.party.length - metrics.deaths.mean - metrics.survivors.mean;
}

export function endsInfected(result: Simulation): boolean {
  return stillInfected(result) >= FEW_INFECTED;
}

function infectionSentence(result: Simulation): string {
  const size = result.breakdowns.party.length;
  if (!endsInfected(result)) return "";
  return size === 1
    ? `In ${rough(stillInfected(result), "rate")} of runs its one member ends alive but infected.`
    : `On average ${rough(stillInfected(result))} of its ${size} members end alive but infected.`;
}

function defeatSentences({ causes, steps, runs }: Simulation, scenario: Scenario): string[] {
  const usual = usualDefeat(steps, causes.defeats);
  const worst = steps.find(({ path }) => path === usual?.path);
  if (usual?.outcome === undefined || worst === undefined) return [];
  const why = causeInWords(scenario, usual.cause, usual.path);
  const isRule = usual.outcome !== "wipe";
  const how =
    usual.count === worst.own.ended[usual.outcome]
      ? `a ${usual.outcome}${isRule ? ": " : ", and its cause is "}${why}`
      : `a ${usual.outcome}, ${isRule ? "most often because" : "and its commonest cause is"} ${why}`;
  if (steps.length === 1) return [`The usual defeat is ${how}.`];
  const lost = lostIn(worst.own);
  const single = steps.some((step) => lostIn(step) > lost) ? "single " : "";
  const itself = lostIn(worst) > lost ? ", not counting the scenes inside it" : "";
  return [
    `${worst.label} is the most dangerous ${single}scene, where ${level(rateOf(lost, runs), "rate")} of runs are lost${itself}.`,
    `The usual defeat there is ${how}.`,
  ];
}

export function runCautions(result: Simulation, words: Words): Notes[] {
  const { metrics, winsAfterFlight, runs, precision } = result;
  const { scenario } = words;
  return notes([
    metrics.wipe_rate.mean > 0 && "A wipe counts the whole party as dead, the fallen too.",
    endsInfected(result) &&
      "Survivors are alive and free of infection. The infected include those cured or dead since.",
    metrics.stalemate_rate.mean > 0 &&
      `${capitalised(level(metrics.stalemate_rate, "rate"))} of runs end in a stalemate: ${scenario.layout.causes.inWords(Cause.OutOfRounds)} (rules.maxRounds).`,
    winsAfterFlight > 0 &&
      `${capitalised(level(rateOf(winsAfterFlight, runs), "rate"))} of runs are wins in which the party fled a fight.`,
    ...avoidedFights(result),
    ...missedWaves(result, scenario),
    precision && words.precisionNote(precision, words.subject(precision.metric)),
    result.play === undefined &&
      "These figures are for play as written. deadreckon coach adds careless play and the best found.",
  ]);
}

/** A sentence for each fight that a parley may avoid, the most often avoided first. */
function avoidedFights({ steps }: Simulation): string[] {
  const avoided = steps.filter((step) => avoidedShare(step) > 0).sort((a, b) => avoidedShare(b) - avoidedShare(a));
  const said = avoided.map(
    (step) => `At ${step.label}, a parley avoids the fight in ${rough(avoidedShare(step), "rate")} of visits.`,
  );
  return cutShort(
    said,
    MOST_PARLEYS,
    (more) => `step-results.csv has ${counted(more, "more fight")} that may be avoided.`,
  );
}

/** The waves that come least, among those that one run in twenty or more goes without. */
function missedWaves(result: Simulation, scenario: Scenario): string[] {
  const missed = wavesOf(result)
    .filter(({ runs, share }) => runs > 0 && share <= 0.95)
    .sort((a, b) => a.share - b.share);
  const said = missed.map(({ label, reached, round, when, share }) => {
    const among = reached === result.runs ? "runs" : "the runs that reach it";
    const why = when === undefined ? "" : ` It comes only if, as that round begins, ${scenario.inWords(when)}.`;
    return `At ${label}, the wave of round ${round} comes in only ${rough(share, "rate")} of ${among}.${why}`;
  });
  return cutShort(said, MOST_WAVES, (more) => `waves.csv has ${counted(more, "more wave")} that may not come.`);
}
