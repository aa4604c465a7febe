/** How the choices in a study were made, as its result says it. */
import { type ChoosingSide, PLAYS } from "../../engine/policy/policy.js";
import type { Scenario } from "../../scenario/scenario.js";
import type { Best } from "../shared/direction.js";

/** What came of learning to play one version of a scenario. */
export interface Learning {
  variant?: string;
  /** What the party learned to make the `best` of, and the foes the worst. */
  metric: string;
  best: Best;
  /** A side that has not `improved` plays as written. */
  sides: { side: ChoosingSide; hasChoices: boolean; improved: boolean }[];
  runs: number;
}

type PlayName = (typeof PLAYS)[number];

/** How the choices behind a result were made. A result in which all play as written has none. */
export interface PlayAccount {
  /** The ways of playing that someone has in some version that was played. */
  party: PlayName[];
  foes: PlayName[];
  /** One for each version on which best play was learned. */
  learned: Learning[];
}

/** Whether someone in it is to play its best, and has not learned how. */
export function needsPolicy({ plan, source }: Scenario): boolean {
  return plan.learners.length > 0 && source.policy === undefined;
}

export function accountOf({ side, foe }: Scenario["plan"]["plays"], learned: Learning[] = []): PlayAccount | undefined {
  const [party, foes] = [side, foe].map((plays) => PLAYS.filter((_, play) => plays.has(play)));
  return [...party, ...foes].every((play) => play === "written") ? undefined : { party, foes, learned };
}
