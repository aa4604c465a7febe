import type { UseCounts } from "../../study/coach/advice.js";
import type { Coaching, ThreePlays } from "../../study/coach/coach.js";
import { intervalChart, levelRow } from "../charts/interval-chart.js";
import { COLOURS } from "../charts/theme.js";
import { changeEntries, estimatesCsv, metricEntries } from "../model/estimates.js";
import { headlineMetrics } from "../model/headline.js";
import { heldFixedSection } from "../model/held-fixed.js";
import { capitalised, change, counted, cutShort, rough, wholePercent } from "../model/phrases.js";
import type { Chart, Contents, Csv, Report, Table } from "../model/report.js";
import { rulingsSection } from "../model/rulings.js";
import { completed } from "../model/study-digest.js";
import { csvOf, heaviest, type RowPriority, tableOf } from "../model/tables.js";
import { INTERVAL } from "../words/glossary.js";
import type { Words } from "../words/words.js";
import { againstBetterFoes, coachAnswer, coachCautions, trapNotes } from "./coach-wording.js";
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
const CHANCES = { name: "of its chances", meaning: "how often the best play found takes it, when it could" };

const BUSIEST: RowPriority<Coaching["uses"][number]> = [
  "those with a verdict, and those whose use differs most",
  ({ written, best, verdict }) => Math.abs(best.perRun - written.perRun) + (verdict ? 1e6 : 0),
];

export function coachReport(result: Coaching, words: Words): Report {
  const cautions = coachCautions(result, words);
  const advice = adviceTable(result, words);
  const figures = result.hasChoices || result.improved ? figuresTable(result, words) : [];
  const uses = [...trapNotes(result), ...usesTable(result, words, MOST_USES.onPage), ...scenesTable(result)];
  return completed(result, words, {
    title: `Coaching ${words.name}`,
    basis: `${counted(result.runs, "run")} for each way of playing, ${counted(result.totalRuns, "run")} in all`,
    answer: coachAnswer(result, words),
    brief: [...figures, ...advice, ...usesTable(result, words, MOST_USES.inTerminal), ...cautions],
    sections: [
      { title: "Three ways to play", blocks: [playsChart(result, words), ...figures, ...cautions] },
      { title: "What the best play found does differently", blocks: [...advice, ...adherenceTable(result)] },
      { title: "Abilities and items", blocks: uses },
      { title: "Where the two part ways", blocks: partingBlocks(result, words) },
      heldFixedSection(words, []),
      rulingsSection(words),
    ],
    csvs: coachCsvs(result),
  });
}

/** Each way of playing, against the scenario's foes and then against any that have found a better play. */
function waysOf(result: Coaching) {
  const against = (plays: ThreePlays | undefined, isAgainstBest: boolean) =>
    plays === undefined
      ? []
      : PLAY_NAMES.map((play) => {
          const { name, meaning } = PLAY_TERMS[play];
          const term = isAgainstBest ? { name: `${name}, foes at best` } : { name, meaning };
          return { play, term, isAgainstBest, metrics: plays[play].metrics };
        });
  return [...against(result, false), ...against(againstBetterFoes(result), true)];
}

function playsChart(result: Coaching, words: Words): Chart {
  const { metric, runs } = result;
  const kind = words.kind(metric);
  const colours = { "against the scenario's foes": COLOURS.blue, "against the foes' best found": COLOURS.vermilion };
  return intervalChart({
    name: "coach",
    title: `${capitalised(words.measure(metric))}, by how the party plays`,
    subtitle: `${counted(runs, "run")} each. Lines: 95 % intervals.`,
    axis: { title: words.axis(metric), kind },
    mark: "bar",
    colours,
    rows: waysOf(result).map(({ term, isAgainstBest, metrics }) => ({
      ...levelRow(term.name, metrics[metric], kind),
      group: Object.keys(colours)[Number(isAgainstBest)],
    })),
    terms: [words.figure(metric), INTERVAL],
  });
}

