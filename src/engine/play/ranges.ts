import type { Subset } from "../../dice/dice.js";
import type { FieldView } from "./battlefield.js";
import type { Creature } from "./creature.js";
import { cells, type FightState, NOBODY, Offset, type Row } from "./fight-state.js";
import type { FoesByZone } from "./foes-by-zone.js";
import type { HarmSource } from "./gear.js";
import type { SideView } from "./side.js";
import { ANY_RANGE } from "./zone-map.js";
import { InRange, type Zones } from "./zones.js";

/** A `FieldView` that is gone through only from its first foe on. */
interface SomeFoes<F> extends FieldView<F> {
  from(index: 0): F | null;
}

/** The foes in one zone. They are good until any other foes are asked for, or any foe moves or leaves. */
class FoesBeside implements SomeFoes<Creature> {
  size = 0;

  constructor(
    private readonly foes: FoesByZone,
    private readonly state: FightState<Creature>,
  ) {}

  gather(zone: number): this {
    this.size = this.foes.gather(zone, 0, null);
    return this;
  }

  from(): Creature | null {
    return this.creatureAt(this.foes.first());
  }

  after(): Creature | null {
    return this.creatureAt(this.foes.next());
  }

  at(slot: number): Creature {
    return this.state.at(this.foes.at(slot));
  }

  private creatureAt(row: Row): Creature | null {
    return row === NOBODY ? null : this.state.at(row);
  }
}

/** Distances, as a system's rules ask for them: `M` is one of the side, and `F` a foe. Without a map, all are 0. */
export class Ranges<M extends Creature, F extends Creature> {
  private readonly inRange = new InRange(this.zones);
  private readonly nobody = new InRange(this.zones) as Subset<Creature> as Subset<M>;
  private readonly beside: FoesBeside;

  constructor(
    private readonly zones: Zones,
    state: FightState<Creature>,
    private readonly side: SideView<M>,
    private readonly field: FieldView<F>,
  ) {
    this.beside = new FoesBeside(zones.foes, state);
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
    const { zones } = this;
    if (some === this.side.targets) {
      const count = zones.targetsWithin(from.row, range);
      if (count === some.size) return some;
      if (count === 0) return this.nobody;
    } else if (zones.covers(from.row, range)) return some;
    return this.inRange.fill(from.row, range, some) as Subset<Creature> as Subset<M>;
  }

  /** The foes in a creature's zone. The next call writes over them. */
  foesBeside({ row }: Creature): SomeFoes<F> {
    if (!this.zones.isSpread) return this.field;
    return this.beside.gather(cells[row + Offset.Zone]) as SomeFoes<Creature> as SomeFoes<F>;
  }
}
