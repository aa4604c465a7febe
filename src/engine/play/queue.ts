import { grouped, LIMITS, type Place, refusal } from "../../schema/messages.js";
import { cells, FightCell, QUEUE_START, Stretch } from "./fight-state.js";
import type { Pack } from "./pack.js";
import type { WorkMeter } from "./work.js";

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
  takeFitting(zones: { hasRoom(zone: number): boolean; work: WorkMeter }): number {
    const back = cells[FightCell.QueueBack];
    let stretch = cells[FightCell.QueueFront];
    for (; stretch < back; stretch += Stretch.Width) {
      if (cells[stretch + Stretch.Left] > 0 && zones.hasRoom(cells[stretch + Stretch.Zone])) break;
      zones.work.spend(1);
    }
    if (stretch === back) return -1;
    cells[stretch + Stretch.Left]--;
    while (cells[FightCell.QueueFront] < back && cells[cells[FightCell.QueueFront] + Stretch.Left] === 0)
      cells[FightCell.QueueFront] += Stretch.Width;
    this.zone = cells[stretch + Stretch.Zone];
    return cells[stretch + Stretch.Kind];
  }
}
