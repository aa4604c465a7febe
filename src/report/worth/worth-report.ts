import type { Thing } from "../../study/worth/things.js";
import type { PricedThing, Pricing } from "../../study/worth/worth.js";
import { intervalChart } from "../charts/interval-chart.js";
import { heaviestRows, MOST_ROWS } from "../charts/labels.js";
import { COLOURS } from "../charts/theme.js";
import { changeEntries } from "../model/estimates.js";
import { heldFixedSection } from "../model/held-fixed.js";
import { andList, counted } from "../model/phrases.js";
import { type Block, type Chart, type Contents, notes, type Report, type Table } from "../model/report.js";
import { rulingsSection } from "../model/rulings.js";
import { completed } from "../model/study-digest.js";
import { csvOf, heaviest, tableOf } from "../model/tables.js";
import { INTERVAL } from "../words/glossary.js";
import type { Words } from "../words/words.js";
import {
  isStalled,
  labelOf,
  leapNote,
  meaningOf,
  priceCells,
  rangeNote,
  unitOf,
  worthAnswer,
} from "./worth-wording.js";

export const WORTH_CONTENTS: Contents = { csvs: ["worth"], charts: ["worth", "worth-stats"] };

const THING_COLUMNS = ["path", "kind", "name", "owner", "from", "to", "knob"];
const PRICE_COLUMNS = ["worth", "low", "high", "bound", "adds", "adds_low", "adds_high", "unused", "runs", "skipped"];
const OPEN_ENDED = {
  name: "open-ended",
  meaning: "only one end of its interval is known, as the range that was tried ran out",
};
const KIND_COLOURS = { member: COLOURS.blue, item: COLOURS.orange, ability: COLOURS.green, stat: COLOURS.sky };

export function worthReport(result: Pricing, words: Words): Report {
  const label = (thing: Thing): string => labelOf(thing, words);
  const { things, skipped, knob } = result;
  const unused = things.filter((thing) => thing.unused);
  const used = things
    .filter((thing) => !thing.unused)
    .sort((a, b) => Number(isStalled(a, result)) - Number(isStalled(b, result)));
  const taken = used.filter(({ kind }) => kind !== "stat");
  const raised = used.filter(({ kind }) => kind === "stat");
  const unit = unitIn(knob, words);
  const [takenTitle, raisedTitle] = [`What each is worth, ${unit}`, `What one step up is worth, ${unit}`];
  const rest = notes([
    meaningOf(result, words),
    result.only !== undefined && `Only what lies within ${andList(result.only, result.only.length)} was priced.`,
    rangeNote(result, words),
    leapNote(result, words),
    unused.length > 0 &&
      `Worth exactly 0, having changed nothing in ${counted(unused[0].runs, "run")}: ${andList(unused.map(label), 6)}.`,
    skipped.length > 0 && `Not priced, with the reasons in worth.csv: ${andList(skipped.map(label), 4)}.`,
    words.precisionNote(result.precision, words.subject(result.metric)),
  ]);
  const part = (name: string, title: string, some: readonly PricedThing[]): Block[] => [
    ...pricesChart(name, title, some, result, words),
    ...pricesTable(some, result, words, 400),
  ];
  const records = [
    ...things.map(({ worth, adds, ...thing }) => ({
      ...thing,
      adds: adds.mean,
      adds_low: adds.low,
      adds_high: adds.high,
      worth: worth.mean,
      low: worth.low ?? undefined,
      high: worth.high ?? undefined,
    })),
    ...skipped.map(({ reason, ...thing }) => ({ ...thing, skipped: reason })),
  ].map((record) => ({ ...record, knob: knob.path }));
  return completed(result, words, {
    title: `What things are worth in ${words.name}`,
    basis: `${counted(result.totalRuns, "run")} in all, on the same dice`,
    scope: "as the scenario stands, and again without each thing that it makes use of",
    answer: worthAnswer(result, words),
    brief: [
      ...pricesTable(taken, result, words, 30, takenTitle),
      ...pricesTable(raised, result, words, 10, raisedTitle),
      ...rest,
    ],
    sections: [
      { title: "Reading the prices", blocks: rest },
      { title: "Members, items and abilities", blocks: part("worth", takenTitle, taken) },
      { title: "Stats", blocks: part("worth-stats", raisedTitle, raised) },
      { title: "Worth exactly 0", folded: true, blocks: notes(unused.map(label)) },
      { title: "Not priced", folded: true, blocks: notes(skipped.map((thing) => `${label(thing)}: ${thing.reason}`)) },
      heldFixedSection(words, [knob.path]),
      rulingsSection(words),
    ],
    csvs: csvOf("worth", records, [...THING_COLUMNS, ...PRICE_COLUMNS]),
  });
}

/** A large negative price matters as much as a large positive one. */
function sizeOf({ worth }: PricedThing): number {
  return Math.abs(worth.mean);
}

/** The unit of a price, for a title or an axis, which has no sentence around it to say what the knob is. */
function unitIn(knob: Pricing["knob"], words: Words): string {
  return `in ${knob.noun === undefined ? words.title(knob.path) : unitOf(knob, words)}`;
}

function pricesTable(
  things: readonly PricedThing[],
  result: Pricing,
  words: Words,
  most: number,
  title?: string,
): Table[] {
  const { metric } = result;
  const meaning = `the difference that it makes to ${words.typedSubject(metric)}, with nothing else changed`;
  const weightOf = (thing: PricedThing): number => (isStalled(thing, result) ? 0 : sizeOf(thing));
  return tableOf(
    things,
    (thing) => {
      const [price, range] = isStalled(thing, result) ? ["–", ""] : priceCells(thing);
      return [
        ["thing", labelOf(thing, words)],
        [{ name: "worth", meaning: meaningOf(result, words) }, price],
        [INTERVAL, range],
        ...changeEntries({ name: `adds to ${words.measure(metric)}`, meaning }, thing.adds, words.kind(metric)),
      ];
    },
    { title, file: "worth.csv", most, keeps: ["the largest prices", weightOf] },
  );
}

function pricesChart(name: string, title: string, all: readonly PricedThing[], result: Pricing, words: Words): Chart[] {
  const { knob, metric } = result;
  const things = all.filter((thing) => !isStalled(thing, result));
  const rows = heaviest(things, MOST_ROWS, sizeOf).map((thing) => {
    const { mean, low, high } = thing.worth;
    const [price, range] = priceCells(thing);
    const isOpen = low === null || high === null;
    const label = `${labelOf(thing, words)}: ${price}`;
    const tip = `${label}${range && ` (${range})`}`;
    const group = isOpen ? OPEN_ENDED.name : thing.kind;
    return { label: isOpen ? tip : label, mean, low: low ?? mean, high: high ?? mean, group, tip };
  });
  const chart = intervalChart({
    name,
    title,
    subtitle: `At the same ${words.measure(metric)} as with ${words.values({ [knob.path]: knob.value })}. Lines: 95 % intervals.${heaviestRows(things.length, "price", "largest")}`,
    axis: { title: `Worth, ${unitIn(knob, words)}` },
    mark: "bar",
    colours: { ...KIND_COLOURS, [OPEN_ENDED.name]: COLOURS.grey },
    rows,
    terms: [words.figure(metric), INTERVAL, rows.some(({ group }) => group === OPEN_ENDED.name) && OPEN_ENDED],
  });
  return rows.length === 0 ? [] : [chart];
}
