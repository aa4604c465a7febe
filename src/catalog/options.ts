/** The options of the studies. Each is both a key that a library function takes and a flag of its command. */

import { shellWord } from "../report/model/phrases.js";
import { printable } from "../scenario/parse/tree.js";

export interface Option {
  /** A `list` holds several texts, and `paths` is a map from paths of the scenario to values. */
  kind: "text" | "toggle" | "list" | "paths";
  /** For a command's help. It names other options in backticks. */
  meaning: string;
  /** Set if it cannot change a result, and so is left out of the command that reproduces one. */
  isIncidental?: true;
  /** Set for a list that also takes the words left over on a command line, so that one flag can have several. */
  takesRest?: true;
}

/** In the order in which a reproducing command gives them. */
export const OPTIONS = {
  variant: { kind: "text", meaning: "play one of the scenario's variants" },
  set: { kind: "paths", meaning: "PATH=VALUE: change one value of the scenario" },
  builds: { kind: "text", meaning: "MEMBER: rank every legal new character in that seat" },
  tactics: { kind: "toggle", meaning: "rank every combination of the party's tactics" },
  foes: { kind: "toggle", meaning: "also play against a game master who plays to win" },
  in: { kind: "text", meaning: "KNOB or KNOB=RANGE: the number that prices are given in" },
  only: { kind: "list", meaning: "PATH…: only what lies within these paths, such as foes.ogre", takesRest: true },
  vary: { kind: "paths", meaning: "PATH=VALUES: 2..12, 0..50:5, d4..d12 or a,b,c" },
  for: { kind: "paths", meaning: "PATH=VALUES: solve once for each" },
  where: {
    kind: "text",
    meaning: 'only the values that meet this condition over the params, such as "str + dex <= 10"',
  },
  target: {
    kind: "list",
    meaning: "FIGURE=VALUE or BAND: win_rate=70%, rounds=..24 (default: the scenario's expect)",
  },
  metric: { kind: "text", meaning: "the metric in question (default: the scenario's, or win_rate)" },
  best: { kind: "text", meaning: "highest or lowest: which end of the metric is best (default: by the metric)" },
  precision: { kind: "text", meaning: "play until the metric's 95 % half-width is this small, such as 0.1%" },
  tolerance: { kind: "text", meaning: "in place of each scenario's tolerance" },
  falseAlarms: { kind: "text", meaning: "the chance that a check fails with nothing wrong (default: 0.1%)" },
  runs: { kind: "text", meaning: "how many runs, such as 100k; with `precision`, the most" },
  seed: { kind: "text", meaning: "any text or number: the same seed gives the same dice" },
  run: { kind: "text", meaning: "the run to tell, from 1" },
  full: { kind: "toggle", meaning: "give the full account, with every die" },
  threads: { kind: "text", meaning: "worker threads (default: all cores)", isIncidental: true },
  redis: { kind: "text", meaning: "URL of a Redis queue that workers serve", isIncidental: true },
  write: { kind: "toggle", meaning: "put the answer into the scenario's file", isIncidental: true },
} as const satisfies Record<string, Option>;

export type OptionName = keyof typeof OPTIONS;

/** An option as it is typed, without its dashes: `falseAlarms` is false-alarms. */
export function spellingOf(option: string): string {
  return option.replace(/[A-Z]/g, "-$&").toLowerCase();
}

/** Options as flags hold them, or as the library takes them. */
export type GivenOptions = { [Name in OptionName]?: string | boolean | readonly string[] | Record<string, string> };

/** The command that reproduces a result. */
export function commandLine(name: string, operands: readonly string[], given: GivenOptions): string {
  const options = (Object.keys(OPTIONS) as OptionName[]).filter((option) => !("isIncidental" in OPTIONS[option]));
  const words = options.flatMap((option) => {
    const [flag, value = []] = [`--${spellingOf(option)}`, given[option]];
    if (typeof value === "boolean") return value ? flag : [];
    const isMap = typeof value === "object" && !Array.isArray(value);
    const texts = isMap ? Object.entries(value).map((pair) => pair.join("=")) : [value].flat();
    return texts.flatMap((text) => (text.startsWith("-") ? `${flag}=${text}` : [flag, text]));
  });
  return ["deadreckon", name, ...operands, ...words].map((word) => shellWord(printable(word))).join(" ");
}
