/** Why members die and runs are lost, and single runs that show it. */
import type { Replay } from "../../run/replay.js";
import { causeInWords } from "../../scenario/cause-words.js";
import { totalOf } from "../../schema/collections.js";
import { rateOf } from "../../stats/intervals.js";
import { type CauseResult, usualDefeat } from "../../study/simulate/explain.js";
import type { Simulation } from "../../study/simulate/simulate.js";
import { labelledBars, shareAxis } from "../charts/share-bars.js";
import { COLOURS, chart } from "../charts/theme.js";
import { isAboutWinning } from "../model/headline.js";
import { counted, level, rough } from "../model/phrases.js";
import { learnedFor } from "../model/play.js";
import { type Block, type Chart, type Command, type Csv, notes } from "../model/report.js";
import { storyLinesOf } from "../model/story-lines.js";
import { csvOf, tableOf } from "../model/tables.js";
import { PER_RUN } from "../words/glossary.js";
import type { Words } from "../words/words.js";
import { runBasis } from "./scenes.js";
import { turningPoints } from "./turning-points.js";

const MOST_CAUSES = 10;
const EXAMPLE = { name: "first in run", meaning: "the number of a run in which it happens, which can be replayed" };

function causesChart(result: Simulation, { scenario }: Words): Chart[] {
  const { hasAllies } = scenario.layout;
  const deaths = [
    ...result.causes.deaths.map((death) => ({ ...death, group: "members" })),
    ...result.causes.allyDeaths.map((death) => ({ ...death, group: "allies" })),
  ].sort((a, b) => b.count - a.count);
  const total = totalOf(deaths, "count");
  const rows = deaths.slice(0, MOST_CAUSES).map(({ step, path, cause, count, run, group }) => {
    const label = `${step}${hasAllies ? `, ${group}` : ""}: ${causeInWords(scenario, cause, path)}`;
    const tip = `${label}. ${counted(count, "death")}, the first in run ${run}.`;
    return { label, group, share: count / total, text: rough(count / total, "rate"), tip };
  });
  const body = labelledBars(rows, { members: COLOURS.wine, allies: COLOURS.sky }, shareAxis("Share of all deaths"));
  const title = hasAllies ? "What kills members and allies" : "What kills members";
  const cut = deaths.length > rows.length ? ` The ${rows.length} commonest of ${counted(deaths.length, "cause")}.` : "";
  return total === 0 ? [] : [chart("causes", title, `${runBasis(result)}. By scene and cause.${cut}`, body)];
}

function replayOffer(title: string, run: number, { seed, play }: Simulation, words: Words): Command[] {
  return words.offer(title, "replay", { seed, run: String(run), ...learnedFor(play, words) });
}

export function causeBlocks(result: Simulation, words: Words): Block[] {
  const { scenario } = words;
  const { deaths, allyDeaths } = result.causes;
  const defeats = isAboutWinning(result, scenario) ? result.causes.defeats : [];
  const [first] = [...defeats, ...deaths, ...allyDeaths];
  if (first === undefined) return [];
  const causesTable = (title: string, causes: readonly CauseResult[]) =>
    tableOf(
      causes,
      ({ step, path, cause, outcome, count, run }) => [
        ["scene", step],
        outcome && ["outcome", { name: outcome, meaning: words.figure(`${outcome}_rate`).meaning }],
        ["cause", causeInWords(scenario, cause, path)],
        outcome ? ["of runs", level(rateOf(count, result.runs), "rate")] : [PER_RUN, rough(count / result.runs)],
        [EXAMPLE, String(run)],
      ],
      { title, file: "causes.csv", most: MOST_CAUSES },
    );
  return [
    ...causesChart(result, words),
    ...causesTable(scenario.layout.hasAllies ? "Deaths in the party" : "Deaths", deaths),
    ...causesTable("Deaths of allies", allyDeaths),
    ...causesTable("Lost runs", defeats),
    ...replayOffer(`To replay run ${first.run}, or with another number any other`, first.run, result, words),
  ];
}

export function causesCsv({ causes, runs }: Simulation): Csv[] {
  const events = [
    ...causes.deaths.map((cause) => ({ ...cause, event: "death" })),
    ...causes.allyDeaths.map((cause) => ({ ...cause, event: "ally_death" })),
    ...causes.defeats.map((cause) => ({ ...cause, event: cause.outcome })),
  ].map(({ run, ...cause }) => ({ ...cause, per_run: cause.count / runs, replay_run: run }));
  return csvOf("causes", events, ["event", "step", "path", "cause", "count", "per_run", "replay_run"]);
}

export function storyBlocks(result: Simulation, replays: readonly Replay[], words: Words): Block[] {
  const { steps, causes } = result;
  const withWins = isAboutWinning(result, words.scenario);
  const usual = usualDefeat(steps, causes.defeats);
  return replays.flatMap((replay): Block[] => {
    const { outcome, run, omitted } = replay;
    const kind = outcome === "win" ? "win" : `defeat (a ${usual?.outcome} at ${usual?.step})`;
    return [
      ...notes(turningPoints(replay), withWins ? `A typical ${kind}: run ${run}` : `One run: number ${run}`),
      { type: "story", title: `Run ${run}, blow by blow`, lines: storyLinesOf(replay), omitted },
      ...(omitted > 0 ? replayOffer(`To read the rest of run ${run}`, run, result, words) : []),
    ];
  });
}
