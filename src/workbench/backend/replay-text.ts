/** One run, to be watched line by line. */

import type { ZoneSketch } from "../../engine/script/facts.js";
import { layOut, linksOf } from "../../report/maps/map-layout.js";
import { andList } from "../../report/model/phrases.js";
import { outdented, type StoryLine, storyLinesOf } from "../../report/model/story-lines.js";
import { caveatOf } from "../../report/model/unmodelled.js";
import { turningPoints } from "../../report/simulate/turning-points.js";
import { type ReplayLine, replayRun } from "../../run/replay.js";
import type { Scenario } from "../../scenario/scenario.js";

const MOST_EVENTS = 5_000;
/** The columns of zones that a map is laid out for, the widest first. */
const COLUMNS = [6, 4, 2];

export type ReplayText = ReturnType<typeof replayTextOf>;
export type ReplayMap = ReturnType<typeof mapOf>;
type PicturedLine = StoryLine & Pick<ReplayLine, "tableau">;

function mapOf(zones: readonly ZoneSketch[]) {
  const neighbours = zones.map(({ next }) => next);
  const named = (next: readonly number[]): string[] => next.map((zone) => zones[zone].name);
  return {
    zones: zones.map(({ name, next }) => ({ name, neighbours: andList(named(next)) })),
    links: linksOf(neighbours),
    layouts: COLUMNS.map((columns) => layOut(neighbours, columns)),
  };
}

/** Its `parts` are the rounds, and what lies between fights. */
export function replayTextOf(scenario: Scenario, run: number) {
  const replay = replayRun(scenario, scenario.seed, run, MOST_EVENTS, true);
  const parts: { title: string; lines: PicturedLine[] }[] = [];
  let step = "";
  for (const [i, story] of storyLinesOf(replay).entries()) {
    const line = { ...story, tableau: replay.lines[i].tableau };
    const { type, text } = line;
    if (type === "step") step = text;
    // A step's heading is kept as a line only for the sake of its dice.
    if (type === "step") parts.push({ title: text, lines: line.details.length > 0 ? [line] : [] });
    else if (type === "round") parts.push({ title: `${step}, ${text.toLowerCase()}`, lines: [] });
    else if (parts.length === 0) parts.push({ title: "Before the first step", lines: [line] });
    else parts[parts.length - 1].lines.push(line);
  }
  const fights = new Set(replay.lines.map(({ tableau }) => tableau?.fight));
  const maps = [...scenario.layout.maps].filter(([path]) => fights.has(path));
  return {
    title: `Run ${run}, a ${replay.outcome}`,
    caveat: caveatOf(replay),
    turningPoints: turningPoints(replay),
    parts: parts
      .filter(({ lines }) => lines.length > 0)
      .map(({ title, lines }) => ({ title, lines: outdented(lines) })),
    /** By the path of each fight that has one. */
    maps: new Map(maps.map(([path, sketch]) => [path, mapOf(sketch())])),
    omitted: replay.omitted,
  };
}
