import type { Subset } from "../../dice/dice.js";
import type { Creature } from "./creature.js";
import { cells, type FightState, Offset, type Row } from "./fight-state.js";
import type { HarmSource } from "./gear.js";
import { Roster } from "./side.js";
import { ANY_RANGE } from "./zone-map.js";
import { InRange, type Zones } from "./zones.js";

/** Distances, as a system's rules ask for them: `M` is one of the side, and `F` a foe. Without a map, all are 0. */
export class Ranges<M extends Creature, F extends Creature> {
  private readonly inRange: InRange;
  private readonly rows = new Roster<Row>();
  private readonly foes = new Roster<F>();

  constructor(
    private readonly zones: Zones,
    private readonly state: FightState<Creature>,
  ) {
    this.inRange = new InRange(zones);
  }

  /** Whether anyone can be out of anyone's reach just now. */
  get matter(): boolean {
    return this.zones.isSpread;
  }

  between(a: Creature, b: Creature): number {
    return this.zones.distance(a.row, b.row);
  }

  /** How far the nearest enemy is; 0 if there is none. */
  gapToEnemy(creature: Creature): number {
    return this.zones.gapToEnemy(creature.row);
  }

  /** How far a weapon, a medicine or a bite reaches. */
  of(source: HarmSource, carrier: Creature): number {
    if (!this.zones.isSpread) return ANY_RANGE;
    return source.rangeFormula === null ? source.range : source.rangeFormula.of(carrier);
  }

  reaches(source: HarmSource, carrier: Creature, distance: number): boolean {
    return distance === 0 || this.of(source, carrier) >= distance;
  }

  /** Those of some of the side who are within a range of a creature. The next call writes over them. */
  among(from: Creature, range: number, some: Subset<M>): Subset<M> {
    if (this.zones.covers(from.row, range)) return some;
    return this.inRange.fill(from.row, range, some) as Subset<Creature> as Subset<M>;
  }

  /** Where ranges `matter`: the foes in a creature's zone, in the order of entering. The next call writes over them. */
  foesBeside(creature: Creature): Readonly<Roster<F>> {
    const { rows, foes } = this;
    rows.size = 0;
    this.zones.foes.gather(cells[creature.row + Offset.Zone], 0, null);
    this.zones.foes.list(rows);
    for (foes.size = 0; foes.size < rows.size; foes.size++) foes.at[foes.size] = this.state.at(rows.at[foes.size]) as F;
    return foes;
  }
}
