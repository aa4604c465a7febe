import { styleText } from "node:util";
import { wrap } from "../../report/formats/terminal.js";
import { counted } from "../../report/model/phrases.js";
import { playSentences } from "../../report/model/play.js";
import { caveatOf } from "../../report/model/unmodelled.js";
import { Words } from "../../report/words/words.js";
import type { Scenario } from "../../scenario/scenario.js";
import { replay, type ToldRun } from "../../study/replay.js";
import { Exit, print, printJson } from "../console.js";
import type { Flags } from "../flags.js";
import { load } from "../options.js";
import { watched } from "../progress.js";

const STYLES: Readonly<Record<string, Parameters<typeof styleText>[0]>> = {
  step: "bold",
  outcome: "bold",
  round: "cyan",
  enter: "dim",
  initiative: "dim",
  death: "red",
  fall: "red",
  wreck: "red",
  mortal: "yellow",
  infection: "magenta",
  kill: "green",
  find: "green",
};

export async function replayCommand(files: string[], flags: Flags): Promise<Exit> {
  const [scenario] = load(files, flags);
  const result = await watched(flags, (options) => replay(scenario, options));
  if (flags.json) printJson(result);
  else if (result.run === null)
    print(`No run meets that condition in ${counted(result.tried, "run")}. Try more with --runs.`);
  else print(replayText(scenario, result));
  return result.run === null ? Exit.Failed : Exit.Done;
}

function replayText(
  scenario: Scenario,
  { run, seed, lines: told, omitted, unmodelled, metrics, play }: ToldRun,
): string {
  const { name, layout } = scenario;
  const how = playSentences(play, (metric) => new Words(scenario).subject(metric));
  const colour = process.stdout.isTTY && process.stdout.hasColors();
  const lines = told.map(
    ({ type, text, depth }) => "  ".repeat(depth) + (colour && STYLES[type] ? styleText(STYLES[type], text) : text),
  );
  if (omitted > 0) lines.push(`… and ${counted(omitted, "more event")}, past the limit of a replay.`);
  const counts = layout.metrics.filter(({ kind }) => kind === "mean");
  return [
    `${name}: run ${run}, seed "${seed}"`,
    ...[how.join(" "), caveatOf({ unmodelled })].flatMap((text) => (text ? wrap(text) : [])),
    lines.join("\n"),
    wrap(counts.map((count) => `${count.name}=${metrics[count.name]}`).join(", ")),
  ].join("\n\n");
}
