/** Putting a tuning's answers into its scenario's text. It touches no file. */
import { type Files, textOf } from "../../scenario/compose/files.js";
import type { Override } from "../../scenario/compose/overrides.js";
import { editScenario, treeOfText, variantCalled, withText } from "../../scenario/edit/edit.js";
import { refuseLostFormulas } from "../../scenario/edit/formulas.js";
import { playsAsTuned, refuseBrokenGoals } from "../../scenario/edit/read-back.js";
import { loadScenario } from "../../scenario/load.js";
import type { MapNode } from "../../scenario/parse/tree.js";
import type { Scenario } from "../../scenario/scenario.js";
import { quoted, refusal } from "../../schema/messages.js";
import type { Axis } from "../shared/axes.js";
import { describeValues, overridesOf } from "../shared/candidate.js";
import { combinationsOf } from "../shared/grid.js";
import { isSame, ownValue, valuesToSet } from "./own-values.js";
import { type TuneTask, variantsWithGoals } from "./targets.js";
import type { Answer } from "./tuning.js";

type Solution = Pick<Answer, "for" | "values">;

function overridesFor(solution: Solution): Override[] {
  return overridesOf({ ...solution.for, ...solution.values });
}

function isCase(solution: Solution): boolean {
  return Object.keys(solution.for).length > 0;
}

export class AnswerWriter {
  /** `files` holds the scenario's `file` and its includes as they were tuned. */
  constructor(
    private readonly scenario: Scenario,
    private readonly file: string,
    private readonly files: Files,
    private readonly task: TuneTask,
  ) {}

  /** Refuses, before anything is played, what could not be written afterwards. */
  refuseUnwritable(): void {
    const { scenario } = this;
    const { cases, axes } = this.task;
    const moved = ({ path, values }: Axis) => {
      const own = ownValue(scenario, path);
      return [path, values.find((value) => !isSame(value, own)) ?? values[0]];
    };
    const values = Object.fromEntries(axes.map(moved));
    let isFirst = true;
    for (const fixed of combinationsOf(cases)) {
      const solution = { for: fixed, values };
      // Only a variant that is there already can stand in the way of one case and not of another.
      if (isFirst || variantCalled(this.variantOf(solution), scenario.source.tree)) this.draft([solution]);
      isFirst = false;
    }
  }

  /** The text with these answers in it. It has been read back, as the very scenarios that were played. */
  textWith(solutions: readonly Solution[]): string {
    const text = this.draft(solutions);
    // An answer may make one of the file's other variants invalid.
    loadScenario(this.file, {}, withText(this.files, this.file, text));
    return text;
  }

  /** Where an answer goes: a variant named after its case, or the one that was tuned. */
  variantOf(solution: Solution): string | undefined {
    return [this.scenario.source.variant, describeValues(solution.for)].filter(Boolean).join(", ") || undefined;
  }

  private draft(answers: readonly Solution[]): string {
    const { file, files, scenario } = this;
    const solutions = answers.map((each) =>
      isCase(each) ? each : { ...each, values: valuesToSet(scenario, each.values) },
    );
    const text = solutions.reduce((sofar, solution) => this.edited(sofar, solution), textOf(files.read(file)));
    const tree = treeOfText(text, { file, files });
    for (const solution of solutions) {
      this.verify(tree, solution);
      refuseLostFormulas(scenario.source.tree, tree, this.variantOf(solution));
    }
    return text;
  }

  /** Refuses a file that does not play what was tuned, in the answer's own place and in each variant that has a goal. */
  private verify(tree: MapNode, solution: Solution): void {
    const { file, task, scenario } = this;
    const variant = this.variantOf(solution);
    if (!playsAsTuned(tree, variant, scenario, overridesFor(solution))) {
      const message = isCase(solution)
        ? `the variant ${quoted(String(variant))} sets more than is tuned here, so the answer would not hold in it. Vary its other paths too, or rename it.`
        : "`write` changes only what is varied, and the answer would not hold without `set`. Put those values into the file, or give them with `for` to write a variant.";
      throw refusal(message, { file });
    }
    if (variant === undefined) refuseBrokenGoals(tree, variantsWithGoals(task), scenario, overridesFor(solution));
  }

  private edited(text: string, solution: Solution): string {
    const { scenario, file, files } = this;
    // Variants do not build on each other, so a case's variant must hold all that was in force, and all that was varied.
    const inForce = isCase(solution) ? scenario.source.overrides.filter((each) => scenario.settingAt(each)) : [];
    const options = { file, files, variant: this.variantOf(solution), statesAll: isCase(solution) };
    return editScenario(text, [...inForce, ...overridesFor(solution)], options);
  }
}
