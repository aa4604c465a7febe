/** The chain as numbered cards: 2.1 is played only when 2 says so. */
import { type Fact, fact, inARow, type ScriptScene } from "../../engine/script/facts.js";
import { groupsOf } from "../../schema/collections.js";
import type { HandoutColumn } from "../../study/handout/handout.js";
import { zoneBoxes } from "../maps/zone-boxes.js";
import { type Block, type Card, card } from "../model/report.js";
import { type Across, aligned, type ColumnMerger, firstOf, type MergedRow, NONE } from "./merge-columns.js";
import { hasAllies, oddsRows } from "./odds.js";

const MOST_NAMED = 4;

interface Numbered {
  scenes: Across<ScriptScene>;
  /** The place of the scene among its siblings, from 1. */
  position: number;
  number: string;
}

function numbered(lists: Across<readonly ScriptScene[]>, prefix: string): Numbered[] {
  return aligned(lists, ({ path, kind }) => `${kind} ${path}`).map((scenes, i) => ({
    scenes,
    position: i + 1,
    number: `${prefix}${i + 1}`,
  }));
}

function inOrder(scenes: readonly ScriptScene[], all: readonly Numbered[]): { text: string; isStraight: boolean } {
  const found = scenes.map((scene) => all.find((each) => each.scenes.includes(scene)) as Numbered);
  const isStraight = found.every(({ position }, i) => position === found[0].position + i);
  if (scenes.length > MOST_NAMED && isStraight)
    return { text: `Play ${found[0].number} to ${found[found.length - 1].number}.`, isStraight };
  const names = found.map(({ number }, i) => (scenes.length > MOST_NAMED ? number : `${number} (${scenes[i].name})`));
  return { text: `Play ${inARow(names, "and then")}.`, isStraight };
}

export function sceneCards(columns: readonly HandoutColumn[], merger: ColumnMerger): Card[] {
  const cardsOf = ({ scenes, number }: Numbered, depth: number): Card[] => {
    const inner = numbered(
      scenes.map((scene) => scene?.branches.flatMap((branch) => branch.scenes)),
      `${number}.`,
    );
    const rest = ({ facts, branches, after }: ScriptScene): Fact[] => [
      ...facts,
      ...branches.map(({ lead, scenes, otherwise }) =>
        fact(lead, scenes.length === 0 ? otherwise || "Nothing happens." : inOrder(scenes, inner).text),
      ),
      ...after.map((each) => (inner.length === 0 ? each : { ...each, label: "After its scenes" })),
    ];
    const odds = oddsRows(
      scenes,
      scenes.map((scene, column) => scene && columns[column].odds[scene.path]),
      hasAllies(columns),
    );
    const foes = foeRows(scenes);
    // Where all columns agree, a line says as much as a table.
    const agree = [...foes, ...odds].every(({ cells }) => new Set(cells).size === 1);
    const blocks = [
      ...merger.onlyFor(scenes),
      ...merger.definitions(scenes.map((scene) => scene?.before)),
      ...maps(scenes, merger),
      ...(agree ? groupsOf(foes, ({ wave }) => wave).map((rows) => statLine(rows[0].wave, rows, "× ")) : []),
      ...(agree || foes.length === 0 ? [] : merger.tables([...foes, ...odds])),
      ...merger.definitions(scenes.map((scene) => scene && rest(scene))),
      ...(agree ? [statLine(columns.length === 1 ? "Odds" : "Odds, all columns", odds)] : []),
      ...(agree || foes.length > 0 ? [] : merger.tables(odds)),
    ];
    const { name, kind } = firstOf(scenes);
    return [
      card(`${number}\u00a0${name}`, blocks, depth, kind),
      ...merger.cards(
        scenes.map((scene) => scene?.blocks),
        depth + 1,
        "Ally",
      ),
      ...inner.flatMap((each) => cardsOf(each, depth + 1)),
    ];
  };

  const top = numbered(
    columns.map(({ scenes }) => scenes),
    "",
  );
  const orders = columns.map(({ scenes }) => inOrder(scenes, top));
  const cards = top.flatMap((each) => cardsOf(each, 0));
  if (orders.every(({ isStraight }) => isStraight)) return cards;
  const order = merger.definitions(orders.map(({ text }) => [fact("In order", text)]));
  return [card("Order of play", order), ...cards];
}

/** One for all the columns that share it. Where only the numbers of foes differ, the table below it has those. */
function maps(scenes: Across<ScriptScene>, merger: ColumnMerger): Block[] {
  const versions = (hasCounts: boolean) =>
    groupsOf(
      scenes.flatMap((scene, i) =>
        scene?.map ? { column: merger.columns[i], zones: zoneBoxes(scene.map, hasCounts) } : [],
      ),
      ({ zones }) => JSON.stringify(zones),
    );
  const [counted, uncounted] = [versions(true), versions(false)];
  return (counted.length > uncounted.length ? uncounted : counted).map((alike) => {
    const isForAll = alike.length === scenes.filter(Boolean).length;
    const title = isForAll ? "Map" : `Map for ${inARow(alike.map(({ column }) => column))}`;
    return { type: "map", title, zones: alike[0].zones };
  });
}

function foeRows(scenes: Across<ScriptScene>): MergedRow[] {
  return aligned(
    scenes.map((scene) => scene?.arrivals),
    ({ wave, foe }) => `${wave} ${foe}`,
  ).map((arrivals) => ({
    wave: firstOf(arrivals).wave,
    label: firstOf(arrivals).foe,
    cells: arrivals.map((arrival) => arrival?.count ?? NONE),
  }));
}

/** Rows whose cells are alike in all columns, as one line. */
export function statLine(label: string | undefined, rows: readonly MergedRow[], sign = ""): Block {
  return { type: "stats", label, figures: rows.map(({ label, cells }) => ({ label, value: `${sign}${cells[0]}` })) };
}
