import type { Reword } from "../../scenario/option-mentions.js";
import type { Scenario } from "../../scenario/scenario.js";
import type { Choice } from "../../study/rank/choices.js";
import type { Ranking } from "../../study/rank/rank.js";
import { intervalChart } from "../charts/interval-chart.js";
import { firstRows, MOST_ROWS } from "../charts/labels.js";
import { COLOURS } from "../charts/theme.js";
import { ESTIMATE_COLUMNS, estimateCells, estimateRows } from "../model/headline.js";
import { change, counted, level, levelWithInterval, metricKind } from "../model/phrases.js";
import {
  type Chart,
  type Contents,
  type Csv,
  csvOf,
  notes,
  type Report,
  type Table,
  table,
  topRows,
  withRows,
} from "../model/report.js";
import { rulingsSection, variedRulingsSection } from "../model/rulings.js";
import {
  answerOf,
  cautions,
  describeCandidate,
  describeChoice,
  fieldOf,
  headingOf,
  verdictNotes,
} from "./rank-wording.js";

export const RANK_CONTENTS: Contents = { csvs: ["rank", "choices"], charts: ["rank", "choices"] };

const CHARTED = 15;
const CHOICE_COLUMNS = ["choice", "option", "metric", "adds", "low", "high", "runs", "tier", "verdict"];

export function rankReport(result: Ranking, scenario: Scenario, reword: Reword): Report {
  const { candidates, choices, metric } = result;
  const rows = candidatesTable(result);
  const averages = choicesTable(result);
  const verdicts = verdictNotes(result);
  const rest = cautions(result, scenario, reword);
  const records = choices.map(({ of, adds, ...choice }) => ({
    ...choice,
    ...adds,
    choice: of,
    metric,
    adds: adds.mean,
  }));
  return {
    title: result.name,
    basis: `${counted(result.totalRuns, "run")} in all, on the same dice, seed "${result.seed}"`,
    answer: answerOf(result),
    brief: [
      topRows(rows, 10, "rank.csv"),
      ...withRows(topRows(averages, 30, "choices.csv")),
      ...notes([...verdicts, ...rest]),
    ],
    sections: [
      { title: "The best", blocks: [rankChart(result), ...notes(rest)] },
      {
        title: "What each choice adds",
        blocks:
          choices.length === 0 ? [] : [...notes(verdicts), choicesChart(result), topRows(averages, 400, "choices.csv")],
      },
      { title: "Every row", blocks: [topRows(rows, 400, "rank.csv")] },
      result.of === "values" ? variedRulingsSection(scenario, candidates) : rulingsSection(scenario),
    ],
    csvs: [candidatesCsv(result), csvOf("choices", CHOICE_COLUMNS, records)],
  };
}

function candidatesTable(result: Ranking): Table {
  const { candidates, metric } = result;
  const names = Object.keys(candidates[0].choices);
  return table(
    undefined,
    ["tier", ...names.map((of) => headingOf(of, result)), metric, "95 % interval", "runs"],
    candidates.map(({ tier, choices, metrics, runs }) => [
      tier,
      ...names.map((of) => String(choices[of])),
      ...estimateCells(metrics, metric),
      runs,
    ]),
    "A tier ends where all that follow are surely worse than its first row. Within one, the order may be luck.",
  );
}

function choicesTable(result: Ranking): Table {
  const { choices, metric } = result;
  return table(
    `What each choice adds to ${metric}, on average`,
    ["choice", "adds", "interval", "best tier", "verdict"],
    choices.map((choice) => [
      describeChoice(choice, result),
      ...change(choice.adds, metricKind(metric)),
      choice.tier,
      choice.verdict ?? "",
    ]),
    `The rows that have it, against all rows, over the ${counted(choices[0]?.adds.runs ?? 0, "run")} that all played. The intervals hold together at 95 %.`,
  );
}

/** Builds differ in which paths they must set. */
function candidatesCsv({ candidates }: Ranking): Csv {
  const paths = [...new Set(candidates.flatMap(({ values }) => Object.keys(values)))];
  const rows = candidates.flatMap(({ tier, values, metrics }, i) =>
    estimateRows([i + 1, tier, ...paths.map((path) => values[path])], metrics),
  );
  return { name: "rank", columns: ["rank", "tier", ...paths, ...ESTIMATE_COLUMNS], rows };
}

function rankChart(result: Ranking): Chart {
  const { candidates, metric, current, gap } = result;
  const kind = metricKind(metric);
  const shown = candidates.filter((_, i) => i < CHARTED || (gap !== undefined && i === candidates.length - 1));
  const rows = [
    ...shown.map((candidate) => ({
      text: `Tier ${candidate.tier}: ${describeCandidate(candidate, result)}`,
      group: candidate.tier === 1 ? "top tier" : "lower tiers",
      estimate: candidate.metrics[metric],
    })),
    { text: "The scenario as it stands", group: "as it stands", estimate: current.metrics[metric] },
  ];
  const which =
    shown.length === candidates.length
      ? ""
      : `The first ${CHARTED}${shown.length > CHARTED ? " and the last" : ""} of `;
  return intervalChart({
    name: "rank",
    title: `${metric}, best first`,
    subtitle: `${which}${fieldOf(result)}. Lines: 95 % intervals.`,
    axis: { title: metric, format: kind === "rate" ? ".4~%" : ",.6~r" },
    mark: "dot",
    colours: { "top tier": COLOURS.blue, "lower tiers": COLOURS.grey, "as it stands": COLOURS.orange },
    rows: rows.map(({ text, group, estimate }) => ({
      ...estimate,
      label: `${text} (${level(estimate, kind)})`,
      group,
      tip: `${text}: ${metric} ${levelWithInterval(estimate, kind)}`,
    })),
  });
}

function choicesChart(result: Ranking): Chart {
  const { choices, metric } = result;
  const kind = metricKind(metric);
  const scale = kind === "rate" ? 100 : 1;
  const rowOf = (choice: Choice) => {
    const { mean, low, high } = choice.adds;
    const [size, range] = change(choice.adds, kind);
    const label = `${describeChoice(choice, result)}: ${size}`;
    const group = choice.verdict ?? "neither";
    return { label, mean: mean * scale, low: low * scale, high: high * scale, group, tip: `${label} (${range})` };
  };
  return intervalChart({
    name: "choices",
    title: `What each choice adds to ${metric}`,
    subtitle: `The rows that have it, against all ${fieldOf(result)}.${firstRows(choices.length, "choice")}`,
    axis: { title: `Change in ${metric}${kind === "rate" ? ", in points" : ""}`, format: ",.6~r" },
    mark: "bar",
    colours: { dominates: COLOURS.blue, trap: COLOURS.vermilion, neither: COLOURS.grey },
    rows: choices.slice(0, MOST_ROWS).map(rowOf),
  });
}
