/** The tables of a simulation, one observation to a row. A column's name says what it is counted over. */
import type { Breakdown, Layout } from "../../engine/record/layout.js";
import { OUTCOMES } from "../../engine/record/outcome.js";
import { PERCENTILES, type Summary } from "../../study/shared/summary.js";
import type { Simulation } from "../../study/simulate/simulate.js";
import { plural } from "../model/phrases.js";
import { type Cell, type Csv, csvOf, ratio } from "../model/report.js";
import { tensionCsv } from "./tension.js";
import { weaponCsvs } from "./weapons.js";

/** The names of the CSV files that any simulation may have. */
export const RUN_CSVS = [
  "summary",
  "summary-won",
  "distributions",
  "steps",
  "step-results",
  "attrition",
  "causes",
  "tension",
];

function summaryCsv(name: string, metrics: Record<string, Summary>): Csv {
  const columns = ["mean", "low", "high", "sd", "min", ...Object.keys(PERCENTILES), "max", "runs"];
  const records = Object.entries(metrics).map(([metric, summary]) => ({ metric, ...summary }));
  return csvOf(name, ["metric", ...columns], records);
}

function breakdownCsv({ breakdowns, runs }: Simulation, { key, noun, figures }: Breakdown): Csv {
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

function stepsCsv({ steps, runs }: Simulation, { hasAllies }: Layout): Csv {
  const totals = ["deaths", "rounds", "kills"] as const;
  const averages = (total: number, visits: number): Cell[] => [total / runs, ratio(total, visits)];
  return {
    name: "steps",
    columns: [
      ...["step", "path", "kind", "runs", "runs_reached", "reached_rate"],
      ...OUTCOMES.map((outcome) => `runs_ended_${outcome}`),
      ...["visits", "visits_per_run"],
      ...totals.flatMap((total) => [`${total}_per_run`, `${total}_per_visit`]),
      ...OUTCOMES.map((outcome) => `own_runs_ended_${outcome}`),
      ...totals.flatMap((total) => [`own_${total}_per_run`, `own_${total}_per_visit`]),
      ...(hasAllies ? ["", "own_"].flatMap((own) => [`${own}ally_deaths_per_run`, `${own}ally_deaths_per_visit`]) : []),
    ],
    rows: steps.map((step) => [
      ...[step.label, step.path, step.kind, runs, step.reached, step.reached / runs],
      ...OUTCOMES.map((outcome) => step.ended[outcome]),
      ...[step.visits, step.visits / runs],
      ...totals.flatMap((total) => averages(step[total], step.visits)),
      ...OUTCOMES.map((outcome) => step.own.ended[outcome]),
      ...totals.flatMap((total) => averages(step.own[total], step.visits)),
      ...(hasAllies ? [step, step.own].flatMap(({ allyDeaths }) => averages(allyDeaths, step.visits)) : []),
    ]),
  };
}

function wavesCsv({ steps }: Simulation): Csv[] {
  const rows = steps.flatMap(({ label, path, reached, waves }) =>
    waves.map(({ round, when, runs }) => [label, path, round, when, reached, runs, ratio(runs, reached)]),
  );
  const columns = ["step", "path", "round", "when", "runs_reached", "runs_came", "share_of_reached"];
  return rows.length === 0 ? [] : [{ name: "waves", columns, rows }];
}

/** Only measures have a mean. */
function attritionCsv({ steps }: Simulation): Csv {
  const records = steps.flatMap(({ label: step, path, arriving, visits }) =>
    arriving.map(({ gauge, ...figures }) => ({ step, path, on_arriving: gauge, ...figures, visits })),
  );
  const means = records.some(({ mean }) => mean !== undefined) ? ["mean"] : [];
  return csvOf("attrition", ["step", "path", "on_arriving", "p10", "p50", "p90", "visits", ...means], records);
}

export function runCsvs(result: Simulation, layout: Layout): Csv[] {
  const { runs, steps, causes } = result;
  const events = [
    ...causes.deaths.map((cause) => ({ ...cause, event: "death" })),
    ...causes.allyDeaths.map((cause) => ({ ...cause, event: "ally_death" })),
    ...causes.defeats.map((cause) => ({ ...cause, event: cause.outcome })),
  ].map(({ run, ...cause }) => ({ ...cause, per_run: cause.count / runs, replay_run: run }));
  return [
    summaryCsv("summary", result.metrics),
    summaryCsv("summary-won", result.won ?? {}),
    {
      name: "distributions",
      columns: ["metric", "value", "runs", "share", "up_to"],
      rows: Object.entries(result.distributions).flatMap(([metric, histogram]) =>
        histogram.map(([value, count, upTo = value]) => [metric, value, count, count / runs, upTo]),
      ),
    },
    ...layout.breakdowns.map((breakdown) => breakdownCsv(result, breakdown)),
    stepsCsv(result, layout),
    ...wavesCsv(result),
    {
      name: "step-results",
      columns: ["step", "path", "result", "visits", "share_of_visits"],
      rows: steps.flatMap(({ label, path, results, visits: all }) =>
        results.map(({ name, visits }) => [label, path, name, visits, ratio(visits, all)]),
      ),
    },
    attritionCsv(result),
    csvOf("causes", ["event", "step", "path", "cause", "count", "per_run", "replay_run"], events),
    tensionCsv(result),
    ...weaponCsvs(result),
  ];
}
