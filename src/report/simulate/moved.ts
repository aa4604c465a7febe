import type { Scenario } from "../../scenario/scenario.js";
import { Z95 } from "../../stats/intervals.js";
import { noiseBetween } from "../../study/guard/power.js";
import { changedInputs } from "../../study/guard/snapshot.js";
import type { Simulation } from "../../study/simulate/simulate.js";
import { andList, change, levelBeside } from "../model/phrases.js";
import { type Notes, notes, type Table } from "../model/report.js";
import { tableOf } from "../model/tables.js";
import { Words } from "../words/words.js";

export interface Played {
  result: Simulation;
  scenario: Scenario;
}

/** What changed from one play of a watched scenario to the next. */
export function movedBlocks(before: Played, after: Played): (Table | Notes)[] {
  const inputsOf = ({ scenario }: Played) => Object.fromEntries(scenario.inputs());
  const words = new Words(after.scenario);
  const edits = changedInputs(inputsOf(before), inputsOf(after)).map(
    ({ path, old, new: current }) => `${path} from ${old ?? "nothing"} to ${current ?? "nothing"}`,
  );
  const rows = [...new Set([after.result.metric, ...Object.keys(after.result.metrics)])].flatMap((metric) => {
    const [old, current] = [before, after].map(({ result }) => result.metrics[metric]);
    if (old === undefined) return [];
    const [mean, noise, kind] = [current.mean - old.mean, noiseBetween(old, current, Z95), words.kind(metric)];
    const shift = { mean, low: mean - noise, high: mean + noise };
    const levels = { before: levelBeside(old.mean, shift, kind), now: levelBeside(current.mean, shift, kind) };
    return Math.abs(mean) <= noise ? [] : { metric, ...levels, change: change(shift, kind)[0] };
  });
  const said = notes(
    [
      edits.length > 0 ? `Changed: ${andList(edits)}.` : "No input changed.",
      rows.length === 0 && "No metric moved by more than noise.",
    ],
    "What moved since the last play",
  );
  return [...said, ...tableOf(rows, (row) => Object.entries(row))];
}
