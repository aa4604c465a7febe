/** All that a check found, as one list. The terminal, the page, Markdown and JUnit each show the whole of it. */

import type { BandResult } from "../../study/guard/bands.js";
import type { Check, ScenarioCheck } from "../../study/guard/check.js";
import type { Findings } from "../../study/guard/inspection.js";
import { remedyFor, UNSEEN } from "../../study/guard/thinness.js";
import { capital, counted, listed } from "../model/phrases.js";
import { type Command, labelText } from "../model/report.js";
import { Words } from "../words/words.js";
import {
  type Asked,
  acceptance,
  bandCells,
  bandSentence,
  explanation,
  shiftCells,
  shiftSentence,
  unguardedSentence,
} from "./check-wording.js";

const MOST_IN_HEADLINE = 3;
const UNHELD = "the baseline lacks this variant and expect has no band for it, so nothing guards it";

export interface Test {
  name: string;
  status: BandResult["status"];
  sentence: string;
}

/** A scenario, or one variant of it. */
export interface CheckEntry {
  subject: string;
  /** Missing for a variant that nothing guards, which is not played. */
  findings?: Findings;
  tests: Test[];
  /** What failed, in a clause, if anything did. */
  failure?: string;
  /** Why it failed. */
  explanation: string[];
  /** What accepts the failure, if a command can. */
  remedy: Command[];
}

export interface CheckFindings {
  headline: string;
  entries: CheckEntry[];
  /** What is worth knowing although it is no failure. */
  remarks: string[];
}

export function findingsOf(result: Check, asked: Asked): CheckFindings {
  const subjectOf = ({ name, file }: ScenarioCheck, variant?: string): string =>
    `${file === undefined ? name : asked.label(file)}${variant === undefined ? "" : ` (${variant})`}`;
  const entries = result.scenarios.flatMap((scenario) => [
    ...scenario.findings.map((findings) =>
      playedEntry(subjectOf(scenario, findings.variant), scenario, findings, asked),
    ),
    ...scenario.newVariants
      .filter((variant) => scenario.unguardedVariants.includes(variant))
      .map((variant) => unheldEntry(subjectOf(scenario, variant), scenario, asked)),
  ]);
  const about = (subject: string, remarks: (string | false)[]): string[] =>
    remarks.flatMap((remark) => (remark === false ? [] : `${subject}: ${remark}`));
  const skipped = result.skipped.map(({ file, reason }) => `${asked.label(file)} (${reason})`);
  const remarks = [
    ...entries.flatMap(({ subject, findings }) =>
      findings === undefined ? [] : about(subject, remarksOn(findings, asked)),
    ),
    ...result.scenarios.flatMap((scenario) => about(subjectOf(scenario), remarksOnVariants(scenario))),
    ...(skipped.length > 0 ? [`Skipped: ${listed(skipped)}.`] : []),
  ];
  return { headline: headlineOf(result, entries), entries, remarks };
}

function playedEntry(subject: string, scenario: ScenarioCheck, findings: Findings, asked: Asked): CheckEntry {
  const words = new Words(findings.played);
  const test = (name: string, status: Test["status"], sentence: string): Test => ({ name, status, sentence });
  const tests = [
    ...findings.bands.map((band) => test(`expect ${band.figure}`, band.status, capital(bandSentence(band, words)))),
    ...findings.shifts.map((shift) =>
      test(`baseline ${shift.metric}`, shift.status, capital(shiftSentence(shift, words))),
    ),
  ];
  const entry = { subject, findings, tests, explanation: [], remedy: [] };
  if (findings.passed) return entry;
  const remedy = findings.shifts.some(({ status }) => status === "fail")
    ? acceptance("the change", scenario, asked)
    : [];
  return { ...entry, failure: failureOf(findings, words), explanation: explanation(scenario, findings, asked), remedy };
}

function unheldEntry(subject: string, scenario: ScenarioCheck, asked: Asked): CheckEntry {
  const { lostVariants } = scenario;
  return {
    subject,
    tests: [{ name: "guarded", status: "fail", sentence: `${UNHELD}.` }],
    failure: UNHELD,
    explanation: [
      "Nothing guards this variant: the baseline lacks it, and expect has no band for it.",
      ...(lostVariants.length > 0
        ? [`If it was ${lostVariants.join(" or ")}, check it under that name before you rename it.`]
        : []),
    ],
    remedy: acceptance("it as it plays now", scenario, asked),
  };
}

