/** One run, to be read round by round. */

import { outdented, type StoryLine, storyLinesOf } from "../../report/model/story-lines.js";
import { caveatOf } from "../../report/model/unmodelled.js";
import { turningPoints } from "../../report/simulate/turning-points.js";
import { replayRun } from "../../run/replay.js";
import type { Scenario } from "../../scenario/scenario.js";

const MOST_EVENTS = 5_000;

export type ReplayText = ReturnType<typeof replayTextOf>;

/** Its `parts` are the rounds, and what lies between fights. */
export function replayTextOf(scenario: Scenario, run: number) {
  const replay = replayRun(scenario, scenario.seed, run, MOST_EVENTS);
  const parts: { title: string; lines: StoryLine[] }[] = [];
  let step = "";
  for (const line of storyLinesOf(replay)) {
    const { type, text } = line;
    if (type === "step") step = text;
    // A step's heading is kept as a line only for the sake of its dice.
    if (type === "step") parts.push({ title: text, lines: line.details.length > 0 ? [line] : [] });
    else if (type === "round") parts.push({ title: `${step}, ${text.toLowerCase()}`, lines: [] });
    else if (parts.length === 0) parts.push({ title: "Before the first step", lines: [line] });
    else parts[parts.length - 1].lines.push(line);
  }
  return {
    title: `Run ${run}, a ${replay.outcome}`,
    caveat: caveatOf(replay),
    turningPoints: turningPoints(replay),
    parts: parts
      .filter(({ lines }) => lines.length > 0)
      .map(({ title, lines }) => ({ title, lines: outdented(lines) })),
    omitted: replay.omitted,
  };
}
