/** Choosing where to move: to stay, or to head for one of the neighbouring zones. */
import { cells, Offset, type Row } from "../play/fight-state.js";
import type { Side } from "../play/side.js";
import { NO_ZONE } from "../play/zone-map.js";
import type { Zones } from "../play/zones.js";
import type { Choices } from "./choices.js";
import type { ChoicePoint } from "./scorer.js";

const FEATURES = ["distance from there to an enemy", "an enemy is in range from there", "foes there", "members there"];

/** The name of the option of staying. No zone may have it. */
export const STAY = "hold";

export class MoveChoice {
  readonly point: ChoicePoint;
  private range = 0;

  constructor(
    private readonly choices: Choices,
    private readonly side: Side,
    private readonly zones: Zones,
  ) {
    const features = FEATURES.map((name) => choices.features.numberOf(name));
    this.point = choices.point("move", "move", features, (mover, zone) => this.describe(mover, zone, features));
  }

  /** Once the choice has been opened. `goal` is the zone that it would head for as written, and `range` that of its attacks. */
  pick(mover: Row, goal: number, range: number): number {
    const { choices } = this;
    const { map } = this.zones;
    const from = cells[mover + Offset.Zone];
    const written = goal === NO_ZONE || goal === from ? from : map.firstStep(from, goal);
    const { neighbours } = map.zones[from];
    this.range = range;
    choices.offer(choices.names.numberOf(STAY), from, written === from);
    for (let i = 0; i < neighbours.length; i++)
      choices.offer(choices.names.numberOf(map.zones[neighbours[i]].name), neighbours[i], written === neighbours[i]);
    const zone = choices.pick();
    return zone === written ? goal : zone;
  }

  private describe(mover: Row, zone: number, features: readonly number[]): void {
    const { zones } = this;
    const { values } = this.choices.features;
    const { at, size } = this.side.standing;
    const nearest = zones.nearestEnemies(mover, zone);
    const gap = nearest === NO_ZONE ? -1 : zones.map.distance(zone, nearest);
    let members = 0;
    for (let i = 0; i < size; i++) members += Number(at[i].row !== mover && cells[at[i].row + Offset.Zone] === zone);
    values[features[0]] = gap;
    values[features[1]] = Number(gap >= 0 && gap <= this.range);
    values[features[2]] = zones.foes.counts[zone];
    values[features[3]] = members;
  }
}
