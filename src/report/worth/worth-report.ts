import type { Reword } from "../../scenario/option-mentions.js";
import type { Scenario } from "../../scenario/scenario.js";
import type { PricedThing, Pricing } from "../../study/worth/worth.js";
import { intervalChart } from "../charts/interval-chart.js";
import { firstRows, MOST_ROWS } from "../charts/labels.js";
import { COLOURS } from "../charts/theme.js";
import { change, counted, listed, metricKind, precisionNote } from "../model/phrases.js";
import {
  type Block,
  type Chart,
  type Contents,
  csvOf,
  notes,
  type Report,
  type Table,
  table,
  topRows,
  withRows,
} from "../model/report.js";
import { rulingsSection } from "../model/rulings.js";
import { answerOf, isStalled, labelOf, meaningOf, priceCells, rangeNote, unitOf } from "./worth-wording.js";

export const WORTH_CONTENTS: Contents = { csvs: ["worth"], charts: ["worth", "worth-stats"] };

const COLUMNS = [
  "path",
  "kind",
  "name",
  "owner",
  "from",
  "to",
  "knob",
  "worth",
  "low",
  "high",
  "bound",
  "adds",
  "unused",
  "runs",
  "skipped",
];
const KIND_COLOURS = { member: COLOURS.blue, item: COLOURS.orange, ability: COLOURS.green, stat: COLOURS.sky };

export function worthReport(result: Pricing, scenario: Scenario, reword: Reword): Report {
  const { things, skipped, knob } = result;
  const unused = things.filter((thing) => thing.unused);
  const used = things
    .filter((thing) => !thing.unused)
    .sort((a, b) => Number(isStalled(a, result)) - Number(isStalled(b, result)));
  const taken = used.filter(({ kind }) => kind !== "stat");
  const raised = used.filter(({ kind }) => kind === "stat");
  const unit = unitOf(knob).replace(/^(in )?/, "in ");
  const [takenTitle, raisedTitle] = [`What each is worth, ${unit}`, `What one step up is worth, ${unit}`];
  const rest = notes([
    meaningOf(result),
    rangeNote(result, reword),
    unused.length > 0 &&
      `Worth exactly 0, having changed nothing in ${counted(unused[0].runs, "run")}: ${listed(unused.map(labelOf), 6)}.`,
    skipped.length > 0 && `Not priced, with the reasons in worth.csv: ${listed(skipped.map(labelOf), 4)}.`,
    precisionNote(result.precision, reword),
  ]);
  const part = (name: string, title: string, some: readonly PricedThing[]): Block[] => {
    const drawn = some.filter((thing) => !isStalled(thing, result));
    return [
      ...(drawn.length === 0 ? [] : [pricesChart(name, title, drawn, result)]),
      ...withRows(topRows(pricesTable(undefined, some, result), 400, "worth.csv")),
    ];
  };
  const records = [
    ...things.map(({ worth, adds, ...thing }) => ({
      ...thing,
      adds: adds.mean,
      worth: worth.mean,
      low: worth.low ?? undefined,
      high: worth.high ?? undefined,
    })),
    ...skipped.map(({ reason, ...thing }) => ({ ...thing, skipped: reason })),
  ];
  return {
    title: result.name,
    basis: `${counted(result.totalRuns, "run")} in all, on the same dice, seed "${result.seed}"`,
    answer: answerOf(result),
    brief: [
      ...withRows(
        topRows(pricesTable(takenTitle, taken, result), 30, "worth.csv"),
        topRows(pricesTable(raisedTitle, raised, result), 10, "worth.csv"),
      ),
      ...rest,
    ],
    sections: [
      { title: "Reading the prices", blocks: rest },
      { title: "Members, items and abilities", blocks: part("worth", takenTitle, taken) },
      { title: "Stats", blocks: part("worth-stats", raisedTitle, raised) },
      { title: "Worth exactly 0", folded: true, blocks: notes(unused.map(labelOf)) },
      {
        title: "Not priced",
        folded: true,
        blocks: notes(skipped.map((thing) => `${labelOf(thing)}: ${thing.reason}`)),
      },
      rulingsSection(scenario),
    ],
    csvs: [
      csvOf(
        "worth",
        COLUMNS,
        records.map((record) => ({ ...record, knob: knob.path })),
      ),
    ],
  };
}

function pricesTable(title: string | undefined, things: readonly PricedThing[], result: Pricing): Table {
  return table(
    title,
    ["thing", "worth", "95 % interval", `adds to ${result.metric}`],
    things.map((thing) => [
      labelOf(thing),
      ...(isStalled(thing, result) ? ["–", ""] : priceCells(thing)),
      change(thing.adds, metricKind(result.metric))[0],
    ]),
  );
}

function pricesChart(name: string, title: string, things: readonly PricedThing[], { knob, metric }: Pricing): Chart {
  const rows = things.slice(0, MOST_ROWS).map((thing) => {
    const { mean, low, high } = thing.worth;
    const [price, range] = priceCells(thing);
    const isOpen = low === null || high === null;
    const label = `${labelOf(thing)}: ${price}`;
    const tip = `${label}${range && ` (${range})`}`;
    return {
      label: isOpen ? tip : label,
      mean,
      low: low ?? mean,
      high: high ?? mean,
      group: isOpen ? "open-ended" : thing.kind,
      tip,
    };
  });
  return intervalChart({
    name,
    title,
    subtitle: `At the same ${metric} as with ${knob.path}=${knob.value}. Lines: 95 % intervals.${firstRows(things.length, "price")}`,
    axis: { title: `Worth, ${unitOf(knob).replace(/^(in )?/, "in ")}`, format: ",.6~r" },
    mark: "bar",
    colours: { ...KIND_COLOURS, "open-ended": COLOURS.grey },
    rows,
  });
}
