import { Game, type Setup } from "../../../engine/index.js";
import type { Spec } from "../keys/fields.js";
import { aboveFair, Die } from "../keys/ladder.js";
import type { Rules } from "../keys/rules.js";
import { Story } from "../story.js";
import type { Enemy, EnemyBreed } from "./foes.js";
import type { Survivor } from "./survivor.js";

/** The state of a Zombie Squad run. The rules are functions over it, a file to a topic. */
export class Squad extends Game<Survivor, Enemy> {
  /** Null unless the run is being replayed. */
  readonly story = this.trace && new Story(this.trace);
  readonly rules: Rules;
  readonly breeds: readonly EnemyBreed[];
  /** The fight in hand: its `modifier`, whether it has `surprise`, and the party's pace once it flees. */
  modifier = 0;
  ambush = false;
  pace = 0;
  /** The initiative that the foes who roll together share, by kind; 0 until it is rolled. */
  readonly sharedInitiative: number[];
  xpEarned = 0;

  constructor({ rules }: Spec, setup: Setup, breeds: readonly EnemyBreed[]) {
    super(setup);
    this.rules = rules;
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
