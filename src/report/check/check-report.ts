import { floorOf } from "../../engine/record/metric.js";
import { type GuardedFigure, guardedFigures } from "../../scenario/expect/guarded.js";
import type { Check } from "../../study/guard/check.js";
import { heaviestRows, MOST_ROWS } from "../charts/labels.js";
import { groupedBars, shareAxis } from "../charts/share-bars.js";
import { COLOURS, chart } from "../charts/theme.js";
import { ownMetricOf } from "../model/headline.js";
import { changesTable, heldFixed } from "../model/held-fixed.js";
import { capitalised, counted, exact } from "../model/phrases.js";
import { playSentences } from "../model/play.js";
import {
  type Cell,
  type Chart,
  type Contents,
  type Label,
  notes,
  type Report,
  type Table,
  table,
  withRows,
} from "../model/report.js";
import { csvOf, heaviest } from "../model/tables.js";
import { figureTerm } from "../words/figure-names.js";
import { RUNS } from "../words/glossary.js";
import { Words } from "../words/words.js";
import { type CheckEntry, findingsOf } from "./check-findings.js";
import { bandCells, type CheckRequest, shiftCells, shiftSentence, toleranceText } from "./check-wording.js";

export const CHECK_CONTENTS: Contents = { csvs: ["check"], charts: ["before-after", "before-after-means"] };
const LIMIT_COLUMNS = ["band_low", "band_high", "baseline", "tolerance"];
const CSV_COLUMNS = ["scenario", "test", "figure", "status", "value", ...LIMIT_COLUMNS, "low", "high"];

const RESULT = {
  name: "result",
  meaning:
    "borderline: too near the edge of a band to tell. Unchecked: too few runs to test. Unguarded: too few to catch a small shift",
};
const BANDS = { name: "bands", meaning: "the ranges that the scenario expects its figures to lie in" };
const BASELINE = {
  name: "baseline figures",
  meaning: "figures of the whole run, of each member and of each step, as saved when the balance was last accepted",
};
const TOLERANCE = { name: "tolerance", meaning: "how far the figure may move from its baseline" };
const STRICT = {
  name: "interval",
  meaning:
    "where the true figure lies, but for what is so rare that no run met it. It is wider than a 95 % interval, so that luck seldom fails a check",
};

export function checkReport(result: Check, request: CheckRequest): Report {
  const { headline, entries, remarks } = findingsOf(result, request);
  const overview = table(undefined, ["scenario", RESULT, BANDS, BASELINE, RUNS], entries.map(overviewRow));
  const failures = entries
    .filter(({ failure }) => failure !== undefined)
    .map((entry) => ({ title: entry.subject, blocks: failureBlocks(entry) }));
  const asides = notes([...remarks, ...entries.flatMap(playNote)]);
  return {
    title: result.scenarios.length === 1 ? `Balance check of ${result.scenarios[0].name}` : "Balance check",
    basis: `${counted(result.scenarios.length, "scenario")}, with a false-alarm budget of ${exact(result.falseAlarms, "rate")}`,
    answer: headline,
    brief: [
      overview,
      ...failures.flatMap(({ title, blocks }) => blocks.map((block, i) => (i === 0 ? { ...block, title } : block))),
      ...asides,
    ],
    sections: [
      { title: "Results", blocks: [overview, ...asides] },
      ...failures,
      { title: "Before and after", blocks: charts(entries) },
      { title: "What was checked", folded: true, blocks: premisesOf(result, entries, request) },
    ],
    csvs: csvOf("check", entries.flatMap(recordsOf), CSV_COLUMNS),
  };
}

/** For each scenario: the values that it was played with, and what its variants change. */
function premisesOf({ scenarios }: Check, entries: readonly CheckEntry[], { reword }: CheckRequest): Table[] {
  return scenarios.flatMap(({ findings: [first, ...rest] }) => {
    const subject = entries.find(({ findings }) => findings === first)?.subject;
    const variants = rest.map(({ variant = "", played }) => [variant, played] as const);
    const changes = { ...changesTable(first.played, variants), title: `Variants, against ${subject}` };
    return withRows(...heldFixed(new Words(first.played, reword), [], subject), changes);
  });
}

function playNote({ subject, findings }: CheckEntry): string[] {
  if (findings?.play === undefined) return [];
  const words = new Words(findings.played);
  return [`${subject}: ${playSentences(findings.play, (metric) => words.subject(metric)).join(" ")}`];
}

