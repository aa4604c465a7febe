import type { UseCounts } from "../../study/coach/advice.js";
import type { Coaching, ThreePlays } from "../../study/coach/coach.js";
import { intervalChart } from "../charts/interval-chart.js";
import { COLOURS } from "../charts/theme.js";
import { ESTIMATE_COLUMNS, estimateCells, estimateRows, headlineMetrics } from "../model/headline.js";
import { heldFixedSection } from "../model/held-fixed.js";
import { capital, change, counted, cutShort, fixed, level, levelWithInterval, rough } from "../model/phrases.js";
import {
  type Chart,
  type Contents,
  type Csv,
  csvOf,
  heaviest,
  type Report,
  type Table,
  table,
  topRows,
  withRows,
} from "../model/report.js";
import { rulingsSection } from "../model/rulings.js";
import { INTERVAL } from "../words/glossary.js";
import type { Words } from "../words/words.js";
import { coachAnswer, coachCautions, trapNotes } from "./coach-wording.js";
import { partingBlocks } from "./parting-table.js";

export const COACH_CONTENTS: Contents = { csvs: ["coach", "advice", "uses"], charts: ["coach"] };

const MOST_USES = { inTerminal: 12, onPage: 200 };
const MOST_SCENES = 3;

const PLAY_TERMS = {
  random: { name: "careless", meaning: "choosing at random, but never passing up an attack (tactics.play: random)" },
  written: {
    name: "as written",
    meaning: "by the scenario's tactics and its order of actions (tactics.play: written)",
  },
  best: { name: "best found", meaning: "by a policy that was learned from other runs than these (tactics.play: best)" },
};
const PLAY_NAMES = ["random", "written", "best"] as const;
const WORTH = {
  name: "worth",
  meaning: "what the best play found loses if it makes just these choices as written, on fresh dice",
};
const VERDICT = {
  name: "verdict",
  meaning:
    "a trap is all but never used at best, and it is shown to do harm to use it at every chance. What is always right is used at all but every chance, and it is shown to do harm to avoid it",
};

export function coachReport(result: Coaching, words: Words): Report {
  const cautions = coachCautions(result, words);
  const advice = withRows(adviceTable(result, words));
  const uses = usesTable(result, words);
  const busiest = {
    weights: result.uses.map(
      ({ written, best, verdict }) => Math.abs(best.perRun - written.perRun) + (verdict ? 1e6 : 0),
    ),
    kept: "those with a verdict, and those whose use differs most",
  };
  const figures = result.hasChoices || result.improved ? [figuresTable(result, words)] : [];
  return {
    title: `Coaching ${words.name}`,
    basis: `${counted(result.runs, "run")} for each way of playing, ${counted(result.totalRuns, "run")} in all, seed "${result.seed}"`,
    answer: coachAnswer(result, words),
    brief: [...figures, ...advice, ...withRows(topRows(uses, MOST_USES.inTerminal, "uses.csv", busiest)), ...cautions],
    sections: [
      { title: "Three ways to play", blocks: [playsChart(result, words), ...figures, ...cautions] },
      { title: "What the best play found does differently", blocks: [...advice, ...withRows(adherenceTable(result))] },
      {
        title: "Abilities and items",
        blocks: [
          ...trapNotes(result),
          ...withRows(...[uses, scenesTable(result)].map((each) => topRows(each, MOST_USES.onPage, "uses.csv"))),
        ],
      },
      { title: "Where the two part ways", blocks: partingBlocks(result, words) },
      heldFixedSection(words, []),
      rulingsSection(words),
    ],
    csvs: coachCsvs(result),
  };
}

/** Each way of playing, against the scenario's foes and then against any that play their best. */
function waysOf(result: Coaching) {
  const against = (plays: ThreePlays | undefined, isAgainstBest: boolean) =>
    plays === undefined
      ? []
      : PLAY_NAMES.map((play) => {
          const { name, meaning } = PLAY_TERMS[play];
          const term = isAgainstBest ? { name: `${name}, foes at best` } : { name, meaning };
          return { play, term, isAgainstBest, metrics: plays[play].metrics };
        });
  return [...against(result, false), ...against(result.againstBestFoes, true)];
}

function playsChart(result: Coaching, words: Words): Chart {
  const { metric, runs } = result;
  const kind = words.kind(metric);
  const colours = { "against the scenario's foes": COLOURS.blue, "against the foes' best found": COLOURS.vermilion };
  return intervalChart({
    name: "coach",
    title: `${capital(words.measure(metric))}, by how the party plays`,
    subtitle: `${counted(runs, "run")} each. Lines: 95 % intervals.`,
    axis: { title: words.axis(metric), kind },
    mark: "bar",
    colours,
    rows: waysOf(result).map(({ term: { name }, isAgainstBest, metrics: { [metric]: estimate } }) => ({
      ...estimate,
      label: `${name}: ${level(estimate, kind)}`,
      group: Object.keys(colours)[Number(isAgainstBest)],
      tip: `${name}: ${levelWithInterval(estimate, kind)}`,
    })),
    terms: [words.figure(metric), INTERVAL],
  });
}

