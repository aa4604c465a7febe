export const enum State {
  Standing,
  /** Alive, but cannot act. */
  Fallen,
  Dead,
  /** A foe that has left the field alive. */
  Gone,
}

/** What the engine needs of one of the side. A system adds its own stats. */
export interface Member {
  readonly name: string;
  state: State;
  readonly history: History;
}

/** What has befallen one of the side in this run. */
export class History {
  /** False for an ally. */
  readonly inParty: boolean;
  /** Whole days since infection, or -1 when free of it. */
  daysInfected = -1;
  everInfected = 0;
  everFell = 0;
  kills = 0;
  /** What last felled or killed it: an index into the layout's causes. */
  cause = 0;
  /** The indexes of the steps in which that happened, and in which it died. */
  fellIn = 0;
  diedIn = 0;

  constructor(inParty: boolean) {
    this.inParty = inParty;
  }

  reset(): void {
    this.daysInfected = -1;
    this.everInfected = 0;
    this.everFell = 0;
    this.kills = 0;
  }
}

/** What the engine needs of a foe. Only the field writes the positions. */
export interface Foe {
  readonly name: string;
  /** The index of its name among the scenario's foes. */
  readonly kind: number;
  state: State;
  /** The lower, the weaker. It starts the same for all of one name and only falls, through `Field.weaken`. */
  vigour: number;
  /** Its place in the order of entering the field. */
  index: number;
  /** Its place in its pack's list of the standing. */
  slot: number;
  /** Its place in its pack's heap of the hurt, or -1. */
  heapSlot: number;
}
