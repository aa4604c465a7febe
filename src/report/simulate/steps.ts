/** How a run goes from step to step: who is left, what each step costs, and how it turns out. */
import { OUTCOMES } from "../../engine/record/outcome.js";
import { totalOf } from "../../schema/collections.js";
import { avoidedShare, lostIn, type StepResult, type StepTotals } from "../../study/simulate/explain.js";
import type { Simulation } from "../../study/simulate/simulate.js";
import { labelledRows, sampled } from "../charts/labels.js";
import { endLabels } from "../charts/share-bars.js";
import { bars, COLOURS, chart, colourBy, plot } from "../charts/theme.js";
import { fixed, joinSentences, rough } from "../model/phrases.js";
import type { Chart, Csv, Table } from "../model/report.js";
import { csvOf, type Entry, type RowPriority, ratio, tableOf } from "../model/tables.js";
import type { Words } from "../words/words.js";
import { runBasis, withReach } from "./scenes.js";

const LOST_HERE = { name: "runs lost here", meaning: "of all runs, those that end here in anything but a win" };

/** Ranks steps by their lost runs and deaths, and equal ones by how many runs reach them. */
export const COSTLIEST: RowPriority<StepResult> = [
  "the scenes that cost the most runs and lives",
  (step) => lostIn(step) + step.deaths + step.allyDeaths + step.reached / (step.reached + 1),
];

/** A step's label, set in by its depth. */
export function indentedLabel({ label, parent }: StepResult, steps: readonly StepResult[]): string {
  return parent < 0 ? label : `·\u00a0${indentedLabel({ ...steps[parent], label }, steps)}`;
}

/** Counts members and not runs, so those who retreat are alive. A chain of one scene has no such chart: it would repeat the deaths. */
export function survivalChart(result: Simulation): Chart[] {
  const { runs, steps, breakdowns } = result;
  const size = breakdowns.party.length;
  const chain = steps.filter(({ parent }) => parent < 0);
  if (chain.length < 2) return [];
  let deaths = 0;
  const after = chain.map(({ label, reached, deaths: own }) => {
    deaths += own;
    return { scene: label, label: withReach(label, reached / runs), dead: deaths / runs, isDeadly: own > 0 };
  });
  const deadly = after.filter(({ isDeadly }) => isDeadly);
  const { values: rows, height, y } = labelledRows(sampled(deadly.length > 0 ? deadly : after.slice(-1)), 16);
  const colours = { alive: COLOURS.blue, "died here": COLOURS.vermilion, "died earlier": COLOURS.grey };
  const values = rows.flatMap(({ scene, label, dead }, i) => {
    const earlier = rows[i - 1]?.dead ?? 0;
    return [size - dead, dead - earlier, earlier].map((members, order) => ({
      label,
      state: Object.keys(colours)[order],
      order,
      members,
      text: order === 0 ? `${aliveText(members, size)} alive` : "",
      tip: `After ${scene}, ${Object.keys(colours)[order]}: ${order === 0 ? aliveText(members, size) : rough(members)} of ${size}`,
    }));
  });
  const skipped =
    rows.length < deadly.length
      ? " Only some scenes are shown, each with the deaths since the last."
      : " Scenes in which no member died are left out.";
  const subtitle = `${runBasis(result)}. Those who retreat, or whose game ends before a scene, are alive there too.${rows.length < chain.length ? skipped : ""}`;
  const x = {
    field: "members",
    type: "quantitative",
    title: "Members, on average",
    scale: { domain: [0, size], nice: false },
    axis: { tickCount: 5, tickMinStep: 1, format: ",d" },
  };
  const stack = { x, color: colourBy("state", colours), order: { field: "order" } };
  const body = plot(values, height, [bars({ height: 16 }, stack), endLabels("width")], { y });
  const who = "ally_deaths" in result.metrics ? "Who of the party" : "Who";
  return [chart("survival", `${who} is alive after each scene`, subtitle, body)];
}

/** The number alive. Where that would be rounded up to the whole party, it is a bound. */
function aliveText(members: number, size: number): string {
  return members < size && members >= size - 0.005 ? `over ${fixed(size - 0.01, 2)}` : fixed(members, 2);
}

