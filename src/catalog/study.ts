/** What the declaration of a study holds. */
import type { Contents, Report } from "../report/model/report.js";
import type { Words } from "../report/words/words.js";
import type { Scenario } from "../scenario/scenario.js";
import type { Combination } from "../study/shared/candidate.js";
import type { Hosted, StudyOptions } from "../study/shared/session.js";
import type { OptionName } from "./options.js";

export interface Study {
  /** One line, for the list of commands. */
  summary: string;
  /** A command line, without the program's name. */
  example: string;
  /** In the order of the command's help. */
  options: readonly OptionName[];
  /** Where an option means something else to this study. */
  meanings?: Partial<Record<OptionName, string>>;
}

/** How the workbench offers a study. */
export interface QuestionForm {
  title: string;
  /** Its place in the menu, from 1. */
  position: number;
  /** The options that it has a control for, in order, each with its label. */
  controls?: Partial<Record<"target" | "vary" | "builds" | "in" | "only", string>>;
}

/** A study that ends in a report. Its command and its question in the workbench need no code of their own. */
export interface ReportedStudy extends Study {
  question: QuestionForm;
  /** It takes several scenarios, or the variants of one, so its command and its question choose no variant. */
  comparesScenarios?: true;
  /** It builds hundreds of plans, so that optimising each costs more than it gains. */
  hasManyPlans?: true;
  /** Its code is loaded only when it is run, so that a command's help is quick. */
  load(): Promise<StudyCode>;
}

/** `others` are the scenarios after the first, for a study that compares them. */
export interface StudyCode<Options = object, Result = object> {
  play(scenario: Scenario, options: Hosted<Options>, others: readonly Scenario[]): Promise<Result>;
  /** The files that its report may have, which are checked before any runs are spent. */
  contents(scenario: Scenario, metric: string): Contents;
  report(result: Result, words: Words, others?: readonly Scenario[]): Report;
  /** The `runs` that a command must name to give this result again, if any. */
  runsToRepeat?(
    result: Result,
    scenario: Scenario,
    asked: Pick<StudyOptions, "runs" | "precision">,
  ): number | undefined;
  /** Whether it could not do what was asked. */
  hasFailed?(result: Result): boolean;
  /** The values that it suggests for the scenario, the best first. */
  proposals?(result: Result): Combination[];
  /** The variants that those values are meant to hold in, besides the scenario itself. */
  goalVariants?(scenario: Scenario, options: Options): string[];
}

/** Checks that the parts of a study's code agree on its options and its result. */
export function studyCode<Options extends object, Result extends object>(code: StudyCode<Options, Result>): StudyCode {
  return code;
}
