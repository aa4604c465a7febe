import { commandLine } from "../../catalog/options.js";
import { terminalText } from "../../report/formats/terminal.js";
import { handoutText, overallRows } from "../../report/handout/handout-text.js";
import { counted } from "../../report/model/phrases.js";
import { table } from "../../report/model/report.js";
import { caveatOf } from "../../report/model/unmodelled.js";
import { printable } from "../../scenario/parse/tree.js";
import { quoted } from "../../schema/messages.js";
import { type Handout, handout } from "../../study/handout/handout.js";
import { Exit, lineWidth, printResult } from "../console.js";
import type { Flags } from "../flags.js";
import { folderFor } from "../folder-for.js";
import { fileLabel, load } from "../options.js";
import { watched } from "../progress.js";

const PAGE = "handout.html";
const MARKDOWN = "handout.md";

export async function handoutCommand(files: string[], flags: Flags): Promise<Exit> {
  const [scenario] = load(files, flags);
  const folder = folderFor({ command: "handout", files, flags, scenario }, [PAGE, MARKDOWN]);
  const result = await watched(flags, (options) => handout(scenario, options));
  const command = commandLine("handout", files.map(fileLabel), {
    ...flags,
    runs: String(result.runs),
    seed: result.seed,
  });
  const { html, markdown } = handoutText(result, command);
  folder.write(new Map(Object.entries({ [PAGE]: html, [MARKDOWN]: markdown })));
  const where = `${PAGE} and ${MARKDOWN} are in ${printable(folder.path)}. Open ${PAGE} to print it.`;
  printResult(flags, result, () => `${summaryOf(result)}\n\n${where}`);
  return Exit.Done;
}

function summaryOf(result: Handout): string {
  const { name, runs, seed, columns } = result;
  const figures = overallRows(result);
  const rows = columns.map((column, i) => [column.name, ...figures.map(({ cells }) => cells[i])]);
  const odds = table(undefined, ["column", ...figures.map(({ label }) => label.toLowerCase())], rows);
  const basis = `${counted(runs, "run")}${columns.length > 1 ? " for each column" : ""}, seed ${quoted(seed)}`;
  return terminalText({ title: name, basis, answer: "", caveat: caveatOf(result), brief: [odds] }, lineWidth());
}
