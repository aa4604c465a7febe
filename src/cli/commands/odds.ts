import { blocksText } from "../../report/formats/terminal.js";
import { rough } from "../../report/model/phrases.js";
import { table, topRows, withRows } from "../../report/model/report.js";
import { type ExactOdds, odds } from "../../study/odds.js";
import { Exit, printResult } from "../console.js";
import type { Flags } from "../flags.js";
import { systemFlag } from "../options.js";

const MOST_ROWS = 1_000;

/** Only what is impossible is 0 %. */
function percent(chance: number, possible = chance > 0): string {
  return possible && chance < 0.00005 ? "under 0.01 %" : `${(chance * 100).toFixed(2)} %`;
}

export function main(words: string[], flags: Flags): Exit {
  const result = odds(words.join(" "), systemFlag(flags));
  printResult(flags, result, () => oddsText(result));
  return Exit.Done;
}

function oddsText({ amount, system, mean, sd, distribution, passes }: ExactOdds): string {
  const values = distribution.map(({ value, chance, atLeast }) => [
    value,
    percent(chance, true),
    percent(atLeast, true),
  ]);
  const tests = passes.map(({ difficulty, needs, chance }) => [difficulty, needs, percent(chance)]);
  const tables = withRows(
    topRows(table(undefined, ["value", "chance", "at least"], values), MOST_ROWS, "--json"),
    table(undefined, ["difficulty", "needs", "passes"], tests),
  );
  const heading = `${amount}${system === undefined ? "" : ` in ${system}`}: mean ${Number(mean.toFixed(4))}, standard deviation ${rough(sd)}`;
  return `${heading}\n\n${blocksText(tables)}`;
}
