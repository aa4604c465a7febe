import type { Choice } from "../../study/rank/choices.js";
import type { Ranking } from "../../study/rank/rank.js";
import { changeRow, changeTitle, intervalChart } from "../charts/interval-chart.js";
import { heaviestRows, MOST_ROWS } from "../charts/labels.js";
import { COLOURS } from "../charts/theme.js";
import { changeEntries, estimatesCsv, metricEntries } from "../model/estimates.js";
import { heldFixedSection } from "../model/held-fixed.js";
import { capitalised, counted, level, levelWithInterval } from "../model/phrases.js";
import { gridScope, learnedFor } from "../model/play.js";
import { type Chart, type Contents, type Csv, notes, type Report, type Table, termOf } from "../model/report.js";
import { rulingsSection, variedRulingsSection } from "../model/rulings.js";
import { completed } from "../model/study-digest.js";
import { csvOf, type Entry, heaviest, tableOf } from "../model/tables.js";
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
  const { candidates, choices } = result;
  const verdicts = verdictNotes(result, words);
  const rest = rankCautions(result, words);
  // Builds differ in which paths they set.
  const varied = [...new Set(candidates.flatMap(({ values }) => Object.keys(values)))];
  // Every tactic's path begins alike, and a terminal has no room to say so in each column.
  const [best] = candidatesTable(result, words, 10);
  const columns = best.columns.map((column) => (termOf(column).code ?? termOf(column).name).replace(/^tactics\./, ""));
  const offer = words.offer("To play the first", "run", {
    set: candidates[0].values,
    ...learnedFor(result.play, words),
  });
  const adds = [...notes(verdicts), choicesChart(result, words), ...choicesTable(result, words, 400)];
  return completed(result, words, {
    title: `${capitalised(describeCandidates({ ...result, where: undefined }))} in ${words.name}, ranked`,
    basis: `${counted(result.totalRuns, "run")} in all, on the same dice`,
    scope: result.of === "values" ? gridScope(result.play) : "for the scenario as it stands",
    answer: rankAnswer(result, words),
    brief: [{ ...best, columns }, ...choicesTable(result, words, 30), ...notes([...verdicts, ...rest])],
    sections: [
      { title: "The best", blocks: [rankChart(result, words), ...notes(rest), ...offer] },
      { title: "What each choice adds", blocks: choices.length === 0 ? [] : adds },
      { title: "Every row", blocks: candidatesTable(result, words, 400) },
      heldFixedSection(words, varied),
      result.of === "values" ? variedRulingsSection(words, candidates) : rulingsSection(words),
    ],
    csvs: rankCsvs(result, varied),
  });
}

function sizeOf({ adds }: Choice): number {
  return Math.abs(adds.mean);
}

function candidatesTable(result: Ranking, words: Words, most: number): Table[] {
  const { candidates, metric, gap } = result;
  const names = Object.keys(candidates[0].choices);
  return tableOf(
    candidates,
    ({ tier, choices, metrics, runs }) => [
      [TIER, tier],
      ...names.map((of): Entry => [headingOf(of, result, words), optionOf({ of, option: choices[of] }, result, words)]),
      ...metricEntries(metrics, [metric], words),
      [RUNS, runs],
    ],
    {
      note: "A tier ends where all that follow are surely worse than its first row. Within one, the order may be luck.",
      file: "rank.csv",
      most,
      // The answer names the worst row of tactics, so a table that is cut short keeps it.
      keeps: gap && ["the best and the worst", (_, i) => Number(i === candidates.length - 1)],
    },
  );
}

function choicesTable(result: Ranking, words: Words, most: number): Table[] {
  const { choices, metric } = result;
  const title = `What each choice adds to ${words.subject(metric)}, on average`;
  const note = `The rows that have it, against all rows, over the ${counted(choices[0]?.adds.runs ?? 0, "run")} that all played. The intervals hold together at 95 %.`;
  return tableOf(
    choices,
    (choice) => [
      ["choice", { name: describeChoice(choice, result, words), code: `${choice.of}=${choice.option}` }],
      ...changeEntries("adds", choice.adds, words.kind(metric), "interval"),
      [{ ...TIER, name: "best tier" }, choice.tier],
      ["verdict", choice.verdict ? VERDICTS[choice.verdict] : ""],
    ],
    { title, note, file: "choices.csv", most, keeps: ["the largest effects", sizeOf] },
  );
}

function rankCsvs({ candidates, choices, metric }: Ranking, paths: string[]): Csv[] {
  const rows = candidates.map(
    ({ tier, values, metrics }, i) => [[i + 1, tier, ...paths.map((path) => values[path])], metrics] as const,
  );
  const records = choices.map(({ of, adds, ...rest }) => ({ ...rest, ...adds, choice: of, metric, adds: adds.mean }));
  return [estimatesCsv("rank", ["rank", "tier", ...paths], rows), ...csvOf("choices", records, CHOICE_COLUMNS)];
}

function rankChart(result: Ranking, words: Words): Chart {
  const { candidates, metric, current, gap } = result;
  const kind = words.kind(metric);
  const shown = candidates.filter((_, i) => i < CHARTED || (gap !== undefined && i === candidates.length - 1));
  const row = (text: string, group: string, { [metric]: estimate }: Ranking["current"]["metrics"]) => {
    const tip = `${text}: ${words.measure(metric)} ${levelWithInterval(estimate, kind)}`;
    return { ...estimate, label: `${text} (${level(estimate, kind)})`, group, tip };
  };
  const rows = shown.map((each) =>
    row(
      `Tier ${each.tier}: ${describeCandidate(each, result, words)}`,
      each.tier === 1 ? "top tier" : "lower tiers",
      each.metrics,
    ),
  );
  const which =
    shown.length === candidates.length
      ? ""
      : `The first ${CHARTED}${shown.length > CHARTED ? " and the last" : ""} of `;
  return intervalChart({
    name: "rank",
    title: `${capitalised(words.measure(metric))}, best first`,
    subtitle: `${which}${describeCandidates(result)}. Lines: 95 % intervals.`,
    axis: { title: words.axis(metric), kind },
    mark: "dot",
    colours: { "top tier": COLOURS.blue, "lower tiers": COLOURS.grey, "as it stands": COLOURS.orange },
    rows: [...rows, row("The scenario as it stands", "as it stands", current.metrics)],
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
    rows: heaviest(choices, MOST_ROWS, sizeOf).map((choice) => ({
      ...changeRow(describeChoice(choice, result, words), choice.adds, kind),
      group: choice.verdict ?? "neither",
    })),
    terms: [...Object.values(VERDICTS), kind === "rate" && POINTS],
  });
}
