import { grouped, LIMITS, type Place, refusal } from "../../schema/messages.js";
import { cells, FightCell, QUEUE_START, Stretch } from "./fight-state.js";
import type { Pack } from "./pack.js";
import type { WorkMeter } from "./work.js";
import type { ZoneMap } from "./zone-map.js";

const TOO_MANY_FOES = `this fight has more than the limit of ${grouped(LIMITS.foesInFight)} foes.`;
const TOO_MANY_WEAPONS = `the foes of this fight carry more than the limit of ${grouped(LIMITS.weaponsCarried)} weapons.`;

/** What is wrong with a fight of so many foes, who carry so many weapons. */
export function crowdProblem(foes: number, weapons: number): string | undefined {
  if (foes > LIMITS.foesInFight) return TOO_MANY_FOES;
  return weapons > LIMITS.weaponsCarried ? TOO_MANY_WEAPONS : undefined;
}

/** The foes that wait for room on the field. */
export class Queue {
  /** The zone of the one that `takeFitting` took last. */
  zone = 0;

  reset(): void {
    cells[FightCell.FoesJoined] = 0;
    cells[FightCell.WeaponsJoined] = 0;
    cells[FightCell.QueueFront] = QUEUE_START;
    cells[FightCell.QueueBack] = QUEUE_START;
  }

  /** `count` is above 0, and was written at `place`. The fight is not clear until they are gone. */
  add(pack: Pack, count: number, zone: number, place: Place): void {
    const foes = cells[FightCell.FoesJoined] + count;
    const weapons = cells[FightCell.WeaponsJoined] + count * pack.weapons;
    const problem = crowdProblem(foes, weapons);
    if (problem !== undefined) throw refusal(problem, place);
    const back = cells[FightCell.QueueBack];
    cells[FightCell.FoesJoined] = foes;
    cells[FightCell.WeaponsJoined] = weapons;
    cells[FightCell.Outstanding] += count;
    cells[back + Stretch.Kind] = pack.kind;
    cells[back + Stretch.Left] = count;
    cells[back + Stretch.Zone] = zone;
    cells[FightCell.QueueBack] = back + Stretch.Width;
  }

  /** Returns the kind of the first, of which there must be one. */
  take(): number {
    const front = cells[FightCell.QueueFront];
    if (--cells[front + Stretch.Left] === 0) cells[FightCell.QueueFront] = front + Stretch.Width;
    return cells[front + Stretch.Kind];
  }

  /** The same of the first whose zone has room, or -1. Ruling: those who wait for room hold up nobody behind them. */
  takeFitting(zones: {
    firstWaiting: number[];
    map: ZoneMap;
    hasRoom(zone: number): boolean;
    work: WorkMeter;
  }): number {
    const first = cells[FightCell.QueueFront];
    this.zone = cells[first + Stretch.Zone];
    if (cells[first + Stretch.Left] > 0 && zones.hasRoom(this.zone)) return this.take();
    const { firstWaiting, map } = zones;
    const back = cells[FightCell.QueueBack];
    let front = back;
    let fitting = back;
    for (let zone = 0; zone < map.size; zone++) {
      let stretch = firstWaiting[zone];
      while (stretch < back && (cells[stretch + Stretch.Zone] !== zone || cells[stretch + Stretch.Left] === 0))
        stretch += Stretch.Width;
      firstWaiting[zone] = stretch;
      front = Math.min(front, stretch);
      if (stretch < fitting && zones.hasRoom(zone)) fitting = stretch;
    }
    zones.work.spend(map.size >> 2);
    cells[FightCell.QueueFront] = front;
    if (fitting === back) return -1;
    cells[fitting + Stretch.Left]--;
    this.zone = cells[fitting + Stretch.Zone];
    return cells[fitting + Stretch.Kind];
  }
}
