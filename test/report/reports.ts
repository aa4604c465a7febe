/** Each command's report, made on the test's own thread. */
import { parse } from "csv-parse/sync";
import { withFlags } from "../../dist/cli/flags.js";
import { check, compare, loadScenario, sensitivity, simulate, sweep, tune } from "../../dist/index.js";
import { REPORT_HOST } from "../../dist/node/report-host.js";
import { checkReport } from "../../dist/report/check/check-report.js";
import { compareReport } from "../../dist/report/compare-report.js";
import { reportFiles } from "../../dist/report/formats/files.js";
import { sensitivityReport } from "../../dist/report/sensitivity-report.js";
import { runReport } from "../../dist/report/simulate/run-report.js";
import { sweepReport } from "../../dist/report/sweep-report.js";
import { tuneReport } from "../../dist/report/tune/tune-report.js";
import { Words } from "../../dist/report/words/words.js";
import { typicalReplays } from "../../dist/study/simulate/simulate.js";
import { here } from "../support/here.js";

export const ASKED = { label: String, overridden: false, reword: withFlags };

const STUDIES = {
  run: [simulate, (result, words) => runReport(result, words, typicalReplays(result, words.scenario))],
  sweep: [sweep, sweepReport],
  tune: [tune, tuneReport],
  compare: [compare, compareReport],
  sensitivity: [sensitivity, sensitivityReport],
  check: [check, (result) => checkReport(result, ASKED)],
};

/** The result and its report, for a test that reads no file. Drawing the charts takes most of a report's time. */
export async function unrenderedReportOf(command, input, options = {}) {
  const [study, describe] = STUDIES[command];
  const scenario = loadScenario(input);
  const result = await study(command === "check" ? [input] : scenario, { runs: 200, executor: here, ...options });
  return { result, report: describe(result, new Words(scenario, withFlags)) };
}

/** The result, its report, and the report's files by name. */
export async function reportOf(command, input, options = {}) {
  const { result, report } = await unrenderedReportOf(command, input, options);
  const files = await reportFiles(report, { command: `deadreckon ${command}`, credits: [], png: false }, REPORT_HOST);
  return { result, report, files: Object.fromEntries(files) };
}

export function named(files, ending) {
  return Object.entries(files).filter(([name]) => name.endsWith(ending));
}

export function rowsOf(csv) {
  return parse(csv, { bom: true, columns: true, cast: true });
}

/** What a reader sees in an SVG, with a space for each break between lines. */
export function textOf(svg) {
  const entities = { lt: "<", gt: ">", quot: '"', amp: "&" };
  return svg
    .replace(/(<[^>]*>)+/g, " ")
    .replace(/&(lt|gt|quot|amp);/g, (_, name) => entities[name])
    .replace(/\s+/g, " ");
}
