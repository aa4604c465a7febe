import type { Breakdown } from "../../engine/record/layout.js";
import { OUTCOMES } from "../../engine/record/outcome.js";
import type { Replay } from "../../run/replay.js";
import type { Reword } from "../../scenario/option-mentions.js";
import type { Scenario } from "../../scenario/scenario.js";
import { grouped } from "../../schema/messages.js";
import { rateOf } from "../../stats/intervals.js";
import { type CauseResult, lostIn, usualDefeat } from "../../study/simulate/explain.js";
import type { Simulation } from "../../study/simulate/simulate.js";
import { attritionChart, liveGauges, survivalChart } from "../charts/chain-charts.js";
import { causesChart, distributionCharts, fateChart, outcomesChart } from "../charts/run-charts.js";
import { estimateCells } from "../model/headline.js";
import { counted, interval, level, metricKind, plural, rough } from "../model/phrases.js";
import { type Contents, type Report, type Story, type Table, table, topRows, withRows } from "../model/report.js";
import { isOwnGame, rulingsSection } from "../model/rulings.js";
import { RUN_CSVS, runCsvs } from "./run-csvs.js";
import { answerOf, cautions, endsInfected, neverUsedNotes } from "./run-wording.js";
import { tensionSection } from "./tension.js";
import { weaponsSection, weaponWarnings } from "./weapons.js";

const MOST_CAUSES = 10;
const MOST_TABLE_ROWS = 60;
const MOST_ABILITIES_IN_BRIEF = 20;
const FEEL = ["any_death_rate", "close_call_rate", "idle_turns", "dry_rounds"];
const EVENING = ["damage_dealt", "damage_taken", "idle_turns", "longest_idle"];
const ABILITIES_NOTE =
  "Per run, over all who hold it, and on either side. Damage includes overkill. Kills leave out the fallen who die in a wipe or are left behind.";
const RUN_CHARTS = ["outcomes", "deaths", "rounds", "tension", "survival", "causes", "attrition"];

