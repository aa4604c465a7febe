import type { CreatureFormula } from "./gear.js";
import { NO_ZONE } from "./zone-map.js";

/** The first three are in the order of `WAYS_OF_MOVING`. */
export const enum Way {
  Close,
  Hold,
  Away,
  ToZone,
  ToCreature,
}

/** One creature's `tactics.move`. */
export class Course {
  /** `zone` is the `Zone.id` that it heads for, and `seek` gives the zone of the creature that it heads for. */
  constructor(
    readonly way: Way,
    readonly zone = NO_ZONE,
    readonly seek: CreatureFormula | null = null,
  ) {}
}

export const CLOSE = new Course(Way.Close);

/** In place of the range of a creature's attacks, if it could make none. */
export const NO_ATTACK = -1;
