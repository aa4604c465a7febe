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
  note?: string;
}

/** Tells them as they become known. `current` is the scenario as it is, whose runs serve if it is played as written. */
export async function playThreeWaysLive(
  current: Candidate,
  { name, kind }: Metric,
  evaluator: Evaluator,
  tell: (figures: PlayFigures) => void,
): Promise<void> {
  const scenario = current.base;
  const runs = Math.min(scenario.runs, COACH_RUNS);
  const figureOf = (candidate: Candidate) => {
    const estimate = candidate.estimate(name);
    return { level: level(estimate, kind), interval: interval(estimate, kind) };
  };
  const played = async (version: Scenario): Promise<Candidate> => {
    const candidate = new Candidate(version);
    await evaluator.play([candidate], () => runs);
    return candidate;
  };
  const isAsWritten = [...scenario.plan.plays.side].every((play) => play === Play.Written);
  const isKnown = isAsWritten && current.runs === scenario.runs;
  const written = figureOf(isKnown ? current : await played(withPartyPlaying(scenario, "written")));
  tell({ written });
  tell({ random: figureOf(await played(withPartyPlaying(scenario, "random"))) });

  const learner = withPartyPlaying(scenario, "best");
  const taught = await evaluator.policies.taught(learner);
  const party = evaluator.policies.accountFor(learner)?.learned[0].sides.find(({ side }) => side === "side");
  if (party?.improved) return tell({ best: figureOf(await played(taught)) });
  tell({ best: written, note: party?.hasChoices ? "No better play was found." : "The party has no choices to make." });
}
