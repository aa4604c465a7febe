import { loadTargets } from "../../node/targets.js";
import { blocksText } from "../../report/formats/terminal.js";
import { table, withRows } from "../../report/model/report.js";
import { printable } from "../../scenario/parse/tree.js";
import { refuseAll } from "../../scenario/scenario.js";
import { refusal } from "../../schema/messages.js";
import { Exit, printProblems, printResult } from "../console.js";
import type { Flags } from "../flags.js";
import { fileLabel, loadOptions } from "../options.js";
import { rulesParagraphs } from "../rules-text.js";
import { writeTables } from "../table-files.js";

export function main(paths: string[], flags: Flags): Exit {
  if (flags.out !== undefined && !flags.csv) throw refusal("--out is where --csv writes. Give both, or neither.");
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
  const written = flags.csv ? writeTables(scenarios, flags.out) : undefined;
  const where = written === undefined ? [] : [printable(`The party and foes are in ${written.join(" and ")}.`)];
  printResult(flags, { valid: true, scenarios: understood, tables: written?.map(fileLabel) }, () =>
    [...understood.map(describe), ...where].join("\n\n"),
  );
  return Exit.Done;
}
