/** Why runs are lost, and single runs that show it. */

import type { Replay } from "../../run/replay.js";
import { causeInWords } from "../../scenario/cause-words.js";
import { rateOf } from "../../stats/intervals.js";
import { type CauseResult, usualDefeat } from "../../study/simulate/explain.js";
import type { Simulation } from "../../study/simulate/simulate.js";
import { isAboutWinning } from "../model/headline.js";
import { level, rough } from "../model/phrases.js";
import { learnedFor } from "../model/play.js";
import { type Block, notes, type Table, table, topRows, withRows } from "../model/report.js";
import { storyLinesOf } from "../model/story-lines.js";
import { PER_RUN } from "../words/glossary.js";
import type { Words } from "../words/words.js";
import { turningPoints } from "./turning-points.js";

const MOST_CAUSES = 10;
const EXAMPLE = { name: "first in run", meaning: "the number of a run in which it happens, which can be replayed" };

export function causeBlocks(
  { causes: { deaths, allyDeaths, defeats }, runs, seed, play }: Simulation,
  words: Words,
): Block[] {
  const row = ({ step, path, cause, outcome, count, run }: CauseResult): Table["rows"][number] => {
    const why = causeInWords(words.scenario, cause, path);
    if (outcome === undefined) return [step, why, rough(count / runs), String(run)];
    const { meaning } = words.figure(`${outcome}_rate`);
    return [step, { name: outcome, meaning }, why, level(rateOf(count, runs), "rate"), String(run)];
  };
  const ofDeaths = ["scene", "cause", PER_RUN, EXAMPLE];
  const tables = withRows(
    table(words.scenario.layout.hasAllies ? "Deaths in the party" : "Deaths", ofDeaths, deaths.map(row)),
    table("Deaths of allies", ofDeaths, allyDeaths.map(row)),
    table("Lost runs", ["scene", "outcome", "cause", "of runs", EXAMPLE], defeats.map(row)),
  ).map((whole) => topRows(whole, MOST_CAUSES, "causes.csv"));
  const [first] = [...defeats, ...deaths, ...allyDeaths];
  if (first === undefined) return [];
  const title = `To replay run ${first.run}, or with another number any other`;
  return [...tables, ...words.offer(title, "replay", { seed, run: String(first.run), ...learnedFor(play, words) })];
}

export function storyBlocks(result: Simulation, replays: readonly Replay[], words: Words): Block[] {
  const { steps, causes } = result;
  const withWins = isAboutWinning(result, words.scenario);
  const usual = usualDefeat(steps, causes.defeats);
  return replays.flatMap((replay): Block[] => {
    const { outcome, run, seed, omitted } = replay;
    const kind = outcome === "win" ? "win" : `defeat (a ${usual?.outcome} at ${usual?.step})`;
    return [
      ...notes(turningPoints(replay), withWins ? `A typical ${kind}: run ${run}` : `One run: number ${run}`),
      { type: "story", title: `Run ${run}, blow by blow`, lines: storyLinesOf(replay), omitted },
      ...(omitted > 0
        ? words.offer(`To read the rest of run ${run}`, "replay", {
            seed,
            run: String(run),
            ...learnedFor(result.play, words),
          })
        : []),
    ];
  });
}