function failureOf({ bands, shifts }: Findings, words: Words): string {
  const [first, ...others] = bands.filter(({ status }) => status === "fail");
  const moved = shifts.filter(({ status }) => status === "fail");
  const clauses: string[] = [];
  if (first !== undefined) {
    const [expected, value] = bandCells(first);
    clauses.push(`${words.typedSubject(first.figure)} is ${value} where ${expected} is expected`);
    if (others.length > 0) clauses.push(`${counted(others.length, "more band")} failed`);
    if (moved.length > 0) clauses.push(`${counted(moved.length, "metric")} moved from the baseline`);
  } else {
    const [old, current] = shiftCells(moved[0]);
    clauses.push(`${words.typedSubject(moved[0].metric)} went from ${old} in the baseline to ${current}`);
    if (moved.length > 1) clauses.push(`${counted(moved.length - 1, "more metric")} moved`);
  }
  return clauses.length === 2 ? clauses.join(", and ") : listed(clauses);
}

function headlineOf({ passed, scenarios }: Check, entries: readonly CheckEntry[]): string {
  const all = counted(scenarios.length, "scenario");
  if (passed) {
    const played = scenarios.flatMap(({ findings }) => findings);
    const borderline = played.flatMap(({ bands }) => bands).filter(({ status }) => status === "borderline").length;
    const unguarded = played.flatMap(({ shifts }) => shifts).filter(({ guarded }) => !guarded).length;
    const doubts = [
      ...(borderline > 0 ? [`${counted(borderline, "band")} borderline`] : []),
      ...(unguarded > 0 ? [`${counted(unguarded, "metric")} unguarded`] : []),
    ];
    return `Passed: ${all}${doubts.length > 0 ? `, with ${listed(doubts)}` : ""}.`;
  }
  const failures = entries.flatMap(({ subject, failure }) => (failure ? `In ${subject}, ${failure}.` : []));
  const more = failures.length - MOST_IN_HEADLINE;
  return [
    `Failed: ${scenarios.filter((scenario) => !scenario.passed).length} of ${all}.`,
    ...failures.slice(0, MOST_IN_HEADLINE),
    ...(more > 0 ? [`The table has ${counted(more, "more failure")}.`] : []),
  ].join(" ");
}

function remarksOn(
  { appeared, disappeared, shifts, bands, shortfall, played }: Findings,
  { reword }: Asked,
): (string | false)[] {
  const words = new Words(played);
  const named = (figure: string): string => labelText(words.figure(figure));
  const unguarded = shifts
    .filter(({ guarded, status }) => !guarded && status === "pass")
    .map(({ metric }) => named(metric));
  const unchecked = [
    ...bands.filter(({ status }) => status === "unchecked").map(({ figure }) => `the band on ${named(figure)}`),
    ...shifts.filter(({ status }) => status === "unchecked").map(({ metric }) => named(metric)),
  ];
  return [
    ...bands
      .filter(({ status }) => status === "borderline")
      .map((result) => `borderline: ${bandSentence(result, words)}`),
    shortfall !== undefined && `unchecked, since ${UNSEEN}: ${unchecked.join(", ")}. ${reword(remedyFor(shortfall))}`,
    appeared.length > 0 && `new since the baseline, and so not held to it: ${listed(appeared.map(named))}.`,
    disappeared.length > 0 && `in the baseline, but no longer a metric: ${listed(disappeared)}.`,
    unguarded.length > 0 && unguardedSentence(unguarded),
  ];
}

function remarksOnVariants(scenario: ScenarioCheck): (string | false)[] {
  const { newVariants, lostVariants, unguardedVariants, findings } = scenario;
  const banded = newVariants.filter((variant) => !unguardedVariants.includes(variant));
  const passedOver = unguardedVariants.filter((variant) => !newVariants.includes(variant));
  return [
    findings[0].variant !== undefined && "only variants are checked: the base has neither a band nor a baseline.",
    passedOver.length > 0 && `variants with neither a band nor a baseline, and so not checked: ${listed(passedOver)}.`,
    banded.length > 0 && `variants new since the baseline, and so held only to expect: ${listed(banded)}.`,
    lostVariants.length > 0 && `variants in the baseline, but no longer in the scenario: ${listed(lostVariants)}.`,
  ];
}
