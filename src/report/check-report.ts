import type { Check, ScenarioCheck } from "../study/guard/check.js";
import type { Findings } from "../study/guard/inspection.js";
import { beforeAndAfterChart } from "./charts/difference-charts.js";
import {
  type Asked,
  bandCells,
  explanation,
  remarks,
  shiftCells,
  shiftSentence,
  subjectOf,
  toleranceText,
} from "./check-wording.js";
import { counted, exact, listed } from "./format.js";
import { type Chart, type Contents, type Notes, notes, type Report, type Table, table } from "./report.js";

export const CHECK_CONTENTS: Contents = { csvs: ["check"], charts: ["before-after", "before-after-means"] };

interface Row {
  scenario: ScenarioCheck;
  findings: Findings;
  subject: string;
}

export function checkReport(result: Check, asked: Asked): Report {
  const rows = result.scenarios.flatMap((scenario) =>
    scenario.findings.map((findings) => ({ scenario, findings, subject: subjectOf(scenario, findings, asked) })),
  );
  const failed = result.scenarios.filter(({ passed }) => !passed);
  const overview = table(undefined, ["scenario", "result", "bands", "baseline metrics", "runs"], rows.map(overviewRow));
  const failures = rows
    .filter(({ findings }) => !findings.passed)
    .map((row) => ({ title: row.subject, blocks: failureBlocks(row, asked) }));
  const asides = notes([
    ...rows.flatMap(({ findings, subject }) => remarks(findings).map((remark) => `${subject}: ${remark}`)),
    ...result.scenarios.flatMap(({ name, newVariants, lostVariants }) => [
      newVariants.length > 0 && `${name}: variants new since the baseline, and so not guarded: ${listed(newVariants)}.`,
      lostVariants.length > 0 &&
        `${name}: variants in the baseline, but no longer in the scenario: ${listed(lostVariants)}.`,
    ]),
    result.skipped.length > 0 &&
      `Skipped: ${listed(result.skipped.map(({ file, reason }) => `${asked.label(file)} (${reason})`))}.`,
  ]);
  const all = counted(result.scenarios.length, "scenario");
  return {
    title: "Balance check",
    basis: `${all}, with a false-alarm budget of ${exact(result.falseAlarms, "rate")}`,
    answer: result.passed
      ? `Passed: ${all}.`
      : `Failed: ${failed.length} of ${all}. The intervals are as wide as the false-alarm budget demands.`,
    brief: [
      overview,
      ...failures.flatMap(({ title, blocks }) => blocks.map((block, i) => (i === 0 ? { ...block, title } : block))),
      ...asides,
    ],
    sections: [
      { title: "Results", blocks: [overview, ...asides] },
      ...failures,
      { title: "Before and after", blocks: charts(rows) },
    ],
    csvs: [
      {
        name: "check",
        columns: [
          "scenario",
          "test",
          "figure",
          "status",
          "value",
          "band_low",
          "band_high",
          "baseline",
          "tolerance",
          "low",
          "high",
        ],
        rows: rows.flatMap(({ subject, findings: { bands, shifts } }) => [
          ...bands.map(({ figure, status, value, band, low, high }) => [
            subject,
            "expect",
            figure,
            status,
            value,
            band.low,
            band.high,
            undefined,
            undefined,
            low,
            high,
          ]),
          ...shifts.map((shift) => [
            subject,
            "baseline",
            shift.metric,
            shift.status,
            shift.new,
            undefined,
            undefined,
            shift.old,
            shift.tolerance,
            shift.old + shift.low,
            shift.old + shift.high,
          ]),
        ]),
      },
    ],
  };
}

function overviewRow({ subject, findings: { passed, bands, shifts, runs } }: Row): Table["rows"][number] {
  const score = (tests: readonly { status: string }[]): string =>
    tests.length === 0 ? "–" : `${tests.filter(({ status }) => status !== "fail").length} of ${tests.length} hold`;
  const pass = bands.some(({ status }) => status === "borderline") ? "pass, borderline" : "pass";
  return [subject, passed ? pass : "FAIL", score(bands), score(shifts), runs];
}

function failureBlocks({ scenario, findings }: Row, asked: Asked): (Table | Notes)[] {
  const bands = findings.bands
    .filter(({ status }) => status === "fail")
    .map((result) => [result.figure, ...bandCells(result)]);
  const shifts = findings.shifts
    .filter(({ status }) => status === "fail")
    .map((shift) => [shift.metric, ...shiftCells(shift), toleranceText(shift)]);
  return [
    ...[
      table(undefined, ["figure", "expected", "now", "interval"], bands),
      table(undefined, ["metric", "baseline", "now", "change", "interval", "tolerance"], shifts),
    ].filter(({ rows }) => rows.length > 0),
    ...notes(explanation(scenario, findings, asked)),
  ];
}

/** Every failed metric, and then each scenario's win rate. */
function charts(rows: readonly Row[]): Chart[] {
  const shifts = rows
    .flatMap(({ findings, subject }) => findings.shifts.map((shift) => ({ shift, subject })))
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
