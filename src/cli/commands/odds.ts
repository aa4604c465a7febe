import { blocksText } from "../../report/formats/terminal.js";
import { rough } from "../../report/model/phrases.js";
import { table, topRows } from "../../report/model/report.js";
import { odds } from "../../study/odds.js";
import { Exit, print, printJson } from "../console.js";
import type { Flags } from "../flags.js";
import { systemFlag } from "../options.js";

const MOST_ROWS = 1_000;

/** Only what is impossible is 0 %. */
function percent(chance: number, possible = chance > 0): string {
  return possible && chance < 0.00005 ? "under 0.01 %" : `${(chance * 100).toFixed(2)} %`;
}

export function main(words: string[], flags: Flags): Exit {
  const result = odds(words.join(" "), systemFlag(flags));
  if (flags.json) {
    printJson(result);
    return Exit.Done;
  }
  const { amount, system, mean, sd, distribution, passes } = result;
  const tables = [
    topRows(
      table(
        undefined,
        ["value", "chance", "at least"],
        distribution.map(({ value, chance, atLeast }) => [value, percent(chance, true), percent(atLeast, true)]),
      ),
      MOST_ROWS,
      "--json",
    ),
    table(
      undefined,
      ["difficulty", "needs", "passes"],
      passes.map(({ difficulty, needs, chance }) => [difficulty, needs, percent(chance)]),
    ),
  ];
  const heading = `${amount}${system === undefined ? "" : ` in ${system}`}: mean ${Number(mean.toFixed(4))}, standard deviation ${rough(sd)}`;
  print(`${heading}\n\n${blocksText(tables.filter(({ rows }) => rows.length > 0))}`);
  return Exit.Done;
}
