import type { StudyResult } from "../../study/shared/stopping.js";
import type { Words } from "../words/words.js";
import { playSentences } from "./play.js";
import type { Digest } from "./report.js";
import { caveatOf } from "./unmodelled.js";

/**
 * Adds what every study must say to its digest or report: the seed, what is not modelled, and how it was played.
 * `scope` says where in the study best play was learned.
 */
export function completed<D extends Digest>(
  result: Pick<StudyResult, "seed" | "unmodelled" | "play">,
  words: Words,
  { scope, ...digest }: D & { scope?: string },
): D {
  const answer = [digest.answer, ...playSentences(result.play, (metric) => words.subject(metric), scope)].join(" ");
  return { ...digest, basis: `${digest.basis}, seed "${result.seed}"`, answer, caveat: caveatOf(result) } as D;
}
