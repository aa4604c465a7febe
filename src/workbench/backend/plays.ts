/** The figure at the top for careless play, play as written and the best found: the very figures that `coach` gives. */
import { Play } from "../../engine/policy/policy.js";
import type { Metric } from "../../engine/record/metric.js";
import { interval, level } from "../../report/model/phrases.js";
import type { Scenario } from "../../scenario/scenario.js";
import { COACH_RUNS } from "../../study/coach/coach.js";
import { type PlayName, withPartyPlaying } from "../../study/coach/plays.js";
import { Candidate } from "../../study/shared/candidate.js";
import type { Evaluator } from "../../study/shared/evaluator.js";

/** As much of it as is known so far. */
export interface PlayFigures extends Partial<Record<PlayName, { level: string; interval: string }>> {
  /** How far the learning has got. */
  percent?: number;
  /** Stands in place of `best`. */
  isWrittenBest?: true;
  note?: string;
}

export function isPlayedAsWritten({ plan }: Scenario): boolean {
  return [...plan.plays.side].every((play) => play === Play.Written);
}

/** Tells them as they become known. Where the party plays as written anyway, that figure is the one at the top, and is left out. */
export async function playThreeWaysLive(
  scenario: Scenario,
  { name, kind }: Metric,
  evaluator: Evaluator,
  tell: (figures: PlayFigures) => void,
): Promise<void> {
  const runs = Math.min(scenario.runs, COACH_RUNS);
  const figureOf = async (version: Scenario) => {
    const candidate = new Candidate(version);
    await evaluator.play([candidate], () => runs);
    const estimate = candidate.estimate(name);
    return { level: level(estimate, kind), interval: interval(estimate, kind) };
  };
  if (!isPlayedAsWritten(scenario)) tell({ written: await figureOf(withPartyPlaying(scenario, "written")) });
  tell({ random: await figureOf(withPartyPlaying(scenario, "random")) });

  const learner = withPartyPlaying(scenario, "best");
  const taught = await evaluator.policies.taught(learner);
  const party = evaluator.policies.accountFor(learner)?.learned[0].sides.find(({ side }) => side === "side");
  if (party?.improved) return tell({ best: await figureOf(taught) });
  tell({
    isWrittenBest: true,
    note: party?.hasChoices ? "No better play was found." : "The party has no choices to make.",
  });
}
