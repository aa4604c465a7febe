import type { Expression } from "../../schema/expression.js";
import { Piece } from "./saved-state.js";

/** An expression over a creature's readings. A condition gives 1 or 0. */
export interface CreatureFormula {
  of(creature: { readonly row: number }): number;
}

/** How a harm comes, which decides the events that it sets off. */
export const enum HarmKind {
  Harm,
  /** Of an attack or an action. */
  Hit,
  /** Of a hit that has landed already, and lands once more. */
  HitAgain,
  /** Of a `defend` ability. */
  Undefended,
  /** Of one that takes something, and so counts as an action. */
  UndefendedHit,
}

/** What a harm comes of: a weapon, a bite, a failed task. */
export class HarmSource {
  /** Its place among the layout's `arms`, if it is a weapon of the side's. */
  arm = -1;
  /** On a map, how many zones away it reaches, unless that is worked out each time. */
  range = 0;
  rangeFormula: CreatureFormula | null = null;
  writtenRange: Expression | null = null;
  /** Since `Game.credit` last looked. Counting always is quicker than asking whether anyone wants to know. */
  hits = 0;
  kills = 0;
  /** For the scenario's abilities: the number of its own, and of each word that `by(…)` finds it by. */
  repertoire = 0;
  words: readonly number[] = [];
  /** Each `DamageResponse` to its kinds of damage, by the numbers of `DamageKinds`; null if nobody has any. */
  responses: Uint8Array | null = null;

  /** `cause` is its index among the causes of death, if it can fell a member. */
  constructor(
    readonly name: string,
    public cause = 0,
  ) {}
}

/** A weapon or an item. `Setup.equip` lists it, so that a report can say if it is never used. */
export class Gear extends HarmSource {
  /** Whether its uses count as medicine, and not as ammunition. */
  isMedicine = false;
  /** A spell that heals is a weapon, though it makes no attacks. */
  isWeapon = false;
  makesAttacks = false;
  /** While this is false, it is not chosen. */
  when: CreatureFormula | null = null;
  private used = 0;

  isAllowedTo(carrier: { readonly row: number }): boolean {
    return this.when === null || this.when.of(carrier) !== 0;
  }

  /** Notes that it was of use. */
  use(): void {
    this.used = 1;
  }

  /** Whether it has been of use since this was last asked. */
  wasUsed(): boolean {
    const { used } = this;
    this.used = 0;
    return used === 1;
  }
}

export const enum Uses {
  Unlimited = -1,
}

/** Gear in someone's hands. */
export class Carried<G extends Gear = Gear> extends Piece {
  constructor(
    public gear: G,
    public usesLeft: number = Uses.Unlimited,
  ) {
    super();
  }
}
