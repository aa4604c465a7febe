import type { Breakdown } from "../../engine/record/layout.js";
import type { Metric } from "../../engine/record/metric.js";
import type { Replay } from "../../run/replay.js";
import type { Scenario } from "../../scenario/scenario.js";
import type { Simulation } from "../../study/simulate/simulate.js";
import { attritionChart, survivalChart } from "../charts/chain-charts.js";
import { causesChart, distributionCharts, fateChart, outcomesChart } from "../charts/run-charts.js";
import { isAboutWinning, isTelling, measuresOf, replacesWinning } from "../model/headline.js";
import { heldFixed } from "../model/held-fixed.js";
import { counted, level, plural } from "../model/phrases.js";
import { withPlay } from "../model/play.js";
import {
  type Block,
  type Contents,
  type Digest,
  type Report,
  type Section,
  type Table,
  table,
  withRows,
} from "../model/report.js";
import { isOwnGame, rulingsSection } from "../model/rulings.js";
import { caveatOf } from "../model/unmodelled.js";
import { PER_RUN } from "../words/glossary.js";
import type { Words } from "../words/words.js";
import { mapNames, mapSections, zoneCsvs } from "./maps.js";
import { askedSection, atLeastCsvs, atLeastTables, measuresOfKind, measuresSection, ratesTable } from "./measures.js";
import { neverHappenedNotes } from "./never-happened.js";
import { RUN_CSVS, runCsvs } from "./run-csvs.js";
import {
  abilityTables,
  breakdownTable,
  fatesOf,
  hasFate,
  MOST_TABLE_ROWS,
  outcomesTable,
  relevantFigures,
  spreadTable,
} from "./run-tables.js";
import { endsInfected, runAnswer, runCautions } from "./run-wording.js";
import { attritionTable, resultsTable, stepsTable, wavesTable } from "./scene-tables.js";
import { statusCsvs, statusSections, statusTables } from "./statuses.js";
import { causeBlocks, storyBlocks } from "./stories.js";
import { tensionSection } from "./tension.js";
import { WEAPON_CSVS, weaponsSection, weaponWarnings } from "./weapons.js";

const FEEL = ["anyone_dies_rate", "any_death_rate", "close_call_rate", "idle_turns", "dry_rounds"];
const EVENING = ["damage_dealt", "damage_taken", "idle_turns", "longest_idle"];
const MOST_ABILITIES = 400;
const RUN_CHARTS = ["metric", "outcomes", "deaths", "rounds", "tension", "survival", "causes", "attrition"];

export function runContents(scenario: Scenario): Contents {
  const { breakdowns, steps, arms, statuses } = scenario.layout;
  const atLeast = (scenario.draft.spec.metric ?? scenario.draft.spec.measures) !== undefined ? ["at-least"] : [];
  const measures = measuresOf(scenario).length > 0 ? ["measures"] : [];
  const stems = (some: readonly Breakdown[]): string[] => some.map(({ noun }) => plural(noun));
  const borne = statuses.length > 0 ? ["statuses"] : [];
  const waves = steps.some((step) => step.waves.length > 0) ? ["waves"] : [];
  const maps = mapNames(scenario.layout);
  const zones = maps.length > 0 ? ["zones"] : [];
  return {
    maps,
    csvs: [
      ...RUN_CSVS,
      ...borne,
      ...zones,
      ...atLeast,
      ...waves,
      ...(arms.length > 0 ? WEAPON_CSVS : []),
      ...stems(breakdowns),
    ],
    charts: [...RUN_CHARTS, ...borne, ...atLeast, ...measures, ...stems(breakdowns.filter(hasFate))],
  };
}

/** What the terminal shows of a simulation. It needs no replay and no chart, so it can be printed at once. */
export function runDigest(result: Simulation, words: Words): Digest {
  const { scenario } = words;
  const { system } = scenario;
  const [, ...others] = fatesOf(result, scenario);
  const isCount = words.kind(result.metric) === "mean";
  const withWins = isAboutWinning(result, scenario);
  const usual = [
    "deaths",
    ...(scenario.layout.hasAllies ? ["ally_deaths"] : []),
    ...(endsInfected(result) ? ["survivors", "infected"] : []),
    "rounds",
  ].filter((name) => withWins || isTelling(name, [result]));
  const counts = new Set([...(isCount ? [result.metric] : []), ...usual, ...measuresOfKind(words, "mean")]);
  const ownRate = !isCount && replacesWinning(result.metric, scenario) ? [result.metric] : [];
  const rates = ratesTable(result, words, [...new Set([...ownRate, ...measuresOfKind(words, "rate")])]);
  const outcomes = withWins ? [outcomesTable(result, words)] : [];
  const spread = [spreadTable(result, words, [...counts]), ...atLeastTables(result, words)];
  let tables = [...outcomes, ...spread, rates];
  if (isCount) tables = [...spread, rates, ...outcomes];
  else if (ownRate.length > 0) tables = [rates, ...outcomes, ...spread];
  const digest = {
    title: words.name,
    basis: `${counted(result.runs, "run")} ${isOwnGame(system) ? "by its own rules" : `of ${system.title}`}, seed "${result.seed}"`,
    caveat: caveatOf(result),
    answer: runAnswer(result, words),
    brief: [
      ...withRows(...tables),
      ...others.map((each) => breakdownTable(result, each)),
      ...abilityTables(result, scenario, MOST_TABLE_ROWS),
      ...statusTables(result),
      ...runCautions(result, words),
      ...weaponWarnings(result),
      ...neverHappenedNotes(result, scenario),
    ],
  };
  return withPlay(digest, result.play, words);
}

