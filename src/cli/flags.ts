/** Every flag: the studies' options, and the command line's own. Values stay text, since the library reads numbers. */
import { OPTIONS, type Option, spellingOf } from "../catalog/options.js";
import { rewordOptions } from "../scenario/option-mentions.js";

/** Stands in for `--redis`, and keeps a password off the command line. */
export const REDIS_VARIABLE = "DEADRECKON_REDIS_URL";

export const FLAGS = {
  ...OPTIONS,
  redis: { ...OPTIONS.redis, meaning: `${OPTIONS.redis.meaning} (default: $${REDIS_VARIABLE})` },
  out: { kind: "text", meaning: "the folder for the report (default: under reports/)" },
  png: { kind: "toggle", meaning: "also write each chart as PNG" },
  csv: { kind: "toggle", meaning: "write the party and foes as tables that a scenario can include" },
  json: { kind: "toggle", meaning: "print one JSON document and nothing else" },
  noOpen: { kind: "toggle", meaning: "only write the page" },
  force: { kind: "toggle", meaning: "replace the file if it exists" },
  watch: { kind: "toggle", meaning: "play again whenever the scenario or an include is saved" },
  junit: { kind: "text", meaning: "write JUnit XML to this file, or print it with -" },
  markdown: { kind: "text", meaning: "write a Markdown summary to this file, or print it with -" },
  kit: { kind: "text", meaning: "one of the kits that come with deadreckon" },
  system: { kind: "text", meaning: "the rule system" },
} as const satisfies Record<string, Option>;

export type FlagName = keyof typeof FLAGS;
type ValueOfKind = { text: string; toggle: boolean; list: string[]; paths: string[] };
export type Flags = { [Name in FlagName]?: ValueOfKind[(typeof FLAGS)[Name]["kind"]] };

/** Rewords the options that the library mentions as flags. */
export function withFlags(sentence: string): string {
  return rewordOptions(sentence, (option) => (Object.hasOwn(FLAGS, option) ? `--${spellingOf(option)}` : undefined));
}
