/** What every study shares: its options, and what it needs of the place where it runs. */

import type { Executor } from "../../run/executor.js";
import type { Watching } from "../../run/scheduler.js";
import type { Files } from "../../scenario/compose/files.js";
import type { LoadOptions } from "../../scenario/load.js";
import { optionPlace } from "../../scenario/option-mentions.js";
import { inBounds, wholeNumber } from "../../scenario/parse/numbers.js";
import { printable } from "../../scenario/parse/tree.js";
import type { Scenario } from "../../scenario/scenario.js";
import { LIMITS, refusal } from "../../schema/messages.js";

/** Where to play, and how to follow along. None of it can change a result. */
export interface ExecutionOptions extends Watching {
  /** All cores unless given. */
  threads?: number | string;
  /** A Redis URL. The batches go to the workers that serve it, in place of this machine's threads. */
  redis?: string;
  /** Plays the batches in place of a pool, and is left open afterwards. */
  executor?: Executor;
}

export interface StudyOptions extends LoadOptions, ExecutionOptions {
  /** How many runs to play; with `precision`, the most. Text such as `10k` will do. */
  runs?: number | string;
  seed?: string | number;
  /** The metric that the study is about. Unless given, it is the scenario's `metric`, or else `win_rate`. */
  metric?: string;
  /** Play until the metric's 95 % half-width is this small: `"0.1%"` or `0.001`. In points for a rate, relative for a mean. */
  precision?: string | number;
}

/** Node, or a page in a browser. */
export interface Host {
  files: Files;
  openExecutor(options: ExecutionOptions): Promise<Executor>;
  /** Lets the event loop turn, so that a long set-up can be interrupted. */
  pause(): Promise<void>;
}

export type Hosted<Options> = Options & { host: Host };

/** Reads an option that is a whole number from 1 up. */
export function countOption(
  value: number | string | undefined,
  option: string,
  most: number = LIMITS.runs,
): number | undefined {
  if (value === undefined) return undefined;
  const place = optionPlace(option);
  return inBounds(wholeNumber(printable(String(value)), place), 1, most, place, option);
}

export function seedOf(scenario: Scenario, { seed }: Pick<StudyOptions, "seed">): string {
  const text = seed === undefined ? scenario.seed : printable(String(seed));
  if (text === "") throw refusal("the seed is empty. Give any text or number.", optionPlace("seed"));
  return text;
}

/** The option if given; else the scenario's own `runs`; else `usual`. */
export function runsOf(scenario: Scenario, { runs }: Pick<StudyOptions, "runs">, usual = scenario.runs): number {
  return countOption(runs, "runs") ?? (scenario.setsRuns ? scenario.runs : usual);
}
