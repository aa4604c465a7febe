import type { Choice } from "../../study/rank/choices.js";
import type { Ranking } from "../../study/rank/rank.js";
import { changeRow, changeTitle, intervalChart } from "../charts/interval-chart.js";
import { heaviestRows, MOST_ROWS } from "../charts/labels.js";
import { COLOURS } from "../charts/theme.js";
import { ESTIMATE_COLUMNS, estimateCells, estimateRows } from "../model/headline.js";
import { heldFixedSection } from "../model/held-fixed.js";
import { capital, change, counted, level, levelWithInterval } from "../model/phrases.js";
import { gridScope, learnedFor, withPlay } from "../model/play.js";
import {
  type Chart,
  type Contents,
  type Csv,
  csvOf,
  heaviest,
  notes,
  type Report,
  type Table,
  table,
  termOf,
  topRows,
  withRows,
} from "../model/report.js";
import { rulingsSection, variedRulingsSection } from "../model/rulings.js";
import { caveatOf } from "../model/unmodelled.js";
import { INTERVAL, POINTS, RUNS } from "../words/glossary.js";
import type { Words } from "../words/words.js";
import {
  describeCandidate,
  describeCandidates,
  describeChoice,
  headingOf,
  optionOf,
  rankAnswer,
  rankCautions,
  verdictNotes,
} from "./rank-wording.js";

export const RANK_CONTENTS: Contents = { csvs: ["rank", "choices"], charts: ["rank", "choices"] };

const CHARTED = 15;
const TIER = { name: "tier", meaning: "rows that cannot be told from the first of them. Tier 1 is the best" };
const VERDICTS = {
  dominates: { name: "dominates", meaning: "every row of the top tier has it, and it is better than average" },
  trap: { name: "trap", meaning: "no row of the top tier has it, and it is worse than average" },
};
const CHOICE_COLUMNS = ["choice", "option", "metric", "adds", "low", "high", "runs", "tier", "verdict"];

export function rankReport(result: Ranking, words: Words): Report {
  const { candidates, choices, metric } = result;
  const rows = candidatesTable(result, words);
  const averages = choicesTable(result, words);
  const verdicts = verdictNotes(result, words);
  const rest = rankCautions(result, words);
  const records = choices.map(({ of, adds, ...choice }) => ({
    ...choice,
    ...adds,
    choice: of,
    metric,
    adds: adds.mean,
  }));
  const largest = { weights: choices.map(sizeOf), kept: "the largest effects" };
  // The answer names the worst row of tactics, so a table that is cut short keeps it.
  const ends = result.gap && {
    weights: candidates.map((_, i) => Number(i === candidates.length - 1)),
    kept: "the best and the worst",
  };
  // Builds differ in which paths they set.
  const varied = [...new Set(candidates.flatMap(({ values }) => Object.keys(values)))];
  // Every tactic's path begins alike, and a terminal has no room to say so in each column.
  const narrow = rows.columns.map((column) => (termOf(column).code ?? termOf(column).name).replace(/^tactics\./, ""));
  const report: Report = {
    title: `${capital(describeCandidates({ ...result, where: undefined }))} in ${words.name}, ranked`,
    basis: `${counted(result.totalRuns, "run")} in all, on the same dice, seed "${result.seed}"`,
    caveat: caveatOf(result),
    answer: rankAnswer(result, words),
    brief: [
      topRows({ ...rows, columns: narrow }, 10, "rank.csv", ends),
      ...withRows(topRows(averages, 30, "choices.csv", largest)),
      ...notes([...verdicts, ...rest]),
    ],
    sections: [
      {
        title: "The best",
        blocks: [
          rankChart(result, words),
          ...notes(rest),
          ...words.offer("To play the first", "run", { set: candidates[0].values, ...learnedFor(result.play, words) }),
        ],
      },
      {
        title: "What each choice adds",
        blocks:
          choices.length === 0
            ? []
            : [...notes(verdicts), choicesChart(result, words), topRows(averages, 400, "choices.csv", largest)],
      },
      { title: "Every row", blocks: [topRows(rows, 400, "rank.csv", ends)] },
      heldFixedSection(words, varied),
      result.of === "values" ? variedRulingsSection(words, candidates) : rulingsSection(words),
    ],
    csvs: [candidatesCsv(result, varied), csvOf("choices", CHOICE_COLUMNS, records)],
  };
  return withPlay(
    report,
    result.play,
    words,
    result.of === "values" ? gridScope(result.play) : "for the scenario as it stands",
  );
}

