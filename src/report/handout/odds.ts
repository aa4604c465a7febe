/** Odds for the table: whole percents at best, and rougher where few runs stand behind them. */
import { present, type ScriptScene } from "../../engine/script/facts.js";
import { type Estimate, halfWidth } from "../../stats/intervals.js";
import type { Handout, HandoutColumn } from "../../study/handout/handout.js";
import type { SceneOdds } from "../../study/handout/scene-odds.js";
import { isTelling } from "../model/headline.js";
import { fixed } from "../model/phrases.js";
import { type Across, type MergedRow, NONE } from "./merge-columns.js";

/** Half-widths, in points, up to which a chance is given to 1 point and to 5. */
const FINE = 2.5;
const ROUGH = 5;
/** A mean number of visits that would print as 1.0. */
const SELDOM_AGAIN = 1.05;

/** What happened in no run, or in all, is given as a bound: runs cannot show that something is impossible. */
export function chance(estimate: Estimate): string {
  const half = 100 * halfWidth(estimate);
  const step = half <= FINE ? 1 : ROUGH;
  const [low, high] = [Math.floor(100 * estimate.low), Math.ceil(100 * estimate.high)];
  const rounded = step * Math.round((100 * estimate.mean) / step);
  if (half > ROUGH && estimate.mean > 0 && estimate.mean < 1) return `${low}–${high} %`;
  if (rounded === 0) return `under ${high} %`;
  if (rounded === 100) return `over ${low} %`;
  return `${step === 1 ? "" : "about "}${rounded} %`;
}

export function average(estimate: Estimate): string {
  const { mean, low, high } = estimate;
  const half = halfWidth(estimate);
  const tenths = (value: number, round: (value: number) => number): string => fixed(round(10 * value) / 10, 1);
  if (low < 0) return half <= 0.1 ? fixed(mean, 1) : `${tenths(low, Math.floor)} to ${tenths(high, Math.ceil)}`;
  if (mean < 0.05) return `under ${tenths(high, Math.ceil)}`;
  if (half <= 0.1) return fixed(mean, mean < 9.95 ? 1 : 0);
  if (mean >= 3 && half <= 1) return `${mean < 10 ? "about " : ""}${fixed(mean, 0)}`;
  return high < 3
    ? `${tenths(low, Math.floor)}–${tenths(high, Math.ceil)}`
    : `${fixed(Math.floor(low), 0)}–${fixed(Math.ceil(high), 0)}`;
}

function reach(estimate: Estimate): string {
  if (estimate.mean === 0) return "no game";
  return estimate.mean === 1 ? "every game" : chance(estimate);
}

type Figure = Exclude<keyof SceneOdds, "results">;

/** A row of what never happened in any column is left out, but a fight always shows its dangers. */
export function oddsRows(scenes: Across<ScriptScene>, odds: Across<SceneOdds>, withAllies: boolean): MergedRow[] {
  const row = (label: string, estimates: Across<Estimate>, write: (estimate: Estimate) => string): MergedRow => ({
    label,
    cells: estimates.map((each) => (each === undefined ? NONE : write(each))),
  });
  const of = (figure: Figure): Across<Estimate> => odds.map((each) => each?.[figure]);
  /** Whether some column's estimate is above its own in `others`, or above 0. */
  const exceeds = (estimates: Across<Estimate>, others: Across<Estimate> = []): boolean =>
    estimates.some((each, column) => (each?.mean ?? 0) > (others[column]?.mean ?? 0));
  const within = (label: string, own: Figure, all: Figure, write: typeof chance): MergedRow | false =>
    exceeds(of(all), of(own)) && row(`${label}, counting its scenes`, of(all), write);
  const isFight = of("rounds").some(Boolean);
  const showsDangers = isFight && of("lost").some(Boolean);
  const repeats = of("visits").some((visits) => (visits?.mean ?? 0) > SELDOM_AGAIN);
  const results = Object.entries<string>(Object.assign({}, ...scenes.map((scene) => scene?.results)));
  const [inAll, eachTime] = repeats ? [", in all", ", each time"] : ["", ""];
  const deaths = withAllies ? "Party deaths" : "Deaths";
  return present([
    row("Reached", of("reached"), reach),
    repeats && row("Times played", of("visits"), average),
    (showsDangers || exceeds(of("lost"))) && row(`Game lost here${inAll}`, of("lost"), chance),
    (showsDangers || exceeds(of("deaths"))) && row(`${deaths}${inAll}`, of("deaths"), average),
    exceeds(of("allyDeaths")) && row(`Ally deaths${inAll}`, of("allyDeaths"), average),
    isFight && row(`Rounds${eachTime}`, of("rounds"), average),
    ...results.map(([name, label]) => {
      const chances = odds.map((each) => each?.results?.[name]);
      return (name !== "avoided" || exceeds(chances)) && row(`${label}${eachTime}`, chances, chance);
    }),
    within("Game lost", "lost", "lostWithin", chance),
    within(deaths, "deaths", "deathsWithin", average),
    within("Ally deaths", "allyDeaths", "allyDeathsWithin", average),
  ]);
}

/** Whether a handout is about a metric of its own, in a game that nobody loses or dies in, such as a volley. */
export function isWithoutDanger({ metric, columns }: Handout): boolean {
  return metric !== undefined && !isTelling("win_rate", columns) && !isTelling("deaths", columns);
}

export function withoutDangers(column: HandoutColumn): HandoutColumn {
  const odds = Object.entries(column.odds).map(([path, { lost, lostWithin, deaths, ...rest }]) => [path, rest]);
  return { ...column, odds: Object.fromEntries(odds) };
}

/** Whether any column has allies, so that a count of deaths must say whose they are. */
export function hasAllies(columns: readonly HandoutColumn[]): boolean {
  return columns.some(({ metrics }) => "ally_deaths" in metrics);
}
