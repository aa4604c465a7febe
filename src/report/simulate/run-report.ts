import type { Breakdown } from "../../engine/record/layout.js";
import { OUTCOMES } from "../../engine/record/outcome.js";
import type { Replay } from "../../run/replay.js";
import type { Reword } from "../../scenario/option-mentions.js";
import type { Scenario } from "../../scenario/scenario.js";
import { grouped } from "../../schema/messages.js";
import type { Simulation } from "../../study/simulate/simulate.js";
import { attritionChart, survivalChart } from "../charts/chain-charts.js";
import { causesChart, distributionCharts, fateChart, outcomesChart } from "../charts/run-charts.js";
import { estimateCells } from "../model/headline.js";
import { counted, interval, level, metricKind, plural, rough } from "../model/phrases.js";
import { heldFixed } from "../model/premises.js";
import { type Contents, type Label, NO_OFFER, type Report, type Table, table, topRows } from "../model/report.js";
import { isOwnGame, rulingsSection } from "../model/rulings.js";
import { declaredTerm } from "../words/figure-names.js";
import { INTERVAL, PER_RUN } from "../words/glossary.js";
import { Words } from "../words/words.js";
import { RUN_CSVS, runCsvs } from "./run-csvs.js";
import { answerOf, cautions, endsInfected, neverUsedNotes } from "./run-wording.js";
import { attritionTable, stepsTable, wavesTable } from "./scene-tables.js";
import { causeBlocks, storyBlocks } from "./stories.js";
import { tensionSection } from "./tension.js";
import { WEAPON_CSVS, weaponsSection, weaponWarnings } from "./weapons.js";

const MOST_TABLE_ROWS = 60;
const MOST_ABILITIES_IN_BRIEF = 20;
const FEEL = ["any_death_rate", "close_call_rate", "idle_turns", "dry_rounds"];
const EVENING = ["damage_dealt", "damage_taken", "idle_turns", "longest_idle"];
const ABILITIES_NOTE =
  "Per run, over all who hold it, and on either side. Damage includes overkill. Kills leave out the fallen who die in a wipe or are left behind.";
const SPREAD: Label[] = [
  PER_RUN,
  { name: "mean", meaning: "the average of all runs" },
  INTERVAL,
  { name: "spread", code: "sd", meaning: "the standard deviation: how far one run usually lies from the mean" },
  { name: "median", meaning: "half the runs have no more than this" },
  { name: "10th to 90th", meaning: "percentiles: about 8 runs in 10 lie between these two" },
  { name: "most", meaning: "the highest in any run" },
];
const RUN_CHARTS = ["outcomes", "deaths", "rounds", "tension", "survival", "causes", "attrition"];

export function runContents({ layout: { breakdowns, steps, arms } }: Scenario): Contents {
  const stems = (some: readonly Breakdown[]): string[] => some.map(({ noun }) => plural(noun));
  const waves = steps.some((step) => step.waves.length > 0) ? ["waves"] : [];
  return {
    csvs: [...RUN_CSVS, ...waves, ...(arms.length > 0 ? WEAPON_CSVS : []), ...stems(breakdowns)],
    charts: [...RUN_CHARTS, ...stems(breakdowns.filter(hasFate))],
  };
}

/** Whether its subjects are those to whom things happen, and not abilities. */
function hasFate({ figures }: Breakdown): boolean {
  return figures.some(({ kind }) => kind === "rate");
}

/** A game of one's own can have infection, but most have none, and their pages should not speak of it. */
function shownOf<T extends { name: string }>(
  figures: readonly T[],
  { metrics }: Simulation,
  { system }: Scenario,
): T[] {
  const hasInfection = !isOwnGame(system) || metrics.infected.max > 0;
  return figures.filter(({ name }) => hasInfection || !["infected", "infection_rate", "survivors"].includes(name));
}

