/** The commands and their flags. A command's own module is loaded only when it runs, so that `--help` is quick. */
import { REPORTED_STUDIES, type ReportedStudyName, STUDIES } from "../catalog/studies.js";
import type { ReportedStudy, Study } from "../catalog/study.js";
import type { Exit } from "./console.js";
import type { FlagName, Flags } from "./flags.js";

export interface Subcommand {
  /** Its operands, as yargs writes them. */
  operands: string;
  summary: string;
  flags: readonly FlagName[];
  /** Where a flag means something else to this command. */
  meanings?: Partial<Record<FlagName, string>>;
  example: string;
  load(): Promise<(operands: string[], flags: Flags) => Promise<Exit> | Exit>;
}

const REPORT_FLAGS = ["out", "png"] as const;

/** What a study's declaration says of its command, which has some flags `more`. */
function declaredBy({ summary, example, options, meanings }: Study, ...more: FlagName[]) {
  return { summary, example, meanings, flags: [...options, ...more] };
}

function commandOf([name, study]: [string, ReportedStudy]): [string, Subcommand] {
  const declared = declaredBy(study, ...REPORT_FLAGS);
  const command: Subcommand = {
    ...declared,
    operands: study.comparesScenarios ? "<files..>" : "<file>",
    flags: declared.flags.filter((flag) => flag !== "variant" || !study.comparesScenarios),
    load: async () => (await import("./commands/study.js")).studyCommand.bind(null, name as ReportedStudyName),
  };
  return [name, command];
}

export const COMMANDS: Readonly<Record<string, Subcommand>> = {
  init: {
    operands: "[file]",
    summary: "write a commented scenario to start from",
    flags: ["system", "kit"],
    meanings: { kit: "start from this kit; deadreckon rules lists them" },
    example: "init first.yaml",
    load: async () => (await import("./commands/init.js")).initCommand,
  },
  import: {
    operands: "<file>",
    summary: "turn monsters in the format of 5e-database into foes for kit:d20",
    flags: ["out", "force"],
    meanings: { out: "the file to write (default: beside the JSON file, ending in .yaml)" },
    example: "import monsters.json",
    load: async () => (await import("./commands/import.js")).importCommand,
  },
  workbench: {
    operands: "[file]",
    summary: "write one page on which to change a scenario and see its odds live, and open it",
    flags: ["out", "noOpen"],
    meanings: { out: "the page to write (default: under reports/)" },
    example: "workbench scenario.yaml --out page.html",
    load: async () => (await import("./commands/workbench.js")).workbenchCommand,
  },
  validate: {
    operands: "<paths..>",
    summary: "report every error, and show the party, foes and abilities as understood",
    flags: ["set", "variant", "csv", "out"],
    meanings: { out: "the folder for the tables of --csv (default: under reports/)" },
    example: "validate scenarios/",
    load: async () => (await import("./commands/validate.js")).validateCommand,
  },
  run: {
    ...declaredBy(STUDIES.simulate),
    operands: "<file>",
    flags: [...STUDIES.simulate.options.filter((flag) => flag !== "metric"), ...REPORT_FLAGS, "metric", "watch"],
    load: async () => (await import("./commands/run.js")).runCommand,
  },
  replay: {
    ...declaredBy(STUDIES.replay),
    operands: "<file>",
    load: async () => (await import("./commands/replay.js")).replayCommand,
  },
  ...Object.fromEntries(Object.entries(REPORTED_STUDIES).map(commandOf)),
  handout: {
    ...declaredBy(STUDIES.handout, "out"),
    operands: "<file>",
    load: async () => (await import("./commands/handout.js")).handoutCommand,
  },
  check: {
    ...declaredBy(STUDIES.check, "junit", "markdown", ...REPORT_FLAGS),
    operands: "<paths..>",
    load: async () => (await import("./commands/check.js")).checkCommand,
  },
  baseline: {
    ...declaredBy(STUDIES.baseline),
    operands: "<paths..>",
    load: async () => (await import("./commands/baseline.js")).baselineCommand,
  },
  rules: {
    operands: "[file]",
    summary: "list every path that can be set, with its value, meaning and mark; or the kits",
    flags: ["system", "kit", "set", "variant"],
    meanings: { kit: "show what this kit holds" },
    example: "rules scenario.yaml",
    load: async () => (await import("./commands/rules.js")).rulesCommand,
  },
  odds: {
    operands: "<expression..>",
    summary: "the exact chances of a roll or a condition",
    flags: ["system"],
    example: 'odds "2d20kh + 3 >= 12"',
    load: async () => (await import("./commands/odds.js")).oddsCommand,
  },
  worker: {
    operands: "",
    summary: "play other machines' batches from a Redis queue",
    flags: ["redis", "threads"],
    example: "worker --redis redis://localhost:6379",
    load: async () => (await import("./commands/worker.js")).workerCommand,
  },
};
