/** How much of the time each creature bears each status. */
import type { Simulation } from "../../study/simulate/simulate.js";
import type { StatusResult } from "../../study/simulate/statuses.js";
import { heaviestRows, MOST_ROWS } from "../charts/labels.js";
import { labelledBars, shareAxis } from "../charts/share-bars.js";
import { COLOURS, chart } from "../charts/theme.js";
import { joinSentences, twoDigits, wholePercent } from "../model/phrases.js";
import type { Chart, Csv, Table } from "../model/report.js";
import { csvOf, heaviest, ratio, tableOf } from "../model/tables.js";
import { followedBasis, runBasis } from "./scenes.js";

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

/** One that a creature has by nature, and so always, tells nothing of the fight. */
function comesAndGoes({ given, turns, turnsBorne }: StatusResult): boolean {
  return given > 0 || turnsBorne < turns;
}

export function statusTable(result: Simulation): Table[] {
  const { statuses: all = [], followed } = result;
  const statuses = all.filter(comesAndGoes);
  const note = joinSentences([
    "Time is counted in turns of a fight, whoever takes them.",
    statuses.some(({ turnsBorne }) => turnsBorne === 0) &&
      "A status that is gone before any turn ends counts for none.",
    statuses.some(({ isFoe }) => isFoe) && "A foe's figures are over all of its kind.",
    statuses.length < all.length && "Those that a creature always has are only in statuses.csv.",
    `From ${followedBasis(result)}.`,
  ]);
  return tableOf(
    statuses,
    (each) => [
      ["creature", bearerOf(each)],
      ["status", each.status],
      [TIME, wholePercent(ratio(each.turnsBorne, each.turns))],
      [OWN_TURNS, wholePercent(ratio(each.ownTurnsBorne, each.ownTurns))],
      [GIVEN, twoDigits(each.given / followed)],
    ],
    { note, file: "statuses.csv", keeps: ["those that are borne longest", timeBorne] },
  );
}

export function statusChart(result: Simulation): Chart[] {
  const all = (result.statuses ?? []).filter((each) => comesAndGoes(each) && each.turnsBorne > 0);
  if (all.length === 0) return [];
  const rows = heaviest(all, MOST_ROWS, timeBorne).map((each) => {
    const [label, share] = [`${bearerOf(each)}: ${each.status}`, timeBorne(each)];
    const text = wholePercent(share);
    return { label, group: each.isFoe ? "foes" : "party", share, text, tip: `${label}, ${text} of the time` };
  });
  const x = shareAxis("Share of its time in fights", [0, 1]);
  const body = labelledBars(rows, { party: COLOURS.blue, foes: COLOURS.wine }, x);
  const subtitle = `${runBasis(result, followedBasis(result))}.${heaviestRows(all.length, "row", "longest")}`;
  return [chart("statuses", "How much of the time each bears a status", subtitle, body, [TIME])];
}

export function statusCsv({ statuses, followed }: Simulation): Csv[] {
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
  return csvOf("statuses", records, columns);
}
