/** From the words of a command line to a command, its operands and its flags. */
import yargs from "yargs";
import { spellingOf } from "../catalog/options.js";
import { VERSION } from "../node/version.js";
import { hint, InputError, type Problem, quoted, refusal } from "../schema/messages.js";
import { COMMANDS, type Subcommand } from "./command-table.js";
import { Exit, withoutPasswords } from "./console.js";
import { FLAGS, type FlagName, withFlags } from "./flags.js";

const PARSING = {
  "greedy-arrays": false,
  "parse-numbers": false,
  "parse-positional-numbers": false,
  "dot-notation": false,
  "camel-case-expansion": false,
  "boolean-negation": false,
};

const REPEATED = { type: "string", nargs: 1, array: true } as const;
const PARSED_AS = {
  text: { type: "string", nargs: 1 },
  toggle: { type: "boolean" },
  list: REPEATED,
  paths: REPEATED,
} as const;

/** A command's flags, by their spelling. */
function flagsOf({ flags }: Subcommand): Map<string, FlagName> {
  return new Map([...flags, "json" as const].map((flag) => [spellingOf(flag), flag]));
}

/** No argument can hold this character, so it can mark those that yargs must take as plain operands. */
const SHIELD = "\0";

/**
 * yargs leaves what follows `--` out of a command's operands, drops a lone `-`, takes `-2d6` for flags, and answers a
 * last word `help` without saying that it has.
 */
function shielded(args: readonly string[]): string[] {
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  const valueFlags = Object.entries(FLAGS).flatMap(([flag, { kind }]) =>
    kind === "toggle" ? [] : `--${spellingOf(flag)}`,
  );
  const words = args.slice(0, end).map((word, at) => {
    if (valueFlags.includes(args[at - 1])) return word;
    if (word === "help") return "--help";
    return word === "-" || (args[0] === "odds" && /^-([\d\sd(]|m(in|ax) *\()/i.test(word)) ? SHIELD + word : word;
  });
  if (valueFlags.includes(args[end - 1])) return words;
  // npx may leave a -- before the command, where it shields nothing.
  if (end === 0 && args.length > 0) return shielded(args.slice(1));
  return [...words, ...args.slice(end + 1).map((word) => SHIELD + word)];
}

function unshielded(word: unknown): string {
  return String(word).replace(SHIELD, "");
}

export async function runCommandLine(args: readonly string[]): Promise<Exit> {
  const parser = yargs(shielded(args))
    .scriptName("deadreckon")
    .usage("$0 <command>\n\nA Monte Carlo balance simulator for tabletop dice games.")
    .parserConfiguration(PARSING)
    .locale("en")
    .version(VERSION)
    .alias("help", "h")
    .exitProcess(false)
    .wrap(Math.min(110, process.stdout.columns || 110))
    .fail((message) => {
      const plain = message
        .replace(/^Not enough non-option.*/, "a file or other operand is missing")
        .replace(/^Not enough arguments following: (.*)/, "--$1 needs a value");
      throw refusal(`${plain}. See deadreckon ${Object.hasOwn(COMMANDS, args[0]) ? `${args[0]} ` : ""}--help.`);
    });
  for (const [name, declared] of Object.entries(COMMANDS)) {
    const { operands, summary, meanings, example } = declared;
    // yargs lays out a command's help even when nobody has asked for it, and is slow at it.
    parser.command(`${name} ${operands}`.trim(), summary, (command, wantsHelp?: boolean) => {
      for (const [spelling, flag] of flagsOf(declared))
        command.option(spelling, {
          ...PARSED_AS[FLAGS[flag].kind],
          describe: withFlags(meanings?.[flag] ?? FLAGS[flag].meaning),
          hidden: !wantsHelp,
        });
      return command.string(operandName(operands)).hide(operandName(operands)).example(`$0 ${example}`, "");
    });
  }

  const { _: words, $0: _program, help, h: _h, version, ...given } = await parser.parseAsync();
  if (help || version) return Exit.Done;
  const [name = "", ...extra] = words.map(unshielded);
  if (!Object.hasOwn(COMMANDS, name)) {
    throw refusal(
      `${name === "" ? "name a command" : `unknown command ${quoted(withoutPasswords(name))}`}. ${hint(name, Object.keys(COMMANDS))} See deadreckon --help.`,
    );
  }
  const command = COMMANDS[name];
  const { [operandName(command.operands)]: operands = [], ...flags } = given;
  const known = flagsOf(command);
  for (const [spelling, flag] of known) {
    const values = flags[spelling];
    if ("takesRest" in FLAGS[flag] && Array.isArray(values)) values.push(...extra.splice(0));
  }
  const problems = [
    ...extra.map((word) => ({ message: `${name} does not take ${quoted(withoutPasswords(word))} as well.` })),
    ...flagProblems(name, known, flags),
    // The parser would read any value but "true" as off.
    ...shielded(args)
      .filter((word) =>
        [...known].some(([spelling, flag]) => FLAGS[flag].kind === "toggle" && word.startsWith(`--${spelling}=`)),
      )
      .map((word) => ({ message: `${word.split("=")[0]} takes no value.` })),
  ];
  if (problems.length > 0) throw new InputError(problems);
  const named = Object.fromEntries(Object.entries(flags).map(([spelling, value]) => [known.get(spelling), value]));
  return (await command.load())([operands].flat().map(unshielded), named);
}

function operandName(operands: string): string {
  return operands.replace(/\W/g, "");
}

function flagProblems(name: string, known: ReadonlyMap<string, FlagName>, given: Record<string, unknown>): Problem[] {
  const spelt = [...known.keys()].map((each) => `--${each}`);
  return Object.entries(given).flatMap(([flag, value]) => {
    const own = known.get(flag);
    if (own === undefined)
      return { message: `${name} has no flag ${flag.length === 1 ? "-" : "--"}${flag}. ${hint(`--${flag}`, spelt)}` };
    if (Array.isArray(value) && FLAGS[own].kind !== "list" && FLAGS[own].kind !== "paths")
      return { message: `--${flag} is given more than once. Keep one.` };
    return value === "" ? { message: `--${flag} has an empty value.` } : [];
  });
}
