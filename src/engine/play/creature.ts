import { Player } from "../policy/policy.js";
import { CreatureTotals } from "../record/creature-totals.js";
import { CLOSE } from "./course.js";
import { cells, NOBODY, Offset, type Row } from "./fight-state.js";
import type { CreatureFormula } from "./gear.js";
import { Piece } from "./saved-state.js";
import { Targeting } from "./targeting.js";

export const enum State {
  Standing,
  /** Alive, but cannot act. */
  Fallen,
  Dead,
  /** A foe that has left the field alive. */
  Gone,
}

/** What the scenario says of one of the side, or of a machine, that the engine goes by. Only a fight's own `tactics` change it. */
class Enlistment {
  targeting = new Targeting("first", []);
  course = CLOSE;
  player = new Player();
  exposure = 0;
  /** Its place on the side, which counts an entry of no members as one. */
  place = 0;
  /** Its place among the layout's `bearers`. */
  bearer = -1;
  /** The numbers of its stat sheet and of its own abilities. */
  sheet = 0;
  repertoire = 0;
}

/**
 * A member, an ally or a foe, as a system's rules see it. What is here reads its row of the fight's state, and changes
 * only through the verbs of `Game`. It means something only during a run. A system adds its own stats.
 */
export class Creature extends Piece {
  readonly name: string;
  readonly inParty: boolean;
  readonly isFoe: boolean = false;
  /** A foe's place in the order of entering the field. */
  readonly index: number = 0;
  readonly row: Row = NOBODY;
  readonly enlistment = new Enlistment();
  readonly totals = new CreatureTotals();

  /** A foe is named as it enters the field. */
  constructor(name = "", inParty = false) {
    super();
    this.name = name;
    this.inParty = inParty;
  }

  get state(): State {
    return cells[this.row + Offset.State];
  }

  /** The index of a foe's name among the scenario's foes; -1 for anyone else. */
  get kind(): number {
    return this.isFoe ? cells[this.row + Offset.Kind] : -1;
  }

  /** In a system with hit points. */
  get hp(): number {
    return cells[this.row + Offset.Vigour];
  }

  get maxHp(): number {
    return cells[this.row + Offset.MaxHp];
  }

  get isInfected(): boolean {
    return cells[this.row + Offset.DaysInfected] >= 0;
  }

  get exposure(): number {
    return cells[this.row + Offset.Exposure];
  }

  /** For the engine. A foe is also given its `index`. */
  place(row: Row, index?: number): void {
    Object.assign(this, { row, isFoe: index !== undefined, index: index ?? 0 });
  }
}

/** What all foes of one name share. A system adds their stats. */
export interface Breed {
  readonly name: string;
  /** What `target: strongest` compares. */
  readonly strength: number;
  /** The same for one of them, if they differ. */
  readonly strengthOf?: (foe: never) => number;
  /** What each enters with: in a system with hit points, those. */
  readonly vigour: number;
  /** In place of that, hit points that are rolled for each. */
  readonly rolledHp?: CreatureFormula;
  /** Whether the system picks or rolls for each as it enters, which it then does on that foe's own dice. */
  readonly drawsOnArrival?: boolean;
  /** The foe whose stats and abilities it starts from. */
  readonly base?: string;
}
