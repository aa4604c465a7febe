import type { Check } from "../study/guard/check.js";
import { type Asked, bandSentence, explanation, remarks, shiftSentence, subjectOf } from "./check-wording.js";
import { escapeMarkup } from "./html.js";

/** A suite for each scenario or variant, and a case for each band and each metric of its baseline. */
export function junitText({ scenarios }: Check, asked: Asked): string {
  const suites = scenarios.flatMap((scenario) =>
    scenario.findings.map((findings) => {
      const subject = escapeMarkup(subjectOf(scenario, findings, asked));
      const why = escapeMarkup(explanation(scenario, findings, asked).join("\n"));
      const tests = [
        ...findings.bands.map((band) => ({
          name: `expect ${band.figure}`,
          status: band.status,
          sentence: bandSentence(band),
        })),
        ...findings.shifts.map((shift) => ({
          name: `baseline ${shift.metric}`,
          status: shift.status,
          sentence: shiftSentence(shift),
        })),
      ];
      const cases = tests.map(({ name, status, sentence }) => {
        const said = escapeMarkup(sentence);
        const body =
          status === "fail"
            ? `<failure message="${said}">${said}\n${why}</failure>`
            : `<system-out>${said}</system-out>`;
        return `    <testcase classname="${subject}" name="${escapeMarkup(name)}">${body}</testcase>\n`;
      });
      const failures = tests.filter(({ status }) => status === "fail").length;
      const asides = `    <system-out>${escapeMarkup(remarks(findings).join("\n"))}</system-out>\n`;
      return {
        tests: tests.length,
        failures,
        xml: `  <testsuite name="${subject}" tests="${tests.length}" failures="${failures}" errors="0">\n${cases.join("")}${asides}  </testsuite>\n`,
      };
    }),
  );
  const total = (key: "tests" | "failures"): number => suites.reduce((sum, suite) => sum + suite[key], 0);
  const opening = `<testsuites name="deadreckon" tests="${total("tests")}" failures="${total("failures")}" errors="0">`;
  return `<?xml version="1.0" encoding="UTF-8"?>\n${opening}\n${suites.map(({ xml }) => xml).join("")}</testsuites>\n`;
}
