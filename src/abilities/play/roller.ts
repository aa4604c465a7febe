import { type Dice, MOST_SIDES } from "../../dice/dice.js";
import type { Creature } from "../../engine/play/creature.js";
import type { Trace } from "../../engine/record/trace.js";
import { type ComparisonOperator, type DieTest, inRange, listsFaces, type Roll } from "../../schema/expression.js";
import { grouped, LIMITS, type Place, refusal } from "../../schema/messages.js";
import type { Fuel } from "./fuel.js";
import * as story from "./story.js";
import type { AbilityUsage } from "./usage.js";

/** A comparison as bits: whether it holds for a face that is below the value, equal to it, and above it. */
const BITS: Readonly<Record<ComparisonOperator, number>> = { "<": 1, "<=": 3, "==": 2, ">=": 6, ">": 4 };

export function bitsOf(test: Pick<DieTest, "operator"> | undefined): number {
  return test === undefined ? 0 : BITS[test.operator];
}

/** Four moves of a die in a sort are one unit of work. */
const MOVES_SHIFT = 2;

/** A large die is made of several small ones. */
function costOfDie(sides: number): number {
  return sides > MOST_SIDES ? 6 : 1;
}

function meets(test: number, face: number, value: number): boolean {
  return (test & (face < value ? 1 : face === value ? 2 : 4)) !== 0;
}

/** All of a roll that is the same each time. */
export class RollSpec {
  /** Null for 1 up to its sides. */
  readonly faces = listsFaces(this.roll.sides) ? this.roll.sides : null;
  readonly highestListed = Math.max(...(this.faces ?? [0]));
  readonly reroll = bitsOf(this.roll.reroll?.test);
  readonly rerollsOnce = this.roll.reroll?.once ?? true;
  readonly explodes = this.roll.explode !== undefined;
  readonly compounds = this.roll.explode === "added";
  readonly keeps = this.roll.keep?.verb === "keep";
  readonly drops = this.roll.keep?.verb === "drop";
  /** 1 if the highest dice are the ones that count, else -1. */
  readonly order = (this.roll.keep?.end === "highest") === this.keeps ? 1 : -1;
  readonly successes = bitsOf(this.roll.successes);
  /** Whether keeping or dropping is all that it does. */
  readonly onlyChooses = (this.keeps || this.drops) && !(this.reroll || this.explodes || this.successes || this.faces);

  constructor(
    readonly roll: Roll,
    readonly place: Place,
    /** What a replay says that it is for; empty for the referee's own. */
    readonly purpose: string,
    readonly usage: AbilityUsage,
  ) {}
}

export class WouldRoll extends Error {}

/** Rolls the dice of expressions. `sum` is a short cut: it rolls just what `pool` would. */
export class Roller {
  /** The dice of the last `pool`: those kept, and then those dropped. */
  readonly faces: number[] = [];
  kept = 0;
  /** Set while a replay fills the blank of a `say`. In a replay, every roll is a `pool`. */
  isBarred = false;
  private rolled = 0;
  /** In a replay, the faces that were rerolled. */
  private readonly rerolled: number[] = [];

  constructor(
    private readonly dice: Dice,
    private readonly fuel: Fuel,
    private readonly trace: Trace | null,
  ) {}

  private die(sides: number, place: Place): number {
    if (sides > 1 && sides <= MOST_SIDES) return this.dice.roll(sides);
    return sides <= 1 ? Math.max(0, sides) : this.largeDie(sides, place);
  }

  private largeDie(sides: number, place: Place): number {
    if (sides > LIMITS.dieSides)
      throw refusal(`this die has ${grouped(sides)} sides, past the limit of ${grouped(LIMITS.dieSides)}.`, place);
    return this.dice.pick(sides) + 1;
  }

  sum(count: number, sides: number, place: Place, usage: AbilityUsage): number {
    if (count > LIMITS.diceInAmount) throw tooManyDice(count, place);
    if (count > 0) this.fuel.work.spend(count * costOfDie(sides), usage);
    let total = 0;
    for (let i = 0; i < count; i++) total += this.die(sides, place);
    return total;
  }

  /** The last three numbers are the values of the reroll's test, of the keep or drop, and of the successes' test. */
  pool(
    recipe: RollSpec,
    who: Creature | null,
    count: number,
    sides: number,
    rerollAt: number,
    keep: number,
    successAt: number,
  ): number {
    const isOneOfTwo = count === 2 && keep === 1 && recipe.onlyChooses;
    if (isOneOfTwo && sides > 1 && sides <= MOST_SIDES && this.trace === null) return this.oneOfTwo(recipe, sides);
    return this.anyPool(recipe, who, count, sides, rerollAt, keep, successAt);
  }

  /** A short cut for advantage and disadvantage. */
  private oneOfTwo({ order, usage }: RollSpec, sides: number): number {
    this.fuel.work.spend(2, usage);
    const first = this.dice.roll(sides);
    const second = this.dice.roll(sides);
    const face = order > 0 ? Math.max(first, second) : Math.min(first, second);
    this.faces[0] = face;
    this.kept = 1;
    return face;
  }

