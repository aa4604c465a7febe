/** Every study, declared once. The commands, the library's check of options and the workbench's questions are derived from these. */
import type { Scenario } from "../scenario/scenario.js";
import type { StudyOptions } from "../study/shared/session.js";
import { type ReportedStudy, type Study, studyCode } from "./study.js";

const PLAYING = ["runs", "seed", "threads", "redis"] as const;
const MEASURING = [...PLAYING, "set", "variant", "precision"] as const;
const GUARDING = [...PLAYING, "tolerance", "falseAlarms"] as const;
const GUARD_MEANINGS = { runs: "the most runs of any one scenario (default: 2M)" };
const ONLY_LABEL = "Only within these paths, parted by commas (optional)";

/** A race stops by itself, so its command must name the runs only if the scenario asked for them. */
function runsOfRace(_result: unknown, scenario: Scenario, { runs, precision }: StudyOptions): number | undefined {
  return runs === undefined && precision === undefined && scenario.setsRuns ? scenario.runs : undefined;
}

export const REPORTED_STUDIES = {
  sweep: {
    summary: "play every combination of some values",
    example: "sweep scenario.yaml --vary horde=2..12",
    options: ["vary", "where", "metric", ...MEASURING],
    question: { title: "How do the odds move with some knobs?", position: 2, controls: { vary: "Knobs to sweep" } },
    async load() {
      const { sweepContents, sweepReport } = await import("../report/sweep-report.js");
      return studyCode({
        play: (await import("../study/sweep.js")).sweep,
        contents: sweepContents,
        report: sweepReport,
        runsToRepeat: ({ precision, points }) => precision?.cap ?? points[0].runs,
      });
    },
  },
  tune: {
    summary: "find the values that meet a target, or several at once",
    example: "tune scenario.yaml --vary horde=1..20 --target win_rate=70%",
    options: ["vary", "where", "target", "for", "write", ...MEASURING],
    meanings: {
      runs: "the most runs of any one combination (default: 10M; 1M for goals)",
      precision: "how near a plain target the answer must be (default: 0.5%; 2% among several)",
    },
    question: {
      title: "Which values meet my goals?",
      position: 1,
      controls: { target: "Goals", vary: "Knobs that it may turn" },
    },
    async load() {
      const { TUNE_CONTENTS, tuneReport } = await import("../report/tune/tune-report.js");
      const { taskOf, variantsWithGoals } = await import("../study/tune/targets.js");
      return studyCode({
        play: (await import("../study/tune/tune.js")).tune,
        contents: () => TUNE_CONTENTS,
        report: tuneReport,
        hasFailed: ({ reachable }) => !reachable,
        proposals({ answers: [answer] }) {
          if (answer.miss !== undefined || !answer.reachable) return [];
          const hits = [answer, ...(answer.alternatives ?? [])];
          return hits.filter(({ changes }) => changes?.length !== 0).map(({ values }) => values);
        },
        goalVariants: (scenario, options) => variantsWithGoals(taskOf(scenario, options)),
      });
    },
  },
  compare: {
    summary: "compare scenarios, or one scenario's variants, on the same dice",
    example: "compare axe.yaml shotgun.yaml",
    options: ["metric", ...MEASURING],
    question: { title: "How do the variants compare?", position: 4 },
    comparesScenarios: true,
    async load() {
      const { compare } = await import("../study/compare.js");
      const { compareContents, compareReport } = await import("../report/compare-report.js");
      return studyCode({
        play: (base, options: Parameters<typeof compare>[1], others) => compare([base, ...others], options),
        contents: compareContents,
        report: compareReport,
        runsToRepeat: ({ precision, runs }) => precision?.cap ?? runs,
      });
    },
  },
  sensitivity: {
    summary: "rank what each number, die, tactic and ruling does to a metric",
    example: "sensitivity scenario.yaml --metric deaths",
    options: ["only", "metric", ...MEASURING],
    question: { title: "What does the result rest on?", position: 3, controls: { only: ONLY_LABEL } },
    hasManyPlans: true,
    async load() {
      const { SENSITIVITY_CONTENTS, sensitivityReport } = await import("../report/sensitivity-report.js");
      return studyCode({
        play: (await import("../study/sensitivity/sensitivity.js")).sensitivity,
        contents: () => SENSITIVITY_CONTENTS,
        report: sensitivityReport,
        // Without `runs`, each leader is played for as long as it needs, and no number of runs would repeat that.
        runsToRepeat: ({ precision, runs }, { setsRuns }, options) =>
          precision?.cap ?? (options.runs !== undefined || setsRuns ? runs : undefined),
      });
    },
  },
  rank: {
    summary: "order builds, tactics or combinations of values, best first",
    example: "rank scenario.yaml --builds Ana",
    options: ["builds", "tactics", "vary", "where", "metric", "best", ...MEASURING],
    meanings: {
      runs: "the runs of each in the top tier; with `precision`, the most",
      precision: "the top tier's 95 % half-width (default: 0.5%)",
    },
    question: { title: "Which choices are best?", position: 5, controls: { builds: "Rank" } },
    hasManyPlans: true,
    async load() {
      const { RANK_CONTENTS, rankReport } = await import("../report/rank/rank-report.js");
      const { rank } = await import("../study/rank/rank.js");
      return studyCode({ play: rank, contents: () => RANK_CONTENTS, report: rankReport, runsToRepeat: runsOfRace });
    },
  },
  worth: {
    summary: "price each member, item, ability and step of a stat, in one knob",
    example: "worth scenario.yaml --in horde",
    options: ["in", "only", "metric", "best", ...MEASURING],
    meanings: {
      runs: "the runs of each value that a price rests on; with `precision`, the most",
      precision: "a price's 95 % half-width, as a share of the price, or of 1 if that is more (default: 5%)",
    },
    question: {
      title: "What is each member and item worth?",
      position: 6,
      controls: { in: "Priced in the knob", only: ONLY_LABEL },
    },
    hasManyPlans: true,
    async load() {
      const { WORTH_CONTENTS, worthReport } = await import("../report/worth/worth-report.js");
      const { worth } = await import("../study/worth/worth.js");
      return studyCode({ play: worth, contents: () => WORTH_CONTENTS, report: worthReport, runsToRepeat: runsOfRace });
    },
  },
  coach: {
    summary: "learn to play: the odds at random, as written and at best, with advice",
    example: "coach scenario.yaml --foes",
    options: ["foes", "metric", "best", ...PLAYING, "set", "variant"],
    meanings: { runs: "the reported runs for each way of playing (default: 100k)" },
    question: { title: "How much does good play matter?", position: 7 },
    async load() {
      const { COACH_CONTENTS, coachReport } = await import("../report/coach/coach-report.js");
      const { coach } = await import("../study/coach/coach.js");
      return studyCode({
        play: coach,
        contents: () => COACH_CONTENTS,
        report: coachReport,
        runsToRepeat: ({ runs }) => runs,
      });
    },
  },
} as const satisfies Record<string, ReportedStudy>;

