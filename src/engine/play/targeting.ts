export const TARGETS = ["first", "weakest", "strongest", "random"] as const;

/** In the order of `TARGETS`. */
export const enum Target {
  First,
  Weakest,
  Strongest,
  Random,
}

/** A member's way of choosing whom to attack. */
export class Targeting {
  readonly target: Target;
  /** Kinds of foe, most wanted first. */
  readonly priority: readonly number[];

  constructor(target: (typeof TARGETS)[number], priority: readonly number[]) {
    this.target = TARGETS.indexOf(target);
    this.priority = priority;
  }
}
