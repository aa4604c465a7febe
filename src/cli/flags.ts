/** Every flag. All values are text here: the library reads numbers as it does in a file. */
import type { Options } from "yargs";

function value(describe: string): Options {
  return { type: "string", nargs: 1, describe };
}

function repeatable(describe: string): Options {
  return { ...value(describe), array: true };
}

function toggle(describe: string): Options {
  return { type: "boolean", describe };
}

/** Stands in for `--redis`, and keeps a password off the command line. */
export const REDIS_VARIABLE = "DEADRECKON_REDIS_URL";

export const FLAGS = {
  runs: value("how many runs, such as 100k; with --precision, the most"),
  seed: value("any text or number: the same seed gives the same dice"),
  threads: value("worker threads (default: all cores)"),
  redis: value(`URL of a Redis queue that workers serve (default: $${REDIS_VARIABLE})`),
  set: repeatable("PATH=VALUE: change one value of the scenario"),
  variant: value("play one of the scenario's variants"),
  metric: value("the metric in question (default: win_rate)"),
  precision: value("play until the metric's 95 % half-width is this small, such as 0.1%"),
  out: value("the folder for the report (default: under reports/)"),
  png: toggle("also write each chart as PNG"),
  csv: toggle("write the party and foes as tables that a scenario can include"),
  json: toggle("print one JSON document and nothing else"),
  "no-open": toggle("only write the page"),
  watch: toggle("play again whenever the scenario or an include is saved"),
  vary: repeatable("PATH=VALUES: 2..12, 0..50:5, d4..d12 or a,b,c"),
  target: repeatable("FIGURE=VALUE or BAND: win_rate=70%, rounds=..24 (default: the scenario's expect)"),
  write: toggle("put the answer into the scenario's file"),
  builds: value("MEMBER: rank every legal new character in that seat"),
  tactics: toggle("rank every combination of the party's tactics"),
  best: value("highest or lowest: which end of the metric is best (default: by the metric)"),
  in: value("KNOB or KNOB=RANGE: the number that prices are given in"),
  for: repeatable("PATH=VALUES: solve once for each"),
  tolerance: value("in place of each scenario's tolerance"),
  "false-alarms": value("the chance that a check fails with nothing wrong (default: 0.1%)"),
  junit: value("write JUnit XML to this file, or print it with -"),
  markdown: value("write a Markdown summary to this file, or print it with -"),
  run: value("the run to tell, from 1"),
  where: value('only the values that meet this condition over the params, such as "str + dex <= 10"'),
  system: value("the rule system"),
};

/** Rewords the options that the library mentions as flags. What stands in quotes is the user's own text. */
export function withFlags(sentence: string): string {
  return sentence.replace(/"[^"]*"|`(\w+)`/g, (whole, option = "") => {
    const flag = option.replace(/[A-Z]/g, "-$&").toLowerCase();
    return Object.hasOwn(FLAGS, flag) ? `--${flag}` : whole;
  });
}

export type FlagName = keyof typeof FLAGS;
type Repeatable = "set" | "vary" | "for" | "target";
type Toggle = "no-open" | "png" | "csv" | "json" | "watch" | "write" | "tactics";

export type Flags = {
  [Name in FlagName]?: Name extends Repeatable ? string[] : Name extends Toggle ? boolean : string;
};
