import { quoted } from "../../schema/names.js";
import { describeValues } from "../../study/shared/candidate.js";
import { isGoalTuning, isHit, type Tuning } from "../../study/tune/tuning.js";
import { estimatesCsv } from "../model/estimates.js";
import { heldFixedSection } from "../model/held-fixed.js";
import { andList } from "../model/phrases.js";
import { learnedFor } from "../model/play.js";
import { type Command, type Contents, type Csv, type Notes, notes, type Report } from "../model/report.js";
import { variedRulingsSection } from "../model/rulings.js";
import { completed } from "../model/study-digest.js";
import type { Words } from "../words/words.js";
import { cellsAt, hasCases, type Naming, type ObjectiveView, rolesOf, tunedPaths } from "./answers.js";
import { goalsView } from "./goals-view.js";
import { targetView } from "./target-view.js";

export const TUNE_CONTENTS: Contents = { csvs: ["tune", "goals", "search"], charts: ["tune", "search"] };

/** More cases than this would bury the page in commands. */
const MOST_RUNS_OFFERED = 6;

export function tuneReport(result: Tuning, words: Words): Report {
  const { answers, axes } = result;
  const view = isGoalTuning(result) ? goalsView(result, words) : targetView(result, words);
  const cautions = notes([...view.cautions, words.precisionNote(result.precision, view.subject)]);
  const brief = [...view.tables, ...cautions, ...writtenBlocks(result, words)];
  const runs = answers
    .filter(isHit)
    .slice(0, MOST_RUNS_OFFERED)
    .flatMap((answer) => {
      const title = ["To play the answer", words.values(answer.for)].filter(Boolean).join(" for ");
      return words.offer(title, "run", { set: { ...answer.for, ...answer.values }, ...learnedFor(result.play, words) });
    });
  const played = answers.flatMap((answer) =>
    (isGoalTuning(result) ? [answer, ...(answer.alternatives ?? [])] : answer.screened).map(({ values }) => ({
      values: { ...answer.for, ...values },
    })),
  );
  const varied = axes.map(({ path }) => words.title(path));
  const isNearest = isGoalTuning(result) && !result.reachable && !hasCases(result);
  return completed(result, words, {
    title: `Tuning ${andList(varied, 4)} in ${words.name}`,
    basis: view.effort,
    scope: "anew for each set of values that was played on fresh dice",
    answer: view.headline,
    brief,
    sections: [
      { title: isNearest ? "The nearest" : "The answer", blocks: [...brief, ...runs] },
      ...view.sections,
      heldFixedSection(words, tunedPaths(result)),
      variedRulingsSection(words, played),
    ],
    csvs: [answersCsv(result, view, words), ...view.csvs],
  });
}

function answersCsv(result: Tuning, view: ObjectiveView, words: Words): Csv {
  // Programs read this file.
  const inCodeWords: Naming = {
    path: (name) => ({ name }),
    values: describeValues,
    kind: (figure) => words.kind(figure),
    reword: words.reword,
  };
  const rows = result.answers.flatMap((answer) =>
    rolesOf(answer).map(({ role, point }) => {
      const advice = role === "miss" ? view.adviceOn(answer, inCodeWords) : undefined;
      return [[...cellsAt(point, answer, result), role], point.metrics, advice] as const;
    }),
  );
  return estimatesCsv("tune", [...tunedPaths(result), "role"], rows, "advice");
}

/** What `write` did to the file, and what is left for its owner to do. */
function writtenBlocks(result: Tuning, words: Words): (Notes | Command)[] {
  const { written, answers } = result;
  if (written === undefined) return [];
  const { changed, variants, hasBaseline } = written;
  const title = "The scenario's file";
  const missed = answers.filter((answer) => !isHit(answer));
  if (missed.length === answers.length) return notes(["It was left as it was, since a miss is never written."], title);
  const where =
    variants.length === 0 ? "" : `, in the variant${variants.length > 1 ? "s" : ""} ${andList(variants.map(quoted))}`;
  const what = variants.length > 1 ? "the answers" : "the answer";
  const said = notes(
    [
      changed ? `It now holds ${what}${where}.` : `It held ${what} already${where}, and was left as it was.`,
      missed.length > 0 &&
        `Nothing was written for ${andList(missed.map((answer) => words.values(answer.for)))}, since a miss never is.`,
      changed && hasCases(result) && "A check holds a variant only to its own bands, which go under expect.variants.",
      changed && hasBaseline && "Its baseline is out of date, and a check may fail until it is renewed.",
    ],
    title,
  );
  return [
    ...said,
    ...(changed && hasBaseline ? words.offer("To renew the baseline", "baseline", { asFiled: true }) : []),
  ];
}
