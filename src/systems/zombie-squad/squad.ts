import { Run } from "../../engine/run.js";
import type { Setup } from "../../engine/setup.js";
import type { Spec } from "./fields.js";
import { type Breed, breedsOf, type Enemy, packOf } from "./foes.js";
import { aboveFair, Die } from "./ladder.js";
import type { Rules } from "./rules.js";
import { type Survivor, survivorsOf } from "./survivor.js";

/** The state of a Zombie Squad run. The rules are functions over it, a file to a topic. */
export abstract class Squad extends Run<Survivor, Enemy> {
  readonly spec: Spec;
  readonly rules: Rules;
  /** `rules.hitOn`, kept here too because every turn waits on it. */
  readonly hitOn: number;
  readonly breeds: readonly Breed[];
  /** The `modifier` of the fight in hand. */
  modifier = 0;
  /** Whether the fight in hand has `surprise`. */
  ambush = false;
  /** The initiative that the foes entering in this round share, by kind; 0 until it is rolled. */
  readonly sharedInitiative: number[];
  damageTaken = 0;
  xpEarned = 0;

  constructor(spec: Spec, setup: Setup) {
    const breeds = breedsOf(spec, setup);
    super(setup, spec.rules, survivorsOf(spec.party, true, spec, setup), breeds.map(packOf));
    this.spec = spec;
    this.rules = spec.rules;
    this.hitOn = spec.rules.hitOn;
    this.breeds = breeds;
    this.sharedInitiative = breeds.map(() => 0);
  }

  /** Rolls a die of the ladder. */
  roll(size: number): number {
    return size <= Die.LargestFair ? this.dice.roll(size) : this.rollAboveFair(size);
  }

  private rollAboveFair(size: number): number {
    return aboveFair(size, this.dice.roll(Die.LargestFair), this.rules.evenBonus);
  }
}
