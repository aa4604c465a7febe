/** All that a check found, as one list. The terminal, the page, Markdown and JUnit each show the whole of it. */

import { present } from "../../engine/script/facts.js";
import type { BandResult } from "../../study/guard/bands.js";
import type { Check, ScenarioCheck } from "../../study/guard/check.js";
import type { Findings } from "../../study/guard/sequential-check.js";
import type { Shift } from "../../study/guard/shifts.js";
import { remedyFor, UNSEEN } from "../../study/guard/too-few-runs.js";
import { ownMetricOf } from "../model/headline.js";
import { andList, capitalised, counted, cutShort, joinSentences, nameWithVariant } from "../model/phrases.js";
import { type Command, labelText } from "../model/report.js";
import { caveatOf } from "../model/unmodelled.js";
import { Words } from "../words/words.js";
import {
  acceptance,
  bandCells,
  bandSentence,
  type CheckRequest,
  explanation,
  MOST_FIGURES,
  shiftCells,
  shiftSentence,
  shiftSubject,
  shiftsByPart,
  unguardedSentence,
} from "./check-wording.js";

const MOST_IN_HEADLINE = 3;
const MOST_PARTS_IN_HEADLINE = 5;
const UNGUARDED = "the baseline lacks this variant and expect has no band for it, so nothing guards it";

export interface CheckTest {
  name: string;
  status: BandResult["status"];
  sentence: string;
}

/** A scenario, or one variant of it. */
export interface CheckEntry {
  subject: string;
  /** Missing for a variant that nothing guards, which is not played. */
  findings?: Findings;
  tests: CheckTest[];
  /** What failed, in a clause, if anything did. */
  failure?: string;
  /** Why it failed. */
  explanation: string[];
  /** What accepts the failure, if a command can. */
  remedy: Command[];
}

/** The `remarks` are what is worth knowing although it is no failure. */
export function findingsOf(result: Check, request: CheckRequest) {
  const subjectOf = ({ name, file }: ScenarioCheck, variant?: string): string =>
    nameWithVariant(file === undefined ? name : request.label(file), variant);
  const entries = result.scenarios.flatMap((scenario) => [
    ...scenario.findings.map((findings) =>
      playedEntry(subjectOf(scenario, findings.variant), scenario, findings, request),
    ),
    ...scenario.newVariants
      .filter((variant) => scenario.unguardedVariants.includes(variant))
      .map((variant) => unguardedEntry(subjectOf(scenario, variant), scenario, request)),
  ]);
  const about = (subject: string, remarks: (string | false)[]): string[] =>
    present(remarks).map((remark) => `${subject}: ${remark}`);
  const skipped = result.skipped.map(({ file, reason }) => `${request.label(file)} (${reason})`);
  const remarks = [
    ...entries.flatMap(({ subject, findings }) =>
      findings === undefined ? [] : about(subject, remarksOn(findings, request)),
    ),
    ...result.scenarios.flatMap((scenario) => about(subjectOf(scenario), remarksOnScenario(scenario))),
    ...(skipped.length > 0 ? [`Skipped: ${andList(skipped)}.`] : []),
  ];
  return { headline: headlineOf(result, entries), entries, remarks };
}

/** A metric, a member or a step is one test, whose status is the worst of its figures'. */
function shiftTest(shifts: readonly Shift[], words: Words): CheckTest {
  const status = (["fail", "unchecked"] as const).find((bad) => shifts.some((each) => each.status === bad)) ?? "pass";
  const sentences = shifts
    .filter((each) => each.status === status)
    .map((each) => capitalised(shiftSentence(each, words)));
  return { name: `baseline ${shifts[0].part?.path ?? shifts[0].metric}`, status, sentence: sentences.join(" ") };
}

function playedEntry(subject: string, scenario: ScenarioCheck, findings: Findings, request: CheckRequest): CheckEntry {
  const words = new Words(findings.played);
  const test = (name: string, status: CheckTest["status"], sentence: string): CheckTest => ({ name, status, sentence });
  const tests = [
    ...findings.bands.map((band) => test(`expect ${band.figure}`, band.status, capitalised(bandSentence(band, words)))),
    ...findings.shifts.filter(({ part }) => part === undefined).map((shift) => shiftTest([shift], words)),
    ...shiftsByPart(findings.shifts).map((own) => shiftTest(own, words)),
  ];
  const entry = { subject, findings, tests, explanation: [], remedy: [] };
  if (findings.passed) return entry;
  const hasMoved = findings.shifts.some(({ status }) => status === "fail");
  return {
    ...entry,
    failure: failureOf(findings, words),
    explanation: explanation(scenario, findings, request),
    remedy: hasMoved ? acceptance("the change", scenario, request) : [],
  };
}

function unguardedEntry(subject: string, scenario: ScenarioCheck, request: CheckRequest): CheckEntry {
  const { lostVariants } = scenario;
  return {
    subject,
    tests: [{ name: "guarded", status: "fail", sentence: `${UNGUARDED}.` }],
    failure: UNGUARDED,
    explanation: present([
      "Nothing guards this variant: the baseline lacks it, and expect has no band for it.",
      lostVariants.length > 0 &&
        `If it was ${lostVariants.join(" or ")}, check it under that name before you rename it.`,
    ]),
    remedy: acceptance("it as it plays now", scenario, request),
  };
}

