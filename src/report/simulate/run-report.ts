/** A simulation's report: which topics it has, and in what order. */
import type { Breakdown } from "../../engine/record/layout.js";
import type { Metric } from "../../engine/record/metric.js";
import { present } from "../../engine/script/facts.js";
import type { Replay } from "../../run/replay.js";
import { isOwnGame } from "../../scenario/compose/system-keys.js";
import type { Scenario } from "../../scenario/scenario.js";
import type { Simulation } from "../../study/simulate/simulate.js";
import { isAboutWinning, isTelling, measuresOf, replacesWinning } from "../model/headline.js";
import { heldFixed } from "../model/held-fixed.js";
import { capitalised, counted, level, plural } from "../model/phrases.js";
import type { Block, Contents, Digest, Report, Section } from "../model/report.js";
import { rulingsSection } from "../model/rulings.js";
import { completed } from "../model/study-digest.js";
import { tableOf } from "../model/tables.js";
import { PER_RUN } from "../words/glossary.js";
import type { Words } from "../words/words.js";
import { attritionBlocks, attritionCsv, measureBlocks } from "./arrivals.js";
import { askedBlocks, atLeastCsv, atLeastTable } from "./asked.js";
import { countCsvs, distributionCharts, outcomesChart, outcomesTable, ratesTable, spreadTable } from "./counts.js";
import { abilityTable, breakdownCsv, breakdownTable, fateChart, fatesOf, hasFate, relevantFigures } from "./fates.js";
import { mapNames, mapSection, zoneCsv } from "./maps.js";
import { neverHappenedNotes } from "./never-happened.js";
import { endsInfected, runAnswer, runCautions } from "./run-wording.js";
import { statusChart, statusCsv, statusTable } from "./statuses.js";
import { resultsTable, stepCsvs, stepsTable, survivalChart, wavesTable } from "./steps.js";
import { causeBlocks, causesCsv, storyBlocks } from "./stories.js";
import { tensionCsv, tensionSection } from "./tension.js";
import { weaponCsvs, weaponsSection, weaponWarnings } from "./weapons.js";

const FEEL = ["anyone_dies_rate", "any_death_rate", "close_call_rate", "idle_turns", "dry_rounds"];
const EVENING = ["damage_dealt", "damage_taken", "idle_turns", "longest_idle"];
const MOST_ABILITIES = 400;
const RUN_CHARTS = ["metric", "outcomes", "deaths", "rounds", "tension", "survival", "causes", "attrition"];
const RUN_CSVS = ["summary", "summary-won", "distributions", "steps", "step-results", "attrition", "causes", "tension"];

export function runContents(scenario: Scenario): Contents {
  const { breakdowns, steps, arms, statuses } = scenario.layout;
  const { metric, measures } = scenario.draft.spec;
  const stems = (some: readonly Breakdown[]): string[] => some.map(({ noun }) => plural(noun));
  const both = [statuses.length > 0 && "statuses", (metric ?? measures) !== undefined && "at-least"];
  const maps = mapNames(scenario.layout);
  const waves = steps.some((step) => step.waves.length > 0) && "waves";
  const weapons = arms.length > 0 ? ["weapons", "weapon-steps"] : [];
  return {
    maps,
    csvs: present([...RUN_CSVS, ...both, maps.length > 0 && "zones", waves, ...weapons, ...stems(breakdowns)]),
    charts: present([
      ...RUN_CHARTS,
      ...both,
      Boolean(measures?.size) && "measures",
      ...stems(breakdowns.filter(hasFate)),
    ]),
  };
}

function namesOf(metrics: readonly Metric[], wanted: Metric["kind"]): string[] {
  return metrics.filter(({ kind }) => kind === wanted).map(({ name }) => name);
}

/** What the terminal shows of a simulation. It needs no replay and no chart, so it can be printed at once. */
export function runDigest(result: Simulation, words: Words): Digest {
  const { scenario } = words;
  const { system } = scenario;
  const [, ...others] = fatesOf(scenario);
  const isCount = words.kind(result.metric) === "mean";
  const withWins = isAboutWinning(result, scenario);
  const usual = [
    "deaths",
    ...(scenario.layout.hasAllies ? ["ally_deaths"] : []),
    ...(endsInfected(result) ? ["survivors", "infected"] : []),
    "rounds",
  ].filter((name) => withWins || isTelling(name, [result]));
  const measures = measuresOf(scenario);
  const counts = new Set([...(isCount ? [result.metric] : []), ...usual, ...namesOf(measures, "mean")]);
  const ownRate = !isCount && replacesWinning(result.metric, scenario) ? [result.metric] : [];
  const rates = ratesTable(result, words, [...new Set([...ownRate, ...namesOf(measures, "rate")])]);
  const outcomes = withWins ? outcomesTable(result, words) : [];
  const spread = [...spreadTable(result, words, [...counts]), ...atLeastTable(result, words)];
  let tables = [outcomes, spread, rates];
  if (isCount) tables = [spread, rates, outcomes];
  else if (ownRate.length > 0) tables = [rates, outcomes, spread];
  return completed(result, words, {
    title: words.name,
    basis: `${counted(result.runs, "run")} ${isOwnGame(system) ? "by its own rules" : `of ${system.title}`}`,
    answer: runAnswer(result, words),
    brief: [
      ...tables.flat(),
      ...others.flatMap((each) => breakdownTable(result.breakdowns[each.key], each)),
      ...abilityTable(result, scenario),
      ...statusTable(result),
      ...runCautions(result, words),
      ...weaponWarnings(result),
      ...neverHappenedNotes(result, scenario),
    ],
  });
}

