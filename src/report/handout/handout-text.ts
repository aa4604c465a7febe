/** A handout as a document: its sections, and the cards that speak of the whole game. */

import { block, type Fact, type FactBlock, fact, present, TACTICS } from "../../engine/script/facts.js";
import { quoted, refusal } from "../../schema/messages.js";
import type { Handout, HandoutColumn } from "../../study/handout/handout.js";
import { htmlText } from "../formats/html.js";
import { markdownText } from "../formats/markdown.js";
import { isTelling } from "../model/headline.js";
import { andList, capitalised, counted } from "../model/phrases.js";
import { playSentences } from "../model/play.js";
import { type Card, card, type ReportDocument, type Section } from "../model/report.js";
import { caveatOf } from "../model/unmodelled.js";
import { aligned, ColumnMerger, firstOf, type MergedRow, NONE } from "./merge-columns.js";
import { average, chance, hasAllies, isWithoutDanger, withoutDangers } from "./odds.js";
import { sceneCards, statLine } from "./scenes.js";
import { STYLE } from "./style.js";

const MOST_DIFFERENCES = 6;

/** The odds of the whole game. Those that lead with a metric of their own leave out what would say nothing. */
export function overallRows({ columns, metric }: Handout): MergedRow[] {
  const row = (label: string, cell: (metrics: HandoutColumn["metrics"]) => string): MergedRow => ({
    label,
    cells: columns.map(({ metrics }) => cell(metrics)),
  });
  const withAllies = hasAllies(columns);
  const shows = (name: string): boolean => metric === undefined || (name !== metric.name && isTelling(name, columns));
  const write = metric?.kind === "rate" ? chance : average;
  return present([
    metric !== undefined && row(capitalised(metric.label), ({ [metric.name]: own }) => (own ? write(own) : NONE)),
    shows("win_rate") && row("The party wins", (metrics) => chance(metrics.win_rate)),
    (shows("any_death_rate") || shows("anyone_dies_rate")) &&
      row("Someone dies", (metrics) => chance(metrics.anyone_dies_rate ?? metrics.any_death_rate)),
    shows("deaths") && row(withAllies ? "Party deaths" : "Deaths", (metrics) => average(metrics.deaths)),
    withAllies &&
      shows("ally_deaths") &&
      row("Ally deaths", ({ ally_deaths }) => (ally_deaths === undefined ? NONE : average(ally_deaths))),
    shows("rounds") && row("Rounds of fighting", (metrics) => average(metrics.rounds)),
  ]);
}

/** One page that prints on any paper and works offline, and the same as Markdown. `command` is what made it. */
export function handoutText(handout: Handout, command?: string): { html: string; markdown: string } {
  if (!Array.isArray(handout?.columns))
    throw refusal("handoutText takes the result of handout, once it has been awaited.");
  const document: ReportDocument = {
    title: handout.name,
    caveat: caveatOf(handout),
    byline: handout.credits.join(" "),
    sections: sectionsOf(handout),
    command: command === undefined ? undefined : { type: "command", title: "Made with", line: command },
  };
  return { html: htmlText(document, { style: STYLE }), markdown: markdownText(document, false) };
}

function sectionsOf(handout: Handout): Section[] {
  const { columns } = handout;
  const merger = new ColumnMerger(
    columns.map(({ name }) => name),
    columns.map(({ usualStats }) => usualStats),
  );
  const cardsOf = (pick: (column: HandoutColumn) => FactBlock[]): Card[] => merger.cards(columns.map(pick));
  const hasInner = columns.some(({ scenes }) =>
    scenes.some(({ branches }) => branches.some(({ scenes }) => scenes.length > 0)),
  );
  return [
    { title: "At a glance", blocks: [overview(handout, merger)] },
    { title: "Characters", blocks: cardsOf(({ party, stores }) => [...party, ...stores]) },
    { title: "Foes", blocks: cardsOf(({ foes }) => foes) },
    {
      title: "Scenes",
      note: hasInner
        ? "Play the scenes with plain numbers in order. One such as 2.1 is played only when 2 says so, and play then goes on from 2."
        : undefined,
      blocks: sceneCards(isWithoutDanger(handout) ? columns.map(withoutDangers) : columns, merger),
    },
    {
      title: "Rules",
      blocks: [
        ...merger
          .cards(columns.map(({ changedRules }) => [block("Changed rules", changedRules)]))
          .filter(({ blocks }) => blocks.length > 0),
        ...cardsOf(({ houseRules, primer }) => [...houseRules, ...primer]),
        legend(handout, merger),
      ],
    },
  ];
}

