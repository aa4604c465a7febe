import { cells, FightCell, QUEUE_START } from "./fight-state.js";

/** An object whose fields may change in a fight, such as a wound or a weapon in hand. */
export class Piece {}

/** A fight as a turn begins: the cells that are in use, and the fields of its pieces. It holds no statistics. */
export class SavedState {
  readonly rows = cells.slice(0, cells[FightCell.FoesEnd]);
  readonly queue = cells.slice(QUEUE_START, cells[FightCell.QueueBack]);
  /** A shallow copy of each piece and list. */
  readonly copies = new Map<object, object>();

  /** Saves every piece and list that `roots` hold, directly or through others. */
  constructor(roots: readonly unknown[]) {
    const found = new Set(roots);
    for (const each of found) {
      if (!Array.isArray(each) && !(each instanceof Piece)) continue;
      this.copies.set(each, Array.isArray(each) ? [...each] : { ...each });
      for (const held of Object.values(each)) found.add(held);
    }
  }

  /** Puts the fight back as it was. `CompiledRules.playRounds` then plays on from there. */
  restore(): void {
    cells.set(this.rows);
    cells.set(this.queue, QUEUE_START);
    for (const [original, copy] of this.copies) {
      if (Array.isArray(original)) original.length = 0;
      Object.assign(original, copy);
    }
  }
}
