/** Where, on each fight's map, members fall and foes die. */
import { LIMITS } from "../../schema/limits.js";
import { SumTable } from "../../stats/sums.js";
import { cells, Offset, type Row } from "../play/fight-state.js";

export const enum ZoneTotal {
  /** How often the fight was fought. It is kept with the first zone. */
  Fights,
  Falls,
  Deaths,
  AllyDeaths,
  Kills,
  Width,
}

const NO_STEP = -1;

export function zoneKey(step: number, zone: number): number {
  return step * LIMITS.zones + zone;
}

export class ZoneTotals {
  readonly sums = new SumTable(ZoneTotal.Width);
  /** The index of the step whose map is in use. */
  private step = NO_STEP;

  /** Only for a fight with a map. */
  beginFight(step: number): void {
    this.step = step;
    this.sums.at(zoneKey(step, 0))[ZoneTotal.Fights]++;
  }

  /** Once those who are lost in a wipe, or left behind, have been counted. */
  endFight(): void {
    this.step = NO_STEP;
  }

  /** In the zone in which a creature is. */
  count(creature: Row, total: ZoneTotal): void {
    if (this.step !== NO_STEP) this.sums.at(zoneKey(this.step, cells[creature + Offset.Zone]))[total]++;
  }
}