function figuresTable(result: Coaching, words: Words): Table {
  const { metric } = result;
  const ways = waysOf(result);
  const others = headlineMetrics(metric, words.scenario, ways).slice(1);
  const rows = ways.map(({ term, metrics }) => [
    term,
    ...estimateCells(metrics[metric], words.kind(metric)),
    ...others.map((each) => level(metrics[each], words.kind(each))),
  ]);
  return table(undefined, ["play", words.figure(metric), INTERVAL, ...others.map((each) => words.figure(each))], rows);
}

function adviceTable({ advice, metric }: Coaching, words: Words): Table {
  const rows = advice.map(({ text, worth }) => [text, ...change(worth, words.kind(metric))]);
  const note = `A worth is the change in ${words.subject(metric)}, against the best play found without that advice. Worths need not add up.`;
  return table("Advice from the best play found", ["advice", WORTH, INTERVAL], rows, note);
}

function percent(share: number | undefined): string {
  if (share === undefined) return "–";
  if (share > 0 && share < 0.005) return "under 1 %";
  return share < 1 && share >= 0.995 ? "over 99 %" : `${fixed(100 * share, 0)} %`;
}

function adherenceTable({ advice }: Coaching): Table {
  const rows = advice.flatMap(({ text, followed }) =>
    followed ? [[text, percent(followed.written), percent(followed.best)]] : [],
  );
  const note = "Of the choices that the advice speaks of. A dash means that there were none.";
  return table("How often each play keeps to it", ["advice", "as written", "best found"], rows, note);
}

function usesTable({ uses, metric }: Coaching, words: Words): Table {
  const rows = uses.map(({ name, written, best, verdict, worth }) => {
    const mistake = verdict === "trap" ? "if always used" : "if avoided";
    const loss = worth && change({ mean: -worth.mean, low: -worth.high, high: -worth.low }, words.kind(metric))[0];
    return [
      name,
      rough(written.perRun),
      rough(best.perRun),
      percent(best.ofChances),
      verdict && `${verdict}: ${loss} ${mistake}`,
    ];
  });
  const chances = { name: "of its chances", meaning: "how often the best play found takes it, when it could" };
  const note = "Only what the party chooses is counted, and not what works by itself or is used between fights.";
  return table("Uses per run", ["ability or item", "as written", "best found", chances, VERDICT], rows, note);
}

function scenesTable({ uses }: Coaching): Table {
  const all = new Set(
    uses.flatMap(({ written, best }) => [...written.scenes, ...best.scenes].map(({ scene }) => scene)),
  );
  const where = ({ scenes, perRun }: UseCounts): string => {
    const chief = heaviest(scenes, MOST_SCENES, (each) => each.perRun);
    const said = [...chief, ...scenes.filter((each) => !chief.includes(each))].map(
      (each) => `${each.scene} (${percent(each.perRun / perRun)})`,
    );
    return cutShort(said, MOST_SCENES, (more) => `${more} more`).join(", ") || "nowhere";
  };
  const rows = all.size < 2 ? [] : uses.map(({ name, written, best }) => [name, where(written), where(best)]);
  return table("Where each is used", ["ability or item", "as written", "best found"], rows, "As shares of its uses.");
}

function coachCsvs(result: Coaching): Csv[] {
  const figures = waysOf(result).flatMap(({ play, isAgainstBest, metrics }) =>
    estimateRows([play, isAgainstBest], metrics),
  );
  const advice = result.advice.map(({ text, worth: { mean, low, high, runs }, followed }) => {
    const shares = { followed_as_written: followed?.written, followed_at_best: followed?.best };
    return { advice: text, worth: mean, low, high, runs, ...shares };
  });
  const uses = result.uses.flatMap(({ name, verdict, ...plays }) =>
    (["written", "best"] as const).flatMap((play) =>
      [{ scene: undefined, perRun: plays[play].perRun }, ...plays[play].scenes].map(({ scene, perRun }) => ({
        name,
        verdict,
        play,
        scene,
        per_run: perRun,
      })),
    ),
  );
  return [
    { name: "coach", columns: ["play", "against_best_foes", ...ESTIMATE_COLUMNS], rows: figures },
    csvOf("advice", ["advice", "worth", "low", "high", "runs", "followed_as_written", "followed_at_best"], advice),
    csvOf("uses", ["name", "verdict", "play", "scene", "per_run"], uses),
  ];
}