export function stepsTable({ steps, runs, metrics }: Simulation): Table[] {
  const isNested = steps.some(({ parent }) => parent >= 0);
  const share = (count: number): string => (count === 0 ? "–" : rough(count / runs, "rate"));
  const per = (total: number, over: number): string => (total === 0 ? "–" : rough(total / over));
  const deathsIn = ({ deaths, allyDeaths }: StepTotals, where: string): Entry[] =>
    Object.entries("ally_deaths" in metrics ? { "party deaths": deaths, "ally deaths": allyDeaths } : { deaths }).map(
      ([whose, total]) => [`${whose} ${where}`, per(total, runs)],
    );
  const note = joinSentences([
    isNested && 'A scene\'s figures include the scenes inside it, but for those "in itself".',
    steps.some((step) => avoidedShare(step) > 0) && "A visit counts even if a parley avoids its fight.",
    "A dash is something that never happened.",
  ]);
  return tableOf(
    steps,
    (step) => [
      ["scene", indentedLabel(step, steps)],
      ["kind", step.kind],
      ["runs that reach it", share(step.reached)],
      [LOST_HERE, share(lostIn(step))],
      ["visits per run", per(step.visits, runs)],
      ...deathsIn(step, "per run"),
      ["rounds per visit", per(step.rounds, step.visits)],
      isNested && ["runs lost in itself", share(lostIn(step.own))],
      ...(isNested ? deathsIn(step.own, "in itself") : []),
    ],
    { note, file: "steps.csv", keeps: COSTLIEST },
  );
}

/** The results of each scene that does not always turn out alike. */
export function resultsTable({ steps }: Simulation): Table[] {
  const seen = ({ results }: StepResult) => results.filter(({ visits }) => visits > 0);
  const entriesOf = (step: StepResult): Entry[] => {
    const unfinished = step.visits - totalOf(step.results, "visits");
    const all = [...seen(step), ...(unfinished > 0 ? [{ name: "cut short", visits: unfinished }] : [])];
    return [
      ["scene", step.label],
      ["of its visits", all.map(({ name, visits }) => `${name}: ${rough(visits / step.visits, "rate")}`).join(", ")],
    ];
  };
  const varied = steps.filter((step) => seen(step).length > 1 || avoidedShare(step) > 0);
  const note = '"Cut short" is a visit in which the run ends first. A run can also be lost after a fight that is won.';
  return tableOf(varied, entriesOf, { title: "How scenes turn out", note, file: "step-results.csv", keeps: COSTLIEST });
}

/** Every wave, with the `share` of the runs that reach its fight in which it comes. */
export function wavesOf({ steps }: Simulation) {
  return steps.flatMap(({ label, path, reached, waves }) =>
    waves.map((wave) => ({ ...wave, label, path, reached, share: wave.runs / reached })),
  );
}

export function wavesTable(result: Simulation, { scenario }: Words): Table[] {
  const waves = wavesOf(result).filter(({ reached }) => reached > 0);
  const hasConditions = waves.some(({ when }) => when);
  return tableOf(
    waves,
    ({ label, round, when, share }) => [
      ["fight", label],
      ["round", round],
      hasConditions && ["only if", when && { name: scenario.inWords(when), code: when }],
      ["comes in", rough(share, "rate")],
    ],
    {
      title: "Waves",
      note: "Of the runs that reach the fight.",
      file: "waves.csv",
      keeps: ["the waves that come least", ({ share }) => -share],
    },
  );
}

/** A column's name says what it is counted over. */
function stepRecord(step: StepResult, { runs, metrics }: Simulation) {
  const { label, path, kind, reached, visits, own } = step;
  const ended = (whose: string, totals: StepTotals) =>
    Object.fromEntries(OUTCOMES.map((outcome) => [`${whose}runs_ended_${outcome}`, totals.ended[outcome]]));
  const averages = (name: string, total: number) => ({
    [`${name}_per_run`]: total / runs,
    [`${name}_per_visit`]: ratio(total, visits),
  });
  const toll = (whose: string, totals: StepTotals) =>
    (["deaths", "rounds", "kills"] as const).map((total) => averages(whose + total, totals[total]));
  return Object.assign(
    { step: label, path, kind, runs, runs_reached: reached, reached_rate: reached / runs, ...ended("", step) },
    { visits, visits_per_run: visits / runs },
    ...toll("", step),
    ended("own_", own),
    ...toll("own_", own),
    "ally_deaths" in metrics && {
      ...averages("ally_deaths", step.allyDeaths),
      ...averages("own_ally_deaths", own.allyDeaths),
    },
  );
}

export function stepCsvs(result: Simulation): Csv[] {
  const steps = result.steps.map((step) => stepRecord(step, result));
  const waves = wavesOf(result).map(({ label: step, path, round, when, reached, runs }) => {
    return { step, path, round, when, runs_reached: reached, runs_came: runs, share_of_reached: ratio(runs, reached) };
  });
  const rows = result.steps.flatMap(({ label, path, results, visits: all }) =>
    results.map(({ name, visits }) => [label, path, name, visits, ratio(visits, all)]),
  );
  const columns = ["step", "path", "result", "visits", "share_of_visits"];
  return [...csvOf("steps", steps), ...csvOf("waves", waves), { name: "step-results", columns, rows }];
}
