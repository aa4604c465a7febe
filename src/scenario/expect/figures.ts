/** Naming the numbers that come out of a scenario: `win_rate`, `rounds.p95`, `party.Ana.death_rate`, `chain.Bridge.deaths`. */

import { Cause } from "../../engine/record/causes.js";
import { type Layout, StepFigure, type StepLayout } from "../../engine/record/layout.js";
import { declarationOf, type Metric, type MetricTraits } from "../../engine/record/metric.js";
import { OUTCOMES, Outcome } from "../../engine/record/outcome.js";
import type { RunTotals } from "../../engine/record/run-totals.js";
import { memoised } from "../../schema/collections.js";
import {
  findKeyword,
  foldKeyword,
  foldName,
  indexOfName,
  isSameName,
  listed,
  type Place,
  quoted,
  refusal,
  unknownAmong,
} from "../../schema/messages.js";
import { childPath, type Segment, splitPath } from "../compose/path.js";

/** A way for a run to end: with `outcome`, in one of the steps from `first` to `last`. */
export interface Ending {
  first: number;
  last: number;
  /** A defeat is any outcome but a win. */
  outcome: Outcome | "defeat";
}

/** Whether a run that ends with `outcome`, in the step of this index, counts towards an ending. */
export function countsAs({ first, last, outcome: wanted }: Ending, step: number, outcome: Outcome): boolean {
  return step >= first && step <= last && (wanted === "defeat" ? outcome !== Outcome.Win : outcome === wanted);
}

/** A whole number that each run yields. */
export interface Figure extends Pick<Metric, "kind" | "isSigned"> {
  path: string;
  /** Where its value comes from: a slot of the record, whether a step was reached, or whether the run ended so. */
  from: { slot: number } | { reached: StepLayout } | Ending;
  /** Set if the figure is this percentile of the runs' values, and not their mean. */
  percentile?: number;
}

export type NamedFigure = Figure & Omit<Metric, "name">;

function metricIndex(name: string, { metrics }: Layout, place: Place): number {
  const names = metrics.map((metric) => metric.name);
  const indexBy = (fold: (text: string) => string): number => names.findIndex((other) => fold(other) === fold(name));
  // Two supplies may differ only in what joins their words.
  const exact = indexBy(foldName);
  const index = exact >= 0 ? exact : indexBy(foldKeyword);
  if (index < 0) throw refusal(unknownAmong("metric", name, names), place);
  return index;
}

/**
 * A step's figures by name. Each is per run, over all runs, whether or not they reached the step, and includes the
 * steps inside it unless its name begins with `own_`.
 */
