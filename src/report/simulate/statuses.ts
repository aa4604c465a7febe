/** How much of the time each creature bears each status. */
import type { Simulation } from "../../study/simulate/simulate.js";
import type { StatusResult } from "../../study/simulate/statuses.js";
import { endLabels, heaviestRows, labelledRows, MOST_ROWS } from "../charts/labels.js";
import { bars, COLOURS, chart, colourBy, plot, shareAxis } from "../charts/theme.js";
import {
  type Chart,
  type Csv,
  csvOf,
  heaviest,
  ratio,
  type Section,
  type Table,
  table,
  topRows,
  withRows,
} from "../model/report.js";
import { MOST_TABLE_ROWS } from "./run-tables.js";
import { followedBasis, twoDigits, wholePercent } from "./scenes.js";

const TIME = {
  name: "of the time",
  meaning: "of all the turns that anyone takes while it is alive in a fight, those that end with it bearing the status",
};
const OWN_TURNS = { name: "of its own turns", meaning: "those that it begins bearing the status" };
const GIVEN = { name: "given per run", meaning: "the times that it is given the status, anew too" };

function bearerOf({ bearer, isFoe }: StatusResult): string {
  return isFoe ? `${bearer} (foe)` : bearer;
}

function timeBorne({ turns, turnsBorne }: StatusResult): number {
  return turns === 0 ? 0 : turnsBorne / turns;
}

export function statusTables(result: Simulation): Table[] {
  const { statuses = [], followed } = result;
  const share = (part: number, whole: number): string => (whole === 0 ? "–" : wholePercent(part / whole));
  const rows = statuses.map((each) => [
    bearerOf(each),
    each.status,
    share(each.turnsBorne, each.turns),
    share(each.ownTurnsBorne, each.ownTurns),
    twoDigits(each.given / followed),
  ]);
  const foes = statuses.some(({ isFoe }) => isFoe) ? " A foe's figures are over all of its kind." : "";
  const note = `Time is counted in turns of a fight, whoever takes them.${foes} From ${followedBasis(result)}.`;
  const whole = table(undefined, ["creature", "status", TIME, OWN_TURNS, GIVEN], rows, note);
  const priority = { weights: statuses.map(timeBorne), kept: "those that are borne longest" };
  return withRows(topRows(whole, MOST_TABLE_ROWS, "statuses.csv", priority));
}

function statusChart(result: Simulation): Chart[] {
  const all = (result.statuses ?? []).filter(({ turnsBorne }) => turnsBorne > 0);
  const shown = heaviest(all, MOST_ROWS, timeBorne);
  const texts = shown.map((each) => `${bearerOf(each)}: ${each.status}`);
  const { labels, height, y } = labelledRows(texts, 14);
  const values = shown.map((each, i) => {
    const text = wholePercent(timeBorne(each));
    const side = each.isFoe ? "foes" : "party";
    return { label: labels[i], side, share: timeBorne(each), text, tip: `${texts[i]}, ${text} of the time` };
  });
  const color = { ...colourBy("side", { party: COLOURS.blue, foes: COLOURS.wine }), legend: null };
  const layer = [bars({ height: 14 }, { color }), endLabels()];
  const body = plot(values, height, layer, { y, x: shareAxis("Share of its time in fights", 1) });
  const subtitle = `${result.name}, ${followedBasis(result)}.${heaviestRows(all.length, "row", "longest")}`;
  return all.length === 0
    ? []
    : [chart("statuses", "How much of the time each bears a status", subtitle, body, [TIME])];
}

export function statusSections(result: Simulation): Section[] {
  return result.statuses === undefined
    ? []
    : [{ title: "Statuses", blocks: [...statusChart(result), ...statusTables(result)] }];
}

export function statusCsvs({ statuses, followed }: Simulation): Csv[] {
  if (statuses === undefined) return [];
  const records = statuses.map(({ bearer, isFoe, status, turns, turnsBorne, ownTurns, ownTurnsBorne, given }) => ({
    creature: bearer,
    side: isFoe ? "foes" : "party",
    status,
    share_of_time: ratio(turnsBorne, turns),
    share_of_own_turns: ratio(ownTurnsBorne, ownTurns),
    given_per_run: given / followed,
    runs: followed,
  }));
  const columns = ["creature", "side", "status", "share_of_time", "share_of_own_turns", "given_per_run", "runs"];
  return [csvOf("statuses", columns, records)];
}