  private anyPool(
    recipe: RollSpec,
    who: Creature | null,
    count: number,
    sides: number,
    rerollAt: number,
    keep: number,
    successAt: number,
  ): number {
    if (this.isBarred) throw new WouldRoll();
    if (count > LIMITS.diceInAmount) throw tooManyDice(count, recipe.place);
    this.rolled = 0;
    this.kept = 0;
    if (count <= 0 || sides <= 0) return 0;
    this.fuel.work.spend(count * costOfDie(sides), recipe.usage);
    for (let i = 0; i < count; i++) this.addDie(recipe, sides, rerollAt);
    this.kept = this.rolled;
    if (recipe.keeps || recipe.drops) {
      this.sort(recipe);
      const some = Math.max(0, Math.min(keep, this.rolled));
      this.kept = recipe.keeps ? some : this.rolled - some;
    }
    let total = 0;
    for (let i = 0; i < this.kept; i++)
      total += recipe.successes === 0 ? this.faces[i] : Number(meets(recipe.successes, this.faces[i], successAt));
    if (this.trace !== null) {
      const values = [
        count,
        recipe.faces === null && sides,
        recipe.reroll > 0 && rerollAt,
        recipe.roll.keep !== undefined && keep,
        successAt,
      ];
      const dice = {
        kept: this.faces.slice(0, this.kept),
        dropped: this.faces.slice(this.kept, this.rolled),
        rerolled: this.rerolled.splice(0),
      };
      story.rolled(
        this.trace,
        who,
        recipe,
        values.filter((value) => value !== false),
        dice,
        total,
      );
    }
    return inRange(total, recipe.place);
  }

  private addDie(recipe: RollSpec, sides: number, rerollAt: number): void {
    let face = this.face(recipe, sides);
    if (meets(recipe.reroll, face, rerollAt)) face = this.reroll(recipe, sides, rerollAt, face);
    this.faces[this.rolled++] = face;
    const highest = recipe.faces === null ? sides : recipe.highestListed;
    for (let extra = 0; recipe.explodes && face === highest && extra < LIMITS.explosions; extra++) {
      this.fuel.work.spend(1, recipe.usage);
      face = this.face(recipe, sides);
      if (recipe.compounds) this.faces[this.rolled - 1] = inRange(this.faces[this.rolled - 1] + face, recipe.place);
      else this.faces[this.rolled++] = face;
    }
  }

  private reroll(recipe: RollSpec, sides: number, rerollAt: number, first: number): number {
    this.fuel.work.spend(recipe.faces?.length ?? 1, recipe.usage);
    if (!recipe.rerollsOnce && neverEnds(recipe, sides, rerollAt))
      throw refusal(
        "every face of this die meets the test of its rr, so it would be rerolled without end.",
        recipe.place,
      );
    for (let face = first; ; this.fuel.spend(1, recipe.usage)) {
      if (this.trace !== null) this.rerolled.push(face);
      face = this.face(recipe, sides);
      if (recipe.rerollsOnce || !meets(recipe.reroll, face, rerollAt)) return face;
    }
  }

  private face({ faces, place }: RollSpec, sides: number): number {
    return faces === null ? this.die(sides, place) : faces[this.dice.pick(sides)];
  }

  /** Those that count come first. */
  private sort({ order, usage }: RollSpec): void {
    const { faces } = this;
    for (let i = 1; i < this.rolled; i++) {
      const face = faces[i];
      let slot = i;
      for (; slot > 0 && (order > 0 ? face > faces[slot - 1] : face < faces[slot - 1]); slot--)
        faces[slot] = faces[slot - 1];
      faces[slot] = face;
      this.fuel.work.spend((i - slot) >> MOVES_SHIFT, usage);
    }
  }
}

function neverEnds({ faces, reroll }: RollSpec, sides: number, value: number): boolean {
  if (faces === null) return meets(reroll, 1, value) && meets(reroll, sides, value);
  for (let i = 0; i < faces.length; i++) if (!meets(reroll, faces[i], value)) return false;
  return true;
}

function tooManyDice(count: number, place: Place): Error {
  return refusal(`this rolls ${grouped(count)} dice, past the limit of ${grouped(LIMITS.diceInAmount)}.`, place);
}

/** The dice of a `let`, for `count(r >= 5)` and `highest(r, 2)`. A card that draws itself has its own at each depth. */
export class HeldRoll {
  private readonly faces: number[][] = [];
  private readonly sizes: number[] = [];

  constructor(private readonly fuel: Fuel) {}

  clear(): void {
    while (this.faces.length <= this.fuel.depth) this.sizes[this.faces.push([]) - 1] = 0;
    this.sizes[this.fuel.depth] = 0;
  }

  hold({ faces, kept }: Roller): void {
    const held = this.faces[this.fuel.depth];
    for (let i = 0; i < kept; i++) held[i] = faces[i];
    this.sizes[this.fuel.depth] = kept;
  }

  /** The die that is so far down from the highest, or 0 if there is none. */
  highest(rank: number): number {
    const held = this.faces[this.fuel.depth];
    for (let i = this.sizes[this.fuel.depth] - 1; i >= 0; i--)
      if (this.count(BITS[">"], held[i]) < rank && this.count(BITS[">="], held[i]) >= rank) return held[i];
    return 0;
  }

  count(test: number, value: number): number {
    const held = this.faces[this.fuel.depth];
    let count = 0;
    this.fuel.work.spend(this.sizes[this.fuel.depth]);
    for (let i = this.sizes[this.fuel.depth] - 1; i >= 0; i--) count += Number(meets(test, held[i], value));
    return count;
  }
}
