/** The commands and their flags. A command's own module is loaded only when it runs, so that `--help` is quick. */
import yargs from "yargs";
import { VERSION } from "../node/version.js";
import { hint, InputError, type Problem, quoted, refusal } from "../schema/messages.js";
import { Exit, withoutPasswords } from "./console.js";
import { FLAGS, type FlagName, type Flags } from "./flags.js";

interface Command {
  /** Its operands, as yargs writes them. */
  operands: string;
  summary: string;
  flags: readonly FlagName[];
  /** Where a flag means something else to this command. */
  meanings?: Partial<Record<FlagName, string>>;
  example: string;
  load(): Promise<{ main(operands: string[], flags: Flags): Promise<Exit> | Exit }>;
}

const PLAYING: FlagName[] = ["runs", "seed", "threads", "redis"];
const STUDY: FlagName[] = [...PLAYING, "set", "variant", "precision", "out", "png"];
const GUARD: FlagName[] = [...PLAYING, "tolerance", "false-alarms"];
const CAP = { runs: "the most runs of any one scenario (default: 2M)" };

const COMMANDS: Readonly<Record<string, Command>> = {
  init: {
    operands: "[file]",
    summary: "write a commented scenario to start from",
    flags: ["system"],
    example: "init first.yaml",
    load: () => import("./commands/init.js"),
  },
  validate: {
    operands: "<paths..>",
    summary: "report every error, and show the party, foes and abilities as understood",
    flags: ["set", "variant"],
    example: "validate scenarios/",
    load: () => import("./commands/validate.js"),
  },
  run: {
    operands: "<file>",
    summary: "play a scenario many times and write its report",
    flags: [...STUDY, "metric", "watch"],
    meanings: { metric: "the metric that --precision is about (default: win_rate)" },
    example: "run scenario.yaml --runs 100k --set horde=8",
    load: () => import("./commands/run.js"),
  },
  replay: {
    operands: "<file>",
    summary: "tell one run, blow by blow",
    flags: ["run", "where", ...PLAYING, "set", "variant"],
    meanings: { runs: "how many runs --where may try (default: the scenario's runs)" },
    example: 'replay scenario.yaml --where "deaths >= 2"',
    load: () => import("./commands/replay.js"),
  },
  sweep: {
    operands: "<file>",
    summary: "play every combination of some values",
    flags: ["vary", "metric", ...STUDY],
    example: "sweep scenario.yaml --vary horde=2..12",
    load: () => import("./commands/sweep.js"),
  },
  tune: {
    operands: "<file>",
    summary: "find the value that brings a metric nearest a target",
    flags: ["vary", "target", "for", ...STUDY],
    meanings: {
      runs: "the most runs of any one value (default: 10M)",
      precision: "how near to the best the answer must be (default: 0.5%)",
    },
    example: "tune scenario.yaml --vary horde=1..20 --target win_rate=70%",
    load: () => import("./commands/tune.js"),
  },
  compare: {
    operands: "<files..>",
    summary: "compare scenarios, or one scenario's variants, on the same dice",
    flags: ["metric", ...STUDY.filter((flag) => flag !== "variant")],
    example: "compare axe.yaml shotgun.yaml",
    load: () => import("./commands/compare.js"),
  },
  sensitivity: {
    operands: "<file>",
    summary: "rank what each number, die, tactic and ruling does to a metric",
    flags: ["metric", ...STUDY],
    example: "sensitivity scenario.yaml --metric deaths",
    load: () => import("./commands/sensitivity.js"),
  },
  check: {
    operands: "<paths..>",
    summary: "hold scenarios to their expect and their baselines",
    flags: [...GUARD, "set", "junit", "markdown", "out", "png"],
    meanings: CAP,
    example: "check scenarios/ --junit balance.xml",
    load: () => import("./commands/check.js"),
  },
  baseline: {
    operands: "<paths..>",
    summary: "record the results that check compares with",
    flags: GUARD,
    meanings: CAP,
    example: "baseline scenarios/",
    load: () => import("./commands/baseline.js"),
  },
  rules: {
    operands: "[file]",
    summary: "list every path that can be set, with its value, meaning and mark",
    flags: ["system", "set", "variant"],
    example: "rules scenario.yaml",
    load: () => import("./commands/rules.js"),
  },
  odds: {
    operands: "<expression..>",
    summary: "the exact chances of a roll or a condition",
    flags: ["system"],
    example: 'odds "2d20kh + 3 >= 12"',
    load: () => import("./commands/odds.js"),
  },
  worker: {
    operands: "",
    summary: "play other machines' batches from a Redis queue",
    flags: ["redis", "threads"],
    example: "worker --redis redis://localhost:6379",
    load: () => import("./commands/worker.js"),
  },
};