/** `replays` are of the result's typical runs. */
export function runReport(result: Simulation, words: Words, replays: readonly Replay[]): Report {
  const { scenario } = words;
  const { layout } = scenario;
  const withWins = isAboutWinning(result, scenario);
  const means = relevantFigures(layout.metrics, result, scenario)
    .filter(({ kind }) => kind === "mean")
    .map(({ name }) => name);
  return {
    ...runDigest(result, words),
    sections: [
      ...askedSection(result, words, withWins ? [] : runCautions(result, words)),
      ...measuresSection(result, words),
      ...outcomeSections(result, words),
      fatesSection(result, scenario),
      ...mapSections(result, layout),
      weaponsSection(result),
      { title: "Abilities", blocks: abilityTables(result, scenario, MOST_ABILITIES) },
      ...statusSections(result),
      {
        title: "Causes",
        blocks: [
          ...causesChart(result, scenario),
          ...causeBlocks(withWins ? result : { ...result, causes: { ...result.causes, defeats: [] } }, words),
        ],
      },
      {
        title: "Scene by scene",
        blocks: withWins || result.steps.length > 1 ? sceneBlocks(result, words) : wavesTable(result, words),
      },
      { title: "What never happened", blocks: neverHappenedNotes(result, scenario, "page") },
      { title: "Every count", blocks: [spreadTable(result, words, means, withWins)] },
      { title: "Blow by blow", blocks: storyBlocks(result, replays, words) },
      { title: "What was played", blocks: heldFixed(words, []) },
      rulingsSection(words),
    ],
    csvs: [...runCsvs(result, layout), ...atLeastCsvs(result, words), ...statusCsvs(result), ...zoneCsvs(result)],
  };
}

/** How runs end and what that costs. Where the report is not about winning, only the deaths and rounds that vary. */
function outcomeSections(result: Simulation, words: Words): Section[] {
  const charts = distributionCharts(result);
  if (!isAboutWinning(result, words.scenario)) {
    const telling = charts.filter(({ name }) => name !== result.metric && isTelling(name, [result]));
    return [{ title: "Other counts", blocks: telling }];
  }
  const feel = FEEL.filter((name) => name in result.metrics).map((name) => {
    const { meaning, ...term } = words.figure(name);
    return [term, level(result.metrics[name], words.kind(name)), meaning];
  });
  const [party] = fatesOf(result, words.scenario);
  return [
    {
      title: "Outcomes",
      blocks: [outcomesChart(result), outcomesTable(result, words), ...runCautions(result, words), ...charts],
    },
    tensionSection(result),
    {
      title: "How it feels at the table",
      blocks: [table(undefined, ["figure", PER_RUN, "meaning"], feel), eveningTable(result, party)],
    },
  ];
}

function fatesSection(result: Simulation, scenario: Scenario): Section {
  const [party, ...others] = fatesOf(result, scenario);
  const withWins = isAboutWinning(result, scenario);
  // With no evening to tell of, its figures stand here, as far as anything befell anyone.
  const isShown = ({ name }: Metric): boolean =>
    withWins ? !EVENING.includes(name) : result.breakdowns.party.some(({ figures }) => figures[name].mean > 0);
  const all = [{ ...party, figures: party.figures.filter(isShown) }, ...others].filter(
    ({ figures }) => figures.length > 0,
  );
  return {
    title: withWins ? "Who pays" : "Member by member",
    blocks: all.flatMap((each) => [...fateChart(result, each), breakdownTable(result, each)]),
  };
}

function sceneBlocks(result: Simulation, words: Words): Block[] {
  return [
    ...survivalChart(result),
    stepsTable(result),
    ...resultsTable(result),
    ...wavesTable(result, words),
    ...attritionChart(result),
    attritionTable(result),
  ];
}

function eveningTable(result: Simulation, party: Breakdown): Table {
  const figures = party.figures.filter(({ name }) => EVENING.includes(name));
  const note = "Per run, on average. A wait is counted in turns.";
  return { ...breakdownTable(result, { ...party, figures }, note), title: "Each player's evening" };
}