export function runContents({ layout: { breakdowns, steps } }: Scenario): Contents {
  const stems = (some: readonly Breakdown[]): string[] => some.map(({ noun }) => plural(noun));
  const waves = steps.some((step) => step.waves.length > 0) ? ["waves"] : [];
  return {
    csvs: [...RUN_CSVS, ...waves, ...stems(breakdowns)],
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
export function runReport(result: Simulation, scenario: Scenario, replays: readonly Replay[], reword: Reword): Report {
  const { layout, system } = scenario;
  const [party, ...others] = layout.breakdowns
    .filter(hasFate)
    .map((each) => ({ ...each, figures: shownOf(each.figures, result, scenario) }))
    .sort((a, b) => Number(b.key === "party") - Number(a.key === "party"));
  const abilities = (most: number): Table[] =>
    layout.breakdowns
      .filter(({ key }) => key === "abilities")
      .map((each) => breakdownTable(result, each, most, ABILITIES_NOTE));
  const shares = OUTCOMES.map((name) => [name, ...estimateCells(result.metrics, `${name}_rate`)]);
  const outcomes = table(undefined, ["outcome", "share", "95 % interval"], shares);
  const meanings = new Map(layout.metrics.map(({ name, meaning }) => [name, meaning]));
  const feel = FEEL.map((name) => [name, level(result.metrics[name], metricKind(name)), meanings.get(name)]);
  const means = shownOf(layout.metrics, result, scenario)
    .filter(({ kind }) => kind === "mean")
    .map(({ name }) => name);
  const warnings = cautions(result, reword);
  const unused = neverUsedNotes(result, scenario);
  return {
    title: result.variant === undefined ? result.name : `${result.name} (${result.variant})`,
    basis: `${counted(result.runs, "run")} ${isOwnGame(system) ? "by its own rules" : `of ${system.title}`}, seed "${result.seed}"`,
    answer: answerOf(result),
    brief: [
      outcomes,
      spreadTable(result, ["deaths", ...(endsInfected(result) ? ["survivors", "infected"] : []), "rounds"]),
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
        blocks: [table(undefined, ["metric", "per run", "meaning"], feel), eveningTable(result, party)],
      },
      {
        title: "Who pays",
        blocks: [{ ...party, figures: party.figures.filter(({ name }) => !EVENING.includes(name)) }, ...others].flatMap(
          (each) => [fateChart(result, each), breakdownTable(result, each)],
        ),
      },
      weaponsSection(result),
      { title: "Abilities", blocks: abilities(MOST_TABLE_ROWS) },
      { title: "Causes", blocks: [...causesChart(result), ...causeTables(result, reword)] },
      {
        title: "Along the chain",
        blocks: [
          survivalChart(result),
          stepsTable(result),
          ...wavesTable(result),
          ...attritionChart(result),
          attritionTable(result),
        ],
      },
      { title: "Never used", blocks: unused.map((block) => ({ ...block, title: undefined })) },
      { title: "Every count", blocks: [spreadTable(result, means, true)] },
      { title: "Blow by blow", blocks: stories(result, replays) },
      rulingsSection(scenario),
    ],
    csvs: runCsvs(result, layout),
  };
}

function spreadTable({ metrics, won }: Simulation, names: readonly string[], withWins = false): Table {
  const columns = ["per run", "mean", "95 % interval", "sd", "median", "10th to 90th", "most"];
  if (withWins) columns.push("mean in wins");
  const rows = names.map((name) => {
    const summary = metrics[name];
    const { sd, median, p10, p90, max } = summary;
    const mean = sd === 0 ? [grouped(max), ""] : [level(summary, "mean"), interval(summary, "mean")];
    return [name, ...mean, rough(sd), median, `${grouped(p10)} to ${grouped(p90)}`, max, won && rough(won[name].mean)];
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
  return topRows(table(undefined, [noun, ...figures.map(({ name }) => name)], rows, note), most, `${plural(noun)}.csv`);
}

function eveningTable(result: Simulation, party: Breakdown): Table {
  const figures = party.figures.filter(({ name }) => EVENING.includes(name));
  return {
    ...breakdownTable(result, { ...party, figures }, MOST_TABLE_ROWS, "Per run."),
    title: "Each player's evening",
  };
}

function causeTables({ causes: { deaths, defeats }, runs }: Simulation, reword: Reword): Table[] {
  const note =
    "To see one, give deadreckon replay its number with `run`, and this report's `seed`, `set` and `variant`.";
  const row = ({ step, cause, outcome, count, run }: CauseResult): Table["rows"][number] =>
    outcome === undefined
      ? [step, cause, rough(count / runs), String(run)]
      : [step, `${outcome}: ${cause}`, level(rateOf(count, runs), "rate"), String(run)];
  return withRows(
    table("Deaths", ["step", "cause", "per run", "replay"], deaths.map(row)),
    table("Lost runs", ["step", "cause", "of runs", "replay"], defeats.map(row), reword(note)),
  ).map((whole) => topRows(whole, MOST_CAUSES, "causes.csv"));
}

/** Each step's label, set in by its depth. */
function indentedLabels({ steps }: Simulation): string[] {
  const depths: number[] = [];
  return steps.map(({ label, parent }, index) => {
    depths[index] = parent < 0 ? 0 : depths[parent] + 1;
    return `${"·\u00a0".repeat(depths[index])}${label}`;
  });
}

function stepsTable(result: Simulation): Table {
  const { steps, runs } = result;
  const labels = indentedLabels(result);
  const isNested = steps.some(({ parent }) => parent >= 0);
  const share = (count: number): string => (count === 0 ? "–" : rough(count / runs, "rate"));
  const rows = steps.map(({ kind, reached, visits, deaths, rounds, own }, i) => {
    const per = (total: number, over: number): string => (total === 0 ? "–" : rough(total / over));
    return [
      labels[i],
      kind,
      share(reached),
      share(lostIn(steps[i])),
      per(visits, runs),
      per(deaths, runs),
      per(rounds, visits),
      ...(isNested ? [share(lostIn(own)), per(own.deaths, runs)] : []),
    ];
  });
  const columns = [
    "step",
    "kind",
    "runs that reach it",
    "runs lost here",
    "visits per run",
    "deaths per run",
    "rounds per visit",
    ...(isNested ? ["own runs lost", "own deaths"] : []),
  ];
  const nesting = isNested ? "A step's figures include the steps inside it; its own leave them out. " : "";
  const note = `${nesting}A dash is something that never happened.`;
  return topRows(table(undefined, columns, rows, note), MOST_TABLE_ROWS, "steps.csv");
}

function wavesTable({ steps }: Simulation): Table[] {
  const rows = steps.flatMap(({ label, waves, reached }) =>
    reached === 0 ? [] : waves.map(({ round, when, runs }) => [label, round, when, rough(runs / reached, "rate")]),
  );
  const whole = table("Waves", ["fight", "round", "when", "comes in"], rows, "Of the runs that reach the fight.");
  return withRows(topRows(whole, MOST_TABLE_ROWS, "waves.csv"));
}

function attritionTable(result: Simulation): Table {
  const gauges = liveGauges(result.steps);
  const labels = indentedLabels(result);
  const rows = result.steps.flatMap(({ arriving }, i) => {
    const byGauge = new Map(arriving.map(({ gauge, p10, p50, p90 }) => [gauge, [p10, p50, p90].join("\u00a0/\u00a0")]));
    const cells = gauges.map((gauge) => byGauge.get(gauge));
    return arriving.length === 0 ? [] : [[labels[i], ...cells]];
  });
  const note = "The 10th, 50th and 90th percentiles, over every visit to the step.";
  return topRows(table("On arriving", ["step", ...gauges], rows, note), MOST_TABLE_ROWS, "attrition.csv");
}

function stories({ steps, causes }: Simulation, replays: readonly Replay[]): Story[] {
  const usual = usualDefeat(steps, causes.defeats);
  return replays.map(({ outcome, run, events, omitted }) => {
    const kind = outcome === "win" ? "win" : `defeat (a ${usual?.outcome} at ${usual?.step})`;
    return { type: "story", title: `A typical ${kind}: run ${run}`, events, omitted };
  });
}