/** `replays` are of the result's typical runs. */
export function runReport(result: Simulation, words: Words, replays: readonly Replay[]): Report {
  const { scenario } = words;
  const { layout } = scenario;
  const { metric } = result;
  const withWins = isAboutWinning(result, scenario);
  // The chance of winning needs no section of its own, as the outcomes begin with it.
  const asked =
    metric === "win_rate" ? [] : [...askedBlocks(result, words), ...(withWins ? [] : runCautions(result, words))];
  const measures = measuresOf(scenario).filter(({ name }) => name !== metric);
  const measured = [
    ...spreadTable(result, words, namesOf(measures, "mean"), withWins),
    ...ratesTable(result, words, namesOf(measures, "rate")),
    ...measureBlocks(result, words),
  ];
  const counts = namesOf(relevantFigures(layout.metrics, scenario), "mean");
  const sections = [
    { title: capitalised(words.measure(metric)), blocks: asked },
    { title: "Measures", blocks: measured },
    ...outcomeSections(result, words),
    fatesSection(result, scenario),
    mapSection(result, layout),
    weaponsSection(result),
    { title: "Abilities", blocks: abilityTable(result, scenario, MOST_ABILITIES) },
    { title: "Statuses", blocks: [...statusChart(result), ...statusTable(result)] },
    { title: "Causes", blocks: causeBlocks(result, words) },
    { title: "Scene by scene", blocks: sceneBlocks(result, words) },
    { title: "What never happened", blocks: neverHappenedNotes(result, scenario, "page") },
    { title: "Every count", blocks: spreadTable(result, words, counts, withWins) },
    { title: "Blow by blow", blocks: storyBlocks(result, replays, words) },
    { title: "What was played", blocks: heldFixed(words, []) },
    rulingsSection(words),
  ];
  const csvs = [
    ...countCsvs(result),
    ...layout.breakdowns.map((breakdown) => breakdownCsv(result, breakdown)),
    ...[stepCsvs, attritionCsv, causesCsv, tensionCsv, weaponCsvs].flatMap((csvsOf) => csvsOf(result)),
    ...[atLeastCsv(result, words), statusCsv(result), zoneCsv(result)].flat(),
  ];
  return { ...runDigest(result, words), sections: sections.filter(({ blocks }) => blocks.length > 0), csvs };
}

/** How runs end and what that costs. Where the report is not about winning, only the deaths and rounds that vary. */
function outcomeSections(result: Simulation, words: Words): Section[] {
  const charts = distributionCharts(result);
  if (!isAboutWinning(result, words.scenario)) {
    const telling = charts.filter(({ name }) => name !== result.metric && isTelling(name, [result]));
    return [{ title: "Other counts", blocks: telling }];
  }
  const feel = tableOf(
    FEEL.filter((name) => name in result.metrics),
    (name) => [
      ["figure", { ...words.figure(name), meaning: undefined }],
      [PER_RUN, level(result.metrics[name], words.kind(name))],
      ["meaning", words.figure(name).meaning],
    ],
  );
  const [party] = fatesOf(words.scenario);
  const evening = breakdownTable(
    result.breakdowns.party,
    { ...party, figures: party.figures.filter(({ name }) => EVENING.includes(name)) },
    { title: "Each player's evening", note: "Per run, on average. A wait is counted in turns." },
  );
  const outcomes = [outcomesChart(result), ...outcomesTable(result, words), ...runCautions(result, words), ...charts];
  return [
    { title: "Outcomes", blocks: outcomes },
    tensionSection(result),
    { title: "How it feels at the table", blocks: [...feel, ...evening] },
  ];
}

function fatesSection(result: Simulation, scenario: Scenario): Section {
  const [party, ...others] = fatesOf(scenario);
  const withWins = isAboutWinning(result, scenario);
  // With no evening to tell of, its figures stand here, as far as anything befell anyone.
  const isShown = ({ name }: Metric): boolean =>
    withWins ? !EVENING.includes(name) : result.breakdowns.party.some(({ figures }) => figures[name].mean > 0);
  const all = [{ ...party, figures: party.figures.filter(isShown) }, ...others].filter(
    ({ figures }) => figures.length > 0,
  );
  return {
    title: withWins ? "Who pays" : "Member by member",
    blocks: all.flatMap((each) => [...fateChart(result, each), ...breakdownTable(result.breakdowns[each.key], each)]),
  };
}

function sceneBlocks(result: Simulation, words: Words): Block[] {
  const waves = wavesTable(result, words);
  if (result.steps.length === 1 && !isAboutWinning(result, words.scenario)) return waves;
  return [
    ...survivalChart(result),
    ...stepsTable(result),
    ...resultsTable(result),
    ...waves,
    ...attritionBlocks(result),
  ];
}
