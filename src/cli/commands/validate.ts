import { loadTargets } from "../../node/targets.js";
import { blocksText, wrap } from "../../report/formats/terminal.js";
import { counted } from "../../report/model/phrases.js";
import { table, withRows } from "../../report/model/report.js";
import { caveatOf } from "../../report/model/unmodelled.js";
import { neverHappenedNotes } from "../../report/simulate/never-happened.js";
import { printable } from "../../scenario/parse/tree.js";
import { refuseAll, type Scenario } from "../../scenario/scenario.js";
import { gather, refusal } from "../../schema/messages.js";
import { needsPolicy } from "../../study/learn/account.js";
import type { Simulation } from "../../study/simulate/simulate.js";
import { playTrial } from "../../study/simulate/trial.js";
import { Exit, printProblems, printResult } from "../console.js";
import type { Flags } from "../flags.js";
import { fileLabel, loadOptions } from "../options.js";
import { rulesParagraphs } from "../rules-text.js";
import { writeTables } from "../table-files.js";

export function validateCommand(paths: string[], flags: Flags): Exit {
  if (flags.out !== undefined && !flags.csv) throw refusal("--out is where --csv writes. Give both, or neither.");
  const { scenarios, problems } = loadTargets(paths, loadOptions(flags));
  refuseAll(problems);
  for (const { warnings } of scenarios) printProblems(warnings, "warning: ");
  const trials = scenarios.map((scenario) => gather(problems, () => playTrial(scenario)) as Simulation);
  refuseAll(problems);
  const understood = scenarios.map((scenario, i) => ({
    file: fileLabel(scenario.source.file ?? ""),
    name: scenario.name,
    system: scenario.system.id,
    unmodelled: scenario.plan.unmodelled(),
    sheets: scenario.plan.sheets(),
    inWords: scenario.rulesInWords(),
    trial: {
      runs: trials[i].runs,
      neverUsed: trials[i].neverUsed,
      possibleSlips: trials[i].possibleSlips,
      randomForBest: needsPolicy(scenario) || undefined,
    },
  }));
  const describe = (
    { file, name, system, unmodelled, sheets, inWords }: (typeof understood)[number],
    i: number,
  ): string => {
    const tables = withRows(...sheets.map(({ title, columns, rows }) => table(title, columns, rows)));
    const caveat = caveatOf({ unmodelled });
    return [
      `${file} is valid: ${name} (${system})`,
      ...(caveat === undefined ? [] : [wrap(caveat)]),
      blocksText(tables),
      ...rulesParagraphs(inWords),
      trialText(trials[i], scenarios[i]),
    ].join("\n\n");
  };
  const written = flags.csv ? writeTables(scenarios, flags.out) : undefined;
  const where = written === undefined ? [] : [printable(`The party and foes are in ${written.join(" and ")}.`)];
  printResult(flags, { valid: true, scenarios: understood, tables: written?.map(fileLabel) }, () =>
    [...understood.map(describe), ...where].join("\n\n"),
  );
  return Exit.Done;
}

function trialText(trial: Simulation, scenario: Scenario): string {
  const found = neverHappenedNotes(trial, scenario, "validate");
  const standIn = needsPolicy(scenario) ? " (with random play in place of best play)" : "";
  const played = `In a trial of ${counted(trial.runs, "run")}${standIn}`;
  if (found.length === 0) return `${played}, no slip showed.`;
  return `${played}, which may miss what is rare:\n\n${blocksText(found)}`;
}
