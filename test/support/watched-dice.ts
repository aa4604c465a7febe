import { Dice } from "../../src/dice/dice.js";
import { cells, FightCell, NOBODY } from "../../src/engine/play/fight-state.js";
import { Moment } from "../../src/engine/play/moments.js";

/** Calls `onTurn` as each turn begins, before anything is rolled. */
export class WatchedDice extends Dice {
  onTurn = () => {};

  fork() {
    return Object.assign(new WatchedDice(), { onTurn: () => this.onTurn() });
  }

  seek(laneKey, laneCounter, moment) {
    if (moment % Moment.OfAbilities === Moment.Turn && cells[FightCell.Turn] !== NOBODY) this.onTurn();
    super.seek(laneKey, laneCounter, moment);
  }
}
