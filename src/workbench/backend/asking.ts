/** The studies that the page can ask for. Each is the library's own, with its own report. */
import { REPORTED_STUDIES, type ReportedStudyName } from "../../catalog/studies.js";
import type { ReportedStudy } from "../../catalog/study.js";
import { Words } from "../../report/words/words.js";
import type { Scenario } from "../../scenario/scenario.js";
import { describeValues } from "../../study/shared/candidate.js";
import type { ExecutionOptions, Hosted } from "../../study/shared/session.js";
import { metricOf } from "../../study/shared/stopping.js";
import type { Tuning } from "../../study/tune/tuning.js";
import type { Question } from "../messages.js";
import { commandFor, exportableOf, htmlSectionsOf, withPlainOptions } from "./reports.js";

export type OfferedQuestion = ReturnType<typeof offeredQuestions>[number];
export type StudyReply = Awaited<ReturnType<typeof ask>>;

/** In the order of the menu. Without variants there is nothing to compare. */
export function offeredQuestions(hasVariants: boolean) {
  return (Object.entries(REPORTED_STUDIES) as [ReportedStudyName, ReportedStudy][])
    .filter(([, { comparesScenarios }]) => hasVariants || !comparesScenarios)
    .map(([study, { question, options }]) => ({ ...question, study, takesMetric: options.includes("metric") }))
    .sort((a, b) => a.position - b.position);
}

/** The ranges of a tuning that has missed, each taken further the way that was seen to help. Undefined if none was. */
function widerRanges(
  vary: Record<string, string>,
  { answers: [{ widen }] }: Tuning,
): Record<string, string> | undefined {
  const wider = widen.flatMap(({ path, direction, to }) => {
    const [, low, high, step] = /^(-?\d+)\.\.(-?\d+)(:\d+|)$/.exec(vary[path]) ?? [];
    if (low === undefined) return [];
    if (direction === "upwards") return [[path, `${low}..${to ?? 2 * Number(high) - Number(low)}${step}`]];
    return to === undefined ? [] : [[path, `${to}..${high}${step}`]];
  });
  return wider.length === 0 ? undefined : { ...vary, ...Object.fromEntries(wider) };
}

export async function ask(
  loaded: Scenario,
  { study, options: asked, mayWiden }: Question,
  hosted: Hosted<ExecutionOptions>,
) {
  const scenario = loaded.measuring(metricOf(loaded, asked));
  const code = await REPORTED_STUDIES[study].load();
  const first = await code.play(scenario, { ...asked, ...hosted }, []);
  const vary = mayWiden && widerRanges(asked.vary as Record<string, string>, first as Tuning);
  const options = vary ? { ...asked, vary } : asked;
  const result = vary ? await code.play(scenario, { ...options, ...hosted }, []) : first;
  const report = code.report(result, new Words(scenario, withPlainOptions));
  const goalVariants = code.goalVariants?.(scenario, { ...options, ...hosted });
  // What `tune` recommends: first its answer, and then any alternatives.
  const proposals = (code.proposals?.(result) ?? []).map((values) => ({
    text: describeValues(values),
    changes: Object.entries(values).map(([path, value]) => ({
      path,
      value: String(value),
      isAnswer: true as const,
      goalVariants,
    })),
  }));
  const command = commandFor(study, scenario, options);
  return { ...exportableOf(report, scenario, command), sections: htmlSectionsOf(report), proposals };
}
