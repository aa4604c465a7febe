import { loadTargets } from "../../node/targets.js";
import { blocksText } from "../../report/formats/terminal.js";
import { table, withRows } from "../../report/model/report.js";
import { refuseAll } from "../../scenario/scenario.js";
import { Exit, printProblems, printResult } from "../console.js";
import type { Flags } from "../flags.js";
import { fileLabel, loadOptions } from "../options.js";
import { rulesParagraphs } from "../rules-text.js";

export function main(paths: string[], flags: Flags): Exit {
  const { scenarios, problems } = loadTargets(paths, loadOptions(flags));
  refuseAll(problems);
  for (const { warnings } of scenarios) printProblems(warnings, "warning: ");
  const understood = scenarios.map((scenario) => ({
    file: fileLabel(scenario.source.file ?? ""),
    name: scenario.name,
    system: scenario.system.id,
    sheets: scenario.sheets(),
    inWords: scenario.rulesInWords(),
  }));
  const describe = ({ file, name, system, sheets, inWords }: (typeof understood)[number]): string => {
    const tables = withRows(...sheets.map(({ title, columns, rows }) => table(title, columns, rows)));
    return [`${file} is valid: ${name} (${system})`, blocksText(tables), ...rulesParagraphs(inWords)].join("\n\n");
  };
  printResult(flags, { valid: true, scenarios: understood }, () => understood.map(describe).join("\n\n"));
  return Exit.Done;
}
