import { blocksText, wrap } from "../../report/formats/terminal.js";
import { rough } from "../../report/model/phrases.js";
import { notes } from "../../report/model/report.js";
import { tableOf } from "../../report/model/tables.js";
import { grouped } from "../../schema/messages.js";
import { type ExactOdds, odds } from "../../study/odds/odds.js";
import { Exit, lineWidth, printResult } from "../console.js";
import type { Flags } from "../flags.js";
import { systemFlag } from "../options.js";

type Rows = ExactOdds["distribution"];

const MOST_ROWS = 1_000;
/** A chance below this rounds to 0.00 %. */
const TOO_SMALL = 0.00005;
/** More rows than this that are too small to show, even together, become one. */
const LONGEST_TAIL = 10;

/** Only what is impossible is 0 %. */
function percent(chance: number, possible = chance > 0): string {
  return possible && chance < TOO_SMALL ? "under 0.01 %" : `${(chance * 100).toFixed(2)} %`;
}

export function oddsCommand(words: string[], flags: Flags): Exit {
  const result = odds(words.join(" "), systemFlag(flags));
  printResult(flags, result, () => oddsText(result));
  return Exit.Done;
}

function oddsText(result: ExactOdds): string {
  const { amount, reading, system, chance, mean, sd, distribution, passes } = result;
  const answer =
    chance === undefined
      ? `mean ${Number(mean.toFixed(4))}, standard deviation ${distribution.length > 1 && sd < 0.0001 ? "under 0.0001" : rough(sd)}`
      : chanceText(distribution);
  const tables = [
    ...tableOf(chance === undefined ? valueRows(distribution) : [], Object.entries, {
      file: "--json",
      most: MOST_ROWS,
    }),
    ...tableOf(passes, ({ difficulty, needs, chance }) =>
      Object.entries({ difficulty, needs, passes: percent(chance) }),
    ),
  ];
  const heading = `${amount}${system === undefined ? "" : ` in ${system}`}: ${answer}`;
  const blocks = blocksText([...notes(result.notes), ...tables], lineWidth());
  return `${heading}\n${wrap(`Read as: ${reading}.`, "", lineWidth())}\n\n${blocks}`.trimEnd();
}

function chanceText(outcomes: Rows): string {
  if (outcomes.length === 1) return outcomes[0].value === 1 ? "always true" : "never true";
  const [fails, holds] = outcomes.map(({ chance }) => chance);
  const text = `true ${fails < TOO_SMALL ? "over 99.99 %" : percent(holds, true)} of the time`;
  const rarer = Math.min(fails, holds);
  if (rarer >= 0.01 || rarer < 1e-15) return text;
  return `${text} (${rarer === fails ? "false " : ""}about 1 in ${grouped(Math.round(1 / rarer))})`;
}

function valueRows(distribution: Rows): Record<string, string>[] {
  const tailOf = (rows: Rows): number => {
    let together = 0;
    const length = rows.findIndex(({ chance }) => {
      together += chance;
      return together >= TOO_SMALL;
    });
    return length > LONGEST_TAIL ? length : 0;
  };
  const row = (rows: Rows) => {
    const [first, last] = [rows[0], rows[rows.length - 1]];
    const value = grouped(first.value) + (first === last ? "" : ` to ${grouped(last.value)}`);
    return { value, chance: percent(first.chance, true), "at least": percent(first.atLeast, true) };
  };
  const [from, to] = [tailOf(distribution), distribution.length - tailOf(distribution.toReversed())];
  // The least value keeps its own row, as the only one that is sure to be reached.
  const low = from > 0 ? [distribution.slice(0, 1), distribution.slice(1, from)] : [];
  const high = to < distribution.length ? [distribution.slice(to)] : [];
  return [...low, ...distribution.slice(from, to).map((each) => [each]), ...high].map(row);
}
