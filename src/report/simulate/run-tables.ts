/** The tables that both the terminal and the page show of a simulation. */
import { sumSimple } from "simple-statistics";
import type { Breakdown } from "../../engine/record/layout.js";
import { OUTCOMES } from "../../engine/record/outcome.js";
import type { Saying } from "../../engine/script/facts.js";
import { overriddenIn } from "../../scenario/overridden.js";
import type { Scenario } from "../../scenario/scenario.js";
import { grouped } from "../../schema/messages.js";
import type { SubjectResult } from "../../study/simulate/explain.js";
import type { Simulation } from "../../study/simulate/simulate.js";
import { estimateCells } from "../model/headline.js";
import { interval, level, plural, rough } from "../model/phrases.js";
import { type Label, type Table, table, topRows, withRows } from "../model/report.js";
import { isOwnGame } from "../model/rulings.js";
import { declaredTerm } from "../words/figure-names.js";
import { INTERVAL, PER_RUN } from "../words/glossary.js";
import type { Words } from "../words/words.js";

export const MOST_TABLE_ROWS = 60;
const ABILITIES_NOTE =
  "Per run, over all who hold it, and on either side. Damage includes overkill. Kills leave out the fallen who die in a wipe or are left behind.";
const ALLIES_NOTE =
  "Over all runs, whether or not the ally joins. One who is alive when the party is wiped out does not count as dead.";
const SPREAD: Label[] = [
  PER_RUN,
  { name: "mean", meaning: "the average of all runs" },
  INTERVAL,
  { name: "spread", code: "sd", meaning: "the standard deviation: how far one run usually lies from the mean" },
  { name: "median", meaning: "half the runs have no more than this" },
  { name: "10th to 90th", meaning: "percentiles: about 8 runs in 10 lie between these two" },
  { name: "most", meaning: "the highest in any run" },
];

/** Whether a breakdown is of members, allies or vehicles, which can die or fall, and not of abilities. */
export function hasFate({ figures }: Breakdown): boolean {
  return figures.some(({ kind }) => kind === "rate");
}

/** Leaves out the figures of infection for a custom game in which nobody was ever infected. */
export function relevantFigures<T extends { name: string }>(
  figures: readonly T[],
  { metrics, breakdowns }: Simulation,
  { system }: Scenario,
): T[] {
  const hasInfection =
    !isOwnGame(system) ||
    metrics.infected.max > 0 ||
    breakdowns.allies?.some((ally) => ally.figures.infection_rate.mean > 0);
  return figures.filter(({ name }) => hasInfection || !["infected", "infection_rate", "survivors"].includes(name));
}

/** The breakdowns that have fates: the party first, then its allies, then the rest. */
export function fatesOf(result: Simulation, scenario: Scenario): Breakdown[] {
  const placeOf = ({ key }: Breakdown): number => ({ party: 0, allies: 1 })[key] ?? 2;
  return scenario.layout.breakdowns
    .filter(hasFate)
    .map((each) => ({ ...each, figures: relevantFigures(each.figures, result, scenario) }))
    .sort((a, b) => placeOf(a) - placeOf(b));
}

export function outcomesTable({ metrics }: Simulation, words: Words): Table {
  const shares = OUTCOMES.map((name) => [
    { name, meaning: words.figure(`${name}_rate`).meaning },
    ...estimateCells(metrics[`${name}_rate`], "rate"),
  ]);
  return table(undefined, ["outcome", "share", INTERVAL], shares);
}

/** It leaves out the hidden ones, and explains each other by its author's text. */
export function abilityTables(result: Simulation, scenario: Scenario, most: number): Table[] {
  const breakdown = scenario.layout.breakdowns.find(({ key }) => key === "abilities");
  if (breakdown === undefined) return [];
  const rules = scenario.plan.rulesInWords(overriddenIn(scenario)).filter(({ kind }) => kind === "ability");
  const inWords = new Map(rules.map((rule) => [rule.label ?? rule.name, rule]));
  const abilities = result.breakdowns.abilities.filter(({ name }) => !inWords.get(name)?.isHidden);
  const shown = { ...result, breakdowns: { abilities } };
  const { rows, ...rest } = breakdownTable(shown, breakdown, ABILITIES_NOTE, most);
  const explained = rows.map((row) => {
    const name = String(row[0]);
    const authored = inWords.get(name)?.authored;
    return authored === undefined ? row : row.with(0, { name, meaning: inOneLine(authored) });
  });
  return withRows({ ...rest, rows: explained });
}

function inOneLine({ text, parts }: Saying): string {
  return parts.length === 0 ? text : `${text} (${parts.map(inOneLine).join("; ")})`;
}

export function spreadTable(
  { metrics, won }: Simulation,
  words: Words,
  names: readonly string[],
  withWins = false,
): Table {
  const columns = withWins
    ? [...SPREAD, { name: "mean in wins", meaning: "the average of the runs that are won" }]
    : SPREAD;
  const rows = names.map((name) => {
    const summary = metrics[name];
    const { sd, median, p10, p90, max } = summary;
    const mean = sd === 0 ? [grouped(max), ""] : [level(summary, "mean"), interval(summary, "mean")];
    return [
      words.figure(name),
      ...mean,
      rough(sd),
      median,
      `${grouped(p10)} to ${grouped(p90)}`,
      max,
      won && rough(won[name].mean),
    ];
  });
  return table(undefined, columns, rows);
}

export function breakdownTable(
  { breakdowns }: Simulation,
  { key, noun, figures }: Breakdown,
  note = key === "allies" ? ALLIES_NOTE : undefined,
  most = MOST_TABLE_ROWS,
): Table {
  const rows = breakdowns[key].map(({ name, figures: own }) => [
    name,
    ...figures.map((figure) => level(own[figure.name], figure.kind)),
  ]);
  const priority = { weights: prominenceOf(breakdowns[key], figures), kept: "those with the highest figures" };
  const whole = table(undefined, [noun, ...figures.map(declaredTerm)], rows, note);
  return topRows(whole, most, `${plural(noun)}.csv`, priority);
}

/** Adds up each subject's share of every figure's total, so that the only healer ranks as high as the hardest hitter. */
function prominenceOf(subjects: readonly SubjectResult[], figures: Breakdown["figures"]): number[] {
  const totals = figures.map(({ name }) => sumSimple(subjects.map((subject) => subject.figures[name].mean)));
  return subjects.map((subject) =>
    sumSimple(figures.map(({ name }, i) => subject.figures[name].mean / (totals[i] || 1))),
  );
}