function failureOf({ bands, shifts }: Findings, words: Words): string {
  const [first, ...others] = bands.filter(({ status }) => status === "fail");
  const failed = shifts.filter(({ status }) => status === "fail");
  const own = ownMetricOf(words.scenario);
  const moved = failed.toSorted((a, b) => Number(b.metric === own) - Number(a.metric === own));
  const clauses: string[] = [];
  if (first !== undefined) {
    const [expected, value] = bandCells(first);
    clauses.push(`${words.typedSubject(first.figure)} is ${value} where ${expected} is expected`);
    if (others.length > 0) clauses.push(`${counted(others.length, "more band")} failed`);
    if (moved.length > 0) clauses.push(`${inBrief(moved, "metric")} moved from the baseline`);
  } else {
    const [old, current] = shiftCells(moved[0]);
    clauses.push(`${shiftSubject(moved[0], words)} went from ${old} in the baseline to ${current}`);
    if (moved.length > 1) clauses.push(`${inBrief(moved.slice(1), "more metric")} moved too`);
  }
  return clauses.length === 2 ? clauses.join(", and ") : andList(clauses);
}

/** "3 metrics and figures of Ana, Bo and Bridge". */
function inBrief(shifts: readonly Shift[], noun: string): string {
  const metrics = shifts.filter(({ part }) => part === undefined).length;
  const names = [...new Set(shifts.flatMap(({ part }) => part?.name ?? []))];
  return andList([
    ...(metrics > 0 ? [counted(metrics, noun)] : []),
    ...(names.length > 0 ? [`figures of ${andList(names, MOST_PARTS_IN_HEADLINE)}`] : []),
  ]);
}

function headlineOf({ passed, scenarios }: Check, entries: readonly CheckEntry[]): string {
  const all = counted(scenarios.length, "scenario");
  if (passed) {
    const played = scenarios.flatMap(({ findings }) => findings);
    const borderline = played.flatMap(({ bands }) => bands).filter(({ status }) => status === "borderline").length;
    const unguarded = played.flatMap(({ shifts }) => shifts).filter(({ guarded }) => !guarded).length;
    const old = scenarios.filter(({ membersUnguarded }) => membersUnguarded).length;
    const doubts = [
      ...(borderline > 0 ? [`${counted(borderline, "band")} borderline`] : []),
      ...(unguarded > 0 ? [`${counted(unguarded, "figure")} unguarded`] : []),
      ...(old > 0 ? [`members unguarded by ${counted(old, "old baseline")}`] : []),
    ];
    return `Passed: ${all}${doubts.length > 0 ? `, with ${andList(doubts)}` : ""}.`;
  }
  const failures = entries.flatMap(({ subject, failure }) => (failure ? `In ${subject}, ${failure}.` : []));
  const told = cutShort(failures, MOST_IN_HEADLINE, (more) => `The table has ${counted(more, "more failure")}.`);
  return joinSentences([`Failed: ${scenarios.filter((scenario) => !scenario.passed).length} of ${all}.`, ...told]);
}

function remarksOn(
  { appeared, disappeared, parts, shifts, bands, shortfall, played }: Findings,
  { reword }: CheckRequest,
): (string | false)[] {
  const words = new Words(played);
  const named = (figure: string): string => labelText(words.figure(figure));
  const shiftNamed = ({ label, metric }: Shift): string => labelText({ name: label, code: metric });
  const unguarded = shifts.filter(({ guarded, status }) => !guarded && status === "pass").map(shiftNamed);
  const unchecked = [
    ...bands.filter(({ status }) => status === "unchecked").map(({ figure }) => `the band on ${named(figure)}`),
    ...shifts.filter(({ status }) => status === "unchecked").map(shiftNamed),
  ];
  return [
    ...bands
      .filter(({ status }) => status === "borderline")
      .map((result) => `borderline: ${bandSentence(result, words)}`),
    shortfall !== undefined &&
      `unchecked, since ${UNSEEN}: ${andList(unchecked, MOST_FIGURES)}. ${reword(remedyFor(shortfall))}`,
    appeared.length > 0 && `new since the baseline, and so not held to it: ${andList(appeared.map(named))}.`,
    disappeared.length > 0 && `in the baseline, but no longer a metric: ${andList(disappeared)}.`,
    parts.added.length > 0 &&
      `members or steps new since the baseline, and so not held to it: ${andList(parts.added)}.`,
    parts.removed.length > 0 && `in the baseline, but no longer in the scenario: ${andList(parts.removed)}.`,
    parts.renamed.length > 0 &&
      `taken as renamed, and held to the old figures: ${andList(parts.renamed.map((each) => `${each.new} (was ${each.old})`))}.`,
    unguarded.length > 0 && unguardedSentence(unguarded),
  ];
}

function remarksOnScenario(scenario: ScenarioCheck): (string | false)[] {
  const { newVariants, lostVariants, unguardedVariants, findings, membersUnguarded, baselineBy } = scenario;
  const banded = newVariants.filter((variant) => !unguardedVariants.includes(variant));
  const passedOver = unguardedVariants.filter((variant) => !newVariants.includes(variant));
  return [
    caveatOf(scenario)?.replace(/^N/, "n") ?? false,
    membersUnguarded === true &&
      `its baseline, written by ${baselineBy}, guards the metrics and the steps, but has no figures of members, allies or vehicles. To guard those, write it anew with deadreckon baseline.`,
    findings[0].variant !== undefined && "only variants are checked: the base has neither a band nor a baseline.",
    passedOver.length > 0 && `variants with neither a band nor a baseline, and so not checked: ${andList(passedOver)}.`,
    banded.length > 0 && `variants new since the baseline, and so held only to expect: ${andList(banded)}.`,
    lostVariants.length > 0 && `variants in the baseline, but no longer in the scenario: ${andList(lostVariants)}.`,
  ];
}
