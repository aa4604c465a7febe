import type { Builder } from "../../emit/builder.js";
import { type Bool, type Code, type Int, literal, type Variable } from "../../emit/code.js";
import type { Condition } from "../../emit/conditions.js";
import { type Creature, State } from "../play/creature.js";
import { NOBODY, Offset } from "../play/fight-state.js";

export type SideOf = "side" | "foe" | "either";

/** What it takes to write code about a creature. */
export interface Rows {
  readonly code: Builder;
  readonly cells: Code<Int32Array>;
  readonly creatures: Code<Creature[]>;
}

/** A creature in emitted code: its row, and as much as is known of it while the code is written. */
export class CreatureCode {
  constructor(
    private readonly rows: Rows,
    readonly row: Int,
    readonly side: SideOf,
    readonly presence: "somebody" | "maybe" | "nobody" = "somebody",
    /** Its object, where that is at hand and need not be looked up. */
    readonly held?: Code<Creature | null>,
  ) {}

  /** One that a system's rules have handed over. */
  static of(rows: Rows, object: Code<Creature | null>, side: SideOf, presence?: "maybe"): CreatureCode {
    const row = object.present().field("row");
    const found = rows.code.value("row", presence ? object.is(null).choose<number>(NOBODY, row) : row);
    return new CreatureCode(rows, found, side, presence, object);
  }

  /** One of its cells. */
  cell(field: Offset | number): Variable<number> {
    return this.rows.cells.at(this.row.plus(field));
  }

  get exists(): Condition {
    return this.presence === "maybe" ? this.row.isNot(NOBODY) : this.presence === "somebody";
  }

  get isFoe(): Condition {
    return this.side === "either" ? this.cell(Offset.Kind).ge(0) : this.side === "foe";
  }

  get isAlive(): Bool {
    return this.cell(Offset.State).lt(State.Dead);
  }

  get isInfected(): Bool {
    return this.cell(Offset.DaysInfected).ge(0);
  }

  isIn(state: State): Bool {
    return this.cell(Offset.State).is(state);
  }

  /** What a system's rules and a replay know it as. It must exist. */
  get object(): Code<Creature> {
    return this.held?.present() ?? this.rows.creatures.at(this.cell(Offset.Id));
  }

  get objectOrNull(): Code<Creature | null> {
    if (this.presence === "nobody") return literal(null) as Code<Creature | null>;
    if (this.held !== undefined) return this.held;
    return this.presence === "somebody" ? this.object : this.row.is(NOBODY).choose<Creature | null>(null, this.object);
  }

  /** The same creature in other variables, or with more known of it. */
  with({ row = this.row, side = this.side, presence = this.presence, held = this.held }: Partial<CreatureCode>) {
    return new CreatureCode(this.rows, row, side, presence, held);
  }

  /** The same, with its object looked up here, once. It must exist. */
  holding(): CreatureCode {
    return this.with({ held: this.rows.code.value("creature", this.object) });
  }

  /** Nobody, if it is `other`: a creature is never the cause of its own harm. */
  unless(other: CreatureCode): CreatureCode {
    const differs = this.side !== "either" && other.side !== "either" && this.side !== other.side;
    if (this.presence === "nobody" || differs) return this;
    const row = this.row.is(other.row).choose<number>(NOBODY, this.row);
    return new CreatureCode(this.rows, row, this.side, "maybe");
  }

  /** Writes code for each side that it may be on, and none for when it is nobody. */
  bySide(write: (creature: CreatureCode, side: "side" | "foe") => void): void {
    const { code } = this.rows;
    const on = (side: "side" | "foe") => () => write(this.with({ side, presence: "somebody" }), side);
    code.if(this.exists, () => code.if(this.isFoe, on("foe"), on("side")));
  }
}
