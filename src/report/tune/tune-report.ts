import type { Reword } from "../../scenario/option-mentions.js";
import type { Scenario } from "../../scenario/scenario.js";
import { isGoalTuning, type Tuning } from "../../study/tune/tuning.js";
import type { Contents, Report } from "../model/report.js";
import { goalsReport } from "./goals-report.js";
import { targetReport } from "./target-report.js";
import { writtenNotes } from "./written-wording.js";

export const TUNE_CONTENTS: Contents = { csvs: ["tune", "goals", "search"], charts: ["tune", "search"] };

export function tuneReport(result: Tuning, scenario: Scenario, reword: Reword): Report {
  const report = isGoalTuning(result) ? goalsReport(result, scenario, reword) : targetReport(result, scenario, reword);
  const written = writtenNotes(result);
  const [first, ...rest] = report.sections;
  return {
    ...report,
    brief: [...report.brief, ...written],
    sections: [{ ...first, blocks: [...first.blocks, ...written] }, ...rest],
  };
}
