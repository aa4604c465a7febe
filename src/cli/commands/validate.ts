import { loadTargets } from "../../node/targets.js";
import { blocksText } from "../../report/formats/terminal.js";
import { table } from "../../report/model/report.js";
import { refuseAll } from "../../scenario/scenario.js";
import { Exit, print, printJson, printProblems } from "../console.js";
import type { Flags } from "../flags.js";
import { assignments, fileLabel } from "../options.js";

export function main(paths: string[], flags: Flags): Exit {
  const { scenarios, problems } = loadTargets(paths, { set: assignments(flags, "set"), variant: flags.variant });
  refuseAll(problems);
  for (const { warnings } of scenarios) printProblems(warnings, "warning: ");
  const understood = scenarios.map((scenario) => ({
    file: fileLabel(scenario.source.file ?? ""),
    name: scenario.name,
    system: scenario.system.id,
    sheets: scenario.sheets(),
  }));
  if (flags.json) {
    printJson({ valid: true, scenarios: understood });
    return Exit.Done;
  }
  const texts = understood.map(({ file, name, system, sheets }) => {
    const tables = sheets
      .filter(({ rows }) => rows.length > 0)
      .map(({ title, columns, rows }) => table(title, columns, rows));
    return `${file} is valid: ${name} (${system})\n\n${blocksText(tables)}`;
  });
  print(texts.join("\n\n"));
  return Exit.Done;
}