function sizeOf({ adds }: Choice): number {
  return Math.abs(adds.mean);
}

function candidatesTable(result: Ranking, words: Words): Table {
  const { candidates, metric } = result;
  const names = Object.keys(candidates[0].choices);
  return table(
    undefined,
    [TIER, ...names.map((of) => headingOf(of, result, words)), words.figure(metric), INTERVAL, RUNS],
    candidates.map(({ tier, choices, metrics, runs }) => [
      tier,
      ...names.map((of) => optionOf({ of, option: choices[of] }, result, words)),
      ...estimateCells(metrics[metric], words.kind(metric)),
      runs,
    ]),
    "A tier ends where all that follow are surely worse than its first row. Within one, the order may be luck.",
  );
}

function choicesTable(result: Ranking, words: Words): Table {
  const { choices, metric } = result;
  return table(
    `What each choice adds to ${words.subject(metric)}, on average`,
    ["choice", "adds", "interval", { ...TIER, name: "best tier" }, "verdict"],
    choices.map((choice) => [
      { name: describeChoice(choice, result, words), code: `${choice.of}=${choice.option}` },
      ...change(choice.adds, words.kind(metric)),
      choice.tier,
      choice.verdict ? VERDICTS[choice.verdict] : "",
    ]),
    `The rows that have it, against all rows, over the ${counted(choices[0]?.adds.runs ?? 0, "run")} that all played. The intervals hold together at 95 %.`,
  );
}

function candidatesCsv({ candidates }: Ranking, paths: string[]): Csv {
  const rows = candidates.flatMap(({ tier, values, metrics }, i) =>
    estimateRows([i + 1, tier, ...paths.map((path) => values[path])], metrics),
  );
  return { name: "rank", columns: ["rank", "tier", ...paths, ...ESTIMATE_COLUMNS], rows };
}

function rankChart(result: Ranking, words: Words): Chart {
  const { candidates, metric, current, gap } = result;
  const kind = words.kind(metric);
  const shown = candidates.filter((_, i) => i < CHARTED || (gap !== undefined && i === candidates.length - 1));
  const rows = [
    ...shown.map((candidate) => ({
      text: `Tier ${candidate.tier}: ${describeCandidate(candidate, result, words)}`,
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
    title: `${capital(words.measure(metric))}, best first`,
    subtitle: `${which}${describeCandidates(result)}. Lines: 95 % intervals.`,
    axis: { title: words.axis(metric), kind },
    mark: "dot",
    colours: { "top tier": COLOURS.blue, "lower tiers": COLOURS.grey, "as it stands": COLOURS.orange },
    rows: rows.map(({ text, group, estimate }) => ({
      ...estimate,
      label: `${text} (${level(estimate, kind)})`,
      group,
      tip: `${text}: ${words.measure(metric)} ${levelWithInterval(estimate, kind)}`,
    })),
    terms: [words.figure(metric), TIER, INTERVAL],
  });
}

function choicesChart(result: Ranking, words: Words): Chart {
  const { choices, metric } = result;
  const kind = words.kind(metric);
  return intervalChart({
    name: "choices",
    title: `What each choice adds to ${words.subject(metric)}`,
    subtitle: `The rows that have it, against all ${describeCandidates(result)}.${heaviestRows(choices.length, "effect", "largest")}`,
    axis: { title: changeTitle(metric, words) },
    mark: "bar",
    colours: { dominates: COLOURS.blue, trap: COLOURS.vermilion, neither: COLOURS.grey },
    rows: heaviest(choices, MOST_ROWS, sizeOf).map((choice) =>
      changeRow(describeChoice(choice, result, words), choice.adds, kind, choice.verdict ?? "neither"),
    ),
    terms: [...Object.values(VERDICTS), kind === "rate" && POINTS],
  });
}
