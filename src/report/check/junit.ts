import type { Check } from "../../study/guard/check.js";
import { escapeMarkup } from "../formats/markup.js";
import { type CheckTest, findingsOf } from "./check-findings.js";
import type { CheckRequest } from "./check-wording.js";

/** A suite for each scenario or variant, with a case for each of its tests, and a last one for the remarks. */
export function junitText(result: Check, request: CheckRequest): string {
  const { headline, entries, remarks } = findingsOf(result, request);
  const suite = (name: string, tests: readonly CheckTest[], body: string): string =>
    `  <testsuite name="${escapeMarkup(name)}" ${totals(tests)}>\n${body}  </testsuite>\n`;
  const suites = [
    ...entries.map(({ subject, tests, explanation, remedy }) => {
      const lines = [...explanation, ...remedy.map(({ title, line }) => `${title}: ${line}`)];
      return suite(subject, tests, tests.map((test) => testCase(subject, test, lines)).join(""));
    }),
    suite("Balance check", [], `    <system-out>${escapeMarkup([headline, ...remarks].join("\n"))}</system-out>\n`),
  ];
  const opening = `<testsuites name="deadreckon" ${totals(entries.flatMap(({ tests }) => tests))}>`;
  return `<?xml version="1.0" encoding="UTF-8"?>\n${opening}\n${suites.join("")}</testsuites>\n`;
}

function totals(tests: readonly CheckTest[]): string {
  const count = (wanted: CheckTest["status"]): number => tests.filter(({ status }) => status === wanted).length;
  return `tests="${tests.length}" failures="${count("fail")}" errors="0" skipped="${count("unchecked")}"`;
}

function testCase(subject: string, { name, status, sentence }: CheckTest, explanation: readonly string[]): string {
  const said = escapeMarkup(sentence);
  let body = `<system-out>${said}</system-out>`;
  if (status === "unchecked") body = `<skipped message="${said}"/>`;
  if (status === "fail") body = `<failure message="${said}">${said}\n${escapeMarkup(explanation.join("\n"))}</failure>`;
  return `    <testcase classname="${escapeMarkup(subject)}" name="${escapeMarkup(name)}">${body}</testcase>\n`;
}