/** `replays` are of the result's typical runs. */
export function runReport(
  result: Simulation,
  scenario: Scenario,
  replays: readonly Replay[],
  reword: Reword,
  offer = NO_OFFER,
): Report {
  const words = new Words(scenario);
  const { layout, system } = scenario;
  const [party, ...others] = layout.breakdowns
    .filter(hasFate)
    .map((each) => ({ ...each, figures: shownOf(each.figures, result, scenario) }))
    .sort((a, b) => Number(b.key === "party") - Number(a.key === "party"));
  const abilities = (most: number): Table[] =>
    layout.breakdowns
      .filter(({ key }) => key === "abilities")
      .map((each) => breakdownTable(result, each, most, ABILITIES_NOTE));
  const shares = OUTCOMES.map((name) => [
    { name, meaning: words.figure(`${name}_rate`).meaning },
    ...estimateCells(result.metrics, `${name}_rate`),
  ]);
  const outcomes = table(undefined, ["outcome", "share", INTERVAL], shares);
  const feel = FEEL.map((name) => {
    const { meaning, ...term } = words.figure(name);
    return [term, level(result.metrics[name], metricKind(name)), meaning];
  });
  const means = shownOf(layout.metrics, result, scenario)
    .filter(({ kind }) => kind === "mean")
    .map(({ name }) => name);
  const warnings = cautions(result, words, reword);
  const unused = neverUsedNotes(result, scenario);
  return {
    title: words.name,
    basis: `${counted(result.runs, "run")} ${isOwnGame(system) ? "by its own rules" : `of ${system.title}`}, seed "${result.seed}"`,
    answer: answerOf(result, scenario),
    brief: [
      outcomes,
      spreadTable(result, words, ["deaths", ...(endsInfected(result) ? ["survivors", "infected"] : []), "rounds"]),
      ...others.map((each) => breakdownTable(result, each)),
      ...abilities(MOST_ABILITIES_IN_BRIEF),
      ...warnings,
      ...weaponWarnings(result),
      ...unused,
    ],
    sections: [
      { title: "Outcomes", blocks: [outcomesChart(result), outcomes, ...warnings, ...distributionCharts(result)] },
      tensionSection(result),
      {
        title: "How it feels at the table",
        blocks: [table(undefined, ["figure", PER_RUN, "meaning"], feel), eveningTable(result, party)],
      },
      {
        title: "Who pays",
        blocks: [{ ...party, figures: party.figures.filter(({ name }) => !EVENING.includes(name)) }, ...others].flatMap(
          (each) => [fateChart(result, each), breakdownTable(result, each)],
        ),
      },
      weaponsSection(result),
      { title: "Abilities", blocks: abilities(MOST_TABLE_ROWS) },
      { title: "Causes", blocks: [...causesChart(result, scenario), ...causeBlocks(result, words, offer)] },
      {
        title: "Scene by scene",
        blocks: [
          survivalChart(result),
          stepsTable(result),
          ...wavesTable(result, words),
          ...attritionChart(result),
          attritionTable(result),
        ],
      },
      { title: "Never used", blocks: unused.map((block) => ({ ...block, title: undefined })) },
      { title: "Every count", blocks: [spreadTable(result, words, means, true)] },
      { title: "Blow by blow", blocks: storyBlocks(result, replays, offer) },
      { title: "What was played", blocks: heldFixed(words, [], reword) },
      rulingsSection(scenario, offer),
    ],
    csvs: runCsvs(result, layout),
  };
}

function spreadTable({ metrics, won }: Simulation, words: Words, names: readonly string[], withWins = false): Table {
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

function breakdownTable(
  { breakdowns }: Simulation,
  { key, noun, figures }: Breakdown,
  most = MOST_TABLE_ROWS,
  note?: string,
): Table {
  const rows = breakdowns[key].map(({ name, figures: own }) => [
    name,
    ...figures.map((figure) => level(own[figure.name], figure.kind)),
  ]);
  return topRows(table(undefined, [noun, ...figures.map(declaredTerm)], rows, note), most, `${plural(noun)}.csv`);
}

function eveningTable(result: Simulation, party: Breakdown): Table {
  const figures = party.figures.filter(({ name }) => EVENING.includes(name));
  return {
    ...breakdownTable(
      result,
      { ...party, figures },
      MOST_TABLE_ROWS,
      "Per run, on average. A wait is counted in turns.",
    ),
    title: "Each player's evening",
  };
}