function recordsOf({ subject: scenario, findings }: CheckEntry): Record<string, Cell>[] {
  if (findings === undefined) return [{ scenario, test: "guarded", status: "fail" }];
  const bands = findings.bands.map(({ band, ...result }) => {
    return { ...result, scenario, test: "expect", band_low: band.low, band_high: band.high };
  });
  const guarded = new Map(guardedFigures(findings.played.layout).map((each) => [each.name, each]));
  const shifts = findings.shifts.map(({ metric: figure, status, new: value, old: baseline, tolerance, low, high }) => {
    const own = guarded.get(figure) as GuardedFigure;
    const interval = { low: Math.max(floorOf(own), baseline + low), high: Math.min(baseline + high, own.ceiling) };
    return { scenario, test: "baseline", figure, status, value, baseline, tolerance, ...interval };
  });
  return [...bands, ...shifts];
}

function overviewRow({ subject, findings }: CheckEntry): Cell[] {
  if (findings === undefined) return [subject, "FAIL", "–", "–", 0];
  const bands = findings.bands.map(({ status }) => status);
  const shifts = findings.shifts.map(({ status, guarded }) => (status === "pass" && !guarded ? "unguarded" : status));
  let result = bands.includes("borderline") ? "pass, borderline" : "pass";
  if (findings.shortfall !== undefined) result = "unchecked";
  return [subject, findings.passed ? result : "FAIL", score(bands), score(shifts), findings.runs];
}

/** Only what was shown to hold counts as holding. */
function score(statuses: readonly string[]): string {
  if (statuses.length === 0) return "–";
  const count = (wanted: string): number => statuses.filter((status) => status === wanted).length;
  const doubts = ["borderline", "unguarded", "unchecked"].filter((doubt) => count(doubt) > 0);
  return [`${count("pass")} of ${statuses.length} hold`, ...doubts.map((doubt) => `${count(doubt)} ${doubt}`)].join(
    ", ",
  );
}

function failureBlocks({ findings, explanation, remedy }: CheckEntry): Report["brief"] {
  const named = (figure: string): Label => (findings ? figureTerm(findings.played, figure) : figure);
  const bands = (findings?.bands ?? [])
    .filter(({ status }) => status === "fail")
    .map((result) => [named(result.figure), ...bandCells(result)]);
  // Members and steps are named in the explanation, a sentence each.
  const shifts = (findings?.shifts ?? [])
    .filter(({ status, part }) => status === "fail" && part === undefined)
    .map((shift) => [named(shift.metric), ...shiftCells(shift), toleranceText(shift)]);
  return [
    ...withRows(
      table(undefined, ["figure", "expected", "now", STRICT], bands),
      table(undefined, ["figure", "baseline", "now", "change", STRICT, TOLERANCE], shifts),
    ),
    ...notes(explanation),
    ...remedy,
  ];
}

/** Every failed figure, and then the metric that each scenario goes by. Rates share an axis, and means have none in common. */
function charts(entries: readonly CheckEntry[]): Chart[] {
  const rows = entries.flatMap(({ findings, subject }) => {
    if (findings === undefined) return [];
    const words = new Words(findings.played);
    const own = ownMetricOf(findings.played);
    return findings.shifts
      .filter(({ status, metric }) => status === "fail" || metric === own)
      .map((shift) => {
        const hasFailed = shift.status === "fail";
        const whole = shift.kind === "rate" ? 1 : Math.max(Math.abs(shift.old), Math.abs(shift.new)) || 1;
        const [texts, tip] = [shiftCells(shift), capitalised(shiftSentence(shift, words))];
        const bars = [shift.old, shift.new].map((value, i) => ({ share: value / whole, text: texts[i], tip }));
        const label = `${subject}: ${shift.label}${hasFailed ? " (failed)" : ""}`;
        // Failures count most, and then the largest moves. A move is taken as it is drawn, and so is at most 1.
        return {
          kind: shift.kind,
          hasFailed,
          label,
          bars,
          weight: (hasFailed ? 2 : 0) + Math.abs(shift.change) / whole,
        };
      });
  });
  return (["rate", "mean"] as const).flatMap((kind, i) => {
    const all = rows.filter((row) => row.kind === kind).sort((a, b) => Number(b.hasFailed) - Number(a.hasFailed));
    if (all.length === 0) return [];
    const shown = heaviest(all, MOST_ROWS, ({ weight }) => weight);
    const least = shown.some(({ bars }) => bars.some(({ share }) => share < 0)) ? -1 : 0;
    const x = shareAxis(kind === "rate" ? "Share of runs" : "Share of the larger of the two", [least, 1]);
    const body = groupedBars(shown, { baseline: COLOURS.grey, now: COLOURS.blue }, x, { thickness: 12, pitch: 13 });
    const title = `${kind === "rate" ? "Chances" : "Averages per run"}, before and after`;
    const subtitle = `The baseline, and this check.${heaviestRows(all.length, "figure", "most changed")}`;
    return chart(CHECK_CONTENTS.charts[i], title, subtitle, body);
  });
}