function figuresTable(result: Coaching, words: Words): Table[] {
  const ways = waysOf(result);
  const shown = headlineMetrics(result.metric, words.scenario, ways);
  return tableOf(ways, ({ term, metrics }) => [["play", term], ...metricEntries(metrics, shown, words)]);
}

function adviceTable({ advice, metric }: Coaching, words: Words): Table[] {
  return tableOf(advice, ({ text, worth }) => [["advice", text], ...changeEntries(WORTH, worth, words.kind(metric))], {
    title: "Advice from the best play found",
    note: `A worth is the change in ${words.subject(metric)}, against the best play found without that advice. Worths need not add up.`,
  });
}

function adherenceTable({ advice }: Coaching): Table[] {
  const note = "Of the choices that the advice speaks of. A dash means that there were none.";
  return tableOf(
    advice.filter(({ followed }) => followed),
    ({ text, followed }) => [
      ["advice", text],
      ["as written", wholePercent(followed?.written)],
      ["best found", wholePercent(followed?.best)],
    ],
    { title: "How often each play keeps to it", note },
  );
}

function usesTable({ uses, metric }: Coaching, words: Words, most: number): Table[] {
  const note = "Only what the party chooses is counted, and not what works by itself or is used between fights.";
  return tableOf(
    uses,
    ({ name, written, best, verdict, worth }) => {
      const loss = worth && change({ mean: -worth.mean, low: -worth.high, high: -worth.low }, words.kind(metric))[0];
      return [
        ["ability or item", name],
        ["as written", rough(written.perRun)],
        ["best found", rough(best.perRun)],
        [CHANCES, wholePercent(best.ofChances)],
        [VERDICT, verdict && `${verdict}: ${loss} ${verdict === "trap" ? "if always used" : "if avoided"}`],
      ];
    },
    { title: "Uses per run", note, file: "uses.csv", most, keeps: BUSIEST },
  );
}

function scenesTable({ uses }: Coaching): Table[] {
  const all = new Set(
    uses.flatMap(({ written, best }) => [...written.scenes, ...best.scenes].map(({ scene }) => scene)),
  );
  const where = ({ scenes, perRun }: UseCounts): string => {
    const chief = heaviest(scenes, MOST_SCENES, (each) => each.perRun);
    const said = [...chief, ...scenes.filter((each) => !chief.includes(each))].map(
      (each) => `${each.scene} (${wholePercent(each.perRun / perRun)})`,
    );
    return cutShort(said, MOST_SCENES, (more) => `${more} more`).join(", ") || "nowhere";
  };
  return tableOf(
    all.size < 2 ? [] : uses,
    ({ name, written, best }) => [
      ["ability or item", name],
      ["as written", where(written)],
      ["best found", where(best)],
    ],
    { title: "Where each is used", note: "As shares of its uses.", file: "uses.csv", most: MOST_USES.onPage },
  );
}

function coachCsvs(result: Coaching): Csv[] {
  const ways = waysOf(result).map(({ play, isAgainstBest, metrics }) => [[play, isAgainstBest], metrics] as const);
  const advice = result.advice.map(({ text, worth: { mean, low, high, runs }, followed }) => {
    const shares = { followed_as_written: followed?.written, followed_at_best: followed?.best };
    return { advice: text, worth: mean, low, high, runs, ...shares };
  });
  const uses = result.uses.flatMap(({ name, verdict, ...plays }) =>
    (["written", "best"] as const).flatMap((play) =>
      [{ scene: undefined, ...plays[play] }, ...plays[play].scenes].map((at) => [
        name,
        verdict,
        play,
        at.scene,
        at.perRun,
      ]),
    ),
  );
  return [
    estimatesCsv("coach", ["play", "against_best_foes"], ways),
    ...csvOf("advice", advice, ["advice", "worth", "low", "high", "runs", "followed_as_written", "followed_at_best"]),
    { name: "uses", columns: ["name", "verdict", "play", "scene", "per_run"], rows: uses },
  ];
}
