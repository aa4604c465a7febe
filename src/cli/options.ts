/** From flags to the library's options. */

import { isAbsolute, parse, relative, resolve, sep } from "node:path";
import { commandLine } from "../catalog/options.js";
import type { System } from "../engine/system.js";
import { nodeHost, threadsOf } from "../node/host.js";
import { type CommandOffer, command } from "../report/model/report.js";
import type { Watching } from "../run/scheduler.js";
import { type Kit, kitLabel, kitNamed } from "../scenario/compose/kits.js";
import { splitAssignment } from "../scenario/compose/path.js";
import { systemNamed } from "../scenario/compose/system-keys.js";
import { type LoadOptions, loadScenario } from "../scenario/load.js";
import { printable } from "../scenario/parse/tree.js";
import { refuseAll, type Scenario } from "../scenario/scenario.js";
import { gather, type Problem, refusal } from "../schema/messages.js";
import { countOption, type Hosted } from "../study/shared/session.js";
import { metricOf } from "../study/shared/stopping.js";
import { printProblems } from "./console.js";
import { type Flags, REDIS_VARIABLE } from "./flags.js";
import { setEngineFlags } from "./optimiser.js";

// V8's flags are changed only once a worker has loaded, since a change voids the cached code that threads start from.
const HOST = nodeHost(setEngineFlags);

type PathsFlag = "set" | "vary" | "for";

/** The `PATH=VALUE`s of a repeatable flag. */
export function assignments(flags: Flags, flag: PathsFlag): Map<string, string> {
  const pairs = new Map<string, string>();
  for (const text of flags[flag] ?? []) {
    const place = { file: `--${flag} ${text}` };
    const [path, value] = splitAssignment(text, place, flag === "set" ? "horde=8" : "horde=2..12");
    // A map cannot hold both. Other spellings of one path are found where it is followed.
    if (pairs.has(path)) {
      const fault = flag === "set" ? "set twice. Keep one" : "varied twice. Give all its values in one flag";
      throw refusal(`${path} is ${fault}.`, place);
    }
    pairs.set(path, value);
  }
  return pairs;
}

export function loadOptions(flags: Flags): LoadOptions {
  return { set: assignments(flags, "set"), variant: flags.variant };
}

export type FlagOptions = Hosted<Omit<Flags, PathsFlag> & Watching & Record<"vary" | "for", Map<string, string>>>;

/** The flags as a study takes them, but for `set` and `variant`, which `load` has applied. */
export function studyOptions(flags: Flags): FlagOptions {
  const { set, variant, ...others } = flags;
  const redis = flags.redis ?? (process.env[REDIS_VARIABLE] || undefined);
  return { ...others, vary: assignments(flags, "vary"), for: assignments(flags, "for"), redis, host: HOST };
}

/** Loads scenarios with `--set` and `--variant`. Their errors and those of the other flags are reported together. */
export function load(files: readonly string[], flags: Flags): Scenario[] {
  const problems: Problem[] = [];
  const set = gather(problems, () => assignments(flags, "set"));
  const scenarios = files.flatMap(
    (file) => gather(problems, () => loadScenario(file, { set, variant: flags.variant }, HOST.files)) ?? [],
  );
  gather(problems, () => countOption(flags.runs, "runs"));
  gather(problems, () => threadsOf(flags));
  refuseAll(problems);
  for (const { warnings } of scenarios) printProblems(warnings, "warning: ");
  return scenarios.map((scenario) => scenario.measuring(metricOf(scenario, flags)));
}

export function systemFlag({ system }: Flags): System | undefined {
  return system === undefined ? undefined : systemNamed({ text: system, place: { file: "--system" } });
}

export function kitFlag(flags: Flags): Kit | undefined {
  if (flags.kit === undefined) return undefined;
  const kit = kitNamed(printable(flags.kit), { file: "--kit" });
  const system = systemFlag(flags)?.id ?? kit.system;
  if (system !== kit.system) throw refusal(`${kitLabel(kit)} is for ${kit.system}, not ${system}. Leave --system out.`);
  return kit;
}

/** The way from the working folder to a file, with forward slashes. */
export function relativePath(file: string): string {
  return relative(".", resolve(file)).split(sep).join("/") || ".";
}

/** Whether a file is named by an absolute path that leads out of the working folder. */
export function isElsewhere(file: string): boolean {
  const path = relativePath(file);
  return isAbsolute(file) && (path === ".." || path.startsWith("../") || isAbsolute(path));
}

/** A file as outputs name it: never by an absolute path, nor by one that spells out where it lies outside this folder. */
export function fileLabel(file: string): string {
  const label = printable(isElsewhere(file) ? parse(resolve(file)).base : relativePath(file));
  return label.startsWith("-") ? `./${label}` : label;
}

/** Offers commands on the scenario as these flags have loaded it. */
export function offerFor([file]: readonly string[], { variant, set = [] }: Flags): CommandOffer {
  return (title, name, extras = {}) => {
    const more = Object.entries(extras.set ?? {}).map(([path, value]) => `${path}=${value}`);
    const kept = set.filter((text) => !Object.hasOwn(extras.set ?? {}, splitAssignment(text, { file }, "")[0]));
    const line = commandLine(
      name,
      [fileLabel(file)],
      extras.asFiled ? {} : { variant, ...extras, set: [...kept, ...more] },
    );
    return [command(title, line, [fileLabel(file)])];
  };
}
