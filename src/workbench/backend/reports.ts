/** A report as the workbench shows it, and as it exports it. */

import { commandLine, type GivenOptions } from "../../catalog/options.js";
import { sectionsHtml } from "../../report/formats/html.js";
import type { Report } from "../../report/model/report.js";
import { runReport } from "../../report/simulate/run-report.js";
import { Words } from "../../report/words/words.js";
import { rewordOptions } from "../../scenario/option-mentions.js";
import type { Scenario } from "../../scenario/scenario.js";
import { type Simulation, typicalReplays } from "../../study/simulate/simulate.js";
import { baseName } from "../project.js";

const ON_THE_PAGE = new Map([
  ["metric", "figure under Show"],
  ["set", "a knob"],
  ["where", "the condition"],
  ["vary", "knobs"],
  ["in", "The question"],
]);

/** Rewords each option that a message names in backticks as the page's control for it, and drops examples of flags. */
export function withPlainOptions(sentence: string): string {
  const plain = sentence
    .replace(/^tuning needs a target, .*/, "tuning needs a goal. Add one under Goals.")
    .replace(/, as in `(vary|in|target)` .*?(?=, or |\.$)/, "");
  return rewordOptions(plain, (option) => ON_THE_PAGE.get(option) ?? `--${option} (on the command line)`);
}

export function reportOn(result: Simulation, scenario: Scenario): Report {
  return runReport(result, new Words(scenario, withPlainOptions), typicalReplays(result, scenario));
}

export type HtmlSection = { title: string; html: string };

/** A report's sections as HTML, without the commands, which are for a terminal. */
export function htmlSectionsOf({ sections }: Report): HtmlSection[] {
  return sections
    .map((section) => ({ ...section, blocks: section.blocks.filter(({ type }) => type !== "command") }))
    .filter(({ blocks }) => blocks.length > 0)
    .map((section) => ({ title: section.title, html: sectionsHtml([section]) }));
}

/** The command that gives the same result from the saved file. */
export function commandFor(study: string, { source }: Scenario, options: GivenOptions = {}): string {
  return commandLine(study, [baseName(source.file ?? "")], { variant: source.variant, ...options });
}

/** All that it takes to write `report.html`. */
export function exportableOf(report: Report, scenario: Scenario, command: string) {
  return { report, command, operands: [baseName(scenario.source.file ?? "")], credits: [...scenario.credits] };
}

export type ExportableReport = ReturnType<typeof exportableOf>;
