/** The figures of each member, ally, vehicle and ability. */
import { sumSimple } from "simple-statistics";
import type { Breakdown } from "../../engine/record/layout.js";
import type { Saying } from "../../engine/script/facts.js";
import { isOwnGame } from "../../scenario/compose/system-keys.js";
import { overriddenIn } from "../../scenario/overridden.js";
import type { Scenario } from "../../scenario/scenario.js";
import { grouped, isInKit } from "../../schema/messages.js";
import type { SubjectResult } from "../../study/simulate/explain.js";
import type { Simulation } from "../../study/simulate/simulate.js";
import { heaviestRows, MOST_ROWS } from "../charts/labels.js";
import { groupedBars, OF_RUNS, shareOf } from "../charts/share-bars.js";
import { COLOURS, chart } from "../charts/theme.js";
import { joinSentences, level, plural, rough } from "../model/phrases.js";
import type { Chart, Csv, Label, Table } from "../model/report.js";
import { type Entry, heaviest, tableOf } from "../model/tables.js";
import { declaredTerm } from "../words/figure-names.js";
import { runBasis } from "./scenes.js";

const NOTES: Record<string, string> = {
  abilities:
    "Per run, over all who hold it, and on either side. Damage includes overkill. Kills leave out the fallen who die in a wipe or are left behind.",
  allies:
    "Over all runs, whether or not the ally joins. One who is alive when the party is wiped out does not count as dead.",
};

/** Whether a breakdown is of members, allies or vehicles, which can die or fall, and not of abilities. */
export function hasFate({ figures }: Breakdown): boolean {
  return figures.some(({ kind }) => kind === "rate");
}

/** Leaves out the figures of infection for a custom game in which nothing can infect. */
export function relevantFigures<T extends { name: string }>(figures: readonly T[], { system, plan }: Scenario): T[] {
  const hasInfection = !isOwnGame(system) || plan.inPlay().powers.infects;
  return figures.filter(({ name }) => hasInfection || !["infected", "infection_rate", "survivors"].includes(name));
}

/** The breakdowns that have fates: the party first, then its allies, then the rest. */
export function fatesOf(scenario: Scenario): Breakdown[] {
  const placeOf = ({ key }: Breakdown): number => ({ party: 0, allies: 1 })[key] ?? 2;
  return scenario.layout.breakdowns
    .filter(hasFate)
    .map((each) => ({ ...each, figures: relevantFigures(each.figures, scenario) }))
    .sort((a, b) => placeOf(a) - placeOf(b));
}

export function breakdownTable(
  subjects: readonly (SubjectResult & { term?: Label })[],
  { key, noun, figures }: Breakdown,
  options?: { title?: string; note?: string; most?: number },
): Table[] {
  const totals = figures.map(({ name }) => sumSimple(subjects.map((subject) => subject.figures[name].mean)));
  // Adds up a subject's share of every figure's total, so that the only healer ranks as high as the hardest hitter.
  const prominence = (subject: SubjectResult): number =>
    sumSimple(figures.map(({ name }, i) => subject.figures[name].mean / (totals[i] || 1)));
  return tableOf(
    subjects,
    ({ name, term = name, figures: own }) => [
      [noun, term],
      ...figures.map((figure): Entry => {
        const estimate = own[figure.name];
        const isSteady = figure.kind === "mean" && estimate.sd === 0;
        return [declaredTerm(figure), isSteady ? grouped(estimate.mean) : level(estimate, figure.kind)];
      }),
    ],
    {
      note: NOTES[key],
      file: `${plural(noun)}.csv`,
      keeps: ["those with the highest figures", prominence],
      ...options,
    },
  );
}

/** It leaves out the hidden ones and those of a kit that went unused, and explains each other by its author's text. */
export function abilityTable(result: Simulation, scenario: Scenario, most?: number): Table[] {
  const breakdown = scenario.layout.breakdowns.find(({ key }) => key === "abilities");
  if (breakdown === undefined) return [];
  const rules = scenario.plan.rulesInWords(overriddenIn(scenario)).filter(({ kind }) => kind === "ability");
  const inWords = new Map(rules.map((rule) => [rule.label ?? rule.name, rule]));
  const spare = result.neverUsed.abilities.filter((name) => isInKit(scenario.layout.abilityPlaces.get(name)));
  const shown = result.breakdowns.abilities.flatMap((ability) => {
    if (spare.includes(ability.name)) return [];
    const { isHidden, authored } = inWords.get(ability.name) ?? {};
    return isHidden ? [] : { ...ability, term: authored && { name: ability.name, meaning: inOneLine(authored) } };
  });
  const note = joinSentences([
    NOTES.abilities,
    spare.length > 0 && "A kit's unused abilities are only in abilities.csv.",
  ]);
  return breakdownTable(shown, breakdown, { most, note });
}

function inOneLine({ text, parts }: Saying): string {
  return parts.length === 0 ? text : `${text} (${parts.map(inOneLine).join("; ")})`;
}

/**
 * The rates of each member, or of each subject of another breakdown. A subject's counts are in its label. Where nothing
 * befell any of them there is no chart, since it would have no bar.
 */
export function fateChart(result: Simulation, { key, noun, figures }: Breakdown): Chart[] {
  const all = result.breakdowns[key];
  // Joining is no fate, and the table beside the chart has it.
  const rates = figures.filter(({ name, kind }) => kind === "rate" && name !== "join_rate");
  const palette = [COLOURS.wine, COLOURS.sand, COLOURS.green];
  const subjects = heaviest(all, MOST_ROWS, (subject) =>
    sumSimple(rates.map(({ name }) => subject.figures[name].mean)),
  );
  const counts = figures.filter(({ kind }) => kind === "mean");
  const rows = subjects.map(({ name, figures: own }) => ({
    label: `${name} (per run: ${counts.map((count) => `${count.label} ${rough(own[count.name].mean)}`).join(", ")})`,
    bars: rates.map((rate) => shareOf(own[rate.name], `${name}, ${rate.meaning}`)),
  }));
  if (!rows.some(({ bars }) => bars.some(({ share }) => share > 0))) return [];
  const colours = Object.fromEntries(rates.map(({ meaning }, i) => [meaning, palette[i]]));
  const body = groupedBars(rows, colours, OF_RUNS, { thickness: 13, pitch: 15, legend: { columns: 1 } });
  const subtitle = `${runBasis(result)}.${heaviestRows(all.length, noun, "hardest hit")}`;
  return [chart(plural(noun), `Fate by ${noun}`, subtitle, body)];
}

export function breakdownCsv({ breakdowns, runs }: Simulation, { key, noun, figures }: Breakdown): Csv {
  return {
    name: plural(noun),
    columns: [noun, ...figures.flatMap(({ name }) => [name, `${name}_low`, `${name}_high`]), "runs"],
    rows: breakdowns[key].map(({ name, figures: own }) => [
      name,
      ...Object.values(own).flatMap(({ mean, low, high }) => [mean, low, high]),
      runs,
    ]),
  };
}
