/** Which metrics a study's report puts forward. */
import type { Metric } from "../../engine/record/metric.js";
import type { Band } from "../../scenario/expect/bands.js";
import { expectationsOf } from "../../scenario/load.js";
import type { Scenario } from "../../scenario/scenario.js";
import { gather } from "../../schema/messages.js";
import type { Estimate } from "../../stats/intervals.js";
import { metricOf } from "../../study/shared/stopping.js";
import { slug } from "./phrases.js";

const MOST_HEADLINE_MEASURES = 3;

/** The metrics of each version that a study played. */
type Results = readonly { metrics: Record<string, Estimate> }[];

/** The name of the metric that a scenario goes by, however it spells it. */
export function ownMetricOf(scenario: Scenario): string {
  return gather([], () => metricOf(scenario, {}).name) ?? scenario.metric;
}

export function measuresOf({ layout }: Scenario): Metric[] {
  return layout.metrics.filter(({ isMeasure }) => isMeasure);
}

/** Whether a report about `metric` is of a scenario that has said that something other than winning matters. */
export function replacesWinning(metric: string, scenario: Scenario): boolean {
  const isOwn = scenario.draft.spec.metric !== undefined || measuresOf(scenario).some(({ name }) => name === metric);
  return isOwn && metric !== "win_rate";
}

/** Whether any run was lost. One that only ran out of rounds was not: that is one way to end a volley. */
export function hasDefeats(results: Results): boolean {
  return results.some(({ metrics }) => ["wipe", "loss", "retreat"].some((each) => metrics[`${each}_rate`].mean > 0));
}

/** Whether a simulation's report speaks of wins and defeats. */
export function isAboutWinning(result: Results[number] & { metric: string }, scenario: Scenario): boolean {
  return !replacesWinning(result.metric, scenario) || hasDefeats([result]);
}

/** Whether one of the usual metrics says anything of these results: it does not if nobody loses, or if it never varies. */
export function isTelling(metric: string, results: Results): boolean {
  if (metric === "win_rate") return hasDefeats(results);
  const levels = results.flatMap(({ metrics }) => metrics[metric] ?? []);
  return levels.some(({ mean, sd }) => sd > 0 || mean !== (metric === "rounds" ? levels[0].mean : 0));
}

/** The metrics that a study's tables and charts show, with the study's own first. Without `results`, all that they may. */
export function headlineMetrics(metric: string, scenario: Scenario, results?: Results): string[] {
  const usual = ["win_rate", "deaths", ...(scenario.layout.hasAllies ? ["ally_deaths"] : []), "rounds"];
  const shown = results && replacesWinning(metric, scenario) ? usual.filter((each) => isTelling(each, results)) : usual;
  const measures = measuresOf(scenario).slice(0, MOST_HEADLINE_MEASURES);
  return [...new Set([metric, ...shown, ...measures.map(({ name }) => name)])];
}

/** The bands that a scenario, or the variant that it is, expects of its metrics' means. */
export function metricBands(scenario: Scenario): Map<string, Band> {
  const names = scenario.layout.metrics.map(({ name }) => name);
  const own = expectationsOf(scenario).filter(
    ({ variant, figure }) => variant === scenario.source.variant && names.includes(figure.path),
  );
  return new Map(own.map(({ figure, band }) => [figure.path, band]));
}

export function isWithin(value: number, { low = value, high = value }: Band): boolean {
  return value >= low && value <= high;
}

/** A chart's stem. A supply's name may not survive in a file's name, so its place among the metrics is added. */
export function chartName(study: string, metric: string, { layout }: Scenario): string {
  return `${study}-${slug(metric)}${slug(metric) === metric ? "" : `-${layout.metrics.findIndex(({ name }) => name === metric)}`}`;
}