function stepFigures(step: StepLayout, { hasAllies, metrics }: Layout): Map<string, NamedFigure> {
  // A step's share of a metric is judged as the whole is.
  const traitsOf = (metric: string): MetricTraits => {
    const { better, isCost } = metrics.find(({ name }) => name === metric) ?? {};
    return { better, isCost };
  };
  const { index: first, last, name: scene } = step;
  const figures = new Map<string, NamedFigure>();
  const add = (name: string, figure: Omit<NamedFigure, "path">) =>
    figures.set(name, { path: childPath(step.path, name), ...figure });
  const addCount = (name: string, label: string, what: string, offset: number, traits?: MetricTraits): void => {
    const meaning = `${what}, over all runs, whether or not they get there`;
    add(name, { label, kind: "mean", meaning, from: { slot: step.slot + offset }, ...traits });
  };
  for (const [i, name] of step.results.entries()) {
    const [label, traits] = [`"${name}" results at ${scene}`, { isCost: step.setbacks.includes(name) }];
    addCount(name, label, "visits to the scene that turn out so", StepFigure.FirstResult + i, traits);
  }
  const meaning = "the scene is played at least once";
  add("reached_rate", { label: `chance of reaching ${scene}`, kind: "rate", meaning, from: { reached: step } });
  addCount("visits", `visits to ${scene}`, "times that the scene is played", StepFigure.Visits);

  const tolls: [name: string, label: string, what: string, all: StepFigure, own: StepFigure][] = [
    ["deaths", hasAllies ? "party deaths" : "deaths", "members who die", StepFigure.AllDeaths, StepFigure.Deaths],
    ["rounds", "rounds", "rounds fought", StepFigure.AllRounds, StepFigure.Rounds],
    ["kills", "kills", "foes killed", StepFigure.AllKills, StepFigure.Kills],
  ];
  if (hasAllies)
    tolls.push(["ally_deaths", "ally deaths", "allies who die", StepFigure.AllAllyDeaths, StepFigure.AllyDeaths]);
  const shares = [
    { prefix: "", at: scene, where: "in the scene or any inside it", last },
    { prefix: "own_", at: `${scene} itself`, where: "in the scene, but not in those inside it", last: first },
  ];
  for (const { prefix, at, where } of shares)
    for (const [name, label, what, all, own] of tolls)
      addCount(prefix + name, `${label} at ${at}`, `${what} ${where}`, prefix ? own : all, traitsOf(name));
  const addEnding = (
    { prefix, at, where, last }: (typeof shares)[number],
    name: string,
    outcome: Ending["outcome"],
  ) => {
    const [label, meaning] = [`chance of a ${name} at ${at}`, `of all runs, those that end in a ${name} ${where}`];
    const traits: MetricTraits = outcome === "defeat" ? { better: "lower" } : traitsOf(`${name}_rate`);
    add(`${prefix}${name}_rate`, { label, kind: "rate", meaning, from: { first, last, outcome }, ...traits });
  };
  for (const share of shares) for (const [outcome, name] of OUTCOMES.entries()) addEnding(share, name, outcome);
  for (const share of shares) addEnding(share, "defeat", "defeat");
  return figures;
}

/** Reads a figure off a finished run. */
export function readerOf({ from }: Figure): (runTotals: Readonly<RunTotals>) => number {
  if ("slot" in from) return ({ record }) => record[from.slot];
  if ("reached" in from) return ({ record }) => Number(record[from.reached.slot + StepFigure.Visits] > 0);
  return ({ outcome, cause, step }) => Number(cause !== Cause.None && countsAs(from, step.index, outcome));
}

/** The metric called `name`. The figure of a step or a member is returned in the form of a metric. */
export function metricNamed(name: string, layout: Layout, place: Place): Metric {
  const own = layout.metrics.find((metric) => isSameName(metric.name, name));
  if (own !== undefined) return own;
  const { path, percentile, ...figure } = figureAt(name, layout, place);
  if (percentile !== undefined)
    throw refusal(`a study is about a mean or a rate, and ${path} is a quantile. Only expect takes those.`, place);
  return layout.metrics.find((metric) => metric.name === path) ?? declarationOf({ ...figure, name: path });
}

/** A refusal points to `place`, or else to the path itself. */
export function figureAt(path: string, layout: Layout, place: Place = { file: path }): NamedFigure {
  return figureNamed(splitPath(path, place), layout, place);
}

export function figureNamed(written: readonly Segment[], layout: Layout, place: Place): NamedFigure {
  const statistic = written.length > 1 ? /^(?:p(\d+)|(median)|mean)$/i.exec(written[written.length - 1].text) : null;
  const figure = meanFigure(statistic === null ? written : written.slice(0, -1), layout, place);
  if (statistic === null || (statistic[1] ?? statistic[2]) === undefined) return figure;
  const percentile = Number(statistic[1] ?? 50);
  if (percentile < 1 || percentile > 99) throw refusal("a quantile is p1 to p99, or median.", place);
  if (figure.kind === "rate")
    throw refusal(`${figure.path} is 0 or 1 in each run, so it has no useful quantile.`, place);
  return {
    ...figure,
    path: `${figure.path}.p${percentile}`,
    label: percentile === 50 ? `median of ${figure.label}` : `${ordinal(percentile)} percentile of ${figure.label}`,
    meaning: `${figure.meaning}: ${percentile} runs in 100 have no more than this`,
    percentile,
  };
}