export type ReportedStudyName = keyof typeof REPORTED_STUDIES;

/** By the name of its library function. The studies that are added here have commands of their own. */
export const STUDIES = {
  ...REPORTED_STUDIES,
  simulate: {
    summary: "play a scenario many times and write its report",
    example: "run scenario.yaml --runs 100k --set horde=8",
    options: [...MEASURING, "metric"],
    meanings: {
      metric: "the metric to lead with, and that `precision` is about (default: the scenario's, or win_rate)",
    },
  },
  replay: {
    summary: "tell one run, blow by blow",
    example: 'replay scenario.yaml --where "deaths >= 2"',
    options: ["run", "where", "full", "metric", ...PLAYING, "set", "variant"],
    meanings: {
      metric: "the metric that best play is learned for (default: the scenario's, or win_rate)",
      where: "tell the first run that meets this condition",
      runs: "how many runs `where` may try (default: the scenario's runs)",
    },
  },
  handout: {
    summary: "write the characters, foes, scenes and odds, to print and run the game from",
    example: "handout scenario.yaml --for players=3..6",
    options: ["for", "metric", ...PLAYING, "set", "variant"],
    meanings: {
      for: "PATH=VALUES: a column for each, in place of one for each variant",
      runs: "how many runs for each column (default: 100k)",
    },
  },
  check: {
    summary: "hold scenarios to their expect and their baselines",
    example: "check scenarios/ --junit balance.xml",
    options: [...GUARDING, "set"],
    meanings: GUARD_MEANINGS,
  },
  baseline: {
    summary: "record the results that check compares with",
    example: "baseline scenarios/",
    options: GUARDING,
    meanings: GUARD_MEANINGS,
  },
} as const satisfies Record<string, Study | ReportedStudy>;

export type StudyName = keyof typeof STUDIES;
