import type { Check } from "../../study/guard/check.js";
import { beforeAndAfterChart } from "../charts/difference-charts.js";
import { counted, exact } from "../model/phrases.js";
import { type Cell, type Chart, type Contents, csvOf, notes, type Report, table, withRows } from "../model/report.js";
import { type CheckEntry, findingsOf } from "./check-findings.js";
import { type Asked, bandCells, shiftCells, shiftSentence, toleranceText } from "./check-wording.js";

export const CHECK_CONTENTS: Contents = { csvs: ["check"], charts: ["before-after", "before-after-means"] };
const LIMIT_COLUMNS = ["band_low", "band_high", "baseline", "tolerance"];
const CSV_COLUMNS = ["scenario", "test", "figure", "status", "value", ...LIMIT_COLUMNS, "low", "high"];

export function checkReport(result: Check, asked: Asked): Report {
  const { headline, entries, remarks } = findingsOf(result, asked);
  const overview = table(
    undefined,
    ["scenario", "result", "bands", "baseline metrics", "runs"],
    entries.map(overviewRow),
  );
  const failures = entries
    .filter(({ failure }) => failure !== undefined)
    .map((entry) => ({ title: entry.subject, blocks: failureBlocks(entry) }));
  const asides = notes(remarks);
  return {
    title: "Balance check",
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
    ],
    csvs: [csvOf("check", CSV_COLUMNS, entries.flatMap(recordsOf))],
  };
}

function recordsOf({ subject: scenario, findings }: CheckEntry): Record<string, Cell>[] {
  if (findings === undefined) return [{ scenario, test: "guarded", status: "fail" }];
  const bands = findings.bands.map(({ band, ...result }) => {
    return { ...result, scenario, test: "expect", band_low: band.low, band_high: band.high };
  });
  const shifts = findings.shifts.map(({ metric: figure, status, new: value, old: baseline, tolerance, low, high }) => {
    const interval = { low: baseline + low, high: baseline + high };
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

function failureBlocks({ findings, explanation }: CheckEntry): Report["brief"] {
  const bands = (findings?.bands ?? [])
    .filter(({ status }) => status === "fail")
    .map((result) => [result.figure, ...bandCells(result)]);
  const shifts = (findings?.shifts ?? [])
    .filter(({ status }) => status === "fail")
    .map((shift) => [shift.metric, ...shiftCells(shift), toleranceText(shift)]);
  return [
    ...withRows(
      table(undefined, ["figure", "expected", "now", "interval"], bands),
      table(undefined, ["metric", "baseline", "now", "change", "interval", "tolerance"], shifts),
    ),
    ...notes(explanation),
  ];
}

/** Every failed metric, and then each scenario's win rate. */
function charts(entries: readonly CheckEntry[]): Chart[] {
  const shifts = entries
    .flatMap(({ findings, subject }) => findings?.shifts.map((shift) => ({ shift, subject })) ?? [])
    .filter(({ shift }) => shift.status === "fail" || shift.metric === "win_rate")
    .sort((a, b) => Number(b.shift.status === "fail") - Number(a.shift.status === "fail"));
  return (["rate", "mean"] as const).flatMap((kind, i) => {
    const own = shifts
      .filter(({ shift }) => shift.kind === kind)
      .map(({ shift, subject }) => ({
        label: `${subject}: ${shift.metric}${shift.status === "fail" ? " (failed)" : ""}`,
        before: shift.old,
        after: shift.new,
        texts: shiftCells(shift),
        tip: shiftSentence(shift),
      }));
    return own.length === 0 ? [] : beforeAndAfterChart(CHECK_CONTENTS.charts[i], kind, own);
  });
}