function ordinal(number: number): string {
  return `${number}${(Math.floor(number / 10) !== 1 && ["th", "st", "nd", "rd"][number % 10]) || "th"}`;
}

function meanFigure(segments: readonly Segment[], layout: Layout, place: Place): NamedFigure {
  const [first, ...rest] = segments;
  if (rest.length === 0) {
    const slot = metricIndex(first.text, layout, place);
    const { name: path, ...declared } = declarationOf(layout.metrics[slot]);
    return { ...declared, path, from: { slot } };
  }
  const groups = ["chain", ...layout.breakdowns.map(({ key }) => key)];
  const group = findKeyword(first.text, groups);
  if (group === undefined || rest.length < 2) {
    const forms = ["METRIC", "METRIC.p95", ...groups.map((key) => `${key}.NAME.FIGURE`)].join(", ");
    throw refusal(`${quoted(dotted(segments))} is not a figure. Write one of: ${forms}.`, place);
  }
  const figures =
    group === "chain"
      ? stepFigures(stepAt(rest.slice(0, -1), layout, place), layout)
      : subjectFigures(group, rest.slice(0, -1), layout, place);
  const names = [...figures.keys()];
  const { text } = rest[rest.length - 1];
  const figure = figures.get(findKeyword(text, names) ?? "");
  if (figure === undefined) throw refusal(unknownAmong("figure", text, names), place);
  return figure;
}

function subjectFigures(group: string, segments: readonly Segment[], layout: Layout, place: Place) {
  const [{ noun, figures, subjects }] = layout.breakdowns.filter(({ key }) => key === group);
  const text = dotted(segments);
  const names = subjects.map(({ name }) => name);
  const subject = subjects[indexOfName(text, names)] ?? subjects[positionIn(segments) - 1];
  if (subject === undefined) throw refusal(unknownAmong(noun, text, names), place);
  const path = childPath(group, subject.name);
  const named = figures.map(declarationOf).map(({ name, label, better, ...declared }, i): [string, NamedFigure] => {
    const own = { path: childPath(path, name), label: `${subject.name}'s ${label}` };
    return [
      name,
      { ...declared, ...own, better: subject.isHostile ? "lower" : better, from: { slot: subject.slot + i } },
    ];
  });
  return new Map(named);
}

/** The position from 1 that a lone number gives, or else 0. */
function positionIn(segments: readonly Segment[]): number {
  return segments.length === 1 ? (segments[0].position ?? 0) : 0;
}

function dotted(segments: readonly Segment[]): string {
  return segments.map(({ text }) => text).join(".");
}

function spelt(segments: readonly Segment[]): string {
  return segments.map(({ text }) => foldName(text)).join("\n");
}

const stepsByPath = memoised(
  ({ steps }: Layout) => new Map(steps.map((step) => [spelt(splitPath(step.path).slice(1)), step])),
);

/** A step by its full path, its position in the chain, or its name alone at any depth. */
function stepAt(segments: readonly Segment[], layout: Layout, place: Place): StepLayout {
  const { steps } = layout;
  const step =
    stepsByPath(layout).get(spelt(segments)) ?? steps.filter(({ parent }) => parent < 0)[positionIn(segments) - 1];
  if (step !== undefined) return step;

  const text = dotted(segments);
  const folded = foldName(text);
  const byName = steps.filter(({ name }) => foldName(name) === folded);
  if (byName.length === 1) return byName[0];
  const paths = byName.map(({ path }) => path);
  if (paths.length > 1) throw refusal(`${quoted(text)} matches ${listed(paths, " and ")}. Write one of those.`, place);
  const names = steps.map(({ name }) => name);
  throw refusal(unknownAmong("step", text, names), place);
}
