/** A fight as its step describes it: its waves, and the conditions that end it. */

import type { Formula } from "../../schema/expression.js";
import type { Place } from "../../schema/messages.js";
import { cells, FightCell } from "./fight-state.js";
import { laneOfWave, Moment } from "./moments.js";
import type { Pack } from "./pack.js";
import type { Queue } from "./queue.js";
import type { WorkMeter } from "./work.js";
import { NO_ZONE } from "./zone-map.js";
import type { Deployment, Zones } from "./zones.js";

export const enum FightEnding {
  Won,
  Fled,
  /** Fled, and the fallen who are in no machine could not be carried. */
  FledOnFoot,
  Wiped,
  Stalemate,
  Undecided,
}

export interface Wave {
  /** Its place among the fight's waves as they are written. */
  index: number;
  round: number;
  /** Where the record counts that it came; -1 for the fight's own `foes`. */
  slot: number;
  when: Formula | null;
  /** Where it steps on, or `NO_ZONE` for where each of its foes starts. */
  zone: number;
  foes: readonly { pack: Pack; amount: Formula; place: Place }[];
}

export interface Fight {
  /** The number by which its abilities are known. */
  number: number;
  /** In order of round. */
  waves: readonly Wave[];
  packs: readonly Pack[];
  frontage: number;
  deployment: Deployment;
  /** Gives everyone the tactics that they have in it. It is null unless some fight has tactics of its own. */
  adoptTactics: (() => void) | null;
  /** Null if an empty field always wins. */
  clearWins: Formula | null;
  winWhen: Formula | null;
  fleeWhen: Formula | null;
}

/** As much of the `Runtime` as the waves need. */
interface WaveRuntime {
  readonly runTotals: { readonly record: Float64Array };
  readonly queue: Queue;
  readonly zones: Zones;
  readonly work: WorkMeter;
  seekLane(lane: number, round: number, moment: Moment): void;
  seekForScene(moment: Moment): void;
}

/** The waves that are due in this round join the queue. */
export function callWaves(runtime: WaveRuntime, { waves }: Fight): void {
  while (cells[FightCell.NextWave] < waves.length && waves[cells[FightCell.NextWave]].round === cells[FightCell.Round])
    callWave(runtime, waves[cells[FightCell.NextWave]++]);
}

function callWave(runtime: WaveRuntime, { index, when, zone, foes, slot }: Wave): void {
  const before = cells[FightCell.FoesJoined];
  runtime.work.spend(foes.length);
  cells[FightCell.Outstanding]--;
  if (when !== null) {
    runtime.seekLane(laneOfWave(index, -1), 0, Moment.Arrival);
    if (when() === 0) return;
  }
  for (let i = 0; i < foes.length; i++) {
    runtime.seekLane(laneOfWave(index, i), 0, Moment.Arrival);
    const { pack, amount, place } = foes[i];
    const count = amount();
    if (count > 0) runtime.queue.add(pack, count, zone === NO_ZONE ? runtime.zones.startOf(pack.kind) : zone, place);
  }
  if (slot >= 0 && cells[FightCell.FoesJoined] > before) runtime.runTotals.record[slot]++;
}

/** While an empty field does not win, the fight waits as it does for a wave that is still to come. */
export function keepOpen(runtime: WaveRuntime, { clearWins }: Fight): void {
  if (clearWins === null) return;
  const keptOpen = holdsInRound(runtime, clearWins, Moment.Arrival) ? 0 : 1;
  cells[FightCell.Outstanding] += keptOpen - cells[FightCell.KeptOpen];
  cells[FightCell.KeptOpen] = keptOpen;
}

/** One of a fight's conditions, on the scene's dice. One that is not given does not hold. */
export function holdsInRound(runtime: WaveRuntime, condition: Formula | null, moment: Moment): boolean {
  if (condition === null) return false;
  runtime.seekForScene(moment);
  return condition() !== 0;
}