function overview(handout: Handout, merger: ColumnMerger): Card {
  const { columns, variant } = handout;
  const rows = overallRows(handout);
  const differences = columns.slice(1).map((column) => {
    const names = differencesOf(columns[0], column);
    const text = names.length === 0 ? "nothing on these pages" : andList(names, MOST_DIFFERENCES);
    return { name: column.name, text };
  });
  const isAlike = new Set(differences.map(({ text }) => text)).size === 1;
  const facts = present([
    variant !== undefined && fact("Variant", `${variant}.`),
    columns.length > 1 &&
      fact("Columns", "Choose one, and keep to it. What is marked with a column's name holds for that column alone."),
    ...(isAlike
      ? [fact("They differ in", `${differences[0].text}.`)]
      : differences.map(({ name, text }) => fact(name, `Differs from ${columns[0].name} in ${text}.`))),
  ]);
  return card("The whole game", [
    ...(columns.length === 1 ? [statLine("Odds", rows)] : merger.tables(rows)),
    ...merger.definitions(columns.map((column) => [...facts, ...playFacts(column, handout), ...column.ends])),
  ]);
}

/** How a column is played, unless all are played as written. */
function playFacts({ play }: HandoutColumn, { columns, metric }: Handout): Fact[] {
  if (columns.every((column) => column.play === undefined)) return [];
  const subject = (name: string): string => {
    if (name === "win_rate") return "the chance of winning";
    return name === metric?.name ? metric.label : name;
  };
  const [way, caveat] = play
    ? [
        playSentences(play, subject).join(" "),
        "Whoever does not play as written is bound by no tactics or order of actions, and picks its own targets unless a rule says the lowest, the highest or the first.",
      ]
    : ["Everyone keeps to the tactics on these pages."];
  return [fact("Play", present([way, caveat]).join(" "))];
}

/** The names of the cards on which two columns differ. */
function differencesOf(base: HandoutColumn, other: HandoutColumn): string[] {
  type Named = { name: string; body: unknown };
  const ofScenes = (scenes: HandoutColumn["scenes"]): Named[] =>
    scenes.flatMap(({ branches, ...own }) => [
      {
        name: own.name,
        body: [own, branches.map(({ lead, otherwise, scenes }) => [lead, otherwise, scenes.map(({ path }) => path)])],
      },
      ...branches.flatMap((branch) => ofScenes(branch.scenes)),
    ]);
  const all = ({ party, stores, foes, scenes, ends, changedRules, houseRules, primer }: HandoutColumn): Named[] => [
    ...[...party, ...stores, ...foes].map(({ name, facts, count }) => ({ name, body: [facts, count] })),
    ...ofScenes(scenes),
    { name: "the order of play", body: scenes.map(({ path }) => path) },
    { name: "the rules", body: [ends, changedRules, houseRules] },
    // The rest of the rules in brief only follow from the other cards.
    {
      name: "the players' tactics",
      body: primer.flatMap(({ facts }) => facts.filter(({ label }) => label === TACTICS)),
    },
  ];
  const pairs = aligned([all(base), all(other)], ({ name }) => name);
  const differing = pairs.filter(([a, b]) => JSON.stringify(a) !== JSON.stringify(b));
  return [...new Set(differing.map((pair) => firstOf(pair).name))];
}

function legend(handout: Handout, merger: ColumnMerger): Card {
  const { runs, seed, columns } = handout;
  const facts = [
    fact(
      "Source",
      `${counted(runs, "simulated game")}${columns.length > 1 ? " for each column" : ""}, with the seed ${quoted(seed)}. “Every game” and “no game” speak of those. Real players will do better or worse than the ${columns.some(({ play }) => play) ? "play that is described" : "tactics"} above.`,
    ),
    fact(
      "A scene's odds",
      "“Reached” is out of all games. Every other figure is out of the games that reach the scene, with the party as hurt as it is by then. Times, deaths and rounds are averages.",
    ),
    !isWithoutDanger(handout) &&
      fact(
        "Lost",
        "Any defeat, a retreat or a stalemate too. When no member is left standing, the whole party counts as dead.",
      ),
    hasAllies(columns) &&
      fact(
        "Allies",
        "“Someone dies” counts them too. One who is still alive when the party is lost does not count as dead.",
      ),
    fact("Rounding", "“About”, or a range, means that too few games came this way to say more."),
  ];
  return card("Reading the odds", merger.definitions(columns.map(() => present(facts))));
}