const PARSING = {
  "greedy-arrays": false,
  "parse-numbers": false,
  "parse-positional-numbers": false,
  "dot-notation": false,
  "camel-case-expansion": false,
  "boolean-negation": false,
};

/** No argument can hold this character, so it can mark those that yargs must take as plain operands. */
const SHIELD = "\0";

/**
 * yargs leaves what follows `--` out of a command's operands, drops a lone `-`, takes `-2d6` for flags, and answers a
 * last word `help` without saying that it has.
 */
function shielded(args: readonly string[]): string[] {
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  const valueFlags = Object.entries(FLAGS).flatMap(([flag, { nargs }]) => (nargs ? `--${flag}` : []));
  const words = args.slice(0, end).map((word, at) => {
    if (valueFlags.includes(args[at - 1])) return word;
    if (word === "help") return "--help";
    return word === "-" || (args[0] === "odds" && /^-([\d\sd(]|m(in|ax) *\()/i.test(word)) ? SHIELD + word : word;
  });
  if (valueFlags.includes(args[end - 1])) return words;
  // Before the command, as npx may leave it, -- shields nothing.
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
  for (const [name, { operands, summary, flags, meanings, example }] of Object.entries(COMMANDS)) {
    // yargs lays out a command's help even when nobody has asked for it, and is slow at it.
    parser.command(`${name} ${operands}`.trim(), summary, (command, wantsHelp?: boolean) => {
      for (const flag of [...flags, "json" as const])
        command.option(flag, {
          ...FLAGS[flag],
          describe: meanings?.[flag] ?? FLAGS[flag].describe,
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
  const problems = [
    ...extra.map((word) => ({ message: `${name} does not take ${quoted(withoutPasswords(word))} as well.` })),
    ...flagProblems(name, command, flags),
    // The parser would read any value but "true" as off.
    ...shielded(args)
      .filter((word) =>
        command.flags.concat("json").some((flag) => FLAGS[flag].type === "boolean" && word.startsWith(`--${flag}=`)),
      )
      .map((word) => ({ message: `${word.split("=")[0]} takes no value.` })),
  ];
  if (problems.length > 0) throw new InputError(problems);
  return (await command.load()).main([operands].flat().map(unshielded), flags);
}

function operandName(operands: string): string {
  return operands.replace(/\W/g, "");
}

function flagProblems(name: string, { flags }: Command, given: Record<string, unknown>): Problem[] {
  const known: FlagName[] = [...flags, "json"];
  const spelt = known.map((each) => `--${each}`);
  return Object.entries(given).flatMap(([flag, value]) => {
    const own = known.find((each) => each === flag);
    if (own === undefined)
      return { message: `${name} has no flag ${flag.length === 1 ? "-" : "--"}${flag}. ${hint(`--${flag}`, spelt)}` };
    if (Array.isArray(value) && !FLAGS[own].array) return { message: `--${flag} is given more than once. Keep one.` };
    return value === "" ? { message: `--${flag} has an empty value.` } : [];
  });
}
